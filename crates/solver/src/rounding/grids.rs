//! Finds the coarsest square or triangular lattice on which each of some polygons lies, at its own turn.

use stomakhion_exact::{Number, Point, Vector};
use stomakhion_plane::{Similarity, Vec2, bounds, mean, sides, turn_between, turned};

use crate::measured::rings::{Laying, Ring};
use crate::sorting::Order;

/// The most cells across the longest piece, and across a whole shape.
const MAX_CELLS: i32 = 40;
const MAX_CELLS_TOGETHER: f64 = 400.0;
/// Up to this many, a grid is too coarse to fit a stray piece by luck.
const COARSE: f64 = 15.0;
/// A grid is accepted only if random corners would fit one of the grids tried this well with at most this probability.
pub const MAX_CHANCE: f64 = 0.01;
const HEIGHT: f64 = 0.866_025_403_784_438_6;

/// A kind of lattice, whose cells have sides of length one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grid {
    /// Of squares.
    Square,
    /// Of equilateral triangles.
    Triangular,
}

impl Grid {
    /// Its name in a sentence.
    pub fn name(self) -> &'static str {
        if self == Self::Square { "square" } else { "triangular" }
    }

    /// The first axis is the x axis. The second is also the least turn that keeps the lattice.
    fn axis(self) -> Vec2 {
        if self == Self::Square { Vec2::new(0.0, 1.0) } else { Vec2::new(0.5, HEIGHT) }
    }

    fn steps_to(self, point: Vec2) -> [f64; 2] {
        let up = (point.y / self.axis().y).round();
        [(point.x - up * self.axis().x).round(), up]
    }

    fn at(self, [along, up]: [f64; 2]) -> Vec2 {
        Vec2::new(along, 0.0) + self.axis() * up
    }

    /// The point of the lattice that `point` is near, if it is near one.
    pub fn nearest(self, point: Vec2) -> Vec2 {
        self.at(self.steps_to(point))
    }

    /// The same, exactly.
    pub fn exact(self, point: Vec2) -> Vector {
        let [along, up] = self.steps_to(point).map(|steps| steps as i64);
        match self {
            Self::Square => Vector::new(along, up),
            Self::Triangular => {
                let height = Number::ratio(3, 4).sqrt().expect("a positive fraction has a root");
                Vector::new(Number::ratio(2 * along + up, 2), height * Number::from(up))
            }
        }
    }

    /// Of the turns that give the same lattice, the smallest.
    pub fn least_turned(self, turn: Vec2) -> Vec2 {
        let turns = std::iter::successors(Some(turn), |&turn| Some(turned(turn, self.axis()))).take(6);
        turns.fold(turn, |a, b| if b.x > a.x { b } else { a })
    }

    /// The steps whose lengths are within `play` of `length`: one of each set that differ by the lattice's turns.
    fn steps_near(self, length: f64, play: f64) -> impl Iterator<Item = Vec2> {
        let rows = (0..=((length + play) / self.axis().y) as i32).map(f64::from);
        rows.flat_map(move |up| {
            let start = self.axis() * up;
            let along = |radius: f64| (radius.max(0.0).powi(2) - start.y * start.y).max(0.0).sqrt() - start.x;
            let (first, last) = (along(length - play).ceil().max(1.0), along(length + play));
            (first as i32..=last as i32).map(move |along| self.at([along.into(), up]))
        })
    }
}

/// How well corners must fit.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// How far apart two points that should coincide may be because of their digits.
    pub tolerance: f64,
    /// Besides that, a corner may be off by this share of the longest piece.
    pub roughness: f64,
    /// In any case it is within so many cells of its place.
    pub max_error: f64,
    /// How many such searches are made, each of which is another chance to fit by luck.
    pub attempts: f64,
    /// An error of less than this share of the longest piece proves no more than one of this share.
    pub least_error: f64,
}

impl Limits {
    /// In cells, where the longest piece is so many across. Rounding alone moves a corner by about half the tolerance.
    fn error(&self, cell: f64, across: f64) -> f64 {
        self.max_error.min((0.75 * self.tolerance / cell).max(self.roughness * across))
    }
}

/// Polygons moved onto a lattice.
#[derive(Clone, Debug)]
pub struct Snapped {
    /// The lattice.
    pub grid: Grid,
    /// Their corners, in cells.
    pub rings: Vec<Vec<Vec2>>,
    /// The side of a cell, in the polygons' own units.
    pub cell: f64,
    /// The farthest that a corner moved, in those units.
    pub error: f64,
    /// If they lie as they did, the turn of the lattice. Otherwise they have been set in a row.
    pub turn: Option<Vec2>,
}

impl Snapped {
    /// The exact corners, with cells of this size. The first of `origin` is a point of the lattice, and goes to the second.
    /// The lattice keeps its turn if that is a simple one, and otherwise lies upright.
    pub fn exact(&self, cell: &Number, origin: (Vec2, &Point)) -> Vec<Vec<Point>> {
        let step = self.simple_turn().unwrap_or_else(|| Vector::new(1, 0)) * cell;
        let corner = |&corner: &Vec2| origin.1 + self.grid.exact(corner - origin.0).turned(&step);
        self.rings.iter().map(|ring| ring.iter().map(corner).collect()).collect()
    }

    /// The turn, if it takes a short step of the lattice to an axis.
    fn simple_turn(&self) -> Option<Vector> {
        const LONGEST: f64 = 6.0;
        let all = bounds(self.rings.iter().flatten());
        let play = 4.0 * self.error / self.cell / all.width().max(all.height()) + 1e-9;
        let steps = self.grid.steps_near(0.0, LONGEST).flat_map(|step| [step, Vec2::new(step.x, -step.y)]);
        let turn = self.turn?;
        let step = steps
            .filter(|step| step.normalize().cross(turn).abs() < play)
            .min_by(|a, b| a.hypot2().total_cmp(&b.hypot2()))?;
        self.grid.exact(step).unit()
    }
}

/// The sizes of lattice to try: each is how many cells there are across the longest piece. The coarsest come first.
#[derive(Debug)]
pub struct Grids(Vec<(f64, Grid)>);

impl Default for Grids {
    fn default() -> Self {
        let steps = (1..=MAX_CELLS).flat_map(|x| (0..=x).map(move |y| (x, y)));
        let squares = steps
            .flat_map(|(x, y)| [(x * x + y * y, Grid::Square), (x * x + x * y + y * y, Grid::Triangular)]);
        let mut squares: Vec<(i32, Grid)> =
            squares.filter(|&(square, _)| square <= MAX_CELLS * MAX_CELLS).collect();
        squares.sort_unstable();
        squares.dedup();
        Self(squares.into_iter().map(|(square, grid)| (f64::from(square).sqrt(), grid)).collect())
    }
}

impl Grids {
    /// The coarsest lattice that every piece fits, if luck would hardly give such a fit. They are set in a row.
    pub fn snapped(&self, rings: &[Vec<Vec2>], limits: Limits) -> Option<Snapped> {
        let chords: Vec<Chord> = rings.iter().map(|ring| Chord::longest(ring)).collect::<Option<_>>()?;
        let mut order: Vec<usize> = (0..rings.len()).collect();
        order.order_by(|&a, &b| chords[b].step.hypot2().total_cmp(&chords[a].step.hypot2()));
        let longest = chords[*order.first()?].step.length();

        let mut tried = [0.0; 2];
        self.0.iter().find_map(|&(across, grid)| {
            tried[grid as usize] += 1.0;
            let max_error = limits.error(longest / across, across);
            let mut cells = vec![Ring::new(); rings.len()];
            for &piece in &order {
                cells[piece] = chords[piece].alone(&rings[piece], grid, longest / across, 2.0 * max_error)?;
            }
            let spread = |rings: &[Ring]| rings.iter().map(|ring| spread(ring)).sum::<f64>();
            let cell = (spread(rings) / spread(&cells)).sqrt();
            let errors =
                Vec::from_iter(rings.iter().zip(&cells).map(|(ring, cells)| error(ring, cells, cell)));
            let error = errors.iter().copied().fold(0.0, f64::max);

            // Pieces that fit far better than the worst fit a coarser grid too, and are no evidence for a fine one.
            let evidence =
                cells.iter().zip(errors).filter(|&(_, own)| across <= COARSE || 10.0 * own >= error);
            let freedom = degrees_of_freedom(evidence.map(|(ring, _)| ring));
            let chance = tried[grid as usize]
                * limits.attempts
                * (4.0 * error.max(limits.least_error * across)).powi(freedom);
            (error <= max_error && chance <= MAX_CHANCE)
                .then(|| Snapped {
                    grid,
                    rings: in_a_row(&cells, grid),
                    cell,
                    error: error * cell,
                    turn: None,
                })
                .filter(|snapped| keeps_equal_lengths(rings, snapped, limits.tolerance))
        })
    }
}

/// All the rings on one lattice, as they lie. Its cell is within the share `play` of `cell`.
pub fn together(rings: &[Vec<Vec2>], grid: Grid, cell: f64, play: f64, max_error: f64) -> Option<Snapped> {
    let points = rings.concat();
    let chord = Chord::longest(&points).filter(|chord| chord.step.length() < MAX_CELLS_TOGETHER * cell)?;
    let length = chord.step.length() / cell;
    let fit = |step: Vec2| {
        let cells = chord.laid_on(step, &points, grid, 3.0 * max_error)?;
        let fitted = Similarity::fitted(&cells, &points);
        let error = fitted.misfit(&cells, &points);
        // A square has the right shape on any step, so the scale must tell the fits apart.
        (error <= max_error * cell).then_some((
            fitted.direction(),
            cells,
            error + (step.length() - length).abs() * cell,
        ))
    };
    let fits = grid.steps_near(length, 2.0 * max_error + play * length).filter_map(fit).collect();
    let (turn, cells, _) = best(fits)?;
    let error = Similarity::fitted(&cells, &points).misfit(&cells, &points);
    let mut cells = cells.into_iter();
    let rings = rings.iter().map(|ring| cells.by_ref().take(ring.len()).collect()).collect();
    Some(Snapped { grid, rings, cell, error, turn: Some(turn) })
}

/// Of some fits, each a turn, the corners and an error, the closest. If several give that shape, the least turned.
fn best(fits: Vec<(Vec2, Ring, f64)>) -> Option<(Vec2, Ring, f64)> {
    let closest = fits.iter().min_by(|a, b| a.2.total_cmp(&b.2))?.1.clone();
    let alike = fits.into_iter().filter(|(_, cells, _)| Laying::new(cells, &closest).misfit < 1e-6);
    alike.max_by(|a, b| a.0.x.total_cmp(&b.0.x))
}

/// A corner, and the step from it to another that is about the farthest.
struct Chord {
    start: Vec2,
    step: Vec2,
}

impl Chord {
    fn longest(points: &[Vec2]) -> Option<Self> {
        let farthest = |from: Vec2| {
            points.iter().copied().max_by(|a, b| (*a - from).hypot2().total_cmp(&(*b - from).hypot2()))
        };
        let start = farthest(*points.first()?)?;
        Some(Self { start, step: farthest(start)? - start })
    }

    /// The points of the lattice that `points` come to when the chord is laid on `step`, if all come within `reach`.
    fn laid_on(&self, step: Vec2, points: &[Vec2], grid: Grid, reach: f64) -> Option<Ring> {
        let turn = grid.least_turned(turn_between(self.step, step) / self.step.hypot2());
        let near = |point: Vec2| Some(grid.nearest(point)).filter(|&place| (place - point).length() <= reach);
        points.iter().map(|&point| near(turned(point - self.start, turn))).collect()
    }

    /// The corners of its own piece, on a lattice at any turn.
    fn alone(&self, ring: &[Vec2], grid: Grid, cell: f64, max_error: f64) -> Option<Ring> {
        let fit = |step: Vec2| {
            let cells = self.laid_on(step, ring, grid, 2.0 * max_error)?;
            let (turn, error) = (Laying::new(&cells, ring).motion.direction(), error(ring, &cells, cell));
            (error <= max_error).then_some((turn, cells, error))
        };
        best(grid.steps_near(self.step.length() / cell, 2.0 * max_error).filter_map(fit).collect())
            .map(|(_, cells, _)| cells)
    }
}

fn spread(ring: &[Vec2]) -> f64 {
    let middle = mean(ring);
    ring.iter().map(|&corner| (corner - middle).hypot2()).sum()
}

/// How far a corner of `ring` is from its place, in cells.
fn error(ring: &[Vec2], cells: &[Vec2], cell: f64) -> f64 {
    Laying::new(&Vec::from_iter(ring.iter().map(|&corner| corner / cell)), cells).misfit
}

/// Whether sides and diagonals that were equal stay so. That keeps a square off a fine triangular lattice, and the
/// rhombs of an octagon off any. Lengths were equal if they differ by less than the fit can tell. Unless the fit is
/// exact, so were any that the lattice sets apart by less than the digits can show, such as 41 and 29√2.
pub fn keeps_equal_lengths(rings: &[Vec<Vec2>], snapped: &Snapped, tolerance: f64) -> bool {
    /// Only so many of the corners that follow each one are looked at.
    const NEIGHBOURS: usize = 6;
    let lengths = |rings: &[Ring]| {
        let from = |ring: &Ring, index: usize| {
            Vec::from_iter(
                ring[index + 1..].iter().take(NEIGHBOURS).map(|&other| (other - ring[index]).length()),
            )
        };
        Vec::from_iter(rings.iter().flat_map(|ring| (0..ring.len()).flat_map(move |index| from(ring, index))))
    };
    let mut pairs: Vec<(f64, f64)> = lengths(rings).into_iter().zip(lengths(&snapped.rings)).collect();
    let mut keeps = |length: &dyn Fn(&(f64, f64)) -> f64, equal: f64| {
        pairs.order_by(|a, b| length(a).total_cmp(&length(b)));
        pairs
            .windows(2)
            .all(|pair| length(&pair[1]) - length(&pair[0]) > equal || (pair[1].1 - pair[0].1).abs() < 1e-9)
    };
    let is_exact = snapped.error < tolerance / 100.0;
    keeps(&|&(drawn, _)| drawn, tolerance.clamp(snapped.error / 10.0, snapped.error))
        && (is_exact || keeps(&|&(_, cells)| cells * snapped.cell, tolerance / 2.0))
}

/// A low estimate of how many lengths would have to be right by chance: one or two for each different piece.
fn degrees_of_freedom<'a>(rings: impl Iterator<Item = &'a Ring>) -> i32 {
    let form = |ring: &Ring| {
        let mut sides: Vec<i64> = sides(ring).map(|side| side.length.powi(2).round() as i64).collect();
        sides.sort_unstable();
        sides
    };
    let mut forms: Vec<Vec<i64>> = rings.map(form).collect();
    forms.sort_unstable();
    forms.dedup();
    forms.iter().map(|sides| if sides.len() > 3 { 2 } else { 1 }).sum::<i32>().min(10)
}

/// The pieces set a cell or so apart, from left to right.
fn in_a_row(rings: &[Ring], grid: Grid) -> Vec<Ring> {
    let mut left = 0.0;
    let next = |ring: &Ring| {
        let own = bounds(ring);
        let shift = grid.nearest(Vec2::new(left - own.x0, -own.y0));
        left = own.x1 + shift.x + 1.0;
        ring.iter().map(|&corner| corner + shift).collect()
    };
    rings.iter().map(next).collect()
}
