//! Each reader of our own, as a function of any bytes. What it accepts is played and drawn for a few seconds.

#[path = "protocol.rs"]
mod protocol;

use std::io::Write;
use std::path::Path;

use carom::game::{Game, Hud, Match, Options};
use carom::games;
use carom::input::{Bindings, Keymap};
use carom::online::Invite;
use carom::profile::{Profile, Scope};
use carom::replay::{Playback, Recording, Tape};
use carom::runner::Scheduler;
use carom::scene::{Frame, Quality};
use carom::sim::{MAX_SEATS, Workers, ticks};
use carom::storage::Store;
use flate2::Compression;
use flate2::write::GzEncoder;

/// Returns whether the reader accepted the bytes.
pub type Target = fn(&[u8]) -> bool;

pub const ALL: [(&str, Target); 8] = [
    ("replay", replay),
    ("tape", tape),
    ("campaign", bricks),
    ("lbreakout", bricks),
    ("level", level),
    ("options", options),
    ("invite", invite),
    ("protocol", protocol::run),
];

const PLAY: u32 = ticks(3);
const FILE: &str = "some/file";

fn holding(path: impl AsRef<Path>, bytes: &[u8]) -> Store {
    let store = Store::memory();
    store.write(path.as_ref(), bytes).unwrap();
    store
}

fn draw(game: &Game, running: &dyn Match) {
    let (mut frame, bindings, keymap) = (Frame::default(), &Bindings::defaults(game.actions), &Keymap::default());
    frame.begin(Quality::High, false);
    running.draw(&mut frame, 0.5);
    running.draw_hud(
        &mut frame,
        &Hud {
            best: None,
            bindings: [bindings; 2],
            keymap,
            pad: false,
            touch: false,
            in_browser: false,
            mouse: false,
            seat: None,
            live: true,
            is_online: false,
        },
    );
    running.figures();
    running.progress();
}

fn play(game: &Game, options: &Options, store: &Store) -> bool {
    let Ok(mut running) = game.unattended(options, 1, store) else { return false };
    running.run_until(PLAY, &Workers::default());
    draw(game, running.as_ref());
    true
}

fn play_file(id: &str, pairs: &[(&str, &str)], bytes: &[u8]) -> bool {
    let game = games::ALL.find(id).unwrap();
    let mut options = Options::defaults(game.options);
    for (key, value) in pairs {
        options.set(key, value).unwrap();
    }
    play(game, &options, &holding(FILE, bytes))
}

/// Takes what is inside the gzip stream, whose own checksum would turn every change away.
fn replay(bytes: &[u8]) -> bool {
    let mut file = GzEncoder::new(b"CAROMREP\x02\x00".to_vec(), Compression::none());
    file.write_all(bytes).unwrap();
    let store = holding(FILE, &file.finish().unwrap());
    let Ok(recording) = Recording::read(&store, Path::new(FILE), &games::ALL) else { return false };
    let (game, mut playback) = (recording.game, Playback::new(recording.into()).unwrap());
    while playback.tick() < PLAY && !playback.is_over() {
        playback.step(&Workers::default());
    }
    draw(game, playback.running.as_ref());
    true
}

/// The first byte chooses a game, or else a number of seats. Inputs that are read must also be written the same.
fn tape(bytes: &[u8]) -> bool {
    let Some((&first, bytes)) = bytes.split_first() else { return false };
    let game = games::ALL.get(usize::from(first));
    let mut running = game.map(|game| game.unattended(&Options::defaults(game.options), 1, &Store::memory()).unwrap());
    let seats = running.as_ref().map_or(usize::from(first) % MAX_SEATS + 1, |running| running.inputs().len());
    let Some(tape) = Tape::from_bytes(bytes.into(), seats, PLAY) else { return false };
    let (mut head, mut copy) = (tape.head_at(0), Tape::new(seats));
    while tape.advance(&mut head) {
        copy.push(head.inputs());
        if let Some(running) = &mut running {
            running.step_with(head.inputs(), &Workers::default());
        }
    }
    assert_eq!(copy.head_at(PLAY).inputs(), head.inputs());
    true
}

/// The two formats differ in their seeds.
fn bricks(bytes: &[u8]) -> bool {
    play_file("arkanoid", &[("mode", "campaign"), ("levels", FILE)], bytes)
}

fn level(bytes: &[u8]) -> bool {
    play_file("tanks", &[("level", FILE)], bytes)
}

/// A settings file, which holds options and bindings as `--set` and the menus take them. It is also saved again.
fn options(bytes: &[u8]) -> bool {
    let store = holding(Store::memory().folders.settings(), bytes);
    let mut profile = Profile::open(&games::ALL, store.clone(), Scheduler::Slices);
    let is_sound = profile.problems.is_empty();
    profile.toggle(&carom::profile::preferences::DEBUG);
    profile.flush();
    for &game in games::ALL.iter() {
        let options = profile.options(Scope::Game(game));
        if *options != Options::defaults(game.options) {
            play(game, options, &store);
        }
    }
    is_sound
}

/// One that is read must also be written so that it reads the same.
fn invite(bytes: &[u8]) -> bool {
    let Ok(invite) = String::from_utf8_lossy(bytes).parse::<Invite>() else { return false };
    assert_eq!(invite.to_string().parse(), Ok(invite));
    true
}
