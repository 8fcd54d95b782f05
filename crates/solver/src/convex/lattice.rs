//! The pieces in whole numbers, and the lines that their sides can lie along.

use std::collections::BTreeMap;

use num_integer::Integer;
use stomakhion_exact::Number;

use crate::{Puzzle, SearchError};

const MAX_CELLS: usize = 1000;

pub(super) type Step = [i32; 2];

pub(super) fn cross([ax, ay]: Step, [bx, by]: Step) -> i64 {
    i64::from(ax) * i64::from(by) - i64::from(ay) * i64::from(bx)
}

/// One of the grid's eight motions; the first four are its turns.
pub(super) fn moved([x, y]: Step, motion: usize) -> Step {
    let [x, y] = if motion < 4 { [x, y] } else { [x, -y] };
    [[x, y], [-y, x], [-x, -y], [y, -x]][motion % 4]
}

/// The corners of the ring with these sides, from the origin.
pub(super) fn corners(sides: &[Step]) -> impl Iterator<Item = Step> + Clone {
    sides.iter().scan([0, 0], |at, side| Some(std::mem::replace(at, [at[0] + side[0], at[1] + side[1]])))
}

/// Directions that the grid's motions take into each other.
pub(super) struct Family {
    /// The pieces' sides in these directions, each as a multiple of the shortest whole step, longest first.
    pub(super) sides: Vec<i32>,
}

pub(super) struct Lattice {
    /// The side of a cell.
    pub(super) unit: Number,
    /// Twice the pieces' area, in cells.
    pub(super) double_area: i64,
    /// Each piece's sides.
    pieces: Vec<Vec<Step>>,
    /// Those with the fewest sides, which rule out the most, come first.
    pub(super) families: Vec<Family>,
    /// The shortest step in each direction from east up to but not including west, anticlockwise, and its family.
    pub(super) directions: Vec<(Step, usize)>,
    /// How many of the grid's motions the pieces may make.
    pub(super) motions: usize,
}

impl Lattice {
    pub(super) fn new(puzzle: &Puzzle, flips: bool) -> Result<Self, SearchError> {
        let (unit, pieces) = whole_sides(puzzle)?;
        let motions = if flips { 8 } else { 4 };
        let mut families: BTreeMap<Step, Vec<i32>> = BTreeMap::new();
        for &[x, y] in pieces.iter().flatten() {
            let multiple = x.gcd(&y);
            let images = (0..motions).map(|motion| moved([x / multiple, y / multiple], motion));
            families.entry(images.max().unwrap_or_default()).or_default().push(multiple);
        }
        let mut families: Vec<(Step, Vec<i32>)> = families.into_iter().collect();
        families.sort_by_key(|(_, sides)| sides.len());

        let mut directions = Vec::new();
        for (family, (step, sides)) in families.iter_mut().enumerate() {
            sides.sort_by(|a, b| b.cmp(a));
            let upward = (0..motions).map(|motion| moved(*step, motion)).filter(|&[x, y]| (y, x) > (0, 0));
            directions.extend(upward.map(|step| (step, family)));
        }
        directions.sort_by(|a, b| 0.cmp(&cross(a.0, b.0)));
        directions.dedup();

        let double_area =
            |sides: &Vec<Step>| corners(sides).zip(sides).map(|(at, &side)| cross(at, side)).sum::<i64>();
        let families = families.into_iter().map(|(_, sides)| Family { sides }).collect();
        Ok(Self {
            unit,
            double_area: pieces.iter().map(double_area).sum(),
            pieces,
            families,
            directions,
            motions,
        })
    }

    /// Whether a convex shape of the pieces' area can have two corners `chord` apart.
    ///
    /// It holds a triangle on each side of the chord, so twice its area is at least the chord's length times its
    /// width across the chord; and it is as wide as every piece, lying whichever way is narrowest.
    pub(super) fn allows_chord(&self, chord: Step) -> bool {
        self.pieces.iter().all(|sides| {
            (0..self.motions).any(|motion| {
                let heights = corners(sides).map(|corner| cross(chord, moved(corner, motion)));
                heights.clone().max().unwrap_or(0) - heights.min().unwrap_or(0) <= self.double_area
            })
        })
    }

    /// No shape that the pieces make is further across: its outline is made of their sides.
    pub(super) fn diameter(&self) -> f64 {
        let perimeters: f64 = self.pieces.iter().flatten().map(|&[x, y]| f64::from(x).hypot(y.into())).sum();
        perimeters / 2.0 * self.unit.to_f64()
    }
}

/// The largest cell in which all sides are whole, and the sides in such cells.
fn whole_sides(puzzle: &Puzzle) -> Result<(Number, Vec<Vec<Step>>), SearchError> {
    let too_fine = || SearchError::TooLarge { what: "grid cells along a piece's side", limit: MAX_CELLS };
    let mut sides = Vec::new();
    for piece in puzzle.pieces() {
        let own: Vec<[Number; 2]> =
            piece.outline().sides().map(|[from, to]| [&to.x - &from.x, &to.y - &from.y]).collect();
        if !own.iter().flatten().all(Number::is_rational) {
            return Err(SearchError::NoGrid(piece.name().into()));
        }
        sides.push(own);
    }
    let (mut above, mut below) = (0, 1_i64);
    for part in sides.iter().flatten().flatten() {
        let (numerator, denominator) =
            part.to_ratio().filter(|&(numerator, _)| numerator != i64::MIN).ok_or_else(too_fine)?;
        above = numerator.gcd(&above);
        below = (below / below.gcd(&denominator)).checked_mul(denominator).ok_or_else(too_fine)?;
    }
    let in_cells = |part: &Number| {
        let cells = (part * Number::ratio(below, above)).to_ratio().map(|(cells, _)| cells);
        cells
            .filter(|cells| cells.unsigned_abs() <= MAX_CELLS as u64)
            .map(|cells| cells as i32)
            .ok_or_else(too_fine)
    };
    let whole = |own: &Vec<[Number; 2]>| own.iter().map(|[x, y]| Ok([in_cells(x)?, in_cells(y)?])).collect();
    Ok((Number::ratio(above, below), sides.iter().map(whole).collect::<Result<_, _>>()?))
}
