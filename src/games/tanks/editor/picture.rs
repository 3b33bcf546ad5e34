//! How the editor looks.

use std::fmt::Display;

use glam::{Vec2, vec2};

use super::cursor::camera;
use super::tools::{CANVAS, Control, NAME_FIELD, TOOLS, Tool};
use super::{Editor, Mode};
use crate::games::tanks::sim::level::{Point, Symmetry, place};
use crate::games::tanks::{GAME, options};
use crate::input::{Devices, Keymap};
use crate::profile::{Profile, Scope};
use crate::scene::landscape::AREA;
use crate::scene::{Color, Frame, Layer, Sprite, Style, props, theme, widgets};
use crate::text::{Grouped, msg};
use crate::ui::draw_idle_field;

const HUD: Layer = Layer::Hud;
const HELP: Vec2 = vec2(16.0, 701.0);

pub fn draw(editor: &Editor, frame: &mut Frame, profile: &Profile, devices: &Devices) {
    let options = profile.options(Scope::Game(&GAME));
    let colors = options::seats(options).map(|seat| seat.color);
    let asking = if let Mode::Asking(question) = &editor.mode { Some(question) } else { None };
    let hovered = Tool::at(editor.cursor.place).filter(|_| asking.is_none());
    frame.camera = camera();
    editor.diorama.draw(frame, options);
    draw_guides(editor, frame, colors);
    widgets::outline(frame, HUD, CANVAS.grown(2.0), 3.0, theme::LINE);
    for tool in &TOOLS {
        let hovered = hovered.is_some_and(|hovered| hovered.control == tool.control);
        draw_tool(editor, frame, tool, hovered, colors, &devices.keymap);
    }
    match asking {
        Some(question) => question.draw(frame),
        None => {
            draw_help(editor, frame, hovered, devices.pad_was_last());
            draw_cursor(editor, frame, colors);
        }
    }
}

/// The axis of the symmetry, and each start with the way down to where its tank lands.
fn draw_guides(editor: &Editor, frame: &mut Frame, colors: [Color; 2]) {
    let faint = Color::WHITE.faded(0.3);
    match editor.symmetry {
        Symmetry::Free => {}
        Symmetry::Symmetrical => dots(frame, AREA.center().with_y(0.0), AREA.center().with_y(AREA.max.y), faint),
        Symmetry::Asymmetrical => frame.add(Layer::Front, Sprite::circle(AREA.center(), 6.0, faint).outlined(2.0)),
    }
    for (seat, color) in colors.into_iter().enumerate() {
        let (start, tank) = (place(editor.document.level().starts[seat]), editor.diorama.tanks[seat].position);
        if start.distance(tank) > 36.0 {
            dots(frame, start, tank.move_towards(start, 24.0), color.faded(0.7));
            frame.add(Layer::Front, Sprite::circle(start, 7.0, color).outlined(2.0));
        }
        let label = (tank + Vec2::Y * if tank.y > AREA.max.y - 44.0 { -42.0 } else { 30.0 })
            .clamp(vec2(42.0, 12.0), AREA.max - 42.0 * Vec2::X);
        frame.add(Layer::Effects, Sprite::new(label, vec2(44.0, 12.0), theme::BACKGROUND.faded(0.6)).capped());
        frame.text(
            Layer::Effects,
            label,
            Style::bold(18.0, theme::TEXT).centered(),
            format_args!("Player {}", seat + 1),
        );
    }
}

fn dots(frame: &mut Frame, from: Vec2, to: Vec2, color: Color) {
    for n in 1..=(from.distance(to) / 12.0) as u32 {
        frame.add(Layer::Front, Sprite::circle(from.move_towards(to, n as f32 * 12.0), 1.5, color));
    }
}

fn draw_cursor(editor: &Editor, frame: &mut Frame, colors: [Color; 2]) {
    let (point, selected): (Option<Point>, _) = match &editor.mode {
        Mode::Wandering(wanderer, _) => (Some(wanderer.point()), None),
        _ => (editor.cursor.is_on_field().then(|| editor.cursor.point()), editor.selected),
    };
    for (n, point) in [point, point.and_then(|point| editor.symmetry.mirror(point))].into_iter().enumerate() {
        let Some(center) = point.map(place) else { continue };
        let (radius, color) = selected
            .map_or((f32::from(editor.radius), [Color::WHITE, theme::GOLD][n]), |seat| (16.0, colors[seat ^ n]));
        frame.add(Layer::Front, Sprite::circle(center, radius + 1.5, theme::BACKGROUND.faded(0.5)).outlined(5.0));
        frame.add(Layer::Front, Sprite::circle(center, radius, color).outlined(2.0));
    }
    // The pointer of keys and pads, which also reaches the bars.
    frame.add(Layer::Top, Sprite::circle(editor.cursor.place, 4.0, theme::BACKGROUND));
    frame.add(Layer::Top, Sprite::circle(editor.cursor.place, 2.5, Color::WHITE));
}

fn draw_tool(editor: &Editor, frame: &mut Frame, tool: &Tool, hovered: bool, colors: [Color; 2], keymap: &Keymap) {
    let (area, level, wandering) = (tool.area, editor.document.level(), matches!(editor.mode, Mode::Wandering(..)));
    let (lit, accent) = match tool.control {
        Control::Select(seat) => (editor.selected == seat, seat.map_or(theme::MINT, |seat| colors[seat])),
        Control::Debug => (editor.debug, theme::BLUE),
        Control::Randomize => (wandering, theme::GOLD),
        Control::Name => (matches!(editor.mode, Mode::Naming { .. }), theme::BLUE),
        _ => (false, theme::BLUE),
    };
    let strength = if editor.is_enabled(tool.control) { 1.0 } else { 0.35 };
    let fill = if hovered && strength == 1.0 { theme::LINE } else { theme::PANEL.mix(theme::LINE, 0.45) };
    frame.add(HUD, Sprite::rect(area, fill.mix(accent, if lit { 0.16 } else { 0.0 })).rounded(9.0));
    if lit {
        widgets::outline(frame, HUD, area, 9.0, accent.faded(strength));
    }
    let (line, quiet) = (
        if area.size().y > 44.0 { area.min.y + 16.0 } else { area.center().y },
        Style::regular(15.0, theme::QUIET.faded(strength)),
    );
    frame.text(HUD, vec2(area.min.x + 12.0, line), Style::bold(16.0, theme::TEXT.faded(strength)), tool.label);
    frame.text(HUD, vec2(area.max.x - 11.0, line), quiet.right(), tool.keys.label(keymap));

    let foot = area.max.y - 16.0;
    let mut value = |text: &dyn Display| match tool.steps() {
        true => frame.text(
            HUD,
            vec2(area.center().x, foot),
            Style::regular(16.0, theme::GOLD.faded(strength)).centered(),
            text,
        ),
        false => frame.text(
            HUD,
            vec2(area.min.x + 12.0, foot),
            if lit { quiet.colored(accent.faded(strength)) } else { quiet },
            text,
        ),
    };
    match tool.control {
        Control::Select(None) => value(&"Brush"),
        Control::Select(Some(_)) => value(&"Start"),
        Control::Symmetry => value(&format_args!("{:?}", editor.symmetry)),
        Control::Size => value(&editor.radius),
        Control::Quality => value(&editor.quality),
        Control::Sky => value(&format_args!("{:?}", level.sky)),
        Control::Debug | Control::Randomize => value(&if lit { "On" } else { "Off" }),
        Control::Name => match &editor.mode {
            Mode::Naming { field, .. } => field.draw(frame, HUD),
            _ => draw_idle_field(frame, HUD, NAME_FIELD, &level.name),
        },
        _ => {}
    }
    if tool.steps() {
        props::chevron(frame, HUD, vec2(area.min.x + 12.0, foot), Vec2::NEG_X, 4.5, quiet.color);
        props::chevron(frame, HUD, vec2(area.max.x - 12.0, foot), Vec2::X, 4.5, quiet.color);
    }
}

fn draw_help(editor: &Editor, frame: &mut Frame, hovered: Option<&Tool>, pad: bool) {
    let quiet = Style::regular(16.0, theme::QUIET);
    frame.text(
        HUD,
        HELP.with_x(1266.0),
        quiet.right(),
        format_args!("Brush points: {}", Grouped(editor.document.points() as u32)),
    );
    let hints: &[(&str, &str)] = match (&editor.mode, hovered, editor.selected, pad) {
        (Mode::Wandering(..), ..) => &[(if pad { "B" } else { "R" }, "Stop Randomize, and unlock the other tools")],
        (Mode::Naming { .. }, .., true) => {
            &[("A", msg("hint-type").text()), ("Start", msg("editor-finish-name").text())]
        }
        (Mode::Naming { .. }, ..) => &[("Enter", msg("editor-finish-name").text())],
        (_, Some(tool), ..) => return frame.text(HUD, HELP, quiet, tool.help),
        (_, _, None, false) => &[
            ("Left button", "Carve"),
            ("Right button", "Add"),
            ("Wheel", "Size"),
            ("Arrows", "Move"),
            ("Space", "Carve"),
            ("X", "Add"),
        ],
        (_, _, None, true) => &[
            ("Stick", "Move"),
            ("A", "Carve, or press"),
            ("X", "Add"),
            ("LB / RB", "Size"),
            ("LT / RT", "Undo, redo"),
            ("Start", "Test"),
        ],
        (_, _, Some(_), false) => &[("Click", "Set the start"), ("Arrows", "Move"), ("Space", "Set the start")],
        (_, _, Some(_), true) => &[("Stick", "Move"), ("A", "Set the start, or press")],
    };
    hints.iter().fold(HELP.x, |x, (key, meaning)| widgets::hint(frame, HUD, HELP.with_x(x), key, meaning));
}
