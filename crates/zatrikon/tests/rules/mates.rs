use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use stomakhion_zatrikon::{
    Effort, Game, Level, NoDice, Outcome, Position, Reason, Rules, Side, Square, Value, prelude::*,
};

/// Seeded positions with these men anywhere, and White to move.
fn scattered(letters: &'static str) -> impl Iterator<Item = Position> {
    let (squares, mut random) = (Vec::from_iter(Square::all()), ChaCha8Rng::seed_from_u64(8));
    let attempts = std::iter::repeat_with(move || {
        let men = letters
            .chars()
            .zip(squares.choose_multiple(&mut random, letters.len()))
            .map(|(man, square)| format!("{man}{square}"));
        crate::set_up(Rules::MODERN, &Vec::from_iter(men).join(" "), "w - 0 1")
    });
    attempts.flatten().filter(|position| position.outcome().is_none())
}

/// By trying everything.
fn mates_within(position: &Position, moves: u32) -> bool {
    let is_lost = |after: Position| match &*after.legal_moves() {
        [] => after.is_check(),
        replies => {
            moves > 1 && replies.iter().all(|&reply| mates_within(&after.play_unchecked(reply), moves - 1))
        }
    };
    position.legal_moves().iter().any(|&legal| is_lost(position.play_unchecked(legal)))
}

#[test]
fn the_top_level_finds_mates_in_three() {
    for position in scattered("KQRNknp")
        .filter(|position| !mates_within(position, 2) && mates_within(position, 3))
        .take(12)
    {
        let mut game = Game::new(position);
        let line = Position::analyse(&game, NoDice, &Level::STRONGEST.effort()).lines.remove(0);
        assert_eq!(line.value, Value::WinIn(5), "{position}");
        [line.first].into_iter().chain(line.replies).for_each(|legal| game.play(legal).unwrap());
        assert_eq!(game.outcome(), Some(Outcome::win(Side::White, Reason::Checkmate)), "{position}");
    }
}

#[test]
fn king_and_queen_mate_a_king_from_fifty_random_positions() {
    let mut effort = Effort::default();
    effort.nodes = 3_000;
    for position in scattered("KQk").take(50) {
        let mut game = Game::new(position);
        while let Some(best) = Position::analyse(&game, NoDice, &effort).best() {
            game.play(best).unwrap();
        }
        assert_eq!(game.outcome(), Some(Outcome::win(Side::White, Reason::Checkmate)), "{game}");
    }
}
