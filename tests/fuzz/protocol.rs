//! A room in the middle of a match, in which any bytes take the place of what one side has sent the other.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use carom::game::{Options, Skill};
use carom::games;
use carom::online::link::Arrival;
use carom::online::link::memory::{Conditions, Machine, Memory};
use carom::online::{Guest, Host, Means, MemberId, News, Occupant, Opening, Room, Rules, Status};
use carom::profile::Profile;
use carom::runner::Scheduler;
use carom::sim::Workers;

const STEP: Duration = Duration::from_millis(50);

/// Whether each is a datagram, and its bytes.
type Forgeries = Rc<RefCell<VecDeque<(bool, Vec<u8>)>>>;

fn forge(machine: &Machine) -> Forgeries {
    let forgeries = Forgeries::default();
    let waiting = forgeries.clone();
    machine.tamper(move |arrival| {
        if let Arrival::Datagram(link, _) = *arrival
            && let Some((is_datagram, bytes)) = waiting.borrow_mut().pop_front()
        {
            *arrival = if is_datagram { Arrival::Datagram(link, bytes) } else { Arrival::Message(link, bytes) };
        }
    });
    forgeries
}

/// `bytes` are frames: a byte that says to whom and how, a length, and that many bytes. Returns whether there was a
/// whole frame, and both sides put up with them all.
pub fn run(mut bytes: &[u8]) -> bool {
    let network = Memory::new(1);
    let machines = [(); 2].map(|()| network.machine(Conditions::default()));
    let means = |side: usize| Means {
        network: Rc::new(machines[side].clone()),
        games: &games::ALL,
        scheduler: Scheduler::Slices,
        workers: Workers::default(),
    };
    let (game, mut profile) = (games::ALL.find("pong").unwrap(), Profile::transient(&[]));
    let opening =
        Opening::New(Rules { game, options: Options::defaults(game.options) }, vec![Occupant::Member(MemberId::HOST)]);
    let mut hosting = profile.hosting(opening, 1);
    hosting.unattended = Some(Skill::Easy);
    let mut host = Host::new(hosting, means(0));
    host.update(STEP, &mut ());
    let mut joining = profile.joining(host.invite().unwrap().clone(), &machines[1]);
    joining.unattended = Some(Skill::Easy);
    let mut rooms: [&mut dyn Room; 2] = [&mut host, &mut Guest::new(joining, means(1))];
    let step = |rooms: &mut [&mut dyn Room; 2]| {
        network.advance(STEP);
        for room in rooms {
            room.update(STEP, &mut ());
        }
    };
    while rooms[1].status() != Status::Playing {
        step(&mut rooms);
    }

    let (forgeries, mut frames) = (machines.each_ref().map(forge), 0);
    while let [kind, length, rest @ ..] = bytes
        && let Some((frame, rest)) = rest.split_at_checked((*length).into())
    {
        forgeries[usize::from(kind >> 1 & 1)].borrow_mut().push_back((kind & 1 == 1, frame.into()));
        bytes = rest;
        frames += 1;
    }
    for _ in 0..frames + 10 {
        step(&mut rooms);
    }
    assert_ne!(rooms[0].status(), Status::Gone, "nothing that a guest sends closes the room");
    frames > 0 && !rooms[1].take_news().iter().any(|news| matches!(news, News::Failed(_)))
}
