//! The flags that say which game is meant: its rules, its position and its dice.

use std::path::Path;

use clap::Args;
use stomakhion::game::{Game, MoveError, RuleSet, Throw};

use super::catalogue::PlayableGame;
use crate::exit::{Failure, Outcome, Status};
use crate::files;

#[derive(Args)]
pub(crate) struct Setup<P: PlayableGame> {
    #[arg(long, value_name = "NAME", help = rules_help::<P>(), value_parser = str::parse::<P::Rules>)]
    rules: Option<P::Rules>,

    #[command(flatten)]
    switches: P::Switches,

    /// Begin here, not at the start
    #[arg(long, value_name = "STRING")]
    position: Option<String>,
}

fn rules_help<P: PlayableGame>() -> String {
    let names = Vec::from_iter(P::Rules::PRESETS.iter().map(|(name, _)| *name));
    format!("One of {} [default: {}]", names.join(", "), names[0])
}

impl<P: PlayableGame> Setup<P> {
    pub(super) fn position(&self) -> Outcome<P> {
        let rules = P::switched(self.rules.unwrap_or_default(), &self.switches);
        let parse = |text| {
            P::parse(text, rules).map_err(|error| Failure::bad_input(format_args!("--position: {error}")))
        };
        self.position.as_deref().map_or_else(|| Ok(P::start(rules)), parse)
    }

    /// Reads a record. The flags fill in what its tags leave out, and may not contradict them.
    pub(super) fn read_record(&self, path: &Path) -> Outcome<Game<P>> {
        let (assumed, text) = (self.position()?, files::read_text(path)?);
        let game = Game::from_record(&text, &assumed).map_err(|error| {
            Failure::Message(
                status_of(error.is_malformed()),
                format!("{}: {error}{}", path.display(), excerpt(&text, error.line(), error.column())),
            )
        })?;
        let (start, rules) = (game.start(), game.start().rules());
        if P::switched(self.rules.unwrap_or(rules), &self.switches) != rules {
            return Err(Failure::in_file(
                path,
                format_args!("its rules are {rules}; drop the flag or change the Rules tag"),
            ));
        }
        if self.position.is_some() && start.to_string() != assumed.to_string() {
            return Err(Failure::in_file(
                path,
                "it starts elsewhere; drop --position or change the Start tag",
            ));
        }
        Ok(game)
    }
}

/// The game of the record at `path` as it stood after `plies` turns, or else at its end.
pub(super) fn rewound<P: PlayableGame>(
    mut game: Game<P>,
    plies: Option<usize>,
    path: &Path,
) -> Outcome<Game<P>> {
    let length = game.turns().len();
    let surplus = length.checked_sub(plies.unwrap_or(length)).ok_or_else(|| {
        Failure::in_file(path, format_args!("it has {length} plies; give --ply from 0 to {length}"))
    })?;
    (0..surplus).for_each(|_| drop(game.undo()));
    Ok(game)
}

/// The part of a line around a column, with a caret under it.
fn excerpt(text: &str, line: usize, column: usize) -> String {
    const REACH: usize = 40;
    let Some(line) = text.lines().nth(line - 1) else { return String::new() };
    let skipped = column.saturating_sub(REACH);
    let shown: String =
        line.chars().skip(skipped).take(2 * REACH).map(|c| if c.is_control() { ' ' } else { c }).collect();
    format!("\n  {shown}\n  {:>1$}", '^', column - skipped)
}

#[derive(Args)]
pub(crate) struct DiceOption<P: PlayableGame> {
    /// The throw, such as 256
    #[arg(long, value_name = "THROW", hide = !P::HAS_DICE, value_parser = str::parse::<P::Throw>)]
    pub(super) dice: Option<P::Throw>,
}

impl<P: PlayableGame> DiceOption<P> {
    pub(super) fn required(&self) -> Outcome<P::Throw> {
        self.dice.or(P::Throw::CERTAIN).ok_or_else(|| Failure::bad_input("give the throw, as in --dice 256"))
    }
}

/// Text that cannot be read is bad input, while a move that breaks a rule is an answer: no.
pub(super) fn status_of(is_malformed: bool) -> Status {
    if is_malformed { Status::BadInput } else { Status::No }
}

/// What to tell someone whose move was refused.
pub(super) fn refusal<V: std::error::Error>(typed: &str, error: &MoveError<V>) -> String {
    if error.is_malformed() {
        error.to_string()
    } else {
        format!("{} cannot be played: {error}", typed.trim().replace(char::is_control, " "))
    }
}
