//! The eye forgives a figure for being a little taller, wider or higher up than the drawing.

use kurbo::Vec2;

use super::measure::CELL;

/// The cost of a change of size, and of a stretch, for the square of each.
const ZOOM_COST: f64 = 100.0;
const STRETCH_COST: f64 = 220.0;
/// The first steps of the search for the best view, and the shares of them that it takes in turn.
const STEPS: [f64; 4] = [0.3 * CELL, 0.3 * CELL, 0.03, 0.04];
const SHARES: [f64; 2] = [1.0, 0.4];
const MOST_STEPS: usize = 5;

/// A shift in x and in y, a change of size, and a stretch that keeps the area.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct View([f64; 4]);

impl View {
    pub(super) fn cost(self) -> f64 {
        let [.., zoom, stretch] = self.0;
        ZOOM_COST * zoom * zoom + STRETCH_COST * stretch * stretch
    }

    /// Where each point of a figure is seen. It grows about `centre`.
    pub(super) fn of(self, centre: Vec2) -> impl Fn(Vec2) -> Vec2 {
        let [x, y, zoom, stretch] = self.0;
        let (wider, taller) = ((1.0 + zoom) * (1.0 + stretch), (1.0 + zoom) / (1.0 + stretch));
        move |point: Vec2| {
            centre + Vec2::new((point.x - centre.x) * wider + x, (point.y - centre.y) * taller + y)
        }
    }

    /// Goes downhill, one measure at a time.
    pub(super) fn improved(self, cost: &dyn Fn(Self) -> f64) -> (f64, Self) {
        let mut best = (cost(self), self);
        for share in SHARES {
            for (measure, step) in STEPS.into_iter().enumerate() {
                let mut goes_down = |step: f64| {
                    let mut next = best.1;
                    next.0[measure] += step;
                    Some((cost(next), next)).filter(|next| next.0 < best.0).map(|next| best = next).is_some()
                };
                [share * step, -share * step]
                    .into_iter()
                    .any(|step| (0..MOST_STEPS).take_while(|_| goes_down(step)).count() > 0);
            }
        }
        best
    }
}
