//! The checksum of a campaign. What a released version of the rules has in it never changes.

use super::Campaign;
use crate::sim::Checksum;

pub fn of(game: &Campaign) -> u64 {
    let mut sum = Checksum::default();
    add_first(game, &mut sum);
    if game.rules >= 2 {
        add_second(game, &mut sum);
    }
    sum.finish()
}

fn add_first(game: &Campaign, sum: &mut Checksum) {
    sum.int(game.score)
        .int(game.lives)
        .int(game.level as u64)
        .int(game.lull)
        .int(game.flown)
        .int(game.width as u64)
        .float(game.paddles[0].x[1]);
    for flyer in &game.balls {
        sum.point(flyer.ball.position).point(flyer.ball.velocity).int(flyer.idle);
    }
    for falling in &game.falling {
        sum.int(falling.capsule as u8).point(falling.position);
    }
    for &capsule in &game.setup.capsules {
        sum.int(game.timers[capsule as usize]);
    }
    for cell in &game.wall.cells {
        sum.int(cell.brick.map_or(0, |brick| brick.hits));
    }
}

fn add_second(game: &Campaign, sum: &mut Checksum) {
    sum.int(game.rng.clone().next_u64()).int(game.combo).int(game.charge).int(game.clock).int(game.has_lance);
    sum.point(game.hammer.unwrap_or_default());
    for paddle in &game.paddles {
        sum.float(paddle.x[1]).int(paddle.dazed).int(paddle.pulsing).int(paddle.reloading);
    }
    for left in game.doors {
        sum.int(left);
    }
    for hazard in &game.hazards {
        sum.int(hazard.threat as u8).point(hazard.position);
    }
    if let Some(boss) = &game.boss {
        sum.int(boss.health).int(boss.rest).point(boss.place[1]);
    }
}
