//! A game's entry: all that the app and the commands know about it besides how it is played.

pub mod daily;

use std::ops::Deref;
use std::path::{Path, PathBuf};

use anyhow::Context as _;
use serde::Serialize;

use crate::game::{Advance, Game, OptionSpec, Options, Started, Stored};
use crate::profile::{Profile, RuleSet, Scope};
use crate::scene::{Rect, STAGE};
use crate::share::Shared;
use crate::storage::{StorageError, Store, file_name};
use crate::text::{Message, msg, phrase};
use crate::ui::{Request, Screen};

/// A row of a game's own, and the screen or the match that it opens.
#[derive(Debug)]
pub struct OwnPage {
    pub label: Message,
    /// Takes a seed for any chance that it needs.
    pub open: fn(&Profile, u64) -> Request,
}

impl PartialEq for OwnPage {
    fn eq(&self, other: &Self) -> bool {
        self.label == other.label
    }
}

/// What `carom levels check` prints for a valid file.
#[derive(Debug, Serialize)]
pub struct LevelReport {
    pub format: &'static str,
    pub levels: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bricks: Option<usize>,
    pub warnings: Vec<String>,
}

/// How surely a file is of some format. The surest format takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    None,
    /// Some line of it could be from one.
    Possible,
    /// It is written like one.
    Likely,
    /// It begins as only such a file does.
    Certain,
}

/// Opens a file, or a new level, in an editor. It takes a seed.
pub type OpenEditor = fn(&Store, Option<&Path>, u64) -> Result<Box<dyn Screen>, StorageError>;

/// A level or a set that is now in the player's folder.
#[derive(Debug)]
pub struct Imported {
    pub file: PathBuf,
    pub notice: String,
    /// The options of its game that choose it.
    pub choices: Vec<(OptionSpec, Stored)>,
}

/// A game's files of levels.
#[derive(Debug)]
pub struct LevelFiles {
    /// Takes a file's path and its text.
    pub recognise: fn(&Path, &str) -> Likeness,
    pub check: fn(&Store, &Path) -> Result<LevelReport, StorageError>,
    /// Takes in a file that was dropped on the window. It is called in a job, and gives nothing for a file of another
    /// kind.
    pub import: fn(&Store, &Path) -> Result<Option<Imported>, StorageError>,
    /// The same for what has come as a code, by its name and its text. It never replaces a file.
    pub adopt: fn(&Store, &str, &str) -> Result<Imported, StorageError>,
    /// Makes the files that it expects in the player's folders.
    pub furnish: fn(&Store) -> Result<(), StorageError>,
    /// The way to its editor from Create.
    pub creator: OwnPage,
    pub edit: OpenEditor,
    /// Whether `carom edit` takes this editor when it has no file of any known kind to go by.
    pub is_usual: bool,
    /// Screens that offer whatever an editor was not able to save. It takes a seed.
    pub recover: fn(&Store, u64) -> Vec<Box<dyn Screen>>,
}

/// A game's rule sets, for those that come as codes.
#[derive(Debug)]
pub struct RulesPage {
    /// Whether an option is one that they hold.
    pub keeps: fn(&str) -> bool,
    /// Opens its page with one of them in force.
    pub open: fn(&Profile, &RuleSet) -> Request,
}

/// A mode that costs differently from its game's default, for `carom bench`.
#[derive(Clone, Copy, Debug)]
pub struct BenchScene {
    pub mode: &'static str,
    pub options: &'static [(&'static str, &'static str)],
    /// Whether it counts toward the recommended quality.
    pub counts: bool,
}

/// Where a new game starts.
#[derive(Debug)]
pub struct Outset {
    /// For beside New game.
    pub brief: String,
    pub help: String,
}

/// How a room's level is chosen.
#[derive(Debug)]
pub struct LevelChoice {
    pub option: &'static OptionSpec,
    /// It stores what is chosen in the player's options.
    pub page: OwnPage,
    /// The title of a value of the option. It reads no file.
    pub describe: fn(&str) -> String,
}

/// What a room can do with a game.
#[derive(Debug)]
pub struct RoomOffer {
    /// Those that its host chooses, in groups.
    pub options: &'static [&'static [OptionSpec]],
    /// What a room that is opened from the menus sets, over the player's own options.
    pub usual: &'static [(&'static str, &'static str)],
    pub level: Option<LevelChoice>,
    /// Those by which each player chooses their own controls, and which are stored with their own options.
    pub personal: &'static [OptionSpec],
}

impl RoomOffer {
    pub const fn of(options: &'static [&'static [OptionSpec]]) -> Self {
        Self { options, usual: &[], level: None, personal: &[] }
    }

    pub fn options(&self) -> impl Iterator<Item = &'static OptionSpec> + use<> {
        self.options.iter().copied().flatten()
    }
}

/// A game's card on Home: a moment of a match, which plays on while the card has the focus.
#[derive(Debug)]
pub struct Poster {
    pub is_large: bool,
    /// Starts the match, and how many ticks the computer then plays.
    pub opening: fn(&Game) -> Started,
    pub ticks: u32,
    /// The part of its field that is shown.
    pub seen: Rect,
    /// What to say of the player's progress in place of the game's tagline.
    pub caption: fn(&Profile) -> Option<String>,
    /// The stars that the player has earned in the game, and all that it has.
    pub stars: fn(&Profile) -> [u32; 2],
}

impl Poster {
    pub const PLAIN: Self = Self {
        is_large: false,
        opening: |game| game.unattended(&Options::defaults(game.options), 1, &Store::memory()),
        ticks: 600,
        seen: STAGE,
        caption: |_| None,
        stars: |_| [0; 2],
    };
}

#[derive(Debug)]
pub struct Entry {
    pub game: &'static Game,
    pub poster: Poster,
    /// What its menu offers first, side by side.
    pub leads: &'static [OwnPage],
    /// Other ways to play, which its menu offers beside New game.
    pub modes: &'static [OwnPage],
    /// Rows of its menu.
    pub pages: &'static [OwnPage],
    /// What its menu calls its rules, and a page that leads on from them.
    pub guide: (Message, Option<OwnPage>),
    /// Takes its options and the player's progress. It says nothing if every new game starts alike.
    pub outset: fn(&Options, &[Advance]) -> Option<Outset>,
    pub levels: Option<LevelFiles>,
    pub rules: Option<RulesPage>,
    pub scenes: &'static [BenchScene],
    /// For a game that has more than one seat.
    pub room: Option<RoomOffer>,
    /// The options that set two people against each other, if it can be played in a tournament.
    pub head_to_head: Option<&'static [(&'static str, &'static str)]>,
    /// The name of a weapon that a record has by its id.
    pub weapon: fn(&str) -> Option<Message>,
}

impl Entry {
    /// For a game that has nothing of its own.
    pub const fn plain(game: &'static Game) -> Self {
        Self {
            game,
            poster: Poster::PLAIN,
            leads: &[],
            modes: &[],
            pages: &[],
            guide: (msg("how-to-play"), None),
            outset: |_, _| None,
            levels: None,
            rules: None,
            scenes: &[],
            room: None,
            head_to_head: None,
            weapon: |_| None,
        }
    }

    /// `options` with the controls that the player has chosen for themselves.
    pub fn personalised(&self, mut options: Options, profile: &Profile) -> Options {
        for spec in self.room.iter().flat_map(|offer| offer.personal) {
            options.put(spec, profile.options(Scope::Game(self.game)).value(spec).clone());
        }
        options
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game
    }
}

/// The entries, in the order of the home screen. It reads as the list of their games.
#[derive(Debug)]
pub struct Catalog {
    pub entries: &'static [&'static Entry],
    games: Vec<&'static Game>,
}

impl Catalog {
    pub fn new(entries: &'static [&'static Entry]) -> Self {
        Self { entries, games: entries.iter().map(|entry| entry.game).collect() }
    }

    pub fn find(&self, id: &str) -> Option<&'static Game> {
        self.iter().copied().find(|game| game.id.eq_ignore_ascii_case(id))
    }

    pub fn entry(&self, game: &Game) -> &'static Entry {
        self.entries.iter().find(|entry| entry.game == game).expect("every game is in the catalog")
    }

    /// The games that a tournament can play, each with the options of its matches.
    pub fn head_to_head(&self) -> impl Iterator<Item = (&'static Game, Options)> {
        self.entries.iter().filter_map(|entry| {
            let mut options = Options::defaults(entry.game.options);
            for (key, value) in entry.head_to_head? {
                options.set(key, value).expect("a game offers only values that it takes");
            }
            Some((entry.game, options))
        })
    }

    /// The games that a room can play.
    pub fn room_offers(&self) -> impl Iterator<Item = (&'static Game, &'static RoomOffer)> + Clone {
        self.entries.iter().filter_map(|entry| Some((entry.game, entry.room.as_ref()?)))
    }

    /// The game whose level a file is likeliest to be, going by its path and its text.
    pub fn owner_of(&self, path: &Path, text: &str) -> Option<(&'static Game, &'static LevelFiles)> {
        let likenesses = self.level_files().map(|owner| ((owner.1.recognise)(path, text), owner));
        let likely = likenesses.filter(|&(likeness, _)| likeness > Likeness::None);
        likely.max_by_key(|&(likeness, _)| likeness).map(|(_, owner)| owner)
    }

    /// Reads and checks a file of levels, for sharing.
    pub fn share(&self, store: &Store, path: &Path) -> anyhow::Result<Shared> {
        let text = store.text(path)?;
        let (game, files) =
            self.owner_of(path, &text).with_context(|| phrase!("file-no-level", file = path).to_string())?;
        (files.check)(store, path)?;
        Ok(Shared::Levels { game: game.id.into(), name: file_name(path), text })
    }

    /// The games that have levels in files.
    pub fn level_files(&self) -> impl Iterator<Item = (&'static Game, &'static LevelFiles)> {
        self.entries.iter().filter_map(|entry| Some((entry.game, entry.levels.as_ref()?)))
    }
}

impl Deref for Catalog {
    type Target = [&'static Game];

    fn deref(&self) -> &Self::Target {
        &self.games
    }
}
