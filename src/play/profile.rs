//! Everything that the player has chosen or earned: options, bindings, scores and matches.

use super::{Action, Bindings, Game, OptionSpec, Options, Source, preferences};
use crate::storage::{Archivist, Folders, Scores, Setting, SettingsFile, Stored};

/// Whose options and actions: the app's own, or a game's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    App,
    Game(&'static Game),
}

impl Scope {
    pub fn all(games: &'static [&'static Game]) -> impl Iterator<Item = Self> {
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
    changed: bool,
}

impl Profile {
    /// The defaults, with no files behind them.
    pub fn transient(games: &'static [&'static Game]) -> Self {
        Self {
            choices: Scope::all(games).map(Choices::defaults).collect(),
            files: None,
            folders: None,
            archivist: Archivist::default(),
            changed: false,
        }
    }

    pub fn open(games: &'static [&'static Game], folders: &Folders, notices: &mut Vec<String>) -> Self {
        let mut profile = Self::transient(games);
        // Full screen is left out until the player has been asked.
        let defaults = || {
            let options = profile.choices.iter().flat_map(Choices::option_settings);
            options.filter(|setting| setting.key != preferences::FULLSCREEN.key).collect()
        };
        let settings = SettingsFile::open(folders.settings(), defaults, notices);
        notices.extend(profile.read(&settings));
        profile.files = Some((settings, Scores::open(folders.scores(), notices)));
        (profile.folders, profile.archivist) = (Some(folders.clone()), Archivist::open(folders, notices));
        notices.extend(games.iter().filter_map(|game| Some(format!("{}.", (game.extras.furnish)(folders).err()?))));
        profile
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

    pub fn bindings(&self, scope: Scope) -> &Bindings {
        &self.choices[self.index(scope)].bindings
    }

    pub fn scores(&self) -> Option<&Scores> {
        self.files.as_ref().map(|(_, scores)| scores)
    }

    pub fn scores_mut(&mut self) -> Option<&mut Scores> {
        self.files.as_mut().map(|(_, scores)| scores)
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
    pub fn save(&mut self, notices: &mut Vec<String>) {
        if let (true, Some((settings, _))) = (std::mem::take(&mut self.changed), &mut self.files) {
            settings.save(notices);
        }
    }
}
