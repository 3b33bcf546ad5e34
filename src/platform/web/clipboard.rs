//! The clipboard. A page on plain HTTP has only the old way to copy, and no way to paste but the player's own.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{HtmlDocument, HtmlInputElement};

use super::{dom, shell};
use crate::ui::ClipboardUse;

pub fn request(wish: ClipboardUse) {
    let clipboard = dom::optional(&dom::window().navigator(), "clipboard").unwrap_or(JsValue::UNDEFINED);
    match wish {
        ClipboardUse::Copy(text) if clipboard.is_undefined() => copy_by_selecting(&text),
        ClipboardUse::Copy(text) => dom::request(&clipboard, "writeText", &[(&text).into()], move |done| {
            if done.is_none() {
                copy_by_selecting(&text);
            }
        }),
        ClipboardUse::Paste => dom::request(&clipboard, "readText", &[], |text| {
            shell::with(move |shell| match text.and_then(|text| text.as_string()) {
                Some(text) => shell.app.paste(&text),
                None => shell.app.call_keyboard(),
            });
        }),
    }
}

fn copy_by_selecting(text: &str) {
    let input: HtmlInputElement = dom::create("input");
    input.set_value(text);
    input.set_read_only(true);
    dom::element("stage").append_child(&input).ok();
    input.select();
    dom::document().unchecked_into::<HtmlDocument>().exec_command("copy").ok();
    input.remove();
}
