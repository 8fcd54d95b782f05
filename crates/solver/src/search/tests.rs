//! The parts of the search that only unusual input reaches.

use stomakhion_exact::{Number, Point, Polygon, Shape, Vector};

use super::job::Goal;
use super::kernel::{Interner, PointTable};
use super::parallel;
use super::pieces::Kinds;
use super::tables::Tables;
use super::target::MeasuredTarget;
use crate::{OutlineSearch, Piece, Puzzle, Solver, Watch};

fn stomakhion() -> Puzzle {
    Puzzle::from_toml(include_str!("../../../../puzzles/pieces/stomakhion.toml")).unwrap()
}

#[test]
fn floats_never_settle_a_side_or_an_order_wrongly() {
    let root = |square: i32| Number::from(square).sqrt().unwrap();
    let (start, along) = (Point::new(root(2), root(3)), Vector::new(1, 2).unit().unwrap());
    let across = along.turned(&Vector::new(0, 1));
    let mut nudge = Number::from(1);
    // The nudge passes from well above the error bound to far below the floats' precision.
    for _ in 0..100 {
        nudge = nudge * Number::ratio(1, 2);
        let mut points = PointTable::new(Interner::default().into(), 16.0);
        let direction = points.directions.direction(along.clone());
        let middle = &start + &(&along * &root(7));
        let [from, to] = [start.clone(), &start + &(&along * &Number::from(9))].map(|end| points.point(end));
        let edge = points.edge(from, to, direction, direction.opposite());
        let on_line = points.point(middle.clone());
        for sign in [-1, 0, 1] {
            let offset = &nudge * &Number::from(sign);
            let beside = points.point(&middle + &(&across * &offset));
            assert_eq!(points.side(&edge, beside), sign.cmp(&0));
            let ahead = points.point(&middle + &(&along * &offset));
            assert_eq!(points.precedes(&edge, on_line, ahead), sign > 0);
        }
    }
}

#[test]
fn the_caches_can_be_rebuilt_in_mid_search() {
    let puzzle = stomakhion();
    let kinds = Kinds::new(&puzzle).unwrap();
    let target = MeasuredTarget::new(puzzle.square().unwrap().shape(), &kinds).unwrap();
    let mut tables = Tables::<2>::new(&kinds, 17.0, 17.0, 1 << 20);
    tables.most_values = kinds.interner.len() + 40;
    let watch = Watch::new();
    assert_eq!(parallel::run(&tables, target.job(Goal::Count, &watch).unwrap()).count, 4288);
    assert!(tables.interner().generation > 3);
}

#[test]
fn the_widest_mask_holds_pieces_with_many_corners() {
    // A box in three strips, parted by two saw edges whose teeth differ.
    let saw = |base: i32, step: i32| (0..=40).map(move |x| Point::new(x, base + x % 2 * (1 + x * step % 3)));
    let (lower, upper) = (|| saw(2, 1), || saw(8, 2));
    let strips: [Vec<Point>; 3] = [
        [Point::new(40, 0), Point::new(0, 0)].into_iter().chain(lower()).collect(),
        lower().chain(upper().rev()).collect(),
        upper().chain([Point::new(40, 14), Point::new(0, 14)]).collect(),
    ];
    let pieces =
        strips.into_iter().zip('A'..).map(|(ring, name)| Piece::new(name, Polygon::new(ring).unwrap()));
    let puzzle = Puzzle::new("saws", pieces).unwrap();
    assert!(Kinds::new(&puzzle).unwrap().inventory.poses.len() > 256);

    let target = puzzle.home().unwrap();
    assert_eq!(
        target.shape(),
        &Shape::from_ring([[0, 0], [40, 0], [40, 14], [0, 14]].map(|[x, y]| Point::new(x, y))).unwrap()
    );
    let solver = Solver::new(&puzzle, &target);
    let solutions = solver.solutions().unwrap();
    assert_eq!((solver.count().unwrap().tilings, solutions.len()), (4.into(), 1));
    assert_eq!(solutions.number_of(&puzzle.layout()), Some(1));
}

#[test]
fn promptness_is_judged_without_what_a_long_search_remembered() {
    let puzzle = Puzzle::from_toml(include_str!("../../../../puzzles/pieces/stomakhion-wide.toml")).unwrap();
    let target = puzzle.home().unwrap();
    let watch = Watch::new();
    let solver = Solver::new(&puzzle, &target).watch(&watch);
    solver.count().unwrap();
    let searched = watch.positions();
    assert!(solver.is_prompt().unwrap());
    assert!(watch.positions() > searched + 16_000);
}

#[test]
fn outlines_on_a_grid_are_filled_or_refuted() {
    let search = OutlineSearch::new(&stomakhion(), Number::ratio(1, 10)).unwrap();
    let mut worker = search.worker(&Watch::new());
    let mut fills = |rings: &[&[[i32; 2]]], budget| {
        worker.fills(&Vec::from_iter(rings.iter().map(|ring| ring.to_vec())), budget)
    };
    let turned_square: &[_] = &[[0, 0], [96, 72], [24, 168], [-72, 96]];
    let first = fills(&[turned_square], 10_000);
    assert!(first.0);
    assert!(!fills(&[&[[0, 0], [90, 0], [90, 160], [0, 160]]], 100_000).0);
    assert!(
        fills(
            &[&[[0, 0], [60, 0], [60, 120], [0, 120]], &[[70, 5], [130, 5], [130, 125], [70, 125]]],
            10_000
        )
        .0
    );
    assert_eq!(fills(&[turned_square], 10_000), first);
    assert_eq!(fills(&[turned_square], 5), (false, 5));
}
