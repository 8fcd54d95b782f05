//! Which pieces of an answer to reveal. A piece is given by its place in the arrangement.

use std::cmp::Reverse;

use stomakhion_exact::{Point, Polygon, Shape};
use stomakhion_solver::sorting::Order;
use stomakhion_solver::{Arrangement, PlacedPiece, Solutions};

use crate::Error;

/// Steps of work, after which proving that no fewer hints would do is given up.
const PROOF_BUDGET: usize = 400_000_000;
/// Steps of work, after which no more solutions are tried for one that needs fewer hints.
const CHOICE_BUDGET: usize = 100_000_000;

/// How much of a solution to reveal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hints {
    /// This many pieces, or all if there are fewer. They leave one compact space, where the figure allows.
    Count(usize),
    /// The fewest pieces that leave one solution: see [`fewest`].
    Unique,
}

/// The pieces of `answer` that are not `given`, in the order in which to reveal them.
///
/// Each keeps the largest empty space as large as it can be, and so in one part. The first quarter show the greatest
/// length of the hidden seams, which helps most. Later ones show the least, which leaves a compact space that is still
/// a puzzle. The playing page has the same rule in `levels.js`.
pub fn in_order(answer: &Arrangement, given: &[usize]) -> Vec<usize> {
    let outlines = answer.meeting_outlines();
    let grain = 1e-9 * outlines.iter().map(|outline| length(outline.sides())).sum::<f64>();
    let mut seams = vec![Vec::new(); outlines.len()];
    for (a, b) in (0..outlines.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let length = seam(&outlines[a], &outlines[b]);
        if length > grain {
            seams[a].push((b, length));
            seams[b].push((a, length));
        }
    }

    let mut is_hidden = Vec::from_iter((0..outlines.len()).map(|piece| !given.contains(&piece)));
    let mut order = Vec::new();
    loop {
        let sign = if order.len() < outlines.len() / 4 { 1.0 } else { -1.0 };
        let merit = |piece: usize| {
            let mut rest = is_hidden.clone();
            rest[piece] = false;
            let shows: f64 =
                seams[piece].iter().filter(|(other, _)| rest[*other]).map(|(_, seam)| seam).sum();
            (largest_space(&seams, rest), (sign * shows / grain).round() as i64)
        };
        let hidden = (0..outlines.len()).filter(|&piece| is_hidden[piece]);
        let Some(best) = hidden.min_by_key(|&piece| Reverse(merit(piece))) else { return order };
        is_hidden[best] = false;
        order.push(best);
    }
}

/// How many pieces the largest group of hidden ones has. `seams` has each piece's neighbours.
fn largest_space(seams: &[Vec<(usize, f64)>], mut is_hidden: Vec<bool>) -> usize {
    let space_from = |first: usize| {
        let (mut reached, mut count) = (vec![first], 0);
        while let Some(piece) = reached.pop() {
            if std::mem::take(&mut is_hidden[piece]) {
                count += 1;
                reached.extend(seams[piece].iter().map(|&(other, _)| other));
            }
        }
        count
    };
    (0..seams.len()).map(space_from).max().unwrap_or(0)
}

/// The fewest pieces of `answer` that no other tiling of the target has in the same places.
///
/// # Errors
///
/// [`Error::TooManyHints`] if so many are needed that the least number cannot be found promptly.
pub fn fewest(solutions: &Solutions, answer: &Arrangement) -> Result<Vec<usize>, Error> {
    HittingSet::new(&Tilings::new(solutions), answer).least()
}

/// The number of the solution that needs the fewest hints to be the only tiling left, and those hints.
///
/// The work is bounded: with many thousands of solutions, only the first ones are compared.
///
/// # Errors
///
/// As for [`fewest`].
pub fn fewest_of_all(solutions: &Solutions) -> Result<(usize, Vec<usize>), Error> {
    let tilings = Tilings::new(solutions);
    let mut best: Option<(usize, Vec<usize>)> = None;
    let mut work = 0;
    let mut numbers: Vec<usize> = solutions.numbers().collect();
    numbers.dedup();
    for (number, solution) in numbers.into_iter().filter_map(|number| Some((number, solutions.get(number)?)))
    {
        let mut search = HittingSet::new(&tilings, &solution);
        let hints = match &best {
            None => Some(search.least()?),
            Some((_, hints)) => (1..hints.len()).find_map(|most| search.within(0, most)).map(members),
        };
        best = hints.map(|hints| (number, hints)).or(best);
        work += search.work;
        if work > CHOICE_BUDGET || best.as_ref().is_some_and(|(_, hints)| hints.len() <= 1) {
            break;
        }
    }
    Ok(best.unwrap_or_default())
}

pub(crate) fn length<'a>(sides: impl Iterator<Item = [&'a Point; 2]>) -> f64 {
    sides.map(|[from, to]| (to - from).to_f64()).map(|[x, y]| x.hypot(y)).sum()
}

/// The length along which two pieces touch.
fn seam(a: &Polygon, b: &Polygon) -> f64 {
    Shape::union([a, b])
        .map_or(0.0, |both| (length(a.sides()) + length(b.sides()) - length(both.sides())) / 2.0)
}

/// Where a piece lies, and its colour, which tells it from a congruent one.
pub(crate) type Place = (Polygon, Option<[u8; 3]>);

pub(crate) fn place(piece: &PlacedPiece) -> Place {
    (piece.outline().clone(), piece.colour())
}

/// Every tiling, as a list of numbered places.
struct Tilings<'a> {
    solutions: &'a Solutions,
    tilings: Vec<Box<[u32]>>,
    /// More than the number of any place.
    places: usize,
}

impl<'a> Tilings<'a> {
    fn new(solutions: &'a Solutions) -> Self {
        let tilings = solutions.tilings_as_places();
        let places = tilings.iter().flatten().max().map_or(0, |&last| last as usize + 1);
        Self { solutions, tilings, places }
    }
}

/// A set of an answer's pieces, a bit each. A puzzle has at most 128.
type PieceMask = u128;

fn members(pieces: PieceMask) -> Vec<usize> {
    (0..PieceMask::BITS as usize).filter(|piece| pieces >> piece & 1 == 1).collect()
}

/// The search for a small set of pieces that rules out every rival tiling.
struct HittingSet {
    /// For each rival, the pieces of the answer that it lacks; the smallest sets first.
    rivals: Vec<PieceMask>,
    work: usize,
}

impl HittingSet {
    fn new(tilings: &Tilings, answer: &Arrangement) -> Self {
        let mut bit_at: Vec<PieceMask> = vec![0; tilings.places];
        let mut all = 0;
        for (piece, placed) in (0..PieceMask::BITS).zip(answer.pieces()) {
            all |= 1 << piece;
            if let Some(bit) =
                tilings.solutions.place_of(placed).and_then(|place| bit_at.get_mut(place as usize))
            {
                *bit = 1 << piece;
            }
        }
        let lacking =
            |tiling: &[u32]| tiling.iter().fold(all, |lacking, &place| lacking & !bit_at[place as usize]);
        let mut rivals: Vec<PieceMask> =
            tilings.tilings.iter().map(|tiling| lacking(tiling)).filter(|&set| set != 0).collect();
        rivals.sort_unstable();
        rivals.dedup();
        rivals.order_by_key(|set| set.count_ones());
        Self { rivals, work: tilings.tilings.len() * answer.pieces().len() }
    }

    fn least(&mut self) -> Result<Vec<usize>, Error> {
        (0..=PieceMask::BITS as usize)
            .find_map(|most| self.within(0, most))
            .map(members)
            .ok_or(Error::TooManyHints)
    }

    /// `chosen` and at most `more` other pieces, if that can rule out every rival and the budget lasts.
    fn within(&mut self, chosen: PieceMask, more: usize) -> Option<PieceMask> {
        self.work += self.rivals.len();
        if self.work > PROOF_BUDGET {
            return None;
        }
        let mut standing = self.rivals.iter().filter(|&rival| rival & chosen == 0).peekable();
        let Some(&&narrowest) = standing.peek() else { return Some(chosen) };
        // Rivals with no piece in common need a hint each.
        let mut used = 0;
        let separate = standing.filter(|&rival| {
            let is_separate = rival & used == 0;
            used |= if is_separate { *rival } else { 0 };
            is_separate
        });
        if separate.take(more + 1).count() > more {
            return None;
        }
        members(narrowest).into_iter().find_map(|piece| self.within(chosen | 1 << piece, more - 1))
    }
}
