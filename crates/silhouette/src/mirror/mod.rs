//! Makes an exactly symmetric figure that looks like any picture with a mirror line, however intricate.
//!
//! Few of the pieces have twins, so a figure cannot simply be laid twice. It is made of *groups*: unions of some pieces
//! that are symmetric themselves and lie across the line, and pairs of congruent unions that lie on either side of it.

mod beam;
mod cancelling;
mod group;
mod guide;
mod halves;
mod layout;
mod orientations;
mod stock;
mod table;

use kurbo::Vec2;
use stomakhion_solver::Watch;
use stomakhion_solver::sorting::Order;

use crate::filling::recognised;
use crate::geometry::{self, PieceTable, Segment, Similarity, moved, turn_between};
use crate::laying::{Draft, Field};
use crate::likeness::{Boundary, Likeness, Samples};
use crate::sketch::Sketch;
use crate::wishes::Wishes;
use beam::Picture;
use halves::Halves;
use layout::Layout;
use orientations::Orientations;

/// How many of the best layouts the finder gets to choose among.
const OFFERED: usize = 120;
/// With less effort than this the beam may come to no figure, and more takes much memory and finds nothing better.
const EFFORTS: [f64; 2] = [0.1, 4.0];

/// The figures that are symmetric about `axis`. There are none unless the pieces lie on a coarse grid.
pub(crate) fn figures(
    table: &PieceTable,
    sketch: &Sketch,
    axis: Segment,
    wishes: Wishes,
    watch: &Watch,
) -> Vec<Draft> {
    let (Some(pieces), rings) = (Orientations::new(table), sketch.plain_rings()) else { return Vec::new() };
    if rings.is_empty() || watch.is_stopped() {
        return Vec::new();
    }
    let to_sketch = Similarity::rigid(turn_between(Vec2::new(0.0, 1.0), axis.direction), axis.start);
    let upright = |ring: &Vec<Vec2>| ring.iter().map(|&corner| to_sketch.apply_back(corner)).collect();
    let rings: Vec<Vec<Vec2>> = rings.iter().map(upright).collect();

    let effort = wishes.effort.clamp(EFFORTS[0], EFFORTS[1]);
    let likeness = Likeness::new(&rings, Some(layout::MIRROR_LINE), wishes.most_corners);
    let on_right: Vec<Segment> = likeness.sides.iter().copied().filter_map(group::on_right).collect();
    let picture =
        Picture { field: Field::new(&likeness.sides), samples: Samples::of_drawing(&on_right), likeness };
    let bounds = geometry::bounds(rings.iter().flatten());
    let halves = Halves::new(
        &pieces,
        table::groups(&pieces, Some(&picture.field), effort, watch),
        &picture.field,
        [bounds.y0, bounds.y1],
    );
    let layouts = beam::search(&picture, &halves, &pieces.kinds, effort, watch);
    let draft = |layout: &Layout| {
        let rings = moved(&Vec::from_iter(layout.laid.iter().flat_map(|laid| halves.rings(laid))), to_sketch);
        let (mut placements, _) = recognised(table, rings)?;
        placements.order_by_key(|placement| placement.form);
        let rings: Vec<Vec<Vec2>> = placements.iter().map(|placement| table.corners(placement)).collect();
        Some(Draft { outline: Boundary::of(&rings), rings, placements, parts: 1, is_mirrored: true })
    };
    layouts.iter().take(OFFERED).filter_map(draft).collect()
}
