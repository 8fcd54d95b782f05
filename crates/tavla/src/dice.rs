//! A throw of three dice.

use std::fmt;
use std::str::FromStr;

use stomakhion_game::support::{Sealed, quoted, tidy};
use stomakhion_game::{ParseError, Throw};

/// A throw of three dice, in no order: `256`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Dice([u8; 3]);

impl Dice {
    /// The throw with these faces, if each is from 1 to 6.
    pub(crate) fn new(mut faces: [u8; 3]) -> Option<Self> {
        faces.sort_unstable();
        (faces[0] >= 1 && faces[2] <= 6).then_some(Self(faces))
    }

    /// The 56 different throws.
    #[doc(hidden)]
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=6).flat_map(|low| {
            (low..=6).flat_map(move |middle| (middle..=6).map(move |high| Self([low, middle, high])))
        })
    }

    /// The faces, lowest first.
    pub fn faces(self) -> [u8; 3] {
        self.0
    }

    /// How many of the 216 ways that three dice can fall give this throw.
    #[doc(hidden)]
    pub fn ways(self) -> u32 {
        let [low, middle, high] = self.0;
        [6, 3, 1][usize::from(low == middle) + usize::from(middle == high)]
    }

    /// The different faces among the `unused` dice, lowest first, each with the dice that playing it leaves.
    #[inline]
    pub(crate) fn choices(self, unused: DiceLeft) -> impl Iterator<Item = (u8, DiceLeft)> {
        let [low, middle, high] = self.0;
        let repeats = u8::from(low == middle) << 1 | u8::from(middle == high) << 2;
        let distinct = unused.0 & !(repeats & unused.0 << 1);
        stomakhion_game::support::ones(distinct)
            .map(move |die| (self.0[usize::from(die)], DiceLeft(unused.0 ^ 1 << die)))
    }
}

/// Which dice of a throw are still to be played, a bit each.
#[derive(Clone, Copy)]
pub(crate) struct DiceLeft(u8);

impl DiceLeft {
    pub(crate) const ALL: Self = Self(0b111);
}

impl Sealed for Dice {}

impl Throw for Dice {
    const CERTAIN: Option<Self> = None;

    /// The last three digits of `bits` in base 6, each plus one.
    fn from_random(bits: u64) -> Self {
        let mut faces = [1, 6, 36].map(|unit| (bits / unit % 6) as u8 + 1);
        faces.sort_unstable();
        Self(faces)
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|face| write!(f, "{face}"))
    }
}

impl FromStr for Dice {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let digits = tidy(text).replace([' ', '-', ','], "");
        let faces = <[u8; 3]>::try_from(digits.as_bytes()).ok();
        faces.and_then(|faces| Self::new(faces.map(|digit| digit.wrapping_sub(b'0')))).ok_or_else(|| {
            ParseError::new(format_args!(
                "{} is not a throw; write three digits from 1 to 6, such as 256",
                quoted(text)
            ))
        })
    }
}
