//! The browser's events, and what each does to the shell.

use wasm_bindgen::JsCast;
use wasm_bindgen::convert::FromWasmAbi;
use wasm_bindgen::prelude::Closure;
use web_sys::{
    ClipboardEvent, CompositionEvent, DragEvent, EventTarget, KeyboardEvent, MouseEvent, PointerEvent, ResizeObserver,
    WheelEvent,
};

use super::shell::{self, Shell};
use super::typing::{self, Typing};
use super::{address, canvas, dom, files, keyboard, pointer};
use crate::input::{Button, Event, Key, Phase, Touch};

/// How many pixels, and how many lines, of scrolling make one notch of a wheel.
const NOTCH: (f64, f64) = (100.0, 3.0);

fn on<E: FromWasmAbi + 'static>(target: &EventTarget, name: &str, handle: impl Fn(&mut Shell, E) + Copy + 'static) {
    dom::listen(target, name, move |event| shell::with(move |shell| handle(shell, event)));
}

/// For an event that only says that something has happened.
fn when(target: &EventTarget, name: &str, handle: fn(&mut Shell)) {
    on(target, name, move |shell, _: web_sys::Event| handle(shell));
}

pub fn attach() {
    attach_keys();
    attach_typing();
    attach_pointers();
    attach_page();
}

fn attach_keys() {
    let window = dom::window();
    on(&window, "keydown", |shell, event: KeyboardEvent| {
        shell.speaker.wake();
        // 229 is the key that an input method has taken.
        if event.is_composing() || event.key_code() == 229 || (event.key() == "Dead" && shell.typing != Typing::Off) {
            return;
        }
        if shell.typing == Typing::Bar || keyboard::is_the_browsers(&event) {
            return;
        }
        event.prevent_default();
        for event in shell.keyboard.translate(&event, true) {
            shell.feed(event);
        }
    });
    on(&window, "keyup", |shell, event: KeyboardEvent| {
        for event in shell.keyboard.translate(&event, false) {
            shell.feed(event);
        }
    });
    on(&window, "paste", |shell, event: ClipboardEvent| {
        if shell.typing != Typing::Bar {
            event.prevent_default();
            shell.app.paste(&event.clipboard_data().and_then(|data| data.get_data("text").ok()).unwrap_or_default());
        }
    });
}

fn attach_typing() {
    let input = typing::input();
    on(&input, "compositionupdate", |shell, event: CompositionEvent| {
        if shell.typing != Typing::Bar {
            shell.app.compose(&event.data().unwrap_or_default());
        }
    });
    let take_text = |shell: &mut Shell, event: web_sys::Event| {
        let input = typing::input();
        if shell.typing == Typing::Bar {
            shell.app.retype(&input.value(), false);
        } else if dom::optional(&event, "isComposing").is_none_or(|is_composing| is_composing.is_falsy()) {
            shell.app.compose("");
            if !input.value().is_empty() {
                shell.app.type_text(&input.value());
                input.set_value("");
            }
        }
    };
    on(&input, "input", take_text);
    on(&input, "compositionend", take_text);
    on(&dom::element("typing"), "submit", |shell, event: web_sys::Event| {
        event.prevent_default();
        let text = typing::input().value();
        if shell.typing == Typing::Bar {
            shell.typing.close();
            shell.app.retype(&text, true);
        }
    });
    when(&input, "blur", |shell| {
        if dom::document().active_element().as_ref() != Some(typing::input().as_ref()) {
            shell.typing.close();
        }
    });
}

fn attach_pointers() {
    let stage = dom::element("stage");
    // A thumb may start beside the stage, and even outside the safe area.
    let page = dom::element("page");
    let phases = [
        ("pointerdown", Phase::Landed),
        ("pointermove", Phase::Moved),
        ("pointerup", Phase::Lifted),
        ("pointercancel", Phase::Cancelled),
    ];
    for (name, phase) in phases {
        on(&page, name, move |shell, event: PointerEvent| match event.pointer_type() == "mouse" {
            true => use_mouse(shell, &event, phase),
            false => use_finger(shell, &event, phase),
        });
    }
    on(&page, "wheel", |shell, event: WheelEvent| {
        if !event.ctrl_key() {
            event.prevent_default();
            let notch = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { NOTCH.0 } else { NOTCH.1 };
            shell.feed(Event::Wheel((-event.delta_y() / notch) as f32));
        }
    });
    // Each would open a menu, or take the focus from the text input.
    for name in ["contextmenu", "touchend"] {
        dom::listen(&page, name, |event: web_sys::Event| {
            if event.cancelable() {
                event.prevent_default();
            }
        });
    }
    on(&page, "mousedown", |shell, event: MouseEvent| {
        if shell.typing != Typing::Off {
            event.prevent_default();
        }
    });
    let observer = Closure::<dyn Fn()>::new(|| shell::with(Shell::resize)).into_js_value();
    if let Ok(observer) = ResizeObserver::new(observer.unchecked_ref()) {
        observer.observe(&stage);
    }
}

/// A second button goes down or up as a move, so the buttons are read from every event.
fn use_mouse(shell: &mut Shell, event: &PointerEvent, phase: Phase) {
    if phase == Phase::Landed {
        shell.speaker.wake();
        shell.pointer.lock();
        // A drag goes on outside the page.
        dom::element("page").set_pointer_capture(event.pointer_id()).ok();
    }
    let place = shell.pointer.moved(event);
    shell.feed(Event::Pointer(place));
    let (button, mask) = match event.button() {
        0 => (Button::Left, 1),
        2 => (Button::Right, 2),
        _ => return,
    };
    shell.feed(Event::Button { button, down: event.buttons() & mask != 0 });
}

fn use_finger(shell: &mut Shell, event: &PointerEvent, phase: Phase) {
    match phase {
        // A pen that only hovers.
        Phase::Moved if event.buttons() == 0 => return,
        Phase::Landed => shell.typing.close(),
        Phase::Lifted => shell.speaker.wake(),
        _ => {}
    }
    shell.feed(Event::Touch(Touch { finger: event.pointer_id(), phase, place: canvas::place_of(event) }));
}

fn attach_page() {
    let (window, document) = (dom::window(), dom::document());
    when(&window, "blur", |shell| shell.feed(Event::FocusLost));
    when(&window, "pagehide", |shell| shell.feed(Event::FocusLost));
    when(&document, "visibilitychange", |shell| match dom::document().hidden() {
        true => shell.feed(Event::FocusLost),
        false => {
            shell.owes_frame = true;
            shell.keep_awake();
        }
    });
    // A change of zoom or of screen may leave the stage its size in CSS pixels.
    when(&window, "resize", Shell::resize);
    when(&document, "fullscreenchange", Shell::follow_fullscreen);
    // The browser keeps the Esc that ends a lock to itself.
    when(&document, "pointerlockchange", |shell| match (shell.pointer.is_steering(), pointer::is_locked()) {
        (true, false) => {
            shell.feed(Event::Key { key: Key::Escape, down: true });
            shell.feed(Event::Key { key: Key::Escape, down: false });
        }
        (false, true) => dom::document().exit_pointer_lock(),
        _ => {}
    });
    when(&window, "gamepadconnected", Shell::read_pads);
    when(&window, "hashchange", |shell| address::follow_hash(&mut shell.app));
    dom::listen(&window, "dragover", |event: DragEvent| event.prevent_default());
    dom::listen(&window, "drop", |event: DragEvent| {
        event.prevent_default();
        files::take_in(event.data_transfer().and_then(|data| data.files()));
    });
    dom::listen(&files::picker(), "change", |_: web_sys::Event| {
        files::take_in(files::picker().files());
        // The same file may be chosen again.
        files::picker().set_value("");
    });
}
