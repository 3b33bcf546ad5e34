//! Virtual gamepads for the tests, made with umockdev. It must run under `umockdev-wrapper`, and so must the game.
//!
//! It prints the folder of its test bed, and then answers `ok` to each of these lines:
//! `plug NUMBER xbox|half-axes`, `unplug NUMBER` and `send NUMBER TYPE CODE VALUE`.
#![expect(unsafe_code, reason = "umockdev is a C library")]

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::fmt::Write as _;
use std::io::{BufRead, Write};
use std::os::fd::BorrowedFd;
use std::ptr::null_mut;

#[link(name = "umockdev")]
unsafe extern "C" {
    fn umockdev_testbed_new() -> *mut c_void;
    fn umockdev_testbed_get_root_dir(bed: *mut c_void) -> *const c_char;
    fn umockdev_testbed_add_from_string(bed: *mut c_void, device: *const c_char, error: *mut c_void) -> c_int;
    fn umockdev_testbed_load_ioctl(
        bed: *mut c_void,
        node: *const c_char,
        file: *const c_char,
        error: *mut c_void,
    ) -> c_int;
    fn umockdev_testbed_get_dev_fd(bed: *mut c_void, node: *const c_char) -> c_int;
    fn umockdev_testbed_uevent(bed: *mut c_void, path: *const c_char, action: *const c_char);
}

struct Model {
    name: &'static str,
    /// The bus, the vendor, the product and the version.
    id: [u16; 4],
    buttons: Vec<u16>,
    /// Each with its least and its greatest value. It rests in the middle, or at 0 if that is its least.
    axes: Vec<(u16, i32, i32)>,
}

fn model(word: &str) -> Model {
    let stick = |axis| (axis, -32768, 32767);
    match word {
        "xbox" => Model {
            name: "Microsoft X-Box 360 pad",
            id: [3, 0x045e, 0x028e, 0x0114],
            buttons: vec![304, 305, 307, 308, 310, 311, 314, 315, 316, 317, 318],
            axes: vec![stick(0), stick(1), (2, 0, 255), stick(3), stick(4), (5, 0, 255), (16, -1, 1), (17, -1, 1)],
        },
        // gilrs's database maps its D-pad as `dpup:-a1,dpdown:+a1`, and has A as its second button.
        "half-axes" => Model {
            name: "8BitDo NES30",
            id: [3, 0x8000, 0x1002, 0x0111],
            buttons: (288..298).collect(),
            axes: vec![(0, -127, 127), (1, -127, 127)],
        },
        _ => panic!("there is no model '{word}'"),
    }
}

fn bits(set: impl IntoIterator<Item = u16>, length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    for bit in set {
        bytes[usize::from(bit / 8)] |= 1 << (bit % 8);
    }
    bytes
}

/// What the device answers to each request, in umockdev's format.
fn answers(model: &Model) -> String {
    let mut name = model.name.as_bytes().to_vec();
    name.resize(256, 0);
    let mut answers = vec![
        ("EVIOCGID".to_owned(), model.id.map(u16::to_le_bytes).concat()),
        ("EVIOCGNAME(0)".to_owned(), name),
        ("EVIOCGKEY(0)".to_owned(), bits([], 96)),
        ("EVIOCGBIT(1)".to_owned(), bits(model.buttons.iter().copied(), 96)),
        ("EVIOCGBIT(3)".to_owned(), bits(model.axes.iter().map(|axis| axis.0), 8)),
        ("EVIOCGBIT(21)".to_owned(), bits([], 16)),
    ];
    for &(axis, min, max) in &model.axes {
        answers.push((format!("EVIOCGABS({axis})"), [0, min, max, 0, 0, 0].map(i32::to_le_bytes).concat()));
    }
    let mut text = String::new();
    for (request, bytes) in answers {
        let hex: String = bytes.iter().map(|byte| format!("{byte:02X}")).collect();
        writeln!(text, "{request} 0 {hex}").unwrap();
    }
    text
}

struct Bed {
    handle: *mut c_void,
    folder: String,
}

fn c_text(text: &str) -> CString {
    CString::new(text).unwrap()
}

// SAFETY, for each call: the bed lives as long as the process, and each string outlives the call that it goes to.
impl Bed {
    fn new() -> Self {
        let handle = unsafe { umockdev_testbed_new() };
        let folder = unsafe { CStr::from_ptr(umockdev_testbed_get_root_dir(handle)) };
        Self { handle, folder: folder.to_str().unwrap().into() }
    }

    fn plug(&self, number: &str, model: &Model) {
        let (node, file) = (format!("/dev/input/event{number}"), format!("{}/answers{number}", self.folder));
        std::fs::write(&file, answers(model)).unwrap();
        let device = format!(
            "P: /devices/pad{number}/event{number}\nN: input/event{number}\nE: DEVNAME={node}\nE: SUBSYSTEM=input\nE: ID_INPUT_JOYSTICK=1\n"
        );
        // Adding the device announces it, so its answers come first.
        assert_ne!(
            unsafe {
                umockdev_testbed_load_ioctl(self.handle, c_text(&node).as_ptr(), c_text(&file).as_ptr(), null_mut())
            },
            0
        );
        assert_ne!(unsafe { umockdev_testbed_add_from_string(self.handle, c_text(&device).as_ptr(), null_mut()) }, 0);
        self.announce(number, "add");
    }

    fn announce(&self, number: &str, action: &str) {
        let path = c_text(&format!("/sys/devices/pad{number}/event{number}"));
        unsafe { umockdev_testbed_uevent(self.handle, path.as_ptr(), c_text(action).as_ptr()) };
    }

    /// Sends an `input_event` with no time, and then the one of all zeros that ends a report.
    fn send(&self, number: &str, kind: u16, code: u16, value: i32) {
        let node = c_text(&format!("/dev/input/event{number}"));
        let device = unsafe { BorrowedFd::borrow_raw(umockdev_testbed_get_dev_fd(self.handle, node.as_ptr())) };
        let report = [&[0; 16][..], &kind.to_le_bytes(), &code.to_le_bytes(), &value.to_le_bytes(), &[0; 24]].concat();
        std::fs::File::from(device.try_clone_to_owned().unwrap()).write_all(&report).unwrap();
    }
}

fn main() {
    let bed = Bed::new();
    println!("{}", bed.folder);
    for line in std::io::stdin().lock().lines() {
        let line = line.unwrap();
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["plug", number, word] => bed.plug(number, &model(word)),
            ["unplug", number] => bed.announce(number, "remove"),
            ["send", number, kind, code, value] => {
                bed.send(number, kind.parse().unwrap(), code.parse().unwrap(), value.parse().unwrap());
            }
            _ => panic!("'{line}' is not a command"),
        }
        println!("ok");
    }
}
