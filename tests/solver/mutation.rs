//! Damaged files are refused or read soundly, and never cause a panic. `STOMAKHION_FUZZ_CASES` sets how many.

use std::time::Duration;

use rand::Rng;
use rand::seq::IndexedRandom;
use stomakhion::solver::{Saved, Watch};
use stomakhion::{Puzzle, Solver, Target};

use crate::random::seeded;
use crate::read;

const SPLINTERS: &str = "0 1 2 7 - − + * / ( ) √ sqrt( sqrt(2) e 1e99 1e-99 e999999 99999999999999999999 . , [ ] [[ ]] { } \" ' \"\"\" \
                         “ ” \\ \\u0000 = # : \n \r \0 é İ \u{feff} \u{a0} [0,0], [\"1\",\"3\"], null true count=3\n holes= [[piece]] [[region]] _ 0x nan";

pub(crate) fn cases(usual: u64) -> u64 {
    std::env::var("STOMAKHION_FUZZ_CASES").map_or(usual, |cases| cases.parse().unwrap())
}

fn for_each_mutant(file: &str, check: impl Fn(&str) -> bool + std::panic::RefUnwindSafe) {
    let original: Vec<char> = read(file).chars().collect();
    let splinters: Vec<&str> = SPLINTERS.split(' ').collect();
    let mut read_well = 0;
    for seed in 0..cases(3000) {
        let (mut text, rng) = (original.clone(), &mut seeded(seed));
        for _ in 0..rng.random_range(1..4) {
            let digits: Vec<usize> = (0..text.len()).filter(|&index| text[index].is_ascii_digit()).collect();
            let (start, new): (usize, Vec<char>) = match rng.random_range(0..4) {
                0 => (*digits.choose(rng).unwrap(), vec![rng.random_range('0'..='9')]),
                1 => (*digits.choose(rng).unwrap(), splinters.choose(rng).unwrap().chars().collect()),
                2 => (rng.random_range(0..text.len()), splinters.choose(rng).unwrap().chars().collect()),
                _ => {
                    let copied =
                        text.iter().skip(rng.random_range(0..text.len())).take(rng.random_range(0..30));
                    (rng.random_range(0..text.len()), copied.copied().collect())
                }
            };
            text.splice(start..text.len().min(start + rng.random_range(0..3)), new);
        }
        let text: String = text.into_iter().collect();
        read_well += u64::from(
            std::panic::catch_unwind(|| check(&text)).unwrap_or_else(|_| panic!("seed {seed}:\n{text}")),
        );
    }
    assert!(read_well > cases(3000) / 100, "only {read_well} mutants were read");
}

fn search(puzzle: &Puzzle, target: &Target) {
    let solver = Solver::new(puzzle, target).watch(&Watch::new().with_time_limit(Duration::from_millis(200)));
    match solver.any() {
        Ok(Some(found)) => found.verify(puzzle, target).unwrap(),
        Ok(None) => drop(solver.obstacle().map(|obstacle| obstacle.unwrap().to_string())),
        Err(_) => {}
    }
}

#[test]
fn damaged_piece_sets() {
    for_each_mutant("fixtures/v1/pieces.toml", |text| {
        let Ok(puzzle) = Puzzle::from_toml(text) else { return false };
        assert_eq!(Puzzle::from_toml(&puzzle.to_toml()).as_ref(), Ok(&puzzle));
        puzzle.home().into_iter().chain(puzzle.square()).for_each(|target| search(&puzzle, &target));
        true
    });
}

#[test]
fn damaged_targets() {
    let puzzle = Puzzle::from_toml(&read("fixtures/v1/pieces.toml")).unwrap();
    for_each_mutant("fixtures/v1/target.toml", |text| {
        let Ok(target) = Target::from_toml(text) else { return false };
        assert_eq!(Target::from_toml(&target.to_toml()).as_ref(), Ok(&target));
        search(&puzzle, &target);
        true
    });
}

#[test]
fn damaged_arrangements() {
    for_each_mutant("fixtures/v1/arrangement.json", |text| {
        let Ok(saved) = Saved::from_json(text) else { return false };
        assert_eq!(Saved::from_json(&saved.to_json()).as_ref(), Ok(&saved));
        if let (Some(puzzle), Some(target)) = (&saved.puzzle, &saved.target)
            && saved.arrangement.verify(puzzle, target).is_ok()
        {
            assert_eq!(puzzle.area(), target.shape().area());
        }
        true
    });
}
