//! The two rule sets.

use stomakhion_game::RuleSet;
use stomakhion_game::support::{Section, Switch, in_english};

/// A way to play tavla.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) moves_while_waiting: bool,
    pub(crate) exact_off: bool,
}

impl Rules {
    /// The default: all fifteen pieces enter before any moves on.
    pub const BYZANTINE: Self = Self { moves_while_waiting: false, exact_off: false };
    /// The common reconstruction: pieces may move as far as point 12 while others wait.
    pub const TABULA: Self = Self { moves_while_waiting: true, exact_off: false };

    /// These rules, except that only the exact number bears a piece off.
    #[must_use]
    pub const fn with_exact_off(self) -> Self {
        Self { exact_off: true, ..self }
    }

    /// The furthest point that a side can reach while any of its pieces waits.
    pub(crate) const fn waiting_limit(self) -> u8 {
        if self.moves_while_waiting { 12 } else { 6 }
    }
}

impl RuleSet for Rules {
    const PRESETS: &'static [(&'static str, Self)] =
        &[("byzantine", Self::BYZANTINE), ("tabula", Self::TABULA)];
    const SWITCH: Option<Switch<Self>> = Some(("exact-off", Self::with_exact_off));

    fn explain(self) -> Vec<(&'static str, String)> {
        in_english(include_str!("../lang/en.ftl"), sections(self))
    }
}

/// Which messages of `lang/` explain these rules.
pub(crate) fn sections(rules: Rules) -> Vec<Section> {
    let waiting =
        if rules.moves_while_waiting { "tavla-move-while-waiting" } else { "tavla-enter-all-first" };
    let large_numbers = if rules.exact_off { "tavla-exact-number" } else { "tavla-larger-number" };
    vec![
        ("tavla-aim-heading", vec!["tavla-aim"]),
        ("tavla-turn-heading", vec!["tavla-turn"]),
        ("tavla-entering-heading", vec!["tavla-entering", waiting]),
        ("tavla-closed-heading", vec!["tavla-closed"]),
        ("tavla-hits-heading", vec!["tavla-hits"]),
        ("tavla-bearing-off-heading", vec!["tavla-bearing-off", large_numbers]),
    ]
}
