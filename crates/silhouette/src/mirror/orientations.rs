//! The pieces on their square grid, in each of its eight orientations, and the mirror lines of that grid.

use std::sync::atomic::{AtomicU16, Ordering};

use kurbo::Vec2;

use super::stock::{Kinds, Stock};
use crate::geometry::{self, PieceTable, sides};
use crate::whole::{self, Whole, float, minus, plus, reduced, whole_sides};

/// The most directions that the pieces' sides may have, and the most cells that a piece may span.
pub(super) const MOST_LINES: usize = 32;
pub(super) const MOST_SPAN: i32 = 24;
/// The bits of an orientation. The coordinates are swapped before they are negated.
const NEGATES_X: u8 = 1;
const NEGATES_Y: u8 = 2;
const SWAPS: u8 = 4;
/// By none, one, two and three quarters.
pub(super) const TURNS: [u8; 4] = [0, SWAPS | NEGATES_X, NEGATES_X | NEGATES_Y, SWAPS | NEGATES_Y];
pub(super) const ORIENTATIONS: u8 = 8;
/// Areas are counted in this many parts of a cell.
pub(super) const AREA_PARTS: f64 = 8.0;

/// A piece on the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Tile {
    /// Its kind times [`ORIENTATIONS`], plus its orientation.
    pub(super) pose: u8,
    /// The least corner of its bounding box.
    pub(super) at: [i8; 2],
}

impl Tile {
    pub(super) fn kind(self) -> usize {
        usize::from(self.pose / ORIENTATIONS)
    }

    pub(super) fn place(self) -> Whole {
        self.at.map(i32::from)
    }
}

/// A mirror line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Axis {
    /// x = 0, with no piece near it, so that a group is a pair of congruent shapes.
    Apart,
    /// x = 0.
    Line,
    /// x = 1/2.
    Middle,
    /// x = y.
    Diagonal,
}

impl Axis {
    pub(super) const ALL: [Self; 4] = [Self::Apart, Self::Line, Self::Middle, Self::Diagonal];

    #[inline]
    pub(super) fn mirrored(self, [x, y]: Whole) -> Whole {
        match self {
            Self::Apart | Self::Line => [-x, y],
            Self::Middle => [1 - x, y],
            Self::Diagonal => [y, x],
        }
    }

    /// A point of the grid, after the motion that takes this line to x = 0.
    pub(super) fn upright(self, point: Whole) -> Vec2 {
        let Vec2 { x, y } = float(point);
        match self {
            Self::Apart | Self::Line => Vec2::new(x, y),
            Self::Middle => Vec2::new(x - 0.5, y),
            Self::Diagonal => Vec2::new(x - y, x + y) * std::f64::consts::FRAC_1_SQRT_2,
        }
    }
}

/// One end of a side.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub(super) at: Whole,
    /// The number of the side's direction, either way along.
    pub(super) line: usize,
    /// One at the start, and minus one at the end.
    pub(super) sign: i8,
}

/// A kind of piece in one orientation, with its bounding box from the origin to `size`.
pub(super) struct Pose {
    /// Anticlockwise.
    pub(super) corners: Vec<Whole>,
    pub(super) marks: Vec<Mark>,
    /// False if it is turned over against the rules, or repeats an earlier pose.
    pub(super) is_used: bool,
    /// In [`AREA_PARTS`].
    pub(super) area: i32,
    size: Whole,
    /// Convex and anticlockwise.
    parts: Vec<Vec<Vec2>>,
}

pub(super) struct Orientations {
    pub(super) kinds: Kinds,
    pub(super) poses: Vec<Pose>,
    /// The shortest whole vector of each direction.
    pub(super) lines: Vec<Whole>,
    /// The side of a cell, as a share of the side of the pieces' square.
    pub(super) cell: f64,
    /// For two poses and each offset at which their boxes overlap: one more than the area shared, once it is known.
    shared: Vec<Vec<AtomicU16>>,
}

impl Orientations {
    /// `None` unless the pieces are of few kinds, and lie on a coarse grid.
    pub(super) fn new(table: &PieceTable) -> Option<Self> {
        let (kinds, (cell, forms)) = (Kinds::new(table)?, whole_sides(table)?);
        let (mut poses, mut lines) = (Vec::<Pose>::new(), Vec::new());
        for &piece in &kinds.firsts {
            let form = table.forms.iter().position(|form| form.piece == piece)?;
            let walk = |at: &mut Whole, &side: &Whole| Some(std::mem::replace(at, plus(*at, side)));
            let (corners, first) = (Vec::from_iter(forms[form].iter().scan([0, 0], walk)), poses.len());
            for orientation in 0..ORIENTATIONS {
                let mut pose = Pose::new(&corners, &table.forms[form].parts, orientation, &mut lines);
                let is_repeated = |other: &Pose| other.is_used && other.has_corners_of(&pose);
                pose.is_used = (table.puzzle.flips() || !is_flipped(orientation))
                    && !poses[first..].iter().any(is_repeated);
                poses.push(pose);
            }
        }
        if lines.len() > MOST_LINES || poses.iter().any(|pose| pose.size[0] > MOST_SPAN) {
            return None;
        }
        let unknown = |[x, y]: Whole| (0..x * y).map(|_| AtomicU16::new(0)).collect();
        let shared = poses.iter().flat_map(|a| poses.iter().map(|b| unknown(plus(a.size, b.size)))).collect();
        Some(Self { kinds, lines, cell: cell.to_f64() / table.unit, shared, poses })
    }

    pub(super) fn pose(&self, tile: Tile) -> &Pose {
        &self.poses[usize::from(tile.pose)]
    }

    pub(super) fn corners(&self, tile: Tile) -> impl Iterator<Item = Whole> {
        self.pose(tile).corners.iter().map(move |&corner| plus(corner, tile.place()))
    }

    pub(super) fn stock_of(&self, tiles: &[Tile]) -> Stock {
        tiles.iter().fold(Stock::NONE, |stock, tile| self.kinds.with_one(stock, tile.kind()))
    }

    /// The number of the direction along `side`.
    pub(super) fn line_of(&self, side: Whole) -> usize {
        self.lines.iter().position(|&line| line == direction(side)).expect("a direction of some pose")
    }

    pub(super) fn mirrored(&self, tile: Tile, axis: Axis) -> Tile {
        let (pose, far) = (tile.pose, plus(tile.place(), self.pose(tile).size));
        if axis == Axis::Diagonal {
            let exchanged =
                if pose & NEGATES_X == (pose & NEGATES_Y) >> 1 { 0 } else { NEGATES_X | NEGATES_Y };
            return Tile { pose: pose ^ SWAPS ^ exchanged, at: [tile.at[1], tile.at[0]] };
        }
        Tile { pose: pose ^ NEGATES_X, at: [axis.mirrored(far)[0] as i8, tile.at[1]] }
    }

    #[inline]
    pub(super) fn boxes_meet(&self, a: Tile, b: Tile) -> bool {
        let offset = minus(b.place(), a.place());
        (0..2).all(|axis| (-self.pose(b).size[axis]..=self.pose(a).size[axis]).contains(&offset[axis]))
    }

    /// The area that two tiles share, rounded up to whole [`AREA_PARTS`].
    #[inline]
    pub(super) fn shared(&self, a: Tile, b: Tile) -> i32 {
        let (ours, theirs, offset) = (self.pose(a), self.pose(b), minus(b.place(), a.place()));
        let ([x, y], [width, height]) = (plus(offset, theirs.size), plus(ours.size, theirs.size));
        if !(1..width).contains(&x) || !(1..height).contains(&y) {
            return 0;
        }
        let known = &self.shared[usize::from(a.pose) * self.poses.len() + usize::from(b.pose)];
        let known = &known[(y * width + x) as usize];
        if known.load(Ordering::Relaxed) == 0 {
            known.store(1 + ours.shared(theirs, offset), Ordering::Relaxed);
        }
        i32::from(known.load(Ordering::Relaxed)) - 1
    }
}

fn is_flipped(orientation: u8) -> bool {
    orientation.count_ones() % 2 == 1
}

fn direction(side: Whole) -> Whole {
    let ([x, y], _) = reduced(side);
    [x, y].max([-x, -y])
}

impl Pose {
    fn new(corners: &[Whole], parts: &[Vec<usize>], orientation: u8, lines: &mut Vec<Whole>) -> Self {
        let sign = |bit: u8| if orientation & bit == 0 { 1 } else { -1 };
        let oriented = |&[x, y]: &Whole| {
            let [x, y] = if orientation & SWAPS == 0 { [x, y] } else { [y, x] };
            [x * sign(NEGATES_X), y * sign(NEGATES_Y)]
        };
        let corners: Vec<Whole> = corners.iter().map(oriented).collect();
        let bound =
            |pick: fn(i32, i32) -> i32| [0, 1].map(|axis| corners.iter().map(|at| at[axis]).fold(0, pick));
        let (least, most) = (bound(i32::min), bound(i32::max));
        let ring = |numbers: &[usize]| {
            let mut ring: Vec<Whole> = numbers.iter().map(|&corner| minus(corners[corner], least)).collect();
            if is_flipped(orientation) {
                ring.reverse();
            }
            ring
        };
        let parts: Vec<Vec<Vec2>> =
            parts.iter().map(|part| ring(part).into_iter().map(float).collect()).collect();
        let corners = ring(&Vec::from_iter(0..corners.len()));
        let mut marks = Vec::new();
        for [start, end] in whole::sides(&corners) {
            let along = direction(minus(end, start));
            let line = lines.iter().position(|&line| line == along).unwrap_or(lines.len());
            lines.extend((line == lines.len()).then_some(along));
            marks.extend([Mark { at: start, line, sign: 1 }, Mark { at: end, line, sign: -1 }]);
        }
        let area = (parts.iter().map(|part| geometry::area(part)).sum::<f64>() * AREA_PARTS) as i32;
        Self { corners, marks, is_used: true, area, size: minus(most, least), parts }
    }

    fn has_corners_of(&self, other: &Self) -> bool {
        let sides = |pose: &Self| Vec::from_iter(pose.marks.chunks(2).map(|ends| [ends[0].at, ends[1].at]));
        sides(self).iter().all(|side| sides(other).contains(side))
    }

    #[cold]
    fn shared(&self, other: &Self, offset: Whole) -> u16 {
        let common = |ours: &Vec<Vec2>, theirs: &Vec<Vec2>| {
            let moved = theirs.iter().map(|&corner| corner + float(offset)).collect();
            geometry::area(
                &sides(ours).fold(moved, |ring: Vec<Vec2>, side| geometry::left_part(&ring, &side)),
            )
        };
        let area: f64 =
            self.parts.iter().flat_map(|ours| other.parts.iter().map(|theirs| common(ours, theirs))).sum();
        (area * AREA_PARTS - 1e-6).ceil() as u16
    }
}
