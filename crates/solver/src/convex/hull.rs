//! The convex hull of the pieces laid, which the finished shape holds.
//!
//! It is the exact hull of corners rounded to whole numbers, so its one error is that rounding.

use num_complex::Complex64;

const SCALE: f64 = (1 << 28) as f64;
/// A rounded corner is within 2 of the shape, whose perimeter is less than `4 * SCALE`. So rounding adds less than
/// this to twice its area.
const SLACK: f64 = 32.0 * SCALE;

#[derive(Clone, Default)]
pub(super) struct Hull {
    /// Anticlockwise.
    corners: Vec<[i32; 2]>,
    /// How much twice its area may yet grow.
    room: i64,
}

fn rounded(point: Complex64) -> [i32; 2] {
    [(point.re * SCALE) as i32, (point.im * SCALE) as i32]
}

impl Hull {
    /// The hull of a segment, within a shape of this area.
    pub(super) fn new(ends: [Complex64; 2], area: f64) -> Self {
        Self { corners: ends.map(rounded).into(), room: (2.0 * area * SCALE * SCALE + SLACK) as i64 }
    }

    pub(super) fn copy_from(&mut self, other: &Self) {
        self.corners.clone_from(&other.corners);
        self.room = other.room;
    }

    /// Takes in a point. False if the hull is then sure to be larger than the shape.
    #[inline]
    pub(super) fn add(&mut self, point: Complex64) -> bool {
        let point = rounded(point);
        let from_point = |[x, y]: [i32; 2]| [i64::from(x - point[0]), i64::from(y - point[1])];
        let cross = |[ax, ay]: [i64; 2], [bx, by]: [i64; 2]| ax * by - ay * bx;
        let count = self.corners.len();
        // The sides that face the point are a run, which begins with the one that ends at `first`.
        let (mut first, mut facing) = (0, 0);
        let mut start = from_point(self.corners[count - 1]);
        let mut was_facing = cross(from_point(self.corners[count - 2]), start) < 0;
        for (index, &corner) in self.corners.iter().enumerate() {
            let end = from_point(corner);
            let gain = -cross(start, end);
            let is_facing = gain > 0;
            first = if is_facing && !was_facing { index } else { first };
            facing += usize::from(is_facing);
            self.room -= gain.max(0);
            (start, was_facing) = (end, is_facing);
        }
        if self.room < 0 {
            return false;
        }
        match facing {
            0 => {}
            1 => self.corners.insert(first, point),
            _ => {
                self.corners[first] = point;
                let (hidden, wrapped) =
                    (first + 1..(first + facing - 1).min(count), (first + facing - 1).saturating_sub(count));
                self.corners.drain(hidden);
                self.corners.drain(..wrapped);
            }
        }
        true
    }
}
