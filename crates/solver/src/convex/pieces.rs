//! The pieces as growth sees them: kinds, poses, and the classes that say which sides may lie together.

use std::cmp::Reverse;

use num_complex::Complex64;
use stomakhion_exact::{Motion, Number, Polygon, Vector};

use crate::search::{Angle, Interner, Length, Stock};
use crate::sorting::Order;
use crate::{Piece, Puzzle, SearchError, Watch};

/// The most different stocks that the tables of sums tell apart.
const MAX_STOCKS: u32 = 1 << 15;

/// Which sides may lie along each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rule {
    /// Those whose directions in the file differ by quarter turns, which keeps the pieces on their grid.
    Grid,
    /// Those whose lengths have a rational ratio. By the lemma in `docs/design/convex.md`, rational pieces lose no shape so.
    Commensurable,
    /// Any.
    Free,
}

pub(super) fn sides(polygon: &Polygon) -> Vec<Vector> {
    polygon.sides().map(|[from, to]| to - from).collect()
}

/// Two sides may lie along each other only if they have the same class.
pub(super) type Class = u16;

/// The first side that was met of a class.
pub(super) struct Representative {
    pub(super) direction: Vector,
    length: Number,
    /// The class of its mirror image, if pieces may be flipped.
    pub(super) mirror: Class,
}

/// The pieces that are left, and their place in a table of sums.
#[derive(Clone, Copy, Default)]
pub(super) struct IndexedStock {
    pub(super) bits: Stock,
    /// The counts of the kinds, as the digits of one number.
    pub(super) index: u32,
}

impl IndexedStock {
    /// There must be one.
    pub(super) fn without_one(self, kind: &Kind) -> Self {
        Self { bits: self.bits.without_one(kind.all), index: self.index - kind.stride }
    }
}

/// Pieces that are interchangeable under the rule. Unlike in the corner search, colours do not part them, and on the
/// grid their angles in the file may.
pub(super) struct Kind {
    pub(super) count: u32,
    pub(super) all: Stock,
    /// What one adds to a stock's index. It is nought if the index has no room, and sums then have any number.
    pub(super) stride: u32,
    /// Whether two of its sides lie on one line.
    pub(super) has_collinear_sides: bool,
}

/// A corner of a piece and the side that leaves it anticlockwise.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub(super) inside: Angle,
    /// The rest of the full turn.
    pub(super) outside: Angle,
    pub(super) length: Length,
    pub(super) class: Class,
    /// From the pose's first corner, in units of [`Pieces::reach`].
    pub(super) from: Complex64,
    pub(super) along: Complex64,
}

/// A kind lying one way up, with one of its corners singled out.
pub(super) struct Pose {
    pub(super) kind: usize,
    /// Anticlockwise from that corner.
    pub(super) sides: Vec<Side>,
}

pub(super) struct Pieces {
    pub(super) interner: Interner,
    pub(super) flips: bool,
    /// The largest first.
    pub(super) kinds: Vec<Kind>,
    pub(super) poses: Vec<Pose>,
    pub(super) classes: Vec<Representative>,
    pub(super) all: IndexedStock,
    /// No shape that the pieces make is further across.
    pub(super) reach: f64,
    /// In units of `reach`.
    pub(super) area: f64,
}

/// Half the pieces' perimeters. No shape that they make is further across, since its outline is made of their sides.
pub(super) fn reach(puzzle: &Puzzle) -> f64 {
    let sides = puzzle.pieces().iter().flat_map(|piece| sides(piece.outline()));
    sides.map(|side| float(&side).norm()).sum::<f64>() / 2.0
}

fn float(vector: &Vector) -> Complex64 {
    let [x, y] = vector.to_f64();
    Complex64::new(x, y)
}

impl Pieces {
    pub(super) fn new(puzzle: &Puzzle, rule: Rule, watch: &Watch) -> Result<Self, SearchError> {
        let reach = reach(puzzle);
        let mut pieces = Self {
            interner: Interner::default(),
            flips: puzzle.flips(),
            kinds: Vec::new(),
            poses: Vec::new(),
            classes: Vec::new(),
            all: IndexedStock::default(),
            reach,
            area: puzzle.area().to_f64() / reach / reach,
        };
        let mut by_area: Vec<_> = puzzle.pieces().iter().collect();
        by_area.order_by_key(|piece| Reverse(piece.outline().area()));
        for piece in by_area {
            pieces.add(piece, rule, watch)?;
        }
        for class in (0..pieces.classes.len()).filter(|_| puzzle.flips()) {
            let Representative { direction, length, .. } = &pieces.classes[class];
            pieces.classes[class].mirror = match rule {
                Rule::Grid => pieces.class(&direction.mirrored(), &length.clone(), rule, watch)?,
                Rule::Commensurable | Rule::Free => class as Class,
            };
        }
        for kind in &mut pieces.kinds {
            let IndexedStock { bits, index } = &mut pieces.all;
            kind.all = bits.add_kind(kind.count as usize);
            kind.stride =
                Some(*index + 1).filter(|stride| stride * (kind.count + 1) <= MAX_STOCKS).unwrap_or(0);
            *index += kind.stride * kind.count;
        }
        Ok(pieces)
    }

    fn add(&mut self, piece: &Piece, rule: Rule, watch: &Watch) -> Result<(), SearchError> {
        let outline = piece.outline();
        let sides = self.measure(piece, outline, rule, watch)?;
        if let Some(twin) = self.find(&sides) {
            self.kinds[twin].count += 1;
            return Ok(());
        }
        let mirror_image = match self.flips {
            true => Some(self.measure(piece, &outline.moved(&Motion::mirroring()), rule, watch)?),
            false => None,
        };
        for mut sides in [sides].into_iter().chain(mirror_image) {
            for _ in 0..sides.len() {
                if self.find(&sides).is_none() {
                    let moved = sides.iter().map(|side| Side { from: side.from - sides[0].from, ..*side });
                    self.poses.push(Pose { kind: self.kinds.len(), sides: moved.collect() });
                }
                sides.rotate_left(1);
            }
        }
        self.kinds.push(Kind {
            count: 1,
            all: Stock::default(),
            stride: 0,
            has_collinear_sides: has_collinear_sides(outline),
        });
        Ok(())
    }

    /// The kind that has a pose with these sides.
    fn find(&self, sides: &[Side]) -> Option<usize> {
        let exact = |side: &Side| (side.inside, side.length, side.class);
        self.poses
            .iter()
            .find(|pose| pose.sides.iter().map(exact).eq(sides.iter().map(exact)))
            .map(|pose| pose.kind)
    }

    /// `outline` is that of `piece`, or its mirror image.
    fn measure(
        &mut self,
        piece: &Piece,
        outline: &Polygon,
        rule: Rule,
        watch: &Watch,
    ) -> Result<Vec<Side>, SearchError> {
        let (vectors, nested_root) = (sides(outline), || SearchError::nested_root_in(piece));
        let mut back = -vectors.last().and_then(Vector::unit).ok_or_else(nested_root)?;
        let side = |(corner, vector): (_, &Vector)| {
            let length = vector.length().ok_or_else(nested_root)?;
            let along = vector.checked_div(&length).expect("a side has a length");
            let back = std::mem::replace(&mut back, -&along);
            Ok(Side {
                inside: self.interner.angle(&along, &back),
                outside: self.interner.angle(&back, &along),
                class: self.class(&along, &length, rule, watch)?,
                length: self.interner.length(length),
                from: float(&(corner - &outline.corners()[0])) / self.reach,
                along: float(&along),
            })
        };
        outline.corners().iter().zip(&vectors).map(side).collect()
    }

    fn class(
        &mut self,
        direction: &Vector,
        length: &Number,
        rule: Rule,
        watch: &Watch,
    ) -> Result<Class, SearchError> {
        let Vector { x, y } = direction.clone();
        let quarter_turn = Vector { x: -y, y: x };
        let turns = [-&quarter_turn, quarter_turn, -direction, direction.clone()];
        for (class, known) in (0..).zip(&self.classes) {
            watch.check()?;
            let is_alike = match rule {
                Rule::Grid => turns.contains(&known.direction),
                Rule::Commensurable => {
                    length.checked_div(&known.length).is_some_and(|ratio| ratio.is_rational())
                }
                Rule::Free => true,
            };
            if is_alike {
                return Ok(class);
            }
        }
        self.classes.push(Representative { direction: direction.clone(), length: length.clone(), mirror: 0 });
        Ok(self.classes.len() as Class - 1)
    }
}

fn has_collinear_sides(outline: &Polygon) -> bool {
    let (corners, sides) = (outline.corners(), sides(outline));
    (0..sides.len()).any(|a| {
        let is_parallel = |vector: &Vector| sides[a].turn_to(vector).is_eq();
        (0..a).any(|b| is_parallel(&sides[b]) && is_parallel(&(&corners[b] - &corners[a])))
    })
}
