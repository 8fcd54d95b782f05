//! The tips and notches of a picture. A beak or an ear has little area, but the eye looks for it first.

use kurbo::Vec2;

use super::geometry::STRAIGHT;
use super::outline::{Outline, Side};

/// The worth, in units of area, of matching a right angle perfectly.
const REWARD: f64 = 0.8;
/// A corner this far from a landmark no longer stands for it.
const RADIUS: f64 = 2.2;
/// Nor does one whose bend differs by this much.
const BEND_TOLERANCE: f64 = 1.3;
/// A turn of about 40 degrees: gentler corners come from curves, and are not landmarks.
const GENTLE: f64 = 0.25;
const MOST: usize = 40;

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
    pub(super) fn of(picture: &Outline) -> Self {
        let landmark = |side: &Side| Landmark {
            place: side.end(),
            bend: side.bend,
            is_tip: side.wedges[1] > STRAIGHT,
            reward: REWARD * ((side.wedges[1] - STRAIGHT).abs() - GENTLE) / (1.0 - GENTLE),
        };
        let mut landmarks: Vec<_> =
            picture.sides().iter().map(landmark).filter(|mark| mark.reward > 0.0).collect();
        landmarks.sort_by(|a, b| b.reward.total_cmp(&a.reward));
        landmarks.truncate(MOST);
        Self(landmarks)
    }

    /// The reward for the corners of `figure` that stand for landmarks.
    pub(super) fn matched(&self, figure: &Outline) -> f64 {
        let likeness = |mark: &Landmark, side: &Side| {
            let apart = side.end() - mark.place;
            if apart.dot(apart) > RADIUS * RADIUS || (side.wedges[1] > STRAIGHT) != mark.is_tip {
                return 0.0;
            }
            let differing = side.bend - mark.bend;
            (1.0 - apart.dot(apart) / (RADIUS * RADIUS)) * (1.0 - differing.length() / BEND_TOLERANCE)
        };
        let best = |mark| figure.sides().iter().map(|side| likeness(mark, side)).fold(0.0, f64::max);
        self.0.iter().map(|mark| mark.reward * best(mark)).sum()
    }
}
