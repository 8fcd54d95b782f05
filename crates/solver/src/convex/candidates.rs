//! Lists the convex lattice polygons that have the pieces' area and sides that they can supply.
//!
//! A convex polygon is one chain of sides that rise from its lowest corner to its highest, and another that falls
//! back; turned half round, the second is a rising chain too. So rising chains are listed once, and joined in pairs
//! that span the same chord and whose areas add up.

use std::hash::BuildHasher;
use std::ops::RangeInclusive;

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::lattice::{Lattice, Step, cross, moved};
use super::supply::{Demand, Demands};
use crate::{SearchError, Watch};

const MAX_CHAINS: usize = 20_000_000;

/// A chain, as its last side and the chain before that.
#[derive(Clone, Copy)]
struct Link {
    before: u32,
    side: Step,
}

/// Where a chain ends, and twice the area between it and its chord.
type Span = (Step, i64);

/// Chains with the same span, each as its need and its number.
type Bundle = Vec<(u32, u32)>;

pub(super) struct Candidates<'a> {
    lattice: &'a Lattice,
    sides: RangeInclusive<usize>,
    demands: Vec<Demands<'a>>,
    /// Each different list of demands, one on each family, end to end.
    needs: Vec<Demand>,
    /// The first is the chain of no sides.
    links: Vec<Link>,
    /// Each pair of bundles that can be joined.
    pairs: Vec<[usize; 2]>,
    bundles: Vec<Bundle>,
}

/// Lists the chains, depth first.
struct Grower<'a, 'b> {
    all: &'b mut Candidates<'a>,
    watch: &'b Watch,
    chords: FxHashMap<Step, bool>,
    need_numbers: HashTable<u32>,
    spans: FxHashMap<Span, Bundle>,
    demands: Vec<Demand>,
}

impl Grower<'_, '_> {
    /// Adds every chain that continues `chain`, of so many `sides`, in the directions from `first` on.
    fn grow(&mut self, chain: u32, sides: usize, (end, area): Span, first: usize) -> Result<(), SearchError> {
        let lattice = self.all.lattice;
        // The other chain has a side too.
        if sides + 2 > *self.all.sides.end() {
            return Ok(());
        }
        for (index, &([x, y], family)) in lattice.directions.iter().enumerate().skip(first) {
            let before = self.demands[family];
            for multiple in 1..=lattice.families[family].sides.iter().sum() {
                let side = [x * multiple, y * multiple];
                let span = ([end[0] + side[0], end[1] + side[1]], area + cross(end, side));
                if span.1 > lattice.double_area {
                    break;
                }
                if *self.chords.entry(span.0).or_insert_with(|| lattice.allows_chord(span.0))
                    && let Some(demand) = self.all.demands[family].with(before, multiple)
                {
                    self.demands[family] = demand;
                    let longer = self.add(Link { before: chain, side }, span)?;
                    self.grow(longer, sides + 1, span, index + 1)?;
                }
            }
            self.demands[family] = before;
        }
        Ok(())
    }

    fn add(&mut self, link: Link, span: Span) -> Result<u32, SearchError> {
        let chain = self.all.links.len();
        if chain > MAX_CHAINS {
            return Err(SearchError::TooLarge {
                what: "half outlines to try (--max-sides makes them fewer)",
                limit: MAX_CHAINS,
            });
        }
        if chain.is_multiple_of(256) && self.watch.is_stopped() {
            return Err(SearchError::Stopped);
        }
        let need = self.need();
        self.all.links.push(link);
        self.spans.entry(span).or_default().push((need, chain as u32));
        Ok(chain as u32)
    }

    /// The number of the demands in hand.
    fn need(&mut self) -> u32 {
        let (all, demands) = (&*self.all, self.demands.as_slice());
        let (hash, next) =
            (|demands: &[Demand]| FxBuildHasher.hash_one(demands), self.need_numbers.len() as u32);
        let entry = self.need_numbers.entry(
            hash(demands),
            |&need| all.need(need) == demands,
            |&need| hash(all.need(need)),
        );
        let need = *entry.or_insert(next).get();
        if need == next {
            self.all.needs.extend_from_slice(demands);
        }
        need
    }
}

/// One thread's working space, and its verdicts on demands.
#[derive(Default)]
pub(super) struct Joiner {
    pairs: FxHashMap<(usize, [Demand; 2]), bool>,
    outlines: FxHashMap<(usize, Vec<i32>), bool>,
    sides: Vec<Step>,
}

impl<'a> Candidates<'a> {
    pub(super) fn new(
        lattice: &'a Lattice,
        sides: RangeInclusive<usize>,
        watch: &Watch,
    ) -> Result<Self, SearchError> {
        let mut all = Self {
            lattice,
            sides,
            demands: lattice.families.iter().map(Demands::new).collect(),
            needs: Vec::new(),
            links: vec![Link { before: 0, side: [0, 0] }],
            pairs: Vec::new(),
            bundles: Vec::new(),
        };
        let (chords, need_numbers, spans) = Default::default();
        let mut grower = Grower {
            all: &mut all,
            watch,
            chords,
            need_numbers,
            spans,
            demands: vec![0; lattice.families.len()],
        };
        grower.grow(0, 0, ([0, 0], 0), 0)?;

        let mut spans: Vec<(Span, Bundle)> = grower.spans.into_iter().collect();
        spans.sort_unstable_by_key(|&(span, _)| span);
        for (index, &((chord, area), _)) in spans.iter().enumerate() {
            let other = spans.binary_search_by_key(&(chord, lattice.double_area - area), |&(span, _)| span);
            // The two orders give the same polygon, turned half round.
            all.pairs.extend(other.ok().filter(|&other| index <= other).map(|other| [index, other]));
        }
        all.bundles = spans.into_iter().map(|(_, bundle)| bundle).collect();
        all.bundles.iter_mut().for_each(|bundle| bundle.sort_unstable());
        Ok(all)
    }

    fn need(&self, need: u32) -> &[Demand] {
        &self.needs[need as usize * self.demands.len()..][..self.demands.len()]
    }

    /// How many batches the polygons come in.
    pub(super) fn batches(&self) -> usize {
        self.pairs.len()
    }

    /// Calls `visit` with the sides of each polygon of a batch, until it says to stop. Of the polygons that the
    /// grid's motions take into each other, the batches hold one.
    pub(super) fn visit(&self, batch: usize, joiner: &mut Joiner, mut visit: impl FnMut(&[Step]) -> bool) {
        let [rising, falling] = self.pairs[batch];
        let by_need = |bundle: usize| self.bundles[bundle].chunk_by(|a, b| a.0 == b.0);
        for ours in by_need(rising) {
            for theirs in by_need(falling) {
                if !self.can_close([ours[0].0, theirs[0].0], joiner) {
                    continue;
                }
                let chains = ours.iter().flat_map(|&(_, up)| theirs.iter().map(move |&(_, down)| [up, down]));
                for chains in chains.filter(|[up, down]| rising != falling || up <= down) {
                    if self.join(chains, joiner) && !visit(&joiner.sides) {
                        return;
                    }
                }
            }
        }
    }

    fn can_close(&self, needs: [u32; 2], joiner: &mut Joiner) -> bool {
        let [ours, theirs] = needs.map(|need| self.need(need));
        self.demands.iter().zip(ours.iter().zip(theirs)).enumerate().all(|(family, (demands, (&a, &b)))| {
            *joiner.pairs.entry((family, [a.min(b), a.max(b)])).or_insert_with(|| {
                let outline = joiner.outlines.entry((family, demands.joined([a, b])));
                *outline.or_insert_with_key(|(_, sides)| demands.can_close(sides))
            })
        })
    }

    /// Writes the polygon's sides, and says whether it is the one to visit among its images.
    fn join(&self, chains: [u32; 2], Joiner { sides, .. }: &mut Joiner) -> bool {
        sides.clear();
        for (mut chain, turn) in [(chains[1], 2), (chains[0], 0)] {
            while chain != 0 {
                let link = self.links[chain as usize];
                sides.push(moved(link.side, turn));
                chain = link.before;
            }
        }
        sides.reverse();
        if !self.sides.contains(&sides.len()) {
            return false;
        }
        // Each polygon comes up in just one of its two half turns, so it is judged by the lesser of them.
        let signature =
            |motion: usize| [0, 2].map(|half| fingerprint(sides, motion ^ half)).into_iter().min();
        let own = signature(0);
        [1, 4, 5]
            .into_iter()
            .filter(|&motion| motion < self.lattice.motions)
            .all(|motion| own <= signature(motion))
    }
}

/// A number that depends only on the polygon after `motion`. It merely picks which images are tried: if two have
/// the same, both are, and the census keeps one.
fn fingerprint(sides: &[Step], motion: usize) -> u64 {
    let word = |&side: &Step| {
        // A mirrored ring runs backward, so its sides are reversed too.
        let [x, y] = moved(side, if motion < 4 { motion } else { motion ^ 2 });
        let word = (u64::from(x.cast_unsigned()) << 32 | u64::from(y.cast_unsigned()))
            .wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (word ^ word >> 29).wrapping_mul(word | 1)
    };
    sides.iter().map(word).fold(0, u64::wrapping_add)
}
