//! Gamepads through gilrs, watched on a thread that sleeps until one moves.

use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::{Axis, Button, EventType, Gilrs, GilrsBuilder};

use crate::ui::{Event, PadControl, PadId};

fn open() -> Result<Gilrs, String> {
    // The dead zone is the player's to set, so gilrs's own is left off.
    GilrsBuilder::new()
        .with_default_filters(false)
        .with_force_feedback(false)
        .build()
        .map_err(|error| error.to_string())
}

/// The names of the connected pads.
pub fn list_pads() -> Result<Vec<String>, String> {
    Ok(open()?.gamepads().map(|(_, pad)| pad.name().to_owned()).collect())
}

/// Calls `report` with every pad's events from now on, plugged in later or not. With no pad support it never does.
pub fn watch(report: impl Fn(Event) + Send + 'static) {
    let listen = move || {
        let Ok(mut gilrs) = open().inspect_err(|error| log::info!("pads are not available: {error}")) else { return };
        loop {
            if let Some(event) = gilrs.next_event_blocking(None).filter_ev(&axis_dpad_to_button, &mut gilrs) {
                translate(PadId(event.id.into()), event.event, &report);
            }
        }
    };
    if let Err(error) = std::thread::Builder::new().name("pads".into()).spawn(listen) {
        log::warn!("pads will not work: {error}");
    }
}

fn translate(pad: PadId, event: EventType, mut report: impl FnMut(Event)) {
    match event {
        EventType::ButtonChanged(button, value, _) => {
            button_control(button).into_iter().for_each(|control| report(Event::Pad { pad, control, value }));
        }
        EventType::AxisChanged(axis, value, _) => {
            axis_controls(axis, value).for_each(|(control, value)| report(Event::Pad { pad, control, value }))
        }
        EventType::Disconnected => report(Event::PadGone(pad)),
        _ => {}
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

/// The values of the two directions of a stick's axis. In gilrs, up is positive.
fn axis_controls(axis: Axis, value: f32) -> impl Iterator<Item = (PadControl, f32)> {
    let directions: &[PadControl] = match axis {
        Axis::LeftStickX => &[PadControl::StickLeft, PadControl::StickRight],
        Axis::LeftStickY => &[PadControl::StickDown, PadControl::StickUp],
        Axis::RightStickX => &[PadControl::RightStickLeft, PadControl::RightStickRight],
        Axis::RightStickY => &[PadControl::RightStickDown, PadControl::RightStickUp],
        _ => &[],
    };
    directions.iter().copied().zip([(-value).max(0.0), value.max(0.0)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_axis_is_two_directions_of_which_one_is_at_rest() {
        let split = |axis, value| axis_controls(axis, value).collect::<Vec<_>>();
        assert_eq!(split(Axis::LeftStickY, 0.5), [(PadControl::StickDown, 0.0), (PadControl::StickUp, 0.5)]);
        assert_eq!(split(Axis::LeftStickX, -1.0), [(PadControl::StickLeft, 1.0), (PadControl::StickRight, 0.0)]);
        assert_eq!(split(Axis::Unknown, 1.0), []);
    }
}
