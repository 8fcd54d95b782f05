//! Properties of seeded random games.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use stomakhion_game::{Deterministic, Game, Position, RuleSet};

use crate::{Triodion, Zatrikon, for_each_game, random_game};

for_each_game!(
    games_end_and_survive_their_records,
    positions_and_moves_survive_their_notation,
    serde_round_trips
);

fn games_end_and_survive_their_records<P: Position>() {
    for seed in 0..18 {
        let mut game = random_game::<P>(seed, usize::MAX);
        game.comment("a {last} word\n");
        game.set_tag("Event", "\"Ζήνων\" \\ [1]").unwrap();
        assert!(game.outcome().is_some());
        assert_eq!(game.to_string().parse().as_ref(), Ok(&game));

        let mut second_half = Game::new(*game.position_after(7).unwrap());
        game.turns()[7..12]
            .iter()
            .for_each(|turn| second_half.play_with(turn.throw(), turn.played()).unwrap());
        assert_eq!(second_half.to_string().parse(), Ok(second_half));
    }
}

fn positions_and_moves_survive_their_notation<P: Position>() {
    for game in (0..6).map(|seed| random_game::<P>(seed, 300)) {
        for (plies, turn) in game.turns().iter().enumerate() {
            let (position, throw) = (game.position_after(plies).unwrap(), turn.throw());
            assert_eq!(P::parse(&position.to_string(), position.rules()).as_ref(), Ok(position));
            let moves = position.moves_with(throw);
            for &legal in moves.iter().step_by(1 + moves.len() / 20) {
                assert_eq!(legal.to_string().parse(), Ok(legal));
                assert_eq!(position.read_move(throw, &legal.to_string()), Ok(legal), "{position}");
                assert_eq!(position.read_move(throw, &position.write_move(legal)), Ok(legal), "{position}");
            }
        }
    }
}

fn serde_round_trips<P>()
where
    P: Position<Move: Serialize + DeserializeOwned, Rules: Serialize + DeserializeOwned>
        + Serialize
        + DeserializeOwned,
{
    fn check<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) {
        assert_eq!(serde_json::from_str::<T>(&serde_json::to_string(&value).unwrap()).unwrap(), value);
    }
    for seed in 0..P::Rules::PRESETS.len() as u64 {
        let game = random_game::<P>(seed, 40);
        check((*game.position(), game.start().rules(), game.turns()[9].played(), game.outcome(), game));
    }
}

fn counting_agrees_with_listing<P: Deterministic>() {
    for game in (0..60).map(|seed| random_game::<P>(seed, 400)) {
        for position in game.turns().iter().map(|turn| turn.after()) {
            assert_eq!(position.count_moves(), position.legal_moves().len(), "{position}");
            assert!(position.count_moves() > 0 || position.outcome().is_some(), "{position}");
        }
    }
}

#[test]
fn moves_are_counted_as_they_are_listed() {
    counting_agrees_with_listing::<Triodion>();
    counting_agrees_with_listing::<Zatrikon>();
}
