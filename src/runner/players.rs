//! Who gives each seat's input.

use crate::game::{Bot, Human, Player, Start};
use crate::input::Controls;
use crate::sim::{Input, Rng};

#[derive(Clone)]
enum Driver<B, H> {
    Bot(B),
    Human(H),
    /// Its inputs are decided at another machine.
    Remote,
}

impl<B, H> Driver<B, H> {
    fn new<S>(sim: &S, seed: u64, seat: usize, player: Player) -> Self
    where
        B: Bot<S>,
        H: Human<S>,
    {
        match player {
            Player::Human => Self::Human(H::new(seat)),
            Player::Computer(skill) => Self::Bot(B::new(sim, seat, skill, Rng::keyed(&[seed, seat as u64]))),
            Player::Remote => Self::Remote,
        }
    }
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
        Self(
            start
                .seats
                .iter()
                .enumerate()
                .map(|(index, seat)| Driver::new(sim, start.seed, index, seat.player))
                .collect(),
        )
    }

    pub fn hand_over<S>(&mut self, sim: &S, seed: u64, seat: usize, player: Player)
    where
        B: Bot<S>,
        H: Human<S>,
    {
        self.0[seat] = Driver::new(sim, seed, seat, player);
    }

    /// The input of one seat for the next tick.
    pub fn decide<S>(&mut self, sim: &S, seat: usize, controls: &Controls) -> Input
    where
        B: Bot<S>,
        H: Human<S>,
    {
        match &mut self.0[seat] {
            Driver::Bot(bot) => bot.input(sim),
            Driver::Human(human) => human.input(sim, controls),
            Driver::Remote => Input::default(),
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
