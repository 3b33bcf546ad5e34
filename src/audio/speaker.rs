//! Keeps a mixer on the sound device, on a thread of its own, whether or not there is a device.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use kira::backend::cpal::{CpalBackend, CpalBackendSettings};

use super::mixer::Mixer;
use crate::scene::{Cue, Sound, Soundtrack};

/// How often a working device is checked.
const CHECK: Duration = Duration::from_secs(2);
/// The longest wait between two tries at opening a device.
const MAX_WAIT: Duration = Duration::from_secs(16);
/// An open device costs about 2% of a core even when it is silent, so it is closed after this long with nothing to play.
const REST: Duration = Duration::from_secs(8);
/// A cue that has waited longer than this belongs to a moment that has passed.
const STALE: Duration = Duration::from_millis(150);

/// A sound device, as far as keeping it open goes.
trait Output {
    fn play(&mut self, cue: Cue, volume: f32);
    fn follow(&mut self, soundtrack: Soundtrack);
    /// Whether it has been working since this was last asked.
    fn is_alive(&mut self) -> bool;
}

struct Device {
    mixer: Mixer<CpalBackend>,
    pulse: u64,
    /// The sounds that it has yet to synthesise.
    unprepared: Vec<&'static Sound>,
}

impl Device {
    fn open(sounds: &[&'static Sound]) -> Result<Self, String> {
        #[cfg(target_os = "linux")]
        silence_alsa();
        let mixer = Mixer::new(CpalBackendSettings::default());
        mixer.map(|mixer| Self { mixer, pulse: 0, unprepared: sounds.to_vec() }).map_err(|error| error.to_string())
    }

    /// Synthesises one more sound, and returns whether there was one. Music and cues wait for no more than that.
    fn prepare_next(&mut self) -> bool {
        self.unprepared.pop().map(|sound| self.mixer.prepare(sound)).is_some()
    }
}

/// ALSA prints its complaints straight to the terminal, at each try. The failure itself still comes back to us.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "the alsa crate can only silence the calling thread, and kira has threads of its own")]
fn silence_alsa() {
    use std::ffi::{c_char, c_int};
    type Fixed = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);
    extern "C" fn ignore(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char) {}

    static SILENCED: std::sync::Once = std::sync::Once::new();
    SILENCED.call_once(|| {
        // SAFETY: the handler is variadic, which stable Rust cannot define. On Linux the caller owns the extra
        // arguments, so a function that reads none can stand in.
        unsafe {
            let handler = std::mem::transmute::<Fixed, alsa_sys::snd_lib_error_handler_t>(ignore);
            alsa_sys::snd_lib_error_set_handler(handler);
        }
    });
}

impl Output for Device {
    fn play(&mut self, cue: Cue, volume: f32) {
        self.mixer.play(cue, volume);
    }

    fn follow(&mut self, soundtrack: Soundtrack) {
        self.mixer.follow(soundtrack);
    }

    /// kira stays silent for good once its last device has gone, and its thread may die in reopening one. Either way
    /// the mix stops being pulled, so that is what this watches.
    fn is_alive(&mut self) -> bool {
        while let Some(error) = self.mixer.backend().pop_error() {
            log::info!("sound: {error}");
        }
        std::mem::replace(&mut self.pulse, self.mixer.pulse()) != self.pulse
    }
}

/// Opens the default sound device and closes it again.
pub fn probe_device() -> Result<(), String> {
    Device::open(&[]).map(drop)
}

/// Reopens the device with back-off, and reports its absence once.
struct Keeper<O, F> {
    open: F,
    output: Option<O>,
    soundtrack: Option<Soundtrack>,
    next_check: Instant,
    wait: Duration,
    reported: bool,
    /// When it last had anything to play, and whether it has closed the device for that.
    needed: Instant,
    is_resting: bool,
}

impl<O: Output, F: FnMut() -> Result<O, String>> Keeper<O, F> {
    fn new(open: F, now: Instant) -> Self {
        Self {
            open,
            output: None,
            soundtrack: None,
            next_check: now,
            wait: CHECK,
            reported: false,
            needed: now,
            is_resting: false,
        }
    }

    /// Checks or opens the device if that is due. Returns whether the player should now be told that there is none.
    fn tend(&mut self, now: Instant) -> bool {
        if now < self.next_check {
            return false;
        }
        if self.soundtrack.is_none_or(|soundtrack| soundtrack.volume > 0.0) {
            self.needed = now;
        }
        self.is_resting = now - self.needed >= REST;
        if self.is_resting {
            self.output = None;
            self.next_check = now + MAX_WAIT;
            return false;
        }
        self.output.take_if(|output| !output.is_alive());
        if self.output.is_none() {
            self.output = (self.open)().inspect_err(|error| log::info!("no sound device: {error}")).ok();
            self.pass_on_soundtrack();
        }
        let silent = self.output.is_none();
        self.wait = if silent { (self.wait * 2).min(MAX_WAIT) } else { CHECK };
        self.next_check = now + self.wait;
        let news = silent && !self.reported;
        self.reported = silent;
        news
    }

    fn pass_on_soundtrack(&mut self) {
        if let (Some(output), Some(soundtrack)) = (&mut self.output, self.soundtrack) {
            output.follow(soundtrack);
        }
    }

    /// Opens the device again if it is resting. A failure is left for the next check to report.
    fn wake(&mut self, now: Instant) {
        self.needed = now;
        if std::mem::take(&mut self.is_resting) {
            self.output = (self.open)().ok();
            self.next_check = now + CHECK;
            self.pass_on_soundtrack();
        }
    }

    fn obey(&mut self, request: Request, now: Instant) {
        if !matches!(request, Request::Follow(soundtrack) if soundtrack.volume == 0.0) {
            self.wake(now);
        }
        match request {
            Request::Play { cue, volume, sent } => {
                if let Some(output) = self.output.as_mut().filter(|_| now - sent < STALE) {
                    output.play(cue, volume);
                }
            }
            Request::Follow(soundtrack) => {
                self.soundtrack = Some(soundtrack);
                self.pass_on_soundtrack();
            }
        }
    }
}

enum Request {
    Play { cue: Cue, volume: f32, sent: Instant },
    Follow(Soundtrack),
}

/// The game's end of the sound thread, which stops when this is dropped. Nothing here waits for that thread.
pub struct Speaker {
    requests: Sender<Request>,
    soundtrack: Option<Soundtrack>,
}

impl Speaker {
    /// Opens the device and synthesises `sounds` in the background. `on_silence` is called once for each time without one.
    pub fn start(mut sounds: Vec<&'static Sound>, on_silence: impl Fn() + Send + 'static) -> std::io::Result<Self> {
        let (sender, requests) = mpsc::channel();
        std::thread::Builder::new().name("sound".into()).spawn(move || {
            // A device that is opened again synthesises each sound when it is first played.
            let mut keeper = Keeper::new(|| Device::open(&sounds).inspect(|_| sounds.clear()), Instant::now());
            loop {
                if keeper.tend(Instant::now()) {
                    on_silence();
                }
                let until_check = keeper.next_check.saturating_duration_since(Instant::now());
                let is_busy = keeper.output.as_mut().is_some_and(Device::prepare_next);
                match requests.recv_timeout(if is_busy { Duration::ZERO } else { until_check }) {
                    Ok(request) => keeper.obey(request, Instant::now()),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return,
                }
            }
        })?;
        Ok(Self { requests: sender, soundtrack: None })
    }

    pub fn play(&self, cue: Cue, volume: f32) {
        self.requests.send(Request::Play { cue, volume, sent: Instant::now() }).ok();
    }

    pub fn follow(&mut self, soundtrack: Soundtrack) {
        if self.soundtrack.replace(soundtrack) != Some(soundtrack) {
            self.requests.send(Request::Follow(soundtrack)).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::scene::Music;

    static BEEP: Sound = Sound { name: "beep", tones: &[] };

    #[derive(Default)]
    struct Socket {
        plugged: Cell<bool>,
        tries: Cell<u32>,
        played: Cell<u32>,
        soundtracks: Cell<u32>,
    }

    impl Output for &Socket {
        fn play(&mut self, _: Cue, _: f32) {
            self.played.set(self.played.get() + 1);
        }

        fn follow(&mut self, _: Soundtrack) {
            self.soundtracks.set(self.soundtracks.get() + 1);
        }

        fn is_alive(&mut self) -> bool {
            self.plugged.get()
        }
    }

    #[test]
    fn with_the_music_off_the_device_is_closed_after_a_silence_and_opened_by_the_next_sound() {
        let (socket, start) = (Socket { plugged: true.into(), ..Socket::default() }, Instant::now());
        let at = |second: u64| start + Duration::from_secs(second);
        let music = |volume| Request::Follow(Soundtrack { music: Music::HOME, is_hushed: false, volume });
        let mut keeper = Keeper::new(|| Ok(&socket), start);
        let mut open = Vec::new();
        for second in 0..70 {
            assert!(!keeper.tend(at(second)));
            match second {
                0 => keeper.obey(music(0.0), at(0)),
                20 => keeper.obey(Request::Play { cue: BEEP.cue(), volume: 1.0, sent: at(20) }, at(20)),
                50 => keeper.obey(music(0.8), at(50)),
                _ => {}
            }
            open.extend(keeper.output.map(|_| second));
        }
        assert_eq!((open, socket.played.get()), ((0..8).chain(20..28).chain(50..70).collect(), 1));
    }

    #[test]
    fn a_device_that_goes_and_returns_costs_one_notice_and_leaves_no_backlog() {
        let socket = Socket::default();
        let open = || {
            socket.tries.set(socket.tries.get() + 1);
            if socket.plugged.get() { Ok(&socket) } else { Err("unplugged".to_owned()) }
        };
        let start = Instant::now();
        let at = |second: u64| start + Duration::from_secs(second);
        let mut keeper = Keeper::new(open, start);
        keeper.obey(Request::Follow(Soundtrack { music: Music::HOME, is_hushed: false, volume: 1.0 }), start);
        let beep = |second| Request::Play { cue: BEEP.cue(), volume: 1.0, sent: at(second) };
        let mut notices = Vec::new();
        for second in 0..70 {
            socket.plugged.set(!(10..50).contains(&second));
            notices.extend(keeper.tend(at(second)).then_some(second));
            keeper.obey(beep(second), at(second));
        }
        assert_eq!(notices, [10]);
        // Opened at 0, tried again at 10, 14, 22 and 38, and found at 54.
        assert_eq!(socket.tries.get(), 6);
        assert_eq!(socket.played.get(), 10 + 16);
        assert_eq!(socket.soundtracks.get(), 2, "the music goes on with each device");
        keeper.obey(beep(69), at(70));
        assert_eq!(socket.played.get(), 26, "a cue that waited a second was played");
    }
}
