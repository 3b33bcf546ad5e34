//! How the desktop knows the window: its title, its icon and its application id.

use std::io::Cursor;

use winit::window::{Icon, Window, WindowAttributes};

fn icon() -> Option<Icon> {
    let mut reader = png::Decoder::new(Cursor::new(include_bytes!("../../../assets/icon.png"))).read_info().ok()?;
    let mut rgba = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut rgba).ok()?;
    Icon::from_rgba(rgba, frame.width, frame.height).ok()
}

pub fn attributes() -> WindowAttributes {
    let attributes = Window::default_attributes().with_title("Carom").with_window_icon(icon());
    // This is also the class on X11. It ties the window to `carom.desktop`, which is where Wayland finds an icon.
    #[cfg(target_os = "linux")]
    let attributes = winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, "carom", "carom");
    attributes
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_icon_is_8_bit_rgba() {
        assert!(super::icon().is_some());
    }
}
