//! Laying rectangles out so that none touches another.

use crate::{Coord, Rect};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place {
    pub(super) sheet: usize,
    /// The top left one.
    pub(super) corner: Coord,
    /// By a quarter turn.
    pub(super) is_turned: bool,
}

/// In order, down columns as tall as the tallest. Also gives the width and height of them all.
pub(super) fn in_columns(sizes: &[[f64; 2]], gap: f64) -> (Vec<Place>, [f64; 2]) {
    let tallest = sizes.iter().map(|size| size[1]).fold(0.0, f64::max);
    let (mut left, mut top, mut right) = (0.0, 0.0, 0.0_f64);
    let mut places = Vec::new();
    for &[width, height] in sizes {
        if top + height > tallest {
            (left, top) = (right + gap, 0.0);
        }
        places.push(Place { corner: [left, top], ..Place::default() });
        (top, right) = (top + height + gap, right.max(left + width));
    }
    (places, [right, tallest])
}

/// In about the smallest square that holds them. Also gives the width and height of them all.
pub(super) fn in_square(sizes: &[[f64; 2]], gap: f64) -> (Vec<Place>, [f64; 2]) {
    const GROWTH: f64 = 1.03;
    let area: f64 = sizes.iter().map(|[width, height]| width * height).sum();
    let mut side = sizes.iter().flatten().copied().fold(area.sqrt(), f64::max);
    let places = loop {
        side *= GROWTH;
        let places = on_sheets(sizes, [side; 2], gap);
        if places.iter().all(|place| place.sheet == 0) {
            break places;
        }
    };
    let extent = [0, 1].map(|axis| {
        let end = |(place, size): (&Place, &[f64; 2])| {
            place.corner[axis] + size[axis ^ usize::from(place.is_turned)]
        };
        places.iter().zip(sizes).map(end).fold(0.0, f64::max)
    });
    (places, extent)
}

/// The largest first, each as far left as it can go on the first sheet with room: the maximal rectangles method.
/// Each must fit an empty sheet one way round.
pub(super) fn on_sheets(sizes: &[[f64; 2]], room: [f64; 2], gap: f64) -> Vec<Place> {
    let mut order: Vec<usize> = (0..sizes.len()).collect();
    // Compared coarsely, so that rounding does not shuffle parts of one size.
    order.sort_by_key(|&index| -(sizes[index][0] * sizes[index][1]).round() as i64);

    // Each part, and each sheet, takes its gap on the right and below.
    let empty = Rect::new(0.0, 0.0, room[0] + gap, room[1] + gap);
    let mut sheets: Vec<Vec<Rect>> = vec![vec![empty]];
    let mut places = vec![Place::default(); sizes.len()];
    for index in order {
        let size = sizes[index].map(|side| side + gap);
        let found = sheets.iter().enumerate().find_map(|(sheet, free)| Some((sheet, leftmost(free, size)?)));
        let (sheet, (taken, is_turned)) = found.expect("the last sheet is empty, and every part fits that");
        if sheet + 1 == sheets.len() {
            sheets.push(vec![empty]);
        }
        sheets[sheet] = without(&sheets[sheet], taken);
        places[index] = Place { sheet, corner: [taken.left(), taken.top()], is_turned };
    }
    places
}

/// Where a part reaches least far to the right, and whether it is turned there.
fn leftmost(free: &[Rect], [width, height]: [f64; 2]) -> Option<(Rect, bool)> {
    let ways = [(width, height, false), (height, width, true)];
    let places = free.iter().flat_map(|space| {
        let fitting =
            ways.into_iter().filter(|&(across, down, _)| across <= space.width() && down <= space.height());
        fitting
            .map(|(across, down, is_turned)| (Rect::new(space.left(), space.top(), across, down), is_turned))
    });
    places.min_by_key(|&(place, is_turned)| {
        (place.right().round() as i64, place.top().round() as i64, is_turned)
    })
}

/// The largest rectangles that are still free once `taken` is not.
fn without(free: &[Rect], taken: Rect) -> Vec<Rect> {
    let mut spaces: Vec<Rect> = Vec::new();
    for &space in free {
        let (left, top, right, bottom) = (space.left(), space.top(), space.right(), space.bottom());
        if taken.left() >= right || taken.right() <= left || taken.top() >= bottom || taken.bottom() <= top {
            spaces.push(space);
            continue;
        }
        let beside = [
            space.split_left(taken.left() - left).0,
            space.split_left(taken.right() - left).1,
            space.split_top(taken.top() - top).0,
            space.split_top(taken.bottom() - top).1,
        ];
        spaces.extend(beside.into_iter().filter(|part| part.width() > 0.0 && part.height() > 0.0));
    }
    let holds = |outer: &Rect, inner: &Rect| {
        outer.left() <= inner.left()
            && outer.top() <= inner.top()
            && outer.right() >= inner.right()
            && outer.bottom() >= inner.bottom()
    };
    let mut largest: Vec<Rect> = Vec::new();
    for space in spaces {
        if !largest.iter().any(|kept| holds(kept, &space)) {
            largest.retain(|kept| !holds(&space, kept));
            largest.push(space);
        }
    }
    largest
}
