//! The layout of this thread's windows.
#![expect(unsafe_code, reason = "no safe crate offers these calls")]

use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetKeyboardLayout, HKL, MAPVK_VSC_TO_VK_EX, MapVirtualKeyExW, ToUnicodeEx,
};

/// Asks `ToUnicodeEx` not to leave a dead key waiting for the player's next press.
const KEEP_STATE: u32 = 4;

pub struct Layout(HKL);

impl Layout {
    pub fn current() -> Option<Self> {
        // SAFETY: it takes no pointers.
        let layout = unsafe { GetKeyboardLayout(0) };
        (!layout.is_null()).then_some(Self(layout))
    }

    pub fn letter(&self, scancode: u32) -> Option<char> {
        let (nothing_held, mut typed) = ([0; 256], [0; 4]);
        // SAFETY: the state has the 256 bytes that it must, and the buffer goes with its length.
        let length = unsafe {
            let key = MapVirtualKeyExW(scancode, MAPVK_VSC_TO_VK_EX, self.0);
            ToUnicodeEx(
                key,
                scancode,
                nothing_held.as_ptr(),
                typed.as_mut_ptr(),
                typed.len() as i32,
                KEEP_STATE,
                self.0,
            )
        };
        // A dead key gives its accent, with a negative length.
        char::from_u32(typed[0].into()).filter(|_| length.abs() == 1)
    }
}
