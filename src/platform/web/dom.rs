//! The parts of the page, and calls on it that may fail with no harm done.

use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::convert::FromWasmAbi;
use wasm_bindgen::prelude::{Closure, JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AddEventListenerOptions, Document, EventTarget, HtmlElement, Window};

pub fn window() -> Window {
    web_sys::window().expect("it runs in a page")
}

pub fn document() -> Document {
    window().document().expect("a page has a document")
}

pub fn element(id: &str) -> HtmlElement {
    document().get_element_by_id(id).expect("index.html has it").unchecked_into()
}

pub fn create<T: JsCast>(tag: &str) -> T {
    document().create_element(tag).expect("the tag is valid").unchecked_into()
}

pub fn matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// Calls `handle` with every such event for as long as the page lasts.
pub fn listen<E: FromWasmAbi + 'static>(target: &EventTarget, name: &str, handle: impl Fn(E) + 'static) {
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    let listener = Closure::<dyn Fn(E)>::new(handle).into_js_value();
    target
        .add_event_listener_with_callback_and_add_event_listener_options(name, listener.unchecked_ref(), &options)
        .ok();
}

/// A property that only some browsers have, or only on a secure page.
pub fn optional(owner: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(owner, &name.into()).ok().filter(|value| !value.is_undefined() && !value.is_null())
}

/// Calls a method that a browser may lack or refuse, and then `done` with what came of it.
pub fn request(owner: &JsValue, method: &str, arguments: &[JsValue], done: impl FnOnce(Option<JsValue>) + 'static) {
    let function = optional(owner, method).and_then(|function| function.dyn_into::<Function>().ok());
    let called = function.and_then(|function| function.apply(owner, &arguments.iter().collect()).ok());
    spawn_local(async move {
        done(match called {
            Some(result) => JsFuture::from(Promise::resolve(&result)).await.ok(),
            None => None,
        });
    });
}

/// Puts words in the game's place.
pub fn give_up(words: &str) {
    element("words").set_text_content(Some(words));
    element("progress").set_hidden(true);
    element("cover").set_hidden(false);
    request(&document(), "exitPointerLock", &[], drop);
}
