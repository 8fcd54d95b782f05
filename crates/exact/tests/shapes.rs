//! Shapes, polygons and motions.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use stomakhion_exact::{Motion, Number, Point, Polygon, Shape, ShapeError, Vector};

fn ring(points: &[[i32; 2]]) -> Vec<Point> {
    points.iter().map(|&[x, y]| Point::new(x, y)).collect()
}

fn square(x: i32, y: i32, side: i32) -> Polygon {
    Polygon::new(ring(&[[x, y], [x + side, y], [x + side, y + side], [x, y + side]])).unwrap()
}

fn odd_motion() -> Motion {
    let turn = Motion::turning(&Vector::new(1, 2), &Vector::new(1, 1)).unwrap();
    Motion::mirroring().then(&turn).then(&Motion::shifting(Vector::new(Number::ratio(1, 3), 7)))
}

#[test]
fn a_ring_may_run_either_way_and_repeat_itself() {
    let untidy = ring(&[[2, 2], [2, 1], [2, 0], [2, 0], [0, 0], [0, 2], [2, 2]]);
    assert_eq!(Polygon::new(untidy), Ok(square(0, 0, 2)));
}

#[test]
fn faulty_rings_are_refused() {
    let fault = |points: &[[i32; 2]]| Shape::from_ring(ring(points)).unwrap_err();
    assert_eq!(fault(&[[0, 0], [1, 1], [3, 3]]), ShapeError::Flat);
    assert_eq!(fault(&[]), ShapeError::Flat);
    assert_eq!(fault(&[[0, 0], [2, 2], [2, 0], [0, 2]]), ShapeError::Crossing([1.0, 1.0]));
    assert!(matches!(fault(&[[0, 0], [1, 1], [2, 2], [2, 0], [1, 1], [0, 2]]), ShapeError::Crossing(_)));
}

#[test]
fn a_ring_may_touch_itself() {
    let points = ring(&[[0, 0], [1, 1], [2, 0], [2, 2], [1, 1], [0, 2]]);
    let bow_tie = Shape::from_ring(points.clone()).unwrap();
    assert_eq!((bow_tie.parts().len(), bow_tie.pinches()), (2, &[Point::new(1, 1)][..]));
    assert_eq!(Polygon::new(points), Err(ShapeError::NotSimple([1.0, 1.0])));
}

#[test]
fn overlaps_and_stray_holes_are_refused() {
    for other in [square(3, 3, 2), square(1, 1, 1), square(0, 0, 4), square(0, 0, 1)] {
        assert!(matches!(Shape::union([&square(0, 0, 4), &other]), Err(ShapeError::Overlap(_))));
    }
    for hole in [square(3, 3, 2), square(9, 9, 1), square(4, 0, 1)] {
        assert!(matches!(
            Shape::from(&square(0, 0, 4)).without(&(&hole).into()),
            Err(ShapeError::Outside(_))
        ));
    }
}

#[test]
fn a_hole_belongs_to_the_nearest_outline() {
    let frame =
        |at, side| Shape::from(&square(at, at, side)).without(&(&square(at + 1, at + 1, side - 2)).into());
    let nested = Shape::join([&frame(0, 9).unwrap(), &frame(2, 5).unwrap()]).unwrap();
    let areas: Vec<Number> = nested.parts().iter().map(|part| part.area()).collect();
    assert_eq!(areas, [Number::from(32), Number::from(16)]);
}

#[test]
fn random_cells_unite_alike_however_they_are_moved() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    let motion = odd_motion();
    for _ in 0..40 {
        let cells: Vec<Polygon> =
            (0..36).filter(|_| rng.random_bool(0.7)).map(|i| square(i % 6, i / 6, 1)).collect();
        let shape = Shape::union(&cells).unwrap();
        assert_eq!(shape.area(), Number::from(cells.len() as i64));
        assert!(shape.parts().iter().all(|part| part.area() >= Number::from(1)));
        let moved: Vec<Polygon> = cells.iter().map(|cell| cell.moved(&motion)).collect();
        assert_eq!(Shape::union(&moved).unwrap(), shape.moved(&motion));
        assert!(shape.motions_onto(&shape.moved(&motion)).contains(&motion));
    }
}

#[test]
fn symmetries_are_counted() {
    let count =
        |points: &[[i32; 2]]| Shape::from_ring(ring(points)).unwrap().moved(&odd_motion()).symmetries().len();
    assert_eq!(count(&[[0, 0], [1, 0], [1, 1], [0, 1]]), 8);
    assert_eq!(count(&[[0, 0], [2, 0], [2, 1], [0, 1]]), 4);
    assert_eq!(count(&[[0, 0], [3, 0], [4, 1], [1, 1]]), 2);
    assert_eq!(count(&[[0, 0], [2, 0], [0, 1]]), 1);
}

#[test]
fn a_motion_is_undone_by_its_inverse() {
    for motion in [odd_motion(), odd_motion().then(&odd_motion())] {
        assert_eq!(motion.then(&motion.inverse()), Motion::identity());
    }
}
