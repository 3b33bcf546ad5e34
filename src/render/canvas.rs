//! Drawing in a browser: with WebGPU, or else with WebGL2.

use std::cell::Cell;

use glam::UVec2;
use wgpu::web_sys::{HtmlCanvasElement, OffscreenCanvas};
use wgpu::{Backends, InstanceDescriptor, SurfaceTarget};

use super::health::Fault;
use super::{RenderError, WindowTarget, adapters};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    WebGpu,
    WebGl,
}

thread_local! {
    /// That of the page's canvas, which captures use too.
    static IN_USE: Cell<Backend> = const { Cell::new(Backend::WebGl) };
}

impl Backend {
    pub async fn best() -> Self {
        if wgpu::util::is_browser_webgpu_supported().await { Self::WebGpu } else { Self::WebGl }
    }

    fn instance(self) -> wgpu::Instance {
        let backends = if self == Self::WebGpu { Backends::BROWSER_WEBGPU } else { Backends::GL };
        adapters::instance(InstanceDescriptor { backends, ..InstanceDescriptor::new_without_display_handle() })
    }
}

/// An instance for drawing to memory, with the canvas that WebGL needs even then.
pub(super) fn unseen() -> (wgpu::Instance, Option<wgpu::Surface<'static>>) {
    let instance = IN_USE.get().instance();
    let canvas = OffscreenCanvas::new(1, 1).ok();
    let surface = canvas.and_then(|canvas| instance.create_surface(SurfaceTarget::OffscreenCanvas(canvas)).ok());
    (instance, surface)
}

impl WindowTarget {
    /// A canvas keeps its first context for ever, so each device gets a `new_canvas`.
    pub async fn in_browser(
        backend: Backend,
        new_canvas: impl Fn() -> HtmlCanvasElement + 'static,
        size: UVec2,
    ) -> Result<Self, RenderError> {
        IN_USE.set(backend);
        let new_surface = move || {
            let instance = backend.instance();
            let surface = instance.create_surface(SurfaceTarget::Canvas(new_canvas()));
            (instance, surface)
        };
        Self::unopened(new_surface, size).opened().await
    }

    /// Has the device opened anew. wgpu does not notice by itself that a WebGL context is lost.
    pub fn note_loss(&self) {
        if let Some(gpu) = self.gpu() {
            gpu.health.report(Fault::Lost("WebGL".into()));
        }
    }
}
