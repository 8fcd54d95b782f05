//! Which messages of `lang/` explain a set of rules.

use stomakhion_game::support::Section;

use crate::rules::{Protection, Rules};

pub(crate) fn sections(rules: Rules) -> Vec<Section> {
    let entering =
        if rules.captures_on_placing { "triodion-entering-captures" } else { "triodion-entering-safe" };
    let flying = if rules.flying { "triodion-flying" } else { "triodion-no-flying" };
    let protection = match rules.protection {
        Protection::Never => "triodion-take-any",
        Protection::WhileAnotherIsLoose => "triodion-take-loose-first",
        Protection::Always => "triodion-take-loose-only",
    };
    let sharing = if rules.shared_pieces { "triodion-sharing" } else { "triodion-no-sharing" };
    let ban = if rules.bans { "triodion-ban" } else { "triodion-no-ban" };
    vec![
        ("triodion-aim-heading", vec!["triodion-aim"]),
        ("triodion-entering-heading", vec!["triodion-entering", entering]),
        ("triodion-moving-heading", vec!["triodion-moving", flying]),
        ("triodion-capturing-heading", vec!["triodion-capturing", protection]),
        ("triodion-again-heading", vec![sharing, ban]),
        ("triodion-end-heading", vec!["triodion-end"]),
    ]
}
