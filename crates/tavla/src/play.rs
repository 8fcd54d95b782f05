//! A whole turn's steps, and their notation.

use std::fmt;
use std::str::FromStr;

use stomakhion_game::ParseError;
use stomakhion_game::support::{quoted, tidy};

use crate::Place;

/// One piece's journey by one die: `18/19`, or `bar/4*` with a hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step {
    pub(crate) from: Place,
    pub(crate) to: Place,
    pub(crate) hits: bool,
}

impl Step {
    /// Where the piece starts.
    pub fn from(self) -> Place {
        self.from
    }

    /// Where it lands.
    pub fn to(self) -> Place {
        self.to
    }

    /// Whether it sends an opposing piece to the bar.
    pub fn hits(self) -> bool {
        self.hits
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}{}", self.from, self.to, if self.hits { "*" } else { "" })
    }
}

/// Up to three steps, in an order in which they can be played: `bar/4* in/5`. With none it is `pass`.
///
/// Plays that end alike may differ as values; `read_move` gives the one form that is generated.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Play {
    steps: [Step; 3],
    length: u8,
}

impl Play {
    /// A turn in which no die can be used.
    pub const PASS: Self =
        Self { steps: [Step { from: Place::BAR, to: Place::BAR, hits: false }; 3], length: 0 };

    /// The steps, in order.
    #[inline]
    pub fn steps(&self) -> &[Step] {
        &self.steps[..self.length.into()]
    }

    #[inline]
    pub(crate) fn then(mut self, step: Step) -> Self {
        self.steps[usize::from(self.length)] = step;
        self.length += 1;
        self
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, others @ ..] = self.steps() else { return f.write_str("pass") };
        first.fmt(f)?;
        others.iter().try_for_each(|step| write!(f, " {step}"))
    }
}

/// Whether these words in lower case are one of the ways to say that nothing can be played.
fn is_pass(words: &str) -> bool {
    let letters = words.replace(|c: char| !c.is_alphanumeric(), "");
    let verb = ["cannot", "cant", "nolegal", "no"].iter().find_map(|not| letters.strip_prefix(not));
    matches!(verb, Some("move" | "moves" | "play" | "plays" | "enter" | "entry"))
        || matches!(letters.as_str(), "pass" | "passes")
        // A dash or two, which have become slashes.
        || matches!(words.trim(), "/" | "//")
}

impl FromStr for Play {
    type Err = ParseError;

    /// Also reads `7/8*/10` for two steps by one piece, `in/6(2)` for a repeated step, and `-` for `/`.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let plain = tidy(text).to_lowercase().replace([',', ';'], " ").replace('-', "/");
        let plain = Vec::from_iter(plain.split('/').map(str::trim)).join("/").replace(" (", "(");
        let wrong = |cause: &str| ParseError::new(format_args!("{} is not a play; {cause}", quoted(text)));
        let malformed = || wrong("write steps such as in/5 7/9* 24/off, or pass");
        if is_pass(&plain) {
            return Ok(Self::PASS);
        }
        if plain.trim().is_empty() {
            return Err(malformed());
        }
        let mut play = Self::PASS;
        for word in plain.split_whitespace() {
            let (route, times) = match word.strip_suffix(')').and_then(|word| word.split_once('(')) {
                Some((route, times)) => {
                    (route, times.parse::<u8>().ok().filter(|&times| times > 0).ok_or_else(malformed)?)
                }
                None => (word, 1),
            };
            let (origin, stops) = route.split_once('/').ok_or_else(malformed)?;
            for time in 0..times {
                let mut from = origin.parse()?;
                for stop in stops.split('/') {
                    let to = stop.trim_end_matches('*').parse()?;
                    if play.length == 3 {
                        return Err(wrong("three dice make at most three steps"));
                    }
                    play = play.then(Step { from, to, hits: time == 0 && stop.ends_with('*') });
                    from = to;
                }
            }
        }
        Ok(play)
    }
}
