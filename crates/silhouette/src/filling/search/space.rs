//! The space still to be filled, as loose walls.
//!
//! With noise it is not certain whether two points coincide, so walls are never linked into rings.
//! Walls that face each other cancel, and a corner is wherever two of the remaining walls clearly meet.

use kurbo::Vec2;

use crate::geometry::{Segment, straight_sides};

/// Walls this many slacks apart still cancel, and one this short is dropped.
pub(super) const SLIVER: f64 = 1.5;

#[derive(Clone, Copy)]
pub(crate) struct Wall {
    pub(crate) line: Segment,
    /// The length of the whole side that it is part of. The longer that is, the more reliable its direction.
    pub(super) span: f64,
}

#[derive(Clone)]
pub(crate) struct FreeSpace {
    pub(crate) walls: Vec<Wall>,
    /// How far a wall may be from where it was meant.
    pub(crate) slack: f64,
}

/// A convex corner of the space.
#[derive(Clone, Copy)]
pub(super) struct Corner {
    pub(super) point: Vec2,
    pub(super) angle: f64,
    /// The wall that arrives, and the one that leaves.
    pub(super) walls: [usize; 2],
    /// The possible error of `point`, along either wall.
    pub(super) uncertainty: f64,
}

impl FreeSpace {
    pub(crate) fn new(rings: &[Vec<Vec2>], slack: f64) -> Self {
        let mut space = Self { walls: Vec::new(), slack };
        space.add(rings.iter().flat_map(|ring| straight_sides(ring, 0.5 * slack)));
        space
    }

    pub(super) fn without(&self, piece: &[Segment]) -> Self {
        let mut rest = self.clone();
        rest.add(piece.iter().map(Segment::reversed));
        rest
    }

    fn add(&mut self, lines: impl Iterator<Item = Segment>) {
        let sliver = SLIVER * self.slack;
        let mut waiting: Vec<Wall> = lines.map(|line| Wall { line, span: line.length }).collect();
        while let Some(wall) = waiting.pop() {
            if wall.line.length < sliver {
                continue;
            }
            let back = wall.line.reversed();
            let facing = self.walls.iter().enumerate().filter_map(|(index, other)| {
                Some((
                    index,
                    other.line.beside(&back, sliver).filter(|stretch| stretch.length() > 0.5 * sliver)?,
                ))
            });
            let Some((index, stretch)) = facing.min_by(|a, b| a.1.widest_gap().total_cmp(&b.1.widest_gap()))
            else {
                self.walls.push(wall);
                continue;
            };
            let other = self.walls.swap_remove(index);
            let [to, from] = stretch.along.map(|along| wall.line.along(other.line.at(along)));
            self.walls.extend(other.outside(stretch.along).filter(|rest| rest.line.length >= sliver));
            waiting.extend(wall.outside([from, to]));
        }
        self.join_walls_in_line();
    }

    fn join_walls_in_line(&mut self) {
        let mut index = 0;
        while let Some(&wall) = self.walls.get(index) {
            let end = wall.line.end();
            let joined = self.walls.iter().enumerate().find_map(|(next, other)| {
                if next == index
                    || (other.line.start - end).length_squared() > (2.0 * self.slack).powi(2)
                    || wall.line.direction.dot(other.line.direction) < 0.99
                {
                    return None;
                }
                let line = Segment::new(wall.line.start, other.line.end());
                let is_straight =
                    line.left(end).abs().max(line.left(other.line.start).abs()) < 0.4 * self.slack;
                is_straight.then_some((next, Wall { line, span: line.length.max(wall.span.min(other.span)) }))
            });
            match joined {
                Some((next, joined)) => {
                    self.walls[index] = joined;
                    self.walls.remove(next);
                    index -= usize::from(next < index);
                }
                None => index += 1,
            }
        }
    }

    /// The corners that a piece must fill, sharpest first.
    pub(super) fn corners(&self) -> Vec<Corner> {
        let mut corners = Vec::new();
        for (index, arriving) in self.walls.iter().map(|wall| &wall.line).enumerate() {
            let end = arriving.end();
            // Most pairs of walls are far from meeting, which shows without a division.
            let may_meet = |(_, Wall { line: leaving, .. }): &(usize, &Wall)| {
                (leaving.left(arriving.start) > 0.0)
                    & (arriving.left(leaving.end()) > 0.0)
                    & (leaving.left(end).max(arriving.left(leaving.start)) < 4.0 * self.slack)
            };
            let near = self.walls.iter().enumerate().filter(may_meet);
            corners.extend(near.filter_map(|(leaving, _)| self.corner([index, leaving])));
        }
        corners.sort_by(|a, b| a.angle.total_cmp(&b.angle));
        corners
    }

    fn corner(&self, walls: [usize; 2]) -> Option<Corner> {
        let (arriving, leaving) = (&self.walls[walls[0]].line, &self.walls[walls[1]].line);
        let sine = arriving.direction.cross(leaving.direction);
        if sine <= 2.0 * self.slack {
            return None;
        }
        let uncertainty = self.slack / sine;
        let (before, from) = (leaving.left(arriving.start) / sine, -arriving.left(leaving.start) / sine);
        let arm = before.min(leaving.length - from);
        let reach = 2.0 * uncertainty + self.slack;
        if before > arriving.length + reach || from < -reach || arm < 2.5 * self.slack {
            return None;
        }
        // Each wall must do more than touch the other, and the wedge must be more than a sliver.
        let angle = arriving.angle_to(leaving);
        let (half_sine, half_cosine) = (angle / 2.0).sin_cos();
        if arm * half_sine < self.slack || arm < uncertainty {
            return None;
        }
        let point = arriving.at(before);
        let depth = (3.0 * self.slack / half_sine).min(0.8 * arm);
        let middle = (leaving.direction - arriving.direction) / (2.0 * half_cosine);
        let arc = [leaving.direction, middle, -arriving.direction].map(|direction| point + direction * depth);
        let arc = [arc[0].lerp(arc[1], 0.15), arc[1], arc[2].lerp(arc[1], 0.15)];
        let divides = |(index, wall): (usize, &Wall)| {
            !walls.contains(&index)
                && (wall.line.is_crossed(arc[0], arc[1]) || wall.line.is_crossed(arc[1], arc[2]))
        };
        (!self.walls.iter().enumerate().any(divides)).then_some(Corner { point, angle, walls, uncertainty })
    }
}

impl Wall {
    /// What lies before and after a stretch of the wall.
    fn outside(self, [from, to]: [f64; 2]) -> impl Iterator<Item = Self> {
        [self.line.part(0.0, from), self.line.part(to, self.line.length)]
            .map(|line| Self { line, ..self })
            .into_iter()
    }
}
