//! The names of rule sets: a preset, then the game's switch if it is on.

use std::fmt;

use super::text::{quoted, tidy};
use crate::{ParseError, RuleSet};

/// Writes `byzantine` or `byzantine shared-pieces`.
pub fn write_rules<R: RuleSet>(rules: R, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (name, _) = spellings::<R>().find(|(_, named)| *named == rules).ok_or(fmt::Error)?;
    f.pad(&name)
}

/// Reads what [`write_rules`] writes, in any case, and with the switch spelt as a flag or not.
pub fn parse_rules<R: RuleSet>(text: &str) -> Result<R, ParseError> {
    let lower = tidy(text).to_lowercase();
    let words = lower.split([' ', '\t', ',', '+']).map(|word| word.trim_matches('-'));
    let typed = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
    let spelt = spellings().find(|(name, _)| *name == typed).map(|(_, rules)| rules);
    spelt.or_else(|| rules_known_as(text)).ok_or_else(|| {
        let guess = stomakhion_text::nearest(&typed, spellings::<R>().map(|(name, _)| name));
        let guess = guess.map_or("choose".into(), |name| format!("did you mean `{name}`? Choose"));
        let names = Vec::from_iter(R::PRESETS.iter().map(|(name, _)| *name)).join(", ");
        ParseError::new(format_args!("the rules {} are unknown; {guess} one of {names}", quoted(text)))
    })
}

/// The rules that other programs and books call by this name, whatever its case and punctuation.
pub(crate) fn rules_known_as<R: RuleSet>(name: &str) -> Option<R> {
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    R::OTHER_NAMES.iter().find(|(other, _)| letters(other) == letters(name)).map(|&(_, rules)| rules)
}

/// Every name and its rules, the plain presets first.
fn spellings<R: RuleSet>() -> impl Iterator<Item = (String, R)> {
    let switched = |&(name, preset): &(&str, R)| {
        R::SWITCH.map(|(switch, apply)| (format!("{name} {switch}"), apply(preset)))
    };
    let plain = R::PRESETS.iter().map(|&(name, preset)| (name.to_owned(), preset));
    plain.chain(R::PRESETS.iter().filter_map(switched))
}
