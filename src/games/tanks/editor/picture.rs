//! How the editor looks.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::cursor::camera;
use super::tools::{Control, Tool, canvas, floor_name, symmetry_name, theme_name};
use super::{Editor, Mode, thumbs};
use crate::editor::thumbs::draw_listing;
use crate::editor::toolbar::{self, HELP, Keys, LABEL, Standing};
use crate::games::tanks::GAME;
use crate::games::tanks::art::diorama;
use crate::games::tanks::levels::is_dry;
use crate::games::tanks::sim::level::{Point, Symmetry, place};
use crate::input::{Devices, Key, Keymap, PadControl as Pad};
use crate::profile::{Profile, Scope};
use crate::scene::form::{fit, is_compact};
use crate::scene::landscape::AREA;
use crate::scene::{Color, Frame, Layer, Rect, Sprite, Style, theme, widgets};
use crate::sim::MAX_SEATS;
use crate::text::{Grouped, Message, msg, phrase};
use crate::ui::draw_idle_field;

const HUD: Layer = Layer::Hud;

pub fn draw(editor: &Editor, frame: &mut Frame, profile: &Profile, devices: &Devices) {
    let options = profile.options(Scope::Game(&GAME));
    let colors = diorama::colors(options);
    let hovered = editor.bars.at(editor.cursor.place).filter(|_| !matches!(editor.mode, Mode::Asking(_)));
    frame.camera = camera();
    editor.diorama.draw(frame, options);
    draw_guides(editor, frame, colors);
    widgets::outline(frame, HUD, canvas().grown(2.0), 3.0, theme::LINE);
    if is_compact() {
        thumbs::draw_bar(editor, frame);
    }
    for tool in editor.bars.tools.iter().filter(|_| !is_compact()) {
        let hovered = hovered.is_some_and(|hovered| hovered.control == tool.control);
        draw_tool(editor, frame, tool, hovered, colors, &devices.keymap);
    }
    match &editor.mode {
        Mode::Asking(question) => question.draw(frame),
        Mode::Listing(menu) => draw_listing(menu, frame),
        // A finger that has been lifted is nowhere.
        Mode::Ready if devices.touch_was_last() => {}
        _ if is_compact() => draw_cursor(editor, frame, colors),
        _ => {
            draw_help(editor, frame, hovered, devices);
            draw_cursor(editor, frame, colors);
        }
    }
}

/// The axis of the symmetry, and each start with the way down to where its tank lands.
fn draw_guides(editor: &Editor, frame: &mut Frame, colors: [Color; MAX_SEATS]) {
    let faint = Color::WHITE.faded(0.3);
    match editor.symmetry {
        Symmetry::Free => {}
        Symmetry::Symmetrical => dots(frame, AREA.center().with_y(0.0), AREA.center().with_y(AREA.max.y), faint),
        Symmetry::Asymmetrical => frame.add(Layer::Front, Sprite::circle(AREA.center(), 6.0, faint).outlined(2.0)),
    }
    let level = editor.document.level();
    let mut tags: ArrayVec<Rect, MAX_SEATS> = ArrayVec::new();
    for (seat, (&start, tank)) in level.starts.iter().zip(&editor.diorama.tanks).enumerate() {
        let (start, tank, color) = (place(start), tank.position, colors[seat]);
        if start.distance(tank) > 36.0 {
            dots(frame, start, tank.move_towards(start, 24.0), color.faded(0.7));
            frame.add(Layer::Front, Sprite::circle(start, 7.0, color).outlined(2.0));
        }

        let is_wet = !is_dry(tank.y, level.floor);
        let name = match (is_wet, level.starts.len()) {
            (true, _) => phrase!("editor-start.wet", number = seat + 1).to_string(),
            (false, 2) => phrase!("seat-person", number = seat + 1).to_string(),
            (false, _) => phrase!("editor-start", number = seat + 1).to_string(),
        };
        let style = Style::bold(fit(18.0, 25.0), if is_wet { theme::GOLD } else { theme::TEXT }).centered();
        let half = vec2(style.measure(&name) / 2.0 + 10.0, fit(12.0, 16.0));
        let mut label = (tank + Vec2::Y * if tank.y > AREA.max.y - 44.0 { -42.0 } else { 30.0 })
            .clamp(half, AREA.max - half.with_y(0.0));
        // Tags that would overlap are stacked, towards the middle of the field.
        let step = Vec2::Y * if label.y > AREA.center().y { -26.0 } else { 26.0 };
        let tag_at = |center: Vec2| Rect { min: center - half, max: center + half };
        while tags.iter().any(|tag| tag.overlaps(tag_at(label))) {
            label += step;
        }
        tags.push(tag_at(label));
        frame.add(Layer::Effects, Sprite::new(label, half, theme::BACKGROUND.faded(0.6)).capped());
        frame.text(Layer::Effects, label, style, name);
    }
}

fn dots(frame: &mut Frame, from: Vec2, to: Vec2, color: Color) {
    for n in 1..=(from.distance(to) / 12.0) as u32 {
        frame.add(Layer::Front, Sprite::circle(from.move_towards(to, n as f32 * 12.0), 1.5, color));
    }
}

fn draw_cursor(editor: &Editor, frame: &mut Frame, colors: [Color; MAX_SEATS]) {
    let (point, selected): (Option<Point>, _) = match &editor.mode {
        Mode::Wandering(wanderer, _) => (Some(wanderer.point()), None),
        _ if editor.bars.at(editor.cursor.place).is_some() => (None, None),
        _ => (editor.is_on_field().then(|| editor.point()), editor.selected),
    };
    for (n, point) in [point, point.and_then(|point| editor.symmetry.mirror(point))].into_iter().enumerate() {
        let Some(center) = point.map(place) else { continue };
        let (radius, color) = selected
            .map_or((f32::from(editor.radius), [Color::WHITE, theme::GOLD][n]), |seat| (16.0, colors[seat ^ n]));
        frame.add(Layer::Front, Sprite::circle(center, radius + 1.5, theme::BACKGROUND.faded(0.5)).outlined(5.0));
        frame.add(Layer::Front, Sprite::circle(center, radius, color).outlined(2.0));
    }
    editor.cursor.draw(frame);
}

fn draw_tool(
    editor: &Editor,
    frame: &mut Frame,
    tool: &Tool,
    is_hovered: bool,
    colors: [Color; MAX_SEATS],
    keymap: &Keymap,
) {
    let level = editor.document.level();
    let (is_lit, accent) = match tool.control {
        Control::Select(seat) => (editor.selected == seat, seat.map_or(theme::MINT, |seat| colors[seat])),
        Control::Debug => (editor.debug, theme::BLUE),
        Control::Randomize => (matches!(editor.mode, Mode::Wandering(..)), theme::GOLD),
        Control::Name => (matches!(editor.mode, Mode::Naming { .. }), theme::BLUE),
        _ => (false, theme::BLUE),
    };
    let standing = Standing { lit: is_lit.then_some(accent), is_enabled: editor.is_enabled(tool.control), is_hovered };
    if let Control::Select(Some(seat)) = tool.control {
        let color = if seat < level.starts.len() { accent } else { theme::QUIET.faded(0.55) };
        let (area, strength) = (tool.area, standing.strength());
        let (name, quiet) = (LABEL.colored(color.faded(strength)), Style::regular(15.0, theme::QUIET.faded(strength)));
        tool.draw_face(frame, &standing);
        frame.text(
            HUD,
            area.center().with_y(area.min.y + 16.0),
            name.centered(),
            phrase!("editor-start", number = seat + 1),
        );
        return frame.text(HUD, area.center().with_y(area.max.y - 13.0), quiet.centered(), tool.keys.label(keymap));
    }
    let value: String = match tool.control {
        Control::Select(None) => msg("editor-brush").into(),
        Control::Starts => level.starts.len().to_string(),
        Control::Symmetry => symmetry_name(editor.symmetry).into(),
        Control::Size => editor.radius.to_string(),
        Control::Quality => editor.quality.to_string(),
        Control::Theme => theme_name(level.scenery()).into(),
        Control::Floor => floor_name(level.floor).into(),
        Control::Debug | Control::Randomize => if is_lit { msg("on") } else { msg("off") }.into(),
        _ => String::new(),
    };
    tool.draw(frame, &standing, &value, keymap);
    match (tool.control, &editor.mode) {
        (Control::Name, Mode::Naming { field, .. }) => field.draw(frame, HUD),
        (Control::Name, _) => draw_idle_field(frame, HUD, editor.bars.name_field(), &level.name),
        _ => {}
    }
}

fn draw_help(editor: &Editor, frame: &mut Frame, hovered: Option<Tool>, devices: &Devices) {
    let points = phrase!("editor-points", count = Grouped(editor.document.points() as u32)).to_string();
    frame.text(HUD, HELP.with_x(1266.0), widgets::HINT.right(), &points);
    let end = 1250.0 - widgets::HINT.measure(&points);
    match hovered.filter(|_| !matches!(editor.mode, Mode::Wandering(..) | Mode::Naming { .. })) {
        Some(tool) => tool.draw_help(frame, end, &devices.keymap),
        None => toolbar::draw_hints(frame, hints(editor, devices), end),
    }
}

/// Controls with what they do, the most needed first.
fn hints(editor: &Editor, devices: &Devices) -> Vec<(String, Message)> {
    let pad = devices.pad_was_last();
    let save = (Keys::Command(Key::KeyS).label(&devices.keymap), msg("editor-hint.save"));
    let both = |first: Pad, second: Pad| format!("{} / {}", first.label(), second.label());
    let arrows = (msg("editor-control.arrows").into(), msg("editor-hint.move"));
    let stick = (msg("editor-control.stick").into(), msg("editor-hint.move"));
    match (&editor.mode, editor.selected, pad) {
        (Mode::Wandering(..), _, true) => vec![(Pad::East.label().into(), msg("editor-hint.stop"))],
        (Mode::Wandering(..), _, false) => vec![(Key::KeyR.label().into(), msg("editor-hint.stop"))],
        (Mode::Naming { .. }, _, true) => {
            vec![(Pad::South.label().into(), msg("hint-type")), (Pad::Start.label().into(), msg("editor-finish-name"))]
        }
        (Mode::Naming { .. }, _, false) => vec![(Key::Enter.label().into(), msg("editor-finish-name"))],
        (_, None, false) => vec![
            (msg("editor-control.left-button").into(), msg("editor-hint.carve")),
            (msg("editor-control.right-button").into(), msg("editor-hint.add")),
            (msg("mouse.wheel").into(), msg("editor-hint.size")),
            save,
            arrows,
            (Key::Space.label().into(), msg("editor-hint.carve")),
            (Key::KeyX.label().into(), msg("editor-hint.add")),
        ],
        (_, None, true) => vec![
            stick,
            (Pad::South.label().into(), msg("editor-hint.carve-or-press")),
            (Pad::West.label().into(), msg("editor-hint.add")),
            (both(Pad::LeftBumper, Pad::RightBumper), msg("editor-hint.size")),
            (both(Pad::LeftTrigger, Pad::RightTrigger), msg("editor-hint.history")),
            (Pad::Start.label().into(), msg("tool-test")),
        ],
        (_, Some(_), false) => vec![
            (msg("mouse.click").into(), msg("editor-hint.place")),
            arrows,
            (Key::Space.label().into(), msg("editor-hint.place")),
        ],
        (_, Some(_), true) => vec![stick, (Pad::South.label().into(), msg("editor-hint.place-or-press"))],
    }
}
