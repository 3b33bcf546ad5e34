//! The Options screen. What is changed on it is a draft until it is accepted.

use glam::{Vec2, vec2};

use crate::game::{Kind, OptionSpec, Options, Stored};
use crate::games::tanks::GAME;
use crate::games::tanks::art::diorama::{Diorama, colors};
use crate::games::tanks::options::{self, LOOKS, MATCH, TERRAIN};
use crate::games::tanks::sim::level::Level;
use crate::games::tanks::sim::terrain::Brush;
use crate::input::Devices;
use crate::profile::{Profile, Scope};
use crate::scene::form::{fit, is_compact};
use crate::scene::{Camera, Frame, Layer, Rect, Style, theme, widgets};
use crate::text::{Message, msg, phrase};
use crate::ui::{Act, Look, Outbox, Page, Row, option_rows};

const COLUMN: f32 = 388.0;
/// Each with the corner of its first row.
const GROUPS: [(Message, Vec2, &[OptionSpec]); 4] = [
    (msg("tanks-group.first"), vec2(48.0, 156.0), &LOOKS[0]),
    (msg("tanks-group.second"), vec2(48.0, 336.0), &LOOKS[1]),
    (msg("tanks-group.terrain"), vec2(448.0, 156.0), &TERRAIN),
    (msg("tanks-group.match"), vec2(848.0, 156.0), &MATCH),
];
const PREVIEW: Rect = Rect::new(464.0, 352.0, 360.0, 180.0);
/// The part of the sample level that the preview shows.
const SAMPLE: Rect = Rect::new(512.0, 330.0, 256.0, 128.0);

pub struct OptionsPage {
    draft: Options,
    typed: Option<Typed>,
    sample: Diorama,
}

/// A name as it is being typed, which may be empty or end in a space.
struct Typed {
    key: &'static str,
    text: String,
    /// What the option goes back to if the text is erased.
    before: Stored,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Option(&'static OptionSpec),
    Accept,
    Cancel,
    Reset,
}

/// Two tanks with a crater between them.
fn sample(draft: &Options) -> Diorama {
    let level = Level {
        starts: vec![[556, 300], [724, 300]],
        ground: vec![200, 250, 230, 240, 250, 236, 246, 226, 240, 250, 200],
        ..Level::flat("Sample", 0)
    };
    let mut sample = Diorama::new(&level, level.terrain());
    let (setup, before) = (options::setup(draft, vec![level], 0), sample.terrain.clone());
    if setup.destructible {
        let blast = Brush::disc(vec2(640.0, 404.0), 34.0, setup.terrain_quality);
        sample.terrain.carve(blast);
        sample.terrain.mend(blast.area());
        sample.terrain.scorch(blast);
    }
    if setup.look.debug_terrain {
        sample.pieces = sample.terrain.pieces(&before);
    }
    sample
}

impl OptionsPage {
    pub fn new(profile: &Profile) -> Self {
        let draft = profile.options(Scope::Game(&GAME)).clone();
        Self { sample: sample(&draft), draft, typed: None }
    }

    fn row(&self, spec: &'static OptionSpec) -> Row<Id> {
        let typed =
            self.typed.as_ref().filter(|typed| typed.key == spec.key).map(|typed| Stored::Text(typed.text.clone()));
        let mut row = option_rows::row(spec, Id::Option(spec), typed.as_ref().unwrap_or(self.draft.value(spec)));
        // The compact form has no headings to say whose it is.
        if let Some(seat) = LOOKS.iter().position(|looks| looks.contains(spec)).filter(|_| is_compact()) {
            let player = phrase!("seat-person", number = seat + 1);
            row.label = phrase!("labelled", group = player, label = spec.label.label()).to_string().into();
        }
        row
    }

    fn change(&mut self, spec: &'static OptionSpec, act: &Act, out: &mut Outbox) {
        let before = self.typed.take().map_or_else(|| self.draft.value(spec).clone(), |typed| typed.before);
        if let (Kind::Text(_), Act::Type(text)) = (spec.kind, act) {
            if text.trim().is_empty() {
                self.draft.put(spec, before.clone());
            }
            self.typed = Some(Typed { key: spec.key, text: text.clone(), before });
        }
        if let Some(value) = option_rows::adjusted(spec, self.draft.value(spec), act, out) {
            self.draft.put(spec, value);
            if TERRAIN.contains(spec) {
                self.sample = sample(&self.draft);
            }
        }
    }
}

impl Page for OptionsPage {
    type Id = Id;
    const NAME: &'static str = "options";

    fn look(&self) -> Look {
        Look::sheet(Rect::new(48.0, 156.0, COLUMN, 460.0), Rect::new(24.0, 92.0, 800.0, 550.0))
    }

    fn title(&self) -> &str {
        msg("options").text()
    }

    fn rows(&self, _: &Profile) -> Vec<Row<Id>> {
        let groups = GROUPS.iter().flat_map(|&(_, corner, specs)| {
            specs
                .iter()
                .enumerate()
                .map(move |(n, spec)| if n == 0 { self.row(spec).starting_at(corner) } else { self.row(spec) })
        });
        let buttons = [
            Row::button(Id::Accept, msg("accept.options")).starting_at(vec2(48.0, 568.0)),
            Row::button(Id::Cancel, msg("cancel.options")).beside(),
            Row::button(Id::Reset, msg("reset-to-defaults.options")).beside(),
        ];
        // At the end of a long scroll, Accept would be missed.
        if is_compact() { buttons.into_iter().chain(groups).collect() } else { groups.chain(buttons).collect() }
    }

    fn act(&mut self, id: Id, act: Act, profile: &mut Profile, out: &mut Outbox) {
        match id {
            Id::Option(spec) => self.change(spec, &act, out),
            Id::Accept => {
                for spec in GROUPS.iter().flat_map(|(_, _, specs)| *specs) {
                    profile.choose(Scope::Game(&GAME), spec, self.draft.value(spec).clone());
                }
                self.back(out);
            }
            Id::Cancel => self.back(out),
            Id::Reset => {
                for spec in TERRAIN.iter().chain(&MATCH) {
                    self.draft.put(spec, spec.default_value());
                }
                self.sample = sample(&self.draft);
                out.tell(msg("tanks-options-reset"));
            }
        }
    }

    fn focused(&mut self, id: Id) {
        self.typed.take_if(|typed| !matches!(id, Id::Option(spec) if spec.key == typed.key));
    }

    fn first_focus(&self) -> Option<Id> {
        Some(Id::Option(&LOOKS[0][1]))
    }

    fn back_label(&self) -> Option<Message> {
        Some(msg("cancel"))
    }

    fn draw(&self, frame: &mut Frame, _: &Profile, _: &Devices) {
        let [first, second, ..] = colors(&self.draft);
        for ((heading, corner, _), color) in
            GROUPS.iter().zip([first, second, theme::QUIET, theme::QUIET]).filter(|_| !is_compact())
        {
            frame.text(Layer::Page, *corner + vec2(24.0, -16.0), Style::CAPTION.colored(color), heading);
        }
        let preview = fit(PREVIEW, Rect::new(860.0, 100.0, 400.0, 200.0));
        frame.camera = Camera::framing(SAMPLE, preview, 12.0);
        self.sample.draw(frame, &self.draft);
        widgets::outline(frame, Layer::Page, preview.grown(1.0), 13.0, theme::LINE);
    }
}
