use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use stomakhion_tavla::{Dice, Effort, Game, Place, Play, Position, Rules, Side, Value, prelude::*};

use crate::plain::{Plain, Steps};

/// Each position and throw of seeded random games under every rule set.
fn turns(games: u64) -> Vec<(Position, Dice)> {
    let mut turns = Vec::new();
    for seed in 0..games {
        let preset = Rules::PRESETS[seed as usize % 2].1;
        let mut position = Position::start(if seed % 4 < 2 { preset } else { preset.with_exact_off() });
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        while position.outcome().is_none() {
            let dice = Dice::seeded(seed, turns.len());
            turns.push((position, dice));
            position = position
                .play_with(dice, *position.moves_with(dice).choose(&mut random).unwrap_or(&Play::PASS))
                .unwrap();
        }
    }
    turns
}

#[test]
fn each_side_keeps_fifteen_pieces_and_no_point_holds_both_colours() {
    for (position, _) in turns(24) {
        assert_eq!(
            Side::BOTH.map(|side| Place::all().map(|place| position.count(side, place)).sum::<u32>()),
            [15; 2]
        );
        let is_shared = |&place: &Place| Side::BOTH.iter().all(|&side| position.count(side, place) > 0);
        assert!(Place::all().filter(is_shared).all(|place| place.number().is_none()), "{position}");
    }
}

#[test]
fn the_generator_writes_the_same_plays_as_a_plain_one() {
    let index = |place| Place::all().position(|other| other == place).unwrap();
    let steps =
        |play: &Play| play.steps().iter().map(|step| (index(step.from()), index(step.to()))).collect();
    for (position, dice) in turns(24) {
        let (mut ours, mut plain) = (
            position.moves_with(dice).iter().map(steps).collect::<Vec<Steps>>(),
            Plain::new(&position).plays(dice),
        );
        ours.sort();
        plain.sort();
        assert_eq!(ours, plain, "{} {position} {dice}", position.rules());
    }
}

#[test]
fn the_56_throws_make_216_ways_and_seeded_dice_are_fair() {
    assert_eq!((Dice::all().count(), Dice::all().map(Dice::ways).sum::<u32>()), (56, 216));
    let thrown: Vec<Dice> = (0..21_600).map(|ply| Dice::seeded(5, ply)).collect();
    let deviation = |dice: Dice| {
        let (seen, expected) =
            (thrown.iter().filter(|&&other| other == dice).count() as f64, f64::from(100 * dice.ways()));
        (seen - expected).powi(2) / expected
    };
    // Chi-squared with 55 degrees of freedom passes 93.2 once in a thousand.
    assert!(Dice::all().map(deviation).sum::<f64>() < 93.2);
}

#[test]
fn expectimax_and_rollouts_find_a_chance_that_can_be_worked_out() {
    // White finishes next turn. Black fails with the 10 ways to throw under 6, and with 555, which is blocked.
    let game = Game::new("24:5,off:10 19:1,off:14 w".parse().unwrap());
    let mut effort = Effort::default();
    let value = |effort: &Effort| Position::analyse(&game, "456".parse().unwrap(), effort).lines[0].value;
    let (exact, estimate) = (11.0 / 216.0, value(&effort).chance().unwrap());
    assert!((estimate - exact).abs() < 0.04, "{estimate}");

    effort.rollouts = 4_000;
    let rolled = value(&effort);
    let [low, high] = rolled.interval().unwrap();
    assert!(
        matches!(rolled, Value::Rollouts { games: 4_000, .. }) && low < exact && exact < high,
        "{rolled:?}"
    );
}
