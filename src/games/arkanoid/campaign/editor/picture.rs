//! How the brick editor looks.

use glam::{Vec2, vec2};

use super::palette::{self, Brush};
use super::selection::Selection;
use super::tools::{BRUSH_BUTTON, BUTTONS, Control, Use, camera, canvas};
use super::{Editor, Mode, Subject, grid};
use crate::editor::thumbs;
use crate::editor::toolbar::{self, HELP, Standing};
use crate::games::arkanoid::campaign::art::{self, parts};
use crate::games::arkanoid::campaign::draw_level;
use crate::games::arkanoid::campaign::sim::brick::Kind;
use crate::games::arkanoid::campaign::sim::level::{CELL, COLUMNS, COURT, ROWS};
use crate::games::arkanoid::campaign::sim::wall::Cell;
use crate::games::arkanoid::common::sim::PADDLE_Y;
use crate::input::{Devices, Key, PadControl as Pad};
use crate::scene::form::{Gesture, is_compact};
use crate::scene::{Color, Frame, Layer, Rect, Sprite, Style, buttons, props, theme, widgets};
use crate::text::{Message, msg, phrase};
use crate::ui::draw_idle_field;

fn frame_cell(frame: &mut Frame, cell: &Cell, color: Color) {
    let outline = Sprite::new(cell.body.center, CELL / 2.0, color).turned(cell.body.axis.to_angle());
    frame.add(Layer::Front, outline.rounded(4.0).outlined(2.5));
}

fn draw_grid(frame: &mut Frame) {
    let (size, faint) = (vec2(COLUMNS as f32, ROWS as f32) * CELL, theme::LINE.faded(0.4));
    for column in 1..COLUMNS {
        let top = COURT.min + Vec2::X * CELL.x * column as f32;
        frame.add(
            Layer::Decor,
            Sprite::line(top, top + Vec2::Y * size.y, 1.3, if 2 * column == COLUMNS { theme::LINE } else { faint }),
        );
    }
    for row in 1..=ROWS {
        let left = COURT.min + Vec2::Y * CELL.y * row as f32;
        frame.add(Layer::Decor, Sprite::line(left, left + Vec2::X * size.x, 1.3, faint));
    }
    frame.add(Layer::Decor, Sprite::new(vec2(COURT.center().x, PADDLE_Y), vec2(68.0, 9.0), theme::LINE).capped());
}

impl Editor {
    /// What play does not show: hidden bricks, capsules, the pairs of portals, and bricks that no ball can reach.
    fn draw_secrets(&self, frame: &mut Frame) {
        let (wall, level) = (&self.picture.wall, self.document.level());
        for (index, cell) in wall.cells.iter().enumerate() {
            if cell.brick.is_some_and(|brick| brick.kind == Kind::Hidden) {
                palette::draw_hidden(frame, Layer::Bodies, cell.body.center, cell.body.axis);
            }
            let (group, [column, row]) = wall.address_of(index);
            let is_placed = level.groups[group]
                .capsules
                .get(row)
                .and_then(|row| row.as_bytes().get(column))
                .is_some_and(|&letter| letter != grid::EMPTY);
            if let Some(capsule) = cell.capsule.filter(|_| is_placed) {
                // The world's text is left out when it is small, so this goes on the stage.
                let center = frame.camera.to_stage(cell.body.center);
                frame.add(Layer::Hud, Sprite::new(center, vec2(21.0, 10.5), theme::BACKGROUND).capped());
                art::draw_capsule(frame, Layer::Hud, center, 0.72, capsule);
            }
        }
        for [from, to] in level.parts.iter().filter_map(|part| part.ends()) {
            frame.add(Layer::Decor, Sprite::line(from, to, 2.0, theme::QUIET.faded(0.4)));
        }
        for &index in &self.sealed.cells {
            frame_cell(frame, &wall.cells[index], parts::HARM);
        }
    }

    fn draw_selection(&self, frame: &mut Frame) {
        let (wall, level) = (&self.picture.wall, self.document.level());
        let ring = |(center, radius): (Vec2, f32)| Sprite::circle(center, radius + 9.0, theme::GOLD).outlined(3.0);
        match self.selection {
            None => {}
            Some(Selection::Cells(area)) => {
                let [min, max] = [area.min, area.max + 1].map(|at| COURT.min + at.as_vec2() * CELL);
                frame.add(Layer::Front, Sprite::rect(Rect { min, max }, theme::GOLD.faded(0.14)));
                frame.add(Layer::Front, Sprite::rect(Rect { min, max }, theme::GOLD).outlined(3.0));
            }
            Some(Selection::Group(group)) => {
                for index in (0..wall.cells.len()).filter(|&index| wall.address_of(index).0 == group) {
                    frame_cell(frame, &wall.cells[index], theme::GOLD);
                }
            }
            Some(Selection::Part(index)) => frame.add(Layer::Front, ring(self.grip_of(level.parts[index]))),
            Some(Selection::Exit(index)) => {
                for [_, exit] in level.parts[index].ends().into_iter() {
                    frame.add(Layer::Front, ring((exit, 28.0)));
                }
            }
        }
    }

    /// The cell that a press would change, or the thing that it would place.
    fn draw_aim(&self, frame: &mut Frame) {
        let (place, at) = (self.point(), grid::cell_at(self.point()));
        if self.using != Use::Erase && self.brush.ink().is_none() {
            self.brush.draw(frame, Layer::Front, place, 1.6);
        } else if let Some(index) = self.cell_at(place) {
            frame_cell(frame, &self.picture.wall.cells[index], Color::WHITE);
        } else if grid::is_on_grid(at) {
            let center = COURT.min + (at.as_vec2() + 0.5) * CELL;
            frame.add(Layer::Front, Sprite::new(center, CELL / 2.0, Color::WHITE).rounded(4.0).outlined(2.5));
        }
    }

    fn draw_canvas(&self, frame: &mut Frame, devices: &Devices) {
        frame.camera = camera();
        draw_grid(frame);
        draw_level(frame, &self.picture, None, 0.0);
        self.draw_secrets(frame);
        self.draw_selection(frame);
        if self.is_on_canvas() && self.using != Use::Select && !devices.touch_was_last() {
            self.draw_aim(frame);
        }
        widgets::outline(frame, Layer::Hud, canvas().grown(2.0), 3.0, theme::LINE);
        let under_grid = frame.camera.to_stage(vec2(COURT.center().x, 610.0));
        let alarm = Style::bold(17.0, parts::HARM).centered().within(canvas().size().x - 110.0);
        if let Some(trial) = &self.trial {
            frame.text(Layer::Hud, under_grid, Style::bold(17.0, theme::TEXT).centered(), msg("bricks-trial.running"));
            props::meter(
                frame,
                Layer::Hud,
                Rect::centered(under_grid + Vec2::Y * 24.0, vec2(240.0, 6.0)),
                trial.job.progress.share(),
                theme::BLUE,
            );
        } else if let Some(lack) = self.sealed.lacks {
            frame.text(Layer::Hud, under_grid, alarm, phrase!("bricks-unbeatable", lack = lack));
        } else if !self.sealed.cells.is_empty() {
            let warning = if self.sealed.yields_to_energy { msg("bricks-shielded") } else { msg("bricks-sealed") };
            frame.text(Layer::Hud, under_grid, alarm, warning.with("count", self.sealed.cells.len()));
        }
    }

    fn is_lit(&self, control: Control) -> bool {
        match control {
            Control::Use(using) => self.using == using,
            Control::Motion => self.has_motion,
            Control::Trial => self.trial.is_some(),
            Control::Name => matches!(self.mode, Mode::Naming { subject: Subject::Set(_), .. }),
            _ => false,
        }
    }

    fn place_in_set(&self) -> String {
        phrase!("arkanoid-out-of", number = self.document.index() + 1, total = self.document.set().levels.len()).into()
    }

    fn draw_bars(&self, frame: &mut Frame, devices: &Devices) {
        for tool in &self.tools {
            let standing = Standing {
                lit: self.is_lit(tool.control).then_some(theme::MINT),
                is_enabled: self.is_enabled(tool.control),
                is_hovered: tool.area.contains(self.cursor.place),
            };
            let value = match tool.control {
                Control::Level => self.place_in_set(),
                Control::Motion => if self.has_motion { msg("on") } else { msg("off") }.into(),
                _ => String::new(),
            };
            tool.draw(frame, &standing, &value, &devices.keymap);
        }
        match &self.mode {
            Mode::Naming { field, subject: Subject::Set(_), .. } => field.draw(frame, Layer::Hud),
            _ => draw_idle_field(frame, Layer::Hud, self.tools[0].field(), &self.document.set().name),
        }
        palette::draw(frame, Layer::Hud, self.brush);
        self.properties.draw(frame);
    }

    fn draw_buttons(&self, frame: &mut Frame) {
        frame.target(canvas(), Gesture::Draw);
        for (control, label, area) in BUTTONS {
            thumbs::draw_button(frame, area, label, self.is_lit(control), self.is_enabled(control));
        }
        let (left, style) = (BRUSH_BUTTON.center().with_x(BRUSH_BUTTON.min.x), Style::bold(24.0, theme::TEXT));
        buttons::face(frame, Layer::Hud, BRUSH_BUTTON, Gesture::Tap, theme::LINE);
        self.brush.draw(frame, Layer::Hud, left + Vec2::X * 62.0, 1.6);
        frame.text(Layer::Hud, left + Vec2::X * 124.0, style.within(214.0), self.brush.name());
        frame.text(
            Layer::Hud,
            BRUSH_BUTTON.center().with_y(164.0),
            style.colored(theme::GOLD).centered(),
            self.place_in_set(),
        );
        buttons::back(frame);
    }

    fn draw_help(&self, frame: &mut Frame, devices: &Devices) {
        let place = self.cursor.place;
        let explain = |frame: &mut Frame, words: &str| {
            widgets::line_or_two(frame, Layer::Page, HELP, widgets::HINT, 1240.0, words)
        };
        if let Some(tool) = self.tools.iter().find(|tool| tool.area.contains(place)) {
            tool.draw_help(frame, 1256.0, &devices.keymap);
        } else if let Some(brush) = palette::at(place) {
            explain(frame, &describe(brush));
        } else if let Some(row) = self.properties.focused().filter(|_| self.properties.layout.area.contains(place)) {
            explain(frame, &row.help);
        } else {
            toolbar::draw_hints(frame, hints(devices), 1256.0);
        }
    }

    pub(super) fn draw_all(&self, frame: &mut Frame, devices: &Devices) {
        self.draw_canvas(frame, devices);
        if is_compact() {
            self.draw_buttons(frame);
        } else {
            self.draw_bars(frame, devices);
        }
        match &self.mode {
            Mode::Asking(question) => question.draw(frame),
            Mode::Listing(menu) => thumbs::draw_listing(menu, frame),
            Mode::Picking => {
                thumbs::draw_sheet(frame, msg("bricks-palette"), &describe(self.brush));
                palette::draw(frame, Layer::Page, self.brush);
            }
            Mode::Naming { field, subject, .. } if is_compact() || *subject == Subject::Level => {
                thumbs::draw_field(frame, field)
            }
            _ if is_compact() => {}
            _ => self.draw_help(frame, devices),
        }
        if !devices.touch_was_last() && !matches!(self.mode, Mode::Asking(_) | Mode::Listing(_)) {
            self.cursor.draw(frame);
        }
    }
}

fn describe(brush: Brush) -> String {
    phrase!("labelled", group = brush.name(), label = brush.name().help()).into()
}

/// Controls with what they do, the most needed first.
fn hints(devices: &Devices) -> Vec<(String, Message)> {
    let both = |first: Pad, second: Pad| format!("{} / {}", first.label(), second.label());
    if devices.pad_was_last() {
        return vec![
            (msg("editor-control.stick").into(), msg("editor-hint.move")),
            (Pad::South.label().into(), msg("bricks-hint.use")),
            (Pad::West.label().into(), msg("bricks-erase")),
            (both(Pad::LeftBumper, Pad::RightBumper), msg("bricks-hint.brush")),
            (both(Pad::LeftTrigger, Pad::RightTrigger), msg("editor-hint.history")),
            (Pad::Start.label().into(), msg("tool-test")),
        ];
    }
    vec![
        (msg("editor-control.left-button").into(), msg("bricks-hint.use")),
        (msg("editor-control.right-button").into(), msg("bricks-erase")),
        (msg("mouse.wheel").into(), msg("bricks-hint.brush")),
        (msg("editor-control.arrows").into(), msg("editor-hint.move")),
        (Key::Space.label().into(), msg("bricks-hint.use")),
        (Key::KeyX.label().into(), msg("bricks-erase")),
    ]
}
