//! What each finger is doing, which depends on the target that it landed on: tapping, scrolling, drawing, holding a
//! button, or playing.

use std::time::Duration;

use glam::Vec2;

use super::App;
use crate::input::{Button, Drag, Event, Phase, Signal, Touch};
use crate::profile::preferences::LARGE_TEXT;
use crate::scene::Frame;
use crate::scene::form::{self, Gesture};

/// The left button of a mouse, on a button that is made for fingers.
const MOUSE: i32 = i32::MIN;
/// The time over which the speed of a scroll is measured.
const SAMPLE: Duration = Duration::from_millis(40);
/// A list that is let go of slows to a third in this many seconds, and stops under this many units a second.
const GLIDE: f32 = 0.3;
const CRAWL: f32 = 120.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Use {
    /// It has not moved enough to say.
    Undecided {
        slides: bool,
    },
    Scrolls,
    /// It is the mouse, with its button down.
    Drags,
    Holds(&'static str),
    Plays,
    /// It does nothing more until it is lifted.
    Spent,
}

/// The speed of a list, and the place by which it was taken hold of.
#[derive(Clone, Copy, Debug, Default)]
struct Momentum {
    at: Vec2,
    speed: f32,
    /// Since the speed was last measured.
    moved: f32,
    time: Duration,
    /// Since the finger last moved.
    rest: Duration,
}

#[derive(Debug, Default)]
pub struct Fingers {
    down: Vec<(Drag, Use)>,
    momentum: Momentum,
    /// Whether the screen is so small, or so made for touch, that it is compact under any device.
    is_cramped: bool,
}

impl Fingers {
    fn any(&self, is_it: impl Fn(Use) -> bool) -> bool {
        self.down.iter().any(|&(_, its_use)| is_it(its_use))
    }

    pub fn is_gliding(&self) -> bool {
        self.momentum.speed.abs() > CRAWL && !self.any(|its_use| its_use == Use::Scrolls)
    }

    /// The keys of the actions that they hold.
    pub fn held(&self) -> impl Iterator<Item = &'static str> {
        self.down.iter().filter_map(|&(_, its_use)| if let Use::Holds(key) = its_use { Some(key) } else { None })
    }

    /// What began on one screen does nothing on the next.
    pub fn spend(&mut self) {
        self.momentum = Momentum::default();
        for (_, its_use) in self.down.iter_mut().filter(|(_, its_use)| *its_use != Use::Drags) {
            *its_use = Use::Spent;
        }
    }

    /// Returns the scroll of a list that is still gliding.
    pub fn update(&mut self, elapsed: Duration) -> Option<Signal> {
        let (is_gliding, seconds) = (self.is_gliding(), elapsed.as_secs_f32());
        let momentum = &mut self.momentum;
        momentum.time += elapsed;
        momentum.rest += elapsed;
        if is_gliding {
            momentum.speed *= libm::expf(-seconds / GLIDE);
            return Some(Signal::Scroll { at: momentum.at, by: momentum.speed * seconds });
        }
        if momentum.rest >= 2 * SAMPLE {
            *momentum = Momentum { at: momentum.at, rest: momentum.rest, ..Momentum::default() };
        } else if momentum.time >= SAMPLE {
            momentum.speed = std::mem::take(&mut momentum.moved) / std::mem::take(&mut momentum.time).as_secs_f32();
        }
        None
    }
}

impl App {
    pub fn set_cramped(&mut self, is_cramped: bool) {
        self.fingers.is_cramped = is_cramped;
        self.follow_form();
    }

    /// Returns whether the form has changed.
    pub(super) fn follow_form(&mut self) -> bool {
        let wants_large_text = self.profile.preferences().get(&LARGE_TEXT);
        let is_compact = self.fingers.is_cramped || self.devices.touch_was_last() || wants_large_text;
        if is_compact == form::is_compact() {
            return false;
        }
        form::set_compact(is_compact);
        self.changed = true;
        self.settle();
        true
    }

    /// Targets are drawn with what they belong to, so that the two cannot differ.
    fn gesture_at(&self, place: Vec2) -> Option<Gesture> {
        let mut frame = Frame::default();
        self.draw(&mut frame);
        frame.targets().iter().rfind(|target| target.area.contains(place)).map(|target| target.gesture)
    }

    /// Lets the mouse work the buttons that are made for fingers. Returns whether that has used the event up.
    pub(super) fn press_by_mouse(&mut self, event: Event) -> bool {
        let (Event::Button { button: Button::Left, down }, place) = (event, self.devices.pointer()) else {
            return false;
        };
        let is_ours = match down {
            true => form::is_compact() && matches!(self.gesture_at(place), Some(Gesture::Back | Gesture::Hold(_))),
            false => self.fingers.down.iter().any(|(drag, _)| drag.finger == MOUSE),
        };
        if is_ours {
            self.touch(Touch { finger: MOUSE, phase: if down { Phase::Landed } else { Phase::Lifted }, place });
        }
        is_ours
    }

    pub(super) fn touch(&mut self, touch: Touch) {
        self.changed = true;
        self.showcase.wake();
        if touch.phase == Phase::Landed {
            self.land(touch);
        } else if let Some(index) = self.fingers.down.iter().position(|(drag, _)| drag.finger == touch.finger) {
            self.move_finger(index, touch);
        }
        self.devices.set_touched(self.fingers.held());
    }

    fn land(&mut self, touch: Touch) {
        self.fingers.down.retain(|(drag, _)| drag.finger != touch.finger);
        let stops_a_list = self.fingers.is_gliding();
        let has_pointer =
            self.fingers.any(|its_use| matches!(its_use, Use::Undecided { .. } | Use::Scrolls | Use::Drags));
        let gesture = self.gesture_at(touch.place);
        let its_use = match gesture {
            Some(Gesture::Back) => Use::Spent,
            Some(Gesture::Hold(key)) => Use::Holds(key),
            None if self.top().plan().is_some() => Use::Plays,
            _ if has_pointer => Use::Spent,
            Some(Gesture::Draw) => Use::Drags,
            _ if stops_a_list => Use::Scrolls,
            _ => Use::Undecided { slides: gesture == Some(Gesture::Slide) },
        };
        if !has_pointer {
            self.fingers.momentum = Momentum { at: touch.place, ..Momentum::default() };
        }
        self.fingers.down.push((Drag::new(touch), its_use));
        match its_use {
            Use::Spent if gesture == Some(Gesture::Back) => self.signal(Signal::Back),
            Use::Holds(key) => self.signal(Signal::Action(key)),
            Use::Plays => self.signal(Signal::Touch(touch)),
            Use::Drags => self.press_at(touch.place),
            _ => {}
        }
    }

    fn move_finger(&mut self, index: usize, touch: Touch) {
        let (mut drag, before) = self.fingers.down[index];
        drag.moved = Vec2::ZERO;
        drag.follow(touch);
        let way = (drag.place - drag.start).abs();
        let its_use = match before {
            Use::Undecided { .. } if touch.phase == Phase::Cancelled => Use::Spent,
            Use::Undecided { slides: true } if drag.has_strayed && way.x > way.y => Use::Drags,
            Use::Undecided { .. } if drag.has_strayed => Use::Scrolls,
            unchanged => unchanged,
        };
        self.fingers.down[index] = (drag, its_use);
        if drag.is_lifted {
            self.fingers.down.remove(index);
        }
        match its_use {
            Use::Undecided { .. } if drag.is_lifted => {
                self.press_at(drag.start);
                self.point(Event::Button { button: Button::Left, down: false });
            }
            Use::Scrolls => {
                self.fingers.momentum.moved += drag.moved.y;
                self.fingers.momentum.rest = Duration::ZERO;
                self.signal(Signal::Scroll { at: drag.start, by: drag.moved.y });
            }
            Use::Drags => {
                if before != Use::Drags {
                    self.press_at(drag.start);
                }
                self.point(Event::Pointer(drag.place));
                if drag.is_lifted {
                    self.point(Event::Button { button: Button::Left, down: false });
                }
            }
            Use::Plays => self.signal(Signal::Touch(touch)),
            Use::Undecided { .. } | Use::Holds(_) | Use::Spent => {}
        }
    }

    fn press_at(&mut self, place: Vec2) {
        self.point(Event::Pointer(place));
        self.point(Event::Button { button: Button::Left, down: true });
    }

    fn point(&mut self, event: Event) {
        if let Some(signal) = self.devices.apply_for_finger(event) {
            self.signal(signal);
        }
    }
}
