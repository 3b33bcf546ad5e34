//! A limit on how often something may be done.

use std::time::Duration;

/// It fills at a steady rate, up to what may be used in one burst.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    left: f32,
    burst: f32,
    per_second: f32,
}

impl Allowance {
    /// It starts full.
    pub const fn new(burst: f32, per_second: f32) -> Self {
        Self { left: burst, burst, per_second }
    }

    pub fn refill(&mut self, elapsed: Duration) {
        self.left = (self.left + self.per_second * elapsed.as_secs_f32()).min(self.burst);
    }

    /// Takes one, if there is one.
    pub fn take(&mut self) -> bool {
        if self.left < 1.0 {
            return false;
        }
        self.left -= 1.0;
        true
    }

    /// Takes `amount` even if that leaves a debt.
    pub fn spend(&mut self, amount: f32) {
        self.left -= amount;
    }

    pub fn is_spent(&self) -> bool {
        self.left <= 0.0
    }

    pub fn top_up_to(&mut self, least: f32) {
        self.left = self.left.max(least);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_gives_a_burst_and_then_its_rate_however_long_it_has_rested() {
        let mut allowance = Allowance::new(3.0, 2.0);
        let mut taken_after = |millis| {
            allowance.refill(Duration::from_millis(millis));
            (0..10).filter(|_| allowance.take()).count()
        };
        assert_eq!([0, 250, 250, 1000, 60_000].map(&mut taken_after), [3, 0, 1, 2, 3]);
    }
}
