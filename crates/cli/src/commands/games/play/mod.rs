//! `play`

mod autosave;
mod console;
mod game_loop;
mod questions;
mod showing;
mod turns;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::Args;
use stomakhion::game::{Game, Level, Side};
use stomakhion_game::Player;

use super::catalogue::PlayableGame;
use super::setup::Setup;
use crate::exit::{Failure, Outcome};
use crate::files::{self, is_same_file};
use autosave::Autosave;
use console::Console;
use game_loop::GameLoop;

#[derive(Args)]
pub(crate) struct Play<P: PlayableGame> {
    /// A record to resume
    record: Option<PathBuf>,

    #[command(flatten)]
    setup: Setup<P>,

    /// person, computer, or a level from 1 to 5 [default: person]
    #[arg(long, value_name = "WHO")]
    white: Option<Player>,

    /// person, computer, or a level from 1 to 5 [default: computer]
    #[arg(long, value_name = "WHO")]
    black: Option<Player>,

    /// The computer's strength, from 1, which a child can beat, to 5 [default: 3]
    #[arg(long, value_name = "N")]
    level: Option<Level>,

    /// Fixes the computer's choices and any dice [default: a new one, or 0 when reading from a pipe]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Throw real dice for both sides, and type them in
    #[arg(long, hide = !P::HAS_DICE)]
    real_dice: bool,

    /// Keep the record in this text file [default for a person's game: a free name in this folder]
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,

    /// Print a JSON object for each move and for the end, and talk on standard error
    #[arg(long)]
    json: bool,
}

impl<P: PlayableGame> Play<P> {
    pub(super) fn run(self) -> Outcome {
        let fresh_seed =
            || if io::stdin().is_terminal() { RandomState::new().hash_one(()) % 1_000_000_000 } else { 0 };
        let mut seed = self.seed.unwrap_or_else(fresh_seed);
        let mut game = match &self.record {
            Some(path) => self.setup.read_record(path)?,
            None if P::HAS_DICE => Game::seeded(self.setup.position()?, seed),
            None => Game::new(self.setup.position()?),
        };
        // Writing back to a record that someone typed would lose their layout, so it takes `-o`.
        let is_ours = |path: &Path| files::read_text(path).is_ok_and(|text| text == game.to_string());
        let is_output = |path: &Path| self.output.as_deref().is_some_and(|output| is_same_file(path, output));
        let resumed =
            self.record.as_deref().filter(|path| is_output(path) || is_ours(path)).map(Path::to_owned);
        resumed.iter().for_each(|record| files::allow_replacing(record));
        if let Some(recorded) = game.seed() {
            if self.seed.is_some_and(|given| given != recorded) {
                return Err(Failure::bad_input(format_args!(
                    "the record's dice come from seed {recorded}; drop --seed"
                )));
            }
            seed = recorded;
        }
        let has_real_dice = self.real_dice || game.seed().is_none() && self.seed.is_none();
        if has_real_dice {
            game.forget_seed();
        }
        let levels = Side::BOTH.map(|side| self.seat(side, &mut game));
        let has_person = levels.contains(&None);
        let autosave = Autosave::new(&game, resumed, has_person, console::keep_modes());
        if let Some(path) = &self.output {
            // At once, so that a bad name is found before anyone has played.
            autosave.save(Some(path))?;
        }
        let console = if has_person && !self.json { Console::open() } else { None };
        GameLoop { game, levels, seed, has_real_dice, json: self.json, autosave, console }.play()
    }

    /// The level at which the computer plays a side, or `None` for a person. The side's tag remembers it.
    fn seat(&self, side: Side, game: &mut Game<P>) -> Option<Level> {
        let remembered = match game.player(side) {
            Some(Player::Level(_)) if self.level.is_some() => Some(Player::Computer),
            other => other,
        };
        let usual = [Player::Person, Player::Computer][side];
        let level = [self.white, self.black][side].or(remembered).unwrap_or(usual).level(self.level);
        game.seat(side, level);
        level
    }
}
