//! The board in a terminal.

use stomakhion_game::Annotations;
use stomakhion_game::support::{Chart, ChartStyle, Ground, Medium};

use crate::{BoardPoint, Line, Position};

const WIDTH: usize = 39;
const HEIGHT: usize = 13;

pub(crate) fn chart(position: &Position, style: ChartStyle, annotations: &Annotations<Position>) -> String {
    let seen = |index: u8| usize::from([index, 6 - index][style.side]);
    let (column, row) = (|file: u8| 4 + 5 * seen(file), |rank: u8| HEIGHT - 1 - 2 * seen(rank));
    let [upright, level, empty] =
        if style.medium == Medium::Text { ['|', '-', '.'] } else { ['│', '─', '○'] };
    let mut chart = Chart::new(style.medium);
    chart.fill([2, 0, WIDTH - 4, HEIGHT], Ground::Light);
    for [start, _, end] in Line::all().map(Line::points) {
        let ([x0, x1], [y0, y1]) =
            ([start.file(), end.file()].map(column), [start.rank(), end.rank()].map(row));
        for y in y0.min(y1)..=y0.max(y1) {
            (x0.min(x1)..=x0.max(x1)).for_each(|x| chart.write(x, y, if x0 == x1 { upright } else { level }));
        }
    }
    for index in 0..7 {
        chart.write(0, row(index), index + 1);
        chart.write(column(index), HEIGHT, char::from(b'a' + index));
    }
    let touched = annotations.last_move.map_or([None; 3], |last| [last.from, Some(last.to), last.capture]);
    // While a player chooses a piece to take, their move is shown as made, though the position lacks it.
    let pending = annotations
        .last_move
        .filter(|last| style.medium != Medium::Text && position.piece_at(last.to).is_none());
    for point in BoardPoint::all() {
        let (x, y) = (column(point.file()), row(point.rank()));
        let piece = match pending {
            Some(pending) if pending.to == point => Some(position.turn),
            Some(pending) if pending.from == Some(point) => None,
            _ => position.piece_at(point),
        };
        match piece {
            _ if touched[2] == Some(point) => chart.write(x, y, 'x'),
            Some(side) => chart.counter(side, x, y),
            None => chart.write(x, y, empty),
        }
        chart.highlight([x, y, 1], point, annotations, touched.contains(&Some(point)));
    }
    for (side, y) in [(!style.side, 0), (style.side, HEIGHT - 3)] {
        let in_hand = position.in_hand(side);
        chart.write(
            WIDTH,
            y,
            format_args!("{side}: {} on the board, {in_hand} in hand", position.remaining(side) - in_hand),
        );
        if let Some(line) = position.ban(side) {
            chart.write(WIDTH, y + 1, format_args!("may not complete {line}"));
        }
    }
    chart.finish(annotations)
}
