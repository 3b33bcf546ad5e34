//! Draws a [`Frame`](crate::scene::Frame) with wgpu. This is the only module that knows wgpu and glyphon.
//!
//! [`WindowTarget`] draws to a window and [`Offscreen`] to memory. Each owns a [`Renderer`], and rebuilds it if its
//! device is lost, or on the next adapter if it cannot draw. A frame is plain data, so nothing else is lost with it.

mod adapters;
#[cfg(target_family = "wasm")]
pub mod canvas;
mod easel;
mod gpu;
mod health;
mod insets;
mod landscape;
#[cfg(not(target_family = "wasm"))]
mod loader;
mod offscreen;
#[cfg(any(windows, target_os = "linux"))]
mod opengl;
mod pipelines;
mod plate;
mod post;
mod print;
mod renderer;
#[cfg(not(target_family = "wasm"))]
mod scout;
mod sprites;
mod studio;
mod text;
mod window;
mod world;

#[cfg(not(target_family = "wasm"))]
pub use adapters::load_drivers;
pub use gpu::{Adapter, Gpu, RenderError, keep_freed_memory};
#[cfg(not(target_family = "wasm"))]
pub use loader::Loader;
pub use offscreen::{Offscreen, Picture};
pub use renderer::{RenderStats, Renderer, world_size};
pub use studio::STUDIO;
pub use window::{Presented, WindowTarget};
