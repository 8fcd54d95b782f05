//! A silhouette that is known only roughly.

use nalgebra::Point2;
use stomakhion_diagram::Point;

use crate::Figure;
use crate::ring::Ring;

impl Figure {
    /// The bare area of a drawing, from its rings: at any scale, with y downward, and with outlines of positive area.
    pub fn traced(rings: &[Vec<Point>]) -> Self {
        let ring = |corners: &Vec<Point>| Ring(corners.iter().rev().copied().map(Point2::from).collect());
        let mut figure = Self::new(None, []);
        figure.outline = rings.iter().filter(|corners| corners.len() > 2).map(ring).collect();
        figure.has_gaps = true;
        figure
    }
}
