//! `analyse`

use std::path::PathBuf;
use std::sync::atomic::Ordering;
use std::time::Instant;

use clap::{Args, value_parser};
use serde::Serialize;
use stomakhion::game::{Effort, Game, Throw, Turn, Value, Variation};

use super::catalogue::PlayableGame;
use super::setup::{DiceOption, Setup, rewound};
use crate::args::search::EffortOptions;
use crate::exit::{Failure, Outcome, Status};
use crate::interrupt;
use crate::output::terminal::{self, outln};
use stomakhion_text::counted;

#[derive(Args)]
pub(crate) struct Analyse<P: PlayableGame> {
    /// A record, to analyse the position that it reaches
    record: Option<PathBuf>,

    /// Analyse the record's position after this many turns [default: the last]
    #[arg(long, value_name = "N", requires = "record")]
    ply: Option<usize>,

    #[command(flatten)]
    setup: Setup<P>,

    #[command(flatten)]
    dice: DiceOption<P>,

    /// How many of the best moves to give
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = value_parser!(u16).range(1..))]
    lines: u16,

    /// Look this many plies ahead
    #[arg(long, value_name = "PLIES", value_parser = value_parser!(u32).range(1..=if P::HAS_DICE { 2 } else { 64 }))]
    depth: Option<u32>,

    /// Look at this many positions [default: 2000000, unless a depth or a time is given]
    #[arg(long, value_name = "N", hide = P::HAS_DICE, value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,

    /// Play the game out this many times from each of the best plays
    #[arg(long, value_name = "N", hide = !P::HAS_DICE, value_parser = value_parser!(u32).range(1..=10_000_000))]
    rollouts: Option<u32>,

    #[arg(long, value_name = "N", default_value_t = 0)]
    #[arg(help = if P::HAS_DICE { "Fixes the dice of the rollouts" } else { "Decides between equal moves" })]
    seed: u64,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    limits: EffortOptions,
}

#[derive(Serialize)]
struct Report {
    #[serde(skip_serializing_if = "String::is_empty")]
    dice: String,
    depth: u32,
    nodes: u64,
    complete: bool,
    lines: Vec<ReportedLine>,
}

#[derive(Default, Serialize)]
struct ReportedLine {
    r#move: String,
    /// The move and the best play after it, as a record writes them.
    line: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    advantage: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    win_in: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    loss_in: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    interval: Option<[f64; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    games: Option<u32>,
    #[serde(skip)]
    in_words: String,
}

impl<P: PlayableGame> Analyse<P> {
    pub(super) fn run(self) -> Outcome {
        let ((game, throw), effort) = (self.subject()?, self.effort()?);
        self.limits.start_threads()?;
        let stop = effort.stop.clone();
        let _catch = interrupt::catch(move || stop.store(true, Ordering::Relaxed));
        let analysis = terminal::with_progress(|| "Thinking".into(), || P::analyse(&game, throw, &effort));

        // A time limit by itself is the budget that was asked for, so reaching it leaves nothing undone.
        let had_goal = self.depth.is_some() || self.nodes.is_some() || self.rollouts.is_some();
        let complete = !(effort.stop.load(Ordering::Relaxed) || had_goal && effort.is_cut_short());
        let lines = analysis.lines.iter().map(|line| ReportedLine::new(game.position(), line)).collect();
        let report =
            Report { dice: throw.to_string(), depth: analysis.depth, nodes: analysis.nodes, complete, lines };
        if self.json { terminal::print_json(&report) } else { print(&game, throw, &report) }?;
        Ok(if complete { Status::Yes } else { interrupt::cut_short() })
    }

    /// The game and the throw to analyse. Without `--dice`, a record gives its own next throw.
    fn subject(&self) -> Outcome<(Game<P>, P::Throw)> {
        let Some(path) = &self.record else {
            return Ok((Game::new(self.setup.position()?), self.dice.required()?));
        };
        let whole = self.setup.read_record(path)?;
        let recorded = self.ply.and_then(|plies| whole.turns().get(plies)).map(Turn::throw);
        let game = rewound(whole, self.ply, path)?;
        let seeded = game.seed().map(|seed| P::Throw::seeded(seed, game.turns().len()));
        Ok((game, self.dice.dice.or(recorded).or(seeded).map_or_else(|| self.dice.required(), Ok)?))
    }

    fn effort(&self) -> Outcome<Effort> {
        if self.rollouts.is_some() && !P::HAS_DICE {
            return Err(Failure::bad_input("--rollouts is for games with dice; use --depth or --nodes"));
        }
        let mut effort = Effort::default();
        let is_otherwise_bounded = self.depth.is_some() || self.limits.time_limit.is_some() || P::HAS_DICE;
        effort.nodes = self.nodes.unwrap_or(if is_otherwise_bounded { u64::MAX } else { effort.nodes });
        effort.depth = self.depth.unwrap_or(effort.depth);
        effort.deadline = self.limits.time_limit.and_then(|limit| Instant::now().checked_add(limit));
        (effort.lines, effort.rollouts, effort.seed) =
            (self.lines.into(), self.rollouts.unwrap_or(0), self.seed);
        Ok(effort)
    }
}

fn print<P: PlayableGame>(game: &Game<P>, throw: P::Throw, report: &Report) -> Outcome<()> {
    if let Some(outcome) = game.outcome() {
        return outln!("The game is over. {outcome}.");
    }
    let games = report.lines.first().and_then(|line| line.games);
    let work = match games {
        Some(games) => format!("Chances from {} each, with 95% intervals", counted(games, "game")),
        None => format!("Depth {}, {}", report.depth, counted(report.nodes, "position")),
    };
    let task = format!("{} {throw}", game.status());
    outln!("{}. {work}{}.", task.trim_end(), if report.complete { "" } else { " (cut short)" })?;
    let width = report.lines.iter().map(|line| line.in_words.len()).max().unwrap_or(0);
    for (rank, line) in (1..).zip(&report.lines) {
        outln!("{rank:2}. {:>width$}  {}", line.in_words, line.line.join(" "))?;
    }
    Ok(())
}

impl ReportedLine {
    fn new<P: PlayableGame>(position: &P, line: &Variation<P::Move>) -> Self {
        let mut end = Some(*position);
        let write = |&chosen: &P::Move| {
            let before = end?;
            end = P::Throw::CERTAIN.and_then(|throw| before.play_with(throw, chosen).ok());
            Some(before.write_move(chosen))
        };
        let written: Vec<String> = [line.first].iter().chain(&line.replies).map_while(write).collect();
        let is_mate = written.last().is_some_and(|last| last.ends_with('#'));
        let (win, loss) = if is_mate { ("mates", "is mated") } else { ("wins", "loses") };
        let (chance, interval) = (line.value.chance(), line.value.interval());
        let percent = format!("{:.1}%", 100.0 * chance.unwrap_or_default());
        let plain =
            Self { r#move: line.first.to_string(), line: written, chance, interval, ..Self::default() };
        match (line.value, interval) {
            (Value::Advantage(points), _) => Self {
                advantage: Some(points),
                in_words: format!("{:+.2}", f64::from(points) / 100.0),
                ..plain
            },
            (Value::WinIn(plies), _) => {
                Self { win_in: Some(plies), in_words: format!("{win} in {}", plies.div_ceil(2)), ..plain }
            }
            (Value::LossIn(plies), _) => {
                Self { loss_in: Some(plies), in_words: format!("{loss} in {}", plies.div_ceil(2)), ..plain }
            }
            (Value::Rollouts { games, .. }, Some([low, high])) => Self {
                games: Some(games),
                in_words: format!("{percent} ({:.1} to {:.1})", 100.0 * low, 100.0 * high),
                ..plain
            },
            _ => Self { in_words: percent, ..plain },
        }
    }
}
