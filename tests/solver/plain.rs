//! A second opinion: a search with no tables, pruning, symmetry breaking or memory.

use std::collections::BTreeSet;

use stomakhion::{Arrangement, Puzzle};
use stomakhion_exact::{Motion, Point, Polygon, Shape, ShapeError};

pub(crate) type Tiling = BTreeSet<Polygon>;

pub(crate) fn tiling(arrangement: &Arrangement) -> Tiling {
    arrangement.pieces().iter().map(|piece| piece.outline().clone()).collect()
}

/// Every tiling whose pieces make only `allowed` motions.
pub(crate) fn tilings(puzzle: &Puzzle, shape: &Shape, allowed: &dyn Fn(&Motion) -> bool) -> BTreeSet<Tiling> {
    let pieces: Vec<&Polygon> = puzzle.pieces().iter().map(|piece| piece.outline()).collect();
    fill(shape, &pieces, allowed)
}

fn fill(empty: &Shape, pieces: &[&Polygon], allowed: &dyn Fn(&Motion) -> bool) -> BTreeSet<Tiling> {
    // The least point is a convex corner.
    let side = empty.sides().min().unwrap();
    let mut found = BTreeSet::new();
    for (index, piece) in pieces.iter().enumerate() {
        if pieces[..index].contains(piece) {
            continue;
        }
        let others = [&pieces[..index], &pieces[index + 1..]].concat();
        for placed in
            layings(piece, side).filter(allowed).map(|motion| piece.moved(&motion)).collect::<Tiling>()
        {
            let rests = match empty.without(&(&placed).into()) {
                Ok(rest) => fill(&rest, &others, allowed),
                Err(ShapeError::Flat) if others.is_empty() => [Tiling::new()].into(),
                Err(_) => continue,
            };
            found.extend(rests.into_iter().map(|rest| rest.into_iter().chain([placed.clone()]).collect()));
        }
    }
    found
}

/// Each way to lay a side of `piece` along `side` from its start, with the piece on the left.
pub(crate) fn layings<'a>(piece: &'a Polygon, side: [&'a Point; 2]) -> impl Iterator<Item = Motion> + 'a {
    let both = move |[from, to]: [&Point; 2]| {
        [Motion::laying([from, to], side, false), Motion::laying([to, from], side, true)]
    };
    piece.sides().flat_map(both).flatten()
}
