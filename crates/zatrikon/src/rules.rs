//! The three rule sets.

use stomakhion_game::RuleSet;
use stomakhion_game::support::{Section, in_english};

/// A way to play zatrikon.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules(Preset);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Preset {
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
    const OTHER_NAMES: &'static [(&'static str, Self)] = &[
        ("Standard", Self::MODERN),
        ("Normal", Self::MODERN),
        ("Medieval", Self::SHATRANJ),
        ("Shatranj ar-Rumiya", Self::SHATRANJ),
        ("Circular Chess", Self::CIRCULAR),
    ];

    fn explain(self) -> Vec<(&'static str, String)> {
        in_english(include_str!("../lang/en.ftl"), sections(self))
    }
}

/// Which messages of `lang/` explain these rules.
pub(crate) fn sections(rules: Rules) -> Vec<Section> {
    let (diagonal_men, ending) = match rules {
        Rules::SHATRANJ => ("zatrikon-counsellor-and-elephant", "zatrikon-end-shatranj"),
        _ => ("zatrikon-bishop-and-queen", "zatrikon-end"),
    };
    let (pawns, draws) = match rules {
        Rules::SHATRANJ => ("zatrikon-pawns-shatranj", "zatrikon-draws"),
        Rules::CIRCULAR => ("zatrikon-pawns-circular", "zatrikon-draws-circular"),
        _ => ("zatrikon-pawns-modern", "zatrikon-draws"),
    };
    vec![
        ("zatrikon-board-heading", vec!["zatrikon-board"]),
        ("zatrikon-pieces-heading", vec!["zatrikon-pieces", diagonal_men, "zatrikon-centre"]),
        ("zatrikon-pawns-heading", vec!["zatrikon-pawns", pawns]),
        ("zatrikon-end-heading", vec![ending, draws]),
    ]
}
