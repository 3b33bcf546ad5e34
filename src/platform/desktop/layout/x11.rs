//! The X server's layout. Under Wayland that is Xwayland's, which the compositor gives the same keymap.

use x11rb::protocol::xkb::{self, ConnectionExt, KeySymMap, MapPart};
use xkeysym::Keysym;

use crate::platform::desktop::x11::server;

/// X11 numbers its keys this much higher than the kernel does.
const FIRST_CODE: u8 = 8;

pub struct Layout {
    /// From `FIRST_CODE` on.
    keys: Vec<KeySymMap>,
    /// Which of the player's layouts is switched on.
    group: usize,
}

impl Layout {
    pub fn current() -> Option<Self> {
        let (server, keyboard) = (server()?, xkb::ID::USE_CORE_KBD.into());
        server.xkb_use_extension(1, 0).ok()?.reply().ok()?;
        let group = u8::from(server.xkb_get_state(keyboard).ok()?.reply().ok()?.group).into();
        let request = xkb::GetMapRequest {
            device_spec: keyboard,
            partial: MapPart::KEY_SYMS,
            first_key_sym: FIRST_CODE,
            n_key_syms: 120,
            ..Default::default()
        };
        let map = x11rb::connection::RequestConnection::send_trait_request_with_reply(server, request);
        Some(Self { keys: map.ok()?.reply().ok()?.map.syms_rtrn?, group })
    }

    pub fn letter(&self, scancode: u32) -> Option<char> {
        let key = self.keys.get(scancode as usize)?;
        let group = self.group.checked_rem(usize::from(key.group_info & 0x0f))?;
        match Keysym::new(*key.syms.get(group * usize::from(key.width))?) {
            Keysym::dead_acute => Some('´'),
            Keysym::dead_grave => Some('`'),
            Keysym::dead_circumflex => Some('^'),
            Keysym::dead_diaeresis => Some('¨'),
            Keysym::dead_tilde => Some('~'),
            symbol => symbol.key_char(),
        }
    }
}
