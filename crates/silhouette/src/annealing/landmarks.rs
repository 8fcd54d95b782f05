//! The tips and notches of a picture. A beak or an ear has little area, but the eye looks for it first.

use kurbo::Vec2;
use stomakhion_solver::sorting::Order;

use super::boundary::{Boundary, Side};
use super::measure::{CELL, CELL_AREA, STRAIGHT};

/// The reward for matching a right angle perfectly.
const REWARD: f64 = 0.8 * CELL_AREA;
/// A corner this far from a landmark does not match it.
const RADIUS: f64 = 2.2 * CELL;
/// Nor does one whose bend differs by this much.
const BEND_TOLERANCE: f64 = 1.3;
/// A turn of about 40 degrees: gentler corners come from curves, and are not landmarks.
const GENTLE: f64 = 0.25;
const MAX_COUNT: usize = 40;

#[derive(Debug)]
struct Landmark {
    place: Vec2,
    bend: Vec2,
    is_tip: bool,
    reward: f64,
}

#[derive(Debug)]
pub(super) struct Landmarks(Vec<Landmark>);

impl Landmarks {
    pub(super) fn of(picture: &Boundary) -> Self {
        let landmark = |side: &Side| Landmark {
            place: side.end(),
            bend: side.bend,
            is_tip: side.angles[1] > STRAIGHT,
            reward: REWARD * ((side.angles[1] - STRAIGHT).abs() - GENTLE) / (1.0 - GENTLE),
        };
        let mut landmarks: Vec<_> =
            picture.sides().iter().map(landmark).filter(|mark| mark.reward > 0.0).collect();
        landmarks.order_by(|a, b| b.reward.total_cmp(&a.reward));
        landmarks.truncate(MAX_COUNT);
        Self(landmarks)
    }

    /// The reward for the corners of `figure` that match landmarks.
    pub(super) fn matched(&self, figure: &Boundary) -> f64 {
        let mut likenesses = [0.0_f64; MAX_COUNT];
        for side in figure.sides() {
            let (corner, is_tip) = (side.end(), side.angles[1] > STRAIGHT);
            for (mark, best) in self.0.iter().zip(&mut likenesses) {
                let apart = (corner - mark.place).length_squared();
                if apart <= RADIUS * RADIUS && is_tip == mark.is_tip {
                    let differing = (side.bend - mark.bend).length();
                    *best = best.max((1.0 - apart / (RADIUS * RADIUS)) * (1.0 - differing / BEND_TOLERANCE));
                }
            }
        }
        self.0.iter().zip(likenesses).map(|(mark, likeness)| mark.reward * likeness).sum()
    }
}
