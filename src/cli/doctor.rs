//! `carom doctor`: what this machine has, and what to do about anything that is missing. It changes nothing.

use std::io::Write;
use std::path::Path;

use anyhow::{anyhow, ensure};
use glam::UVec2;

use crate::platform::console;
use crate::profile::{Profile, Scores, SettingsFile};
use crate::render::{Offscreen, RenderError};
use crate::scene::Frame;
use crate::storage::{Disk, Store};
use crate::{audio, games, platform};

pub fn run(store: anyhow::Result<Store>, out: &mut impl Write) -> anyhow::Result<()> {
    writeln!(out, "Carom {}", env!("CARGO_PKG_VERSION"))?;
    // Returns whether all is well.
    let mut report = |topic: &str, finding: anyhow::Result<String>| {
        let (verdict, text) =
            finding.as_ref().map_or_else(|error| ("problem", error.to_string()), |text| ("ok", text.clone()));
        writeln!(out, "{topic:<10}{verdict:<9}{}", console::tamed(text).replace('\n', &format!("\n{:19}", "")))?;
        out.flush().map(|()| finding.is_ok())
    };
    let display =
        report("display", platform::probe_display().map(|()| "a window can be opened".into()).map_err(Into::into))?;
    let adapter = report("adapter", adapter().map_err(Into::into))?;
    report("sound", sound())?;
    report("pads", pads())?;
    match store {
        Ok(store) => {
            let folders = &store.folders;
            report("settings", settings(&store))?;
            report("scores", scores(&store))?;
            for (topic, path) in
                [("levels", folders.levels()), ("replays", folders.replays()), ("captures", folders.captures())]
            {
                report(topic, writable(&path.join("*")).map(|()| path.display().to_string()))?;
            }
        }
        Err(error) => drop(report("folders", Err(error))?),
    }
    ensure!(
        display && adapter,
        "Carom cannot run without {}",
        if adapter { "a display" } else { "a graphics adapter" }
    );
    Ok(())
}

fn adapter() -> Result<String, RenderError> {
    let mut offscreen = Offscreen::new(UVec2::splat(64))?;
    offscreen.draw(&Frame::default(), None)?;
    offscreen.read()?;
    let adapter = offscreen.gpu().describe();
    let kind = if adapter.software { "It draws in software, so Auto quality is Low." } else { "Auto quality is High." };
    Ok(format!("{adapter}\n{kind}"))
}

fn sound() -> anyhow::Result<String> {
    audio::probe_device().map(|()| "the default device opens".into()).map_err(|error| {
        anyhow!("no sound device could be opened ({error}).\nCarom plays without one. Connect one, or check the system's sound settings.")
    })
}

fn pads() -> anyhow::Result<String> {
    let pads = platform::list_pads()
        .map_err(|error| anyhow!("pads cannot be read ({error}).\nThe keyboard and mouse still work."))?;
    let none = "none is connected; one can be plugged in at any time";
    Ok(if pads.is_empty() { none.to_owned() } else { pads.join("\n") })
}

fn writable(path: &Path) -> anyhow::Result<()> {
    Disk::check_writable(path).map_err(|error| {
        anyhow!(
            "{} cannot be saved ({error}).\nCarom plays without it. Mend the folder, or name another with --data-dir.",
            path.display()
        )
    })
}

fn settings(store: &Store) -> anyhow::Result<String> {
    let path = &store.folders.settings();
    writable(path)?;
    let Some(file) = SettingsFile::inspect(store)? else {
        return Ok(format!("{} (not made yet)", path.display()));
    };
    let problems = Profile::transient(&games::ALL).read(&file);
    ensure!(problems.is_empty(), "{}\n{}", path.display(), problems.join("\n"));
    Ok(path.display().to_string())
}

fn scores(store: &Store) -> anyhow::Result<String> {
    let path = &store.folders.scores();
    writable(path)?;
    let count = Scores::inspect(store)?.map_or("not made yet".to_owned(), |count| format!("{count} kept"));
    Ok(format!("{} ({count})", path.display()))
}
