//! The ways to put a piece into a corner.

use kurbo::Vec2;
use nalgebra::{Matrix3, Vector3};

use super::space::{Corner, FreeSpace, SLIVER};
use crate::geometry::{Anchor, Form, PieceTable, Placement, Segment, Similarity, turn_between, turned};
use crate::likeness::{EPSILON, coincide};

/// A piece that fits, and how well.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) placement: Placement,
    /// The length of wall that it lies along, less a charge for gaps.
    pub(super) score: f64,
}

/// The anchors that have been found not to fit a corner. The space only shrinks, so they never will.
#[derive(Clone, Copy)]
pub(super) struct Refusals {
    point: Vec2,
    angle: f64,
    /// For laying along each wall, a bit for each of the first anchors.
    anchors: [u128; 2],
}

impl Refusals {
    /// Those of `corner` among the `known` ones, or else none.
    pub(super) fn at(corner: &Corner, known: &[Self]) -> Self {
        let &Corner { point, angle, .. } = corner;
        let is_same = |it: &&Self| coincide(it.point, point) && (it.angle - angle).abs() < EPSILON;
        known.iter().find(is_same).copied().unwrap_or(Self { point, angle, anchors: [0; 2] })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.anchors == [0; 2]
    }
}

/// The part of a form that must stay clear of the walls.
struct Inset {
    /// The form shrunk by a margin.
    corners: Vec<Vec2>,
    /// How far a tip may pierce a wall.
    piercing: f64,
}

impl Inset {
    fn new(form: &Form, margin: f64) -> Self {
        let piercing = 2.0 * margin;
        let margin = margin.min(1.6 * form.area / form.sides.iter().map(|side| side.length).sum::<f64>());
        let shrunk = |corner: usize| {
            let (before, after) = (form.sides[form.before(corner)].direction, form.sides[corner].direction);
            form.corners[corner] + (before + after).turn_90() * (margin / (1.0 + before.dot(after)))
        };
        Self { corners: (0..form.corners.len()).map(shrunk).collect(), piercing }
    }

    /// `wall` is in the form's own frame.
    fn is_hit(&self, form: &Form, wall: &Segment) -> bool {
        let mut starts_inside = false;
        let mut last = self.corners[self.corners.len() - 1];
        let mut before = wall.left(last);
        for (&corner, &tip) in self.corners.iter().zip(&form.corners) {
            let after = wall.left(corner);
            if (before > 0.0) != (after > 0.0) {
                let along = wall.along(last.lerp(corner, before / (before - after)));
                if (0.0..=wall.length).contains(&along) {
                    return true;
                }
                starts_inside ^= along < 0.0;
            }
            // The inset stops far short of a sharp tip, so the tip is tested separately.
            if (after > 0.0) & (wall.left(tip) < -self.piercing) && wall.is_crossed(corner, tip) {
                return true;
            }
            (last, before) = (corner, after);
        }
        starts_inside
    }
}

pub(super) struct CandidateFinder<'a> {
    table: &'a PieceTable,
    slack: f64,
    /// For each form: its inset for a first rough placement, and its inset for the final one.
    insets: Vec<[Inset; 2]>,
    /// For each piece, its anchors and their bits in [`Refusals`].
    anchors: Vec<Vec<(Anchor, u128)>>,
    /// The walls near the piece being tried, in its own frame.
    near: Vec<Segment>,
    /// The number of the wall that last refused a piece.
    last_hit: usize,
}

impl<'a> CandidateFinder<'a> {
    pub(super) fn new(table: &'a PieceTable, slack: f64) -> Self {
        let insets = table
            .forms
            .iter()
            .map(|form| [4.0, 1.0].map(|slacks| Inset::new(form, slacks * slack)))
            .collect();
        let mut bits = std::iter::successors(Some(1_u128), |bit| Some(bit << 1));
        let anchors = table.anchors.iter().map(|own| own.iter().copied().zip(&mut bits).collect()).collect();
        Self { table, slack, insets, anchors, near: Vec::new(), last_hit: 0 }
    }

    /// The pieces that fit `corner` with a side along its more reliable wall, or `None` if there are over `most`.
    /// They are in the puzzle's order, whatever the order of `pieces`.
    pub(super) fn candidates(
        &mut self,
        space: &FreeSpace,
        corner: &Corner,
        corners: &[Corner],
        pieces: &[usize],
        most: usize,
        refusals: &mut Refusals,
    ) -> Option<Vec<Candidate>> {
        let walls = corner.walls.map(|wall| &space.walls[wall]);
        let rooms = [0, 1].map(|end| room(space, corner, corners, end));
        let reliability = |end: usize| walls[end].span * if rooms[end].is_some() { 2.0 } else { 1.0 };
        let end = usize::from(reliability(1) >= reliability(0));
        let angle_slack = SLIVER * self.slack * (1.0 / walls[0].span + 1.0 / walls[1].span);
        let table = self.table;
        let mut found = Vec::new();
        let refused = &mut refusals.anchors[end];
        for (piece, index) in
            pieces.iter().flat_map(|&piece| (0..table.anchors[piece].len()).map(move |index| (piece, index)))
        {
            let (anchor, bit) = self.anchors[piece][index];
            if *refused & bit != 0 {
                continue;
            }
            let form = &table.forms[anchor.form];
            let sides = [&form.sides[form.before(anchor.corner)], &form.sides[anchor.corner]];
            let spare = corner.angle - form.angles[anchor.corner];
            let angle_slack = angle_slack.max(SLIVER * self.slack / sides[1 - end].length);
            if !table.angle_sums.has_near(spare, angle_slack) {
                *refused |= bit;
                continue;
            }
            if rooms[end].is_some_and(|(room, uncertainty)| {
                !table.length_sums.has_near(room - sides[end].length, uncertainty)
            }) {
                continue;
            }
            let along = |end: usize| {
                turn_between(sides[end].direction, walls[end].line.direction) * walls[end].span.powi(2)
            };
            let fills_corner = spare.abs() < angle_slack.min(0.15);
            let turn = if fills_corner { along(0) + along(1) } else { along(end) }.normalize();
            let shift = corner.point - turned(form.corners[anchor.corner], turn);
            let placement = Placement { form: anchor.form, motion: Similarity::rigid(turn, shift) };
            match self.aligned(space, placement, anchor, corner) {
                Some(candidate) => found.push(candidate),
                None => *refused |= bit,
            }
            if found.len() > most {
                return None;
            }
        }
        found.sort_by_key(|candidate| candidate.placement.form);
        Some(found)
    }

    /// The pieces that fit along any wall, flush with either of its ends.
    pub(super) fn at_ends_of_walls(&mut self, space: &FreeSpace, pieces: &[usize]) -> Vec<Candidate> {
        let (table, mut found) = (self.table, Vec::new());
        for (index, line) in space.walls.iter().map(|wall| wall.line).enumerate() {
            for &anchor in pieces.iter().flat_map(|&piece| &table.anchors[piece]) {
                let form = &table.forms[anchor.form];
                for (side, point) in [(anchor.corner, line.start), (form.before(anchor.corner), line.end())] {
                    let turn = turn_between(form.sides[side].direction, line.direction);
                    let shift = point - turned(form.corners[anchor.corner], turn);
                    let placement = Placement { form: anchor.form, motion: Similarity::rigid(turn, shift) };
                    let end = Corner { point, angle: 0.0, walls: [index; 2], uncertainty: self.slack };
                    found.extend(self.aligned(space, placement, anchor, &end));
                }
            }
        }
        found
    }

    /// Aligns a rough placement with the walls beside it, and scores it unless it crosses one.
    fn aligned(
        &mut self,
        space: &FreeSpace,
        mut placement: Placement,
        anchor: Anchor,
        corner: &Corner,
    ) -> Option<Candidate> {
        let form = &self.table.forms[placement.form];
        let [rough, fine] = &self.insets[placement.form];
        let reach = 4.0 * self.slack;
        let (centre, radius) = (placement.centre(), form.radius + reach);
        let is_near = |line: &Segment| {
            let along = line.along(centre);
            (line.left(centre).abs() < radius)
                & (along > -radius - reach)
                & (along < line.length + radius + reach)
        };
        // Most placements are refused, and often by the wall that refused the last.
        if space.walls.get(self.last_hit).is_some_and(|wall| {
            is_near(&wall.line) && rough.is_hit(form, &wall.line.moved_back(placement.motion))
        }) {
            return None;
        }
        self.near.clear();
        for (index, wall) in space.walls.iter().enumerate().filter(|(_, wall)| is_near(&wall.line)) {
            let wall = wall.line.moved_back(placement.motion);
            if rough.is_hit(form, &wall) {
                self.last_hit = index;
                return None;
            }
            self.near.push(wall);
        }

        for reach in [reach, 2.0 * self.slack] {
            let step = alignment_step(form, &self.near, reach, self.slack)?;
            let correction = Similarity::nudge(Vec2::ZERO, step.z, Vec2::new(step.x, step.y));
            placement.motion = correction.then(placement.motion);
            self.near.iter_mut().for_each(|wall| *wall = wall.moved_back(correction));
            if step.norm() < 0.2 * self.slack {
                break;
            }
        }
        if (placement.motion.apply(form.corners[anchor.corner]) - corner.point).length()
            > 2.0 * corner.uncertainty + self.slack
        {
            return None;
        }
        let mut score = 0.0;
        for wall in &self.near {
            if fine.is_hit(form, wall) {
                return None;
            }
            for stretch in form.sides.iter().filter_map(|side| side.beside(wall, SLIVER * self.slack)) {
                score += stretch.length() * (1.0 - stretch.widest_gap() / self.slack);
            }
        }
        Some(Candidate { placement, score })
    }
}

/// The distance along one of a corner's walls to the next corner, and its uncertainty.
fn room(space: &FreeSpace, corner: &Corner, corners: &[Corner], end: usize) -> Option<(f64, f64)> {
    let line = &space.walls[corner.walls[end]].line;
    let sign = if end == 1 { 1.0 } else { -1.0 };
    let on_wall = corners.iter().filter(|other| other.walls[1 - end] == corner.walls[end]);
    on_wall
        .map(|other| {
            (
                sign * line.direction.dot(other.point - corner.point),
                SLIVER * (corner.uncertainty + other.uncertainty),
            )
        })
        .filter(|&(room, uncertainty)| room > uncertainty)
        .min_by(|a, b| a.0.total_cmp(&b.0))
}

/// The small shift and turn that lay the form's sides closest along `walls`.
fn alignment_step(form: &Form, walls: &[Segment], reach: f64, slack: f64) -> Option<Vector3<f64>> {
    // Keeps the piece still in any direction that no wall constrains.
    const DAMPING: f64 = 0.01;
    let mut normal = Matrix3::from_diagonal(&Vector3::new(1.0, 1.0, form.radius.powi(2))) * DAMPING;
    let mut right_side = Vector3::zeros();
    for wall in walls {
        for side in &form.sides {
            let Some(stretch) = side.beside(wall, reach) else { continue };
            let weight = stretch.length() / (1.0 + (stretch.widest_gap() / (2.0 * slack)).powi(2));
            let across = wall.direction.turn_90();
            for (along, gap) in stretch.along.into_iter().zip(stretch.gaps) {
                let gradient = Vector3::new(across.x, across.y, side.at(along).cross(across));
                normal += gradient * gradient.transpose() * weight;
                right_side -= gradient * (gap * weight);
            }
        }
    }
    Some(normal.try_inverse()? * right_side)
}
