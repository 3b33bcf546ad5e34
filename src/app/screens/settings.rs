//! Settings. Each change takes effect, and is saved, at once.

use super::rebind::Rebind;
use crate::game::{Game, OptionSpec};
use crate::profile::preferences::{
    DEAD_ZONE, DEBUG, EFFECTS_VOLUME, FRAME_LIMIT, FULLSCREEN, MUSIC_VOLUME, QUALITY, REDUCE_MOTION, RENDER_SCALE,
    RUMBLE, VOLUME, VSYNC,
};
use crate::profile::{Profile, Scope};
use crate::text::{Message, msg};
use crate::ui::{Act, Look, Outbox, Page, PageScreen, Row, option_rows};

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
        DEAD_ZONE.spec,
    ],
    more: &[&DISPLAY],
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
    Group(&'static Group),
    Controls,
    Back,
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
        rows.extend(self.group.more.iter().map(|&group| Row::button(Id::Group(group), group.title)));
        rows.extend((*self.group == MAIN).then(|| Row::button(Id::Controls, msg("keys-and-pads"))));
        rows.push(Row::button(Id::Back, msg("back.from-settings")));
        rows
    }

    fn act(&mut self, id: Id, act: Act, profile: &mut Profile, out: &mut Outbox) {
        match id {
            Id::Option(spec) => option_rows::adjust(Scope::App, spec, &act, profile, out),
            Id::Group(group) => out.open(PageScreen::new(Self { game: self.game, group })),
            Id::Controls => out.open(PageScreen::new(Rebind::new(self.game))),
            Id::Back => self.back(out),
        }
    }

    fn showcase(&self) -> Option<&'static Game> {
        Some(self.game)
    }
}
