//! The screens of playing with friends: finding a room, the room itself, and a match in it.

mod connecting;
mod friends;
mod join;
mod leaving;
mod lobby;
mod lobby_look;
mod members;
mod menu;
mod parted;
mod phones;
mod playing;
mod relay;
mod rules;
mod seat;
mod settings;
mod talk;

pub use connecting::Connecting;
pub use friends::Friends;
pub use lobby::Lobby;
pub use parted::Parted;
pub use playing::OnlineMatch;
pub use relay::RelayQuestion;

use glam::vec2;

use crate::scene::{Frame, Layer, Style, text, theme};
use crate::ui::Look;

const PROSE: Style = Style::regular(18.0, theme::TEXT).centered();

/// A dialog with room for `prose` above its rows.
fn dialog_with(prose: &str, width: f32, rows: usize) -> Look {
    let lines = text::wrap(prose, PROSE, Look::dialog_width(width, rows) - 56.0).count();
    Look::dialog(width, lines as f32 * PROSE.line_height() + 16.0, rows)
}

fn draw_prose(frame: &mut Frame, look: Look, prose: &str) {
    let head = look.head();
    frame.paragraph(Layer::Page, vec2(head.center().x, head.min.y + 10.0), PROSE, head.size().x, prose);
}
