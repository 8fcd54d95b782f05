//! The board in a terminal: 1 to 12 along the bottom, then 13 to 24 back along the top, as White sees it.

use stomakhion_game::support::{Chart, ChartStyle, Ground, Medium};
use stomakhion_game::{Annotations, Side};

use crate::place::TRACK;
use crate::{Place, Play, Position};

/// The rows of a stack. A taller one ends in its number.
const STACK: usize = 5;
const BOTTOM: usize = 2 * STACK + 4;
const WIDTH: usize = 55;

pub(crate) fn chart(position: &Position, style: ChartStyle, annotations: &Annotations<Position>) -> String {
    let mut chart = Chart::new(style.medium);
    frame(&mut chart, style);
    let last = annotations.last_move.unwrap_or(Play::PASS);
    for point in Place::among(TRACK) {
        let number = usize::from(point.progress());
        let from_left = (number + [23, 11][style.side]) % 24;
        let across = from_left.min(23 - from_left);
        let column = 3 + 4 * across + 3 * (across / 6);
        let row = |from_edge: usize| if from_left < 12 { BOTTOM - from_edge } else { from_edge };
        if number % 2 == 1 {
            chart.fill([column - 1, row(2).min(row(1 + STACK)), 3, STACK], Ground::Dark);
        }
        let label = number.to_string();
        let is_landing = last.steps().iter().any(|step| step.to == point);
        chart.write(column + 1 - label.len(), row(0), &label);
        chart.highlight([column + 1 - label.len(), row(0), label.len()], point, annotations, is_landing);
        chart.write(column, row(2), '.');
        for side in Side::BOTH {
            let count = position.count(side, point) as usize;
            (0..count.min(STACK)).for_each(|height| chart.counter(side, column, row(2 + height)));
            if count > STACK {
                chart.write_for(Some(side), column - 1, row(1 + STACK), format_args!("{count:2}"));
            }
        }
    }
    for (side, row) in [(!style.side, 2), (style.side, BOTTOM - 5)] {
        chart.write(WIDTH + 1, row, format_args!("{side}: {} pips to go", position.pips(side)));
        let outside = [(Place::WAITING, "waiting"), (Place::BAR, "on the bar"), (Place::OFF, "borne off")];
        let counts = outside.map(|(place, label)| (position.count(side, place), label));
        for (line, (count, label)) in counts.iter().filter(|(count, _)| *count > 0).enumerate() {
            chart.write(WIDTH + 1, row + 1 + line, format_args!("{count:2} {label}"));
        }
    }
    for (index, face) in annotations.throw.iter().flat_map(|dice| dice.faces()).enumerate() {
        let column = WIDTH / 2 + 8 + 4 * index;
        chart.write(column, BOTTOM / 2, format_args!("[{face}]"));
        chart.fill([column, BOTTOM / 2, 3, 1], Ground::Die);
    }
    chart.finish(annotations)
}

/// The edge of the board, and the way round it.
fn frame(chart: &mut Chart, style: ChartStyle) {
    let [top, inside, bottom] = match style.medium {
        Medium::Text => [['+', '-', '+', '+'], ['|', ' ', '|', '|'], ['+', '-', '+', '+']],
        _ => [['┌', '─', '┬', '┐'], ['│', ' ', '│', '│'], ['└', '─', '┴', '┘']],
    };
    chart.fill([0, 1, WIDTH, BOTTOM - 1], Ground::Light);
    for (row, [left, edge, middle, right]) in
        (1..).zip([top].into_iter().chain([inside; BOTTOM - 3]).chain([bottom]))
    {
        let half = edge.to_string().repeat(WIDTH / 2 - 1);
        chart.write(0, row, format_args!("{left}{half}{middle}{half}{right}"));
    }
    chart.write(WIDTH + 1, 0, ["<- from 12", "<- enter here"][style.side]);
    chart.write(WIDTH + 1, BOTTOM, ["-> on to 13", "-> off"][style.side]);
}
