//! Who plays a side, as a flag or a record's tag gives it.

use std::fmt;
use std::str::FromStr;

use crate::{Game, Level, Position, Side};

/// Who plays a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// A person.
    Person,
    /// The computer, at a level that is chosen elsewhere.
    Computer,
    /// The computer at this level.
    Level(Level),
}

impl Player {
    /// The level at which the computer plays if none is chosen.
    pub const USUAL_LEVEL: Level = Level::new(3).unwrap();

    /// The computer's level, which is `chosen` if it has none of its own. A person has none.
    pub fn level(self, chosen: Option<Level>) -> Option<Level> {
        match self {
            Self::Person => None,
            Self::Computer => chosen.or(Some(Self::USUAL_LEVEL)),
            Self::Level(level) => Some(level),
        }
    }
}

#[doc(hidden)]
impl<P: Position> Game<P> {
    /// Who plays a side, unless its tag is missing or is someone's name.
    pub fn player(&self, side: Side) -> Option<Player> {
        self.tag(&side.to_string())?.parse().ok()
    }

    /// Notes the computer's level on a side, or that a person plays it.
    pub fn seat(&mut self, side: Side, level: Option<Level>) {
        // Someone's name is left as it is, and so is a record with no room for another tag.
        if self.player(side).is_some() || self.tag(&side.to_string()).is_none() {
            let _ = self.set_tag(&side.to_string(), &level.map_or(Player::Person, Player::Level).to_string());
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person => f.write_str("Person"),
            Self::Computer => f.write_str("Computer"),
            Self::Level(level) => write!(f, "Computer level {level}"),
        }
    }
}

impl FromStr for Player {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        match typed.to_lowercase().as_str() {
            "person" | "human" | "me" => Ok(Self::Person),
            "computer" => Ok(Self::Computer),
            other => {
                let level = other.trim_start_matches("computer level").parse();
                level.map(Self::Level).map_err(|_| "write person, computer, or a level from 1 to 5")
            }
        }
    }
}
