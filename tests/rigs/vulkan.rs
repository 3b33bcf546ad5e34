//! A Vulkan loader for the tests, which passes everything on to the real one and fails when it is told to.
//!
//! Built as `libvulkan.so.1`, it takes the real path from `REAL_VULKAN`. In the working folder, while a file named
//! `refuse` exists no pipeline can be made, and while one named `reset` exists the driver is being reset: no device
//! opens, and each try leaves a file named `tried`. One that was open is lost for good, in the call that `reset` names.
#![expect(unsafe_code, reason = "it stands between two C interfaces")]

use std::collections::BTreeMap;
use std::ffi::{CStr, CString, c_char, c_int};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

const INITIALIZATION_FAILED: i32 = -3;
const DEVICE_LOST: i32 = -4;
const INVALID_SHADER: i32 = -1_000_012_000;
const RESOLVE_NOW: c_int = 2;

/// Every call that is watched takes at most six arguments, each in a register.
type Call = unsafe extern "C" fn(usize, usize, usize, usize, usize, usize) -> i32;
type Lookup = unsafe extern "C" fn(usize, *const c_char) -> usize;

unsafe extern "C" {
    fn dlopen(path: *const c_char, flags: c_int) -> usize;
    fn dlsym(library: usize, name: *const c_char) -> usize;
}

static REAL: Mutex<BTreeMap<String, usize>> = Mutex::new(BTreeMap::new());
static LOST: AtomicBool = AtomicBool::new(false);

fn real(name: &str) -> usize {
    REAL.lock().unwrap()[name]
}

fn failure(name: &str) -> Option<i32> {
    let reset = std::fs::read_to_string("reset").ok();
    match name {
        "vkCreateDevice" if reset.is_some() => {
            std::fs::write("tried", "").unwrap();
            Some(INITIALIZATION_FAILED)
        }
        "vkCreateDevice" => {
            LOST.store(false, Ordering::SeqCst);
            None
        }
        "vkCreateGraphicsPipelines" => std::fs::exists("refuse").unwrap().then_some(INVALID_SHADER),
        _ => {
            let strikes = reset.is_some_and(|first| first == name);
            (LOST.fetch_or(strikes, Ordering::SeqCst) || strikes).then_some(DEVICE_LOST)
        }
    }
}

macro_rules! stand_ins {
    ($name:expr; $($watched:literal)*) => {
        match $name {
            $($watched => {
                unsafe extern "C" fn call(a: usize, b: usize, c: usize, d: usize, e: usize, f: usize) -> i32 {
                    // SAFETY: the arguments go on untouched, to the function that they were meant for.
                    failure($watched).unwrap_or_else(|| unsafe { std::mem::transmute::<usize, Call>(real($watched))(a, b, c, d, e, f) })
                }
                Some(call as Call as usize)
            })*
            "vkGetDeviceProcAddr" => Some(device_lookup as Lookup as usize),
            _ => None,
        }
    };
}

/// # Safety
/// The arguments must suit `lookup`, which must be the address of a [`Lookup`].
unsafe fn look_up(lookup: usize, owner: usize, name: *const c_char) -> usize {
    let found = unsafe { std::mem::transmute::<usize, Lookup>(lookup)(owner, name) };
    let name = unsafe { CStr::from_ptr(name) }.to_str().unwrap();
    let stand_in = stand_ins!(name;
        "vkCreateDevice" "vkCreateGraphicsPipelines" "vkQueueSubmit" "vkQueuePresentKHR" "vkAcquireNextImageKHR"
        "vkGetSemaphoreCounterValue" "vkWaitSemaphores" "vkWaitForFences" "vkGetFenceStatus" "vkCreateBuffer"
    );
    match stand_in.filter(|_| found != 0) {
        Some(stand_in) => {
            REAL.lock().unwrap().insert(name.into(), found);
            stand_in
        }
        None => found,
    }
}

unsafe extern "C" fn device_lookup(device: usize, name: *const c_char) -> usize {
    unsafe { look_up(real("vkGetDeviceProcAddr"), device, name) }
}

/// # Safety
/// As for Vulkan's own.
#[unsafe(export_name = "vkGetInstanceProcAddr")]
pub unsafe extern "C" fn instance_lookup(instance: usize, name: *const c_char) -> usize {
    let path = CString::new(std::env::var("REAL_VULKAN").unwrap()).unwrap();
    unsafe { look_up(dlsym(dlopen(path.as_ptr(), RESOLVE_NOW), c"vkGetInstanceProcAddr".as_ptr()), instance, name) }
}
