//! The current keyboard layout of Text Input Sources.
#![expect(unsafe_code, reason = "no safe crate offers these calls")]

use std::ffi::{c_ulong, c_void};

const KEY_ACTION_DISPLAY: u16 = 3;
const NO_DEAD_KEYS: u32 = 1;

#[link(name = "Carbon", kind = "framework")]
unsafe extern "C" {
    static kTISPropertyUnicodeKeyLayoutData: *const c_void;
    fn TISCopyCurrentKeyboardLayoutInputSource() -> *const c_void;
    fn TISGetInputSourceProperty(source: *const c_void, key: *const c_void) -> *const c_void;
    fn LMGetKbdType() -> u8;
    fn UCKeyTranslate(
        layout: *const u8,
        code: u16,
        action: u16,
        modifiers: u32,
        keyboard_type: u32,
        options: u32,
        dead_key_state: *mut u32,
        capacity: c_ulong,
        length: *mut c_ulong,
        typed: *mut u16,
    ) -> i32;
}

#[link(name = "CoreFoundation", kind = "framework")]
unsafe extern "C" {
    fn CFDataGetBytePtr(data: *const c_void) -> *const u8;
    fn CFRelease(object: *const c_void);
}

/// An input source that we own a reference to.
pub struct Layout(*const c_void);

impl Layout {
    /// Only for the main thread, which is the event loop's.
    pub fn current() -> Option<Self> {
        // SAFETY: it takes nothing, and gives a reference or null.
        let source = unsafe { TISCopyCurrentKeyboardLayoutInputSource() };
        (!source.is_null()).then(|| Self(source))
    }

    pub fn letter(&self, scancode: u32) -> Option<char> {
        let (mut dead_key_state, mut length, mut typed) = (0, 0, [0; 4]);
        // SAFETY: the data lives as long as its source, and the buffer goes with its length.
        let status = unsafe {
            let data = TISGetInputSourceProperty(self.0, kTISPropertyUnicodeKeyLayoutData);
            if data.is_null() {
                return None;
            }
            UCKeyTranslate(
                CFDataGetBytePtr(data),
                scancode.try_into().ok()?,
                KEY_ACTION_DISPLAY,
                0,
                LMGetKbdType().into(),
                NO_DEAD_KEYS,
                &mut dead_key_state,
                typed.len() as c_ulong,
                &mut length,
                typed.as_mut_ptr(),
            )
        };
        char::from_u32(typed[0].into()).filter(|_| status == 0 && length == 1)
    }
}

impl Drop for Layout {
    fn drop(&mut self) {
        // SAFETY: this is the one release of the reference that was copied.
        unsafe { CFRelease(self.0) }
    }
}
