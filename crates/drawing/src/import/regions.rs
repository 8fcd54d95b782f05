//! Drawings made from areas, and the separate figures of a page.

use geo::bool_ops::FillRule;
use geo::{Area, BoundingRect, Contains, Intersects, MultiPolygon, Polygon};

use super::error::ReadError;
use super::limits;
use crate::drawing::Drawing;
use crate::geometry::{enclosed, rings_of, simplify};
use crate::ink::{self, Ink};

impl Drawing {
    /// The area that an odd number of `rings` enclose, with y downward.
    ///
    /// # Errors
    ///
    /// If there is no such area, or the rings are past a limit.
    pub fn from_rings(rings: &[Vec<[f64; 2]>]) -> Result<Self, ReadError> {
        limits::check_rings(rings.iter())?;
        Self::from_region(&enclosed(rings, FillRule::EvenOdd))
    }

    /// Another area on the same page.
    #[doc(hidden)]
    pub fn with_region(&self, region: &MultiPolygon) -> Result<Self, ReadError> {
        let mut drawing = Self::from_region(region)?;
        drawing.page.clone_from(&self.page);
        Ok(drawing)
    }

    /// If `region` falls into several figures, numbers them in reading order.
    pub(super) fn number_figures(&mut self, region: &MultiPolygon) {
        let regions = ink::figures(region);
        if regions.len() <= self.separate.len().max(1) {
            return;
        }
        let figures =
            ink::reading_order(regions, Clone::clone).into_iter().filter_map(|region| self.figure(&region));
        self.separate = (1_usize..).map(|number| number.to_string()).zip(figures).collect();
        self.figures = self.separate.iter().map(|(name, _)| name.clone()).collect();
    }

    /// One figure of the page, with the ink that it was read from.
    fn figure(&self, region: &MultiPolygon) -> Option<Self> {
        /// How far the figure's own ink may reach beyond it, as a share of the square root of its area.
        const REACH: f64 = 0.03;
        let room = ink::widened(region.bounding_rect()?, REACH * region.unsigned_area().sqrt());
        let outline = ink::outline_of(region);
        let is_own = |part: &&Polygon| {
            part.bounding_rect().is_some_and(|it| room.contains(&it)) && outline.intersects(*part)
        };
        let page = self.inks.iter().find(|ink| ink.division.is_none())?;
        let own: MultiPolygon = page.region.iter().filter(is_own).cloned().collect();
        let mut figure = self.with_region(region).ok()?;
        figure.notes.clone_from(&self.notes);
        let inks = [region, &own].into_iter().filter(|region| !region.0.is_empty());
        figure.inks = inks.map(|region| Ink::new(region, page.pixel, self.notes.clone())).collect();
        Some(figure)
    }

    pub(super) fn from_region(region: &MultiPolygon) -> Result<Self, ReadError> {
        let area = region.unsigned_area();
        if !area.is_normal() {
            return Err(ReadError::NothingDrawn);
        }
        let drawing = Self::bounded_by(rings_of(region));
        let (smoothed, _) = simplify::smoothed(drawing.rings(), drawing.area());
        if smoothed.iter().map(Vec::len).sum::<usize>() > simplify::MOST_CORNERS {
            return Err(ReadError::TooIntricate);
        }
        Ok(drawing)
    }
}
