//! Corner filling with slack. It finds every arrangement that fits well within the slack, and some that do not.

use std::f64::consts::PI;
use std::rc::Rc;

use stomakhion_plane::{Contacts, Neighbour, Segment, Similarity, Vec2, sides};

use super::effort::{Effort, Halt};
use super::memo::Memo;
use super::pieces::Pieces;
use super::places::Place;
use super::poses::{Arm, Pose};
use super::rings::{Ring, moved};
use super::sums::{StockSums, SumTable, Sums};
use super::walls::{self, Wall};
use super::{LEAST_GROWTH, Problem};
use crate::search::Stock;

const DAMPING: f64 = 1e-7;

/// A form in a place.
#[derive(Clone, Copy)]
pub(super) struct Laid {
    form: usize,
    motion: Similarity,
}

impl Laid {
    pub(super) fn place(self, pieces: &Pieces) -> Place {
        Place::new(self.form, moved(&pieces.forms[self.form].corners, self.motion))
    }
}

/// Takes each arrangement, as places in a list that only grows from one call to the next.
pub(super) type Visitor<'a> = &'a mut dyn FnMut(&[u32], &[Laid], &mut Effort) -> Result<(), Halt>;

/// The ways to fill a space: each a piece to lay, and the fillings of what that leaves.
type Fillings = Vec<(u32, FillingsId)>;
type FillingsId = u32;
/// The space is full, and has one filling with no pieces.
const FULL: FillingsId = 0;

/// A convex corner of the space, with the wall that leaves it.
struct Seat {
    wall: Wall,
    angle: f64,
    /// The error of that angle.
    play: f64,
    /// The lengths of the leaving and the arriving wall, if they end at convex corners and so must be filled exactly.
    lengths: [Option<f64>; 2],
}

pub(super) struct Search<'a> {
    problem: &'a Problem,
    slack: f64,
    poses: Vec<Pose>,
    /// No angle of a piece is smaller.
    least_angle: f64,
    sums: SumTable,
    /// `None` for a space that cannot be filled.
    memo: Memo<Option<FillingsId>>,
    laid: Vec<Laid>,
    fillings: Vec<Fillings>,
    path: Vec<u32>,
    effort: &'a mut Effort,
    visit: Visitor<'a>,
}

impl<'a> Search<'a> {
    pub(super) fn run(
        problem: &'a Problem,
        slack: f64,
        effort: &'a mut Effort,
        visit: Visitor<'a>,
    ) -> Result<(), Halt> {
        // A piece's own errors do not grow along a row, as those of its place do.
        let error = slack / problem.growth;
        let poses = Pose::all(&problem.pieces, error, slack);
        let mut search = Self {
            problem,
            slack,
            least_angle: poses.iter().map(|pose| pose.angle - pose.play).fold(PI, f64::min),
            poses,
            sums: SumTable::new(&problem.pieces, error, slack),
            memo: Memo::new(slack.min(problem.usual_slack()) / 4.0),
            laid: Vec::new(),
            fillings: vec![Fillings::new()],
            path: Vec::new(),
            effort,
            visit,
        };
        search.fill(&problem.walls, problem.pieces.all).map(drop)
    }

    fn fill(&mut self, walls: &[Wall], stock: Stock) -> Result<Option<FillingsId>, Halt> {
        if self.is_full(walls, stock) {
            return self.replay(FULL).map(|()| Some(FULL));
        }
        self.effort.spend(1)?;
        let Some(mut rings) = walls::linked(walls) else { return Ok(None) };
        rings.iter_mut().for_each(|ring| walls::straighten(ring, self.slack));
        rings.retain(|ring| ring.len() > 2);
        let Some(seats) = self.seats(&rings, stock) else { return Ok(None) };

        let key = self.memo.key(&rings, stock);
        if let Some(known) = self.memo.get(&key) {
            return known.map(|fillings| self.replay(fillings).map(|()| fillings)).transpose();
        }
        let fillings = self.try_poses(&rings.concat(), &seats, stock)?;
        let id = (!fillings.is_empty()).then(|| {
            self.fillings.push(fillings);
            self.fillings.len() as FillingsId - 1
        });
        self.memo.insert(key, id);
        Ok(id)
    }

    /// Slivers may be left, which polishing will judge.
    fn is_full(&self, walls: &[Wall], stock: Stock) -> bool {
        let least = || self.problem.pieces.kinds.iter().map(|kind| kind.area).fold(f64::INFINITY, f64::min);
        if self.problem.leaves_pieces { area(walls) < least() / 2.0 } else { stock.is_empty() }
    }

    /// Visits the path so far with each of these fillings.
    fn replay(&mut self, fillings: FillingsId) -> Result<(), Halt> {
        if fillings == FULL {
            return (self.visit)(&self.path, &self.laid, self.effort);
        }
        for index in 0..self.fillings[fillings as usize].len() {
            let (piece, rest) = self.fillings[fillings as usize][index];
            self.path.push(piece);
            self.replay(rest)?;
            self.path.pop();
        }
        Ok(())
    }

    /// Every seat, or `None` if a part, a corner or a wall is no sum of the remaining pieces'.
    fn seats(&mut self, rings: &[Vec<Wall>], stock: Stock) -> Option<Vec<Seat>> {
        let (sums, slack) = (self.sums.of(stock), self.slack);
        let has_area = |ring: &Vec<Wall>| {
            sums.areas.has(area(ring), ring.iter().map(|wall| wall.line.length).sum::<f64>() * slack / 2.0)
        };
        if rings.iter().all(|ring| area(ring) > 0.0) && !rings.iter().all(has_area) {
            return None;
        }
        let mut seats = Vec::new();
        for ring in rings {
            let before = |index: usize| (index + ring.len() - 1) % ring.len();
            let convex_corner = |(index, wall): (usize, &Wall)| {
                let arriving = &ring[before(index)];
                let (angle, play) = (wall.angle_after(arriving), slack / wall.span + slack / arriving.span);
                (angle + play.min(0.1) < PI).then_some((angle, play))
            };
            let corners: Vec<Option<(f64, f64)>> = ring.iter().enumerate().map(convex_corner).collect();
            for (index, &wall) in ring.iter().enumerate() {
                let Some((angle, play)) = corners[index] else { continue };
                let leaving = corners[(index + 1) % ring.len()].map(|_| wall.line.length);
                if !sums.angles.has(angle, play)
                    || leaving.is_some_and(|length| !sums.lengths.has(length, slack))
                {
                    return None;
                }
                let arriving = corners[before(index)].map(|_| ring[before(index)].line.length);
                seats.push(Seat { wall, angle, play, lengths: [leaving, arriving] });
            }
        }
        Some(seats)
    }

    /// Whether the rest of the pieces, whose sums these are, could fill what `pose` leaves of the seat.
    fn suits(&self, pose: &Pose, seat: &Seat, rest: &StockSums) -> bool {
        let leaves_a_sum = |arm: &Arm, length: Option<f64>, lengths: &Sums| {
            length.is_none_or(|length| !arm.is_alone || lengths.has(length - arm.side.length, self.slack))
        };
        let (spare, play) = (seat.angle - pose.angle, seat.play + pose.play);
        let fills_corner = spare + play < self.least_angle;
        rest.angles.has(spare, play)
            && leaves_a_sum(&pose.leaving, seat.lengths[0], &rest.lengths)
            && (!fills_corner || leaves_a_sum(&pose.arriving, seat.lengths[1], &rest.lengths))
    }

    /// The seat whose poses are the fewest and the steadiest, and those poses.
    fn best_seat<'s>(&mut self, seats: &'s [Seat], stock: Stock) -> Option<(&'s Seat, Vec<usize>)> {
        let kinds = self.problem.pieces.kinds.iter();
        let rests: Vec<Option<Rc<StockSums>>> = kinds
            .map(|kind| stock.has_any(kind.all).then(|| self.sums.of(stock.without_one(kind.all))))
            .collect();
        let (mut best, mut least_cost) = (None, f64::INFINITY);
        let mut suited = Vec::new();
        for seat in seats {
            let mut cost = 0.0;
            suited.clear();
            for (index, pose) in self.poses.iter().enumerate() {
                if rests[pose.kind].as_ref().is_some_and(|rest| self.suits(pose, seat, rest)) {
                    suited.push(index);
                    cost += swing(pose, seat).powi(2);
                    if cost >= least_cost {
                        break;
                    }
                }
            }
            if cost < least_cost {
                (best, least_cost) = (Some((seat, suited.clone())), cost);
            }
        }
        best
    }

    fn try_poses(&mut self, walls: &[Wall], seats: &[Seat], stock: Stock) -> Result<Fillings, Halt> {
        let mut fillings = Fillings::new();
        let Some((seat, poses)) = self.best_seat(seats, stock) else { return Ok(fillings) };
        for pose in poses {
            let Some((laid, corners)) = self.lay(&self.poses[pose], seat, walls) else { continue };
            let rest = stock.without_one(self.problem.pieces.kinds[self.poses[pose].kind].all);
            let piece = self.laid.len() as u32;
            self.laid.push(laid);
            self.path.push(piece);
            match self.fill(&walls::without(walls, &corners, self.slack), rest)? {
                Some(rest) => fillings.push((piece, rest)),
                None => self.laid.truncate(piece as usize),
            }
            self.path.pop();
        }
        Ok(fillings)
    }

    /// The pose in the seat, and its corners there, unless a wall goes into it.
    fn lay(&self, pose: &Pose, seat: &Seat, walls: &[Wall]) -> Option<(Laid, Ring)> {
        let form = &self.problem.pieces.forms[pose.form].corners;
        let reach = 2.0 * self.slack * swing(pose, seat);
        let clear = |motion: Similarity, depth: f64| {
            let corners = moved(form, motion);
            let sides: Vec<Segment> = sides(&corners).collect();
            (!walls.iter().any(|wall| wall.enters(&sides, depth))).then_some((corners, sides))
        };
        let rough = pose.laid_along(&seat.wall.line);
        let (corners, sides) = clear(rough, reach)?;
        let motion = rough.then(settling(corners[pose.corner], rough.shift(), &sides, walls, reach)?);
        Some((Laid { form: pose.form, motion }, clear(motion, self.slack)?.0))
    }
}

/// A piece that is laid by a short side, or along one, swings at its far end. This is how many slacks to allow.
fn swing(pose: &Pose, seat: &Seat) -> f64 {
    (pose.radius / pose.leaving.side.length.min(seat.wall.span) / LEAST_GROWTH).max(1.0)
}

/// Settles a piece against all the walls that it touches, so that it does not hand on the error of one short side.
/// Its `corner` is held in the seat.
fn settling(corner: Vec2, centre: Vec2, sides: &[Segment], walls: &[Wall], reach: f64) -> Option<Similarity> {
    let mut contacts = Contacts::new(vec![centre]);
    let mut count = 0;
    let mut add = |point, across, width| {
        contacts.add(0, Neighbour::Wall(0.0), point, across, width);
        count += 1;
    };
    add(corner, Vec2::new(1.0, 0.0), 0.0);
    add(corner, Vec2::new(0.0, 1.0), 0.0);
    for (side, wall) in sides.iter().flat_map(|side| walls.iter().map(move |wall| (side, wall))) {
        let Some(stretch) = side.beside(&wall.line, reach) else { continue };
        let is_parallel =
            side.direction.cross(wall.line.direction).abs() < reach / side.length + reach / wall.span;
        if is_parallel && stretch.length() > reach {
            for (along, gap) in stretch.along.into_iter().zip(stretch.gaps) {
                add(side.at(along), wall.line.direction.turn_90(), gap);
            }
        }
    }
    contacts.motions(&contacts.closed(&vec![1.0; count], DAMPING)?).pop()
}

fn area(walls: &[Wall]) -> f64 {
    walls.iter().map(|wall| wall.line.start.cross(wall.end)).sum::<f64>() / 2.0
}
