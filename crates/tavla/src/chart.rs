//! The board in a terminal: 1 to 12 along the bottom, then 13 to 24 back along the top.

use stomakhion_game::support::Chart;
use stomakhion_game::{Annotations, Side};

use crate::place::TRACK;
use crate::{Place, Play, Position};

/// The rows of a stack. A taller one ends in its number.
const STACK: usize = 5;
const BOTTOM: usize = 2 * STACK + 4;
const WIDTH: usize = 55;

pub(crate) fn chart(position: &Position, annotations: &Annotations<Position>) -> String {
    let mut chart = Chart::default();
    for row in 1..BOTTOM {
        let edge = if row == 1 || row == BOTTOM - 1 { "-" } else { " " }.repeat(WIDTH / 2 - 1);
        let corner = if edge.starts_with('-') { '+' } else { '|' };
        chart.write(0, row, format_args!("{corner}{edge}{corner}{edge}{corner}"));
    }
    chart.write(WIDTH + 1, 0, "<- from 12");
    chart.write(WIDTH + 1, BOTTOM, "-> on to 13");
    let last = annotations.last_move.unwrap_or(Play::PASS);
    for point in Place::among(TRACK) {
        let number = usize::from(point.progress());
        let across = if number <= 12 { number - 1 } else { 24 - number };
        let column = 3 + 4 * across + 3 * (across / 6);
        let row = |from_edge: usize| if number <= 12 { BOTTOM - from_edge } else { from_edge };
        let label = number.to_string();
        let is_landing = last.steps().iter().any(|step| step.to == point);
        chart.write(column + 1 - label.len(), row(0), &label);
        chart.highlight([column + 1 - label.len(), row(0), label.len()], point, annotations, is_landing);
        chart.write(column, row(2), '.');
        for side in Side::BOTH {
            let count = position.count(side, point) as usize;
            (0..count.min(STACK)).for_each(|height| chart.write(column, row(2 + height), ['W', 'B'][side]));
            if count > STACK {
                chart.write(column - 1, row(1 + STACK), format_args!("{count:2}"));
            }
        }
    }
    for (side, row) in [(Side::Black, 2), (Side::White, BOTTOM - 5)] {
        chart.write(WIDTH + 1, row, format_args!("{side}: {} pips to go", position.pips(side)));
        let outside = [(Place::WAITING, "waiting"), (Place::BAR, "on the bar"), (Place::OFF, "borne off")];
        let counts = outside.map(|(place, label)| (position.count(side, place), label));
        for (line, (count, label)) in counts.iter().filter(|(count, _)| *count > 0).enumerate() {
            chart.write(WIDTH + 1, row + 1 + line, format_args!("{count:2} {label}"));
        }
    }
    if let Some([low, middle, high]) = annotations.throw.map(|dice| dice.faces()) {
        chart.write(WIDTH / 2 + 8, BOTTOM / 2, format_args!("[{low}] [{middle}] [{high}]"));
    }
    chart.finish(annotations)
}
