//! Tips that may burn away or snap.

use std::f64::consts::FRAC_PI_2;
use std::fmt;

use stomakhion_solver::sorting::Order;

use crate::Figure;

/// Wood and acrylic narrower than this, in millimetres, char or snap.
const FRAGILE_WIDTH: f64 = 1.0;
/// Every sharp tip is fragile at its very end. It matters past this share of its shorter side.
const TOLERABLE_SHARE: f64 = 0.15;

/// A corner of a piece that is narrower than a millimetre for more than 15% of its shorter side.
#[derive(Clone, Debug, PartialEq)]
pub struct ThinTip {
    piece: String,
    degrees: f64,
    fragile_length: f64,
    least_size: f64,
}

impl ThinTip {
    /// The size in millimetres from which this tip is strong enough.
    pub fn least_size(&self) -> f64 {
        self.least_size
    }
}

impl fmt::Display for ThinTip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { piece, degrees, fragile_length, .. } = self;
        write!(
            f,
            "the {degrees:.1}° tip of piece {piece} is under {FRAGILE_WIDTH} mm wide for {fragile_length:.1} mm"
        )
    }
}

pub(super) fn thin(figure: &Figure, size: f64) -> Vec<ThinTip> {
    let scale = size / figure.side();
    let mut tips = Vec::new();
    for piece in &figure.pieces {
        let sides: Vec<_> = piece.ring.sides().map(|[from, to]| to - from).collect();
        for (arriving, leaving) in sides.iter().zip(sides.iter().cycle().skip(1)) {
            let angle = (-arriving).angle(leaving);
            let is_convex = arriving.perp(leaving) < 0.0;
            let fragile_length = FRAGILE_WIDTH / (2.0 * (angle / 2.0).tan());
            let tolerable = TOLERABLE_SHARE * scale * arriving.norm().min(leaving.norm());
            if is_convex && angle < FRAC_PI_2 - 1e-9 && fragile_length > tolerable {
                let least_size = (size * fragile_length / tolerable).ceil();
                tips.push(ThinTip {
                    piece: piece.name.clone(),
                    degrees: angle.to_degrees(),
                    fragile_length,
                    least_size,
                });
            }
        }
    }
    tips.order_by(|a, b| b.least_size.total_cmp(&a.least_size));
    tips
}
