//! Carom is an arcade for desktops and browsers. **It offers no Rust API**: these modules are public only so that its
//! own binary, tests and benchmarks can reach them, and any release may change them.
//!
//! Events from the window feed a deterministic simulation of 16 ms ticks, whose state is drawn into a frame of plain
//! data, which the renderer turns into pixels. Imports run one way, up this table, and `tests/all/layers.rs` holds that.
//!
//! | Module | Job |
//! |---|---|
//! | `sim` | What simulations are made of: input, seats, chance, swept collision, checksums |
//! | `text` | The words that a player reads, as messages |
//! | `scene` | What is seen and heard, as data: sprites, text, particles, sound cues, the palette |
//! | `input` | Keys, the pointer and pads in our own terms; bindings |
//! | `storage` | Where files are, and the one safe way to write one |
//! | `game` | The contract for playing: options as data, `View`, `Bot`, `Human`, `Match` |
//! | `runner` | The clock; `World`, `Players` and `Presenter`; jobs |
//! | `replay` | The tape, the file format, the archive, recording and playback |
//! | `online` | Rooms, their protocol and links; the only user of iroh |
//! | `profile` | One player's settings, records and progress |
//! | `share` | Levels, rule sets and challenges as codes |
//! | `ui` | Screens, menus and the text field |
//! | `editor` | What the editors share: tool bar, cursor, undo, saving and recovery |
//! | `catalog` | A game's entry: its pages, files and benchmark scenes |
//! | `games` | The list of entries, and a folder for each game |
//! | `app` | The stack of screens that all games share |
//! | `render` | The only user of wgpu and glyphon |
//! | `audio` | Synthesis; the only user of kira |
//! | `platform` | The shells: a window, with winit and gilrs, and a page |
//! | `cli` | The commands |

#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod audio;
#[doc(hidden)]
pub mod catalog;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod editor;
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod games;
#[doc(hidden)]
pub mod input;
#[doc(hidden)]
pub mod online;
#[doc(hidden)]
pub mod platform;
#[doc(hidden)]
pub mod profile;
#[doc(hidden)]
pub mod render;
#[doc(hidden)]
pub mod replay;
#[doc(hidden)]
pub mod runner;
#[doc(hidden)]
pub mod scene;
#[doc(hidden)]
pub mod share;
#[doc(hidden)]
pub mod sim;
#[doc(hidden)]
pub mod storage;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod ui;
