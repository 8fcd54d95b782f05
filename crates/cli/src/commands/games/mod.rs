//! One set of commands for all three games.

mod analyse;
mod board;
mod catalogue;
mod diagram;
mod moves;
mod perft;
mod play;
mod replay;
mod rules;
mod screen;
mod setup;

use clap::{Args, Subcommand};
use stomakhion::{tavla, triodion, zatrikon};

use crate::exit::Outcome;
use catalogue::{PlayableGame, examples};

#[derive(Subcommand)]
#[command(defer = true)]
pub(crate) enum Games {
    /// Triôdion, the Byzantine nine men's morris
    #[command(aliases = ["triôdion", "trio\u{302}dion"])]
    Triodion(Game<triodion::Position>),
    /// Tavla, the Byzantine backgammon, with three dice
    Tavla(Game<tavla::Position>),
    /// Zatrikon, Byzantine chess on a ring
    #[command(alias = "zatrikion")]
    Zatrikon(Game<zatrikon::Position>),
}

impl Games {
    pub(crate) fn run(self) -> Outcome {
        match self {
            Self::Triodion(game) => game.command.run(),
            Self::Tavla(game) => game.command.run(),
            Self::Zatrikon(game) => game.command.run(),
        }
    }
}

// A struct, since clap defers a command's arguments but not its subcommands.
#[derive(Args)]
#[command(before_help = examples::<P>("", &["play", "board -o board.pdf", "analyse {dice} --position {position}"]))]
pub(crate) struct Game<P: PlayableGame> {
    #[command(subcommand)]
    command: GameCommand<P>,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub(crate) enum GameCommand<P: PlayableGame> {
    /// Play in the terminal; each side is a person or the computer
    #[command(before_help = examples::<P>("play", &["", "--black person -o game.txt", "--white 2 --black 4 --seed 7", "game.txt"]))]
    Play(play::Play<P>),
    /// Explain how to play
    #[command(before_help = examples::<P>("rules", &[""]))]
    Rules(rules::Rules<P>),
    /// List the legal moves
    #[command(before_help = examples::<P>("moves", &["{dice}", "{dice} --json --position {position}"]))]
    Moves(moves::Moves<P>),
    /// Find the best moves, with their values
    #[command(alias = "analyze", before_help = examples::<P>("analyse", &["{dice} --position {position}", "game.txt --ply 12 --lines 1 --json"]))]
    Analyse(analyse::Analyse<P>),
    /// Show a position in the terminal, or draw it as SVG, PNG or PDF
    #[command(before_help = examples::<P>("diagram", &["--position {position}", "{dice} --arrow {arrow} -o start.svg"]))]
    Diagram(diagram::Diagram<P>),
    /// Check a record, give its result, and draw any of its positions
    #[command(before_help = examples::<P>("replay", &["game.txt", "game.txt --ply 12 -o position.png", "game.txt --sheet -o game.pdf"]))]
    Replay(replay::Replay<P>),
    /// Print a true-size board, pieces to cut out, and the rules
    #[command(before_help = examples::<P>("board", &["-o board.pdf", "--size 36cm --paper Letter --theme photocopy -o large.pdf"]))]
    Board(board::Board<P>),
    /// Write the board and its counters for a laser cutter, or the counters for a 3D printer
    #[command(before_help = examples::<P>("cut", &["-o board.svg", "--size 36cm --bed 600x400mm -o board.dxf", "--thickness 4mm -o counters.stl"]))]
    Cut(board::Cut<P>),
    /// Count the sequences of legal moves, to check a move generator
    #[command(hide = P::HAS_DICE, before_help = examples::<P>("perft", &["4", "2 --divide --position {position}"]))]
    Perft(perft::Perft<P>),
}

impl<P: PlayableGame> GameCommand<P> {
    fn run(self) -> Outcome {
        match self {
            Self::Play(command) => command.run(),
            Self::Rules(command) => command.run(),
            Self::Moves(command) => command.run(),
            Self::Analyse(command) => command.run(),
            Self::Diagram(command) => command.run(),
            Self::Replay(command) => command.run(),
            Self::Board(command) => command.run(),
            Self::Cut(command) => command.run(),
            Self::Perft(command) => command.run(),
        }
    }
}
