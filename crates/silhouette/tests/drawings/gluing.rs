//! Random figures, glued exactly, and the drawings that people might make of them.

use geo::{Contains, Coord, Distance, Euclidean, LineString};
use rand::Rng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use stomakhion_exact::{Motion, Number, Polygon, Shape, Vector};

pub(crate) type Ring = Vec<[f64; 2]>;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    /// Each piece goes to the snuggest of this many places.
    pub(crate) choices: usize,
    /// How often a piece is slid along its seam, and how often it hangs by a corner.
    pub(crate) slides: f64,
    pub(crate) hinges: f64,
}

pub(crate) const LOOSE: Style = Style { choices: 3, slides: 0.0, hinges: 0.0 };
pub(crate) const SNUG: Style = Style { choices: 60, slides: 0.0, hinges: 0.0 };
pub(crate) const FREE: Style = Style { choices: 10, slides: 0.2, hinges: 0.15 };

pub(crate) fn glue(pieces: &[Polygon], style: Style, random: &mut ChaCha8Rng) -> Vec<Polygon> {
    let mut waiting = pieces.to_vec();
    waiting.shuffle(random);
    let mut placed: Vec<Polygon> = waiting.pop().into_iter().collect();
    while let Some(piece) = waiting.last() {
        let (slides, hinges) = (random.random_bool(style.slides), random.random_bool(style.hinges));
        let rough: Vec<geo::Polygon> = placed.iter().map(|piece| area_of(&ring_of(piece))).collect();
        let places = (0..20 * style.choices).map(|_| place(piece, &placed, slides, hinges, random));
        let scored = places.filter_map(|piece| Some((snugness(&ring_of(&piece), &rough)?, piece)));
        let Some((_, best)) = scored.take(style.choices).max_by(|a, b| a.0.total_cmp(&b.0)) else { continue };
        if Shape::union(placed.iter().chain([&best])).is_ok() {
            placed.push(best);
            waiting.pop();
        }
    }
    placed
}

fn place(
    piece: &Polygon,
    placed: &[Polygon],
    slides: bool,
    hinges: bool,
    random: &mut ChaCha8Rng,
) -> Polygon {
    let host = &placed[random.random_range(0..placed.len())];
    let [mut theirs, mut ours] =
        [host, piece].map(|one| one.sides().nth(random.random_range(0..one.corners().len())).unwrap());
    let mirror: bool = random.random();
    if !mirror {
        ours.reverse();
    }
    if random.random() {
        ours.reverse();
        theirs.reverse();
    }
    let mut motion = Motion::laying(ours, theirs, mirror).unwrap();
    if hinges {
        let (p, q): (i64, i64) = (random.random_range(-9..=9), 10);
        let turn = Motion::turning(&Vector::new(1, 0), &Vector::new(q * q - p * p, 2 * p * q)).unwrap();
        let there = Motion::shifting(theirs[0].to_vector());
        motion = motion.then(&there.inverse()).then(&turn).then(&there);
    }
    if slides {
        // Halves and quarters make coincidences; ninety-sevenths do not.
        let parts = [2, 4, 97, 97][random.random_range(0..4)];
        motion = motion.then(&Motion::shifting(
            &(theirs[1] - theirs[0]) * &Number::ratio(random.random_range(1..parts), parts),
        ));
    }
    piece.moved(&motion)
}

/// How much of the ring lies along the others, or `None` if it plainly overlaps one.
fn snugness(ring: &Ring, others: &[geo::Polygon]) -> Option<f64> {
    let mut snug = 0.0;
    for side in area_of(ring).exterior().lines() {
        let left = Coord { x: -side.dy(), y: side.dx() } * 1e-6;
        for share in [0.02, 0.25, 0.5, 0.75, 0.98] {
            let point = side.start + side.delta() * share;
            if others.iter().any(|other| other.contains(&(point + left))) {
                return None;
            }
            if others.iter().any(|other| other.contains(&(point - left))) {
                snug += Euclidean.distance(side.start, side.end);
            }
        }
    }
    Some(snug)
}

pub(crate) fn area_of(ring: &Ring) -> geo::Polygon {
    geo::Polygon::new(LineString::from(ring.clone()), Vec::new())
}

pub(crate) fn ring_of(piece: &Polygon) -> Ring {
    piece.corners().iter().map(|corner| corner.to_f64()).collect()
}

pub(crate) fn outline_of(shape: &Shape) -> Vec<Ring> {
    shape.rings().map(|ring| ring.iter().map(|corner| corner.to_f64()).collect()).collect()
}

/// A step of at most `most`, in any direction.
pub(crate) fn jog(most: f64, random: &mut ChaCha8Rng) -> [f64; 2] {
    let (sine, cosine) = random.random_range(0.0..std::f64::consts::TAU).sin_cos();
    let length = most * random.random::<f64>().sqrt();
    [length * cosine, length * sine]
}

/// Moves every corner on its own, as tracing does.
pub(crate) fn traced(rings: &[Ring], most: f64, random: &mut ChaCha8Rng) -> Vec<Ring> {
    let mut moved = |&[x, y]: &[f64; 2]| {
        let [dx, dy] = jog(most, random);
        [x + dx, y + dy]
    };
    rings.iter().map(|ring| ring.iter().map(&mut moved).collect()).collect()
}

/// Moves every ring as a whole, as dragging does.
pub(crate) fn dragged(rings: &[Ring], most: f64, random: &mut ChaCha8Rng) -> Vec<Ring> {
    let moved = |ring: &Ring| {
        let [dx, dy] = jog(most, random);
        ring.iter().map(|[x, y]| [x + dx, y + dy]).collect()
    };
    rings.iter().map(moved).collect()
}

/// One path, turned by `degrees`, that shows the rings the right way up.
pub(crate) fn svg(rings: &[Ring], degrees: f64) -> String {
    let line = |ring: &Ring| ring.iter().map(|[x, y]| format!(" {x:.6},{:.6}", -y)).collect::<String>();
    let path: String = rings.iter().map(|ring| format!("M{}Z", line(ring))).collect();
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg"><path transform="rotate({degrees})" d="{path}"/></svg>"#
    )
}
