//! The three rule sets, as presets of a few switches.

use stomakhion_game::RuleSet;
use stomakhion_game::support::{Section, Switch, in_english};

/// A way to play triôdion.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) captures_on_placing: bool,
    pub(crate) protection: Protection,
    pub(crate) flying: bool,
    pub(crate) shared_pieces: bool,
    pub(crate) bans: bool,
}

/// When a piece in a three is safe from capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Protection {
    Never,
    WhileAnotherIsLoose,
    Always,
}

impl Rules {
    /// The default: no captures while entering, no piece serves in two threes, and a broken three may not
    /// be formed again at once.
    pub const BYZANTINE: Self = Self {
        captures_on_placing: false,
        protection: Protection::Never,
        flying: false,
        shared_pieces: false,
        bans: true,
    };
    /// The Roman rules: a piece in a three is always safe.
    pub const MERELS: Self = Self { protection: Protection::Always, flying: false, ..Self::STANDARD };
    /// Modern nine men's morris, with flying.
    pub const STANDARD: Self = Self {
        captures_on_placing: true,
        protection: Protection::WhileAnotherIsLoose,
        flying: true,
        shared_pieces: true,
        bans: false,
    };

    /// These rules, except that a three wins a piece even when it shares one with a standing three.
    #[must_use]
    pub const fn with_shared_pieces(self) -> Self {
        Self { shared_pieces: true, ..self }
    }
}

impl RuleSet for Rules {
    const PRESETS: &'static [(&'static str, Self)] =
        &[("byzantine", Self::BYZANTINE), ("merels", Self::MERELS), ("standard", Self::STANDARD)];
    const SWITCH: Option<Switch<Self>> = Some(("shared-pieces", Self::with_shared_pieces));
    const OTHER_NAMES: &'static [(&'static str, Self)] = &[
        ("Nine Men's Morris", Self::STANDARD),
        ("Nine Man Morris", Self::STANDARD),
        ("Nine Men Morris", Self::STANDARD),
        ("9 Men's Morris", Self::STANDARD),
        ("Morris", Self::STANDARD),
        ("Mill", Self::STANDARD),
        ("Mills", Self::STANDARD),
        ("Mühle", Self::STANDARD),
        ("Modern", Self::STANDARD),
    ];

    fn explain(self) -> Vec<(&'static str, String)> {
        in_english(include_str!("../lang/en.ftl"), sections(self))
    }
}

/// Which messages of `lang/` explain these rules.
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
