//! The ways to put a piece into a corner.

use kurbo::Vec2;
use nalgebra::{Matrix3, Vector3};

use super::space::{Corner, SLIVER, Space};
use crate::geometry::{Form, Kit, Pose, Seat, Segment, turn_between, turned};

/// A piece that fits, and how well.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) pose: Pose,
    /// The length of wall that it lies along, less a charge for gaps.
    pub(super) merit: f64,
}

/// What of a form must stay clear of the walls.
struct Core {
    /// The form shrunk by a margin.
    corners: Vec<Vec2>,
    /// How far a tip may pierce a wall.
    piercing: f64,
}

impl Core {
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
        for (&corner, &tip) in self.corners.iter().zip(&form.corners) {
            match wall.crossing(last, corner) {
                Some(along) if along < 0.0 => starts_inside = !starts_inside,
                Some(along) if along <= wall.length => return true,
                _ => {}
            }
            // Shrinking takes a long way off a sharp tip, which must still not pierce a wall.
            if wall.left(tip) < -self.piercing && wall.is_crossed(corner, tip) {
                return true;
            }
            last = corner;
        }
        starts_inside
    }
}

pub(super) struct Seating<'a> {
    kit: &'a Kit,
    slack: f64,
    /// For each form: the core for a first rough placing, and the one for the final pose.
    cores: Vec<[Core; 2]>,
    /// The walls near the piece being tried, in its own frame.
    near: Vec<Segment>,
}

impl<'a> Seating<'a> {
    pub(super) fn new(kit: &'a Kit, slack: f64) -> Self {
        let cores =
            kit.forms.iter().map(|form| [4.0, 1.0].map(|slacks| Core::new(form, slacks * slack))).collect();
        Self { kit, slack, cores, near: Vec::new() }
    }

    /// The pieces that fit `corner` with a side along the surer of its walls, or `None` if there are over `most`.
    pub(super) fn candidates(
        &mut self,
        space: &Space,
        corner: &Corner,
        corners: &[Corner],
        pieces: &[usize],
        most: usize,
    ) -> Option<Vec<Candidate>> {
        let walls = corner.walls.map(|wall| &space.walls[wall]);
        let rooms = [0, 1].map(|end| room(space, corner, corners, end));
        let sureness = |end: usize| walls[end].span * if rooms[end].is_some() { 2.0 } else { 1.0 };
        let end = usize::from(sureness(1) >= sureness(0));
        let angle_slack = SLIVER * self.slack * (1.0 / walls[0].span + 1.0 / walls[1].span);
        let kit = self.kit;
        let mut found = Vec::new();
        for &seat in pieces.iter().flat_map(|&piece| &kit.seats[piece]) {
            let form = &kit.forms[seat.form];
            let sides = [&form.sides[form.before(seat.corner)], &form.sides[seat.corner]];
            let spare = corner.angle - form.angles[seat.corner];
            let angle_slack = angle_slack.max(SLIVER * self.slack / sides[1 - end].length);
            if !kit.angle_sums.has_near(spare, angle_slack)
                || rooms[end]
                    .is_some_and(|(room, play)| !kit.length_sums.has_near(room - sides[end].length, play))
            {
                continue;
            }
            let along = |end: usize| {
                turn_between(sides[end].direction, walls[end].line.direction) * walls[end].span.powi(2)
            };
            let fills_corner = spare.abs() < angle_slack.min(0.15);
            let turn = if fills_corner { along(0) + along(1) } else { along(end) }.normalize();
            let pose = Pose {
                form: seat.form,
                turn,
                centre: corner.point - turned(form.corners[seat.corner], turn),
            };
            found.extend(self.settled(space, pose, seat, corner));
            if found.len() > most {
                return None;
            }
        }
        Some(found)
    }

    /// Eases a rough pose against the walls beside it, and then judges it.
    fn settled(&mut self, space: &Space, mut pose: Pose, seat: Seat, corner: &Corner) -> Option<Candidate> {
        let form = &self.kit.forms[pose.form];
        let [rough, fine] = &self.cores[pose.form];
        let reach = 4.0 * self.slack;
        self.near.clear();
        for wall in &space.walls {
            if wall.line.left(pose.centre).abs() < form.radius + reach {
                let wall = seen_from(&pose, &wall.line);
                if rough.is_hit(form, &wall) {
                    return None;
                }
                self.near.push(wall);
            }
        }

        for reach in [reach, 2.0 * self.slack] {
            let mut eased = Pose { form: pose.form, turn: Vec2::new(1.0, 0.0), centre: Vec2::ZERO };
            let step = easing(form, &self.near, reach, self.slack)?;
            eased.nudge(Vec2::new(step.x, step.y), step.z);
            pose = Pose { centre: pose.place(eased.centre), turn: turned(pose.turn, eased.turn), ..pose };
            self.near.iter_mut().for_each(|wall| *wall = seen_from(&eased, wall));
            if step.norm() < 0.2 * self.slack {
                break;
            }
        }
        if (pose.place(form.corners[seat.corner]) - corner.point).length() > 2.0 * corner.play + self.slack {
            return None;
        }
        let mut merit = 0.0;
        for wall in &self.near {
            if fine.is_hit(form, wall) {
                return None;
            }
            for stretch in form.sides.iter().filter_map(|side| side.beside(wall, SLIVER * self.slack)) {
                merit += stretch.length() * (1.0 - stretch.widest_gap() / self.slack);
            }
        }
        Some(Candidate { pose, merit })
    }
}

/// The distance along one of a corner's walls to the next corner, and how far that may be out.
fn room(space: &Space, corner: &Corner, corners: &[Corner], end: usize) -> Option<(f64, f64)> {
    let line = &space.walls[corner.walls[end]].line;
    let sign = if end == 1 { 1.0 } else { -1.0 };
    let on_wall = corners.iter().filter(|other| other.walls[1 - end] == corner.walls[end]);
    on_wall
        .map(|other| {
            (sign * line.direction.dot(other.point - corner.point), SLIVER * (corner.play + other.play))
        })
        .filter(|&(room, play)| room > play)
        .min_by(|a, b| a.0.total_cmp(&b.0))
}

fn seen_from(pose: &Pose, line: &Segment) -> Segment {
    let (start, direction) = (line.start - pose.centre, line.direction);
    Segment { start: turn_between(pose.turn, start), direction: turn_between(pose.turn, direction), ..*line }
}

/// The small shift and turn that lay the form's sides closest along `walls`.
fn easing(form: &Form, walls: &[Segment], reach: f64, slack: f64) -> Option<Vector3<f64>> {
    // Keeps the piece still in any direction that no wall settles.
    const INERTIA: f64 = 0.01;
    let mut normal = Matrix3::from_diagonal(&Vector3::new(1.0, 1.0, form.radius.powi(2))) * INERTIA;
    let mut pull = Vector3::zeros();
    for wall in walls {
        for side in &form.sides {
            let Some(stretch) = side.beside(wall, reach) else { continue };
            let weight = stretch.length() / (1.0 + (stretch.widest_gap() / (2.0 * slack)).powi(2));
            let across = wall.direction.turn_90();
            for (along, gap) in stretch.along.into_iter().zip(stretch.gaps) {
                let rate = Vector3::new(across.x, across.y, side.at(along).cross(across));
                normal += rate * rate.transpose() * weight;
                pull -= rate * (gap * weight);
            }
        }
    }
    Some(normal.try_inverse()? * pull)
}
