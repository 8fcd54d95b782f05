//! Opens a game of triôdion by hand, lets the computer finish it, and prints its record.
//!
//! `cargo run --release --example play_game`

use std::error::Error;

use stomakhion::game::{Level, NoDice, prelude::*};
use stomakhion::triodion::{Game, Position, Rules};

fn main() -> Result<(), Box<dyn Error>> {
    let mut game = Game::new(Position::start(Rules::BYZANTINE));
    for text in ["d2", "d6"] {
        game.play(text.parse()?)?;
    }

    let seed = 1;
    while let Some(choice) = Level::WEAKEST.choose(&game, NoDice, seed) {
        game.play(choice)?;
    }

    println!("{}", game.position().chart(&Default::default()));
    print!("{game}");
    Ok(())
}
