//! Machines that leave, freeze, crash, come late or go wrong.

use std::cell::Cell;
use std::rc::Rc;

use carom::online::link::Arrival;
use carom::online::link::memory::Conditions;
use carom::online::wire::{self, Datagram, Refusal, Run, Update};
use carom::online::{Failure, Hosting, Joining, News, Opening, Status};
use carom::replay::Recording;
use carom::replay::file::Replay;
use carom::sim::paddle::Steer;
use carom::sim::{Side, ticks};

use super::rig::{Peer, Table, hosting, line, ms};

fn duel(last_tick: u32) -> Table {
    Table::playing("duel", "target=endless", last_tick, &[line(100, 10, 0.02)])
}

fn loads(peer: &Peer) -> usize {
    peer.count(|news| matches!(news, News::Began))
}

/// Whether the host's match has a seat's inputs from its guest.
fn is_played(table: &Table, peer: usize) -> bool {
    let guest = &table.peers[peer];
    table.roster().covered.is_empty()
        && guest.room.status() == Status::Playing
        && guest.ticks() + 30 > table.peers[0].ticks()
}

#[test]
fn one_of_three_goes_when_their_last_inputs_have_reached_only_the_host() {
    let pairs = "preset=party players=3 rounds=2 battles=1 turns=together";
    for after in [0, 900, 2500] {
        let mut table = Table::playing("tanks", pairs, u32::MAX, &[line(40, 0, 0.0), line(200, 30, 0.1)]);
        table.pass(after);
        table.peers[2].machine.cut(ms(600));
        table.pass(300);
        table.crash(1);
        table.finish_without(&[1]);
        assert!(table.peers[2].timeline().settled.outcome().is_some());
    }
}

#[test]
fn a_player_leaves_before_the_first_tick_or_when_fully_caught_up() {
    for stay in [200, 5000] {
        let mut table = Table::new(1, Hosting { last_tick: Some(600), ..hosting("pong", "") });
        table.join(line(0, 0, 0.0));
        table.pass(stay);
        assert_eq!(table.peers[1].ticks() == 0, stay == 200);
        table.peers[1].room.leave();
        table.until("a stand-in", |table| table.roster().covered == Side::of(1));
        table.finish_without(&[1]);
        assert_eq!(table.peers[0].ticks(), 600);
        assert_eq!(
            table.peers[0].count(|news| matches!(news, News::Presence { is_present: false, seat: Some(1), .. })),
            1
        );
        table.pass(100);
        assert_eq!(table.roster().open_seats(), Side::of(1));
    }
}

#[test]
fn a_guest_that_freezes_holds_the_match_for_three_seconds_at_most_and_gets_its_seat_back() {
    for seconds in [3, 60, 360] {
        let mut table = duel(ticks(seconds + 30));
        table.pass(2000);
        let before = table.peers[0].ticks();
        table.peers[1].freeze = ms(1000 * u64::from(seconds));
        table.pass(1000 * u64::from(seconds) - 16);
        assert!(table.peers[0].ticks() - before + ticks(4) > ticks(seconds));
        table.pass(32);
        assert!(table.until("its seat", |table| is_played(table, 1)) < ms(5000));
        table.finish();
        assert_eq!(loads(&table.peers[1]), 1);
    }
}

#[test]
fn a_host_that_freezes_finds_its_guest_waiting_or_coming_back() {
    for seconds in [3, 30, 360] {
        let mut table = duel(2000);
        table.pass(2000);
        table.peers[0].freeze = ms(1000 * seconds);
        table.pass(1000 * seconds + 16);
        if seconds < 40 {
            table.finish();
        } else {
            assert_eq!(table.peers[1].failure(), Some(&Failure::Lost));
            let again = table.join_as(table.joining(1), line(100, 0, 0.0));
            table.until("its seat", |table| is_played(table, again));
            table.finish_without(&[1]);
        }
    }
}

#[test]
fn with_no_stand_in_the_match_waits_and_says_for_whom() {
    let mut table = duel(1000);
    table.host().set_stands_in(false);
    table.crash(1);
    table.pass(1000);
    let stopped = table.peers[0].ticks();
    table.pass(60_000);
    assert_eq!((table.peers[0].ticks(), table.roster().awaited), (stopped, Side::of(1)));
    table.join_as(table.joining(1), line(100, 0, 0.0));
    table.finish_without(&[1]);
}

#[test]
fn a_player_who_is_back_before_their_old_link_has_timed_out_has_their_seat_at_once() {
    let mut table = duel(1500);
    table.host().set_locked(true);
    table.crash(1);
    table.pass(500);
    let again = table.join_as(table.joining(1), line(100, 0, 0.0));
    assert!(table.until("its seat", |table| is_played(table, again)) < ms(1000));
    assert_eq!(table.roster().members.len(), 2);

    let twin = table.join_as(table.joining(1), line(100, 0, 0.0));
    table.until("its seat", |table| is_played(table, twin));
    assert_eq!(table.peers[again].failure(), Some(&Failure::Refused(Refusal::Replaced)));
    table.finish_without(&[1, again]);
}

#[test]
fn nobody_notices_a_watcher_that_quits_or_stops_reading() {
    let mut table = duel(ticks(40));
    let [quitter, sleeper] = [(); 2].map(|()| table.watch(line(50, 0, 0.0)));
    table.pass(2000);
    let before = table.peers[1].ticks();
    table.peers[quitter].room.leave();
    table.peers[sleeper].freeze = ms(600_000);
    table.pass(16_000);
    assert!(table.peers[1].ticks() - before >= 995);
    assert_eq!(table.roster().members.iter().filter(|member| member.is_present).count(), 2);
    table.finish_without(&[quitter, sleeper]);
}

#[test]
fn watchers_who_join_at_many_ticks_and_over_a_slow_line_or_stall_halfway_all_get_in() {
    let mut table = Table::playing("tanks", "preset=party players=2 battles=20", ticks(150), &[line(60, 0, 0.0)]);
    for wait in [0, 16, 1000, 7777, 31_000, 60_000] {
        table.pass(wait);
        table.watch(line(80, 20, 0.05));
    }
    let slow = table.watch(Conditions { bytes_per_second: Some(2000), ..line(80, 0, 0.0) });
    let stalled = table.watch(Conditions { bytes_per_second: Some(20_000), ..line(80, 0, 0.0) });
    table.until("progress", |table| matches!(table.peers[stalled].room.status(), Status::Loading(_)));
    table.peers[stalled].freeze = ms(15_000);
    let before = table.peers[0].ticks();
    table.pass(20_000);
    assert!(table.peers[0].ticks() - before > ticks(19));
    assert!([slow, stalled].iter().all(|&peer| table.peers[peer].room.status() == Status::Playing));
    table.finish();
}

#[test]
fn a_link_that_opens_and_then_drops_everything_is_blamed_and_so_is_a_host_that_is_not_there() {
    let mut table = Table::new(1, hosting("pong", ""));
    let guest = table.join(line(100, 0, 0.0));
    table.pass(80);
    table.peers[0].machine.cut(ms(60_000));
    let mut elsewhere = table.joining(9);
    elsewhere.invite.address.key = [9; 32];
    let lost = table.join_as(elsewhere, line(100, 0, 0.0));
    table.pass(13_000);
    assert_eq!(table.peers[guest].failure(), Some(&Failure::Mute));
    assert_eq!(table.peers[lost].failure(), Some(&Failure::Unreachable { skipped_relay: false }));
}

/// Has a machine hear the first seat do something else for a while.
fn corrupt(peer: &Peer, datagrams: u32) {
    let left = Rc::new(Cell::new(datagrams));
    peer.machine.tamper(move |arrival| {
        let Arrival::Datagram(_, bytes) = arrival else { return };
        let mut datagram: Datagram<Update> = wire::decode(bytes).unwrap();
        let run = datagram.play.as_mut().and_then(|update| update.runs.iter_mut().find(|run| run.seat == 0));
        if let Some(run) = run.filter(|_| left.get() > 0) {
            left.set(left.get() - 1);
            *run = Run::of(0, run.from, std::iter::repeat_n(Steer::To(3.0).into(), run.ticks.into())).unwrap();
            *bytes = wire::encode(&datagram);
        }
    });
}

#[test]
fn only_the_machine_that_diverges_reloads_and_it_has_both_recordings() {
    for culprit in [1, 2] {
        let mut table = duel(1500);
        table.watch(line(50, 0, 0.0));
        table.pass(3000);
        corrupt(&table.peers[culprit], 70);
        table.pass(1500);
        table.peers[culprit].machine.tamper(|_| {});
        table.finish_without(&[]);
        assert!((0..3).all(|peer| (loads(&table.peers[peer]) > 1) == (peer == culprit)));
        assert!(table.peers[0].is_told(&format!("another way for Guest {culprit}")));
        let both = table.peers[culprit].news.iter().find_map(|news| match news {
            News::Diverged { own, hosts } => Some((own, Replay::parse(&hosts[..], "host".as_ref()).unwrap())),
            _ => None,
        });
        let (own, hosts) = both.unwrap();
        assert!(own.checksums[0] == hosts.checksums[0] && !hosts.checksums.starts_with(&own.checksums));
    }
}

#[test]
fn a_machine_that_keeps_diverging_gives_up_and_the_room_plays_on() {
    let mut table = duel(2500);
    corrupt(&table.peers[1], u32::MAX);
    table.finish_without(&[1]);
    assert_eq!(table.peers[1].failure(), Some(&Failure::Diverged));
}

#[test]
fn when_the_host_goes_a_guest_hosts_it_on_and_the_others_get_their_own_seats() {
    let pairs = "preset=party players=3 rounds=2 battles=1";
    let mut table = Table::playing("tanks", pairs, u32::MAX, &[line(40, 0, 0.0), line(90, 0, 0.0)]);
    table.pass(12_000);
    table.crash(0);
    table.until("giving up", |table| table.peers[2].failure() == Some(&Failure::Lost));
    let saved = |news: &News| if let News::Recorded(replay) = news { Some((**replay).clone()) } else { None };
    let kept = table.peers[2].news.iter().rev().find_map(saved).unwrap();
    assert!(kept.summary.ticks > ticks(11));

    let recording = Recording::from_replay(kept.clone(), "kept".as_ref(), &carom::games::ALL).unwrap();
    let opening = Opening::resume(recording, "Guest 2", None).unwrap();
    let mut next = Table::new(2, Hosting { name: "Guest 2".into(), opening, ..hosting("pong", "") });
    next.join(line(40, 0, 0.0));
    next.pass(500);
    next.join_as(Joining { name: "Somebody".into(), ..next.joining(7) }, line(40, 0, 0.0));
    next.until("the start", |next| next.roster().is_playing);
    let seats = next.peers.iter().map(|peer| next.roster().seats_of(peer.room.me().unwrap()));
    assert_eq!(seats.collect::<Vec<_>>(), [2, 1, 0].map(Side::of));
    next.finish();
    let whole = &next.peers[1].timeline().recording;
    assert!(whole.summary.finished && whole.checksums().starts_with(&kept.checksums));
    assert_eq!(next.roster().seats[0].name, "Somebody");
}

#[test]
fn a_report_from_before_a_reload_does_not_leave_the_guest_without_inputs() {
    let mut table = duel(1500);
    let watcher = table.watch(line(20, 0, 0.0));
    table.pass(3000);
    corrupt(&table.peers[watcher], 20);
    // The watcher's last report is overtaken, and claims more than the replay that it is about to be sent.
    let (mut last, mut is_late) = (None, false);
    table.peers[0].machine.tamper(move |arrival| match arrival {
        Arrival::Message(_, bytes) => is_late = wire::decode(bytes) == Ok(wire::ToHost::Reload),
        Arrival::Datagram(..) if std::mem::take(&mut is_late) => *arrival = last.take().unwrap(),
        Arrival::Datagram(_, bytes) => {
            let report = wire::decode::<Datagram<wire::Report>>(bytes).unwrap().play;
            if report.is_some_and(|report| report.sending == 2) {
                last = Some(arrival.clone());
            }
        }
        _ => {}
    });
    table.finish_without(&[]);
    assert_eq!(loads(&table.peers[watcher]), 2);
}

#[test]
fn a_seat_in_tanks_is_given_back_over_a_very_slow_link() {
    let mut table = Table::playing("tanks", "", ticks(90), &[line(560, 0, 0.0)]);
    table.peers[1].machine.cut(ms(15_000));
    table.until("a stand-in", |table| !table.roster().covered.is_empty());
    assert!(table.until("its seat", |table| table.roster().covered.is_empty()) < ms(25_000));
    table.finish();
}

#[test]
fn a_machine_that_played_a_match_gets_its_own_seats_in_it_whatever_it_is_called() {
    let mut table = Table::playing("tanks", "players=4", 50, &[line(0, 0, 0.0); 3]);
    table.finish();
    let [second, third] = [1, 2].map(|peer| table.peers[peer].timeline().seating());
    let opening = Opening::resume(table.peers[1].timeline().recording.clone(), "Host", Some(second)).unwrap();
    let mut next = Table::new(2, Hosting { opening, ..hosting("pong", "") });
    // A stranger is quicker, and has that seat's name.
    next.join_as(Joining { name: "Guest 2".into(), ..next.joining(9) }, line(0, 0, 0.0));
    next.pass(100);
    next.join_as(Joining { name: "Host".into(), last_seating: Some(third), ..next.joining(1) }, line(0, 0, 0.0));
    next.pass(100);
    let seats = [0, 2, 1].map(|peer| next.roster().seats_of(next.peers[peer].room.me().unwrap()));
    assert_eq!(seats, [1, 2, 0].map(Side::of));
}
