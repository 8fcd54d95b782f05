//! All that the commands need to know about each game, beyond its rules.

use clap::Args;
use stomakhion::game::diagram::Drawable;
use stomakhion::game::{Deterministic, Opponent, Position, Throw};
use stomakhion::{tavla, triodion, zatrikon};

pub(crate) trait PlayableGame: Opponent + Drawable {
    const HAS_DICE: bool = Self::Throw::CERTAIN.is_none();
    /// A position, an arrow and some moves, for the help.
    const SAMPLE_POSITION: &'static str;
    const SAMPLE_ARROW: &'static str;
    const SAMPLE_MOVES: &'static str;
    /// The count of move sequences, in a game without dice.
    const PERFT: Option<fn(&Self, u32) -> u64>;

    type Switches: Args;

    fn switched(rules: Self::Rules, switches: &Self::Switches) -> Self::Rules;

    /// The move that was typed, if it is legal but for naming a piece to take.
    fn capture_owed(&self, _typed: &str) -> Option<CaptureOwed<Self>> {
        None
    }
}

pub(crate) struct CaptureOwed<P: Position> {
    pub(super) typed: P::Move,
    /// Each piece that may be taken, and the whole move that takes it.
    pub(super) choices: Vec<(P::Place, P::Move)>,
}

#[derive(Args)]
pub(crate) struct TriodionSwitches {
    /// Let a three win a piece even when it shares one with a standing three
    #[arg(long)]
    shared_pieces: bool,
}

impl PlayableGame for triodion::Position {
    const SAMPLE_POSITION: &'static str = "WB./WWW/BB./WWB.B./BBB/WWB/.W. w 0 0 a1a4a7 -";
    const SAMPLE_ARROW: &'static str = "d1-g1";
    const SAMPLE_MOVES: &'static str = "d2 to place, d2-d3 to slide, or d2-d3xa1 to capture too";
    const PERFT: Option<fn(&Self, u32) -> u64> = Some(Self::perft);

    type Switches = TriodionSwitches;

    fn switched(rules: triodion::Rules, switches: &TriodionSwitches) -> triodion::Rules {
        if switches.shared_pieces { rules.with_shared_pieces() } else { rules }
    }

    fn capture_owed(&self, typed: &str) -> Option<CaptureOwed<Self>> {
        let typed: triodion::Move =
            typed.parse().ok().filter(|typed: &triodion::Move| typed.capture().is_none())?;
        let captures = triodion::BoardPoint::all().map(|victim| (victim, typed.capturing(victim)));
        let legal = self.legal_moves();
        let choices = Vec::from_iter(captures.filter(|(_, whole)| legal.contains(whole)));
        (!choices.is_empty()).then_some(CaptureOwed { typed, choices })
    }
}

#[derive(Args)]
pub(crate) struct TavlaSwitches {
    /// Bear off only with the exact number
    #[arg(long)]
    exact_off: bool,
}

impl PlayableGame for tavla::Position {
    const SAMPLE_POSITION: &'static str = "7:2,10:13 8:2,9:1,12:12 w";
    const SAMPLE_ARROW: &'static str = "in/5";
    const SAMPLE_MOVES: &'static str = "in/2 bar/5 7/13 or 24/off, with all the steps of a play on one line";
    const PERFT: Option<fn(&Self, u32) -> u64> = None;

    type Switches = TavlaSwitches;

    fn switched(rules: tavla::Rules, switches: &TavlaSwitches) -> tavla::Rules {
        if switches.exact_off { rules.with_exact_off() } else { rules }
    }
}

#[derive(Args)]
pub(crate) struct NoSwitches {}

impl PlayableGame for zatrikon::Position {
    const SAMPLE_POSITION: &'static str = "1K1N5r6/16/14R1/8k7 w - 0 1";
    const SAMPLE_ARROW: &'static str = "b1-c3";
    const SAMPLE_MOVES: &'static str = "a4, Nc14 or bxa5, or both squares, as in b16c14";
    const PERFT: Option<fn(&Self, u32) -> u64> = Some(Self::perft);

    type Switches = NoSwitches;

    fn switched(rules: zatrikon::Rules, _: &NoSwitches) -> zatrikon::Rules {
        rules
    }
}

/// Examples of a command, with `{position}`, `{arrow}` and `{dice}` filled in for the game. Put the
/// position last, so that a narrow terminal breaks the line only inside its quotes.
pub(super) fn examples<P: PlayableGame>(command: &str, templates: &[&str]) -> String {
    let line = |template: &&str| {
        let arguments = template
            .replace("{position}", &format!("\"{}\"", P::SAMPLE_POSITION))
            .replace("{arrow}", P::SAMPLE_ARROW)
            .replace("{dice}", if P::HAS_DICE { "--dice 256" } else { "" });
        let words = ["stomakhion", P::GAME, command].into_iter().chain(arguments.split(' '));
        format!("\n  {}", Vec::from_iter(words.filter(|word| !word.is_empty())).join(" "))
    };
    templates.iter().map(line).fold("Examples:".to_owned(), |text, line| text + &line)
}
