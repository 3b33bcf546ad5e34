//! The canvas: its size, where the stage is on it, and keeping a device that draws to it.

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use glam::{UVec2, Vec2, vec2};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlCanvasElement, MouseEvent, WebGl2RenderingContext};

use super::dom;
use crate::render::canvas::Backend;
use crate::render::{Presented, RenderError, WindowTarget};
use crate::scene::{Frame, Rect, stage_in, to_stage};

/// Beyond this many pixels to one of CSS nobody sees a difference, and a phone has twice the work.
const MOST_DENSITY: f64 = 2.0;

type Opening = Pin<Box<dyn Future<Output = Result<Canvas, RenderError>>>>;

pub struct Canvas {
    pub target: WindowTarget,
    backend: Backend,
    element: Rc<RefCell<Option<HtmlCanvasElement>>>,
    /// One on WebGL, after WebGPU has failed for good.
    successor: Option<Opening>,
}

/// The safe area of the page, in CSS pixels.
pub fn area() -> Rect {
    let area = dom::element("stage").get_bounding_client_rect();
    Rect::new(area.x() as f32, area.y() as f32, area.width() as f32, area.height() as f32)
}

/// Where the stage is in that.
pub fn stage() -> Rect {
    let area = area();
    let stage = stage_in(area.size());
    Rect { min: area.min + stage.min, max: area.min + stage.max }
}

pub fn place_of(event: &MouseEvent) -> Vec2 {
    // The typed getters would drop the fractions.
    let read = |name| dom::optional(event, name).and_then(|value| value.as_f64()).unwrap_or(0.0) as f32;
    let area = area();
    to_stage(vec2(read("clientX"), read("clientY")) - area.min, area.size())
}

fn pixels() -> UVec2 {
    (area().size() * dom::window().device_pixel_ratio().min(MOST_DENSITY) as f32).round().as_uvec2()
}

impl Canvas {
    pub async fn open() -> Result<Self, RenderError> {
        if Backend::best().await == Backend::WebGpu
            && let Ok(canvas) = Self::on(Backend::WebGpu).await
        {
            return Ok(canvas);
        }
        Self::on(Backend::WebGl).await
    }

    async fn on(backend: Backend) -> Result<Self, RenderError> {
        let element = Rc::<RefCell<Option<HtmlCanvasElement>>>::default();
        let current = element.clone();
        let new_canvas = move || {
            let canvas: HtmlCanvasElement = dom::create("canvas");
            dom::listen(&canvas, "webglcontextlost", |_: web_sys::Event| {
                super::shell::with(|shell| shell.owes_frame = true)
            });
            dom::element("stage").replace_children_with_node_1(canvas.unchecked_ref::<Element>());
            current.borrow_mut().insert(canvas).clone()
        };
        let target = WindowTarget::in_browser(backend, new_canvas, pixels()).await?;
        let name = if backend == Backend::WebGpu { "webgpu" } else { "webgl2" };
        dom::element("stage").set_attribute("data-backend", name).ok();
        Ok(Self { target, backend, element, successor: None })
    }

    /// Follows the page. Returns whether it has been turned from lying to upright, or back.
    pub fn resize(&mut self) -> bool {
        let before = std::mem::replace(&mut self.target.size, pixels());
        (before.x > before.y) != (self.target.size.x > self.target.size.y)
    }

    fn is_context_lost(&self) -> bool {
        let context = |canvas: &HtmlCanvasElement| canvas.get_context("webgl2").ok().flatten();
        let is_lost = |context: js_sys::Object| context.unchecked_into::<WebGl2RenderingContext>().is_context_lost();
        self.backend == Backend::WebGl && self.element.borrow().as_ref().and_then(context).is_some_and(is_lost)
    }

    pub fn draw(&mut self, frame: &Frame) -> Result<Presented, RenderError> {
        if let Some(opening) = &mut self.successor {
            match opening.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                Poll::Ready(canvas) => *self = canvas?,
                Poll::Pending => return Ok(Presented::Interrupted),
            }
        }
        // A panic cannot be caught here, so a device that is gone must not be drawn with at all.
        if self.target.gpu().is_some() && self.is_context_lost() {
            self.target.note_loss();
        }
        match self.target.draw(frame, || {}) {
            Err(_) if self.backend == Backend::WebGpu => {
                self.successor = Some(Box::pin(Self::on(Backend::WebGl)));
                Ok(Presented::Interrupted)
            }
            outcome => outcome,
        }
    }
}
