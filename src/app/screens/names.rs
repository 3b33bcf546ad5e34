//! The names under which the people at this machine are in the records.

use crate::game::OptionSpec;
use crate::profile::preferences::{FRIEND, NAME};
use crate::profile::{Profile, Scope};
use crate::text::msg;
use crate::ui::{Act, Look, Outbox, Page, Row, option_rows};

pub struct Names;

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Name(&'static OptionSpec),
    Back,
}

impl Page for Names {
    type Id = Id;
    const NAME: &'static str = "names";

    fn look(&self) -> Look {
        Look::dialog(660.0, 0.0, 3)
    }

    fn title(&self) -> &str {
        msg("names").text()
    }

    fn rows(&self, profile: &Profile) -> Vec<Row<Id>> {
        let row = |spec: &'static OptionSpec| option_rows::current(Id::Name(spec), Scope::App, spec, profile);
        vec![
            row(const { &NAME.spec }).explained(msg("names.first")),
            row(const { &FRIEND.spec }),
            Row::button(Id::Back, msg("back")),
        ]
    }

    fn act(&mut self, id: Id, act: Act, profile: &mut Profile, out: &mut Outbox) {
        match (id, act) {
            (Id::Name(spec), Act::Type(text)) => {
                if let Ok(name) = spec.parse(&text) {
                    profile.choose(Scope::App, spec, name);
                }
            }
            (Id::Name(_), _) => {}
            (Id::Back, _) => self.back(out),
        }
    }
}
