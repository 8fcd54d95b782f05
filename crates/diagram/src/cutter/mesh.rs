//! The closed surface of a solid that has a flat base, upright walls and level tops.
//!
//! One triangulation of the plan gives the base, the tops and the feet of the walls, so they meet edge to edge.

use geo::{Contains, Coord, MapCoords, MultiPolygon};
use spade::handles::{FixedFaceHandle, InnerTag};
use spade::{ConstrainedDelaunayTriangulation, InsertionError, Point2, Triangulation};
use stomakhion_overlay::lines_of;

/// Corners that run anticlockwise when seen from outside.
pub(super) type Facet = [[f32; 3]; 3];

/// In STL's own precision, so that no triangle is flattened or turned over by being written.
type Plan = ConstrainedDelaunayTriangulation<Point2<f32>>;

/// The surface over areas that each have a height, with `y` upward. A later area lies within an earlier one and
/// replaces its height. No two boundaries may touch.
pub(super) fn surface(levels: &[(MultiPolygon, f64)]) -> Result<Vec<Facet>, InsertionError> {
    let rounded = |Coord { x, y }| Coord { x: f64::from(x as f32), y: f64::from(y as f32) };
    let levels =
        Vec::from_iter(levels.iter().map(|(area, height)| (area.map_coords(rounded), *height as f32)));
    let mut plan = Plan::new();
    for ring in levels.iter().flat_map(|(area, _)| area).flat_map(lines_of) {
        let corners = ring.coords().map(|at| plan.insert(Point2::new(at.x as f32, at.y as f32)));
        for side in corners.collect::<Result<Vec<_>, _>>()?.windows(2) {
            plan.add_constraint_and_split(side[0], side[1], |crossing| crossing);
        }
    }

    let heights = heights(&plan, &levels);
    let mut facets = Vec::new();
    let at = |point: Point2<f32>, z: f32| [point.x, point.y, z];
    for face in plan.inner_faces().filter(|face| heights[face.index()] > 0.0) {
        let (top, [a, b, c]) = (heights[face.index()], face.positions());
        facets.extend([[a, b, c].map(|corner| at(corner, top)), [c, b, a].map(|corner| at(corner, 0.0))]);
        for edge in face.adjacent_edges() {
            let (foot, [from, to]) = (heights[edge.rev().face().index()], edge.positions());
            if foot < top {
                facets.push([at(from, foot), at(to, foot), at(to, top)]);
                facets.push([at(from, foot), at(to, top), at(from, top)]);
            }
        }
    }
    Ok(facets)
}

/// The height of each face, by its index. Faces that no boundary parts have the same one.
fn heights(plan: &Plan, levels: &[(MultiPolygon, f32)]) -> Vec<f32> {
    let mut heights = vec![0.0; plan.num_all_faces()];
    let mut is_reached = vec![false; plan.num_all_faces()];
    for start in plan.fixed_inner_faces() {
        let (mut region, mut waiting) = (Vec::<FixedFaceHandle<InnerTag>>::new(), vec![start]);
        while let Some(face) = waiting.pop() {
            if !std::mem::replace(&mut is_reached[face.index()], true) {
                region.push(face);
                let open =
                    plan.face(face).adjacent_edges().into_iter().filter(|edge| !edge.is_constraint_edge());
                waiting.extend(open.filter_map(|edge| Some(edge.rev().face().as_inner()?.fix())));
            }
        }
        // The middle of the largest triangle is well clear of the boundaries.
        let faces = region.iter().map(|&face| plan.face(face));
        let Some(largest) = faces.max_by(|a, b| a.area().total_cmp(&b.area())) else { continue };
        let [a, b, c] = largest.positions().map(|at| geo::Point::new(f64::from(at.x), f64::from(at.y)));
        let level = levels.iter().rfind(|(area, _)| area.contains(&((a + b + c) / 3.0)));
        region.iter().for_each(|face| heights[face.index()] = level.map_or(0.0, |&(_, height)| height));
    }
    heights
}
