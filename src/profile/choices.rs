//! Everything that the player has chosen or earned: options, bindings, scores and matches.

use std::time::Duration;

use jiff::civil::Date;

use super::{Career, Online, RuleSets, Scores, Setting, SettingsFile, Tournaments, Venue, preferences};
use crate::game::{Game, Hud, Kind, OptionSpec, Options, ScoreTable, Stored, Typed};
use crate::input::{Action, Bindings, Devices, Source};
use crate::replay::Archivist;
use crate::runner::{Backlog, Scheduler};
use crate::scene::Quality;
use crate::storage::Store;
use crate::text::{Language, phrase};

/// Whose options and actions: the app's own, or a game's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    App,
    Game(&'static Game),
}

impl Scope {
    fn all(games: &[&'static Game]) -> impl Iterator<Item = Self> {
        [Self::App].into_iter().chain(games.iter().map(|game| Self::Game(game)))
    }

    fn parts(self) -> (&'static str, &'static [OptionSpec], &'static [Action]) {
        match self {
            Self::App => ("app", preferences::OPTIONS, preferences::ACTIONS),
            Self::Game(game) => (game.id, game.options, game.actions),
        }
    }

    /// The section of the settings file that holds its keys or its pad controls.
    fn bindings_section(self, pad: bool) -> String {
        format!("{}_{}", self.parts().0, if pad { "pad" } else { "keys" })
    }
}

#[derive(Clone, Debug)]
struct Choices {
    scope: Scope,
    options: Options,
    /// The options without what was set for this run alone.
    kept: Options,
    bindings: Bindings,
}

impl Choices {
    fn defaults(scope: Scope) -> Self {
        let (_, options, actions) = scope.parts();
        Self {
            scope,
            options: Options::defaults(options),
            kept: Options::defaults(options),
            bindings: Bindings::defaults(actions),
        }
    }

    /// Takes what the file holds. A bad value costs only itself, and a word in `problems`.
    fn read(&mut self, file: &SettingsFile, problems: &mut Vec<String>) {
        let (section, _, actions) = self.scope.parts();
        for key in file.0.keys(section) {
            if let Some(Err(error)) = file.0.get(section, key).map(|text| self.options.set(key, &text)) {
                problems.push(phrase!("settings-bad-option", section = section, error = error.to_string()).into());
            }
        }
        self.options.unpin();
        self.kept = self.options.clone();
        for pad in [false, true] {
            let section = self.scope.bindings_section(pad);
            for (index, action) in actions.iter().enumerate() {
                if let Some(Err(error)) =
                    file.0.get(&section, action.key).map(|text| self.bindings.parse(index, pad, &text))
                {
                    problems.push(
                        phrase!("settings-bad-binding", section = &section, key = action.key, error = error).into(),
                    );
                }
            }
        }
    }

    fn option_settings(&self) -> impl Iterator<Item = Setting> {
        self.options.iter().map(|(spec, value)| Setting {
            section: self.scope.parts().0.into(),
            key: spec.key,
            value: value.clone(),
            is_example: true,
        })
    }

    fn binding_settings(&self) -> impl Iterator<Item = Setting> {
        [false, true].into_iter().flat_map(move |pad| {
            self.bindings.iter().map(move |(action, _)| Setting {
                section: self.scope.bindings_section(pad),
                key: action.key,
                value: Stored::Text(self.bindings.text(action, pad)),
                is_example: false,
            })
        })
    }
}

#[derive(Debug)]
pub struct Profile {
    choices: Vec<Choices>,
    settings: Backlog<Setting>,
    pub scores: Scores,
    pub rule_sets: RuleSets,
    pub career: Career,
    pub tournaments: Tournaments,
    pub online: Online,
    pub archivist: Archivist,
    pub store: Store,
    /// For the jobs that use the store.
    pub scheduler: Scheduler,
    pub venue: Venue,
    /// The language that is spoken unless the player chooses another.
    pub system_language: &'static Language,
    /// Tells the date in the player's time zone.
    pub today: fn() -> Date,
    /// Whether the processor does the drawing, which decides what Auto quality is.
    pub draws_in_software: bool,
    /// What has gone wrong with the files, until the player has been told.
    pub problems: Vec<String>,
    /// Whether the player has yet to choose between full screen and a window.
    pub is_new: bool,
}

impl Profile {
    /// The defaults, with files that last only for this run.
    pub fn transient(games: &[&'static Game]) -> Self {
        Self::open(games, Store::memory(), Scheduler::Slices)
    }

    /// Opens it for a window, so that what is wrong with its files is told in the player's language.
    pub fn open_for_player(games: &[&'static Game], store: Store, scheduler: Scheduler) -> Self {
        let (system_language, settings) = (Language::of_system(), SettingsFile::inspect(&store).ok().flatten());
        let tag = settings.and_then(|file| file.0.get(Scope::App.parts().0, preferences::LANGUAGE.key));
        let language = tag.and_then(|tag| Language::find(&tag)).unwrap_or(system_language);
        Self { system_language, ..language.speaking(|| Self::open(games, store, scheduler)) }
    }

    /// Reads the player's files, which is done before there is a window.
    pub fn open(games: &[&'static Game], store: Store, scheduler: Scheduler) -> Self {
        let mut problems = Vec::new();
        store.sweep();
        let file = SettingsFile::open(&store, &mut problems);
        let fullscreen = preferences::FULLSCREEN.key;
        let mut profile = Self {
            choices: Scope::all(games).map(Choices::defaults).collect(),
            settings: Backlog::new(store.clone(), scheduler),
            scores: Scores::open(&store, scheduler, &mut problems),
            rule_sets: RuleSets::open(&store, scheduler, &mut problems),
            career: Career::open(&store, scheduler, &mut problems),
            tournaments: Tournaments::open(&store, scheduler, &mut problems),
            online: Online::open(&store, scheduler, &mut problems),
            archivist: Archivist::open(&store, scheduler, Scores::RECORDS, &mut problems),
            is_new: file.as_ref().is_none_or(|file| file.0.get(Scope::App.parts().0, fullscreen).is_none()),
            venue: Venue::Desktop,
            system_language: Language::current(),
            today: || jiff::ZonedDateTime::now().date(),
            draws_in_software: false,
            store,
            scheduler,
            problems,
        };
        match file {
            Some(file) => {
                let problems = profile.read(&file);
                profile.problems.extend(problems);
            }
            // A new file shows what can be set. Full screen is left out until the player has been asked.
            None => {
                let defaults = profile.choices.iter().flat_map(Choices::option_settings);
                for setting in defaults.filter(|setting| setting.key != fullscreen) {
                    profile.settings.push(setting);
                }
            }
        }
        profile
    }

    /// Takes the values of a file, and returns what was wrong with any of them.
    pub fn read(&mut self, file: &SettingsFile) -> Vec<String> {
        let mut problems: Vec<String> = file.complaints().collect();
        for choices in &mut self.choices {
            choices.read(file, &mut problems);
        }
        problems
    }

    fn index(&self, scope: Scope) -> usize {
        self.choices.iter().position(|choices| choices.scope == scope).expect("every game is in the registry")
    }

    pub fn options(&self, scope: Scope) -> &Options {
        &self.choices[self.index(scope)].options
    }

    /// For changes that last only for this run.
    pub fn options_mut(&mut self, scope: Scope) -> &mut Options {
        let index = self.index(scope);
        &mut self.choices[index].options
    }

    pub fn games(&self) -> impl Iterator<Item = &'static Game> {
        self.scopes().filter_map(|scope| if let Scope::Game(game) = scope { Some(game) } else { None })
    }

    /// The app's, and then each game's.
    pub fn scopes(&self) -> impl Iterator<Item = Scope> {
        self.choices.iter().map(|choices| choices.scope)
    }

    pub fn preferences(&self) -> &Options {
        self.options(Scope::App)
    }

    pub fn chosen_language(&self) -> Option<&'static Language> {
        let Stored::Text(tag) = self.preferences().value(&preferences::LANGUAGE) else { return None };
        Language::find(tag)
    }

    pub fn language(&self) -> &'static Language {
        self.chosen_language().unwrap_or(self.system_language)
    }

    pub fn quality(&self) -> Quality {
        let suited = if self.draws_in_software { Quality::Low } else { Quality::High };
        self.preferences().get(&preferences::QUALITY).unwrap_or(suited)
    }

    /// The browser build that share codes are links to, if there is one.
    pub fn page(&self) -> Option<String> {
        let own = self.venue.browser().map(|browser| browser.page.clone());
        let is_address = |page: &String| page.contains("://") && !page.contains(['#', ' ']);
        own.or_else(|| Some(self.preferences().get(&preferences::PAGE)).filter(is_address))
    }

    /// The share of its usual speed at which a match at this machine runs.
    pub fn game_speed(&self) -> f32 {
        self.preferences().get(&preferences::GAME_SPEED) as f32 / 100.0
    }

    /// Whether such a match is easier than it is for others.
    pub fn is_assisted(&self) -> bool {
        self.game_speed() < 1.0 || self.preferences().get(&preferences::LONG_GUIDE)
    }

    /// From 0 to 1.
    pub fn volume(&self) -> f32 {
        self.preferences().get(&preferences::VOLUME) / 100.0
    }

    /// Flips one of the app's switches.
    pub fn toggle(&mut self, spec: &Typed<bool>) {
        self.choose(Scope::App, spec, Stored::Switch(!self.preferences().get(spec)));
    }

    /// What a view needs to know, outside any match.
    pub fn hud<'a>(&'a self, scope: Scope, devices: &'a Devices) -> Hud<'a> {
        let bindings = [scope, Scope::App].map(|scope| self.bindings(scope));
        Hud {
            best: None,
            bindings,
            keymap: &devices.keymap,
            pad: devices.pad_was_last(),
            touch: devices.touch_was_last(),
            in_browser: self.venue.is_browser(),
            mouse: false,
            seat: None,
            live: false,
            is_online: false,
        }
    }

    pub fn bindings(&self, scope: Scope) -> &Bindings {
        &self.choices[self.index(scope)].bindings
    }

    pub fn best(&self, table: Option<ScoreTable>) -> Option<u32> {
        self.scores.best(table?.key)
    }

    /// Changes an option for good.
    pub fn choose(&mut self, scope: Scope, spec: &OptionSpec, value: Stored) {
        let index = self.index(scope);
        let choices = &mut self.choices[index];
        choices.options.put(spec, value.clone());
        // A value that is only confirmed keeps the one that another copy may have given it.
        let answers_question = *spec == preferences::FULLSCREEN.spec && std::mem::take(&mut self.is_new);
        if *choices.kept.value(spec) == value && !answers_question {
            return;
        }
        choices.kept.put(spec, value.clone());
        self.settings.push(Setting { section: scope.parts().0.into(), key: spec.key, value, is_example: false });
    }

    /// Takes what the player has chosen in another profile, but for what suits only the machine that it is on.
    pub(super) fn adopt(&mut self, other: &Self) {
        for theirs in &other.choices {
            let defaults = Choices::defaults(theirs.scope);
            for (spec, value) in theirs.options.iter().filter(|&(spec, value)| value != defaults.options.value(spec)) {
                let is_path = matches!(spec.kind, Kind::Level) && value.to_string().contains(['/', '\\']);
                let is_of_the_machine = theirs.scope == Scope::App && preferences::OF_THE_MACHINE.contains(spec);
                if !is_path && !is_of_the_machine {
                    self.choose(theirs.scope, spec, value.clone());
                }
            }
            if !theirs.binding_settings().eq(defaults.binding_settings()) {
                self.rebind(theirs.scope, |bindings| bindings.clone_from(&theirs.bindings));
            }
        }
    }

    /// Fills or empties one slot of the action at `index`.
    pub fn bind(&mut self, scope: Scope, index: usize, slot: usize, source: Option<Source>) {
        self.rebind(scope, |bindings| bindings.bind(index, slot, source));
    }

    pub fn reset_bindings(&mut self, scope: Scope) {
        self.rebind(scope, |bindings| *bindings = Choices::defaults(scope).bindings);
    }

    fn rebind(&mut self, scope: Scope, change: impl FnOnce(&mut Bindings)) {
        let index = self.index(scope);
        let before: Vec<Setting> = self.choices[index].binding_settings().collect();
        change(&mut self.choices[index].bindings);
        // What is not written keeps the value that another copy may have given it.
        for setting in self.choices[index].binding_settings().filter(|setting| !before.contains(setting)) {
            self.settings.push(setting);
        }
    }

    /// Goes on with saving what has changed. While `adjusting`, as with a slider in hand, the settings wait.
    pub fn update(&mut self, elapsed: Duration, adjusting: bool) {
        if !adjusting {
            self.settings.update(elapsed, &mut self.problems);
        }
        self.scores.update(elapsed, &mut self.problems);
        self.rule_sets.update(elapsed, &mut self.problems);
        self.career.update(elapsed, &mut self.problems);
        self.tournaments.update(elapsed, &mut self.problems);
        self.online.update(elapsed, &mut self.problems);
        self.archivist.snapshots.update(elapsed, &mut self.problems);
        // The archive keeps an old replay for a high score or a record, so those go first.
        if !self.scores.backlog.is_busy() && !self.career.is_busy() {
            self.archivist.update(elapsed, &mut self.problems);
        }
    }

    pub fn is_saving(&self) -> bool {
        self.settings.is_busy()
            || self.scores.backlog.is_busy()
            || self.rule_sets.is_busy()
            || self.career.is_busy()
            || self.tournaments.is_busy()
            || self.online.backlog.is_busy()
            || self.archivist.backlog.is_busy()
            || self.archivist.snapshots.is_busy()
    }

    /// How long until something that could not be saved is tried again.
    pub fn next_try(&self) -> Option<Duration> {
        [
            self.settings.next_try(),
            self.scores.backlog.next_try(),
            self.rule_sets.next_try(),
            self.career.next_try(),
            self.tournaments.next_try(),
            self.online.backlog.next_try(),
            self.archivist.backlog.next_try(),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    /// Blocks until all is saved, or has failed once more. The window should be gone by now.
    pub fn flush(&mut self) {
        self.settings.flush(&mut self.problems);
        self.scores.backlog.flush(&mut self.problems);
        self.rule_sets.flush(&mut self.problems);
        self.career.flush(&mut self.problems);
        self.tournaments.flush(&mut self.problems);
        self.online.backlog.flush(&mut self.problems);
        self.archivist.backlog.flush(&mut self.problems);
        self.archivist.snapshots.flush(&mut self.problems);
    }
}
