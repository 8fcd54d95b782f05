//! Tells several figures in one SVG file apart, and picks one.

use geo::{Area, BoundingRect, Coord, Intersects, Rect};

use super::ReadError;
use super::clean::Cleaned;
use super::marks::Mark;
use super::svg::Patch;

/// Past this many paths a file is not searched for separate figures.
const MAX_PATHS: usize = 2000;

/// The names of the figures, or none if there is only one.
pub(super) fn names(patches: &[Patch], cleaned: &Cleaned) -> Vec<String> {
    let figures = separate(patches, cleaned);
    if figures.len() < 2 {
        return Vec::new();
    }
    let name = |(index, figure): (usize, &Vec<&Mark>)| {
        let holds_just_these = |element: &&_| {
            figure.iter().all(|mark| mark.lineage.contains(element))
                && patches.iter().filter(|(mark, _)| mark.lineage.contains(element)).count() == figure.len()
        };
        let own = figure[0].lineage.iter().filter(|element| !element.id.is_empty()).find(holds_just_these);
        own.map_or_else(|| (index + 1).to_string(), |element| shown(&element.id, cleaned).to_owned())
    };
    figures.iter().enumerate().map(name).collect()
}

/// The paths inside whatever has `name` as its id or label, or else those of the figure with that number.
pub(super) fn select<'a>(
    name: &str,
    marks: &[&'a Mark],
    patches: &[Patch<'a>],
    cleaned: &Cleaned,
) -> Result<Vec<&'a Mark>, ReadError> {
    let inside = |matches: &dyn Fn(&str) -> bool| {
        let is_named = |id: &str| !id.is_empty() && (matches(id) || matches(shown(id, cleaned)));
        let holds = |mark: &&Mark| mark.lineage.iter().any(|element| is_named(&element.id));
        Some(marks.iter().copied().filter(holds).collect::<Vec<_>>()).filter(|found| !found.is_empty())
    };
    let loose = name.trim_start_matches('#').to_lowercase();
    inside(&|other| other == name)
        .or_else(|| inside(&|other| other.to_lowercase() == loose))
        .or_else(|| separate(patches, cleaned).into_iter().nth(name.parse::<usize>().ok()?.checked_sub(1)?))
        .ok_or_else(|| {
            let mut known = names(patches, cleaned);
            let elements =
                marks.iter().flat_map(|mark| &mark.lineage).filter(|element| !element.id.is_empty());
            for other in elements.take(MAX_PATHS).map(|element| shown(&element.id, cleaned).to_owned()) {
                if !known.contains(&other) {
                    known.push(other);
                }
            }
            ReadError::NoSuchPart { name: name.to_owned(), known }
        })
}

pub(super) fn shown<'a>(id: &'a str, cleaned: &'a Cleaned) -> &'a str {
    cleaned.labels.get(id).map_or(id, String::as_str)
}

/// Paths are one figure if they lie on one layer and come close to each other.
fn separate<'a>(patches: &[Patch<'a>], cleaned: &Cleaned) -> Vec<Vec<&'a Mark>> {
    if patches.len() > MAX_PATHS {
        return Vec::new();
    }
    let reach = 0.02 * patches.iter().map(|(_, region)| region.unsigned_area()).sum::<f64>().sqrt();
    let reach = Coord { x: reach, y: reach };
    let places: Vec<_> = patches
        .iter()
        .map(|(mark, region)| {
            let layer = mark.lineage.iter().find(|element| cleaned.layer_ids.contains(&*element.id));
            (
                layer,
                region.bounding_rect().map(|bounds| Rect::new(bounds.min() - reach, bounds.max() + reach)),
            )
        })
        .collect();
    let are_close = |a: usize, b: usize| {
        places[a].0 == places[b].0 && places[a].1.zip(places[b].1).is_some_and(|(a, b)| a.intersects(&b))
    };
    let groups = crate::geometry::connected(patches.len(), are_close);
    groups.into_iter().map(|group| group.into_iter().map(|index| patches[index].0).collect()).collect()
}
