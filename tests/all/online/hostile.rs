//! Peers of our own that misbehave. A guest that does is dropped while the room plays on, and a host that does is left.

use carom::online::link::memory::Conditions;
use carom::online::link::{Arrival, Endpoint, LinkId, MAX_MESSAGE, Network, Relay};
use carom::online::wire::{
    self, Datagram, Edition, Hello, Holding, Knock, Refusal, Report, Run, ToGuest, ToHost, Update,
};
use carom::online::{Failure, Hosting, MemberId, News, Occupant, Remark, Wish};
use carom::replay::file::{MAX_BYTES, Replay};
use carom::sim::{Input, Side, ticks};

use super::rig::{Table, hosting, line, ms};

/// A guest that sends only what a test has it send.
struct Rogue {
    endpoint: Box<dyn Endpoint>,
    link: LinkId,
}

impl Rogue {
    fn dial(table: &Table) -> Self {
        let mut endpoint = table.network.machine(Conditions::default()).connect(&Relay::None);
        Self { link: endpoint.dial(&table.invite().address), endpoint }
    }

    fn enter(table: &Table) -> Self {
        let mut rogue = Self::dial(table);
        let knock = Knock { edition: Edition::of(&carom::games::ALL), secret: table.invite().secret };
        rogue.send(wire::encode(&(
            knock,
            Hello { token: [6; 16], name: "Rogue".into(), wants_seat: true, has: Holding::Nothing, last_seating: None },
        )));
        rogue
    }

    fn send(&mut self, bytes: Vec<u8>) {
        self.endpoint.send(self.link, bytes);
    }

    fn wish(&mut self, wish: Wish) {
        self.send(wire::encode(&ToHost::Wish(wish)));
    }

    fn report(&mut self, present: u32, heard: &[u32], runs: Vec<Run>) {
        let play = Some(Report { number: 1, sending: 1, present, checked: 0, heard: heard.into(), runs });
        self.endpoint.send_datagram(self.link, wire::encode(&Datagram { stamp: 0, echo: None, play }));
    }

    /// Whether its link has been closed, and the reason if it was given one.
    fn fate(&mut self) -> (bool, Option<Refusal>) {
        let mut fate = (false, None);
        while let Some(arrival) = self.endpoint.poll() {
            match arrival {
                Arrival::Closed(_) => fate.0 = true,
                Arrival::Message(_, bytes) => {
                    if let Ok(ToGuest::Refused(refusal)) = wire::decode(&bytes) {
                        fate.1 = Some(refusal);
                    }
                }
                _ => {}
            }
        }
        fate
    }
}

/// A match of Pong against a rogue in the second seat, with an honest watcher.
fn against_a_rogue() -> (Table, Rogue) {
    let mut table = Table::new(1, Hosting { last_tick: Some(ticks(30)), ..hosting("duel", "target=endless") });
    let mut rogue = Rogue::enter(&table);
    rogue.wish(Wish::Ready(true));
    table.watch(line(40, 0, 0.0));
    table.pass(300);
    rogue.report(0, &[0, 0], Vec::new());
    table.until("the start", |table| table.peers[0].timeline().shown.ticks() > 0);
    assert_eq!(rogue.fate(), (false, None));
    (table, rogue)
}

fn idle(seat: usize, from: u32, ticks: usize) -> Vec<Run> {
    Run::of(seat, from, std::iter::repeat_n(Input::default(), ticks)).into_iter().collect()
}

#[test]
fn a_guest_that_sends_what_no_carom_would_is_dropped_and_the_room_plays_on() {
    type Misdeed = fn(&mut Rogue);
    let misdeeds: [(&str, Misdeed); 14] = [
        ("a malformed message", |rogue| rogue.send(vec![0xff; 9])),
        ("a message with more after it", |rogue| rogue.send(vec![2, 0])),
        ("a malformed datagram", |rogue| rogue.endpoint.send_datagram(rogue.link, vec![0xff; 9])),
        ("a text that claims four gigabytes", |rogue| rogue.send(vec![0, 5, 0, 0xff, 0xff, 0xff, 0xff, 0x0f])),
        ("an oversized message", |rogue| rogue.send(vec![0; MAX_MESSAGE])),
        ("a long remark", |rogue| rogue.wish(Wish::Say(Remark::Text("a".repeat(161))))),
        ("a phrase that there is not", |rogue| rogue.wish(Wish::Say(Remark::Phrase(200)))),
        ("a flood of messages", |rogue| (0..200).for_each(|_| rogue.wish(Wish::Ready(true)))),
        ("a flood of reloads", |rogue| (0..4).for_each(|_| rogue.send(wire::encode(&ToHost::Reload)))),
        ("inputs for the host's seat", |rogue| rogue.report(0, &[0, 0], idle(0, 0, 5))),
        ("inputs from the future", |rogue| rogue.report(0, &[0, 0], idle(1, 0, 200))),
        ("inputs after a gap", |rogue| rogue.report(0, &[0, 0], idle(1, 9, 1))),
        ("a tick that there has not been", |rogue| rogue.report(u32::MAX, &[0, 0], Vec::new())),
        ("inputs that it cannot have heard", |rogue| rogue.report(0, &[u32::MAX, 0], Vec::new())),
    ];
    for (what, misdeed) in misdeeds {
        let (mut table, mut rogue) = against_a_rogue();
        misdeed(&mut rogue);
        table.pass(200);
        assert_eq!(rogue.fate(), (true, Some(Refusal::Misbehaved)), "{what}");
        assert!(table.peers[0].is_told("Rogue was dropped") && table.roster().covered == Side::of(1), "{what}");
        table.finish();
    }
}

#[test]
fn a_flood_of_datagrams_is_cut_off_and_leaves_the_hosts_memory_as_it_was() {
    let (mut table, mut rogue) = against_a_rogue();
    let growth = allocation_counter::measure(|| {
        for _ in 0..500 {
            (0..500).for_each(|_| rogue.report(0, &[0, 0], idle(1, 0, 40)));
            table.step();
        }
    });
    assert_eq!(rogue.fate(), (true, Some(Refusal::Misbehaved)));
    assert!(growth.bytes_max < 1 << 20, "{}", growth.bytes_max);
    table.finish();
}

#[test]
fn a_silent_guest_and_one_that_only_pretends_to_play_cannot_hold_the_room() {
    for pretends in [false, true] {
        let (mut table, mut rogue) = against_a_rogue();
        for _ in 0..600 {
            if pretends {
                rogue.report(table.peers[0].ticks(), &[0, 0], Vec::new());
            }
            rogue.endpoint.poll();
            table.pass(48);
        }
        // Of 28.8 s, one that keeps asking for its seat back costs three, one for each of seven returns, and a tenth.
        assert!(table.peers[0].ticks() > ticks(if pretends { 16 } else { 25 }), "{}", table.peers[0].ticks());
        assert_eq!(table.roster().members[1].is_present, pretends);
        table.finish();
    }
}

#[test]
fn a_guest_that_talks_but_never_reads_is_let_go_before_much_has_piled_up() {
    let (mut table, mut rogue) = against_a_rogue();
    let mut rounds = 0;
    while table.roster().member(MemberId(1)).is_some_and(|member| member.is_present) {
        rogue.wish(Wish::Say(Remark::Text("ж".repeat(160))));
        table.pass(1000);
        rounds += 1;
        assert!(rounds < 1000, "256 KB is 800 such remarks");
    }
}

#[test]
fn a_guest_that_is_dropped_again_and_again_is_kept_waiting_and_keeps_nobody_else_out() {
    let (mut table, _) = against_a_rogue();
    for _ in 0..100 {
        Rogue::enter(&table).send(vec![0xff]);
        table.pass(40);
    }
    assert_eq!(table.peers[0].count(|news| matches!(news, News::Problem(_))), 2);
    let friend = table.watch(line(40, 0, 0.0));
    assert!(table.until("a match", |table| table.peers[friend].ticks() > 0) < ms(500));
}

#[test]
fn strangers_who_never_say_who_they_are_are_closed_and_a_friend_still_gets_in() {
    let mut table = Table::new(1, Hosting { last_tick: Some(100), ..hosting("pong", "") });
    let mut strangers: Vec<Rogue> = (0..100).map(|_| Rogue::dial(&table)).collect();
    strangers[99].send(vec![0xff; 40]);
    table.join(line(40, 0, 0.0));
    table.pass(200);
    assert_eq!(table.roster().members.len(), 2);
    table.pass(5000);
    assert!(strangers.iter_mut().all(|stranger| stranger.fate().0));
    table.finish();
}

/// How a guest ends up when `change` has every message from its host.
fn under_a_rogue_host(id: &str, change: impl Fn(&mut ToGuest) + 'static) -> Option<Failure> {
    let mut table = Table::new(1, Hosting { last_tick: Some(100), ..hosting(id, "") });
    let guest = table.join(line(40, 0, 0.0));
    table.peers[guest].machine.tamper(move |arrival| {
        if let Arrival::Message(_, bytes) = arrival {
            let mut message = wire::decode(bytes).unwrap();
            change(&mut message);
            *bytes = wire::encode(&message);
        }
    });
    table.pass(7000);
    table.peers[guest].failure().cloned()
}

#[test]
fn a_guest_leaves_a_host_that_sends_what_no_carom_would() {
    let lies: [fn(&mut ToGuest); 8] = [
        |message| {
            if let ToGuest::Roster(roster) = message {
                roster.seats = vec![roster.seats[0].clone(); 9];
            }
        },
        |message| {
            if let ToGuest::Roster(roster) = message {
                roster.members[0].name = "a".repeat(17);
            }
        },
        |message| {
            if let ToGuest::Roster(roster) = message {
                roster.seats[0].occupant = Occupant::Member(MemberId(77));
            }
        },
        |message| {
            if let ToGuest::Roster(roster) = message {
                roster.awaited = Side::of(7);
            }
        },
        |message| {
            if let ToGuest::Roster(roster) = message {
                roster.game = "../chess".into();
            }
        },
        |message| {
            if let ToGuest::Begin { bytes, .. } = message {
                *bytes = MAX_BYTES as u32 + 1;
            }
        },
        |message| {
            if let ToGuest::Begin { bytes, .. } = message {
                *bytes -= 1;
            }
        },
        |message| {
            if let ToGuest::End(_) = message {
                *message = ToGuest::Inputs { number: 1, runs: idle(0, 100_000, 9) };
            }
        },
    ];
    for (index, lie) in lies.into_iter().enumerate() {
        assert_eq!(under_a_rogue_host("pong", lie), Some(Failure::Garbled), "lie {index}");
    }
    assert_eq!(under_a_rogue_host("pong", |_| {}), None);
}

#[test]
fn a_guest_leaves_a_host_that_starts_one_match_after_another() {
    let mut table = Table::playing("pong", "", 300, &[line(40, 0, 0.0)]);
    table.peers[1].machine.tamper(|arrival| {
        if let Arrival::Datagram(link, _) = *arrival {
            *arrival = Arrival::Message(link, wire::encode(&ToGuest::Begin { number: 2, sending: 2, bytes: 9 }));
        }
    });
    table.pass(1000);
    assert_eq!(table.peers[1].failure(), Some(&Failure::Garbled));
}

#[test]
fn an_update_with_any_numbers_in_it_harms_no_guest() {
    let mut table = Table::playing("pong", "", 300, &[line(40, 0, 0.0)]);
    table.peers[1].machine.tamper(|arrival| {
        if let Arrival::Datagram(_, bytes) = arrival {
            let play = Update {
                number: 1,
                present: u32::MAX,
                fraction: u8::MAX,
                starts_in: Some(0),
                check: Some((u32::MAX, 0)),
                runs: Vec::new(),
            };
            *bytes = wire::encode(&Datagram { stamp: u16::MAX, echo: Some(u16::MAX), play: Some(play) });
        }
    });
    table.pass(2000);
    let timeline = table.peers[1].timeline();
    assert!(timeline.shown.ticks() <= timeline.settled.ticks() + 48);
}

#[test]
fn a_setup_from_a_host_is_checked_like_a_file_and_its_name_is_not_the_hosts_to_choose() {
    let served = |change: fn(&mut Replay)| {
        let honest = Table::playing("tanks", "", 1, &[line(0, 0, 0.0)]);
        let mut replay = honest.peers[0].timeline().recording.to_replay();
        change(&mut replay);
        let file = replay.to_bytes();
        let mut table = Table::new(1, Hosting { last_tick: Some(1), ..hosting("tanks", "") });
        let guest = table.join(line(0, 0, 0.0));
        table.peers[guest].machine.tamper(move |arrival| {
            let Arrival::Message(_, bytes) = arrival else { return };
            match wire::decode(bytes).unwrap() {
                ToGuest::Begin { number, sending, .. } => {
                    *bytes = wire::encode(&ToGuest::Begin { number, sending, bytes: file.len() as u32 })
                }
                ToGuest::Part(_) => *bytes = wire::encode(&ToGuest::Part(file.clone())),
                _ => {}
            }
        });
        table.pass(500);
        table.peers.remove(guest)
    };
    let guest =
        served(|replay| replay.setup = replay.setup.replace("\"health\":100,", "\"health\":4000000000,").into());
    assert!(guest.failure().unwrap().to_string().contains("health"), "{:?}", guest.failure());
    let guest = served(|replay| replay.summary.id = "../../settings".into());
    assert!(guest.timeline().recording.summary.id.starts_with("tanks-"));
}
