//! Three against three under the standard rules, solved backwards with none of the crate's move generation.
//! Both sides fly, and the first three wins. The totals in the table match the Malom database.

use std::collections::HashMap;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use stomakhion_triodion::{BoardPoint, Effort, Game, Line, NoDice, Position, Rules, Value, prelude::*};

const UNSOLVED: u8 = 0;

struct Solution {
    trios: Vec<[BoardPoint; 3]>,
    /// The mover's trio and the other's, one pair for each class under the symmetries.
    classes: Vec<(usize, usize)>,
    /// The plies to the end, by the mover's trio and the other's: odd for a win.
    plies: Vec<Vec<u8>>,
}

fn solve() -> Solution {
    let points: Vec<BoardPoint> = BoardPoint::all().collect();
    let bit: HashMap<BoardPoint, u32> =
        points.iter().zip(0..).map(|(&point, index)| (point, 1 << index)).collect();
    let mask = |trio: [BoardPoint; 3]| trio.iter().map(|point| bit[point]).sum::<u32>();
    let indices = (0..24).flat_map(|a| (0..a).flat_map(move |b| (0..b).map(move |c| [a, b, c])));
    let trios: Vec<[BoardPoint; 3]> = indices.map(|trio| trio.map(|index| points[index])).collect();
    let masks: Vec<u32> = trios.iter().map(|&trio| mask(trio)).collect();
    let number: HashMap<u32, usize> = masks.iter().copied().zip(0..).collect();
    let all = || 0..trios.len();
    let images: Vec<Vec<usize>> = crate::symmetries()
        .map(|map| trios.iter().map(|trio| number[&mask(trio.map(&map))]).collect())
        .collect();
    let flights: Vec<Vec<usize>> =
        masks.iter().map(|from| all().filter(|&to| (from & masks[to]).count_ones() == 2).collect()).collect();
    let threes: Vec<usize> = Line::all().map(|line| number[&mask(line.points())]).collect();

    let is_least = |&(mover, other): &(usize, usize)| {
        masks[mover] & masks[other] == 0
            && images.iter().all(|image| (image[mover], image[other]) >= (mover, other))
    };
    let classes: Vec<_> =
        all().flat_map(|mover| all().map(move |other| (mover, other))).filter(is_least).collect();
    let mut plies = vec![vec![UNSOLVED; trios.len()]; trios.len()];
    for length in 1.. {
        let ends_now = |&(mover, other): &(usize, usize)| {
            let mut moves = flights[mover].iter().filter(|&&to| masks[to] & masks[other] == 0);
            match length {
                _ if plies[mover][other] != UNSOLVED => false,
                1 => moves.any(|to| threes.contains(to)),
                _ if length % 2 == 1 => moves.any(|&to| plies[other][to] == length - 1),
                _ => moves.all(|&to| plies[other][to] % 2 == 1),
            }
        };
        let solved: Vec<_> = classes.iter().copied().filter(ends_now).collect();
        if solved.is_empty() {
            break;
        }
        for (mover, other) in solved {
            images.iter().for_each(|image| plies[image[mover]][image[other]] = length);
        }
    }
    Solution { trios, classes, plies }
}

#[test]
fn the_search_agrees_with_the_retrograde_solution() {
    let Solution { trios, classes, plies } = solve();
    let lasting =
        |length: u8| Vec::from_iter(classes.iter().filter(|&&(mover, other)| plies[mover][other] == length));
    for row in include_str!("../data/three-against-three.tsv").lines().skip(1) {
        let fields = Vec::from_iter(row.split('\t'));
        assert_eq!(lasting(fields[0].parse().unwrap_or(UNSOLVED)).len().to_string(), fields[2], "{row}");
    }

    let samples = std::env::var("STOMAKHION_FUZZ_CASES").map_or(8, |cases| cases.parse().unwrap());
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let mut effort = Effort::default();
    (effort.depth, effort.nodes) = (7, u64::MAX);
    for length in 1..=7 {
        for &&(mover, other) in lasting(length).choose_multiple(&mut random, samples) {
            let position = crate::position(Rules::STANDARD, &trios[mover], &trios[other], "w 0 0 - -");
            let expected =
                if length % 2 == 1 { Value::WinIn(length.into()) } else { Value::LossIn(length.into()) };
            assert_eq!(
                Position::analyse(&Game::new(position), NoDice, &effort).lines[0].value,
                expected,
                "{position}"
            );
        }
    }
    (effort.depth, effort.nodes) = (7, 200_000);
    for &&(mover, other) in lasting(UNSOLVED).choose_multiple(&mut random, 2) {
        let drawn = Game::new(crate::position(Rules::STANDARD, &trios[mover], &trios[other], "w 0 0 - -"));
        assert!(matches!(Position::analyse(&drawn, NoDice, &effort).lines[0].value, Value::Advantage(_)));
    }
}
