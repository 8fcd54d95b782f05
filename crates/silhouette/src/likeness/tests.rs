use kurbo::Vec2;

use super::{Boundary, CELL, Likeness, Prices, View};

/// From the right half of an outline in cells, listed from the bottom up.
fn mirrored(half: &[[f64; 2]]) -> Vec<Vec<Vec2>> {
    let left = half.iter().rev().filter(|[x, _]| *x > 0.0).map(|&[x, y]| [-x, y]);
    vec![half.iter().copied().chain(left).map(|[x, y]| Vec2::new(x, y) * CELL).collect()]
}

fn cost(drawing: &[[f64; 2]], figure: &[[f64; 2]]) -> f64 {
    let likeness = Likeness::new(&mirrored(drawing), None, None);
    likeness.cost(&Boundary::of(&mirrored(figure)), Prices::of(true), View::default())
}

#[test]
fn a_round_tip_is_a_landmark() {
    let drawing = [[6.0, 0.0], [6.0, 10.0], [1.0, 10.0], [0.9, 14.0], [0.7, 14.6], [0.3, 15.0]];
    let likeness = Likeness::new(&mirrored(&drawing), None, None);
    let lost = |height: f64| {
        let figure = [[6.0, 0.0], [6.0, 10.0], [1.0, 10.0], [0.0, height]];
        likeness.lost_landmarks(&Boundary::of(&mirrored(&figure)))
    };
    assert!(lost(15.0) + 10.0 < lost(10.5), "{} and {}", lost(15.0), lost(10.5));
}

#[test]
fn a_waist_that_is_overdone_is_better_than_none() {
    let with_waist = |width: f64| [[4.0, 0.0], [4.5, 4.0], [width, 9.0], [4.5, 14.0], [4.0, 18.0]];
    assert!(cost(&with_waist(3.3), &with_waist(2.0)) < cost(&with_waist(3.3), &with_waist(4.5)));
}

#[test]
fn a_third_ear_is_worse_than_a_deeper_gap() {
    let head = [[4.0, 0.0], [4.0, 18.0], [2.0, 15.0]];
    let (deeper, three_eared) =
        ([[4.0, 0.0], [4.0, 18.0], [2.0, 14.0]], [&head[..], &[[0.0, 17.0]]].concat());
    assert!(cost(&head, &deeper) < cost(&head, &three_eared));
}
