//! Convex shapes.

use stomakhion::exact::{Motion, Number, Shape, Vector};
use stomakhion::solver::{Census, ConvexShape, Piece, SearchError, Watch};
use stomakhion::{Puzzle, Solver, Target};

use crate::random::{self, seeded};
use crate::{plain, polygon, puzzle};

fn by_sides(census: Census) -> Vec<usize> {
    let found = census.run().unwrap();
    assert!(found.complete);
    let sides = |shape: &ConvexShape| shape.outline.corners().len();
    found.shapes.chunk_by(|a, b| sides(a) == sides(b)).map(<[_]>::len).collect()
}

#[test]
fn the_published_censuses_hold() {
    assert_eq!(by_sides(Census::new(&puzzle("tangram"))), [1, 6, 2, 4]);
    assert_eq!(by_sides(Census::new(&puzzle("chie-no-ita"))).iter().sum::<usize>(), 16);
    assert_eq!(by_sides(Census::new(&puzzle("stomakhion-11"))), [3, 58, 104, 198, 181, 82, 10, 1]);
    assert_eq!(by_sides(Census::new(&puzzle("stomakhion")).max_sides(4)), [3, 80]);
}

#[test]
fn each_shape_has_the_counts_that_the_solver_gives_it_alone() {
    let puzzle = puzzle("stomakhion-11");
    for ConvexShape { outline, counts, .. } in Census::new(&puzzle).max_sides(5).run().unwrap().shapes {
        assert_eq!(Solver::new(&puzzle, &Target::new("", (&outline).into())).count(), Ok(counts));
    }
}

/// Every convex lattice polygon of this area, with its least corner at the origin, that fits a box `reach` across.
fn convex_polygons(ring: &mut Vec<[i32; 2]>, double_area_left: i32, reach: i32, found: &mut Vec<Shape>) {
    let turn = |[ax, ay]: [i32; 2], [bx, by]: [i32; 2], [x, y]: [i32; 2]| {
        (bx - ax) * (y - ay) - (by - ay) * (x - ax)
    };
    let last = ring[ring.len() - 1];
    if double_area_left == 0 {
        return found.push((&polygon(ring)).into());
    }
    for next in (0..=reach).flat_map(|x| (-reach..=reach).map(move |y| [x, y])).filter(|&next| next > [0, 0])
    {
        let gain = turn([0, 0], last, next);
        if ring.len() == 1
            || (1..=double_area_left).contains(&gain) && turn(ring[ring.len() - 2], last, next) > 0
        {
            ring.push(next);
            convex_polygons(ring, double_area_left - gain, reach, found);
            ring.pop();
        }
    }
}

fn extent(piece: &Piece) -> i32 {
    let corners = piece.outline().corners();
    let offsets = corners.iter().flat_map(|a| corners.iter().flat_map(move |b| (a - b).to_f64()));
    offsets.map(|offset| offset as i32).max().unwrap()
}

fn unpruned_census(puzzle: &Puzzle, flips: bool) -> Vec<Shape> {
    let keeps_grid = |motion: &Motion| {
        let Vector { x, y } = motion.apply_to_vector(&Vector::new(1, 0));
        (x.is_zero() || y.is_zero()) && (flips || !motion.is_mirroring())
    };
    let double_area = (puzzle.area() * Number::from(2)).to_f64() as i32;
    let mut candidates = Vec::new();
    // No shape is longer than its pieces laid end to end.
    convex_polygons(
        &mut vec![[0, 0]],
        double_area,
        puzzle.pieces().iter().map(extent).sum(),
        &mut candidates,
    );
    let mut shapes: Vec<Shape> = Vec::new();
    for shape in candidates {
        if !plain::tilings(puzzle, &shape, &keeps_grid).is_empty()
            && shapes.iter().all(|known| known.motions_onto(&shape).is_empty())
        {
            shapes.push(shape);
        }
    }
    shapes
}

#[test]
fn pruning_loses_no_shape_of_a_small_set() {
    let knights = "[[piece]]\nname = 'A'\noutline = [[0, 0], [2, 0], [0, 1]]\ncount = 3\n\
                   [[piece]]\nname = 'B'\noutline = [[0, 0], [1, 0], [0, 1]]";
    let small = (0..)
        .map(|seed| random::dissection(4, &mut seeded(seed)).0)
        .filter(|set| set.area() == Number::from(4));
    let mut shapes_seen = 0;
    for (index, set) in
        small.take(8).chain([knights; 2].map(|text| Puzzle::from_toml(text).unwrap())).enumerate()
    {
        let flips = index % 3 != 0;
        let (found, expected) =
            (Census::new(&set).flips(flips).run().unwrap().shapes, unpruned_census(&set, flips));
        assert_eq!(found.len(), expected.len(), "flips: {flips}\n{}", set.to_toml());
        assert!(
            expected.iter().all(|shape| found
                .iter()
                .any(|ours| !shape.motions_onto(&(&ours.outline).into()).is_empty()))
        );
        shapes_seen += found.len();
    }
    assert!(shapes_seen > 20);
}

#[test]
fn a_set_off_any_grid_is_refused_and_a_stopped_census_is_incomplete() {
    assert!(matches!(Census::new(&puzzle("hexiamonds")).run(), Err(SearchError::NoGrid(_))));
    let watch = Watch::new();
    watch.stop();
    assert!(!Census::new(&puzzle("stomakhion")).watch(&watch).run().unwrap().complete);
}
