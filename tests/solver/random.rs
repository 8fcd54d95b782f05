//! Seeded figures and dissections.

use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use stomakhion::solver::{Piece, PlacedPiece};
use stomakhion::{Arrangement, Puzzle};
use stomakhion_exact::{Motion, Number, Polygon, Shape, Vector};

use crate::plain::layings;
use crate::polygon;

pub(crate) fn seeded(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// The pieces glued edge to edge, at whatever angles that takes, and some slid a little.
pub(crate) fn gluing(puzzle: &Puzzle, flips: bool, rng: &mut ChaCha8Rng) -> Arrangement {
    let mut waiting: Vec<&Piece> = puzzle.pieces().iter().collect();
    waiting.shuffle(rng);
    let first = waiting.pop().unwrap();
    let mut placed = vec![PlacedPiece::new(first.name(), first.outline().clone(), false)];
    while let Some(piece) = waiting.last() {
        let [from, to] = placed.choose(rng).unwrap().outline().sides().choose(rng).unwrap();
        let laying =
            layings(piece.outline(), [to, from]).filter(|motion| flips || !motion.is_mirroring()).choose(rng);
        let slide = (from - to) * Number::ratio(i64::from(rng.random_bool(0.15)), 3);
        let motion = laying.unwrap().then(&Motion::shifting(slide));
        let outline = piece.outline().moved(&motion);
        if Shape::union(placed.iter().map(PlacedPiece::outline).chain([&outline])).is_ok() {
            placed.push(PlacedPiece::new(waiting.pop().unwrap().name(), outline, motion.is_mirroring()));
        }
    }
    Arrangement::new(placed)
}

/// A turn through an angle that needs a square root, and a shift off the grid.
pub(crate) fn motion(mirror: bool, rng: &mut ChaCha8Rng) -> Motion {
    let turn =
        Motion::turning(&Vector::new(1, 0), &Vector::new(rng.random_range(-3..4), rng.random_range(1..4)));
    let shift = Vector::new(Number::ratio(rng.random_range(-99..99), 7), rng.random_range(-1000..1000));
    let start = if mirror { Motion::mirroring() } else { Motion::identity() };
    start.then(&turn.unwrap()).then(&Motion::shifting(shift))
}

/// A small shape, usually symmetric and perhaps holed, pinched or in parts, cut at random into about `count` pieces.
/// They are made of half cells, so many are concave, symmetric or twins.
pub(crate) fn dissection(count: usize, rng: &mut ChaCha8Rng) -> (Puzzle, Shape) {
    const PLANS: &[&[&str]] = &[
        &["##", "##"],
        &["###", "###"],
        &["####", "####"],
        &["###", "#.#", "###"],
        &[".#.", "###", ".#."],
        &["##..", "..##"],
        &["##.##", "#...#"],
        &[".##", "##."],
        &["###", "##."],
    ];
    let (plan, halving) = (PLANS.choose(rng).unwrap(), *[0.0, 0.3, 1.0].choose(rng).unwrap());
    let mut bits: Vec<Polygon> = Vec::new();
    for (y, row) in (0..).zip(*plan) {
        for (x, _) in (0..).zip(row.chars()).filter(|&(_, cell)| cell == '#') {
            let mut cell = [[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1]];
            cell.rotate_left(rng.random_range(0..2));
            match rng.random_bool(halving) {
                true => bits.extend([polygon(&cell[..3]), polygon(&[cell[2], cell[3], cell[0]])]),
                false => bits.push(polygon(&cell)),
            }
        }
    }
    let shape = Shape::union(&bits).unwrap();
    for _ in 0..500 {
        bits.shuffle(rng);
        if bits.len() > count
            && let Ok(merged) = Polygon::try_from(&Shape::union(&bits[..2]).unwrap())
        {
            bits.splice(..2, [merged]);
        }
    }
    let at_origin = |bit: &Polygon| bit.moved(&Motion::shifting(-bit.corners()[0].to_vector()));
    let pieces = bits.iter().zip('A'..).map(|(bit, name)| Piece::new(name, at_origin(bit)));
    (Puzzle::new("random", pieces).unwrap(), shape)
}
