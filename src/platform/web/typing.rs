//! The page's one real text input. A phone shows its keyboard only for that, and an input method composes only there.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::{canvas, dom};
use crate::app::KeyboardCall;
use crate::scene::{Rect, STAGE};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Typing {
    #[default]
    Off,
    /// Unseen at this caret, so that an input method has its list there. The app edits its own field.
    Unseen(Rect),
    /// In a bar at the top, clear of the phone's keyboard. The field takes whatever it holds.
    Bar,
}

pub fn input() -> HtmlInputElement {
    dom::element("text").unchecked_into()
}

impl Typing {
    pub fn open_bar(&mut self, call: &KeyboardCall) {
        *self = Self::Bar;
        dom::element("label").set_text_content(Some(&call.label));
        input().set_value(&call.text);
        show("bar", "");
        input().select();
    }

    pub fn close(&mut self) {
        if std::mem::take(self) != Self::Off {
            input().set_value("");
            dom::element("typing").set_hidden(true);
            input().blur().ok();
        }
    }

    pub fn follow(&mut self, caret: Option<Rect>, by_touch: bool) {
        match caret {
            Some(_) if *self == Self::Bar => {}
            Some(caret) if !by_touch => {
                if std::mem::replace(self, Self::Unseen(caret)) != *self {
                    let stage = canvas::stage();
                    let corner = stage.min + caret.min / STAGE.size() * stage.size();
                    show("unseen", &format!("left: {}px; top: {}px", corner.x, corner.y));
                }
            }
            _ => self.close(),
        }
    }
}

fn show(class: &str, style: &str) {
    let typing = dom::element("typing");
    typing.set_class_name(class);
    typing.style().set_css_text(style);
    typing.set_hidden(false);
    input().focus().ok();
}
