//! Who gets in, who sits where, and what is said.

use carom::game::Skill;
use carom::online::link::{Arrival, Network};
use carom::online::wire::{self, Edition, Hello, Holding, Knock, Refusal, ToGuest};
use carom::online::{Failure, Hosting, Joining, MemberId, News, Occupant, Remark, Rules, Wish};
use carom::sim::{Side, Team};

use super::rig::{Table, hosting, line};
use crate::driver::{game, options};
use crate::files::fixture;

/// A room whose host has yet to be ready, with guests who are.
fn room(id: &str, pairs: &str, guests: usize) -> Table {
    let mut table = Table::new(1, Hosting { unattended: None, last_tick: Some(200), ..hosting(id, pairs) });
    for _ in 0..guests {
        table.join(line(40, 0, 0.0));
        table.pass(200);
    }
    table
}

fn refusal(table: &mut Table, joining: Joining) -> Option<Refusal> {
    let peer = table.join_as(joining, line(40, 0, 0.0));
    table.pass(500);
    table.peers[peer].failure().map(|failure| match failure {
        Failure::Refused(refusal) => *refusal,
        other => panic!("{other:?}"),
    })
}

fn names(table: &Table) -> Vec<&str> {
    table.roster().seats.iter().map(|place| &*place.name).collect()
}

#[test]
fn a_wrong_or_old_invite_a_lock_a_removal_and_a_full_room_each_keep_a_caller_out() {
    let mut table = room("pong", "", 1);
    let (mut wrong, old) = (table.joining(20), table.joining(21));
    wrong.invite.secret[15] ^= 1;
    assert_eq!(refusal(&mut table, wrong), Some(Refusal::OldInvite));
    table.host().renew_invite();
    assert_eq!(refusal(&mut table, old), Some(Refusal::OldInvite));

    let (newcomer, removed) = (table.joining(22), table.joining(1));
    table.host().set_locked(true);
    assert_eq!(refusal(&mut table, newcomer.clone()), Some(Refusal::Locked));
    table.host().set_locked(false);
    table.host().remove(MemberId(1));
    assert_eq!(refusal(&mut table, removed), Some(Refusal::Removed));
    assert_eq!(table.peers[1].failure(), Some(&Failure::Refused(Refusal::Removed)));

    assert_eq!(refusal(&mut table, newcomer), Some(Refusal::OldInvite));

    // One seat and sixteen watchers.
    let newcomer = table.joining(22);
    let outcomes: Vec<_> =
        (30..48).map(|player| refusal(&mut table, Joining { identity: [player; 32], ..newcomer.clone() })).collect();
    assert_eq!(outcomes, [vec![None; 17], vec![Some(Refusal::Full)]].concat());
    table.peers[0].room.leave();
    table.pass(200);
    assert_eq!(table.peers[10].failure(), Some(&Failure::Refused(Refusal::Closed)));
}

#[test]
fn two_versions_both_learn_which_is_older() {
    for (step, told, failure) in
        [(-1, "older Carom tried", Failure::HostIsNewer), (1, "newer Carom tried", Failure::HostIsOlder)]
    {
        let mut table = room("pong", "", 0);
        let ours = Edition::of(&carom::games::ALL);
        let shifted = move |by: i32| Edition { rules: ours.rules.saturating_add_signed(by), ..ours };
        // To the host the guest seems a step away, and so the host to the guest.
        table.peers[0].machine.tamper(move |arrival| {
            if let Arrival::Message(_, bytes) = arrival {
                let (knock, _) = postcard::take_from_bytes::<Knock>(bytes).unwrap();
                *bytes = wire::encode(&(Knock { edition: shifted(step), ..knock }, "whatever another version says"));
            }
        });
        let guest = table.join(line(40, 0, 0.0));
        table.peers[guest].machine.tamper(move |arrival| {
            if let Arrival::Message(_, bytes) = arrival {
                assert_eq!(wire::decode(bytes), Ok(ToGuest::OtherEdition(ours)));
                *bytes = wire::encode(&ToGuest::OtherEdition(shifted(-step)));
            }
        });
        table.pass(500);
        assert!(table.peers[0].is_told(told));
        assert_eq!(table.peers[guest].failure(), Some(&failure));
    }
}

#[test]
fn the_first_words_of_protocol_1_are_as_they_were_released() {
    let edition = Edition { protocol: 1, rules: 7 };
    let hello =
        Hello { token: [2; 16], name: "Ana".into(), wants_seat: true, has: Holding::Nothing, last_seating: None };
    let words =
        [wire::encode(&(Knock { edition, secret: [1; 16] }, hello)), wire::encode(&ToGuest::OtherEdition(edition))];
    let written: Vec<String> =
        words.iter().map(|bytes| bytes.iter().map(|byte| format!("{byte:02x}")).collect()).collect();
    assert_eq!(written, std::fs::read_to_string(fixture("protocol-1.txt")).unwrap().lines().collect::<Vec<_>>());
}

#[test]
fn a_roster_of_protocol_2_has_its_tournament() {
    let bytes = data_encoding::HEXLOWER.decode(std::fs::read(fixture("protocol-2.txt")).unwrap().trim_ascii()).unwrap();
    let Ok(ToGuest::Roster(roster)) = wire::decode(&bytes) else { panic!() };
    assert_eq!((roster.is_sound(), roster.fixture()), (true, Some(["Guest 1", "Guest 2"])));
}

#[test]
fn people_share_a_machine_move_choose_teams_and_leave_the_rest_to_the_computer() {
    let mut table = room("tanks", "players=6", 2);
    let team = |seat| Wish::Team { seat, is_next: true };
    for (peer, wish) in
        [(1, Wish::Add(3)), (2, Wish::Sit(4)), (2, Wish::Sit(0)), (2, Wish::Stand(1)), (2, Wish::Add(200))]
    {
        table.peers[peer].room.wish(wish);
        table.pass(100);
    }
    for (peer, seat) in [(1, 1), (1, 3), (1, 0), (0, 4), (0, 4), (0, 200)] {
        table.peers[peer].room.wish(team(seat));
    }
    table.host().set_occupant(5, Some(Skill::Easy));
    table.pass(300);
    assert_eq!(names(&table), ["Host", "Guest 1", "", "Guest 1 +1", "Guest 2", ""]);
    assert!(table.peers.iter().all(|peer| peer.room.roster() == Some(table.roster())));
    assert!((38..=60).contains(&table.roster().members[1].round_trip.unwrap()));

    table.peers[0].room.wish(Wish::Ready(true));
    table.finish();
    let seats = &table.peers[2].timeline().recording.summary.seats;
    assert_eq!(
        seats.iter().map(|seat| &*seat.player).collect::<Vec<_>>(),
        ["human", "human", "medium", "human", "human", "easy"]
    );
    assert_eq!(
        seats.iter().map(|seat| seat.team).collect::<Vec<_>>(),
        [None, Some(Team::A), None, Some(Team::A), Some(Team::B), None]
    );
}

#[test]
fn the_game_changes_between_matches_and_nobody_joins_again() {
    let mut table = room("pong", "", 2);
    assert_eq!(table.roster().watchers().count(), 1);
    for (id, pairs, seated) in [("pong", "", 2), ("tanks", "players=4", 3), ("survival", "", 2), ("survival", "", 2)] {
        table.host().set_rules(Rules { game: game(id), options: options(game(id), pairs) });
        table.pass(300);
        assert_eq!(names(&table).iter().filter(|name| !name.is_empty()).count(), seated);
        table.peers[0].room.wish(Wish::Ready(true));
        table.finish();
        for peer in &mut table.peers {
            assert_eq!((peer.timeline().recording.game.id, peer.ticks()), (id, 200));
            peer.news.clear();
        }
    }
    assert_eq!(table.roster().members.iter().map(|member| member.id.0).collect::<Vec<_>>(), [0, 1, 2]);
}

#[test]
fn a_match_waits_until_everyone_with_a_seat_is_ready() {
    let mut table = room("pong", "", 0);
    for player in [1, 2] {
        table.join_as(Joining { unattended: None, ..table.joining(player) }, line(40, 0, 0.0));
        table.pass(200);
    }
    table.peers[0].room.wish(Wish::Ready(true));
    table.pass(1000);
    assert_eq!(table.roster().unready().map(|member| &*member.name).collect::<Vec<_>>(), ["Guest 1"]);
    table.peers[1].room.wish(Wish::Ready(true));
    table.finish();
}

#[test]
fn the_hosts_own_level_travels_with_the_match_and_its_path_does_not() {
    let path = fixture("level-2.lvl");
    let mut table = room("tanks", &format!("level={}", path.display()), 1);
    assert!(table.roster().options.contains(&("level".into(), "level-2".into())));
    table.peers[0].room.wish(Wish::Ready(true));
    table.finish();
    let [hosts, guests] = [0, 1].map(|peer| table.peers[peer].timeline().recording.to_replay());
    assert!(hosts.setup == guests.setup && hosts.summary.id != guests.summary.id);
    assert!(!format!("{guests:?}").contains("fixtures"));
}

#[test]
fn names_are_plain_short_and_distinct() {
    let mut table = room("tanks", "players=6", 0);
    for (player, name) in
        ["host", "\u{1b}[2J\u{202e}x\n", "   ", "Seventeen letters", "Seventeen letters"].into_iter().enumerate()
    {
        table.join_as(Joining { name: name.into(), ..table.joining(player) }, line(0, 0, 0.0));
        table.pass(100);
    }
    assert_eq!(names(&table), ["Host", "host 2", "[2J x", "Guest", "Seventeen letter", "Seventeen lett 2"]);
    assert_eq!(table.roster().seats_where(|occupant| occupant == Occupant::Open), Side::default());
}

#[test]
fn everyone_hears_a_remark_but_not_a_torrent() {
    let mut table = room("pong", "", 2);
    for _ in 0..30 {
        table.peers[2].room.wish(Wish::Say(Remark::Phrase(0)));
    }
    table.pass(200);
    for peer in &table.peers {
        assert_eq!(
            peer.count(
                |news| matches!(news, News::Said { name, remark, .. } if name == "Guest 2" && remark.text() == "Hello!")
            ),
            7
        );
    }
}

#[test]
fn a_room_is_listed_only_while_its_host_says_so_and_that_invite_ends_with_it() {
    let mut table = room("pong", "", 0);
    let mut nearby = table.peers[0].machine.nearby().unwrap();
    assert_eq!(nearby.rooms(), []);
    table.host().set_listed(true);
    table.step();
    let seen = nearby.rooms().remove(0);
    assert_eq!((&*seen.host, &*seen.game, &seen.invite), ("Host", "pong", &table.invite()));
    table.host().set_listed(false);
    table.step();
    let joining = Joining { invite: seen.invite, ..table.joining(1) };
    assert_eq!((nearby.rooms(), refusal(&mut table, joining)), (vec![], Some(Refusal::OldInvite)));
}

#[test]
fn guests_learn_a_new_invite_and_one_who_leaves_and_comes_again_is_the_same_member() {
    let mut table = room("pong", "", 2);
    table.host().renew_invite();
    table.peers[1].room.leave();
    table.pass(300);
    assert_eq!((table.peers[2].room.invite(), table.roster().members.len()), (Some(&table.invite()), 2));
    let again = table.join_as(table.joining(1), line(40, 0, 0.0));
    table.pass(300);
    assert_eq!(table.peers[again].room.me(), Some(MemberId(1)));
}

#[test]
fn everybody_has_a_seat_again_after_a_look_at_a_game_with_fewer() {
    let mut table = room("tanks", "players=4", 2);
    table.peers[1].room.wish(Wish::Add(3));
    for (id, pairs) in [("pong", ""), ("tanks", "players=4")] {
        table.pass(200);
        table.host().set_rules(Rules { game: game(id), options: options(game(id), pairs) });
    }
    table.pass(200);
    assert_eq!(names(&table), ["Host", "Guest 1", "Guest 1 +1", "Guest 2"]);
}
