//! `perft`

use std::collections::BTreeMap;

use clap::{Args, value_parser};
use rayon::prelude::*;
use serde::Serialize;
use stomakhion::game::Throw;

use super::catalogue::PlayableGame;
use super::setup::Setup;
use crate::exit::{Failure, Outcome, Status};
use crate::output::terminal::{self, outln};

#[derive(Args)]
pub(crate) struct Perft<P: PlayableGame> {
    /// The length of the sequences, in plies
    #[arg(value_parser = value_parser!(u32).range(..=20))]
    depth: u32,

    #[command(flatten)]
    setup: Setup<P>,

    /// Split the count by the first move
    #[arg(long)]
    divide: bool,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    nodes: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    divide: Option<BTreeMap<String, u64>>,
}

impl<P: PlayableGame> Perft<P> {
    pub(super) fn run(self) -> Outcome {
        let (Some(perft), Some(throw)) = (P::PERFT, P::Throw::CERTAIN) else {
            return Err(Failure::bad_input(
                "perft is for games without dice; count plays with `moves --dice 256`",
            ));
        };
        let (position, depth) = (self.setup.position()?, self.depth);
        let first_moves = if depth == 0 { Vec::new() } else { position.moves_with(throw) };
        let count = |first: P::Move| {
            Some((first.to_string(), perft(&position.play_with(throw, first).ok()?, depth - 1)))
        };
        let parts: BTreeMap<String, u64> = first_moves.into_par_iter().filter_map(count).collect();
        let report = Report {
            nodes: if depth == 0 { 1 } else { parts.values().sum() },
            divide: self.divide.then_some(parts),
        };
        if self.json {
            terminal::print_json(&report)?;
        } else {
            report.divide.iter().flatten().try_for_each(|(first, nodes)| outln!("{first}: {nodes}"))?;
            outln!("{}", report.nodes)?;
        }
        Ok(Status::Yes)
    }
}
