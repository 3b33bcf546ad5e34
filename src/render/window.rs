//! Drawing to a window, through resizes, lost surfaces, driver resets and adapters that cannot draw.

use std::pin::Pin;
use std::task::{Context, Poll, Waker, ready};
use std::time::Duration;

use web_time::Instant;

use glam::UVec2;
use wgpu::{CurrentSurfaceTexture as Acquired, PresentMode};

use super::adapters::{self, Rejects};
use super::gpu::{Adapter, Gpu, RenderError};
use super::health::Fault;
use super::renderer::{RenderStats, Renderer};
#[cfg(not(target_family = "wasm"))]
use super::scout::Scout;
use crate::scene::Frame;
use crate::text::msg;

/// How long an adapter that has been reset is waited for, before a worse one takes over.
const RESET_TIME: Duration = Duration::from_secs(8);
/// How often an adapter that has shown frames may refuse one and be opened again, and how soon that is forgotten.
const REFUSALS: usize = 2;
const GRUDGE: Duration = Duration::from_secs(60);

/// What became of a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presented {
    Shown(RenderStats),
    /// It was not shown, and another should be tried soon, whether or not anything has changed.
    Skipped,
    /// The window cannot be seen, so there is no hurry to try again.
    Hidden,
    /// The picture has stopped while the device is opened again, which takes longer than a player can be left blind.
    Interrupted,
}

/// A surface with the device that draws to it. The surface comes first, so that it is dropped first.
struct Link {
    surface: wgpu::Surface<'static>,
    /// Made for the first frame.
    renderer: Option<Renderer>,
    capabilities: wgpu::SurfaceCapabilities,
    format: wgpu::TextureFormat,
    /// The size and vsync that the surface is configured for.
    configured: Option<(UVec2, bool)>,
    has_shown: bool,
    gpu: Gpu,
}

/// A link that is being opened. It has the rejects meanwhile, and gives them back.
type Opening = Pin<Box<dyn Future<Output = (Result<Link, RenderError>, Rejects)>>>;

pub(super) type NewSurface = (wgpu::Instance, Result<wgpu::Surface<'static>, wgpu::CreateSurfaceError>);

pub struct WindowTarget {
    /// Missing from a failure until another has been opened.
    link: Option<Link>,
    opening: Option<Opening>,
    /// Until the first frame has been drawn.
    #[cfg(not(target_family = "wasm"))]
    scout: Option<Scout>,
    /// Each link has an instance of its own, since one that has seen a reset may list adapters that are gone.
    new_surface: Box<dyn Fn() -> NewSurface>,
    rejects: Rejects,
    /// The adapter that was lost, and when, until a frame is shown again.
    lost: Option<(Adapter, Instant)>,
    /// When the adapter that is in use has lately refused a frame.
    refusals: Vec<Instant>,
    pub size: UVec2,
    pub vsync: bool,
    pub scale: Option<f32>,
}

impl WindowTarget {
    #[cfg(not(target_family = "wasm"))]
    pub async fn open(
        display: impl wgpu::wgt::WgpuHasDisplayHandle + Clone,
        window: std::sync::Arc<dyn wgpu::DisplayAndWindowHandle>,
        size: UVec2,
    ) -> Result<Self, RenderError> {
        let for_scout = display.clone();
        let surface_on = move |backends| {
            let instance = adapters::on_display(display.clone(), backends);
            let surface = instance.create_surface(window.clone());
            (instance, surface)
        };
        // Elsewhere, a window that one backend has drawn to may be spoiled for another.
        let without_opengl = cfg!(target_os = "linux").then(|| surface_on(wgpu::Backends::VULKAN));
        let mut target = Self::unopened(move || surface_on(wgpu::Backends::all()), size);
        if let Some(surface) = without_opengl
            && let Ok(link) = Link::open(surface, None, &mut target.rejects).await
        {
            target.scout = Scout::send(for_scout, &link.gpu.adapter.get_info());
            target.link = Some(link);
            return Ok(target);
        }
        target.opened().await
    }

    pub(super) fn unopened(new_surface: impl Fn() -> NewSurface + 'static, size: UVec2) -> Self {
        Self {
            link: None,
            opening: None,
            #[cfg(not(target_family = "wasm"))]
            scout: None,
            new_surface: Box::new(new_surface),
            rejects: Rejects::default(),
            lost: None,
            refusals: Vec::new(),
            size,
            vsync: true,
            scale: None,
        }
    }

    pub(super) async fn opened(mut self) -> Result<Self, RenderError> {
        let (link, rejects) = self.begin_opening().await;
        self.link = Some(link?);
        self.rejects = rejects;
        Ok(self)
    }

    pub fn gpu(&self) -> Option<&Gpu> {
        self.link.as_ref().map(|link| &link.gpu)
    }

    /// Draws and presents `frame`, calling `before_present` in between. It fails once no adapter is left to try.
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
        let mut link = match self.take_link() {
            Poll::Ready(Ok(link)) => link,
            Poll::Ready(Err(error)) if self.awaited().is_none() => return Err(error),
            Poll::Ready(Err(_)) | Poll::Pending => return Ok(Presented::Interrupted),
        };
        let health = link.gpu.health.clone();
        let drawn = health.guard(|| {
            link.gpu.check()?;
            link.configure(self.size.min(UVec2::splat(link.gpu.largest_side())), self.vsync);
            link.draw(frame, self.scale, acquire, before_present)
        });
        #[cfg(not(target_family = "wasm"))]
        if self.scout.take().is_some_and(Scout::has_found_better) {
            health.dispose(link);
            return Ok(Presented::Skipped);
        }
        match drawn.flatten() {
            Ok(presented) => {
                if matches!(presented, Presented::Shown(_)) {
                    link.has_shown = true;
                    self.lost = None;
                }
                self.link = Some(link);
                Ok(presented)
            }
            Err(fault) => {
                let presented = self.judge(&link, fault);
                // A window takes one surface at a time, so this one must go before the next is opened.
                health.dispose(link);
                Ok(presented)
            }
        }
    }

    /// The adapter that has been reset, while it may still come back.
    fn awaited(&self) -> Option<&Adapter> {
        self.lost.as_ref().filter(|(_, since)| since.elapsed() < RESET_TIME).map(|(adapter, _)| adapter)
    }

    /// Decides whether the adapter of a link that has failed gets another try.
    fn judge(&mut self, link: &Link, fault: Fault) -> Presented {
        let adapter = link.gpu.describe();
        log::info!("{adapter} failed: {fault}");
        self.refusals.retain(|time| time.elapsed() < GRUDGE);
        let is_proven = link.has_shown || !self.refusals.is_empty();
        match fault {
            _ if self.awaited().is_some() => {}
            Fault::Lost(_) if link.has_shown => self.lost = Some((adapter, Instant::now())),
            Fault::Refused(_) if is_proven && self.refusals.len() < REFUSALS => self.refusals.push(Instant::now()),
            _ => {
                self.rejects.add(adapter, fault);
                self.refusals.clear();
                if !link.has_shown {
                    return Presented::Skipped;
                }
            }
        }
        Presented::Interrupted
    }

    fn take_link(&mut self) -> Poll<Result<Link, RenderError>> {
        if let Some(link) = self.link.take() {
            return Poll::Ready(Ok(link));
        }
        let opening = self.opening.take().unwrap_or_else(|| self.begin_opening());
        let (link, rejects) =
            ready!(self.opening.insert(opening).as_mut().poll(&mut Context::from_waker(Waker::noop())));
        self.opening = None;
        self.rejects = rejects;
        Poll::Ready(link)
    }

    fn begin_opening(&mut self) -> Opening {
        let (surface, awaited) = ((self.new_surface)(), self.awaited().cloned());
        let mut rejects = std::mem::take(&mut self.rejects);
        Box::pin(async move { (Link::open(surface, awaited, &mut rejects).await, rejects) })
    }
}

impl Drop for WindowTarget {
    fn drop(&mut self) {
        if let Some(link) = self.link.take() {
            link.gpu.health.clone().dispose(link);
        }
    }
}

fn format_of(capabilities: &wgpu::SurfaceCapabilities) -> Option<wgpu::TextureFormat> {
    use wgpu::TextureFormat::{Bgra8Unorm, Bgra8UnormSrgb, Rgba8Unorm, Rgba8UnormSrgb};
    // An sRGB format costs an extra pass, so it comes last.
    [Bgra8Unorm, Rgba8Unorm, Bgra8UnormSrgb, Rgba8UnormSrgb]
        .into_iter()
        .find(|format| capabilities.formats.contains(format))
}

impl Link {
    /// On the adapter that is `awaited`, or else on the best that is no reject.
    async fn open(
        (instance, surface): NewSurface,
        awaited: Option<Adapter>,
        rejects: &mut Rejects,
    ) -> Result<Self, RenderError> {
        let surface = surface.map_err(|error| RenderError::NoSurface(error.to_string()))?;
        let mut candidates = adapters::ranked(&instance, Some(&surface)).await;
        candidates.retain(|adapter| format_of(&surface.get_capabilities(adapter)).is_some());
        let gpu = match awaited {
            Some(awaited) => {
                candidates.retain(|adapter| Adapter::of(adapter) == awaited);
                // It is not held against it if it does not open yet.
                Rejects::default().open_first(candidates).await?
            }
            None => rejects.open_first(candidates).await?,
        };
        let capabilities = surface.get_capabilities(&gpu.adapter);
        let format = format_of(&capabilities).ok_or(RenderError::NoAdapter)?;
        Ok(Self { surface, renderer: None, capabilities, format, configured: None, has_shown: false, gpu })
    }

    fn draw(
        &mut self,
        frame: &Frame,
        scale: Option<f32>,
        acquire: impl FnOnce(&wgpu::Surface<'static>) -> Acquired,
        before_present: impl FnOnce(),
    ) -> Result<Presented, Fault> {
        let renderer = self.renderer.get_or_insert_with(|| Renderer::new(&self.gpu, self.format));
        self.gpu.check()?;
        let texture = match acquire(&self.surface) {
            Acquired::Success(texture) => texture,
            Acquired::Suboptimal(texture) => {
                self.configured = None;
                texture
            }
            Acquired::Timeout => return Ok(Presented::Skipped),
            Acquired::Occluded => return Ok(Presented::Hidden),
            Acquired::Outdated => {
                self.configured = None;
                return Ok(Presented::Skipped);
            }
            Acquired::Lost => return Err(Fault::Lost(msg("adapter.surface-gone").into())),
            Acquired::Validation => return Err(Fault::Refused(msg("adapter.no-picture").into())),
        };
        let stats = renderer.draw(&self.gpu, frame, scale, &texture.texture);
        before_present();
        self.gpu.queue.present(texture);
        self.gpu.check()?;
        Ok(Presented::Shown(stats))
    }

    fn configure(&mut self, size: UVec2, vsync: bool) {
        if self.configured.replace((size, vsync)) == Some((size, vsync)) {
            return;
        }
        let offered = |mode: &PresentMode| !vsync && self.capabilities.present_modes.contains(mode);
        let configuration = wgpu::SurfaceConfiguration {
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT | (self.gpu.usage_for_copying() & self.capabilities.usages),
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
