//! Tells several figures in one SVG file apart, and picks one.

use geo::{Area, BoundingRect, Intersects};

use super::clean::Cleaned;
use super::paths::{PathArea, VisiblePath};
use crate::import::error::ReadError;
use crate::ink::widened;

/// Past this many paths a file is not searched for separate figures.
const MAX_PATHS: usize = 2000;
/// Paths are close if their bounds meet when each is widened by this share of the square root of the whole area.
const REACH: f64 = 0.02;

/// The figures and their names, or none if there is only one.
pub(super) fn named<'a>(areas: &[PathArea<'a>], cleaned: &Cleaned) -> Vec<(String, Vec<&'a VisiblePath>)> {
    let figures = separate(areas, cleaned);
    if figures.len() < 2 {
        return Vec::new();
    }
    let name = |(index, figure): (usize, &Vec<&VisiblePath>)| {
        let holds_just_these = |element: &&_| {
            figure.iter().all(|path| path.ancestry.contains(element))
                && areas.iter().filter(|(path, _)| path.ancestry.contains(element)).count() == figure.len()
        };
        let own = figure[0].ancestry.iter().filter(|element| !element.id.is_empty()).find(holds_just_these);
        own.map_or_else(|| (index + 1).to_string(), |element| display_name(&element.id, cleaned).to_owned())
    };
    figures.iter().enumerate().map(name).zip(figures.iter().cloned()).collect()
}

/// The paths inside whatever has `name` as its id or label.
pub(super) fn called<'a>(
    name: &str,
    paths: &[&'a VisiblePath],
    cleaned: &Cleaned,
) -> Option<Vec<&'a VisiblePath>> {
    let inside = |matches: &dyn Fn(&str) -> bool| {
        let is_named = |id: &str| !id.is_empty() && (matches(id) || matches(display_name(id, cleaned)));
        let holds = |path: &&VisiblePath| path.ancestry.iter().any(|element| is_named(&element.id));
        Some(paths.iter().copied().filter(holds).collect::<Vec<_>>()).filter(|found| !found.is_empty())
    };
    let loose = name.trim_start_matches('#').to_lowercase();
    inside(&|other| other == name).or_else(|| inside(&|other| other.to_lowercase() == loose))
}

/// The paths of the figure with this number, counted in the file's order.
pub(super) fn numbered<'a>(
    name: &str,
    areas: &[PathArea<'a>],
    cleaned: &Cleaned,
) -> Option<Vec<&'a VisiblePath>> {
    separate(areas, cleaned).into_iter().nth(name.parse::<usize>().ok()?.checked_sub(1)?)
}

/// Lists the names of the figures, and then the other names that could be asked for.
pub(super) fn no_such_part(
    name: &str,
    mut known: Vec<String>,
    paths: &[&VisiblePath],
    cleaned: &Cleaned,
) -> ReadError {
    let elements = paths.iter().flat_map(|path| &path.ancestry).filter(|element| !element.id.is_empty());
    for other in elements.take(MAX_PATHS).map(|element| display_name(&element.id, cleaned).to_owned()) {
        if !known.contains(&other) {
            known.push(other);
        }
    }
    ReadError::NoSuchPart { name: name.to_owned(), known }
}

/// An element's label, or else its id.
pub(super) fn display_name<'a>(id: &'a str, cleaned: &'a Cleaned) -> &'a str {
    cleaned.labels.get(id).map_or(id, String::as_str)
}

/// Paths are one figure if they lie on one layer and come close to each other.
fn separate<'a>(areas: &[PathArea<'a>], cleaned: &Cleaned) -> Vec<Vec<&'a VisiblePath>> {
    if areas.len() > MAX_PATHS {
        return Vec::new();
    }
    let reach = REACH * areas.iter().map(|(_, region)| region.unsigned_area()).sum::<f64>().sqrt();
    let place = |(path, region): &PathArea<'a>| {
        let layer = path.ancestry.iter().find(|element| cleaned.layer_ids.contains(&*element.id));
        (layer, region.bounding_rect().map(|bounds| widened(bounds, reach)))
    };
    let places: Vec<_> = areas.iter().map(place).collect();
    let are_close = |a: usize, b: usize| {
        places[a].0 == places[b].0 && places[a].1.zip(places[b].1).is_some_and(|(a, b)| a.intersects(&b))
    };
    let groups = crate::geometry::connected(areas.len(), are_close);
    groups.into_iter().map(|group| group.into_iter().map(|index| areas[index].0).collect()).collect()
}
