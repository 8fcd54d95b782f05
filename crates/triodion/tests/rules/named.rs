use stomakhion_triodion::{
    BoardPoint, Game, Line, NoDice, Outcome, Position, Reason, Rules, Side, Violation, prelude::*,
};

const MOVING: &str = "w 0 0 - -";
const PLACING: &str = "w 3 3 - -";

fn at(rules: Rules, white: &str, black: &str, rest: &str) -> Position {
    let points = |names: &str| Vec::from_iter(names.split(' ').map(point));
    crate::position(rules, &points(white), &points(black), rest)
}

fn point(name: &str) -> BoardPoint {
    name.parse().unwrap()
}

fn play(position: Position, moves: &str) -> Result<Position, Violation> {
    moves.split(' ').try_fold(position, |position, text| position.play(text.parse().unwrap()))
}

#[test]
fn the_board_has_24_points_on_16_lines_and_no_diagonals() {
    assert_eq!((BoardPoint::all().count(), Line::all().count()), (24, 16));
    assert!(point("d1").is_adjacent(point("d2")));
    assert!(!point("a1").is_adjacent(point("b2")) && !point("d3").is_adjacent(point("d5")));
}

#[test]
fn all_nine_are_placed_before_any_slides() {
    assert_eq!(Position::default().to_string(), ".../.../.../....../.../.../... w 9 9 - -");
    assert_eq!(play(Position::default(), "a1 g7 a1-a4"), Err(Violation::MustPlace));
    assert_eq!(play(Position::default(), "a1 a1"), Err(Violation::Occupied(point("a1"))));
}

#[test]
fn a_piece_slides_to_an_adjacent_empty_point() {
    let position = at(Rules::STANDARD, "a1 d2 g7 c5", "a7 b6 f6", MOVING);
    assert_eq!(play(position, "a1-a4").unwrap().piece_at(point("a4")), Some(Side::White));
    assert_eq!(play(position, "a1-g1"), Err(Violation::NotAdjacent));
    assert_eq!(play(position, "a7-a4"), Err(Violation::NotOwnPiece(point("a7"))));
    assert_eq!(play(position, "a4"), Err(Violation::NoneInHand));
}

#[test]
fn a_three_must_capture_and_nothing_else_may() {
    let position = at(Rules::BYZANTINE, "a1 d1 g4", "a7 b6 f6 c5", MOVING);
    assert_eq!(play(position, "g4-g1"), Err(Violation::CaptureOwed));
    assert_eq!(play(position, "g4-g7xa7"), Err(Violation::NoThree));
    assert_eq!(play(position, "g4-g1xa1"), Err(Violation::NoVictim(point("a1"))));
    assert_eq!(play(position, "g4-g1xa7").unwrap().remaining(Side::Black), 3);
}

#[test]
fn two_threes_at_once_win_one_piece() {
    let after = play(at(Rules::STANDARD, "d1 g1 a4 a7", "b2 d6 f4 c5", PLACING), "a1xb2").unwrap();
    assert_eq!((after.remaining(Side::Black), after.turn()), (6, Side::Black));
}

#[test]
fn only_the_byzantine_rules_forbid_captures_while_entering() {
    let last_placement = |rules| at(rules, "a7 b6 f6", "a1 d1", "b 0 1 - -");
    assert_eq!(play(last_placement(Rules::BYZANTINE), "g1xa7"), Err(Violation::CaptureWhileEntering));
    assert!(play(last_placement(Rules::BYZANTINE), "g1").is_ok());
    assert!(play(last_placement(Rules::MERELS), "g1xa7").is_ok());
}

#[test]
fn a_three_protects_its_pieces_except_in_the_byzantine_game() {
    let capture = |rules| play(at(rules, "a1 d1 g4 e3", "b6 d6 f6 c3", MOVING), "g4-g1xd6").err();
    assert_eq!(capture(Rules::BYZANTINE), None);
    assert_eq!([Rules::MERELS, Rules::STANDARD].map(capture), [Some(Violation::Protected(point("d6"))); 2]);
}

#[test]
fn when_all_stand_in_threes_merels_takes_none_and_standard_any() {
    let position = |rules| at(rules, "a1 d1 g4 e3", "b6 d6 f6", MOVING);
    assert!(
        play(position(Rules::MERELS), "g4-g1").is_ok() && play(position(Rules::MERELS), "g4-g1xd6").is_err()
    );
    assert!(
        play(position(Rules::STANDARD), "g4-g1").is_err()
            && play(position(Rules::STANDARD), "g4-g1xd6").is_ok()
    );
}

#[test]
fn three_pieces_fly_only_under_the_standard_rules() {
    let flies = |rules| play(at(rules, "a1 d2 g4", "b6 d6 c3", MOVING), "a1-e5").is_ok();
    assert_eq!([Rules::BYZANTINE, Rules::MERELS, Rules::STANDARD].map(flies), [false, false, true]);
}

#[test]
fn a_three_that_shares_a_piece_wins_nothing_unless_switched() {
    let position = |rules| at(rules, "a1 a4 a7 d1 g4", "b6 d6 c3 e5", MOVING);
    assert_eq!(play(position(Rules::BYZANTINE), "g4-g1xb6"), Err(Violation::SharedPiece));
    assert!(play(position(Rules::BYZANTINE), "g4-g1").is_ok());
    assert!(play(position("byzantine --shared-pieces".parse().unwrap()), "g4-g1xb6").is_ok());
}

#[test]
fn a_broken_three_is_banned_for_one_turn_with_any_piece() {
    let position = |rules| at(rules, "a1 d1 g1 a4", "b6 d6 c3 e5", MOVING);
    let banned = Err(Violation::Banned("a1d1g1".parse().unwrap()));
    assert_eq!(play(position(Rules::BYZANTINE), "d1-d2 e5-e4 d2-d1xb6"), banned);
    assert_eq!(play(at(Rules::BYZANTINE, "a1 a4 a7 d2 g1", "b6 d6 c3", "w 0 0 a1d1g1 -"), "d2-d1"), banned);
    assert!(play(position(Rules::BYZANTINE), "d1-d2 e5-e4 a4-a7 e4-e5 d2-d1xb6").is_ok());
    assert!(play(position(Rules::MERELS), "d1-d2 e5-e4 d2-d1xb6").is_ok());
}

#[test]
fn a_ban_lapses_when_the_gap_is_filled_or_a_piece_is_taken() {
    let broken = play(at(Rules::BYZANTINE, "a1 d1 g1 e3", "a4 b6 d6 f4", MOVING), "g1-g4").unwrap();
    assert!(play(broken, "a4-a7").unwrap().ban(Side::White).is_some());
    assert_eq!(play(broken, "f4-f6xa1").unwrap().ban(Side::White), None);
    let filled = play(at(Rules::BYZANTINE, "b2 d2 f2", "d3 b6 d6", MOVING), "d2-d1 d3-d2").unwrap();
    assert_eq!(filled.ban(Side::White), None);
}

#[test]
fn two_pieces_or_no_move_loses_and_pieces_in_hand_count() {
    let reduced = play(at(Rules::BYZANTINE, "a1 d1 g4", "a7 b6 f6", MOVING), "g4-g1xa7").unwrap();
    assert_eq!(reduced.outcome(), Some(Outcome::win(Side::White, Reason::TooFewPieces)));
    let blocked = at(Rules::BYZANTINE, "a1 d1 g1", "a4 d2 g4", MOVING);
    assert_eq!(blocked.outcome(), Some(Outcome::win(Side::Black, Reason::Blocked)));
    assert_eq!(at(Rules::BYZANTINE, "a1", "a4", "w 2 2 - -").outcome(), None);
}

#[test]
fn the_third_repetition_draws() {
    let mut game = Game::new(at(Rules::BYZANTINE, "a1 d2 g4", "a7 b6 f6", MOVING));
    for text in ["a1-d1", "a7-d7", "d1-a1", "d7-a7"].repeat(2) {
        game.play_text(NoDice, text).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::draw(Reason::Repetition)));
    game.undo();
    assert_eq!(game.outcome(), None);
}

#[test]
fn a_hundred_quiet_plies_draw() {
    let mut game = Game::new(at(Rules::BYZANTINE, "a1 d2 g4 c3", "a7 b6 f6 e5", MOVING));
    while game.outcome().is_none() {
        let now = *game.position();
        let is_fresh = |after: Position| {
            after.outcome().is_none() && game.turns().iter().all(|turn| *turn.after() != after)
        };
        let quiet = now
            .legal_moves()
            .iter()
            .copied()
            .find(|&legal| legal.capture().is_none() && is_fresh(now.play_unchecked(legal)));
        game.play(quiet.unwrap()).unwrap();
    }
    assert_eq!((game.turns().len(), game.outcome()), (100, Some(Outcome::draw(Reason::NoProgress))));
}

#[test]
fn an_impossible_position_is_refused_with_its_cause() {
    for (rules, text, cause) in [
        (Rules::BYZANTINE, ".../.../.../....../.../... w 9 9 - -", "7 ranks"),
        (Rules::BYZANTINE, ".../.../.../...../.../.../... w 9 9 - -", "rank 4"),
        (Rules::BYZANTINE, ".../.X./.../....../.../.../... w 9 9 - -", "for d6"),
        (Rules::BYZANTINE, ".../.../.../....../.../.../... w 9 9", "6 fields"),
        (Rules::BYZANTINE, "W../.../.../....../.../.../... w 9 9 - -", "White has 10"),
        (Rules::BYZANTINE, "WWW/BB./.../....../.../.../... w 0 0 - -", "Black has just moved"),
        (Rules::BYZANTINE, ".../.../.../....../.../.../... b 9 9 - -", "one greater for Black"),
        (Rules::STANDARD, "WW./BBB/W../....../.../.../... w 0 0 a7d7g7 -", "only the byzantine"),
        (Rules::BYZANTINE, "WW./BBB/W../....../.../.../... w 1 1 a7d7g7 -", "being placed"),
        (Rules::BYZANTINE, "WWB/BBB/W../....../.../.../... w 0 0 a7d7g7 -", "an empty point"),
        (Rules::BYZANTINE, "WW./BBB/W../....../.../.../... w 0 0 a7d7g1 -", "not a line"),
    ] {
        let error = Position::parse(text, rules).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}
