//! Triôdion's rules, each by name, and second opinions on the generator and the search.

mod laws;
mod named;
mod retrograde;

use stomakhion_triodion::{BoardPoint, Position, Rules, prelude::*};

/// A position from the points of each side, and the rest of its fields.
fn position(rules: Rules, white: &[BoardPoint], black: &[BoardPoint], rest: &str) -> Position {
    let mut board = String::new();
    for point in BoardPoint::all() {
        if !board.is_empty() && BoardPoint::all().find(|first| first.rank() == point.rank()) == Some(point) {
            board.push('/');
        }
        board.push(
            [(white, 'W'), (black, 'B')]
                .iter()
                .find(|(points, _)| points.contains(&point))
                .map_or('.', |side| side.1),
        );
    }
    Position::parse(&format!("{board} {rest}"), rules).unwrap()
}

/// The board's 16 symmetries: those of the square, with or without exchanging the inner and outer squares.
fn symmetries() -> impl Iterator<Item = impl Fn(BoardPoint) -> BoardPoint> {
    (0..16).map(|bits: u8| {
        move |point: BoardPoint| {
            let [x, y] = [point.file(), point.rank()].map(|coordinate| coordinate as i8 - 3);
            let size = x.abs().max(y.abs());
            let [x, y] = [x, y].map(|offset| offset.signum() * if bits & 1 == 0 { size } else { 4 - size });
            let [x, y] = [if bits & 2 == 0 { x } else { -x }, if bits & 4 == 0 { y } else { -y }]
                .map(|offset| (offset + 3) as u8);
            if bits & 8 == 0 { BoardPoint::new(x, y) } else { BoardPoint::new(y, x) }.unwrap()
        }
    })
}
