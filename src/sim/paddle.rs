//! What paddles in every game share: how a player steers one, and how one meets a ball.
//!
//! A paddle follows the mouse at any speed, so it cannot be a plain solid: it would ram balls through walls. It stops
//! only a ball that is heading for its goal, and afterwards [`clear`] moves a ball off it, along the axis that is
//! always free.

use glam::Vec2;

use super::body::Body;
use super::flight::Ball;
use super::input::Input;
use super::sweep::Contact;

/// The button that says axis 0 is a place and not a speed. Games may use the others.
const PLACE: u16 = 1 << 15;
/// Steps of the axis to a unit of length.
const PLACE_STEPS: f32 = 4.0;
/// Steps of the axis to full speed.
const SPEED_STEPS: f32 = 64.0;
/// A contact whose normal points back more than this (the sine of about 20°) is too late to save the ball.
const TOO_LATE: f32 = -0.35;

/// How a player wants a paddle to move along its track.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Steer {
    /// Put its centre here, as a mouse does.
    To(f32),
    /// Move at this share of full speed, from -1 to 1, as keys and sticks do.
    By(f32),
}

impl Steer {
    /// Where a paddle at `place` with a top `speed` goes, if nothing is in its way.
    pub fn apply(self, place: f32, speed: f32) -> f32 {
        match self {
            Self::To(wanted) => wanted,
            Self::By(share) => place + share * speed,
        }
    }
}

impl From<Steer> for Input {
    fn from(steer: Steer) -> Self {
        let (buttons, axis) = match steer {
            Steer::To(place) => (PLACE, place * PLACE_STEPS),
            Steer::By(share) => (0, share.clamp(-1.0, 1.0) * SPEED_STEPS),
        };
        Self { buttons, axes: [axis.round() as i16, 0, 0, 0] }
    }
}

impl From<Input> for Steer {
    fn from(input: Input) -> Self {
        let axis = f32::from(input.axes[0]);
        if input.holds(PLACE) { Self::To(axis / PLACE_STEPS) } else { Self::By((axis / SPEED_STEPS).clamp(-1.0, 1.0)) }
    }
}

/// Where on the paddle a contact is, from -1 at the tip with the lower coordinate to 1 at the other. `front` is the
/// unit axis that the paddle faces. If the ball has already got behind the paddle, it glances off and this is `None`.
pub fn meet(ball: &mut Ball, contact: &Contact, paddle: &Body, front: Vec2) -> Option<f32> {
    if contact.normal.dot(front) < TOO_LATE {
        ball.reflect(contact);
        return None;
    }
    let along = front.perp().abs();
    Some(((ball.position - paddle.pose(contact.time).0).dot(along) / paddle.half.dot(along)).clamp(-1.0, 1.0))
}

/// Returns a ball at an angle that grows to `tip_angle`, in radians, at the paddle's tips. Says whether it was in time.
pub fn send(ball: &mut Ball, contact: &Contact, paddle: &Body, front: Vec2, tip_angle: f32) -> bool {
    let Some(place) = meet(ball, contact, paddle, front) else { return false };
    ball.velocity = Vec2::from_angle(place * tip_angle).rotate(front) * ball.velocity.length();
    true
}

/// Moves a ball off the place where the paddle ends the tick: to the front if it has been returned, else to its own side.
pub fn clear(ball: &mut Ball, paddle: &Body, front: Vec2) {
    let along = front.perp().abs();
    let offset = ball.position - paddle.pose(1.0).0;
    let reach = paddle.corner + ball.radius;
    let past_tip = (offset.dot(along).abs() - (paddle.half.dot(along) - paddle.corner)).max(0.0);
    let needed = (reach * reach - past_tip * past_tip).max(0.0).sqrt();
    let ahead = offset.dot(front);
    if ahead.abs() < needed {
        let side = if ball.velocity.dot(front) > 0.0 || ahead > 0.0 { 1.0 } else { -1.0 };
        ball.position += front * (needed * side - ahead);
    }
}

/// Where a point that travels to `place` ends up if it bounces between `low` and `high` on the way.
pub fn fold(place: f32, low: f32, high: f32) -> f32 {
    let span = high - low;
    high - ((place - low).rem_euclid(2.0 * span) - span).abs()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steering_survives_quantising() {
        for steer in [Steer::To(123.25), Steer::By(-1.0), Steer::By(0.5)] {
            assert_eq!(Steer::from(Input::from(steer)), steer);
        }
        assert_eq!(Steer::from(Input { buttons: 0, axes: [i16::MAX; 4] }), Steer::By(1.0));
    }

    #[test]
    fn folding_follows_the_bounces() {
        assert_eq!([50.0, 130.0, 230.0, -20.0].map(|place| fold(place, 10.0, 110.0)), [50.0, 90.0, 30.0, 40.0]);
    }
}
