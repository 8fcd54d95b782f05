//! The words of a report, for a picture or a terminal.

use stomakhion_silhouette::{CheckReport, CheckedFigure, Drawing, Fit, Fits, Suggestion};
use stomakhion_text::{counted, grouped, percent};

/// What there is to say beyond the verdict and its reason, each with a label.
pub fn details(report: &CheckReport) -> Vec<(&'static str, String)> {
    let mut details = Vec::new();
    if let Some(figure) = &report.figure {
        details.push(("Solutions", solutions(figure)));
        details.extend(figure.forced.as_ref().map(|forced| match forced.len() {
            0 => ("Forced", "no piece keeps its place in every solution".to_owned()),
            all if all == figure.pieces.len() => ("Forced", "every piece".to_owned()),
            _ => ("Forced", forced.join(", ")),
        }));
        details.push(("Shape", shape(figure)));
        let (grade, score) = (figure.difficulty, figure.difficulty_score);
        details.push((
            "Difficulty",
            format!("{grade} (the hidden seams are {score:.2} times as long as the outline)"),
        ));
    }
    details.extend(report.notes.iter().map(|note| ("Note", note.clone())));
    details
}

fn solutions(figure: &CheckedFigure) -> String {
    let counts = &figure.counts;
    let (distinct, tilings) = (grouped(&counts.distinct), grouped(&counts.tilings));
    let copies = if tilings == distinct {
        String::new()
    } else {
        format!(" ({tilings} with turned and mirrored copies)")
    };
    match figure.unique {
        _ if !counts.complete => format!("at least {distinct}{copies}; the count was cut short"),
        Some(true) => format!("1, so it is unique{copies}"),
        _ => format!("{distinct}{copies}"),
    }
}

fn shape(figure: &CheckedFigure) -> String {
    let mut text = counted(figure.parts, "part");
    if figure.holes > 0 {
        text += &format!(", with {}", counted(figure.holes, "hole"));
    }
    let places: Vec<String> = figure.pinches.iter().map(|&pinch| place(pinch, &figure.outline)).collect();
    if !places.is_empty() {
        text += &format!("; it hangs by a point at {}", places.join(", "));
    }
    text
}

/// A suggestion in a phrase: the corners to move, if they are few, and its measures.
pub fn describe(suggestion: &Suggestion) -> String {
    let Suggestion { counts, corners, moves, outline, overlap, deviation, .. } = suggestion;
    let moved = match moves.len() {
        1 | 2 => {
            let each = moves
                .iter()
                .map(|it| format!("the corner at {} to {}", place(it.from, outline), place(it.to, outline)));
            format!("move {}; ", each.collect::<Vec<_>>().join(", and "))
        }
        _ => String::new(),
    };
    let symmetric = if suggestion.symmetric { "symmetric, " } else { "" };
    let at_least = if counts.complete { "" } else { "at least " };
    format!(
        "{moved}{symmetric}{corners} corners, overlap {overlap:.2}, deviation {}, {at_least}{}",
        percent(*deviation),
        counted(&counts.distinct, "solution")
    )
}

/// To three figures of the outline's size.
fn place([x, y]: [f64; 2], outline: &Drawing) -> String {
    let digits = (3.0 - outline.area().sqrt().log10()).clamp(0.0, 12.0) as usize;
    let [x, y] = [x, y].map(|part| if part.abs() < 0.5 * 0.1_f64.powi(digits as i32) { 0.0 } else { part });
    format!("({x:.digits$}, {y:.digits$})")
}

/// A fitted figure in a sentence or two.
pub fn summary(fit: &Fit) -> String {
    let corners = fit.figure.target().shape().sides().count();
    let solved = if fit.is_solution { " The picture shows a figure that the pieces make." } else { "" };
    format!("Overlap {:.3}, with {corners} corners.{solved}", fit.overlap)
}

/// What to bear in mind about all of these figures, a sentence each.
pub fn caveats(fits: &Fits) -> impl Iterator<Item = &'static str> {
    let closed = "Eyes and thin gaps were closed first, and the overlap is with that shape.";
    let stopped = "The search was cut short; this is the best so far.";
    [fits.has_closed_gaps.then_some(closed), (!fits.is_complete).then_some(stopped)].into_iter().flatten()
}
