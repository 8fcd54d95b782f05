//! Chooses among the readings of a drawing, by asking which the pieces fill.

use stomakhion_drawing::Readings;

use super::{Match, Matcher, Miss};
use crate::Drawing;

/// The steps of matching that a reading gets in each round, and how many readings take part.
const ROUNDS: [(usize, usize); 2] = [(2000, 12), (20_000, 3)];
/// A reading whose figure is this near is taken without trying the rest.
const NEAR_ENOUGH: f64 = 0.008;
/// A figure this near to a picture is as near as pixels allow, so a longer search would not better it.
const WITHIN_PIXELS: f64 = 0.002;
/// The steps that each of several figures gets, and how many are tried.
const STEPS_ALONE: usize = 6000;
const MOST_ALONE: usize = 24;
/// Enough steps for nearly every drawing that is a figure to within rounding.
const CLEAN_STEPS: usize = 2000;

/// The reading of a drawing that [`Matcher::interpret`] chose.
#[derive(Clone, Debug)]
pub struct Interpretation<'a> {
    matcher: Matcher<'a>,
    drawing: Drawing,
    /// A figure that a short search has found, and that a full one would not better.
    found: Option<Match>,
}

impl Interpretation<'_> {
    /// The reading, with notes on what it leaves out. It has no other readings.
    pub fn drawing(&self) -> &Drawing {
        &self.drawing
    }

    /// As [`Matcher::find`] on the reading, but with no second search if choosing the reading has found its figure.
    ///
    /// # Errors
    ///
    /// If the search ends or is stopped without a figure.
    pub fn find(&self) -> Result<Match, Miss> {
        self.found.clone().map_or_else(|| self.matcher.find(&self.drawing), Ok)
    }

    /// Whether a short search finds a figure to within rounding. It is kept for [`find`](Self::find).
    pub(crate) fn try_clean(&mut self) -> bool {
        if self.found.is_none() {
            self.found = self.matcher.clone().tolerance(0.0).steps(CLEAN_STEPS).find(&self.drawing).ok();
        }
        self.found.as_ref().is_some_and(Match::is_within_rounding)
    }
}

impl<'a> Matcher<'a> {
    /// Chooses the reading of a drawing that is to be judged.
    ///
    /// What is drawn besides the figure, such as a caption, a frame or squared paper, can often be taken in more than
    /// one way. Each way gets a short search, and the result is one that the pieces fill, or else the likeliest.
    pub fn interpret(&self, drawing: &Drawing) -> Interpretation<'a> {
        let chosen = |drawing, found| Interpretation { matcher: self.clone(), drawing, found };
        let Readings { all: readings, likeliest } = drawing.readings(self.puzzle);
        if readings.len() == 1 && likeliest.each_figure().next().is_none() {
            return chosen(likeliest, None);
        }
        let Some((reading, found)) = self.filled(&readings, drawing) else {
            return chosen(self.with_solvable_figures(likeliest), None);
        };
        let is_final = drawing.is_picture() && found.deviation() <= WITHIN_PIXELS;
        chosen(reading.clone(), is_final.then_some(found))
    }

    /// The reading that the pieces fill best in a short search, and its figure.
    fn filled<'r>(&self, readings: &'r [Drawing], drawing: &Drawing) -> Option<(&'r Drawing, Match)> {
        for (steps, most) in ROUNDS {
            let mut best: Option<(&Drawing, Match)> = None;
            for reading in readings.iter().take(most) {
                // In an SVG file the union of the fills is meant if it can be made at all, so it gets longer.
                let is_union = !drawing.is_picture() && reading.rings() == drawing.rings();
                match self.clone().steps(if is_union { 3 * steps } else { steps }).find(reading) {
                    Ok(found) if is_union || found.deviation() <= NEAR_ENOUGH => {
                        return Some((reading, found));
                    }
                    Ok(found)
                        if best.as_ref().is_none_or(|(_, best)| found.deviation() < best.deviation()) =>
                    {
                        best = Some((reading, found));
                    }
                    _ => {}
                }
            }
            if best.is_some() {
                return best;
            }
        }
        None
    }

    /// Adds a note on which of the drawing's several figures the pieces fill alone.
    fn with_solvable_figures(&self, mut drawing: Drawing) -> Drawing {
        let matcher = self.clone().steps(STEPS_ALONE);
        let is_filled = |figure: &Drawing| {
            figure.readings(self.puzzle).all.iter().take(3).any(|reading| matcher.find(reading).is_ok())
        };
        let tried: Vec<_> = drawing.each_figure().take(MOST_ALONE).collect();
        let names: Vec<String> = tried
            .iter()
            .filter(|(_, figure)| is_filled(figure))
            .map(|(name, _)| format!("{name:?}"))
            .collect();
        let all = if tried.len() < drawing.each_figure().count() { "the first" } else { "the" };
        let (found, tried) = (names.len(), tried.len());
        match found {
            _ if tried == 0 => {}
            0 => drawing.add_note(format!("a short search filled none of {all} {tried} figures alone")),
            _ => drawing.add_note(format!(
                "a short search filled {found} of {all} {tried} figures alone: {}",
                names.join(", ")
            )),
        }
        drawing
    }
}
