//! The classic mode's panel.

use super::sim::{Balls, Classic};
use super::view::ClassicView;
use crate::game::Hud;
use crate::games::arkanoid::common::panel;
use crate::games::arkanoid::common::sim::BALLS_PER_RUN;
use crate::scene::{Frame, theme};
use crate::sim::TICK_MS;
use crate::text::{Decimal, Minutes, msg, phrase};

pub fn draw(view: &ClassicView, game: &Classic, frame: &mut Frame, hud: &Hud<'_>) {
    let tuning = game.setup.tuning;
    let to_go = game.ticks_to_multiball();
    panel::head(frame, game.score, view.scored);
    panel::figure(
        frame,
        170.0,
        msg("arkanoid-panel.multiball").text(),
        Minutes((to_go * TICK_MS).div_ceil(1000)),
        theme::GOLD,
    );
    panel::meter(frame, 170.0, 1.0 - to_go as f32 / tuning.multiball_every as f32, theme::GOLD);
    let left = match game.setup.balls {
        Balls::Lives => game.lives,
        Balls::Together if game.is_waiting() => BALLS_PER_RUN,
        Balls::Together => game.balls.len() as u32,
    };
    panel::balls(frame, 262.0, left);
    let multiple = game.speed / tuning.launch_speed;
    panel::figure(
        frame,
        332.0,
        msg("arkanoid-panel.speed").text(),
        phrase!("arkanoid-times", figure = Decimal(multiple, 2)),
        theme::TEXT.mix(theme::BLUE, view.sped_up.level() * 3.0),
    );
    panel::meter(frame, 332.0, (multiple - 1.0) / (tuning.speed_cap - 1.0), theme::BLUE);
    panel::best(frame, 424.0, if view.by_computer { 0 } else { game.score }, hud);
    panel::hints(frame, hud);
    if game.is_waiting() && !view.by_computer {
        panel::launch_hint(frame, hud, 0);
    }
}
