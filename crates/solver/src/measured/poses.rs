//! The ways to put a measured piece in a corner.

use stomakhion_plane::{Segment, Similarity, Vec2, sides, turn_between};

use super::pieces::Pieces;
use super::walls::NEARLY_PARALLEL;

/// A form, with one of its corners singled out.
pub(super) struct Pose {
    pub(super) form: usize,
    pub(super) kind: usize,
    pub(super) corner: usize,
    pub(super) angle: f64,
    /// The error of that angle.
    pub(super) play: f64,
    /// The side that leaves the corner, and the one that arrives there.
    pub(super) leaving: Arm,
    pub(super) arriving: Arm,
    /// How far the piece reaches from the corner.
    pub(super) radius: f64,
}

/// A side at a pose's corner.
pub(super) struct Arm {
    pub(super) side: Segment,
    /// Whether no other side of the piece could lie on the same wall.
    pub(super) is_alone: bool,
}

impl Pose {
    /// Every different pose. A corner is right to within `error`, and a wall is straight to within `slack`.
    pub(super) fn all(pieces: &Pieces, error: f64, slack: f64) -> Vec<Self> {
        let mut poses = Vec::new();
        for (index, form) in pieces.forms.iter().enumerate() {
            let sides: Vec<Segment> = sides(&form.corners).collect();
            let arm = |own: usize| {
                let mut others = (0..sides.len()).filter(|&other| other != own);
                Arm {
                    side: sides[own],
                    is_alone: !others.any(|other| may_share_a_wall(&sides[own], &sides[other], slack)),
                }
            };
            poses.extend((0..form.period).map(|corner| {
                let (leaving, arriving) = (arm(corner), arm((corner + sides.len() - 1) % sides.len()));
                let distances = form.corners.iter().map(|&other| (other - form.corners[corner]).length());
                Self {
                    form: index,
                    kind: form.kind,
                    corner,
                    angle: arriving.side.angle_to(&leaving.side),
                    play: error / leaving.side.length + error / arriving.side.length,
                    radius: distances.fold(0.0, f64::max),
                    leaving,
                    arriving,
                }
            }));
        }
        poses
    }

    /// The motion that puts its corner at the start of `wall`, with the leaving side along it.
    pub(super) fn laid_along(&self, wall: &Segment) -> Similarity {
        let side = &self.leaving.side;
        let to_origin = Similarity::rigid(Vec2::new(1.0, 0.0), -side.start);
        to_origin.then(Similarity::rigid(turn_between(side.direction, wall.direction), wall.start))
    }
}

/// A piece that is concave, or has a nearly straight corner, may lay two of its sides on one wall.
pub(super) fn may_share_a_wall(a: &Segment, b: &Segment, slack: f64) -> bool {
    let offsets = [a.left(b.start), a.left(b.end()), b.left(a.start), b.left(a.end())];
    a.direction.dot(b.direction) > NEARLY_PARALLEL && offsets.iter().any(|offset| offset.abs() < 4.0 * slack)
}
