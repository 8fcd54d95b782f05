//! Fitting figures on pages at true size: the default size, and turning a figure that is too large upright.

use stomakhion_diagram::{Language, PageStyle, Rect};

use crate::Figure;
use crate::ring::{fitting_scale, turning};

/// The default size is a multiple of this, in millimetres.
const SIZE_STEP: f64 = 5.0;
/// Smaller pieces are too fiddly, so figures are tiled instead; larger ones outgrow a desk.
const DEFAULT_SIZES: [f64; 2] = [60.0, 200.0];
/// The room for figures that are not known, in sizes. On A4 and Letter it gives the sizes of the stomakhion.
const ANY_FIGURE: [f64; 2] = [1.65, 2.05];
/// For a third line under a heading, in millimetres.
const SPARE_LINE: f64 = 4.0;

/// The greatest size at which the `pieces` fit a page as they lie, and each of the `figures` if it may be turned.
/// With no figures, it leaves room for most that the pieces could make.
pub(super) fn default_size(style: &PageStyle, pieces: &Figure, figures: &[Figure]) -> f64 {
    // No words may change the size.
    let plain = PageStyle::new(style.paper, style.theme, &Language::default());
    let rooms = rooms(&plain, "", "").map(|room| room.split_top(SPARE_LINE).1);
    let mut limit = greatest_size(pieces, rooms);
    if figures.is_empty() {
        limit = limit.min(greatest_scale(Rect::new(0.0, 0.0, ANY_FIGURE[0], ANY_FIGURE[1]), rooms));
    }
    let mut size = ((limit / SIZE_STEP).floor() * SIZE_STEP).clamp(DEFAULT_SIZES[0], DEFAULT_SIZES[1]);
    for figure in figures {
        while size > DEFAULT_SIZES[0] && on_one_page(figure, size, rooms).is_none() {
            size -= SIZE_STEP;
        }
    }
    size
}

/// The room under this heading, with the paper upright and on its side.
pub(super) fn rooms(style: &PageStyle, title: &str, subtitle: &str) -> [Rect; 2] {
    [style.true_size_room(title, subtitle), style.turned().true_size_room(title, subtitle)]
}

/// The figure, turned as little as lets it fit one of the `rooms` at `size`, if any turn does.
pub(super) fn on_one_page(figure: &Figure, size: f64, rooms: [Rect; 2]) -> Option<Figure> {
    // A figure made to measure must not be turned through rounding.
    turns(figure).find(|way| greatest_size(way, rooms) >= size * (1.0 - 1e-10))
}

/// The figure turned by each whole degree, the least first.
fn turns(figure: &Figure) -> impl Iterator<Item = Figure> {
    let degrees = (0..=90).flat_map(|degrees| [-degrees, degrees]).skip(1);
    degrees.map(|degrees| figure.moved(&turning(f64::from(degrees).to_radians())))
}

fn greatest_size(figure: &Figure, rooms: [Rect; 2]) -> f64 {
    figure.side() * greatest_scale(figure.bounds(), rooms)
}

fn greatest_scale(bounds: Rect, [upright, sideways]: [Rect; 2]) -> f64 {
    fitting_scale(bounds, upright).max(fitting_scale(bounds, sideways))
}
