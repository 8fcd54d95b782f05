//! A game from its start: the turns, the draws that need a history, and the record's notes.

use crate::error::MAX_PLIES;
use crate::{Annotations, Deterministic, MoveError, NoDice, Outcome, Position, Reason, Side, Throw};

pub(crate) const DRAWING_CLOCK: u32 = 100;

/// A game so far, in which every move was legal.
///
/// [`Display`](std::fmt::Display) writes its record and [`FromStr`](std::str::FromStr) reads one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game<P: Position> {
    start: P,
    turns: Vec<Turn<P>>,
    outcome: Option<Outcome>,
    seed: Option<u64>,
    pub(crate) tags: Vec<(String, String)>,
    pub(crate) preface: String,
}

/// One side's turn in a [`Game`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn<P: Position> {
    throw: P::Throw,
    played: P::Move,
    after: P,
    clock: u32,
    comment: String,
}

impl<P: Position> Turn<P> {
    /// The dice that were thrown.
    pub fn throw(&self) -> P::Throw {
        self.throw
    }

    /// The move that was played.
    pub fn played(&self) -> P::Move {
        self.played
    }

    /// The position that it left.
    pub fn after(&self) -> &P {
        &self.after
    }

    /// The comment on it, or `""`.
    #[doc(hidden)]
    pub fn comment(&self) -> &str {
        &self.comment
    }
}

impl<P: Position> Default for Game<P> {
    fn default() -> Self {
        Self::new(P::start(P::Rules::default()))
    }
}

impl<P: Position> Game<P> {
    /// A game that begins at `start`.
    pub fn new(start: P) -> Self {
        let (turns, tags, preface) = Default::default();
        let mut game = Self { start, turns, outcome: None, seed: None, tags, preface };
        game.outcome = game.judge();
        game
    }

    /// A game that accepts only the throws that `seed` gives, and whose record says so. A game without dice
    /// ignores the seed.
    pub fn seeded(start: P, seed: u64) -> Self {
        Self { seed: P::Throw::CERTAIN.is_none().then_some(seed), ..Self::new(start) }
    }

    /// The turns so far.
    pub fn turns(&self) -> &[Turn<P>] {
        &self.turns
    }

    /// The position in which the game began.
    pub fn start(&self) -> &P {
        &self.start
    }

    /// The position now.
    pub fn position(&self) -> &P {
        self.turns.last().map_or(&self.start, Turn::after)
    }

    /// The result, if the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Plays a turn.
    ///
    /// # Errors
    /// If the move is illegal, the game is over, or the throw is not the seed's. Nothing then changes.
    pub fn play_with(&mut self, throw: P::Throw, chosen: P::Move) -> Result<(), MoveError<P::Violation>> {
        self.admit(throw)?;
        let before = self.position();
        let after = before.play_with(throw, chosen).map_err(MoveError::breaks)?;
        let clock = if before.is_progress(&after) { 0 } else { self.clock() + 1 };
        self.turns.push(Turn { throw, played: chosen, after, clock, comment: String::new() });
        self.outcome = self.judge();
        Ok(())
    }

    /// Plays a turn as a player would type it.
    ///
    /// # Errors
    /// As for [`play_with`](Self::play_with), and if the text is malformed or ambiguous.
    pub fn play_text(&mut self, throw: P::Throw, text: &str) -> Result<(), MoveError<P::Violation>> {
        match (self.position().read_move(throw, text), self.admit(throw)) {
            (Err(error), _) if error.is_malformed() => Err(error),
            (_, Err(error)) | (Err(error), _) => Err(error),
            (Ok(chosen), Ok(())) => self.play_with(throw, chosen),
        }
    }

    /// Takes back the last turn, and any result.
    pub fn undo(&mut self) -> Option<Turn<P>> {
        let turn = self.turns.pop();
        self.outcome = self.judge();
        turn
    }

    /// Ends the game by resignation or, with no winner, by agreement. A game that is over keeps its result.
    pub fn declare(&mut self, winner: Option<Side>) {
        let declared =
            winner.map_or(Outcome::draw(Reason::Declared), |side| Outcome::win(side, Reason::Declared));
        self.outcome.get_or_insert(declared);
    }

    /// The plies played since the last progress.
    pub(crate) fn clock(&self) -> u32 {
        self.turns.last().map_or(self.start.clock(), |turn| turn.clock)
    }

    /// The positions since the last progress, oldest first, ending with the present one.
    pub(crate) fn recent_positions(&self) -> impl Iterator<Item = &P> {
        let now = self.turns.len();
        (now.saturating_sub(self.clock() as usize)..=now).filter_map(|plies| self.position_after(plies))
    }

    fn admit(&self, throw: P::Throw) -> Result<(), MoveError<P::Violation>> {
        let due = self.seed.map_or(throw, |seed| P::Throw::seeded(seed, self.turns.len()));
        match self.outcome {
            Some(outcome) => Err(MoveError::GameOver(outcome)),
            None if self.turns.len() >= MAX_PLIES => Err(MoveError::TooLong),
            None if throw != due => Err(MoveError::WrongThrow(due.to_string())),
            None => Ok(()),
        }
    }

    fn judge(&self) -> Option<Outcome> {
        let now = self.position();
        now.outcome().or_else(|| {
            if self.recent_positions().filter(|earlier| now.repeats(earlier)).count() >= 3 {
                return Some(Outcome::draw(Reason::Repetition));
            }
            (self.clock() >= DRAWING_CLOCK).then_some(Outcome::draw(Reason::NoProgress))
        })
    }
}

#[doc(hidden)]
impl<P: Position> Game<P> {
    /// The position after `plies` turns, if the game got that far.
    pub fn position_after(&self, plies: usize) -> Option<&P> {
        plies.checked_sub(1).map_or(Some(&self.start), |last| self.turns.get(last).map(Turn::after))
    }

    /// The seed of the dice, unless they are thrown by hand.
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// Accepts any throw from now on. The record no longer vouches for the dice.
    pub fn forget_seed(&mut self) {
        self.seed = None;
    }

    /// The last move and throw, for a diagram of the position after `plies` turns.
    pub fn annotations_after(&self, plies: usize) -> Annotations<P> {
        let turn = plies.checked_sub(1).and_then(|last| self.turns.get(last));
        Annotations {
            last_move: turn.map(Turn::played),
            throw: turn.map(Turn::throw),
            ..Annotations::default()
        }
    }

    /// The result, or else whose turn it is, in words.
    pub fn status(&self) -> String {
        let verb = if P::Throw::CERTAIN.is_some() { "move" } else { "play" };
        self.outcome
            .map_or_else(|| format!("{} to {verb}", self.position().turn()), |outcome| outcome.to_string())
    }

    /// Adds to the comment on the last turn or, before any, on the game. Braces become brackets.
    pub fn comment(&mut self, text: &str) {
        let comment = self.turns.last_mut().map_or(&mut self.preface, |turn| &mut turn.comment);
        for word in text.split_whitespace() {
            if !comment.is_empty() {
                comment.push(' ');
            }
            comment.push_str(&word.replace('{', "(").replace('}', ")"));
        }
    }

    /// The comment before the first turn, or `""`.
    pub fn preface(&self) -> &str {
        &self.preface
    }
}

impl<P: Deterministic> Game<P> {
    /// Plays a move in a game without dice.
    ///
    /// # Errors
    /// If the move is illegal or the game is over. Nothing then changes.
    pub fn play(&mut self, chosen: P::Move) -> Result<(), MoveError<P::Violation>> {
        self.play_with(NoDice, chosen)
    }
}
