//! How a page is laid out, in either form.

use glam::vec2;

use super::Layout;
use crate::scene::form::{self, THUMB, fit};
use crate::scene::{Rect, STAGE};

/// The room in a dialog above its head and under its rows.
const TITLE: f32 = 92.0;
const HELP: f32 = 64.0;
/// A compact dialog with more rows than this has them in two columns, and this width.
const ONE_COLUMN: usize = 3;
const WIDE: f32 = 1100.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    /// It has the whole stage: a title at the upper left, its rows in `rows`, and help and hints along the bottom.
    Sheet { rows: Rect },
    /// A panel over whatever is behind, with its rows in `rows` and help at its foot.
    Dialog { panel: Rect, rows: Rect },
}

impl Look {
    /// The parts of a compact sheet: all that is between its title and its help, the left and the right of that, and a
    /// line of buttons in the place of the help.
    pub const BODY: Rect = Rect::new(24.0, 92.0, 1220.0, 550.0);
    pub const MAIN: Rect = Rect::new(24.0, 92.0, 690.0, 550.0);
    pub const ASIDE: Rect = Rect::new(748.0, 100.0, 500.0, 530.0);
    pub const FOOT: Rect = Rect::new(24.0, 630.0, 1220.0, THUMB);

    /// A sheet with its rows in one place or the other, by the form.
    pub fn sheet(full: Rect, compact: Rect) -> Self {
        Self::Sheet { rows: fit(full, compact) }
    }

    /// A sheet with its rows down the left, beside a picture.
    pub fn column() -> Self {
        Self::sheet(Rect::new(48.0, 128.0, 452.0, 488.0), Self::MAIN)
    }

    /// A sheet with one line of rows under what it shows.
    pub fn footer() -> Self {
        Self::sheet(Rect::new(48.0, 572.0, 452.0, 44.0), Self::FOOT)
    }

    pub fn row_height() -> f32 {
        fit(44.0, THUMB)
    }

    /// How wide a dialog of `rows` is, if it is `width` in the full form.
    pub fn dialog_width(width: f32, rows: usize) -> f32 {
        fit(width, if rows > ONE_COLUMN { WIDE } else { (width * 1.5).min(WIDE - 100.0) })
    }

    /// A dialog in the middle of the stage, with `head` of room between its title and its `rows`.
    pub fn dialog(width: f32, head: f32, rows: usize) -> Self {
        let width = Self::dialog_width(width, rows);
        let lines = if width == WIDE { rows.div_ceil(2) } else { rows };
        let height = (Self::row_height() * lines as f32).min(STAGE.size().y - 8.0 - TITLE - head - HELP);
        let panel = Rect::centered(STAGE.center(), vec2(width, TITLE + head + height + HELP));
        Self::Dialog { panel, rows: Rect::new(panel.min.x + 28.0, panel.min.y + TITLE + head, width - 56.0, height) }
    }

    pub(super) fn layout(self) -> Layout {
        let (Self::Sheet { rows } | Self::Dialog { rows, .. }) = self;
        let is_wide = form::is_compact() && matches!(self, Self::Dialog { panel, .. } if panel.size().x == WIDE);
        Layout { area: rows, row_height: Self::row_height(), columns: if is_wide { 2 } else { 1 } }
    }

    /// Where the text between a dialog's title and its rows goes.
    pub fn head(self) -> Rect {
        match self {
            Self::Dialog { panel, rows } => {
                Rect { min: vec2(rows.min.x, panel.min.y + TITLE), max: rows.max.with_y(rows.min.y) }
            }
            Self::Sheet { rows } => Rect { min: rows.min, max: rows.max.with_y(rows.min.y) },
        }
    }
}
