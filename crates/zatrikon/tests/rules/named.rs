use stomakhion_zatrikon::{Game, NoDice, Outcome, Position, Reason, Rules, Side, prelude::*};

fn white_to_move(rules: Rules, men: &str) -> Position {
    crate::set_up(rules, men, "w - 0 1").unwrap()
}

fn modern(men: &str) -> Position {
    white_to_move(Rules::MODERN, men)
}

fn shatranj(men: &str) -> Position {
    white_to_move(Rules::SHATRANJ, men)
}

/// The short moves of the man on a square, sorted.
fn moves(position: Position, from: &str) -> String {
    let moves = position.legal_moves();
    let mut written = Vec::from_iter(
        moves
            .iter()
            .filter(|legal| legal.from().to_string() == from)
            .map(|&legal| position.write_move(legal)),
    );
    written.sort();
    written.join(" ")
}

#[track_caller]
fn game(start: Position, moves: &str) -> Game {
    let mut game = Game::new(start);
    moves.split(' ').for_each(|text| game.play_text(NoDice, text).unwrap());
    game
}

#[track_caller]
fn refused(position: Position, typed: &str, rule: &str) {
    let error = position.read_move(NoDice, typed).unwrap_err().to_string();
    assert!(error.contains(rule), "{error}");
}

#[test]
fn king_faces_queen_except_in_the_societys_game() {
    assert_eq!(Position::default().to_string(), "RP4drrp4DR/NP4dnnp4DN/BP4dbbp4DB/KP4dqkp4DQ w - 0 1");
    assert_eq!(Position::start(Rules::CIRCULAR).king(Side::White).to_string(), "d16");
}

#[test]
fn men_cross_the_seam_but_not_the_centre() {
    assert_eq!(moves(modern("Kd1 kd9 Pa5"), "d1"), "Kc1 Kc16 Kc2 Kd16 Kd2");
    assert_eq!(moves(modern("Kd5 kd9 Nd16 Pa5"), "d16"), "Nb1 Nb15 Nc14 Nc2");
    assert_eq!(moves(modern("Kd5 kd9 Ba1 Pa5"), "a1"), "Bb16 Bb2 Bc15 Bc3 Bd14 Bd4");
}

#[test]
fn a_square_reached_both_ways_is_one_move_and_a_rook_may_not_circle_back() {
    let position = modern("Kd1 kd9 Rb5");
    assert_eq!(moves(position, "b5").split(' ').count(), 15 + 3);
    refused(position, "b5b5", "full circle");
}

#[test]
fn one_rook_checks_along_both_routes() {
    refused(modern("Ka2 ra10 Rc15 kd9"), "Ra15", "leave the king attacked");
    assert_eq!(moves(modern("Ka2 Na4 ra10 Rc15 kd9"), "c15"), "Ra15");
}

#[test]
fn one_rook_pins_a_man_on_each_route() {
    let position = modern("Ka2 Na4 ra10 Ra14 kd9");
    assert_eq!(moves(position, "a4"), "");
    assert_eq!(moves(position, "a14"), "Ra1 Ra11 Ra12 Ra13 Ra15 Ra16 Rxa10");
}

#[test]
fn there_is_no_castling() {
    refused(modern("Ka1 Ra4 kd9"), "Ka3", "no king has an open way");
}

#[test]
fn modern_pawns_go_round_unpromoted_and_step_two_from_home_again() {
    assert_eq!(moves(modern("Kd1 kd9 Pa7 nc12"), "a7"), "a8");
    refused(modern("Kd1 kd9 Pa7 nc12"), "a8=Q", "only under the circular rules");
    assert_eq!(moves(*game(modern("Kd1 kd9 Pa1 nc12"), "a2 Kd8").position(), "a2"), "a3 a4");
}

#[test]
fn pawns_that_meet_block_each_other() {
    assert_eq!(moves(modern("Kd1 kd9 Pa4 Da5"), "a4"), "");
    assert_eq!(moves(shatranj("Kd1 kd9 Pa4 da5"), "a4"), "");
}

#[test]
fn en_passant_works_from_either_direction_for_one_move_in_the_modern_game() {
    let start = modern("Kd1 kd9 Pb2 da4 pc2");
    for capture in ["axb3", "cxb3"] {
        assert_eq!(game(start, &format!("b4 {capture}")).position().piece_at("b4".parse().unwrap()), None);
    }
    refused(*game(start, "b4 Kd8 Kd2").position(), "axb3", "no pawn");
    assert_eq!(game(white_to_move(Rules::CIRCULAR, "Kd1 kd9 Pb2 da4"), "b4").position().en_passant(), None);
}

#[test]
fn en_passant_is_written_only_when_it_is_legal() {
    assert_eq!("3d1kn6R2/3P12/16/K15 b b3 0 1".parse::<Position>().unwrap().en_passant(), None);
}

#[test]
fn circular_pawns_must_be_promoted_six_sectors_from_home() {
    let position = white_to_move(Rules::CIRCULAR, "Kd1 kd13 Pa7 Db10");
    assert_eq!(moves(position, "a7"), "a8=B a8=N a8=Q a8=R");
    refused(position, "b9", "must become a queen, rook, bishop or knight; try b9=Q");
}

#[test]
fn mate_wins_and_stalemate_draws_except_in_shatranj() {
    assert_eq!(
        game(modern("Kc5 Rb12 ka5"), "Ra12#").outcome(),
        Some(Outcome::win(Side::White, Reason::Checkmate))
    );
    let stalemate = |rules| Position::parse("4k11/1N5N8/4K11/2Pd12 b - 0 1", rules).unwrap().outcome();
    assert_eq!(stalemate(Rules::MODERN), Some(Outcome::draw(Reason::Stalemate)));
    assert_eq!(stalemate(Rules::SHATRANJ), Some(Outcome::win(Side::White, Reason::Stalemate)));
}

#[test]
fn one_minor_man_is_dead_material_unless_it_can_be_promoted() {
    let is_dead = |position: Position| position.outcome() == Some(Outcome::draw(Reason::DeadMaterial));
    assert!(["Kd1 kd9", "Kd1 kd9 Ba1", "Kd1 kd9 na1", "Kd1 kd9 Pa2"].map(modern).into_iter().all(is_dead));
    assert!(!["Kd1 kd9 Ra1", "Kd1 kd9 Na1 na5"].map(modern).into_iter().any(is_dead));
    assert!(!is_dead(white_to_move(Rules::CIRCULAR, "Kd1 kd9 Pa2")));
}

#[test]
fn the_third_repetition_draws() {
    let moves = "Nc3 Nc11 Nb1 Nb9 Nc3 Nc11 Nb1 Nb9";
    assert_eq!(game(Position::default(), moves).outcome(), Some(Outcome::draw(Reason::Repetition)));
}

#[test]
fn the_clock_draws_at_100_unless_that_move_wins_and_only_circular_pawns_reset_it() {
    let late = |rules, text| {
        game(crate::set_up(rules, "Kc5 Rb12 ka5 Pd2", "w - 99 80").unwrap(), text)
            .outcome()
            .map(Outcome::reason)
    };
    assert_eq!(late(Rules::MODERN, "d3"), Some(Reason::NoProgress));
    assert_eq!(late(Rules::MODERN, "Ra12"), Some(Reason::Checkmate));
    let circular = crate::set_up(Rules::CIRCULAR, "Kc9 ka5 Pd2", "w - 99 80").unwrap();
    assert_eq!(game(circular, "d3").outcome(), None);
}

#[test]
fn shatranj_has_a_counsellor_an_elephant_and_no_double_step() {
    let position = shatranj("Kd5 kd9 Qb1 Ba1 Pb2 nc12");
    assert_eq!(
        [moves(position, "b1"), moves(position, "a1"), moves(position, "b2")],
        ["Qa16 Qa2 Qc16 Qc2", "Bc15 Bc3", "b3"]
    );
}

#[test]
fn shatranj_pawns_of_one_colour_destroy_each_other_before_check_is_judged() {
    assert_eq!(
        game(shatranj("Kd1 Nc1 kd9 Pa4 Da6 nc12"), "a4-a5").position().to_string(),
        "16/16/N10n4/K7k7 b - 0 1"
    );
    refused(shatranj("Na1 Ka2 Pa4 Da6 ra9 kd11"), "a4-a5", "leave the king attacked");
}

#[test]
fn a_bare_king_loses_unless_it_bares_the_other_at_once() {
    assert_eq!(
        game(shatranj("Kd1 Rb5 nb12 kd9"), "Rxb12").outcome(),
        Some(Outcome::win(Side::White, Reason::BareKing))
    );
    let bared = game(shatranj("Kd1 Rc5 nc9 kd9"), "Rxc9");
    refused(*bared.position(), "Kd8", "a bare king may only capture");
    assert_eq!(game(*bared.position(), "Kxc9").outcome(), Some(Outcome::draw(Reason::BareKing)));
    assert_eq!(
        game(shatranj("Kd1 Pa4 Da6 nc12 kd9"), "a6-a5").outcome(),
        Some(Outcome::win(Side::Black, Reason::BareKing))
    );
}

#[test]
fn short_moves_name_the_ring_then_the_sector_then_both() {
    let written = |men, long: &str| modern(men).write_move(long.parse().unwrap());
    assert_eq!(written("Kd1 kd9 Ra5 Rc5", "a5b5"), "Rab5");
    assert_eq!(written("Kd1 kd9 Ra16 Ra5", "a16a3"), "R16a3");
    assert_eq!(written("Kd5 kd9 Qa1 Qa3 Qc1", "a1b2"), "Qa1b2");
    assert_eq!(written("Kd1 kd9 Pa4 Da6", "a4a5"), "a4-a5");
    assert_eq!(written("Kd1 kd9 Pb4 Db6 na5", "b6a5"), "b6xa5");
    refused(modern("Kd1 kd9 Ra5 Rc5"), "Rb5", "ambiguous; write Rab5 or Rcb5");
    refused(modern("Kd1 kd9 Pa4 Da6"), "a5", "ambiguous; write a4-a5 or a6-a5");
    refused(modern("Kd1 kd9 Ra5"), "Rxa7", "nothing to capture");
}

#[test]
fn the_case_of_b_tells_a_bishop_from_a_pawn_when_both_could_move() {
    let position = modern("Kd1 kd9 Pb4 Bc3 na5 Bb6");
    let read = |typed| position.read_move(NoDice, typed).unwrap().to_string();
    assert_eq!([read("bxa5"), read("Bxa5")], ["b4a5", "b6a5"]);
}

#[test]
fn an_impossible_position_is_refused_with_its_cause() {
    for (rules, text, cause) in [
        (Rules::MODERN, "16/16/K7k7 w - 0 1", "4 rings"),
        (Rules::MODERN, "16/15/16/K7k7 w - 0 1", "ring b, '15': it has 15 squares"),
        (Rules::MODERN, "16/16/3X12/K7k7 w - 0 1", "for c4"),
        (Rules::MODERN, "16/16/16/K15 w - 0 1", "Black needs one king"),
        (Rules::MODERN, "16/16/16/K3R3k7 w - 0 1", "Black's king on d9 is in check"),
        (Rules::MODERN, "16/16/16/K7k7 b b3 0 1", "no pawn of White's"),
        (Rules::MODERN, "16/16/16/K7k7 w - -1 1", "the clock"),
        (Rules::CIRCULAR, "7P8/16/16/K7k7 w - 0 1", "the pawn on a8"),
        (Rules::SHATRANJ, "3PD11/16/16/K7k7 w - 0 1", "head-on"),
    ] {
        let error = Position::parse(text, rules).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}
