//! From a finished ring to an exact polygon, always posed the same way.

use stomakhion_exact::{Number, Point, Polygon, Vector};

use super::pieces::Pieces;
use super::ring::Edge;
use crate::sorting::Order;

/// A convex polygon, as its sides in order.
pub(super) struct ConvexOutline {
    sides: Vec<Vector>,
    /// Each side's direction, and the direction in the file of a piece's side of the same class.
    directions: Vec<[Vector; 2]>,
    flips: bool,
}

/// For each side its squared length and its dot product with the next, read from the corner and in the direction
/// that make the list least. Two convex polygons are congruent exactly when these are equal.
pub(super) type Form = Vec<[Number; 2]>;

impl ConvexOutline {
    /// Its first side lies as that of its class does in the file, so on the grid if the pieces kept to it.
    pub(super) fn new(ring: &[Edge], pieces: &Pieces) -> Self {
        let in_file = |edge: &Edge| pieces.classes[usize::from(edge.class)].direction.clone();
        let (mut sides, mut directions) = (Vec::new(), Vec::new());
        let mut along = in_file(&ring[0]);
        for (index, edge) in ring.iter().enumerate() {
            if index > 0 {
                along = -along.turned(&pieces.interner.exact_angle(edge.angle).mirrored());
            }
            sides.push(&along * pieces.interner.exact_length(edge.length));
            directions.push([along.clone(), in_file(edge)]);
        }
        Self { sides, directions, flips: pieces.flips }
    }

    /// Whether the sides end where they began.
    pub(super) fn is_closed(&self) -> bool {
        self.sides.iter().fold(Vector::default(), |sum, side| sum + side) == Vector::default()
    }

    pub(super) fn form(&self) -> Form {
        let count = self.sides.len();
        let squares: Vec<Number> = self.sides.iter().map(|side| side.dot(side)).collect();
        let dots: Vec<Number> =
            (0..count).map(|index| self.sides[index].dot(&self.sides[(index + 1) % count])).collect();
        let reading = |start: usize, is_backward: bool| -> Vec<[&Number; 2]> {
            let side = |step: usize| (if is_backward { start + count - step } else { start + step }) % count;
            (0..count)
                .map(|step| [&squares[side(step)], &dots[side(step + usize::from(is_backward))]])
                .collect()
        };
        let least = (0..count).flat_map(|start| [reading(start, false), reading(start, true)]).min();
        least.into_iter().flatten().map(|pair| pair.map(Clone::clone)).collect()
    }

    /// The polygon after whichever of the grid's motions stands it best.
    pub(super) fn on_grid(&self) -> Polygon {
        upright([self.sides.clone()], self.flips)
    }

    /// The polygon with the simplest coordinates that a side gives it, by lying level or as its class does in the file.
    pub(super) fn at_any_angle(&self) -> Polygon {
        let mut turns: Vec<Vector> = Vec::new();
        for [along, in_file] in &self.directions {
            turns.extend(
                [Vector::new(1, 0), in_file.clone(), in_file.mirrored()]
                    .map(|to| to.turned(&along.mirrored())),
            );
        }
        turns.order_by(Ord::cmp);
        turns.dedup();
        let poses: Vec<(i64, Vec<Vector>)> = turns
            .iter()
            .map(|turn| self.sides.iter().map(|side| side.turned(turn)).collect::<Vec<_>>())
            .map(|sides| (largest_denominator(&sides), sides))
            .collect();
        let least = poses.iter().map(|pose| pose.0).min();
        upright(poses.into_iter().filter(|pose| Some(pose.0) == least).map(|pose| pose.1), self.flips)
    }
}

/// An irrational coordinate counts as having the largest of all.
fn largest_denominator(sides: &[Vector]) -> i64 {
    let parts = sides.iter().flat_map(|side| [&side.x, &side.y]);
    parts.map(|part| part.to_ratio().map_or(i64::MAX, |(_, denominator)| denominator)).max().unwrap_or(1)
}

/// Of these polygons' images under the grid's motions, the lowest, on its broadest base, and touching both axes.
fn upright(poses: impl IntoIterator<Item = Vec<Vector>>, flips: bool) -> Polygon {
    let mut images = Vec::new();
    for sides in poses {
        let mut corners: Vec<Vector> = sides
            .iter()
            .scan(Vector::default(), |at, side| Some(std::mem::replace(at, &*at + side)))
            .collect();
        for _ in 0..4 {
            corners = corners.into_iter().map(|Vector { x, y }| Vector { x: -y, y: x }).collect();
            images.push(touching_axes(&corners));
            images.extend(
                flips.then(|| touching_axes(&corners.iter().map(Vector::mirrored).collect::<Vec<_>>())),
            );
        }
    }
    let stance = |image: &Vec<Point>| {
        let mut by_height: Vec<[Number; 2]> =
            image.iter().map(|Point { x, y }| [y.clone(), x.clone()]).collect();
        by_height.sort_unstable();
        let base = if by_height[1][0].is_zero() { &by_height[1][1] - &by_height[0][1] } else { Number::ZERO };
        (by_height[image.len() - 1][0].clone(), -base, by_height)
    };
    Polygon::new(images.into_iter().min_by_key(stance).into_iter().flatten())
        .expect("a finished ring is convex")
}

fn touching_axes(corners: &[Vector]) -> Vec<Point> {
    let least = |part: fn(&Vector) -> &Number| corners.iter().map(part).min().cloned().unwrap_or_default();
    let (left, bottom) = (least(|corner| &corner.x), least(|corner| &corner.y));
    corners.iter().map(|Vector { x, y }| Point::new(x - &left, y - &bottom)).collect()
}
