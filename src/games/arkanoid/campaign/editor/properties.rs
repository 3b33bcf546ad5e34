//! The rows that change the level, or the group or the part that is selected.

use super::Editor;
use super::document::blank_level;
use super::grid;
use super::palette::Brush;
use super::selection::{Selection, step_figure};
use super::tools::Control;
use crate::games::arkanoid::campaign::sim::figures::{Figure, Figured};
use crate::games::arkanoid::campaign::sim::level::{Form, Level, PAR, SPEED};
use crate::scene::form::{fit, is_compact};
use crate::text::{Message, Minutes, msg, phrase};
use crate::ui::{Outbox, Row, Widget};

fn stepper(control: Control, label: Message, value: impl ToString) -> Row<Control> {
    Row::new(control, label, Widget::Number(value.to_string()))
}

/// A place has no row, since it is changed by dragging.
fn figure_name(keyword: &str, figure: Figure) -> Option<Message> {
    Some(match (figure.key, keyword) {
        ("radius", _) => msg("figure-radius"),
        ("turn", _) => msg("figure-turn"),
        ("angle", _) => msg("figure-angle"),
        ("dx", _) => msg("figure-dx"),
        ("dy", _) => msg("figure-dy"),
        ("seconds", "switch") => msg("figure-open"),
        ("seconds", _) => msg("figure-seconds"),
        ("door", _) => msg("figure-door"),
        ("pull", _) => msg("figure-pull"),
        ("hits", _) => msg("figure-hits"),
        _ => return None,
    })
}

fn figure_rows(mut thing: impl Figured) -> Vec<Row<Control>> {
    let keyword = thing.keyword();
    let row = |(index, (figure, value)): (usize, (Figure, &mut f32))| {
        Some(stepper(Control::Figure(index), figure_name(keyword, figure)?, value))
    };
    thing.figures().into_iter().enumerate().filter_map(row).collect()
}

/// Steps a figure that may be absent, which it is below its least value if it `vanishes`.
fn stepped(value: u32, figure: Figure, steps: i32, vanishes: bool) -> Option<u32> {
    let new = value as f32 + figure.step * steps as f32;
    (new >= figure.min || !vanishes).then_some(new.clamp(figure.min, figure.max) as u32)
}

impl Editor {
    fn level_rows(&self) -> Vec<Row<Control>> {
        let level = self.document.level();
        let par = level.par.map_or(msg("bricks-par.none").into(), |par| Minutes(par).to_string());
        let beside = |row: Row<Control>| Row { beside: !is_compact(), ..row };
        vec![
            Row::new(
                Control::Title,
                msg("bricks-title"),
                Widget::Columns(vec![(level.title.clone(), fit(300.0, 360.0))]),
            ),
            stepper(Control::Par, msg("bricks-par"), par),
            stepper(
                Control::Speed,
                msg("bricks-speed"),
                phrase!("arkanoid-percent", share = level.speed.unwrap_or(100)),
            ),
            stepper(Control::Drops, msg("bricks-drops"), level.drops.len()),
            stepper(Control::Order, msg("bricks-order"), self.document.index() + 1),
            Row::button(Control::AddLevel, msg("bricks-add-level")),
            beside(Row::button(Control::CopyLevel, msg("bricks-copy-level"))),
            beside(Row::button(Control::DeleteLevel, msg("bricks-delete-level"))),
        ]
    }

    pub(super) fn property_rows(&self) -> Vec<Row<Control>> {
        let level = self.document.level();
        match self.selection {
            Some(Selection::Part(index) | Selection::Exit(index)) if level.parts[index].ends().is_none() => {
                figure_rows(level.parts[index])
            }
            Some(Selection::Group(index)) => {
                let (form, [columns, rows]) = (level.groups[index].form, level.groups[index].size());
                let mut list = vec![stepper(Control::Columns, msg("figure-columns"), columns)];
                list.extend(
                    (!matches!(form, Form::Ring { .. })).then(|| stepper(Control::Rows, msg("figure-rows"), rows)),
                );
                list.extend(figure_rows(form));
                list
            }
            _ => self.level_rows(),
        }
    }

    /// The same, with the tools that the compact form has no button for.
    pub(super) fn more_rows(&self) -> Vec<Row<Control>> {
        let name = Widget::Columns(vec![(self.document.set().name.clone(), 360.0)]);
        let mut rows = self.property_rows();
        rows.extend([
            Row::new(Control::Name, msg("bricks-name"), name),
            Row::button(Control::Trial, msg("bricks-trial")),
            Row::button(Control::Export, msg("bricks-export")),
            Row::new(Control::Motion, msg("bricks-motion"), Widget::Switch(self.has_motion)),
        ]);
        rows
    }

    fn step_drops(&mut self, steps: i32, out: &mut Outbox) {
        match self.brush {
            _ if steps < 0 => self.edit(out, |level| _ = level.drops.pop()),
            Brush::Capsule(capsule) => self.edit(out, |level| level.drops.push(capsule.letter().into())),
            _ => out.tell(msg("bricks-drops.choose")),
        }
    }

    fn resize_group(&mut self, axis: usize, steps: i32, out: &mut Outbox) {
        let (Some(Selection::Group(index)), brick) = (self.selection, self.brick) else { return };
        self.edit(out, |level| {
            let mut size = level.groups[index].size();
            size[axis] = size[axis].saturating_add_signed(steps as isize);
            grid::resize(&mut level.groups[index], size, brick);
        });
    }

    fn add_level(&mut self, level: Level, out: &mut Outbox) {
        self.document.insert(level).unwrap_or_else(|error| out.fail(error));
    }

    pub(super) fn change_property(&mut self, control: Control, steps: i32, out: &mut Outbox) {
        match (control, self.selection) {
            (Control::Par, _) => self.edit(out, |level| {
                level.par =
                    level.par.map_or(blank_level().par.filter(|_| steps > 0), |par| stepped(par, PAR, steps, true));
            }),
            (Control::Speed, _) => self.edit(out, |level| {
                level.speed = stepped(level.speed.unwrap_or(100), SPEED, steps, false).filter(|&speed| speed != 100);
            }),
            (Control::Drops, _) => self.step_drops(steps, out),
            (Control::Order, _) => self.document.reorder(steps),
            (Control::AddLevel, _) => {
                self.add_level(Level { author: self.document.level().author.clone(), ..blank_level() }, out)
            }
            (Control::CopyLevel, _) => self.add_level(Level::clone(self.document.level()), out),
            (Control::DeleteLevel, _) => self.document.remove(),
            (Control::Columns, _) => self.resize_group(0, steps, out),
            (Control::Rows, _) => self.resize_group(1, steps, out),
            (Control::Figure(figure), Some(Selection::Group(index))) => {
                self.edit(out, |level| step_figure(&mut level.groups[index].form, figure, steps));
            }
            (Control::Figure(figure), Some(Selection::Part(index))) => {
                self.edit(out, |level| step_figure(&mut level.parts[index], figure, steps));
            }
            _ => {}
        }
        if matches!(control, Control::AddLevel | Control::CopyLevel | Control::DeleteLevel) {
            self.selection = None;
        }
    }
}
