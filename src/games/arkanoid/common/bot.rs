//! What the computer players of every mode know.

use super::sim::{BALL_RADIUS, perch};
use crate::sim::Aabb;
use crate::sim::flight::Ball;
use crate::sim::paddle::fold;

/// How many ticks one takes over a launch, so that a watcher can follow.
pub const LAUNCH_DELAY: u32 = 40;

/// In how many ticks, and where, a falling ball reaches the paddle if it hits no brick.
pub fn landing(ball: &Ball, court: Aabb) -> Option<(f32, f32)> {
    let drop = perch(0.0).y - ball.position.y;
    (ball.velocity.y > 0.1 && drop > -BALL_RADIUS).then(|| {
        let ticks = (drop / ball.velocity.y).max(0.0);
        (ticks, fold(ball.position.x + ball.velocity.x * ticks, court.min.x + ball.radius, court.max.x - ball.radius))
    })
}
