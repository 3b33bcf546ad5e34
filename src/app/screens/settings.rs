//! Settings. Each change takes effect, and is saved, at once.

use super::rebind::Rebind;
use crate::game::{Game, OptionSpec, Stored};
use crate::profile::preferences::{
    DEAD_ZONE, DEBUG, EFFECTS_VOLUME, FRAME_LIMIT, FULLSCREEN, GAME_SPEED, HIGH_CONTRAST, LANGUAGE, LARGE_TEXT,
    LONG_GUIDE, MUSIC_VOLUME, QUALITY, REDUCE_MOTION, RENDER_SCALE, RUMBLE, VOLUME, VSYNC,
};
use crate::profile::{Profile, Scope};
use crate::text::{Language, Message, msg, phrase};
use crate::ui::{Act, Look, Outbox, Page, PageScreen, Row, Widget, option_rows, sounds};

/// One page of settings.
#[derive(PartialEq)]
pub struct Group {
    title: Message,
    options: &'static [OptionSpec],
    /// The pages that it leads to.
    more: &'static [&'static Group],
}

static MAIN: Group = Group {
    title: msg("settings"),
    options: &[
        FULLSCREEN.spec,
        QUALITY.spec,
        REDUCE_MOTION.spec,
        VOLUME.spec,
        MUSIC_VOLUME.spec,
        EFFECTS_VOLUME.spec,
        RUMBLE.spec,
    ],
    more: &[&ASSISTS, &DISPLAY],
};
static ASSISTS: Group = Group {
    title: msg("assists"),
    options: &[GAME_SPEED.spec, LONG_GUIDE.spec, HIGH_CONTRAST.spec, LARGE_TEXT.spec, DEAD_ZONE.spec],
    more: &[],
};
static DISPLAY: Group = Group {
    title: msg("display-settings"),
    options: &[RENDER_SCALE.spec, VSYNC.spec, FRAME_LIMIT.spec, DEBUG.spec],
    more: &[],
};

pub struct Settings {
    /// The game that shows what the settings do.
    game: &'static Game,
    group: &'static Group,
}

impl Settings {
    pub fn new(game: &'static Game) -> Self {
        Self { game, group: &MAIN }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Option(&'static OptionSpec),
    Language,
    Group(&'static Group),
    Controls,
    Back,
}

/// Each language goes by its own name, so that a player can find theirs from any other.
fn language_row(profile: &Profile) -> Row<Id> {
    let name = match profile.chosen_language() {
        Some(language) => language.name().into(),
        None => phrase!("language.system", language = profile.system_language.name()).into(),
    };
    Row::new(Id::Language, LANGUAGE.label, Widget::Stepper(name))
}

fn step_language(act: &Act, profile: &mut Profile, out: &mut Outbox) {
    let Act::Step(steps) = act else { return };
    let words: Vec<&str> = [LANGUAGE.default].into_iter().chain(Language::tags()).collect();
    let chosen = profile.chosen_language().map(|language| language.tag);
    let from = words.iter().position(|&word| Some(word) == chosen).unwrap_or(0);
    let to = (from as i32 + steps.signum()).rem_euclid(words.len() as i32);
    profile.choose(Scope::App, &LANGUAGE, Stored::Text(words[to as usize].into()));
    out.cue(sounds::CHANGE.cue());
}

impl Page for Settings {
    type Id = Id;
    const NAME: &'static str = "settings";

    fn look(&self) -> Look {
        Look::column()
    }

    fn title(&self) -> &str {
        self.group.title.text()
    }

    fn rows(&self, profile: &Profile) -> Vec<Row<Id>> {
        let options = self.group.options.iter().filter(|spec| profile.venue.has_option(spec));
        let mut rows: Vec<_> =
            options.map(|spec| option_rows::current(Id::Option(spec), Scope::App, spec, profile)).collect();
        rows.extend((*self.group == MAIN).then(|| language_row(profile)));
        rows.extend(self.group.more.iter().map(|&group| Row::button(Id::Group(group), group.title)));
        rows.extend((*self.group == MAIN).then(|| Row::button(Id::Controls, msg("keys-and-pads"))));
        rows.push(Row::button(Id::Back, msg("back.from-settings")));
        rows
    }

    fn act(&mut self, id: Id, act: Act, profile: &mut Profile, out: &mut Outbox) {
        match id {
            Id::Option(spec) => option_rows::adjust(Scope::App, spec, &act, profile, out),
            Id::Language => step_language(&act, profile, out),
            Id::Group(group) => out.open(PageScreen::new(Self { game: self.game, group })),
            Id::Controls => out.open(PageScreen::new(Rebind::new(self.game))),
            Id::Back => self.back(out),
        }
    }

    fn showcase(&self) -> Option<&'static Game> {
        Some(self.game)
    }
}
