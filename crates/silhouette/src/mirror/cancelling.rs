//! Finds groups of pieces on the grid whose union is symmetric.
//!
//! Each side puts a mark of +1 at its start and -1 at its end, on its own line. The marks of sides that lie against each
//! other, or run straight on, cancel, so what is left describes the union's outline. The union is symmetric just when
//! those marks cancel too once they are folded across the axis. A mark that does not is a *debt*: some further piece
//! must have a corner there or at its mirror image. A beam search pays one debt at each step. It is not exhaustive.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use stomakhion_solver::Watch;

use super::group::{self, Group};
use super::guide::Guide;
use super::orientations::{Axis, MOST_LINES, MOST_SPAN, Mark, ORIENTATIONS, Orientations, TURNS, Tile};
use super::stock::Stock;
use crate::whole::{Whole, family_of, minus, plus};

const MOST_TILES: usize = 14;
/// Places are bytes, and a tile and its mirror image stay within them if it is no farther than this from the origin.
const REACH: i32 = i8::MAX as i32 - MOST_SPAN - 1;
/// A state's score is these for each debt, for each mark of its outline, and for owing the whole area.
const DEBT_SCORE: i32 = 100;
const MARK_SCORE: i32 = 70;
const OWED_SCORE: i32 = 1728;
/// A piece seldom pays more debts than this.
const MOST_PAID: i32 = 7;
/// The width is shared among the choices of pieces, as if there were at least this many.
const LEAST_CHOICES: usize = 40;

#[derive(Clone, Copy, Default)]
struct State {
    /// Lower is more promising.
    score: i32,
    /// The area that the tiles share with their mirror images.
    matched: i32,
    /// The score for lying outside the picture, if there is one.
    waste: i32,
    /// Of the union's outline.
    hash: u64,
    tiles: [Tile; MOST_TILES],
}

/// The best states of one choice of pieces.
struct Shortlist {
    states: Vec<State>,
    capacity: usize,
    /// A state must score less than this.
    bar: i32,
}

impl Shortlist {
    fn trim(&mut self) {
        self.states.sort_unstable_by_key(|state| (state.score, state.hash, state.tiles));
        self.states.dedup_by_key(|state| state.hash);
        self.states.truncate(self.capacity);
        self.bar = self.states.get(self.capacity - 1).map_or(self.bar, |last| last.score);
    }
}

/// The sum of the marks at each point and on each line.
struct Sums {
    sums: Vec<i8>,
    /// Of their sizes.
    total: i32,
}

impl Sums {
    /// Gives the change in the total.
    #[inline]
    fn add(&mut self, key: usize, sign: i8) -> i32 {
        let before = self.sums[key];
        self.sums[key] += sign;
        let change = i32::from(self.sums[key].abs() - before.abs());
        self.total += change;
        change
    }
}

#[inline]
fn key([x, y]: Whole, line: usize) -> usize {
    (usize::from(x as u8) << u8::BITS | usize::from(y as u8)) * MOST_LINES + line
}

/// What is the same for all the states of one choice of pieces.
struct Choice {
    tiles: usize,
    area: i32,
    /// For each family of directions, how many marks the other pieces have.
    supply: [i32; MOST_LINES],
    /// For each kind of which a piece is left: the choice with one more, and its states.
    next: Vec<Option<(Stock, Shortlist)>>,
}

struct Search<'a> {
    pieces: &'a Orientations,
    axis: Axis,
    guide: Option<Guide<'a>>,
    most_marks: i32,
    area: i32,
    /// For each line, its mirror image and the first line of its family: those that the grid's motions exchange.
    mirrored_lines: Vec<usize>,
    families: Vec<usize>,
    /// For each line, the poses that start a side along it and those that end one, with that corner.
    payers: Vec<[Vec<(u8, Whole)>; 2]>,
    /// The marks of the state in hand, folded and as they are.
    debts: Sums,
    outline: Sums,
    seen: FxHashSet<(Stock, u64)>,
    found: Vec<Group>,
}

/// The groups about one axis that a beam of this `width` finds. None has a symmetric part that it began with.
pub(super) fn groups(
    pieces: &Orientations,
    axis: Axis,
    guide: Option<Guide>,
    width: usize,
    watch: &Watch,
) -> Vec<Group> {
    let (mut search, kinds) = (Search::new(pieces, axis, guide), &pieces.kinds);
    let mut level =
        BTreeMap::from([(Stock::NONE, Shortlist { states: vec![State::default()], capacity: 1, bar: 0 })]);
    for tiles in 0..MOST_TILES {
        let capacity = (width / choices(&kinds.counts, tiles + 1).max(LEAST_CHOICES)).max(1);
        let mut next_level = BTreeMap::new();
        for (stock, mut shortlist) in level.into_iter().take_while(|_| !watch.is_stopped()) {
            shortlist.trim();
            let Some(first) = shortlist.states.first() else { continue };
            let next = |kind: usize| {
                let more =
                    Some(kinds.with_one(stock, kind)).filter(|_| search.left(first, tiles, kind) > 0)?;
                Some((
                    more,
                    next_level.remove(&more).unwrap_or(Shortlist {
                        states: Vec::new(),
                        capacity,
                        bar: i32::MAX,
                    }),
                ))
            };
            let mut choice = search.choice(first, tiles, (0..kinds.counts.len()).map(next).collect());
            shortlist.states.iter().for_each(|state| search.extend(state, &mut choice));
            next_level.extend(choice.next.into_iter().flatten());
        }
        level = next_level;
    }
    search.found
}

/// In how many ways so many pieces can be chosen.
fn choices(counts: &[usize], size: usize) -> usize {
    match counts {
        [] => usize::from(size == 0),
        [count, rest @ ..] => (0..=size.min(*count)).map(|taken| choices(rest, size - taken)).sum(),
    }
}

impl<'a> Search<'a> {
    fn new(pieces: &'a Orientations, axis: Axis, guide: Option<Guide<'a>>) -> Self {
        let mut payers = vec![[Vec::new(), Vec::new()]; pieces.lines.len()];
        for (number, pose) in (0..).zip(&pieces.poses).filter(|(_, pose)| pose.is_used) {
            pose.marks
                .iter()
                .for_each(|mark| payers[mark.line][usize::from(mark.sign < 0)].push((number, mark.at)));
        }
        let mirrored = |&line: &Whole| pieces.line_of(minus(axis.mirrored(line), axis.mirrored([0, 0])));
        let sums = || Sums { sums: vec![0; MOST_LINES << (2 * u8::BITS)], total: 0 };
        let areas = pieces.poses.iter().step_by(ORIENTATIONS.into()).zip(&pieces.kinds.counts);
        Self {
            pieces,
            axis,
            guide,
            most_marks: 2 * group::most_corners(pieces) as i32,
            area: areas.map(|(pose, &count)| pose.area * count as i32).sum(),
            mirrored_lines: pieces.lines.iter().map(mirrored).collect(),
            families: pieces.lines.iter().map(|&line| pieces.line_of(family_of(line))).collect(),
            payers,
            debts: sums(),
            outline: sums(),
            seen: FxHashSet::default(),
            found: Vec::new(),
        }
    }

    /// How many pieces of a kind are not among the state's first `tiles`.
    fn left(&self, state: &State, tiles: usize, kind: usize) -> usize {
        self.pieces.kinds.counts[kind]
            - state.tiles[..tiles].iter().filter(|tile| tile.kind() == kind).count()
    }

    fn choice(&self, state: &State, tiles: usize, next: Vec<Option<(Stock, Shortlist)>>) -> Choice {
        let mut supply = [0; MOST_LINES];
        for (kind, pose) in self.pieces.poses.iter().step_by(ORIENTATIONS.into()).enumerate() {
            let left = self.left(state, tiles, kind) as i32;
            pose.marks.iter().for_each(|mark| supply[self.families[mark.line]] += left);
        }
        let area = state.tiles[..tiles].iter().map(|&tile| self.pieces.pose(tile).area).sum();
        Choice { tiles, area, supply, next }
    }

    fn marks(&self, tile: Tile) -> impl Iterator<Item = Mark> + use<'a> {
        self.pieces.pose(tile).marks.iter().map(move |mark| Mark { at: plus(mark.at, tile.place()), ..*mark })
    }

    /// The same for a mark and its mirror image.
    #[inline]
    fn folded(&self, Mark { at, line, .. }: Mark) -> usize {
        key(at, line).min(key(self.axis.mirrored(at), self.mirrored_lines[line]))
    }

    fn crosses_axis(&self, tile: Tile) -> bool {
        let has =
            |sign: f64| self.pieces.corners(tile).any(|corner| sign * self.axis.upright(corner).x > 0.0);
        has(1.0) && has(-1.0)
    }

    /// Tries each tile that pays one of the state's debts.
    fn extend(&mut self, state: &State, choice: &mut Choice) {
        if choice.tiles == 0 {
            return self.begin(choice);
        }
        let (tiles, mut owed) = (&state.tiles[..choice.tiles], [0; MOST_LINES]);
        for &tile in tiles {
            for mark in self.marks(tile) {
                owed[self.families[mark.line]] += self.debts.add(self.folded(mark), mark.sign);
                self.outline.add(key(mark.at, mark.line), mark.sign);
            }
        }
        // The debt that the fewest marks could pay is the likeliest to end the search.
        let debts = tiles
            .iter()
            .flat_map(|&tile| self.marks(tile))
            .filter(|&mark| self.debts.sums[self.folded(mark)] != 0);
        let debt =
            debts.min_by_key(|mark| (choice.supply[self.families[mark.line]], mark.at[0].abs() + mark.at[1]));
        if let Some(debt) =
            debt.filter(|_| owed.iter().zip(&choice.supply).all(|(owed, supply)| owed <= supply))
        {
            let end = usize::from(self.debts.sums[self.folded(debt)] > 0);
            for (at, line) in
                [(debt.at, debt.line), (self.axis.mirrored(debt.at), self.mirrored_lines[debt.line])]
            {
                for index in 0..self.payers[line][end].len() {
                    let (pose, corner) = self.payers[line][end][index];
                    let place = minus(at, corner);
                    if place.iter().all(|part| part.abs() <= REACH) {
                        self.offer(state, Tile { pose, at: place.map(|part| part as i8) }, choice);
                    }
                }
            }
        }
        for &tile in tiles {
            for mark in self.marks(tile) {
                let folded = self.folded(mark);
                (self.debts.sums[folded], self.outline.sums[key(mark.at, mark.line)]) = (0, 0);
            }
        }
        (self.debts.total, self.outline.total) = (0, 0);
    }

    /// Tries each first tile: across the axis in each way, or else far from it.
    fn begin(&mut self, choice: &mut Choice) {
        for first in (0..self.pieces.poses.len() as u8).step_by(ORIENTATIONS.into()) {
            if self.axis == Axis::Apart {
                self.offer(&State::default(), Tile { pose: first, at: [REACH as i8 / 2, 0] }, choice);
                continue;
            }
            // A picture tells up from down, and one height from another.
            let (turns, reach) = if self.guide.is_some() { (4, 2 * MOST_SPAN) } else { (2, 0) };
            for pose in TURNS[..turns].iter().map(|turn| first + turn) {
                for y in -reach..=reach {
                    let x = if self.axis == Axis::Diagonal { y } else { 0 };
                    for tile in (x - MOST_SPAN..=x + MOST_SPAN).map(|x| Tile { pose, at: [x as i8, y as i8] })
                    {
                        if self.crosses_axis(tile) {
                            self.offer(&State::default(), tile, choice);
                        }
                    }
                }
            }
        }
    }

    #[inline]
    fn offer(&mut self, state: &State, tile: Tile, choice: &mut Choice) {
        let Some((stock, shortlist)) = &mut choice.next[tile.kind()] else { return };
        let (pieces, tiles) = (self.pieces, &state.tiles[..choice.tiles]);
        let Some(waste) = self.guide.as_mut().map_or(Some(0), |guide| guide.waste(tile)) else { return };
        let waste = state.waste + waste;
        // A tile's own marks all differ, but two may fold together. Near the axis they are therefore added in earnest.
        let (mut debts, mut marks) = (self.debts.total, self.outline.total);
        for mark in self.marks(tile) {
            let change = |sum: i8| if sum * mark.sign < 0 { -1 } else { 1 };
            debts += change(self.debts.sums[self.folded(mark)]);
            marks += change(self.outline.sums[key(mark.at, mark.line)]);
        }
        let crosses = self.axis != Axis::Apart && self.touches_axis(tile);
        if crosses {
            self.marks(tile).for_each(|mark| _ = self.debts.add(self.folded(mark), mark.sign));
            debts = self.debts.total;
            self.marks(tile).for_each(|mark| _ = self.debts.add(self.folded(mark), -mark.sign));
        }
        let score = DEBT_SCORE * debts + MARK_SCORE * marks + waste;
        let to_come = (pieces.kinds.counts.iter().sum::<usize>().min(MOST_TILES) - tiles.len() - 1) as i32;
        // Each group is found from the first kind of piece that it could begin with.
        let is_out_of_turn = || {
            tiles.first().is_some_and(|first| tile.kind() < first.kind())
                && (self.axis == Axis::Apart || (crosses && self.crosses_axis(tile)))
        };
        if (debts > 0 && (score >= shortlist.bar || debts > MOST_PAID * to_come))
            || tiles.iter().rev().any(|&other| pieces.shared(tile, other) > 0)
            || is_out_of_turn()
        {
            return;
        }
        let hash = self.marks(tile).map(hash).fold(state.hash, u64::wrapping_add);
        let mut child = State { hash, waste, ..*state };
        child.tiles[tiles.len()] = tile;
        if debts == 0 {
            if marks <= self.most_marks && self.seen.insert((*stock, hash)) {
                self.found.push(Group { axis: self.axis, tiles: child.tiles[..=tiles.len()].to_vec() });
            }
            return;
        }
        let image = pieces.mirrored(tile, self.axis);
        child.matched += pieces.shared(tile, image)
            + 2 * tiles.iter().map(|&other| pieces.shared(image, other)).sum::<i32>();
        let area = choice.area + pieces.pose(tile).area;
        let owed = area - child.matched;
        child.score = score + OWED_SCORE * owed / self.area;
        if owed <= self.area - area && child.score < shortlist.bar {
            shortlist.states.push(child);
            if shortlist.states.len() > 2 * shortlist.capacity {
                shortlist.trim();
            }
        }
    }

    /// Whether its box meets its mirror image's. Otherwise no two of its marks fold together.
    #[inline]
    fn touches_axis(&self, tile: Tile) -> bool {
        self.pieces.boxes_meet(tile, self.pieces.mirrored(tile, self.axis))
    }
}

#[inline]
fn hash(mark: Mark) -> u64 {
    let mixed = (key(mark.at, mark.line) as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9).rotate_left(31).wrapping_mul(mark.sign as u64)
}
