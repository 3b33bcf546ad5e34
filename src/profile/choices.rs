//! Everything that the player has chosen or earned: options, bindings, scores and matches.

use super::{Entry, Scores, Setting, SettingsFile, preferences};
use crate::game::{Advance, Game, Hud, OptionSpec, Options, ScoreTable, Stored, Typed};
use crate::input::{Action, Bindings, Devices, Source};
use crate::replay::Archivist;
use crate::scene::Quality;
use crate::storage::Folders;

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
    bindings: Bindings,
}

impl Choices {
    fn defaults(scope: Scope) -> Self {
        let (_, options, actions) = scope.parts();
        Self { scope, options: Options::defaults(options), bindings: Bindings::defaults(actions) }
    }

    /// Takes what the file holds. A bad value costs only itself, and a word in `problems`.
    fn read(&mut self, file: &SettingsFile, problems: &mut Vec<String>) {
        let (section, _, actions) = self.scope.parts();
        for key in file.keys(section) {
            if let Some(Err(error)) = file.get(section, key).map(|text| self.options.set(key, &text)) {
                problems.push(format!("In [{section}] of settings.toml, {error}."));
            }
        }
        for pad in [false, true] {
            let section = self.scope.bindings_section(pad);
            for (index, action) in actions.iter().enumerate() {
                if let Some(Err(error)) =
                    file.get(&section, action.key).map(|text| self.bindings.parse(index, pad, &text))
                {
                    problems.push(format!("In [{section}] of settings.toml, {} is ignored: {error}.", action.key));
                }
            }
        }
    }

    fn option_settings(&self) -> impl Iterator<Item = Setting> {
        self.options.iter().map(|(spec, value)| Setting {
            section: self.scope.parts().0.into(),
            key: spec.key,
            value: value.clone(),
        })
    }

    fn binding_settings(&self) -> impl Iterator<Item = Setting> {
        [false, true].into_iter().flat_map(move |pad| {
            self.bindings.iter().map(move |(action, _)| Setting {
                section: self.scope.bindings_section(pad),
                key: action.key,
                value: Stored::Text(self.bindings.text(action, pad)),
            })
        })
    }
}

#[derive(Debug)]
pub struct Profile {
    choices: Vec<Choices>,
    /// Missing when nothing is to be read or kept.
    files: Option<(SettingsFile, Scores)>,
    pub folders: Option<Folders>,
    pub archivist: Archivist,
    /// Whether the processor does the drawing, which decides what Auto quality is.
    pub draws_in_software: bool,
    /// What has gone wrong with the files, until the player has been told.
    pub problems: Vec<String>,
    changed: bool,
}

impl Profile {
    /// The defaults, with no files behind them.
    pub fn transient(games: &[&'static Game]) -> Self {
        Self {
            choices: Scope::all(games).map(Choices::defaults).collect(),
            files: None,
            folders: None,
            archivist: Archivist::default(),
            draws_in_software: false,
            problems: Vec::new(),
            changed: false,
        }
    }

    pub fn open(games: &[&'static Game], folders: &Folders) -> Self {
        let mut problems = Vec::new();
        let notices = &mut problems;
        let mut profile = Self::transient(games);
        // Full screen is left out until the player has been asked.
        let defaults = || {
            let options = profile.choices.iter().flat_map(Choices::option_settings);
            options.filter(|setting| setting.key != preferences::FULLSCREEN.key).collect()
        };
        let settings = SettingsFile::open(folders.settings(), defaults, notices);
        notices.extend(profile.read(&settings));
        profile.files = Some((settings, Scores::open(folders.scores(), notices)));
        (profile.folders, profile.archivist) =
            (Some(folders.clone()), Archivist::open(folders, Scores::RECORDS, notices));
        Self { problems, ..profile }
    }

    /// Takes the values of a file, and returns what was wrong with any of them.
    pub fn read(&mut self, file: &SettingsFile) -> Vec<String> {
        let mut problems = Vec::new();
        self.choices.iter_mut().for_each(|choices| choices.read(file, &mut problems));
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

    pub fn quality(&self) -> Quality {
        let suited = if self.draws_in_software { Quality::Low } else { Quality::High };
        self.preferences().get(&preferences::QUALITY).unwrap_or(suited)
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
        Hud { best: None, bindings, keymap: &devices.keymap, pad: devices.pad_was_last(), mouse: false, live: false }
    }

    pub fn bindings(&self, scope: Scope) -> &Bindings {
        &self.choices[self.index(scope)].bindings
    }

    pub fn scores(&self) -> Option<&Scores> {
        self.files.as_ref().map(|(_, scores)| scores)
    }

    pub fn best(&self, table: Option<ScoreTable>) -> Option<u32> {
        self.scores()?.best(table?.key)
    }

    /// Saves a score, and returns its place, from 0, if it is good enough to have one.
    pub fn add_score(&mut self, table: ScoreTable, entry: &Entry) -> Option<usize> {
        self.files.as_mut()?.1.add(table.key, entry, &mut self.problems)
    }

    pub fn rename_score(&mut self, table: ScoreTable, entry: &Entry, name: &str) {
        if let Some((_, scores)) = &mut self.files {
            scores.rename(table.key, entry, name, &mut self.problems);
        }
    }

    pub fn advance(&mut self, progress: &Advance) {
        if let Some((_, scores)) = &mut self.files {
            scores.advance(progress, &mut self.problems);
        }
    }

    /// Whether the player has yet to choose between full screen and a window.
    pub fn is_new(&self) -> bool {
        let key = preferences::FULLSCREEN.key;
        self.files.as_ref().is_some_and(|(settings, _)| settings.get(Scope::App.parts().0, key).is_none())
    }

    /// Changes an option for good.
    pub fn choose(&mut self, scope: Scope, spec: &OptionSpec, value: Stored) {
        self.options_mut(scope).put(spec, value.clone());
        self.store(Setting { section: scope.parts().0.into(), key: spec.key, value });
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
        change(&mut self.choices[index].bindings);
        for setting in self.choices[index].binding_settings().collect::<Vec<_>>() {
            self.store(setting);
        }
    }

    fn store(&mut self, setting: Setting) {
        if let Some((settings, _)) = &mut self.files {
            settings.set(setting);
            self.changed = true;
        }
    }

    /// Writes the settings if they have changed.
    pub fn save(&mut self) {
        if let (true, Some((settings, _))) = (std::mem::take(&mut self.changed), &mut self.files) {
            settings.save(&mut self.problems);
        }
    }
}
