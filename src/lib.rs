//! Carom is a desktop arcade. **It offers no Rust API**: these modules are public only so that its own binary, tests
//! and benchmarks can reach them, and any release may change them.
//!
//! Events from the window feed a deterministic simulation of 16 ms ticks, whose state is drawn into a frame of plain
//! data, which the renderer turns into pixels. Imports run one way, up this table, and `tests/all/layers.rs` holds that.
//!
//! | Module | Job |
//! |---|---|
//! | `sim` | What simulations are made of: input, chance, swept collision, the quadtree, checksums |
//! | `text` | The words that a player reads, as messages |
//! | `scene` | What is seen and heard, as data: sprites, text, particles, sound cues, the palette |
//! | `timeline` | The fixed-step clock |
//! | `storage` | The player's files, and the one safe way to write one |
//! | `ui` | Input devices, menus and their widgets |
//! | `play` | How a game describes itself; options, bindings, a running match, screens |
//! | `games` | The registry, and a folder for each simulation with its view and players |
//! | `app` | The stack of screens that all games share |
//! | `render` | The only user of wgpu and glyphon |
//! | `audio` | Synthesis; the only user of kira |
//! | `platform` | The event loop; the only user of winit and gilrs |
//! | `cli` | The commands |

#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod audio;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod games;
#[doc(hidden)]
pub mod platform;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod render;
#[doc(hidden)]
pub mod scene;
#[doc(hidden)]
pub mod sim;
#[doc(hidden)]
pub mod storage;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod timeline;
#[doc(hidden)]
pub mod ui;
