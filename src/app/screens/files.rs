//! Files, in a browser: bringing one in, and taking everything out.

use crate::input::Devices;
use crate::profile::Profile;
use crate::scene::Rect;
use crate::scene::form::fit;
use crate::text::{Message, msg};
use crate::ui::{Act, Look, Outbox, Page, Prose, Request, Row, Widget};

const FACTS: [Message; 2] = [msg("files-where"), msg("files-moving")];

pub struct Files;

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Open,
    Export,
    Back,
}

impl Page for Files {
    type Id = Id;
    const NAME: &'static str = "files";

    fn look(&self) -> Look {
        Look::column()
    }

    fn title(&self) -> &str {
        msg("files").text()
    }

    fn rows(&self, _: &Profile) -> Vec<Row<Id>> {
        vec![
            Row::new(Id::Open, msg("files-open"), Widget::Tile),
            Row::new(Id::Export, msg("files-export"), Widget::Tile),
            Row::button(Id::Back, msg("back.to-games")).after_gap(14.0),
        ]
    }

    fn act(&mut self, id: Id, _: Act, _: &mut Profile, out: &mut Outbox) {
        match id {
            Id::Open => out.request(Request::PickFiles),
            Id::Export => out.request(Request::ExportProfile),
            Id::Back => self.back(out),
        }
    }

    fn prose(&self, _: &Profile, _: &Devices) -> Option<Prose> {
        Some(Prose::of(fit(Rect::new(580.0, 132.0, 620.0, 480.0), Look::ASIDE), &FACTS))
    }
}
