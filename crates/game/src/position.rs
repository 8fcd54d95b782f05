//! What every game's position can do.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use crate::chart_style::ChartStyle;
use crate::sealed::Sealed;
use crate::{MoveError, Outcome, ParseError, Side, Throw};

/// The name of a game's switch, and what it does to a preset.
pub type Switch<R> = (&'static str, fn(R) -> R);

/// One way to play a game. Its text is a preset's name and any switch: `byzantine shared-pieces`.
pub trait RuleSet:
    Sealed + Copy + Default + Eq + Debug + Display + FromStr<Err = ParseError> + Send + Sync + 'static
{
    /// The presets and their names, the default first.
    const PRESETS: &'static [(&'static str, Self)];
    #[doc(hidden)]
    const SWITCH: Option<Switch<Self>> = None;
    /// What other programs and books call the presets.
    #[doc(hidden)]
    const OTHER_NAMES: &'static [(&'static str, Self)] = &[];

    /// These rules in plain words for a player, as headings and paragraphs.
    fn explain(self) -> Vec<(&'static str, String)>;
}

/// The state of a game between two turns, with the rules in force. It is always a valid one.
///
/// Only the three games implement this and the other traits here, which may gain methods.
pub trait Position: Sealed + Copy + Eq + Hash + Debug + Display + Send + Sync + 'static {
    /// The game's name in commands and records.
    #[doc(hidden)]
    const GAME: &'static str;
    /// The game's name in print.
    #[doc(hidden)]
    const TITLE: &'static str;
    /// What is played when there is no move but the game goes on.
    #[doc(hidden)]
    const PASS: Option<Self::Move> = None;

    /// The ways to play the game.
    type Rules: RuleSet;
    /// Somewhere that a piece can be.
    type Place: Copy + Eq + Hash + Debug + Display + FromStr<Err = ParseError> + Send + Sync;
    /// All that a player does in one turn.
    type Move: Copy + Eq + Hash + Debug + Display + FromStr<Err = ParseError> + Send + Sync;
    /// What chance decides before each turn.
    type Throw: Throw;
    /// The rules that a move can break.
    type Violation: Error + Clone + Eq + Send + Sync + 'static;

    /// The position in which a game begins.
    fn start(rules: Self::Rules) -> Self;

    /// Reads what [`Display`] writes.
    ///
    /// # Errors
    /// If the text is malformed, or the position is impossible under `rules`.
    fn parse(text: &str, rules: Self::Rules) -> Result<Self, ParseError>;

    /// The rules in force.
    fn rules(&self) -> Self::Rules;

    /// The side to move.
    fn turn(&self) -> Side;

    /// The result, if the position alone ends the game. A [`Game`](crate::Game) adds the draws that
    /// depend on what came before.
    fn outcome(&self) -> Option<Outcome>;

    /// The legal moves with `throw`, each once. A pass is not listed.
    fn moves_with(&self, throw: Self::Throw) -> Vec<Self::Move>;

    /// The position after a move.
    ///
    /// # Errors
    /// The rule that the move breaks.
    fn play_with(&self, throw: Self::Throw, chosen: Self::Move) -> Result<Self, Self::Violation>;

    /// The legal move that `text` stands for, in any notation that a player might type.
    ///
    /// # Errors
    /// If the text is malformed, or stands for no legal move or for several.
    fn read_move(&self, throw: Self::Throw, text: &str) -> Result<Self::Move, MoveError<Self::Violation>>;

    /// A legal move as a record writes it.
    fn write_move(&self, chosen: Self::Move) -> String {
        chosen.to_string()
    }

    /// A diagram in plain text, for a terminal.
    fn chart(&self, annotations: &Annotations<Self>) -> String {
        self.chart_in(ChartStyle::TEXT, annotations)
    }

    /// A diagram in characters, with whatever glyphs and colours `style` allows.
    #[doc(hidden)]
    fn chart_in(&self, style: ChartStyle, annotations: &Annotations<Self>) -> String;

    /// The number of the move to be played, if the position keeps it.
    #[doc(hidden)]
    fn move_number(&self) -> u32 {
        1
    }

    /// The plies already played without progress, if the position keeps them.
    #[doc(hidden)]
    fn clock(&self) -> u32 {
        0
    }

    /// Whether going from here to `next` starts the count of plies and repetitions towards a draw afresh.
    /// In a game without draws every move does.
    #[doc(hidden)]
    fn is_progress(&self, next: &Self) -> bool;

    /// Whether `earlier` counts as the same position, for a draw by repetition.
    #[doc(hidden)]
    fn repeats(&self, earlier: &Self) -> bool {
        self == earlier
    }
}

/// What a diagram shows besides the position. Start from `default()`, which is nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Annotations<P: Position> {
    /// The move that led to the position.
    pub last_move: Option<P::Move>,
    /// The dice on the table.
    pub throw: Option<P::Throw>,
    /// Arrows, each from one place to another.
    pub arrows: Vec<(P::Place, P::Place)>,
    /// Places to draw the eye to.
    pub marks: Vec<P::Place>,
}

impl<P: Position> Default for Annotations<P> {
    fn default() -> Self {
        Self { last_move: None, throw: None, arrows: Vec::new(), marks: Vec::new() }
    }
}
