//! The rule sets that the Party screen offers: the ready-made ones, and then the player's own.

use std::path::Path;
use std::sync::LazyLock;

use crate::game::{OptionSpec, Options, PRESET};
use crate::games::tanks::{GAME, options};
use crate::profile::{Document, Profile, RuleSet, Shelf};
use crate::text::msg;

static READY_MADE: LazyLock<Shelf> = LazyLock::new(|| {
    Shelf::parse(Path::new("rule-sets"), include_str!("../../../../../assets/tanks/rule-sets.toml"))
        .expect("it is valid")
});

/// What a rule set holds, which is nothing about the seats or the level.
pub fn rules() -> impl Iterator<Item = &'static OptionSpec> {
    options::PARTY.iter().chain(&options::MORE)
}

pub fn preset() -> Options {
    let mut options = Options::defaults(GAME.options);
    options.set(PRESET, "party").expect("there is such a preset");
    options
}

pub struct Offer {
    pub title: String,
    pub help: String,
    /// The party preset, with its changes.
    options: Options,
    /// What was wrong with it.
    pub problems: Vec<String>,
    /// It, if it is one of the player's own.
    pub own: Option<RuleSet>,
}

impl Offer {
    fn new(set: &RuleSet, title: String, help: String) -> Self {
        let mut options = preset();
        let problems = set.apply(&mut options);
        Self { title, help, options, problems, own: None }
    }

    pub fn is_in_force(&self, draft: &Options) -> bool {
        rules().all(|spec| draft.value(spec) == self.options.value(spec))
    }

    pub fn apply(&self, draft: &mut Options) {
        for spec in rules() {
            draft.put(spec, self.options.value(spec).clone());
        }
    }
}

pub fn offers(profile: &Profile) -> Vec<Offer> {
    let ready_made = READY_MADE.sets.iter().map(|set| {
        Offer::new(set, msg("rule-set").member(&set.name).into(), msg("rule-set-help").member(&set.name).into())
    });
    let own = profile.rule_sets.named(&GAME).map(|set| Offer {
        own: Some(set.clone()),
        ..Offer::new(set, set.name.clone(), msg("party-rule-set.own").into())
    });
    ready_made.chain(own).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_ready_made_set_has_words_and_rules_of_its_own() {
        let offers = offers(&Profile::transient(&[&GAME]));
        assert_eq!(offers.len(), 6);
        for offer in &offers {
            assert!(!offer.title.is_empty() && !offer.help.is_empty() && offer.problems.is_empty(), "{}", offer.title);
            assert_eq!(offers.iter().filter(|other| other.is_in_force(&offer.options)).count(), 1, "{}", offer.title);
        }
    }
}
