//! Create: the way to each game's editor, and to sharing what is made there.

use super::sharing::Sharing;
use crate::catalog::{Catalog, OwnPage};
use crate::game::Game;
use crate::profile::Profile;
use crate::sim::Rng;
use crate::text::msg;
use crate::ui::{Act, Look, Outbox, Page, Request, Row, Widget};

pub struct Create {
    catalog: &'static Catalog,
    rng: Rng,
    /// The game whose editor last had the focus.
    game: Option<&'static Game>,
}

impl Create {
    pub fn new(catalog: &'static Catalog, seed: u64) -> Self {
        Self { catalog, rng: Rng::new(seed), game: None }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Editor(&'static Game, &'static OwnPage),
    Share,
    Back,
}

impl Page for Create {
    type Id = Id;
    const NAME: &'static str = "create";

    fn look(&self) -> Look {
        Look::column()
    }

    fn title(&self) -> &str {
        msg("create").text()
    }

    fn rows(&self, _: &Profile) -> Vec<Row<Id>> {
        let editors =
            self.catalog.level_files().map(|(game, files)| (Id::Editor(game, &files.creator), files.creator.label));
        editors
            .map(|(id, label)| Row::new(id, label, Widget::Tile))
            .chain([Row::new(Id::Share, msg("share"), Widget::Tile), Row::button(Id::Back, msg("back"))])
            .collect()
    }

    fn act(&mut self, id: Id, _: Act, profile: &mut Profile, out: &mut Outbox) {
        match id {
            Id::Editor(_, page) => out.request((page.open)(profile, self.rng.next_u64())),
            Id::Share => out.request(Request::page(Sharing::new(self.catalog))),
            Id::Back => self.back(out),
        }
    }

    fn focused(&mut self, id: Id) {
        if let Id::Editor(game, _) = id {
            self.game = Some(game);
        }
    }

    fn showcase(&self) -> Option<&'static Game> {
        self.game
    }
}
