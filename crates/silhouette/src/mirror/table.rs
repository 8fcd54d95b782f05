//! The groups of a piece set. The stomakhion's take long to find, so they are stored.
//!
//! The stored bytes describe the set, and then each group: a byte with its axis and its number of tiles, and for each
//! tile its pose and its place.

use rayon::prelude::*;
use stomakhion_solver::Watch;

use super::cancelling;
use super::group::{self, Group};
use super::guide::Guide;
use super::orientations::{Axis, ORIENTATIONS, Orientations, Tile};
use super::stock::Divisions;
use crate::laying::Field;

const STORED: &[u8] = include_bytes!("stomakhion.groups");
/// The width of the search for any other set, at an effort of one. It is less if the pieces have more sides along one
/// line than this, in all their poses, since each is tried at each step.
const WIDTH: f64 = 6000.0;
const USUAL_SIDES: f64 = 70.0;
const COUNT_BITS: u32 = 4;

/// Those that are not stored are looked for near the `picture`, if there is one.
pub(super) fn groups(
    pieces: &Orientations,
    picture: Option<&Field>,
    effort: f64,
    watch: &Watch,
) -> Vec<Group> {
    match STORED.strip_prefix(&description(pieces)[..]) {
        Some(bytes) => decoded(bytes),
        None => {
            let marks = pieces.poses.iter().filter(|pose| pose.is_used).flat_map(|pose| &pose.marks);
            let sides = (marks.count() / (2 * pieces.lines.len())) as f64;
            searched(
                pieces,
                picture,
                (WIDTH * (USUAL_SIDES / sides).min(1.0) * effort.sqrt()) as usize,
                watch,
            )
        }
    }
}

/// Only those that leave pieces which also divide into groups.
fn searched(pieces: &Orientations, picture: Option<&Field>, width: usize, watch: &Watch) -> Vec<Group> {
    let about = |&axis: &Axis| {
        let guide = picture.filter(|_| axis != Axis::Apart).map(|field| Guide::new(pieces, axis, field));
        cancelling::groups(pieces, axis, guide, width, watch)
    };
    let mut groups = group::tidy(Axis::ALL.par_iter().flat_map_iter(about).collect(), pieces);
    let stock = |group: &Group| pieces.stock_of(&group.tiles);
    let usable = Divisions::new(&pieces.kinds, groups.iter().map(stock)).of(pieces.kinds.all);
    groups.retain(|group| usable.binary_search_by_key(&stock(group), |&[taken, _]| taken).is_ok());
    groups
}

/// All that the groups depend on: each kind's count, its corners, and which ways it may lie.
fn description(pieces: &Orientations) -> Vec<u8> {
    let mut bytes = vec![pieces.kinds.counts.len() as u8];
    for (poses, &count) in pieces.poses.chunks(ORIENTATIONS.into()).zip(&pieces.kinds.counts) {
        let used = poses.iter().fold(0, |bits, pose| bits << 1 | u8::from(pose.is_used));
        bytes.extend([count as u8, used, poses[0].corners.len() as u8]);
        bytes.extend(poses[0].corners.as_flattened().iter().map(|&part| part as u8));
    }
    bytes
}

fn decoded(mut bytes: &[u8]) -> Vec<Group> {
    let mut groups = Vec::new();
    while let Some(&head) = bytes.split_off_first()
        && let Some(tiles) = bytes.split_off(..3 * usize::from(head % (1 << COUNT_BITS)))
    {
        let tiles = tiles.as_chunks().0.iter().map(|&[pose, x, y]| Tile { pose, at: [x as i8, y as i8] });
        groups.push(Group { axis: Axis::ALL[usize::from(head >> COUNT_BITS)], tiles: tiles.collect() });
    }
    groups
}

#[cfg(test)]
mod tests {
    use stomakhion_exact::{Point, Polygon, Shape};
    use stomakhion_solver::Puzzle;

    use super::*;
    use crate::geometry::PieceTable;

    const STORED_WIDTH: usize = 3_000_000;

    fn pieces(set: &str) -> Orientations {
        let path = format!("{}/../../puzzles/pieces/{set}.toml", env!("CARGO_MANIFEST_DIR"));
        let puzzle = Puzzle::from_toml(&std::fs::read_to_string(path).unwrap()).unwrap();
        Orientations::new(&PieceTable::of(&puzzle)).unwrap()
    }

    fn encoded(pieces: &Orientations, groups: &[Group]) -> Vec<u8> {
        let mut bytes = description(pieces);
        for Group { axis, tiles } in groups {
            bytes.push((*axis as u8) << COUNT_BITS | tiles.len() as u8);
            bytes.extend(tiles.iter().flat_map(|&Tile { pose, at: [x, y] }| [pose, x as u8, y as u8]));
        }
        bytes
    }

    /// In exact numbers, and so with nothing of the search.
    fn is_symmetric(pieces: &Orientations, group: &Group) -> bool {
        let union = |place: &dyn Fn([i32; 2]) -> [i32; 2]| {
            let polygon =
                |&tile| Polygon::new(pieces.corners(tile).map(place).map(|[x, y]| Point::new(x, y))).unwrap();
            Shape::union(&Vec::from_iter(group.tiles.iter().map(polygon))).expect("no overlap")
        };
        let (shape, image) = (union(&|corner| corner), union(&|corner| group.axis.mirrored(corner)));
        shape.sides().all(|side| image.sides().any(|other| other == side))
    }

    #[test]
    fn stored_and_found_groups_are_symmetric() {
        for (set, least) in [("stomakhion", 12_000), ("tangram", 100), ("pentominoes", 100)] {
            let pieces = pieces(set);
            let groups = groups(&pieces, None, 0.1, &Watch::new());
            assert!(groups.len() >= least, "{set} has {}", groups.len());
            assert!(
                groups.iter().step_by(groups.len() / 100).all(|group| is_symmetric(&pieces, group)),
                "{set}"
            );
        }
    }

    #[test]
    #[ignore = "takes two minutes"]
    fn the_stored_groups_are_those_that_a_wide_search_finds() {
        let pieces = pieces("stomakhion");
        let rebuilt = encoded(&pieces, &searched(&pieces, None, STORED_WIDTH, &Watch::new()));
        if rebuilt != STORED {
            let path = std::env::temp_dir().join("stomakhion.groups");
            std::fs::write(&path, rebuilt).unwrap();
            panic!("the stored groups are out of date; the new ones are in {}", path.display());
        }
    }
}
