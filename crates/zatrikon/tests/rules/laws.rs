use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use stomakhion_zatrikon::{Chessman, Move, Position, Role, Rules, Square, prelude::*};

/// The positions of seeded random games under every rule set.
fn positions(games: u64) -> impl Iterator<Item = Position> {
    (0..games).flat_map(|seed| {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let next = move |now: &Position| {
            now.legal_moves().choose(&mut random).map(|&legal| now.play_unchecked(legal))
        };
        std::iter::successors(Some(Position::start(Rules::PRESETS[seed as usize % 3].1)), next).take(250)
    })
}

#[test]
fn the_generator_agrees_with_a_plain_one() {
    for position in positions(30) {
        let moves = position.legal_moves();
        let distinct: BTreeSet<String> = moves.iter().map(Move::to_string).collect();
        assert_eq!(
            (moves.len(), &distinct),
            (distinct.len(), &crate::plain::moves(&position)),
            "{} {position}",
            position.rules()
        );
    }
}

#[test]
fn a_move_is_legal_exactly_when_it_is_generated() {
    for position in positions(12).step_by(29) {
        let generated = position.legal_moves();
        for travel in Square::all().flat_map(|from| Square::all().map(move |to| Move::new(from, to))) {
            for candidate in [travel, travel.promoting(Role::Knight), travel.promoting(Role::King)] {
                assert_eq!(
                    position.play(candidate).is_ok(),
                    generated.contains(&candidate),
                    "{position} {candidate}"
                );
            }
        }
    }
}

#[test]
fn counts_are_equal_when_the_colours_are_exchanged() {
    let opposite = |square: Square| Square::new(square.ring(), (square.sector() + 8) % 16).unwrap();
    for position in positions(9).step_by(17) {
        let exchanged = |square| {
            position
                .piece_at(square)
                .map(|man| format!("{}{}", Chessman { side: !man.side, ..man }.letter(), opposite(square)))
        };
        let en_passant = position.en_passant().map_or("-".into(), |square| opposite(square).to_string());
        let men = Vec::from_iter(Square::all().filter_map(exchanged)).join(" ");
        let image = crate::set_up(
            position.rules(),
            &men,
            &format!("{} {en_passant} 0 1", (!position.turn()).letter()),
        );
        assert_eq!(image.unwrap().perft(3), position.perft(3), "{position}");
    }
}
