//! A game's rules and controls.

use glam::vec2;

use super::about::draw_sections;
use super::legend::{Legend, takes_turns};
use crate::catalog::{Entry, OwnPage};
use crate::game::PointerUse;
use crate::input::{Devices, Role};
use crate::profile::{Profile, Scope, preferences};
use crate::scene::form::is_compact;
use crate::scene::{Frame, Layer, Rect, theme, widgets};
use crate::sim::MAX_SEATS;
use crate::text::{Message, msg};
use crate::ui::{Act, Look, Outbox, Page, Prose, Request, Row};

pub struct HowToPlay {
    pub entry: &'static Entry,
}

impl HowToPlay {
    fn pointer(&self, profile: &Profile) -> PointerUse {
        let game = self.entry.game;
        (game.plan)(profile.options(Scope::Game(game))).map(|plan| plan.pointer).unwrap_or_default()
    }

    fn rules(&self, profile: &Profile) -> Vec<Message> {
        let moves_window = self.pointer(profile) == PointerUse::Handle && !profile.venue.is_browser();
        self.entry.game.rules.iter().copied().chain(moves_window.then_some(msg("rule-window"))).collect()
    }
}

impl Page for HowToPlay {
    /// The page that a row opens. Back has none.
    type Id = Option<&'static OwnPage>;
    const NAME: &'static str = "how_to_play";

    fn look(&self) -> Look {
        Look::footer()
    }

    fn title(&self) -> &str {
        self.entry.guide.0.text()
    }

    fn rows(&self, _: &Profile) -> Vec<Row<Self::Id>> {
        let more = self.entry.guide.1.iter().map(|page| Row::button(Some(page), page.label).beside());
        [Row::button(None, msg("back.from-rules"))].into_iter().chain(more).collect()
    }

    fn act(&mut self, page: Self::Id, _: Act, profile: &mut Profile, out: &mut Outbox) {
        let request = page.map_or(Request::Close, |page| (page.open)(profile, 0));
        out.request(request);
    }

    fn prose(&self, profile: &Profile, _: &Devices) -> Option<Prose> {
        let mut prose = Prose::of(Prose::ABOVE_FOOT, &self.rules(profile));
        prose.sections.insert(0, (msg("touch-heading").into(), self.entry.game.by_touch.into()));
        is_compact().then_some(prose)
    }

    fn draw(&self, frame: &mut Frame, profile: &Profile, devices: &Devices) {
        if is_compact() {
            return;
        }
        let rules: Vec<_> = self.rules(profile).iter().map(|rule| (rule.text(), rule.help().text())).collect();
        draw_sections(frame, vec2(72.0, 144.0), 680.0, &rules);

        let (scope, mouse) = (Scope::Game(self.entry.game), self.pointer(profile).plays());
        let (bindings, pad) = (profile.bindings(scope), devices.pad_was_last());
        let keymap = &devices.keymap;
        let mut legends: Vec<Legend> = (0..if takes_turns(bindings) { 1 } else { MAX_SEATS })
            .map(|seat| Legend::of_seat(bindings, keymap, seat, mouse && seat == 0, pad))
            .collect();
        legends.retain(|legend| legend.height() > 0.0);
        // There is room for two. The card shows everyone's, and so does Keys and pads.
        legends.truncate(2);
        if let [only] = &mut legends[..] {
            only.heading = msg("legend.controls").into();
        }
        let own = self.entry.game.actions.iter().filter(|action| matches!(action.role, Role::Command(_)));
        let mut commands = Legend::new(msg("legend.also"), theme::QUIET);
        for action in own.filter(|action| profile.venue.has_action(action)) {
            commands.add(action, bindings, keymap, false, pad);
        }
        for action in [&preferences::PAUSE, &preferences::OVERLAY] {
            commands.add(action, profile.bindings(Scope::App), keymap, false, pad);
        }
        legends.push(commands);

        let height = legends.iter().map(|legend| legend.height() + 14.0).sum::<f32>() + 30.0;
        widgets::panel(frame, Layer::Page, Rect::new(804.0, 128.0, 420.0, height), theme::LINE);
        let mut top = 152.0;
        for legend in &legends {
            legend.draw(frame, vec2(834.0, top), 360.0);
            top += legend.height() + 14.0;
        }
    }
}
