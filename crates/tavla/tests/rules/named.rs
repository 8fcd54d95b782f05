use stomakhion_tavla::{Outcome, Place, Play, Position, Reason, Side, prelude::*};

const ZENO: &str = "6:7,9:1,10:2,19:2,20:2,23:1 8:2,11:2,12:2,13:1,14:2,15:2,18:2,21:2 w";

fn at(rules: &str, position: &str) -> Position {
    Position::parse(position, rules.parse().unwrap()).unwrap()
}

fn plays(position: Position, dice: &str) -> Vec<String> {
    position.moves_with(dice.parse().unwrap()).iter().map(Play::to_string).collect()
}

#[track_caller]
fn play(position: Position, dice: &str, typed: &str) -> Position {
    let dice = dice.parse().unwrap();
    position.play_with(dice, position.read_move(dice, typed).unwrap()).unwrap()
}

#[track_caller]
fn refused(position: Position, dice: &str, typed: &str, rule: &str) {
    let error = position.read_move(dice.parse().unwrap(), typed).unwrap_err().to_string();
    assert!(error.contains(rule), "{error}");
}

#[test]
fn zenos_throw_has_one_play_and_leaves_eight_lone_pieces() {
    for zeno in ["byzantine", "tabula"].map(|rules| at(rules, ZENO)) {
        assert_eq!(plays(zeno, "256"), ["10/16 19/24 20/22"]);
        assert_eq!(play(zeno, "652", "20/22 19/24 10/16").lone_pieces(Side::White), 8);
    }
}

#[test]
fn both_sides_enter_on_the_same_points_and_travel_the_same_way() {
    let entered = play(play(Position::default(), "112", "in/1 in/1 in/2"), "345", "in/3 in/4 in/5");
    assert_eq!(entered.to_string(), "in:12,1:2,2:1 in:12,3:1,4:1,5:1 w");
    refused(at("byzantine", "9:15 7:15 b"), "111", "7/6", "does not go forward");
}

#[test]
fn a_triple_earns_nothing_extra() {
    assert_eq!(plays(Position::default(), "666"), ["in/6 in/6 in/6"]);
    refused(Position::default(), "666", "in/6(4)", "at most three steps");
    refused(Position::default(), "256", "in/2 in/2 in/6", "no unused number");
}

#[test]
fn two_pieces_close_a_point_even_between_steps() {
    let position = at("byzantine", "7:1,24:14 8:2,9:2,10:2,20:9 w");
    assert!(plays(position, "123").is_empty());
    refused(position, "123", "7/13", "is closed");
    assert_eq!(play(position, "123", "pass").turn(), Side::Black);
}

#[test]
fn a_lone_piece_is_hit_on_entering_and_in_passing() {
    assert_eq!(
        play(at("byzantine", "in:15 in:14,2:1 w"), "256", "in/2 in/5 in/6").count(Side::Black, Place::BAR),
        1
    );
    assert_eq!(plays(at("byzantine", "7:1,24:14 8:1,9:1,10:1,20:12 w"), "111"), ["7/8* 8/9* 9/10*"]);
    refused(Position::default(), "256", "in/2* in/5 in/6", "marks a hit");
}

#[test]
fn a_hit_piece_comes_back_first() {
    refused(at("byzantine", "bar:1,13:14 20:15 w"), "123", "13/14 bar/2 13/16", "on the bar must come back");
    refused(at("tabula", "bar:1,in:14 in:15 w"), "123", "in/1 in/2 in/3", "on the bar must come back");
}

#[test]
fn byzantine_pieces_all_enter_before_any_moves_on() {
    refused(at("byzantine", "in:2,1:13 in:15 w"), "123", "in/1 1/3 in/3", "all fifteen pieces must enter");
    assert_eq!(
        play(at("byzantine", "in:1,1:14 in:15 w"), "456", "in/4 1/12")
            .count(Side::White, Place::point(12).unwrap()),
        1
    );
}

#[test]
fn tabula_pieces_stay_in_the_first_half_until_the_last_enters() {
    let position = at("tabula", "in:1,12:14 in:15 w");
    refused(position, "111", "12/13 in/1 1/2", "pass point 12");
    assert_eq!(play(position, "111", "in/1 12/14").to_string(), "1:1,12:13,14:1 in:15 b");
    assert!(plays(at("tabula", "bar:1,12:14 in:15 w"), "111").contains(&"bar/1 12/13 12/13".into()));
}

#[test]
fn bearing_off_needs_every_piece_home() {
    refused(at("byzantine", "18:1,24:14 7:15 w"), "111", "24/off 18/19 24/off", "only while all are on");
    assert_eq!(
        play(at("byzantine", "18:1,24:14 7:15 w"), "111", "18/19 24/off(2)").count(Side::White, Place::OFF),
        2
    );
}

#[test]
fn a_larger_number_bears_off_only_the_rearmost() {
    assert_eq!(plays(at("byzantine", "22:2,23:2,24:2,off:9 7:15 w"), "456"), ["22/off 22/off 23/off"]);
    refused(at("byzantine", "19:1,23:1,off:13 7:15 w"), "555", "23/off", "only the rearmost");
}

#[test]
fn the_switch_demands_exact_numbers() {
    let position = at("byzantine --exact-off", "22:2,23:2,24:2,off:9 7:15 w");
    assert!(plays(position, "456").is_empty());
    refused(position, "456", "22/off", "only the exact number");
}

#[test]
fn as_many_dice_as_possible_are_used_but_the_larger_is_not_preferred() {
    refused(Position::default(), "256", "in/2 in/5", "a play that uses all three numbers exists");
    refused(at("byzantine", "7:1,24:14 13:2,20:13 w"), "222", "pass", "a play that uses two numbers exists");
    assert_eq!(plays(at("byzantine", "7:1,24:14 8:2,10:2,13:2,14:2,20:7 w"), "125"), ["7/9", "7/12"]);
}

#[test]
fn orders_that_end_alike_are_one_play_and_different_hits_are_not() {
    assert_eq!(plays(at("byzantine", "7:1,24:14 20:15 w"), "123"), ["7/8 8/10 10/13"]);
    let position = at("byzantine", "7:1,24:14 8:1,9:1,20:13 w");
    assert_eq!(plays(position, "123").len(), 3);
    refused(position, "123", "7/13", "ambiguous; write 7/8* 8/10 10/13, 7/9* 9/10 10/13 or 7/10 10/11 11/13");
}

#[test]
fn no_playable_die_is_dropped_because_of_the_order_tried() {
    assert_eq!(plays(at("byzantine", "7:1,24:14 8:2,9:2,20:11 w"), "123"), ["7/10 10/11 11/13"]);
    assert_eq!(plays(at("byzantine", "in:1,6:14 in:13,1:2 w"), "166").len(), 2);
}

#[test]
fn one_unusable_die_does_not_stop_bearing_off() {
    assert_eq!(plays(at("byzantine", "19:5,off:10 20:2,7:13 w"), "166"), ["19/off 19/off"]);
}

#[test]
fn a_combined_step_is_not_ambiguous_when_its_other_route_is_blocked() {
    let position = at("byzantine", "7:1,24:14 8:2,9:1,16:2,15:2,13:2,20:6 w");
    assert_eq!(position.read_move("126".parse().unwrap(), "7/10").unwrap().to_string(), "7/9* 9/10");
}

#[test]
fn no_spare_dice_are_demanded_after_the_winning_step() {
    let won = play(at("byzantine", "24:1,off:14 7:15 w"), "123", "24/off");
    assert_eq!(won.outcome(), Some(Outcome::win(Side::White, Reason::BorneOff)));
    let position = at("byzantine", "22:1,off:14 23:1,24:14 w");
    assert_eq!(plays(position, "136"), ["22/23* 23/off", "22/off"]);
    assert_eq!(play(position, "136", "22/off").count(Side::Black, Place::BAR), 0);
    assert_eq!(plays(at("byzantine", "22:1,off:14 7:15 w"), "113"), ["22/off"]);
}

#[test]
fn an_impossible_position_is_refused_with_its_cause() {
    for (text, cause) in [
        ("in:15 in:15", "3 fields"),
        ("in:14 in:15 w", "White's pieces: they add up to 14"),
        ("in:15 25:15 w", "Black's pieces: '25' is not a place"),
        ("3:15 3:15 w", "point 3 holds both"),
        ("3:7,3:8 in:15 w", "given twice"),
        ("in:14,7:1 in:15 w", "beyond point 6"),
        ("off:15 off:15 w", "both sides"),
    ] {
        let error = text.parse::<Position>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}
