//! Judging one step, rule by rule.

use thiserror::Error;

use crate::place::{HOME, TRACK};
use crate::{Place, Position, Step};

/// The rule that a play breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Violation {
    /// A side has already borne off all fifteen.
    #[error("the game is over")]
    GameOver,
    /// The player has no piece in this place.
    #[error("the player has no piece at '{0}'")]
    NoPiece(Place),
    /// This step does not go forward.
    #[error("{0} does not go forward; both sides travel from 1 to 24")]
    Backward(Step),
    /// No unused die, or sum of them, makes this step.
    #[error("no unused number makes the step {0}")]
    NoSuchNumber(Step),
    /// Another piece moves while one is on the bar.
    #[error("a piece on the bar must come back before any other moves")]
    BarFirst,
    /// A piece moves on while others wait, under rules that forbid it.
    #[error("all fifteen pieces must enter before any moves on")]
    EnterFirst,
    /// A piece goes beyond point 12 while others wait.
    #[error("no piece may pass point 12 until all fifteen have entered")]
    BeyondHalfway,
    /// The opponent has two or more pieces on this point.
    #[error("point {0} is closed by two or more opposing pieces")]
    Closed(Place),
    /// A piece is borne off while another is outside the last quadrant.
    #[error("pieces are borne off only while all are on points 19 to 24")]
    NotAllHome,
    /// A number that is too large bears off a piece that is not the rearmost.
    #[error("a larger number than is needed bears off only the rearmost piece")]
    NotRearmost,
    /// A number that is too large bears off a piece, under rules that forbid it.
    #[error("only the exact number bears a piece off")]
    NotExact,
    /// The play marks more hits than it makes.
    #[error("it marks a hit with * where there is no lone opposing piece")]
    FalseHit,
    /// The play uses fewer dice than this many, which another can.
    #[error("a play that uses {} exists", match .0 { 1 => "a number", 2 => "two numbers", _ => "all three numbers" })]
    UnusedDice(usize),
}

impl Position {
    /// The step that `die` makes from `from`, for the side to throw.
    pub(crate) fn try_step(&self, from: Place, die: u8) -> Result<Step, Violation> {
        let (own, to) = (&self.armies[self.turn], from.after(die));
        let is_held_back = own.count(Place::WAITING) > 0 && from > Place::WAITING;
        let is_oversize = from.progress() + die > Place::OFF.progress();
        Err(match to {
            _ if own.count(from) == 0 => Violation::NoPiece(from),
            _ if own.count(Place::BAR) > 0 && from != Place::BAR => Violation::BarFirst,
            _ if is_held_back && !self.rules.moves_while_waiting => Violation::EnterFirst,
            _ if is_held_back && to.progress() > self.rules.waiting_limit() => Violation::BeyondHalfway,
            _ if self.armies[!self.turn].closed() & to.bit() != 0 => Violation::Closed(to),
            Place::OFF if own.occupied & TRACK & !HOME != 0 => Violation::NotAllHome,
            Place::OFF if is_oversize && self.rules.exact_off => Violation::NotExact,
            Place::OFF if is_oversize && from != own.rearmost() => Violation::NotRearmost,
            _ => return Ok(self.step(from, to)),
        })
    }
}
