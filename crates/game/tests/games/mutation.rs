//! Damaged text is refused or read soundly, and never causes a panic. `STOMAKHION_FUZZ_CASES` sets the count.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use stomakhion_game::{Annotations, Game, Position, Throw};

use crate::{for_each_game, random_game};

const SPLINTERS: &[&str] = &[
    "0",
    "1",
    "7",
    "9",
    "15",
    "16",
    "255",
    "65535",
    "99999999999999999999",
    "-",
    "/",
    ":",
    ",",
    ".",
    " ",
    "\n",
    "\r",
    "x",
    "*",
    "(",
    ")",
    "(3)",
    "{",
    "}",
    "[",
    "]",
    "\"",
    "\\",
    ";",
    "=",
    "é",
    "İ",
    "–",
    "…",
    "♞",
    "\u{feff}",
    "\0",
    "a",
    "b",
    "d",
    "w",
    "W",
    "B",
    "K",
    "k",
    "Q",
    "q",
    "P",
    "p",
    "D",
    "R",
    "off",
    "bar",
    "in",
    "pass",
    "1-0",
    "1 – 0",
    "½ ",
    "a1a4a7",
    "b3",
    "[Seed \"1\"]",
    "[A \"\"]",
];

for_each_game!(damaged_records, damaged_positions_and_moves);

fn cases() -> u64 {
    std::env::var("STOMAKHION_FUZZ_CASES").map_or(3_000, |cases| cases.parse().unwrap())
}

fn damage(text: &str, random: &mut ChaCha8Rng) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    for _ in 0..random.random_range(1..=3) {
        let start = random.random_range(0..=letters.len());
        let end = letters.len().min(start + random.random_range(0..3));
        match random.random_range(0..6) {
            0 => drop(letters.drain(start..end)),
            1 => letters[start..end].reverse(),
            _ => drop(letters.splice(start..end, SPLINTERS.choose(random).unwrap().chars())),
        }
    }
    letters.into_iter().collect()
}

fn damaged_records<P: Position>() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let excerpt = |seed| {
        let whole = random_game::<P>(seed, 30);
        let mut game = Game::new(*whole.position_after(22)?);
        whole.turns()[22..].iter().for_each(|turn| game.play_with(turn.throw(), turn.played()).unwrap());
        game.comment("so it goes");
        Some(game.to_string())
    };
    let records: Vec<String> =
        (0..6).filter_map(excerpt).chain([random_game::<P>(0, 12).to_string()]).collect();
    for _ in 0..cases() {
        let text = damage(records.choose(&mut random).unwrap(), &mut random);
        match text.parse::<Game<P>>() {
            Ok(game) => assert_eq!(game.to_string().parse(), Ok(game), "{text}"),
            Err(error) => {
                assert!(error.line() <= text.split(['\n', '\r']).count() && error.column() > 0, "{text}")
            }
        }
    }
}

fn damaged_positions_and_moves<P: Position>() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let games: Vec<Game<P>> = (0..6).map(|seed| random_game(seed, 400)).collect();
    for _ in 0..cases() {
        let sound = *games.choose(&mut random).unwrap().turns().choose(&mut random).unwrap().after();
        let text = damage(&sound.to_string(), &mut random);
        let position = P::parse(&text, sound.rules()).unwrap_or(sound);
        assert_eq!(P::parse(&position.to_string(), sound.rules()), Ok(position), "{text}");

        let throw = P::Throw::from_random(random.random());
        let moves = position.moves_with(throw);
        let Some(&legal) = moves.choose(&mut random) else { continue };
        let after = position.play_with(throw, legal).unwrap();
        assert_eq!(P::parse(&after.to_string(), sound.rules()), Ok(after), "{text} {legal}");
        assert!(position == sound || after.chart(&Annotations::default()).lines().count() > 10);
        let typed = damage(&position.write_move(legal), &mut random);
        assert!(
            position.read_move(throw, &typed).ok().is_none_or(|read| moves.contains(&read)),
            "{position} {typed}"
        );
    }
}
