//! Aligns all the pieces of a filling with the outline and each other, by least squares.

use kurbo::Vec2;
use nalgebra::{DMatrix, DVector};

use super::search::FreeSpace;
use crate::geometry::{PieceTable, Placement, Segment, Similarity, Stretch};

const ROUNDS: usize = 3;
/// Keeps a piece still in any direction that no contact constrains.
const DAMPING: f64 = 1e-4;

/// Moves `placements`, and returns the factor by which the outline must grow to suit them best: overlaps and gaps make a
/// drawing's area a poor guide to its scale.
pub(crate) fn polish(table: &PieceTable, outline: &FreeSpace, placements: &mut [Placement]) -> f64 {
    let mut scale = 1.0;
    for _ in 0..ROUNDS {
        let Some(step) = step(table, outline, placements, scale) else { break };
        for (placement, &[x, y, angle]) in placements.iter_mut().zip(step.as_slice().as_chunks().0) {
            placement.motion =
                placement.motion.then(Similarity::nudge(placement.centre(), angle, Vec2::new(x, y)));
        }
        scale += step[3 * placements.len()];
    }
    scale
}

/// One Gauss-Newton step: a shift and a turn for each piece, then the change of scale.
fn step(
    table: &PieceTable,
    outline: &FreeSpace,
    placements: &[Placement],
    scale: f64,
) -> Option<DVector<f64>> {
    let last = 3 * placements.len();
    let mut normal = DMatrix::identity(last + 1, last + 1) * DAMPING;
    let mut right_side = DVector::zeros(last + 1);
    let mut observe = |gradient: &[(usize, f64)], gap: f64, stretch: &Stretch| {
        let weight = stretch.length() / (1.0 + (stretch.widest_gap() / outline.slack).powi(2));
        for &(row, rate) in gradient {
            right_side[row] -= weight * rate * gap;
            gradient.iter().for_each(|&(column, other)| normal[(row, column)] += weight * rate * other);
        }
    };
    let gradient = |piece: usize, point: Vec2, across: Vec2| {
        [
            (3 * piece, across.x),
            (3 * piece + 1, across.y),
            (3 * piece + 2, (point - placements[piece].centre()).cross(across)),
        ]
    };

    let reach = 2.0 * outline.slack;
    let sides: Vec<(usize, Segment)> = placements
        .iter()
        .enumerate()
        .flat_map(|(piece, placement)| table.sides(placement).into_iter().map(move |side| (piece, side)))
        .collect();
    for &(piece, side) in &sides {
        let walls = outline.walls.iter().map(|wall| {
            (None, Segment { start: wall.line.start * scale, length: wall.line.length * scale, ..wall.line })
        });
        let neighbours = sides
            .iter()
            .take_while(|(other, _)| *other < piece)
            .map(|(other, side)| (Some(*other), side.reversed()));
        for (neighbour, line) in walls.chain(neighbours) {
            let Some(stretch) = side.beside(&line, reach) else { continue };
            let across = line.direction.turn_90();
            for (along, gap) in stretch.along.into_iter().zip(stretch.gaps) {
                let point = side.at(along);
                let theirs = match neighbour {
                    Some(other) => gradient(other, point, -across),
                    None => [(last, -across.dot(line.start) / scale), (last, 0.0), (last, 0.0)],
                };
                observe([gradient(piece, point, across), theirs].as_flattened(), gap, &stretch);
            }
        }
    }
    Some(normal.cholesky()?.solve(&right_side))
}
