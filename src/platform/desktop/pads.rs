//! Gamepads through gilrs, watched on a thread that sleeps until one moves.

use gilrs::{Axis, Button, EventType, Gilrs, GilrsBuilder};

use super::rumble::Motors;
use crate::input::{Event, PadControl, PadId};

fn open() -> Result<Gilrs, String> {
    // The dead zone is the player's to set, and a hat is read here as the two axes that it is, with no state to go
    // stale. So gilrs's own filters are left off.
    GilrsBuilder::new().with_default_filters(false).build().map_err(|error| error.to_string())
}

/// The names of the connected pads.
pub fn list_pads() -> Result<Vec<String>, String> {
    Ok(open()?.gamepads().map(|(_, pad)| pad.name().to_owned()).collect())
}

/// Calls `report` with every pad's events from now on, plugged in later or not. With no pad support it never does.
/// It also keeps their `motors`.
pub fn watch(motors: Motors, report: impl Fn(Event) + Send + 'static) {
    let listen = move || {
        let Ok(mut gilrs) = open().inspect_err(|error| log::info!("pads are not available: {error}")) else { return };
        loop {
            let Some(event) = gilrs.next_event_blocking(None) else { continue };
            let pad = PadId(event.id.into());
            if event.event == EventType::Disconnected {
                motors.forget(pad);
                report(Event::PadGone(pad));
            } else {
                motors.take_up(&mut gilrs, event.id);
            }
            let mapping = gilrs.gamepad(event.id);
            for (control, value) in moves(event.event, |button| mapping.button_code(button).is_some()) {
                report(Event::Pad { pad, control, value });
            }
        }
    };
    if let Err(error) = std::thread::Builder::new().name("pads".into()).spawn(listen) {
        log::warn!("pads will not work: {error}");
    }
}

/// The controls that an event moves, on a pad that `has` some buttons.
fn moves(event: EventType, has: impl Fn(Button) -> bool) -> Vec<(PadControl, f32)> {
    match event {
        EventType::ButtonChanged(button, value, _) => button_controls(button, value, has),
        EventType::AxisChanged(axis, value, _) => axis_controls(axis, value),
        _ => Vec::new(),
    }
}

/// Many small pads put their D-pad on two axes, mapped by halves: `dpup:-a1,dpdown:+a1`. gilrs keeps one direction of
/// each pair and gives it the whole axis, from 0 at the top or the left to 1, so it rests at a half.
fn button_controls(button: Button, value: f32, has: impl Fn(Button) -> bool) -> Vec<(PadControl, f32)> {
    let lacks_any = |buttons: [Button; 2]| !buttons.into_iter().all(&has);
    let is_on_axes =
        || lacks_any([Button::DPadUp, Button::DPadDown]) && lacks_any([Button::DPadLeft, Button::DPadRight]);
    match button {
        Button::DPadUp | Button::DPadDown if is_on_axes() => axis_controls(Axis::DPadY, 1.0 - 2.0 * value),
        Button::DPadLeft | Button::DPadRight if is_on_axes() => axis_controls(Axis::DPadX, 2.0 * value - 1.0),
        _ => button_control(button).map(|control| (control, value)).into_iter().collect(),
    }
}

fn button_control(button: Button) -> Option<PadControl> {
    Some(match button {
        Button::South => PadControl::South,
        Button::East => PadControl::East,
        Button::West => PadControl::West,
        Button::North => PadControl::North,
        Button::LeftTrigger => PadControl::LeftBumper,
        Button::RightTrigger => PadControl::RightBumper,
        Button::LeftTrigger2 => PadControl::LeftTrigger,
        Button::RightTrigger2 => PadControl::RightTrigger,
        Button::Select => PadControl::Select,
        Button::Start => PadControl::Start,
        Button::LeftThumb => PadControl::LeftClick,
        Button::RightThumb => PadControl::RightClick,
        Button::DPadUp => PadControl::DpadUp,
        Button::DPadDown => PadControl::DpadDown,
        Button::DPadLeft => PadControl::DpadLeft,
        Button::DPadRight => PadControl::DpadRight,
        _ => return None,
    })
}

/// The values of the two directions of an axis. In gilrs, up is positive.
fn axis_controls(axis: Axis, value: f32) -> Vec<(PadControl, f32)> {
    let (negative, positive) = match axis {
        Axis::LeftStickX => (PadControl::StickLeft, PadControl::StickRight),
        Axis::LeftStickY => (PadControl::StickDown, PadControl::StickUp),
        Axis::RightStickX => (PadControl::RightStickLeft, PadControl::RightStickRight),
        Axis::RightStickY => (PadControl::RightStickDown, PadControl::RightStickUp),
        Axis::DPadX => (PadControl::DpadLeft, PadControl::DpadRight),
        Axis::DPadY => (PadControl::DpadDown, PadControl::DpadUp),
        _ => return Vec::new(),
    };
    vec![(negative, (-value).max(0.0)), (positive, value.max(0.0))]
}

#[cfg(test)]
mod tests {
    use super::PadControl::{DpadDown, DpadLeft, DpadRight, DpadUp, StickDown, StickUp};
    use super::*;

    #[test]
    fn an_axis_is_two_directions_of_which_one_is_at_rest() {
        assert_eq!(axis_controls(Axis::LeftStickY, 0.5), [(StickDown, 0.0), (StickUp, 0.5)]);
        assert_eq!(axis_controls(Axis::DPadX, -1.0), [(DpadLeft, 1.0), (DpadRight, 0.0)]);
        assert_eq!(axis_controls(Axis::DPadX, 0.0), [(DpadLeft, 0.0), (DpadRight, 0.0)]);
        assert_eq!(axis_controls(Axis::Unknown, 1.0), []);
    }

    #[test]
    fn a_d_pad_on_half_axes_rests_in_the_middle_whichever_direction_gilrs_kept() {
        for kept in [[Button::DPadUp, Button::DPadRight], [Button::DPadDown, Button::DPadLeft]] {
            let moved = |button, value| button_controls(button, value, |button| kept.contains(&button));
            assert_eq!(moved(kept[0], 0.5), [(DpadDown, 0.0), (DpadUp, 0.0)]);
            assert_eq!(moved(kept[0], 0.0), [(DpadDown, 0.0), (DpadUp, 1.0)]);
            assert_eq!(moved(kept[1], 1.0), [(DpadLeft, 0.0), (DpadRight, 1.0)]);
        }
        assert_eq!(button_controls(Button::DPadUp, 0.0, |_| true), [(DpadUp, 0.0)]);
    }
}
