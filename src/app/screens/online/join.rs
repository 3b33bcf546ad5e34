//! Taking an invite. As soon as the field holds a whole one, it is used.

use glam::vec2;

use crate::input::{Devices, Modifiers};
use crate::online::{Invite, InviteError};
use crate::profile::Profile;
use crate::scene::{Frame, Layer, Rect, Style, theme};
use crate::text::{msg, phrase, sentence};
use crate::ui::{Act, ClipboardUse, Look, Outbox, Page, Request, Row, TextField};

const WIDTH: f32 = 720.0;
const HEAD: f32 = 150.0;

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
    Look::dialog(WIDTH, HEAD, 2)
}

fn empty_field() -> TextField {
    let head = look().head();
    // One more than an invite may be, so that too much is refused and not cut.
    TextField::new(
        msg("invite").text(),
        "",
        Invite::MAX_TEXT + 1,
        Rect::new(head.min.x, head.min.y + 40.0, head.size().x, 40.0),
    )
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

    fn draw(&self, frame: &mut Frame, _: &Profile, _: &Devices) {
        let head = look().head();
        let (middle, style) = (head.center().x, Style::regular(17.0, theme::QUIET).centered());
        let prompt = phrase!("join-prompt", command = Modifiers::COMMAND_NAME);
        frame.text(Layer::Page, vec2(middle, head.min.y + 12.0), style.within(head.size().x), prompt);
        self.field.draw(frame, Layer::Page);
        if let Some(error) = self.error {
            frame.paragraph(
                Layer::Page,
                vec2(middle, head.min.y + 102.0),
                style.colored(theme::GOLD),
                head.size().x,
                &sentence(error),
            );
        }
    }
}
