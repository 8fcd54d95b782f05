//! Reads a record, playing each move as it comes.

use std::mem::{replace, take};
use std::str::FromStr;

use super::claim::StatedResult;
use super::lexer::{Lexer, Token};
use super::numbering::MoveNumbers;
use super::tags::Header;
use super::{Location, RecordError};
use crate::notation::text::{quoted, tidy};
use crate::{Game, Position, Side, Throw};

/// Far more than any turn needs, and little enough that a file of junk is refused at once.
const MAX_TURN_BYTES: usize = 200;

impl<P: Position> FromStr for Game<P> {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        Self::from_record(text, &P::start(P::Rules::default()))
    }
}

impl<P: Position> Game<P> {
    /// Reads a record, taking from `assumed` the rules and the start, where it has no tags for them.
    ///
    /// # Errors
    /// The first thing that cannot be read, the first illegal move, or a result that the moves contradict.
    pub fn from_record(text: &str, assumed: &P) -> Result<Self, RecordError> {
        let mut tokens = Lexer::new(text).peekable();
        if tokens.peek().is_none() {
            return Err(Location { line: 1, column: 1 }.malformed("the record is empty"));
        }
        let (mut header, mut preface) = (Header::default(), String::new());
        while let Some(token) = tokens.next_if(|token| !matches!(token, Ok((_, Token::Word(_))))) {
            match token? {
                (at, Token::Tag { name, value }) => header.add(at, name, value)?,
                (_, Token::Comment(text) | Token::Word(text)) => preface.extend([text, " "]),
            }
        }
        let mut reader = Reader {
            game: header.game(assumed)?,
            turn: None,
            remarks: preface,
            numbering: MoveNumbers::default(),
            follows_number: false,
            loose_digits: String::new(),
            ending: None,
        };
        for token in tokens {
            match token {
                Ok((at, Token::Word(word))) => reader.word(at, word)?,
                Ok((_, Token::Comment(text))) => reader.remarks.extend([text, " "]),
                Ok((at, Token::Tag { .. })) => {
                    reader.finish_turn()?;
                    return Err(at.malformed("tags belong before the moves, and a file holds one game"));
                }
                Err(error) => return reader.finish_turn().and(Err(error)),
            }
        }
        reader.finish(header.result())
    }
}

struct Reader<P: Position> {
    game: Game<P>,
    /// The turn being read, which may run to several words.
    turn: Option<(Location, P::Throw, String)>,
    /// The comments since that turn began.
    remarks: String,
    numbering: MoveNumbers,
    /// Whether the last word was a move's number and nothing more.
    follows_number: bool,
    /// The last words, if they were single digits: perhaps the start of a throw such as `2 5 6:`.
    loose_digits: String,
    ending: Option<(Location, String)>,
}

impl<P: Position> Reader<P> {
    fn word(&mut self, at: Location, written: &str) -> Result<(), RecordError> {
        if self.ending.is_some() {
            return Err(at.malformed(format_args!(
                "{} comes after the result; a file holds one game",
                quoted(written)
            )));
        }
        if written.len() + self.turn.as_ref().map_or(0, |(.., text)| text.len()) > MAX_TURN_BYTES {
            return Err(at.malformed(format_args!("{} is too long for a move", quoted(written))));
        }
        let whole = tidy(written);
        if StatedResult::read(&whole).is_some() {
            self.ending = Some((at, whole));
            return self.finish_turn();
        }
        let word = without_number(&whole, P::Throw::CERTAIN.is_none());
        let (number, earlier_digits) = (&whole[..whole.len() - word.len()], take(&mut self.loose_digits));
        let is_number = word.is_empty() && number.starts_with(|c: char| c.is_ascii_digit());
        if replace(&mut self.follows_number, is_number)
            && whole.bytes().all(|byte| byte.is_ascii_digit())
            && let Some(certain) = P::Throw::CERTAIN
        {
            // It stands where a move belongs, so the game says why it is none.
            self.finish_turn()?;
            self.turn = Some((at, certain, whole.clone()));
            return self.finish_turn();
        }
        self.number(at, number)?;
        if let [b'1'..=b'6'] = whole.as_bytes() {
            self.loose_digits =
                format!("{}{whole}", &earlier_digits[earlier_digits.len().saturating_sub(1)..]);
        }
        let at = Location { column: at.column + number.chars().count(), ..at };
        let word = without_marks(word, P::Throw::CERTAIN.is_none());
        if word.is_empty() || word.starts_with('$') || matches!(word, "e.p." | ":") {
            return Ok(());
        }
        let (throw, first_word) = match (P::Throw::CERTAIN, split_throw(word), &mut self.turn) {
            (Some(_), _, Some((.., text)))
                if word.starts_with(['x', 'X', '-']) || text.ends_with(['x', 'X', '-']) =>
            {
                text.push_str(word);
                return Ok(());
            }
            (None, None, Some((.., text))) => {
                text.extend([" ", word]);
                return Ok(());
            }
            (None, None, None) => {
                return Err(
                    at.malformed(format_args!("{} needs its throw first, as in 256: in/2", quoted(word)))
                );
            }
            (None, Some((last_die, rest)), _) if last_die.len() == 1 => {
                ((earlier_digits + last_die).parse(), rest)
            }
            (None, Some((throw, rest)), _) => (throw.parse(), rest),
            (Some(certain), ..) => (Ok(certain), word),
        };
        self.finish_turn()?;
        self.turn = Some((at, throw.map_err(|error| at.malformed(error))?, first_word.to_owned()));
        Ok(())
    }

    /// Checks a number such as `12.` against those before it. Black's `12...` says nothing new.
    fn number(&mut self, at: Location, written: &str) -> Result<(), RecordError> {
        let Some(Ok(number)) = written.strip_suffix(['.', ')', ':']).map(str::parse) else { return Ok(()) };
        self.finish_turn()?;
        match (self.game.turns().len(), self.game.start().turn()) {
            // When Black begins, the first number may have one turn or two.
            (0, Side::Black) => Ok(()),
            (plies, _) => self.numbering.note(number, plies).map_err(|cause| at.malformed(cause)),
        }
    }

    fn finish_turn(&mut self) -> Result<(), RecordError> {
        if let Some((at, throw, text)) = self.turn.take() {
            // Some programs write only the throw when it cannot be played.
            let is_pass =
                P::PASS.is_some() && text.is_empty() && self.game.position().moves_with(throw).is_empty();
            let text = if is_pass { "pass" } else { text.trim() };
            self.game.play_text(throw, text).map_err(|error| {
                let (number, side) =
                    (self.game.number_of(self.game.turns().len()), self.game.position().turn());
                let is_prose = text.contains(char::is_alphabetic) && !text.contains(char::is_numeric);
                let advice = if is_prose { ". Remarks go in { }" } else { "" };
                match error.is_malformed() {
                    true => at.malformed(format_args!("{side}'s move {number}: {error}{advice}")),
                    false => at.illegal(format_args!("{side}'s move {number}, {}: {error}", quoted(text))),
                }
            })?;
        }
        self.game.comment(&take(&mut self.remarks));
        Ok(())
    }

    fn finish(mut self, tagged: Option<&(Location, String)>) -> Result<Game<P>, RecordError> {
        self.finish_turn()?;
        for (at, text) in tagged.into_iter().chain(&self.ending) {
            let claimed = StatedResult::read(text).ok_or_else(|| {
                at.malformed(format_args!("the result {} should be 1-0, 0-1, 1/2-1/2 or *", quoted(text)))
            })?;
            let StatedResult::Finished(winner) = claimed else { continue };
            self.game.declare(winner);
            if let Some(outcome) = self.game.outcome().filter(|outcome| outcome.winner() != winner) {
                return Err(at.illegal(format_args!(
                    "the result is given as {text}, but it is {} ({outcome})",
                    outcome.score()
                )));
            }
        }
        Ok(self.game)
    }
}

/// Strips `12.`, `12...`, `12)` or `...` from the front. So goes `12` or `12:`, unless it may be a throw.
fn without_number(word: &str, has_dice: bool) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let stripped = rest.trim_start_matches(|c| matches!(c, '.' | '…' | ')') || c == ':' && !has_dice);
    let is_number = stripped.len() < rest.len() || rest.is_empty() && !(has_dice && word.len() >= 3);
    if is_number { stripped } else { word }
}

/// Strips a judgement such as `!?`, `+=` or `-/+` from the end. So goes a `*`, unless it may be a hit.
fn without_marks(word: &str, has_dice: bool) -> &str {
    let is_mark = |c: char| "!?‼⁇⁉⁈+=±∓⩲⩱∞~□".contains(c) || c == '*' && !has_dice;
    let bare = word.trim_end_matches(|c| is_mark(c) || c == '-' || c == '/');
    // With no mark beside it, a dash or a slash is part of a move.
    if word[bare.len()..].contains(is_mark) { bare } else { word }
}

/// The throw at the front of `256:`, `256:in/2`, `256` or `2-5-6`, and what follows it.
fn split_throw(word: &str) -> Option<(&str, &str)> {
    let is_bare = word.chars().all(|c| c.is_ascii_digit() || c == '-')
        && (!word.contains('-') || word.len() == 5 && word.matches('-').count() == 2);
    word.split_once(':').or(is_bare.then_some((word, ""))).filter(|(throw, _)| !throw.is_empty())
}
