//! Drawing to a window, through resizes, lost surfaces and lost devices.

use std::sync::Arc;

use glam::UVec2;
use wgpu::{CurrentSurfaceTexture as Acquired, PresentMode};

use super::gpu::{Gpu, RenderError};
use super::renderer::{RenderStats, Renderer};
use crate::scene::Frame;

/// What became of a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presented {
    Shown(RenderStats),
    /// It was not shown, and another should be tried soon, whether or not anything has changed.
    Skipped,
    /// The window cannot be seen, so there is no hurry to try again.
    Hidden,
}

/// A surface with the device that draws to it. The surface comes first, so that it is dropped first.
struct Link {
    surface: wgpu::Surface<'static>,
    renderer: Renderer,
    capabilities: wgpu::SurfaceCapabilities,
    format: wgpu::TextureFormat,
    /// The size and vsync that the surface is configured for.
    configured: Option<(UVec2, bool)>,
    gpu: Gpu,
}

pub struct WindowTarget {
    /// Missing from a failure until the next frame.
    link: Option<Link>,
    instance: wgpu::Instance,
    window: Arc<dyn wgpu::DisplayAndWindowHandle>,
    pub size: UVec2,
    pub vsync: bool,
    pub scale: Option<f32>,
}

impl WindowTarget {
    /// OpenGL needs the `display` as well as the window.
    pub fn new(
        display: impl wgpu::wgt::WgpuHasDisplayHandle,
        window: Arc<dyn wgpu::DisplayAndWindowHandle>,
        size: UVec2,
    ) -> Result<Self, RenderError> {
        let instance = Gpu::instance(wgpu::InstanceDescriptor::new_with_display_handle(Box::new(display)));
        let link = Some(Link::open(&instance, &window)?);
        Ok(Self { link, instance, window, size, vsync: true, scale: None })
    }

    pub fn gpu(&self) -> Option<&Gpu> {
        self.link.as_ref().map(|link| &link.gpu)
    }

    /// Draws and presents `frame`, calling `before_present` in between.
    pub fn draw(&mut self, frame: &Frame, before_present: impl FnOnce()) -> Result<Presented, RenderError> {
        self.draw_acquiring(frame, wgpu::Surface::get_current_texture, before_present)
    }

    /// Like [`Self::draw`], getting the texture from `acquire`, through which tests produce the rarer outcomes.
    pub fn draw_acquiring(
        &mut self,
        frame: &Frame,
        acquire: impl FnOnce(&wgpu::Surface<'static>) -> Acquired,
        before_present: impl FnOnce(),
    ) -> Result<Presented, RenderError> {
        if self.size.min_element() == 0 {
            return Ok(Presented::Hidden);
        }
        // A window takes one surface at a time, so a broken link must go before the next is opened.
        self.link.take_if(|link| link.gpu.is_broken());
        let link = match &mut self.link {
            Some(link) => link,
            empty => empty.insert(Link::open(&self.instance, &self.window)?),
        };
        link.configure(self.size.min(UVec2::splat(link.gpu.largest_side())), self.vsync);
        if link.gpu.is_broken() {
            return Ok(Presented::Skipped);
        }
        let texture = match acquire(&link.surface) {
            Acquired::Success(texture) => texture,
            Acquired::Suboptimal(texture) => {
                link.configured = None;
                texture
            }
            Acquired::Timeout => return Ok(Presented::Skipped),
            Acquired::Occluded => return Ok(Presented::Hidden),
            Acquired::Outdated => {
                link.configured = None;
                return Ok(Presented::Skipped);
            }
            Acquired::Lost | Acquired::Validation => {
                self.link = None;
                return Ok(Presented::Skipped);
            }
        };
        let stats = link.renderer.draw(&link.gpu, frame, self.scale, &texture.texture);
        before_present();
        link.gpu.queue.present(texture);
        Ok(if link.gpu.is_broken() { Presented::Skipped } else { Presented::Shown(stats) })
    }
}

impl Link {
    fn open(instance: &wgpu::Instance, window: &Arc<dyn wgpu::DisplayAndWindowHandle>) -> Result<Self, RenderError> {
        use wgpu::TextureFormat::{Bgra8Unorm, Bgra8UnormSrgb, Rgba8Unorm, Rgba8UnormSrgb};
        let surface =
            instance.create_surface(Arc::clone(window)).map_err(|error| RenderError::NoSurface(error.to_string()))?;
        let gpu = Gpu::open(instance, Some(&surface))?;
        let capabilities = surface.get_capabilities(&gpu.adapter);
        // An sRGB format costs an extra pass, so it comes last.
        let format = [Bgra8Unorm, Rgba8Unorm, Bgra8UnormSrgb, Rgba8UnormSrgb]
            .into_iter()
            .find(|format| capabilities.formats.contains(format))
            .ok_or_else(|| RenderError::NoSurface("it offers no 8-bit colour format".into()))?;
        Ok(Self { surface, renderer: Renderer::new(&gpu, format), capabilities, format, configured: None, gpu })
    }

    fn configure(&mut self, size: UVec2, vsync: bool) {
        if self.configured.replace((size, vsync)) == Some((size, vsync)) {
            return;
        }
        let offered = |mode: &PresentMode| !vsync && self.capabilities.present_modes.contains(mode);
        let configuration = wgpu::SurfaceConfiguration {
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
            format: self.format,
            color_space: wgpu::SurfaceColorSpace::Auto,
            width: size.x,
            height: size.y,
            present_mode: [PresentMode::Immediate, PresentMode::Mailbox]
                .into_iter()
                .find(offered)
                .unwrap_or(PresentMode::Fifo),
            // A paddle under the mouse shows every frame of lag, and our frames are too light to need a queue.
            desired_maximum_frame_latency: 1,
            alpha_mode: wgpu::CompositeAlphaMode::Auto,
            view_formats: Vec::new(),
        };
        self.surface.configure(&self.gpu.device, &configuration);
    }
}
