//! Keeping the rules of the Party screen under a name.

use super::{Draft, is_rule, sets};
use crate::games::tanks::GAME;
use crate::profile::{MOST_RULE_SETS, Profile, RuleSet};
use crate::share::Shared;
use crate::text::{is_same_name, msg, phrase};
use crate::ui::{Act, Look, Outbox, Page, Row, Widget};

pub struct Naming {
    pub draft: Draft,
    pub name: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Name,
    Save,
    Share,
    Cancel,
}

impl Naming {
    fn is_taken(&self, profile: &Profile) -> bool {
        !self.name.trim().is_empty() && profile.rule_sets.find(&GAME, self.name.trim()).is_some()
    }

    fn save(&mut self, profile: &mut Profile, out: &mut Outbox) {
        let name = self.name.trim();
        if name.is_empty() {
            return out.tell(msg("party-needs-name"));
        }
        let is_ready_made = |offer: &sets::Offer| offer.own.is_none() && is_same_name(&offer.title, name);
        if sets::offers(profile).iter().any(is_ready_made) {
            return out.tell(phrase!("party-name-taken", name = name));
        }
        if !self.is_taken(profile) && profile.rule_sets.named(&GAME).count() >= MOST_RULE_SETS {
            return out.warn(phrase!("party-sets-full", limit = MOST_RULE_SETS));
        }
        profile.rule_sets.keep(RuleSet::of(&GAME, name, &self.draft.borrow(), is_rule));
        out.tell(phrase!("party-saved", name = name));
        out.close();
    }
}

impl Page for Naming {
    type Id = Id;
    const NAME: &'static str = "party_naming";

    fn look(&self) -> Look {
        Look::column()
    }

    fn title(&self) -> &str {
        msg("party-save").text()
    }

    fn rows(&self, profile: &Profile) -> Vec<Row<Id>> {
        let save = if self.is_taken(profile) { msg("party-replace") } else { msg("party-save") };
        vec![
            Row::new(
                Id::Name,
                msg("party-set-name"),
                Widget::Field { text: self.name.clone(), limit: RuleSet::LONGEST_NAME },
            ),
            Row::button(Id::Save, save).after_gap(14.0),
            Row::button(Id::Share, msg("share-copy.rules")),
            Row::button(Id::Cancel, msg("back.to-party")),
        ]
    }

    fn act(&mut self, id: Id, act: Act, profile: &mut Profile, out: &mut Outbox) {
        match (id, act) {
            (Id::Name, Act::Type(name)) => self.name = name,
            (Id::Name, _) => {}
            (Id::Save, _) => self.save(profile, out),
            (Id::Share, _) if self.name.trim().is_empty() => out.tell(msg("party-needs-name")),
            (Id::Share, _) => {
                let draft = self.draft.borrow();
                let options = sets::rules().map(|spec| (spec.key.into(), draft.value(spec).to_string())).collect();
                out.share(&Shared::Rules { game: GAME.id.into(), name: self.name.trim().into(), options }, profile);
            }
            (Id::Cancel, _) => self.back(out),
        }
    }
}
