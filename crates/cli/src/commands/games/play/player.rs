//! Who plays a side, as a flag or a record's tag gives it.

use std::fmt;
use std::str::FromStr;

use stomakhion::game::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    Person,
    /// At the level of `--level`.
    Computer,
    Level(Level),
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
