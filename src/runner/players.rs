//! Who gives each seat's input.

use crate::game::{Bot, Human, Player, Start};
use crate::input::Controls;
use crate::sim::{Input, Rng};

#[derive(Clone)]
enum Driver<B, H> {
    Bot(B),
    Human(H),
}

/// One for each seat. They are no part of a snapshot: what they have decided is an input like any other.
#[derive(Clone)]
pub struct Players<B, H>(Vec<Driver<B, H>>);

impl<B, H> Players<B, H> {
    pub fn new<S>(sim: &S, start: &Start) -> Self
    where
        B: Bot<S>,
        H: Human<S>,
    {
        let drivers = start.seats.iter().enumerate().map(|(index, seat)| match seat.player {
            Player::Human => Driver::Human(H::new(index)),
            Player::Computer(skill) => Driver::Bot(B::new(sim, index, skill, Rng::keyed(&[start.seed, index as u64]))),
        });
        Self(drivers.collect())
    }

    /// Fills in the input of each seat for the next tick.
    pub fn decide<S>(&mut self, sim: &S, controls: &[Controls], inputs: &mut [Input])
    where
        B: Bot<S>,
        H: Human<S>,
    {
        for (seat, (driver, input)) in self.0.iter_mut().zip(inputs).enumerate() {
            *input = match driver {
                Driver::Bot(bot) => bot.input(sim),
                Driver::Human(human) => human.input(sim, controls.get(seat).unwrap_or(&Controls::default())),
            };
        }
    }

    /// Lets the computer players think, and drops what they decide.
    pub fn rehearse<S>(&mut self, sim: &S)
    where
        B: Bot<S>,
    {
        for driver in &mut self.0 {
            if let Driver::Bot(bot) = driver {
                bot.input(sim);
            }
        }
    }

    pub fn bots(&self) -> impl Iterator<Item = &B> {
        self.0.iter().filter_map(|driver| if let Driver::Bot(bot) = driver { Some(bot) } else { None })
    }

    pub fn replace_bots(&mut self, bots: Vec<B>) {
        for (driver, bot) in self.0.iter_mut().filter(|driver| matches!(driver, Driver::Bot(_))).zip(bots) {
            *driver = Driver::Bot(bot);
        }
    }

    /// Each with its seat.
    pub fn humans(&self) -> impl Iterator<Item = (usize, &H)> {
        let seats = self.0.iter().enumerate();
        seats.filter_map(|(seat, driver)| if let Driver::Human(human) = driver { Some((seat, human)) } else { None })
    }
}
