//! The angles, lengths and areas that the remaining pieces can add up to.
//!
//! Each is a set of bits, one for each step along its axis. A value sets every step that its error reaches, rounded
//! outward, so a sum that the pieces can make is never missed.

use std::f64::consts::PI;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use stomakhion_plane::{Segment, perimeter, sides};

use super::pieces::Pieces;
use super::poses::may_share_a_wall;
use crate::search::Stock;

const WORDS: usize = 64;
const STEPS: usize = 64 * WORDS;
/// The greatest angle, length and area that are kept. Anything beyond is taken to be a sum.
const LIMITS: [f64; 3] = [PI + 0.2, 1.2, 1.05];
const MAX_STOCKS: usize = 30_000;

#[derive(Clone)]
pub(super) struct Sums {
    bits: [u64; WORDS],
    steps_per_unit: f64,
}

impl Sums {
    fn of_nothing(limit: f64) -> Self {
        Self { bits: std::array::from_fn(|word| u64::from(word == 0)), steps_per_unit: STEPS as f64 / limit }
    }

    /// Whether a sum may be within `play` of `value`.
    #[inline]
    pub(super) fn has(&self, value: f64, play: f64) -> bool {
        if value + play < 0.0 {
            return false;
        }
        let [from, to] = [value - play, value + play].map(|end| (end * self.steps_per_unit) as usize);
        to >= STEPS
            || (from / 64..=to / 64).any(|word| {
                let above = if word == from / 64 { u64::MAX << (from % 64) } else { u64::MAX };
                let below = if word == to / 64 { u64::MAX >> (63 - to % 64) } else { u64::MAX };
                self.bits[word] & above & below != 0
            })
    }

    /// Adds the sums of `other`, each so many steps greater.
    fn include(&mut self, other: &Self, steps: usize) {
        let (words, bits) = (steps / 64, steps % 64);
        let mut below = 0;
        for (word, &source) in self.bits.iter_mut().skip(words).zip(&other.bits) {
            *word |= source << bits | below >> 1 >> (63 - bits);
            below = source;
        }
    }

    /// Each sum, plus a value that is right to within `error`.
    fn plus(&self, (value, error): Measure) -> Self {
        let least = ((value - error) * self.steps_per_unit) as usize;
        let most = (((value + error) * self.steps_per_unit).ceil() as usize).min(STEPS);
        let mut sums = Self { bits: [0; WORDS], ..*self };
        sums.include(self, least);
        let mut covered = 1;
        while least + covered <= most {
            let steps = covered.min(most + 1 - least - covered);
            sums.include(&sums.clone(), steps);
            covered += steps;
        }
        sums
    }

    /// The sums with or without one more piece, which adds the first of one of `choices`, and any of the rest of it.
    fn with_piece(&self, choices: &[Vec<Measure>]) -> Self {
        let mut all = self.clone();
        for choice in choices {
            let mut sums = self.plus(choice[0]);
            choice[1..].iter().for_each(|&more| sums.include(&sums.plus(more), 0));
            all.include(&sums, 0);
        }
        all
    }
}

/// A value and its greatest error.
type Measure = (f64, f64);

pub(super) struct StockSums {
    pub(super) angles: Sums,
    pub(super) lengths: Sums,
    pub(super) areas: Sums,
}

/// The sums of each stock, worked out when they are first needed.
pub(super) struct SumTable {
    /// For each kind, its stock, and what one piece may add to an angle, a length and an area.
    kinds: Vec<(Stock, [Vec<Vec<Measure>>; 3])>,
    known: FxHashMap<Stock, Rc<StockSums>>,
}

impl SumTable {
    /// A corner of a piece is right to within `error`, and a wall is straight to within `slack`.
    pub(super) fn new(pieces: &Pieces, error: f64, slack: f64) -> Self {
        let kinds = pieces.kinds.iter().map(|kind| {
            let outline = &pieces.outlines[kind.members[0].0];
            let sides: Vec<Segment> = sides(outline).collect();
            let corners = sides.iter().zip(sides.iter().cycle().skip(1));
            let angles = corners.map(|(a, b)| vec![(a.angle_to(b), error / a.length + error / b.length)]);
            let lengths = sides.iter().enumerate().map(|(index, side)| {
                let others = sides[index + 1..].iter().filter(|other| may_share_a_wall(side, other, slack));
                [side].into_iter().chain(others).map(|side| (side.length, error)).collect()
            });
            let area = vec![(kind.area, error / 2.0 * perimeter(outline))];
            (kind.all, [angles.collect(), lengths.collect(), vec![area]])
        });
        Self { kinds: kinds.collect(), known: FxHashMap::default() }
    }

    pub(super) fn of(&mut self, stock: Stock) -> Rc<StockSums> {
        if let Some(known) = self.known.get(&stock) {
            return known.clone();
        }
        let [angles, lengths, areas] = match self.kinds.iter().position(|&(all, _)| stock.has_any(all)) {
            None => LIMITS.map(Sums::of_nothing),
            Some(kind) => {
                let rest = self.of(stock.without_one(self.kinds[kind].0));
                let [angles, lengths, areas] = &self.kinds[kind].1;
                [
                    rest.angles.with_piece(angles),
                    rest.lengths.with_piece(lengths),
                    rest.areas.with_piece(areas),
                ]
            }
        };
        if self.known.len() >= MAX_STOCKS {
            self.known.clear();
        }
        self.known.entry(stock).or_insert(Rc::new(StockSums { angles, lengths, areas })).clone()
    }
}
