//! A position as text: `in:12,2:1,5:1,6:1 in:15 b`.

use std::fmt;

use stomakhion_game::support::{parse_count, parse_side, quoted, split_fields, tidy};
use stomakhion_game::{ParseError, Side};

use crate::army::{Army, PIECES};
use crate::place::TRACK;
use crate::{Place, Position, Rules};

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for army in &self.armies {
            let stacks = Place::among(army.occupied).map(|place| format!("{place}:{}", army.count(place)));
            write!(f, "{} ", Vec::from_iter(stacks).join(","))?;
        }
        write!(f, "{}", self.turn.letter())
    }
}

pub(crate) fn parse(text: &str, rules: Rules) -> Result<Position, ParseError> {
    let text = tidy(text).replace(", ", ",");
    let [white, black, turn] = split_fields(&text, ["White's pieces", "Black's pieces", "side to throw"])?;
    let army = |side: Side| {
        parse_army([white, black][side], rules)
            .map_err(|cause| ParseError::new(format_args!("{side}'s pieces: {cause}")))
    };
    let armies = [army(Side::White)?, army(Side::Black)?];
    if let Some(point) = Place::among(armies[0].occupied & armies[1].occupied & TRACK).next() {
        return Err(ParseError::new(format_args!("point {point} holds both colours")));
    }
    if armies.iter().all(Army::has_won) {
        return Err(ParseError::new(
            "both sides have borne off all fifteen, but the first to do so ends the game",
        ));
    }
    Ok(Position { armies, turn: parse_side(turn)?, rules })
}

fn parse_army(field: &str, rules: Rules) -> Result<Army, ParseError> {
    let wrong = |cause: String| Err(ParseError::new(cause));
    let (mut army, mut named, mut total) = (Army::default(), 0, 0);
    for stack in field.split(',') {
        let Some((place, count)) = stack.split_once(':') else {
            return wrong(format!("{} should be place:count, such as 6:2", quoted(stack)));
        };
        let place: Place = place.parse()?;
        let count = parse_count(count, format_args!("the count at '{place}'"), PIECES)?;
        if named & place.bit() != 0 {
            return wrong(format!("'{place}' is given twice"));
        }
        (named, total) = (named | place.bit(), total + count);
        (0..count).for_each(|_| army.add(place));
    }
    if total != PIECES {
        return wrong(format!("they add up to {total}, not {PIECES}"));
    }
    let limit = rules.waiting_limit();
    match Place::among(army.occupied).find(|place| place.progress() > limit) {
        Some(place) if army.count(Place::WAITING) > 0 => {
            wrong(format!("while some wait to enter, none can be at '{place}', beyond point {limit}"))
        }
        _ => Ok(army),
    }
}
