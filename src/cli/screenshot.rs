//! `carom screenshot`: one frame from the real renderer, with no display.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;

use super::flags::{PictureFlags, RunFlags, SetFlags};
use super::{WrongCall, refusal};
use crate::app::{Launch, Still};
use crate::games;
use crate::profile::{Profile, Scope};
use crate::render::Offscreen;
use crate::scene::{Frame, STAGE};
use crate::storage::Store;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Which game, or the home screen
    #[arg(value_name = "GAME", ignore_case = true, value_parser = PossibleValuesParser::new(games::ALL.iter().map(|game| game.id).chain(["home"])))]
    subject: String,
    /// The PNG file to write
    #[arg(long, value_name = "FILE.png")]
    out: PathBuf,
    /// The tick to draw; a match that ends sooner is drawn at its last
    #[arg(long, value_name = "N", default_value_t = 600)]
    ticks: u32,
    #[command(flatten)]
    set: SetFlags,
    #[command(flatten)]
    picture: PictureFlags,
    #[command(flatten)]
    run: RunFlags,
}

pub fn run(args: &Args, store: Store) -> anyhow::Result<()> {
    if args.out.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("png")) {
        return Err(WrongCall::new(format!(
            "{} must end in .png, since a screenshot is a PNG file",
            args.out.display()
        ))
        .into());
    }
    let mut profile = Profile::transient(&games::ALL);
    profile.store = store;
    let game = games::ALL.find(&args.subject);
    // Home shows the first game.
    let shown = game.unwrap_or(games::ALL[0]);
    args.set.apply(shown, profile.options_mut(Scope::Game(shown)))?;
    args.picture.apply(&mut profile)?;
    let workers = args.run.workers()?;

    let mut offscreen = Offscreen::new(args.picture.size.unwrap_or(STAGE.size().as_uvec2()))?;
    profile.draws_in_software = offscreen.gpu().is_software();
    let launch = Launch { seed: args.run.fixed_seed(), workers, ..Launch::new(&games::ALL, profile) };
    let mut still = match game {
        Some(game) => Still::game(launch, game, args.ticks).map_err(refusal)?,
        None => Still::home(launch, args.ticks),
    };
    // The overlay reports on the frame before, so there are two.
    let mut frame = Frame::default();
    for _ in 0..2 {
        still.draw(&mut frame);
        let stats = offscreen.draw(&frame, None)?;
        still.shown(stats.sprites, stats.draw_calls);
    }
    let mut png = Vec::new();
    offscreen.read()?.write_png(&mut png)?;
    Ok(Store::disk().write(&args.out, &png)?)
}
