//! The tables of known counts. Their `confirmed_by` column names any other program that agrees.

use stomakhion_game::{Deterministic, Position};

use crate::{Tavla, Triodion, Zatrikon};

const QUICK: u64 = 5_000_000;

/// Checks each row whose count `is_wanted`; `count` gets the position and the third column.
fn check<P: Position>(table: &str, is_wanted: fn(u64) -> bool, count: fn(P, &str) -> u64) {
    let mut checked = 0;
    for row in table.lines().skip(1) {
        let [rules, position, argument, expected, ..] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("{row}")
        };
        let (position, expected) =
            (P::parse(position, rules.parse().unwrap()).unwrap(), expected.parse().unwrap());
        if is_wanted(expected) {
            assert_eq!(count(position, argument), expected, "{row}");
            checked += 1;
        }
    }
    assert!(checked > 0);
}

fn perft(position: impl Deterministic, depth: &str) -> u64 {
    position.perft(depth.parse().unwrap())
}

#[test]
fn triodion_perft() {
    check::<Triodion>(include_str!("../data/triodion.tsv"), |nodes| nodes <= QUICK, perft);
}

#[test]
fn zatrikon_perft() {
    check::<Zatrikon>(include_str!("../data/zatrikon.tsv"), |nodes| nodes <= QUICK, perft);
}

#[test]
fn tavla_plays() {
    let plays = |position: Tavla, dice: &str| position.moves_with(dice.parse().unwrap()).len() as u64;
    check(include_str!("../data/tavla.tsv"), |_| true, plays);
}

#[test]
#[ignore = "counts thousands of millions of leaves"]
fn deep_perft() {
    check::<Triodion>(include_str!("../data/triodion.tsv"), |nodes| nodes > QUICK, perft);
    check::<Zatrikon>(include_str!("../data/zatrikon.tsv"), |nodes| nodes > QUICK, perft);
}
