//! How the room looks between matches, around its rows.

use glam::{Vec2, vec2};

use super::rules::offer_of;
use crate::app::screens::legend::Legend;
use crate::app::visit::{Visit, pointer_in};
use crate::input::Devices;
use crate::online::link::Relay;
use crate::online::{MemberId, Occupant, Roster, Rules, Status};
use crate::profile::{Profile, Scope};
use crate::scene::form::{fit, is_compact};
use crate::scene::{Color, Frame, Layer, Rect, Sprite, Style, props, theme, widgets};
use crate::sim::Side;
use crate::text::{msg, phrase};
use crate::ui::{Look, option_rows};

const PAGE: Layer = Layer::Page;
pub const LEFT: Rect = Rect::new(48.0, 124.0, 584.0, 494.0);
pub const RULES: Rect = Rect::new(652.0, 176.0, 584.0, 184.0);
const TALK: Rect = Rect::new(652.0, 368.0, 584.0, 250.0);
pub const PEOPLE: Vec2 = TALK.min;
const LOG: Rect = Rect::new(676.0, 414.0, 540.0, 156.0);
pub const SAY: Vec2 = vec2(TALK.min.x, TALK.max.y - 44.0);
const DETAILS: f32 = 350.0;
const COMPACT_LOG: Rect = Rect::new(756.0, 170.0, 484.0, 384.0);
/// How many options the panel of the rules has room for, in two columns.
const SHOWN_OPTIONS: usize = 10;

pub fn chat_field() -> Rect {
    fit(Rect::new(756.0, SAY.y + 6.0, 468.0, 32.0), Rect::new(748.0, 568.0, 500.0, 60.0))
}

/// The width of a seat's team, round trip and state.
pub fn seat_details() -> f32 {
    DETAILS * stretch()
}

/// How much wider than in the full form the parts of that are.
fn stretch() -> f32 {
    fit(1.0, 1.25)
}

pub fn seat_place(rules: &Rules, seat: usize) -> Rect {
    let line = 2 + usize::from(rules.seats_option().is_some()) + seat;
    Rect::new(LEFT.min.x, LEFT.min.y + 10.0 + Look::row_height() * line as f32, LEFT.size().x, Look::row_height())
}

pub fn names_of(roster: &Roster, seats: Side) -> String {
    seats.seats().map(|seat| &*roster.seats[seat].name).collect::<Vec<_>>().join(", ")
}

/// Three bars and the figure. The bars say it without the colour.
pub fn draw_round_trip(frame: &mut Frame, layer: Layer, left: Vec2, millis: u16) {
    let (bars, color) = match millis {
        ..100 => (3, theme::MINT),
        100..200 => (2, theme::GOLD),
        _ => (1, theme::RED),
    };
    for bar in 0..3 {
        let height = 6.0 + 4.0 * bar as f32;
        let area = Rect::new(left.x + 5.0 * bar as f32, left.y + 7.0 - height, 3.0, height);
        frame.add(layer, Sprite::rect(area, if bar < bars { color } else { theme::LINE }));
    }
    let style = Style::regular(16.0, theme::QUIET).within(fit(68.0, 94.0));
    frame.text(layer, left + Vec2::X * 20.0, style, phrase!("room-round-trip", millis = millis));
}

pub fn draw(frame: &mut Frame, visit: &Visit) {
    let Some((roster, rules, me)) = visit.view() else { return };
    draw_invite(frame, visit, roster);
    draw_status(frame, visit, roster, me);
    if is_compact() {
        frame.add(PAGE, Sprite::rect(COMPACT_LOG.grown(8.0), theme::PANEL.faded(0.7)).rounded(12.0));
        return visit.chat.draw(frame, PAGE, COMPACT_LOG, false);
    }
    for area in [RULES, TALK] {
        frame.add(PAGE, Sprite::rect(area, theme::PANEL.faded(0.7)).rounded(12.0));
    }
    for (seat, place) in roster.seats.iter().enumerate() {
        let ground = Sprite::rect(seat_place(rules, seat).grown(-2.0), theme::PANEL.faded(0.8)).rounded(10.0);
        frame.add(PAGE, if place.occupant == Occupant::Open { ground.outlined(2.0) } else { ground });
    }
    draw_rules(frame, visit, roster);
    visit.chat.draw(frame, PAGE, LOG, false);
}

/// Only the ends of it are shown, which is enough to tell two apart and too little for anybody who sees the screen.
fn draw_invite(frame: &mut Frame, visit: &Visit, roster: &Roster) {
    let Some(invite) = visit.room.invite() else { return };
    let (text, right) = (invite.to_string(), RULES.max.x - 8.0);
    let ends = format!("{} … {}", &text[..19], &text[text.len() - 8..]);
    frame.text(PAGE, vec2(right, fit(66.0, 28.0)), Style::bold(20.0, theme::BLUE).right(), ends);
    let goes_far = invite.address.relay.as_ref().is_some_and(|url| !Relay::is_local(url));
    let reach = match (roster.is_locked, goes_far, roster.is_listed) {
        (true, ..) => msg("room-reach.locked"),
        (_, true, _) => msg("room-reach.relay"),
        (_, false, true) => msg("room-reach.listed"),
        (_, false, false) => msg("room-reach.local"),
    };
    frame.text(
        PAGE,
        vec2(right, fit(94.0, 60.0)),
        Style::regular(16.0, theme::QUIET).right().within(fit(520.0, 500.0)),
        reach,
    );
}

/// What the next match is waiting for.
fn draw_status(frame: &mut Frame, visit: &Visit, roster: &Roster, me: MemberId) {
    let names =
        || roster.unready().filter(|member| member.id != me).map(|member| &*member.name).collect::<Vec<_>>().join(", ");
    let waits_for_me = roster.unready().all(|member| member.id == me);
    let (text, color): (String, Color) = match visit.room.status() {
        Status::Reconnecting(time) => {
            (phrase!("room-status.reconnecting", seconds = time.as_secs()).into(), theme::GOLD)
        }
        Status::Loading(share) => {
            props::meter(frame, PAGE, Rect::new(RULES.max.x - 268.0, 160.0, 260.0, 6.0), share, theme::BLUE);
            (msg("room-status.loading").into(), theme::TEXT)
        }
        _ if roster.is_playing => (msg("room-status.loading").into(), theme::TEXT),
        _ if roster.members.len() == 1 && roster.is_resuming => (msg("room-status.resuming").into(), theme::GOLD),
        _ if roster.fixture().is_some() && !roster.open_seats().is_empty() => {
            (phrase!("room-status.waiting", names = names_of(roster, roster.open_seats())).into(), theme::GOLD)
        }
        _ if me != MemberId::HOST && roster.seats_of(me).is_empty() && roster.fixture().is_none() => {
            (msg("room-status.unseated").into(), theme::GOLD)
        }
        _ if roster.members.len() == 1 => (msg("room-status.alone").into(), theme::QUIET),
        _ if waits_for_me => (msg("room-status.all-ready").into(), theme::MINT),
        _ => (phrase!("room-status.waiting", names = names()).into(), theme::QUIET),
    };
    let (end, style) = (vec2(RULES.max.x - 8.0, fit(144.0, 122.0)), Style::bold(18.0, color).right());
    widgets::line_or_two(frame, PAGE, end, style, fit(420.0, 490.0), &text);
}

fn draw_rules(frame: &mut Frame, visit: &Visit, roster: &Roster) {
    let Some((rules, offer)) = offer_of(visit) else { return };
    let level = offer
        .level
        .iter()
        .map(|level| (msg("room-level"), (level.describe)(&rules.options.value(level.option).to_string())));
    let options = offer.options().map(|spec| (spec.label, option_rows::text(spec, rules.options.value(spec))));
    let shown: Vec<_> = level.filter(|_| !roster.is_resuming).chain(options).take(SHOWN_OPTIONS).collect();
    let (left, top, pitch) = (RULES.min.x + 24.0, RULES.min.y + 60.0, 25.0);
    for (index, (label, value)) in shown.iter().enumerate() {
        let at = vec2(left + 276.0 * (index % 2) as f32, top + pitch * (index / 2) as f32);
        frame.text(PAGE, at, Style::regular(16.0, theme::QUIET).within(134.0), label.label());
        frame.text(PAGE, at + Vec2::X * 138.0, Style::regular(16.0, theme::TEXT).within(128.0), value);
    }
    if shown.len() < SHOWN_OPTIONS / 2
        && let Ok((_, plan)) = rules.plan(&roster.seats)
    {
        let at = vec2(left, top + pitch * shown.len().div_ceil(2) as f32 + 10.0);
        frame.paragraph(PAGE, at, Style::regular(16.0, theme::TEXT), RULES.size().x - 48.0, &plan.goal);
    }
}

/// How this machine's first seat is played, if there is room for that under the seats.
pub fn draw_controls(frame: &mut Frame, visit: &Visit, profile: &Profile, devices: &Devices) {
    let Some((roster, rules, me)) = visit.view() else { return };
    let Some(seat) = roster.seats_of(me).seats().next().filter(|_| !is_compact()) else { return };
    let (bindings, mouse) = (profile.bindings(Scope::Game(rules.game)), pointer_in(rules.game, profile).plays());
    let mut legend = Legend::of_seat(bindings, &devices.keymap, seat, mouse, devices.pad_was_last());
    legend.heading = msg("legend.controls").into();
    let corner = seat_place(rules, roster.seats.len()).min + vec2(24.0, 18.0);
    let (width, fits) = (LEFT.size().x - 40.0, |legend: &Legend| corner.y + legend.height() < LEFT.max.y + 4.0);
    if fits(&legend) {
        return legend.draw(frame, corner, width);
    }
    let (second, column) = (legend.split(), width / 2.0 - 12.0);
    if fits(&legend) && legend.least_width().max(second.least_width()) <= column {
        legend.draw(frame, corner, column);
        second.draw(frame, corner + Vec2::X * (width - column), column);
    }
}

/// What goes over the row of each seat.
pub fn draw_seats(frame: &mut Frame, visit: &Visit, place_of: impl Fn(usize) -> Option<Rect>) {
    let Some((roster, rules, me)) = visit.view() else { return };
    for ((seat, place), color) in roster.seats.iter().enumerate().zip(visit.colors()) {
        let Some(area) = place_of(seat) else { continue };
        let at = |x: f32| vec2(area.max.x - 16.0 - seat_details() + x * stretch(), area.center().y);
        let strength = if place.occupant == Occupant::Open { 0.35 } else { 1.0 };
        frame
            .add(PAGE, Sprite::new(at(0.0).with_x(area.min.x + 12.0), vec2(3.0, 12.0), color.faded(strength)).capped());
        let team = rules.team_option(seat).filter(|spec| *rules.options.value(spec) != spec.default_value());
        if let Some(spec) = team {
            let style = Style::bold(16.0, theme::TEXT).within(80.0 * stretch());
            frame.text(
                PAGE,
                at(0.0),
                style,
                phrase!("team", letter = option_rows::text(spec, rules.options.value(spec))),
            );
        }
        let member = if let Occupant::Member(id) = place.occupant { roster.member(id) } else { None };
        match member {
            Some(member) if member.id == me => frame.text(
                PAGE,
                at(86.0),
                Style::regular(16.0, theme::BLUE).within(54.0 * stretch()),
                msg("room-seat.you"),
            ),
            Some(member) if member.id == MemberId::HOST => {
                frame.text(
                    PAGE,
                    at(86.0),
                    Style::regular(16.0, theme::QUIET).within(54.0 * stretch()),
                    msg("room-seat.host"),
                );
            }
            _ => {}
        }
        // A guest's own round trip stands beside the host, which is where it goes to.
        let measured = member.and_then(|member| {
            if member.id == MemberId::HOST { roster.member(me) } else { Some(member).filter(|member| member.id != me) }
        });
        if let Some(trip) = measured.and_then(|member| member.round_trip) {
            draw_round_trip(frame, PAGE, at(144.0), trip);
        }
        let (state, ink) = match member {
            Some(member) if !member.is_present => (msg("room-seat.away"), theme::GOLD),
            Some(member) if member.is_ready => (msg("room-seat.ready"), theme::MINT),
            Some(_) => (msg("room-seat.not-ready"), theme::QUIET),
            None if place.occupant == Occupant::Open && !place.name.is_empty() => (msg("room-seat.away"), theme::GOLD),
            None => continue,
        };
        let pill = Rect::new(at(240.0).x, area.center().y - 13.0 * stretch(), 116.0 * stretch(), 26.0 * stretch());
        widgets::outline(frame, PAGE, pill, 13.0, ink.faded(0.6));
        frame.text(PAGE, pill.center(), Style::bold(15.0, ink).centered().within(108.0 * stretch()), state);
    }
}
