use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use stomakhion_triodion::{BoardPoint, Move, Position, Rules, Side, prelude::*};

/// Some of the positions of seeded random games under every rule set.
fn positions(games: u64, stride: usize) -> impl Iterator<Item = Position> {
    let rule_sets = [Rules::BYZANTINE, Rules::BYZANTINE.with_shared_pieces(), Rules::MERELS, Rules::STANDARD];
    let game = move |seed: u64| {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let next = move |now: &Position| {
            now.legal_moves().choose(&mut random).map(|&legal| now.play_unchecked(legal))
        };
        std::iter::successors(Some(Position::start(rule_sets[seed as usize % 4])), next).take(150)
    };
    (0..games).flat_map(game).step_by(stride)
}

#[test]
fn a_move_is_legal_exactly_when_it_is_generated() {
    let points: Vec<BoardPoint> = BoardPoint::all().collect();
    let mut every_move = Vec::new();
    for &to in &points {
        for travel in points.iter().map(|&from| Move::slide(from, to)).chain([Move::place(to)]) {
            every_move.extend(points.iter().map(|&victim| travel.capturing(victim)).chain([travel]));
        }
    }
    for position in positions(24, 5) {
        let generated = position.legal_moves();
        let legal = Vec::from_iter(every_move.iter().filter(|&&candidate| position.play(candidate).is_ok()));
        assert_eq!(legal.len(), generated.len(), "{position}");
        assert!(legal.into_iter().all(|legal| generated.contains(legal)), "{position}");
    }
}

#[test]
fn counts_are_equal_under_the_sixteen_symmetries() {
    for position in positions(12, 23) {
        let images = crate::symmetries().map(|map| {
            let pieces = |side| {
                Vec::from_iter(
                    BoardPoint::all().filter(|&point| position.piece_at(point) == Some(side)).map(&map),
                )
            };
            let ban = |side| {
                position
                    .ban(side)
                    .map_or("-".into(), |line| line.points().map(|point| map(point).to_string()).concat())
            };
            let ([white, black], bans) =
                (Side::BOTH.map(|side| position.in_hand(side)), Side::BOTH.map(ban).join(" "));
            let rest = format!("{} {white} {black} {bans}", position.turn().letter());
            crate::position(position.rules(), &pieces(Side::White), &pieces(Side::Black), &rest).perft(3)
        });
        assert_eq!(Vec::from_iter(images), [position.perft(3); 16], "{position}");
    }
}
