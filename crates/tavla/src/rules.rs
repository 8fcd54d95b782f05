//! The two rule sets.

use std::fmt;
use std::str::FromStr;

use stomakhion_game::support::parse_rules;
use stomakhion_game::{ParseError, RuleSet};

const EXACT_OFF: &str = "exact-off";

/// A way to play tavla.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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

    fn explain(self) -> Vec<(&'static str, String)> {
        crate::explanation::explain(self)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::PRESETS[usize::from(self.moves_while_waiting)].0)?;
        if self.exact_off { write!(f, " {EXACT_OFF}") } else { Ok(()) }
    }
}

impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_rules(text, Some(EXACT_OFF)).map(|(preset, exact_off)| Self { exact_off, ..preset })
    }
}
