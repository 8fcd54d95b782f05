//! The board in a terminal.

use stomakhion_game::support::Chart;
use stomakhion_game::{Annotations, Side};

use crate::notation::letter;
use crate::{Line, Point, Position};

fn column(file: u8) -> usize {
    4 + 5 * usize::from(file)
}

fn row(rank: u8) -> usize {
    12 - 2 * usize::from(rank)
}

pub(crate) fn chart(position: &Position, annotations: &Annotations<Position>) -> String {
    let mut chart = Chart::default();
    for [start, _, end] in Line::all().map(Line::points) {
        for y in row(end.rank())..=row(start.rank()) {
            for x in column(start.file())..=column(end.file()) {
                chart.write(x, y, if start.file() == end.file() { '|' } else { '-' });
            }
        }
    }
    for index in 0..7 {
        chart.write(0, row(index), index + 1);
        chart.write(column(index), row(0) + 1, char::from(b'a' + index));
    }
    let touched = annotations.last_move.map_or([None; 3], |last| [last.from, Some(last.to), last.capture]);
    for point in Point::all() {
        let (x, y) = (column(point.file()), row(point.rank()));
        chart.write(x, y, if touched[2] == Some(point) { 'x' } else { letter(position.piece_at(point)) });
        chart.highlight([x, y, 1], point, annotations, touched.contains(&Some(point)));
    }
    for (side, y) in [(Side::Black, row(6)), (Side::White, row(1))] {
        let (x, in_hand) = (column(6) + 5, position.in_hand(side));
        chart.write(
            x,
            y,
            format_args!("{side}: {} on the board, {in_hand} in hand", position.remaining(side) - in_hand),
        );
        if let Some(line) = position.ban(side) {
            chart.write(x, y + 1, format_args!("may not complete {line}"));
        }
    }
    chart.finish(annotations)
}
