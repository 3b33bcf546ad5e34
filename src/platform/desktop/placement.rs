//! Where the window opens: as it was left, so far as today's screens allow.

use glam::{IVec2, Vec2, ivec2, vec2};
use winit::dpi::{LogicalSize, PhysicalPosition};
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{Window, WindowAttributes};

use crate::profile::Placement;
use crate::scene::STAGE;

/// What a frame, a title bar and a panel may take of a screen.
const TRIMMINGS: Vec2 = vec2(32.0, 96.0);
const TITLE_BAR: Vec2 = vec2(0.0, 32.0);
/// In a smaller window than this the menus cannot be read.
const SMALLEST: Vec2 = vec2(640.0, 360.0);

/// A monitor, in the desktop's pixels.
#[derive(Clone, Copy, Debug)]
struct Screen {
    corner: IVec2,
    size: IVec2,
    scale: f32,
}

impl Screen {
    fn of(monitor: MonitorHandle) -> Self {
        let (corner, size) = (monitor.position(), monitor.size().cast());
        Self {
            corner: ivec2(corner.x, corner.y),
            size: ivec2(size.width, size.height),
            scale: monitor.scale_factor() as f32,
        }
    }

    fn logical_size(self) -> Vec2 {
        self.size.as_vec2() / self.scale
    }

    /// How many pixels of a window are on it.
    fn overlap(self, corner: IVec2, size: Vec2) -> i64 {
        let far = corner.saturating_add((size * self.scale).as_ivec2()).min(self.corner + self.size);
        far.saturating_sub(corner.max(self.corner)).max(IVec2::ZERO).as_i64vec2().element_product()
    }
}

/// The first of `screens` is the main one.
fn fit(left_at: Option<Placement>, screens: &[Screen]) -> Placement {
    let size = left_at.map_or(STAGE.size(), |left| vec2(left.size[0] as f32, left.size[1] as f32).max(SMALLEST));
    let corner = left_at.and_then(|left| left.position).map(IVec2::from);
    let home = corner.and_then(|corner| {
        let touched = screens.iter().filter(|screen| screen.overlap(corner, size) > 0);
        touched.max_by_key(|screen| screen.overlap(corner, size))
    });
    let size = match home.or(screens.first()).map(|screen| screen.logical_size()) {
        Some(room) if left_at.is_some() && (size + TITLE_BAR).cmple(room).all() => size,
        Some(room) => (size * ((room - TRIMMINGS) / size).min_element().min(1.0)).max(SMALLEST),
        None => size,
    };
    let position = corner.zip(home).map(|(corner, screen)| {
        let last = screen.corner + screen.size - ((size + TITLE_BAR) * screen.scale).as_ivec2();
        corner.min(last).max(screen.corner).into()
    });
    Placement { size: size.round().as_uvec2().into(), position, maximized: left_at.is_some_and(|left| left.maximized) }
}

pub fn first(left_at: Option<Placement>, event_loop: &ActiveEventLoop) -> Placement {
    let monitors = event_loop.primary_monitor().into_iter().chain(event_loop.available_monitors());
    let screens: Vec<Screen> = monitors.map(Screen::of).filter(|screen| screen.size.min_element() > 1).collect();
    fit(left_at, &screens)
}

pub fn apply(placement: Placement, attributes: WindowAttributes) -> WindowAttributes {
    let mut attributes = attributes
        .with_inner_size(LogicalSize::<u32>::from(placement.size))
        .with_min_inner_size(LogicalSize::new(SMALLEST.x, SMALLEST.y));
    attributes.position = placement.position.map(|corner| PhysicalPosition::<i32>::from(corner).into());
    attributes.with_maximized(placement.maximized)
}

/// Brings `placement` up to date with a window that does not fill the screen.
pub fn follow(placement: &mut Placement, window: &Window) {
    if window.is_minimized() == Some(true) {
        return;
    }
    placement.maximized = window.is_maximized();
    if !placement.maximized {
        // macOS places a window by the corner of its inside.
        let corner = if cfg!(target_os = "macos") { window.inner_position() } else { window.outer_position() };
        placement.position = corner.ok().map(Into::into);
        placement.size = window.inner_size().to_logical::<u32>(window.scale_factor()).into();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn screen(left: i32, width: i32, height: i32, scale: f32) -> Screen {
        Screen { corner: ivec2(left, 0), size: ivec2(width, height), scale }
    }

    #[test]
    fn the_first_window_is_the_stage_or_as_much_of_it_as_fits() {
        let size = |screen| fit(None, &[screen]).size;
        assert_eq!(size(screen(0, 1920, 1080, 1.0)), [1280, 720]);
        // 600 less 96 is 504 lines, at 16:9.
        assert_eq!(size(screen(0, 1024, 600, 1.0)), [896, 504]);
        assert_eq!(size(screen(0, 2048, 1200, 2.0)), [896, 504]);
    }

    #[test]
    fn a_window_goes_back_to_its_place_unless_that_is_off_every_screen() {
        let left = Placement { size: [1600, 900], position: Some([-1700, 50]), maximized: true };
        let (main, second) = (screen(0, 1024, 600, 1.0), screen(-1920, 1920, 1080, 1.0));
        assert_eq!(fit(Some(left), &[main, second]), left);
        assert_eq!(fit(Some(left), &[main]), Placement { size: [896, 504], position: None, ..left });
        let hanging_off = Placement { size: [0, 400], position: Some([1000, -30]), ..left };
        assert_eq!(fit(Some(hanging_off), &[main]), Placement { size: [640, 400], position: Some([384, 0]), ..left });
        assert_eq!(fit(Some(Placement { size: [1024, 600], ..left }), &[main]).size, [860, 504]);
        let absurd = Placement { size: [u32::MAX; 2], position: Some([i32::MAX, i32::MIN]), ..left };
        assert_eq!(fit(Some(absurd), &[main]).size, [640, 504]);
    }
}
