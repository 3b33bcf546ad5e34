//! A plain winit window, and the least that wgpu can draw in it.

use std::sync::Arc;

use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop, OwnedDisplayHandle};
use winit::window::{Window, WindowId};

struct Host<F>(Option<F>, Option<Arc<Window>>);

impl<F: FnOnce(OwnedDisplayHandle, Arc<Window>)> ApplicationHandler for Host<F> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let attributes = Window::default_attributes().with_inner_size(PhysicalSize::new(1280, 720));
        self.1 = Some(event_loop.create_window(attributes).unwrap().into());
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if let Some(work) = self.0.take_if(|_| event == WindowEvent::RedrawRequested) {
            work(event_loop.owned_display_handle(), self.1.clone().unwrap());
            event_loop.exit();
        }
    }
}

/// Runs `work` once a window of 1280×720 is showing.
pub fn with_window(work: impl FnOnce(OwnedDisplayHandle, Arc<Window>)) {
    EventLoop::new().unwrap().run_app(&mut Host(Some(work), None)).unwrap();
}

/// Presents one cleared frame, and then says so in a file named `log`, as Carom does.
pub fn clear_once() {
    with_window(|display, window| {
        let instance =
            wgpu::Instance::new(wgpu::InstanceDescriptor::new_with_display_handle(Box::new(display)).with_env());
        let surface = instance.create_surface(window).unwrap();
        let options = wgpu::RequestAdapterOptions { compatible_surface: Some(&surface), ..Default::default() };
        let adapter = pollster::block_on(instance.request_adapter(&options)).unwrap();
        let (device, queue) = pollster::block_on(adapter.request_device(&Default::default())).unwrap();
        surface.configure(&device, &surface.get_default_config(&adapter, 1280, 720).unwrap());
        let (wgpu::CurrentSurfaceTexture::Success(texture) | wgpu::CurrentSurfaceTexture::Suboptimal(texture)) =
            surface.get_current_texture()
        else {
            panic!("the window gave no frame");
        };
        let (view, mut encoder) =
            (texture.texture.create_view(&Default::default()), device.create_command_encoder(&Default::default()));
        let attachment = wgpu::RenderPassColorAttachment {
            view: &view,
            depth_slice: None,
            resolve_target: None,
            ops: Default::default(),
        };
        encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(attachment)],
            ..Default::default()
        });
        queue.submit([encoder.finish()]);
        queue.present(texture);
        std::fs::write("log", "home").unwrap();
    });
}
