//! Several figures on one page.

use geo::{Area, BoundingRect, Distance, Euclidean, Intersects, MultiPolygon, Polygon, Rect};
use stomakhion_solver::sorting::Order;

use super::areas::widened;
use crate::geometry::connected;

/// Parts are one figure if they come this near, as a share of the square root of the larger one's area. In a picture,
/// parts that meet at a sharp tip are some way apart.
const REACH: f64 = 0.06;
/// Past this many parts a page is not searched for separate figures.
const MOST_PARTS: usize = 2000;

/// The groups of parts that lie close together.
pub(crate) fn separate(region: &MultiPolygon) -> Vec<MultiPolygon> {
    let parts = &region.0;
    if parts.len() > MOST_PARTS {
        return vec![region.clone()];
    }
    let reaches: Vec<f64> = parts.iter().map(|part| REACH * part.unsigned_area().sqrt()).collect();
    let room = |(part, &reach): (&Polygon, &f64)| part.bounding_rect().map(|bounds| widened(bounds, reach));
    let bounds: Vec<Option<Rect>> = parts.iter().zip(&reaches).map(room).collect();
    let are_close = |a: usize, b: usize| {
        bounds[a].zip(bounds[b]).is_some_and(|(a, b)| a.intersects(&b))
            && Euclidean.distance(&parts[a], &parts[b]) <= reaches[a].max(reaches[b])
    };
    let groups = connected(parts.len(), are_close).into_iter();
    groups.map(|group| group.into_iter().map(|index| parts[index].clone()).collect()).collect()
}

/// Row by row from the top, and from the left within a row.
pub(crate) fn reading_order<T>(items: Vec<T>, region: impl Fn(&T) -> MultiPolygon) -> Vec<T> {
    let placed = items.into_iter().filter_map(|item| Some((region(&item).bounding_rect()?, item)));
    let mut left: Vec<(Rect, T)> = placed.collect();
    let mut ordered = Vec::new();
    while let Some(top) =
        left.iter().map(|(bounds, _)| *bounds).min_by(|a, b| a.center().y.total_cmp(&b.center().y))
    {
        // Figures share a row if they overlap in height by a third of the shorter one.
        let is_in_row = |(bounds, _): &mut (Rect, T)| {
            let overlap = bounds.max().y.min(top.max().y) - bounds.min().y.max(top.min().y);
            overlap >= bounds.height().min(top.height()) / 3.0
        };
        let mut row: Vec<(Rect, T)> = left.extract_if(.., is_in_row).collect();
        row.order_by(|a, b| a.0.center().x.total_cmp(&b.0.center().x));
        ordered.extend(row.into_iter().map(|(_, item)| item));
    }
    ordered
}
