//! `exact`.

use std::cmp::Ordering;
use std::error::Error;
use std::hash::Hash;

use stomakhion::exact::*;

use crate::{Plain, exist, implement, variants};

#[test]
fn numbers() {
    implement!([Plain + Ord + Hash] Number, Point);
    implement!([Plain + Error + PartialEq] ParseNumberError, ShapeError);
    let root: Number = "sqrt(2)".parse().unwrap();
    assert_eq!(&root * &root, Number::from(2));
    assert_eq!(Number::from(2).sqrt(), Some(root.clone()));
    assert_eq!(Number::ratio(-2, 4).abs().to_ratio(), Some((1, 2)));
    assert_eq!(root.checked_div(&Number::ZERO), None);
    assert_eq!((root.is_zero(), root.is_rational(), root.signum()), (false, false, Ordering::Greater));
    assert_eq!(Number::independent_roots([&root], 4), 1);
    let Estimate { value, error, .. } = root.estimate();
    assert!((value - root.to_f64()).abs() <= error + 2.0 * Number::RELATIVE_ERROR);

    use ParseNumberError::*;
    assert_eq!("1,5".parse::<Number>(), Err(Comma));
    variants!(ParseNumberError: Unexpected(Some('x')), RootAfterDivision, DivisionByZero, NegativeRoot, NestedRoot,
        TooLarge { what: "", limit: 0usize });
}

#[test]
fn shapes() {
    implement!([Plain + Eq] Vector, Motion, Polygon, Shape, Part);
    let Point { x, y } = Point::new(3, 4);
    let side = Vector { x, y };
    assert_eq!(side.length(), Some(5.into()));
    assert_eq!(side.dot(&Vector::new(1, 1)), side.cross(&Vector::new(-1, 1)));
    let corners = [Point::ORIGIN, Point { x: 4.into(), y: Number::ZERO }, Point::new(0, 4)];
    assert_eq!(Point::orientation(&corners[0], &corners[1], &corners[2]), Ordering::Greater);

    let half = Polygon::new(corners.clone()).unwrap();
    let whole = Shape::union([&half, &half.moved(&Motion::mirroring())]).unwrap();
    assert_eq!((whole.area(), whole.symmetries().len(), whole.parts()[0].outline().len()), (16.into(), 2, 3));
    assert_eq!(Shape::join([&Shape::from_ring(corners).unwrap()]), Ok(Shape::from(&half)));
    let shift = Motion::shifting(side);
    assert_eq!(shift.then(&shift.inverse()), Motion::identity());
    assert_eq!(shift.apply(&Point::ORIGIN).to_f64(), [3.0, 4.0]);

    exist! {
        Point: to_vector;
        Vector: to_f64 turn_to unit checked_div turned mirrored;
        Motion: turning laying is_mirroring apply_to_vector;
        Polygon: corners sides area;
        Shape: without pinches rings sides moved motions_onto;
        Part: holes area;
    }
    use ShapeError::*;
    variants!(ShapeError: Flat, Crossing([_, _]), Overlap([_, _]), Outside([_, _]), NotSimple([_, _]));
}
