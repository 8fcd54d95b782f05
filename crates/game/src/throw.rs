//! What chance decides before a turn.

use std::fmt::{self, Debug, Display};
use std::str::FromStr;

use crate::ParseError;
use crate::random::split_mix;
use crate::sealed::Sealed;

/// A throw of the dice, or [`NoDice`].
pub trait Throw:
    Sealed + Copy + Eq + Debug + Display + FromStr<Err = ParseError> + Send + Sync + 'static
{
    /// The only throw there is, in a game without dice.
    #[doc(hidden)]
    const CERTAIN: Option<Self>;

    /// The throw that 64 random bits stand for.
    #[doc(hidden)]
    fn from_random(bits: u64) -> Self;

    /// The throw that `seed` gives after `ply` turns, from output number `ply + 1` of SplitMix64.
    ///
    /// Records depend on this, so it will never change.
    fn seeded(seed: u64, ply: usize) -> Self {
        Self::from_random(split_mix(seed, ply as u64))
    }
}

/// The throw of a game without chance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NoDice;

impl Sealed for NoDice {}

impl Throw for NoDice {
    const CERTAIN: Option<Self> = Some(Self);

    fn from_random(_: u64) -> Self {
        Self
    }
}

impl Display for NoDice {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        Ok(())
    }
}

impl FromStr for NoDice {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if text.is_empty() { Ok(Self) } else { Err(ParseError::new("this game has no dice")) }
    }
}
