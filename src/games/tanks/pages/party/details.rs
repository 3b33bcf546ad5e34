//! A step away from the Party screen: the look of one tank, or the rules that it has no room for.

use glam::{Vec2, vec2};

use super::Draft;
use crate::game::OptionSpec;
use crate::games::tanks::art::tank::{self, Pose};
use crate::games::tanks::options::{self, SEATS};
use crate::games::tanks::sim::tank::heading;
use crate::input::Devices;
use crate::profile::Profile;
use crate::scene::form::fit;
use crate::scene::{Camera, Frame, Rect};
use crate::text::msg;
use crate::ui::{Act, Look, Outbox, Page, Row, option_rows};

const PORTRAIT: Rect = Rect::new(600.0, 130.0, 480.0, 360.0);

pub struct Details {
    pub draft: Draft,
    /// The seat whose tank it is about. With none it is about the rules.
    pub seat: Option<usize>,
}

impl Page for Details {
    /// Back has no option.
    type Id = Option<OptionSpec>;
    const NAME: &'static str = "party_details";

    fn look(&self) -> Look {
        Look::column()
    }

    fn title(&self) -> &str {
        self.seat.map_or(msg("party-more"), |seat| SEATS[seat].player.label).text()
    }

    fn rows(&self, _: &Profile) -> Vec<Row<Self::Id>> {
        let specs = self.seat.map_or_else(|| options::MORE.to_vec(), |seat| SEATS[seat].looks().to_vec());
        let draft = self.draft.borrow();
        let rows = specs.iter().map(|spec| option_rows::row(spec, Some(*spec), draft.value(spec)));
        rows.chain([Row::button(None, msg("back.to-party")).after_gap(14.0)]).collect()
    }

    fn act(&mut self, spec: Self::Id, act: Act, _: &mut Profile, out: &mut Outbox) {
        let Some(spec) = spec else { return self.back(out) };
        let mut draft = self.draft.borrow_mut();
        if let Some(value) = option_rows::adjusted(&spec, draft.value(&spec), &act, out) {
            draft.put(&spec, value);
        }
    }

    fn draw(&self, frame: &mut Frame, _: &Profile, _: &Devices) {
        let (Some(seat), draft) = (self.seat, self.draft.borrow()) else { return };
        frame.camera = Camera::framing(
            Rect::centered(Vec2::ZERO, vec2(144.0, 108.0)),
            fit(PORTRAIT, Rect::new(760.0, 130.0, 480.0, 360.0)),
            0.0,
        );
        let pose = Pose { position: Vec2::ZERO, tilt: Vec2::X, aim: heading(35), recoil: 0.0, wear: 0.0 };
        tank::draw(frame, pose, draft.get(&SEATS[seat].model), draft.get(&SEATS[seat].color));
    }
}
