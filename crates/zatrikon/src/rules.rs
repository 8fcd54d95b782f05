//! The three rule sets.

use std::fmt;
use std::str::FromStr;

use stomakhion_game::support::parse_rules;
use stomakhion_game::{ParseError, RuleSet};

/// A way to play zatrikon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules(Preset);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Preset {
    #[default]
    Modern,
    Shatranj,
    Circular,
}

impl Rules {
    /// The default: today's moves from the surviving layout, with en passant and no promotion.
    pub const MODERN: Self = Self(Preset::Modern);
    /// The medieval moves, with pawns that destroy each other and a win by baring the king.
    pub const SHATRANJ: Self = Self(Preset::Shatranj);
    /// The Circular Chess Society's game, with promotion and no en passant.
    pub const CIRCULAR: Self = Self(Preset::Circular);
}

impl RuleSet for Rules {
    const PRESETS: &'static [(&'static str, Self)] =
        &[("modern", Self::MODERN), ("shatranj", Self::SHATRANJ), ("circular", Self::CIRCULAR)];

    fn explain(self) -> Vec<(&'static str, String)> {
        crate::explanation::explain(self)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::PRESETS[self.0 as usize].0)
    }
}

impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_rules(text, None).map(|(preset, _)| preset)
    }
}
