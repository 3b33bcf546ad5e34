//! What a script in the page can ask, as `carom.look()` and `carom.verify(bytes)`.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context as _;
use serde_json::json;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use super::{canvas, shell};
use crate::catalog::Catalog;
use crate::game::report;
use crate::replay::{Playback, Recording};
use crate::runner::{Progress, Scheduler};
use crate::scene::{Frame, Rect, STAGE};
use crate::sim::Workers;
use crate::storage::Store;

/// The screen's name, whether work is in hand, its text and its targets, as JSON.
/// Each area is x, y, width and height in CSS pixels.
#[wasm_bindgen]
pub fn look() -> Option<String> {
    let stage = canvas::stage();
    let scale = stage.size().y / STAGE.size().y;
    let on_page = |area: Rect| [stage.min + area.min * scale, area.size() * scale].map(|pair| pair.to_array()).concat();
    shell::peek(|app| {
        let mut frame = Frame::default();
        app.draw(&mut frame);
        let text = frame.labels().map(|(label, text)| json!({ "text": text, "area": on_page(frame.extent(label)) }));
        let targets = frame
            .targets()
            .iter()
            .map(|it| json!({ "gesture": format!("{:?}", it.gesture), "area": on_page(it.area) }));
        let (text, targets): (Vec<_>, Vec<_>) = (text.collect(), targets.collect());
        let is_busy = app.is_busy() || shell::is_storing();
        json!({ "screen": app.screen(), "busy": is_busy, "text": text, "targets": targets }).to_string()
    })
}

async fn play_through(bytes: &[u8], catalog: &'static Catalog, progress: &Progress) -> anyhow::Result<String> {
    let (store, path) = (Store::memory(), Path::new("replay.carom"));
    store.write(path, bytes)?;
    let mut playback = Playback::new(Arc::new(Recording::read(&store, path, catalog)?))?;
    playback.verify(&Workers::default(), progress, |_| {}).await?;
    playback.confirm()?;
    let mut line = Vec::new();
    report::print(playback.recording.game, playback.running.as_ref(), &mut line)?;
    Ok(String::from_utf8(line)?)
}

/// Plays a replay through, and gives the line that `carom replay --verify` prints.
#[wasm_bindgen]
pub async fn verify(bytes: Vec<u8>) -> Result<String, JsError> {
    let catalog = shell::peek(|app| app.catalog());
    let work = async move |progress: &Progress| {
        play_through(&bytes, catalog.context("Carom has not started")?, progress).await
    };
    let mut job = Scheduler::Slices.start(work);
    loop {
        match job.poll() {
            Some(result) => return result.map_err(|error| JsError::new(&error.to_string())),
            None => n0_future::time::sleep(Duration::from_millis(1)).await,
        }
    }
}
