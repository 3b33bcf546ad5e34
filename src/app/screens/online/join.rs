//! Taking an invite. As soon as the field holds a whole one, it is used.

use glam::vec2;

use crate::input::{Devices, Modifiers};
use crate::online::{Invite, InviteError};
use crate::profile::Profile;
use crate::scene::form::fit;
use crate::scene::{Frame, Layer, Rect, Style, theme};
use crate::text::{msg, sentence};
use crate::ui::{Act, ClipboardUse, Look, Outbox, Page, Request, Row, TextField};

const WIDTH: f32 = 720.0;

pub struct Join {
    field: TextField,
    error: Option<InviteError>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Paste,
    Back,
}

fn look() -> Look {
    Look::dialog(WIDTH, fit(150.0, 196.0), 2)
}

fn field_area() -> Rect {
    let head = look().head();
    Rect::new(head.min.x, head.min.y + 40.0, head.size().x, fit(40.0, 60.0))
}

fn empty_field() -> TextField {
    // One more than an invite may be, so that too much is refused and not cut.
    TextField::new(msg("invite").text(), "", Invite::MAX_TEXT + 1, field_area())
}

impl Default for Join {
    fn default() -> Self {
        Self { field: empty_field(), error: None }
    }
}

impl Page for Join {
    type Id = Id;
    const NAME: &'static str = "join";

    fn look(&self) -> Look {
        look()
    }

    fn title(&self) -> &str {
        msg("join-room").text()
    }

    fn rows(&self, _: &Profile) -> Vec<Row<Id>> {
        vec![Row::button(Id::Paste, msg("paste-invite")), Row::button(Id::Back, msg("back"))]
    }

    fn act(&mut self, id: Id, _: Act, _: &mut Profile, out: &mut Outbox) {
        match id {
            Id::Paste => {
                *self = Self::default();
                out.request(Request::Clipboard(ClipboardUse::Paste));
            }
            Id::Back => self.back(out),
        }
    }

    fn poll(&mut self, _: &mut Profile, out: &mut Outbox) {
        self.field.area = field_area();
        let Some(text) = self.field.take_change() else { return };
        match text.parse::<Invite>() {
            Ok(invite) => {
                out.close();
                out.request(Request::Join(invite.into()));
            }
            Err(error) => self.error = Some(error).filter(|_| !text.is_empty()),
        }
    }

    fn field(&self) -> Option<&TextField> {
        Some(&self.field)
    }

    fn field_mut(&mut self) -> Option<&mut TextField> {
        Some(&mut self.field)
    }

    fn draw(&self, frame: &mut Frame, _: &Profile, devices: &Devices) {
        let head = look().head();
        let (middle, style) = (head.center().x, Style::regular(17.0, theme::QUIET).centered());
        let prompt = if devices.touch_was_last() { msg("join-by-touch") } else { msg("join-prompt") };
        let prompt = prompt.with("command", Modifiers::COMMAND_NAME);
        frame.text(Layer::Page, vec2(middle, head.min.y + 12.0), style.within(head.size().x), prompt);
        self.field.draw(frame, Layer::Page);
        if let Some(error) = self.error {
            frame.paragraph(
                Layer::Page,
                vec2(middle, head.min.y + fit(102.0, 130.0)),
                style.colored(theme::GOLD),
                head.size().x,
                &sentence(error),
            );
        }
    }
}
