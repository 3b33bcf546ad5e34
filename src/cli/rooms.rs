//! `carom host` and `carom join`: a room, in a window or with none.

use std::io::Write;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::flags::{GameFlags, SetFlags};
use super::headless::{self, Session};
use super::play::{self, WindowFlags};
use super::{WrongCall, refusal};
use crate::app::Launch;
use crate::game::{Game, Options, Player, Skill, Start};
use crate::games;
use crate::online::link::{Internet, Network, Relay};
use crate::online::{Guest, Host, Invite, Means, MemberId, Occupant, Opening, Place, Rules};
use crate::platform::EarlyDrivers;
use crate::profile::Profile;
use crate::profile::preferences::NAME;
use crate::replay::Recording;
use crate::replay::file::MAX_TICKS;
use crate::runner::Scheduler;
use crate::sim::MAX_SEATS;
use crate::storage::Store;
use crate::text::phrase;
use crate::ui::Request;

/// The word that has a seat wait for a guest.
const REMOTE: &str = "remote";

#[derive(Debug, clap::Args)]
#[command(
    after_help = "A seat that is set to remote, as in --set p3=remote, waits for a guest. p2 does unless it is set."
)]
pub struct HostArgs {
    #[command(flatten)]
    game: GameFlags,
    /// Go on with an unfinished replay of that game
    #[arg(long, value_name = "FILE", conflicts_with = "pairs")]
    from: Option<PathBuf>,
    #[command(flatten)]
    pub room: RoomFlags,
}

#[derive(Debug, clap::Args)]
pub struct JoinArgs {
    /// What the host sent
    #[arg(required = true)]
    invite: Vec<String>,
    /// Watch, and take no seat
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    pub room: RoomFlags,
}

#[derive(Debug, clap::Args)]
pub struct RoomFlags {
    /// What the others call you in this run
    #[arg(long, value_parser = |text: &str| NAME.parse(text).map(|name| name.to_string()))]
    name: Option<String>,
    /// The only socket to use. Rooms on the local network are then neither listed nor looked for
    #[arg(long, value_name = "ADDRESS:PORT")]
    bind: Option<SocketAddr>,
    /// A relay, with no question asked: an address, public or none
    #[arg(long, value_name = "URL|public")]
    relay: Option<Relay>,
    /// Open no window: the computer plays this machine's seats in real time, and the result is printed
    #[arg(long, conflicts_with_all = ["fullscreen", "windowed", "size", "quality", "debug"])]
    pub headless: bool,
    /// How well it plays them [default: expert]
    #[arg(long = "as", value_name = "SKILL", requires = "headless", value_parser = skill)]
    skill: Option<Skill>,
    /// Stop at this tick of the match; each is 16 ms. A host stops the match for everyone
    #[arg(long, value_name = "N", requires = "headless", value_parser = clap::value_parser!(u32).range(..=i64::from(MAX_TICKS)))]
    ticks: Option<u32>,
    /// Save the match as a replay
    #[arg(long, value_name = "FILE", requires = "headless")]
    record: Option<PathBuf>,
    #[command(flatten)]
    window: WindowFlags,
}

fn skill(word: &str) -> Result<Skill, &'static str> {
    match Player::CHOICES.meaning(&word.trim().to_lowercase()) {
        Some(Player::Computer(skill)) => Ok(skill),
        _ => Err("it takes easy, medium, hard or expert"),
    }
}

impl RoomFlags {
    fn unattended(&self) -> Option<Skill> {
        self.headless.then(|| self.skill.unwrap_or(Skill::Expert))
    }

    fn profile(&self, store: &Store) -> Profile {
        let open = if self.headless { Profile::open } else { Profile::open_for_player };
        let mut profile = open(&games::ALL, store.clone(), Scheduler::Threads);
        profile.online.relay_for_this_run.clone_from(&self.relay);
        profile
    }

    fn means(&self, network: Rc<dyn Network>) -> anyhow::Result<Means> {
        Ok(Means { network, games: &games::ALL, scheduler: Scheduler::Threads, workers: self.window.run.workers()? })
    }

    fn session(&self, profile: Profile, leaves_at: Option<u32>) -> anyhow::Result<Session<'_>> {
        Ok(Session { profile, journal: self.window.log.journal()?, record: self.record.as_deref(), leaves_at })
    }
}

/// The rules and the seats that `--set` makes.
fn new_room(game: &'static Game, set: &SetFlags, store: &Store) -> anyhow::Result<Opening> {
    let Some(offer) = &games::ALL.entry(game).room else {
        let others = games::ALL.room_offers().map(|(game, _)| game.id).collect::<Vec<_>>().join(", ");
        return Err(WrongCall(format!("{} has only one seat; a room can play {others}", game.id)).into());
    };
    let human = Player::CHOICES.choice(Player::Human).value;
    let (mut is_remote, mut pairs) = ([false; MAX_SEATS], Vec::new());
    // A game whose default match has one seat starts from what its room usually plays.
    let mut defaults = Options::defaults(game.options);
    defaults.set("p2", human).map_err(WrongCall::new)?;
    if (game.plan)(&defaults).is_ok_and(|plan| plan.seats.len() < 2) {
        pairs.extend(offer.usual.iter().map(|(key, value)| format!("{key}={value}")));
    }
    for pair in [&format!("p2={REMOTE}")].into_iter().chain(&set.pairs) {
        let (key, value) = pair.split_once('=').unwrap_or_default();
        let seat = (0..MAX_SEATS).find(|&seat| key.trim().eq_ignore_ascii_case(&Rules::player_key(seat)));
        if let Some(seat) = seat {
            is_remote[seat] = value.trim().eq_ignore_ascii_case(REMOTE);
        }
        pairs.push(if seat.is_some_and(|seat| is_remote[seat]) { format!("{key}={human}") } else { pair.clone() });
    }
    let mut options = Options::defaults(game.options);
    SetFlags { pairs }.apply(game, &mut options)?;
    let rules = Rules { game, options };
    let occupant = |seat: usize| match rules.player(seat) {
        Some(Player::Computer(skill)) => Ok(Occupant::Computer(skill)),
        Some(_) if is_remote[seat] => Ok(Occupant::Open),
        Some(_) => Ok(Occupant::Member(MemberId::HOST)),
        None => Err(WrongCall::new(phrase!("room-unfit", game = game.title))),
    };
    let seats = (0..rules.seats()).map(occupant).collect::<Result<_, _>>()?;
    // What cannot start is refused before anybody has been invited.
    let places = vec![Place { occupant: Occupant::Member(MemberId::HOST), name: String::new() }; rules.seats()];
    let (options, plan) = rules.plan(&places).map_err(refusal)?;
    game.begin(&options, &Start { store: store.clone(), ..Start::new(game, 1, plan.seats) }).map_err(refusal)?;
    Ok(Opening::New(rules, seats))
}

fn resumed_room(game: &Game, path: &Path, name: &str, profile: &Profile) -> anyhow::Result<Opening> {
    let recording = Recording::read(&profile.store, path, &games::ALL)?;
    if recording.game != game {
        return Err(
            WrongCall(format!("{} is a replay of {}, not of {}", path.display(), recording.game.id, game.id)).into()
        );
    }
    Opening::resume(recording, name, profile.online.last_seating()).map_err(refusal)
}

pub fn invite_line(invite: &Invite) -> String {
    format!(r#"{{"event":"invite","invite":"{invite}"}}"#)
}

pub fn host(args: &HostArgs, store: &Store, mute: bool, out: &mut impl Write) -> anyhow::Result<()> {
    let (GameFlags { game, set }, flags) = (&args.game, &args.room);
    let fresh = new_room(game, set, store)?;
    let profile = flags.profile(store);
    let name = flags.name.clone().unwrap_or_else(|| profile.preferences().get(&NAME));
    let opening = args.from.as_ref().map_or(Ok(fresh), |path| resumed_room(game, path, &name, &profile))?;
    let seed = if flags.headless { flags.window.run.fixed_seed() } else { flags.window.seed() };
    let mut hosting = profile.hosting(opening, seed);
    hosting.name = name;
    hosting.unattended = flags.unattended();
    hosting.last_tick = flags.ticks;

    let network = Rc::new(Internet::new(flags.bind));
    if flags.headless {
        let room = Host::new(hosting, flags.means(network.clone())?);
        return headless::run(room, flags.session(profile, None)?, out);
    }
    let launch = Launch { seed, network, ..Launch::new(&games::ALL, profile) };
    // Nobody need be reading, so a failure to print is no failure of the room.
    let announce = |invite: &Invite| _ = writeln!(std::io::stdout(), "{}", invite_line(invite));
    play::run(launch, &flags.window, mute, EarlyDrivers::load(), |app| app.host(hosting, announce))
}

pub fn join(args: &JoinArgs, store: &Store, mute: bool, out: &mut impl Write) -> anyhow::Result<()> {
    let (invite, flags): (Invite, _) = (args.invite.join(" ").parse().map_err(WrongCall::new)?, &args.room);
    let mut profile = flags.profile(store);
    let network = Rc::new(Internet::new(flags.bind));
    let mut joining = profile.joining(invite, network.as_ref());
    joining.name = flags.name.clone().unwrap_or(joining.name);
    joining.wants_seat = !args.watch;
    joining.unattended = flags.unattended();

    if flags.headless {
        if let Some(url) =
            joining.invite.address.relay.as_ref().filter(|_| !joining.uses_relay && flags.relay != Some(Relay::None))
        {
            log::warn!("the invite names a relay, which is used only with --relay {url}");
        }
        let room = Guest::new(joining, flags.means(network.clone())?);
        return headless::run(room, flags.session(profile, flags.ticks)?, out);
    }
    let launch = Launch { seed: flags.window.seed(), network, ..Launch::new(&games::ALL, profile) };
    play::run(launch, &flags.window, mute, EarlyDrivers::load(), |app| match flags.relay {
        Some(Relay::None) => app.request(Request::JoinAs(joining.into())),
        _ => app.join(joining),
    })
}
