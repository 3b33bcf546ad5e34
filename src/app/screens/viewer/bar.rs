//! The viewer's timeline and buttons.

use glam::{Vec2, vec2};

use super::{SPEEDS, Viewer};
use crate::game::Mark;
use crate::input::{Button, Devices, Key, PadControl as Pad, Signal};
use crate::scene::form::{Gesture, THUMB, fit, is_compact};
use crate::scene::{Color, Frame, Layer, Rect, STAGE, Sprite, Style, buttons, props, theme, widgets};
use crate::sim::seconds;
use crate::text::{Message, Minutes, msg};

const LAYER: Layer = Layer::Page;
/// Where the match is shown, clear of the bar.
pub const PICTURE: Rect = Rect::new(80.0, 0.0, 1120.0, 630.0);

pub fn timeline() -> Rect {
    fit(Rect::new(80.0, 653.0, 1120.0, 6.0), Rect::new(190.0, 588.0, 980.0, 8.0))
}

pub fn timeline_target() -> Rect {
    fit(timeline().grown(16.0), Rect::centered(timeline().center() - Vec2::Y, vec2(timeline().size().x + 32.0, THUMB)))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Play,
    /// By this many ticks, and stop.
    Step(i32),
    /// By this many seconds.
    Skip(i32),
    Speed(isize),
    From,
    To,
    Gif,
    Back,
}

const MARGIN: f32 = 16.0;

/// Each with its label, its key and its pad control.
const BUTTONS: [(Control, Message, Key, Pad); 9] = [
    (Control::Play, msg("viewer.pause"), Key::Space, Pad::South),
    (Control::Step(-1), msg("viewer.step-back"), Key::Comma, Pad::LeftBumper),
    (Control::Step(1), msg("viewer.step"), Key::Period, Pad::RightBumper),
    (Control::Speed(-1), msg("viewer.slower"), Key::ArrowDown, Pad::DpadDown),
    (Control::Speed(1), msg("viewer.faster"), Key::ArrowUp, Pad::DpadUp),
    (Control::From, msg("viewer.gif-from"), Key::KeyI, Pad::LeftTrigger),
    (Control::To, msg("viewer.gif-to"), Key::KeyO, Pad::RightTrigger),
    (Control::Gif, msg("viewer.gif"), Key::KeyG, Pad::West),
    (Control::Back, msg("back"), Key::Escape, Pad::East),
];

/// The buttons share the bar by the length of their words, and stay put whichever device is named on them.
fn areas() -> Vec<Rect> {
    if is_compact() {
        // Back is in the corner.
        let (count, top) = (BUTTONS.len() - 1, STAGE.max.y - THUMB);
        let width = STAGE.size().x / count as f32;
        return (0..count).map(|n| Rect::new(width * n as f32, top, width, THUMB)).chain([buttons::BACK]).collect();
    }
    let caps = BUTTONS.map(|(_, _, key, pad)| {
        widgets::cap_width(if key.letter().is_some() { pad.label() } else { key.label() }) + 18.0
    });
    let room = STAGE.size().x - 2.0 * MARGIN - caps.iter().sum::<f32>();
    let widths = |measure: fn(&str) -> f32| {
        BUTTONS.map(|(control, label, ..)| {
            measure(label.text()).max(measure(other_label(control).unwrap_or(label).text()))
        })
    };
    let one_line = widths(|label| widgets::HINT.measure(label));
    let words = if one_line.iter().sum::<f32>() <= room { one_line } else { widths(width_on_two_lines) };
    let scale = room / words.iter().sum::<f32>();
    caps.into_iter()
        .zip(words)
        .scan(MARGIN, move |left, (cap, word)| {
            let width = cap + word * scale;
            let area = Rect::new(left.round(), 676.0, width.round(), 38.0);
            *left += width;
            Some(area)
        })
        .collect()
}

/// The least width in which a label fits, if it may be broken at one space.
fn width_on_two_lines(label: &str) -> f32 {
    let measure = |text| widgets::HINT.measure(text);
    let broken = label.match_indices(' ').map(|(at, _)| measure(&label[..at]).max(measure(&label[at + 1..])));
    broken.fold(measure(label), f32::min)
}

/// What a button says in its other state, if it has one.
fn other_label(control: Control) -> Option<Message> {
    match control {
        Control::Play => Some(msg("viewer.play")),
        Control::Gif => Some(msg("viewer.cancel-gif")),
        _ => None,
    }
}

/// The control that a signal works.
pub fn control(signal: Signal) -> Option<Control> {
    let bound = BUTTONS.iter().zip(areas()).find(|&(&(_, _, own_key, own_pad), area)| match signal {
        Signal::Key { meaning, .. } => meaning == own_key,
        Signal::Pad { control, .. } => control == own_pad,
        Signal::Click(Button::Left, place) => area.contains(place),
        _ => false,
    });
    bound.map(|(&(control, ..), _)| control)
}

pub fn draw(viewer: &Viewer, frame: &mut Frame, devices: &Devices, exporting: bool) {
    let (recording, y) = (&viewer.playback.recording, timeline().center().y);
    let at =
        |tick: u32| vec2(timeline().min.x + timeline().size().x * tick as f32 / recording.ticks().max(1) as f32, y);
    frame.add(
        Layer::PageFill,
        Sprite::rect(Rect { min: vec2(0.0, fit(PICTURE.max.y, 552.0)), max: STAGE.max }, theme::PANEL),
    );
    frame.target(timeline_target(), Gesture::Draw);
    if let Some(range) = &viewer.range {
        let band = Rect { min: at(range.start) - vec2(1.0, 11.0), max: at(range.end) + vec2(1.0, 11.0) };
        frame.add(LAYER, Sprite::rect(band, theme::GOLD.faded(0.22)).rounded(3.0));
        widgets::outline(frame, LAYER, band, 3.0, theme::GOLD);
    }
    props::meter(
        frame,
        LAYER,
        timeline(),
        viewer.playback.tick() as f32 / recording.ticks().max(1) as f32,
        theme::QUIET,
    );
    for &(tick, mark) in &viewer.reel.marks {
        // Odd seats' are above the line and even ones' below, so that colour is not the only sign.
        let (Mark::Point(seat) | Mark::Kill(seat)) = mark;
        let (color, side) = (
            recording.plan.seats.get(seat).map_or(theme::RED, |seat| seat.color),
            Vec2::Y * if seat % 2 == 0 { -1.0 } else { 1.0 },
        );
        frame.add(
            LAYER,
            match mark {
                Mark::Point(_) => Sprite::line(at(tick) + side * 2.0, at(tick) + side * 10.0, 2.5, color),
                Mark::Kill(_) => {
                    Sprite::new(at(tick) + side * 9.0, Vec2::splat(4.5), color).turned(std::f32::consts::FRAC_PI_4)
                }
            },
        );
    }
    frame.add(LAYER, Sprite::circle(at(viewer.goal), fit(8.0, 14.0), Color::WHITE));
    let figure = Style::bold(17.0, theme::TEXT).centered().within(fit(66.0, 86.0));
    frame.text(LAYER, vec2(fit(38.0, 130.0), y), figure, Minutes(seconds(viewer.goal)));
    frame.text(LAYER, vec2(fit(1242.0, 1230.0), y), figure.colored(theme::QUIET), Minutes(seconds(recording.ticks())));
    frame.text(
        LAYER,
        vec2(40.0, fit(606.0, y)),
        figure.colored(theme::GOLD),
        format_args!("{}×", SPEEDS[viewer.speed]),
    );

    for (&(control, label, key, pad_control), area) in BUTTONS.iter().zip(areas()) {
        let is_other = if control == Control::Play { !viewer.playing } else { exporting };
        let label = other_label(control).filter(|_| is_other).unwrap_or(label);
        if is_compact() {
            if control != Control::Back {
                buttons::with_label(frame, LAYER, area, Gesture::Tap, label);
            }
            continue;
        }
        if area.contains(devices.pointer()) {
            frame.add(LAYER, Sprite::rect(area, theme::BLUE.faded(0.16)).rounded(9.0));
        }
        let mut bytes = [0; 4];
        let name = match devices.keymap.sign(key) {
            // Up and Down are the D-pad's too.
            _ if devices.pad_was_last() && !matches!(control, Control::Speed(_)) => pad_control.label(),
            Some(sign) => sign.encode_utf8(&mut bytes),
            None => key.label(),
        };
        let x = widgets::key_cap(frame, LAYER, vec2(area.min.x + 6.0, area.center().y), name) + 8.0;
        widgets::line_or_two(frame, LAYER, vec2(x, area.center().y), widgets::HINT, area.max.x - x + 2.0, label.text());
    }
}
