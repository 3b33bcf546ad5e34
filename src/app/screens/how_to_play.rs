//! A game's rules and controls.

use glam::vec2;

use super::about::draw_sections;
use super::legend::{Legend, takes_turns};
use crate::catalog::{Entry, OwnPage};
use crate::input::{Devices, Role};
use crate::profile::{Profile, Scope, preferences};
use crate::scene::{Frame, Layer, Rect, theme, widgets};
use crate::sim::MAX_SEATS;
use crate::text::msg;
use crate::ui::{Act, Look, Outbox, Page, Request, Row};

pub struct HowToPlay {
    pub entry: &'static Entry,
}

impl Page for HowToPlay {
    /// The page that a row opens. Back has none.
    type Id = Option<&'static OwnPage>;
    const NAME: &'static str = "how_to_play";

    fn look(&self) -> Look {
        Look::FOOTER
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

    fn draw(&self, frame: &mut Frame, profile: &Profile, devices: &Devices) {
        let rules: Vec<_> = self.entry.game.rules.iter().map(|rule| (rule.text(), rule.help().text())).collect();
        draw_sections(frame, vec2(72.0, 144.0), 680.0, &rules);

        let scope = Scope::Game(self.entry.game);
        let plan = (self.entry.game.plan)(profile.options(scope));
        let mouse = plan.is_ok_and(|plan| plan.pointer.plays());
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
        for action in own {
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
