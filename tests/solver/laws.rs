//! Seeded properties of the search.

use std::collections::BTreeSet;

use rand::seq::SliceRandom;
use stomakhion::exact::{Motion, Shape};
use stomakhion::solver::Piece;
use stomakhion::{Puzzle, Solver, Target};

use crate::plain::{self, Tiling, tiling};
use crate::random::{self, seeded};
use crate::{puzzle, target};

fn moved(tiling: &Tiling, motion: &Motion) -> Tiling {
    tiling.iter().map(|piece| piece.moved(motion)).collect()
}

#[test]
fn a_random_gluing_is_found_again() {
    for (set, cases) in
        [("stomakhion", 16), ("tangram", 30), ("chie-no-ita", 10), ("pentominoes", 8), ("hexiamonds", 4)]
    {
        let puzzle = puzzle(set);
        for seed in 0..cases {
            let flips = seed % 3 != 0;
            let glued = random::gluing(&puzzle, flips, &mut seeded(seed));
            let target = Target::new("glued", glued.shape().unwrap());
            let solver = Solver::new(&puzzle, &target).flips(flips);
            let solutions = solver.solutions().unwrap();
            let number = solutions.number_of(&glued).unwrap_or_else(|| panic!("{set}, seed {seed}"));
            assert!(solutions.copies(number).iter().any(|copy| tiling(copy) == tiling(&glued)));
            assert_eq!(solver.count().unwrap().distinct, solutions.len() as u64);
            solver.any().unwrap().unwrap().verify(&puzzle, &target, flips).unwrap();
        }
    }
}

/// Returns how many of the solutions are themselves symmetric.
fn compare_with_plain_search(puzzle: &Puzzle, shape: Shape, flips: bool) -> usize {
    let context = format!("flips: {flips}\n{}", puzzle.to_toml());
    let expected = plain::tilings(puzzle, &shape, &|motion| flips || !motion.is_mirroring());
    let target = Target::new("random", shape);
    let mut symmetries = target.shape().symmetries();
    symmetries.retain(|symmetry| expected.iter().all(|tiling| expected.contains(&moved(tiling, symmetry))));
    let copies = |tiling| symmetries.iter().map(|symmetry| moved(tiling, symmetry)).collect();
    let classes: BTreeSet<BTreeSet<Tiling>> = expected.iter().map(copies).collect();

    for memory in [0, 4000, 1 << 20] {
        let solver = Solver::new(puzzle, &target).flips(flips).memory(memory);
        let (counts, solutions) = (solver.count().unwrap(), solver.solutions().unwrap());
        assert_eq!(counts.tilings, expected.len() as u64, "{context}");
        assert_eq!(counts.distinct, classes.len() as u64, "{context}");
        assert_eq!(solutions.len(), classes.len(), "{context}");
        assert_eq!(solutions.tilings().map(|(_, found)| tiling(&found)).collect::<BTreeSet<_>>(), expected);
        solutions.iter().for_each(|solution| solution.verify(puzzle, &target, flips).unwrap());
    }
    classes.iter().filter(|copies| copies.len() < symmetries.len()).count()
}

#[test]
fn pruning_symmetry_and_memory_change_nothing_against_a_plain_search() {
    let mut symmetric_solutions = 0;
    for seed in 0..crate::mutation::cases(3000) / 25 {
        let (puzzle, shape) = random::dissection(3 + seed as usize % 3, &mut seeded(seed));
        symmetric_solutions += compare_with_plain_search(&puzzle, shape, seed % 4 != 0);
    }
    assert!(symmetric_solutions > 20, "only {symmetric_solutions} symmetric solutions were met");
}

#[test]
fn the_plain_search_agrees_on_the_tangram() {
    compare_with_plain_search(&puzzle("tangram"), target("small-square").shape().clone(), true);
}

#[test]
fn counts_and_numbers_survive_moving_the_target_and_reordering_the_pieces() {
    let problems = [
        ("stomakhion", "isosceles-triangle"),
        ("stomakhion", "compact-01"),
        ("stomakhion", "bow-tie"),
        ("stomakhion", "square"),
        ("tangram", "small-rectangle"),
        ("dominoes-8", "box-4x4"),
    ];
    for (seed, (set, name)) in (0..).zip(problems.iter().chain(&problems).chain(&problems[..1])) {
        let (puzzle, target, rng) = (puzzle(set), target(name), &mut seeded(seed));
        let flips = seed < 6 || seed == 12;
        let motion = random::motion(flips && seed % 2 == 0, rng);
        let mut pieces = puzzle.pieces().to_vec();
        pieces.shuffle(rng);
        let renamed = pieces
            .iter()
            .zip('a'..)
            .map(|(piece, name)| Piece::new(name, piece.outline().moved(&random::motion(flips, rng))));
        let (other_puzzle, other_target) =
            (Puzzle::new("", renamed).unwrap(), Target::new("", target.shape().moved(&motion)));

        let (ours, theirs) = (
            Solver::new(&puzzle, &target).flips(flips),
            Solver::new(&other_puzzle, &other_target).flips(flips),
        );
        assert_eq!(ours.count(), theirs.count(), "{name}, seed {seed}");
        let theirs = theirs.solutions().unwrap();
        for (number, solution) in (1..).zip(ours.solutions().unwrap().iter()) {
            assert_eq!(theirs.number_of(&solution.moved(&motion)), Some(number), "{name}, seed {seed}");
        }
    }
}
