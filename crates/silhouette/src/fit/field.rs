//! The picture as a table that scores a figure from its outline alone.
//!
//! Each place is worth something to cover. Let that worth well up and flow away: by the divergence
//! theorem, what flows out across a figure's outline is the worth within it. The flow is continuous
//! even where the worth jumps, so a few samples along each side measure it well.

use kurbo::Vec2;

use super::grid::Grid;
use crate::geometry::Segment;

const SAMPLE_SPACING: f64 = 1.0;

/// How much more it counts to cover a thin limb, or to leave a narrow bay empty.
const SHARPNESS: f64 = 1.0;
/// What covering a unit of area costs, for each unit that it lies outside the picture.
const OUTSIDE_COST: f64 = 0.2;
/// A side this far from the picture's edge is as stray as a side can be.
const STRAY_DISTANCE: f64 = 1.2;

#[derive(Clone, Copy, Debug)]
struct Cell {
    flow: [f32; 2],
    strayness: f32,
    /// To the picture's edge: negative inside.
    distance: f32,
}

/// Integrals along a side.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Reading {
    /// Summed round a closed outline, the worth of the area within.
    pub(super) worth: f64,
    /// The length that lies away from the picture's edge.
    pub(super) stray: f64,
}

#[derive(Debug)]
pub(super) struct Field {
    grid: Grid,
    cells: Vec<Cell>,
}

impl Field {
    /// The picture is what lies within an odd number of the rings that `boundary` makes.
    pub(super) fn new(boundary: &[Segment]) -> Self {
        let grid = Grid::over(boundary);
        let distances = grid.signed_distances(boundary);
        let ink: Vec<_> = distances.iter().map(|d| (0.5 - d * grid.density).clamp(0.0, 1.0)).collect();
        let blurred = grid.blurred(&grid.blurred(&ink));
        let worth =
            |at: usize| ink[at] + SHARPNESS * (ink[at] - blurred[at]) - OUTSIDE_COST * distances[at].max(0.0);
        let flow = grid.flow(&(0..ink.len()).map(worth).collect::<Vec<_>>());
        let cell = |at: usize| Cell {
            flow: [flow[at].x as f32, flow[at].y as f32],
            strayness: (distances[at].abs() / STRAY_DISTANCE).min(1.0) as f32,
            distance: distances[at] as f32,
        };
        Self { cells: (0..ink.len()).map(cell).collect(), grid }
    }

    /// How far `point` lies outside the picture; negative inside.
    #[inline]
    pub(super) fn distance(&self, point: Vec2) -> f64 {
        self.cell(self.grid.scaled(point)).distance.into()
    }

    #[inline]
    fn cell(&self, scaled: Vec2) -> &Cell {
        let (column, row) = self.grid.cell(scaled);
        &self.cells[row * self.grid.columns + column]
    }

    #[inline]
    pub(super) fn read(&self, side: &Segment) -> Reading {
        let samples = (side.length / SAMPLE_SPACING) as u32 + 1;
        let spacing = side.length / f64::from(samples);
        let step = side.direction * (spacing * self.grid.density);
        let mut at = self.grid.scaled(side.start) + step * 0.5;
        let mut sums = [0.0; 3];
        for _ in 0..samples {
            let &Cell { flow: [x, y], strayness, .. } = self.cell(at);
            sums = [sums[0] + x, sums[1] + y, sums[2] + strayness];
            at += step;
        }
        let [x, y, stray] = sums.map(|sum| f64::from(sum) * spacing);
        Reading { worth: Vec2::new(x, y).cross(side.direction), stray }
    }

    pub(super) fn read_all(&self, sides: impl IntoIterator<Item = Segment>) -> Reading {
        sides.into_iter().map(|side| self.read(&side)).fold(Reading::default(), |sum, reading| Reading {
            worth: sum.worth + reading.worth,
            stray: sum.stray + reading.stray,
        })
    }
}
