//! Hints, checked against the plain list of every tiling.

use stomakhion::catalogue;
use stomakhion::solver::{Arrangement, Puzzle, Solutions, Solver};
use stomakhion_exact::{Point, Polygon, Shape};
use stomakhion_sheets::hints;

use crate::measure::svg_runs;
use crate::sandbox::Sandbox;

fn square_solutions() -> (Puzzle, Solutions) {
    let puzzle = Puzzle::from_toml(include_str!("../../puzzles/pieces/stomakhion.toml")).unwrap();
    let solutions = Solver::new(&puzzle, &puzzle.square().unwrap()).solutions().unwrap();
    (puzzle, solutions)
}

/// For each tiling, the pieces of `answer` that it has too, a bit each.
fn shared(solutions: &Solutions, answer: &Arrangement) -> Vec<u32> {
    let shared = |(_, tiling): (usize, Arrangement)| {
        let is_shared = |piece: &usize| {
            tiling.pieces().iter().any(|other| other.outline() == answer.pieces()[*piece].outline())
        };
        (0..14).filter(is_shared).map(|piece| 1 << piece).sum()
    };
    solutions.tilings().map(shared).collect()
}

#[test]
fn unique_hints_leave_one_tiling_and_no_fewer_would() {
    let (_, solutions) = square_solutions();
    let (best, fewest) = hints::fewest_of_all(&solutions).unwrap();
    for number in [best, 1, 137, 536] {
        let answer = solutions.get(number).unwrap();
        let shared = shared(&solutions, &answer);
        let left = |shown: u32| shared.iter().filter(|&&pieces| pieces & shown == shown).count();
        let hints = if number == best { fewest.clone() } else { hints::fewest(&solutions, &answer).unwrap() };
        assert_eq!(left(hints.iter().map(|piece| 1 << piece).sum()), 1);
        assert!(
            (0..1 << 14)
                .filter(|shown: &u32| shown.count_ones() as usize == hints.len() - 1)
                .all(|shown| left(shown) > 1)
        );
        assert!(hints.len() >= fewest.len());
    }
}

#[test]
fn the_first_hint_shows_the_longest_hidden_seams() {
    let (puzzle, _) = square_solutions();
    let mut order = hints::in_order(&puzzle.layout(), &[]);
    // In the classic drawing, D touches the border only at a corner, and has the longest inner sides.
    assert_eq!(puzzle.pieces()[order[0]].name(), "D");
    order.sort_unstable();
    assert_eq!(order, (0..14).collect::<Vec<_>>());
}

#[test]
fn hints_leave_one_space() {
    let (puzzle, squares) = square_solutions();
    let figure = |name| Solver::new(&puzzle, &catalogue::target(name).unwrap()).any().unwrap().unwrap();
    let squares = [1, 137, 536].map(|number| squares.get(number).unwrap());
    for answer in squares.into_iter().chain(["rhombus", "elephant", "whale"].map(figure)) {
        let order = hints::in_order(&answer, &[]);
        for shown in 1..14 {
            let mut left =
                Vec::from_iter(order[shown..].iter().map(|&piece| answer.pieces()[piece].outline()));
            let mut space = vec![left.remove(0)];
            // Two pieces that share a stretch of side have a union with a shorter boundary than theirs.
            let length = |sides: Vec<[&Point; 2]>| -> f64 {
                sides.iter().map(|&[from, to]| (to - from).to_f64()).map(|[x, y]| x.hypot(y)).sum()
            };
            let touch = |a: &Polygon, b: &Polygon| {
                length(Shape::union([a, b]).unwrap().sides().collect()) + 1e-6
                    < length(a.sides().chain(b.sides()).collect())
            };
            while let Some(next) = left.iter().position(|piece| space.iter().any(|other| touch(piece, other)))
            {
                space.push(left.remove(next));
            }
            assert!(left.is_empty(), "{shown} hints");
        }
    }
}

#[test]
fn draw_shows_as_many_pieces_as_are_asked_for() {
    let sandbox = Sandbox::new();
    for hints in [0, 3, 13] {
        sandbox.run(&["draw", "--hints", &hints.to_string(), "-o", "a.svg"]).exits(0);
        assert_eq!(svg_runs(&sandbox.text("a.svg"), "fill=\"#").len(), 1 + hints);
    }
}
