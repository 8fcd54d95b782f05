//! Records as people type them, and their faults.

use stomakhion_game::{Game, Position, Reason, RecordError, Side, Throw};

use crate::{Tavla, Triodion, Zatrikon};

#[track_caller]
fn moves<P: Position>(record: &str) -> String {
    let game: Game<P> = record.parse().unwrap();
    Vec::from_iter(game.turns().iter().map(|turn| turn.played().to_string())).join(", ")
}

#[track_caller]
fn fault<P: Position>(record: &str, is_malformed: bool, place: (usize, usize), words: &str) {
    let error: RecordError = record.parse::<Game<P>>().unwrap_err();
    assert_eq!((error.is_malformed(), (error.line(), error.column())), (is_malformed, place), "{error}");
    assert!(error.to_string().contains(words), "{error}");
}

#[test]
fn triodion_is_read_as_people_type_it() {
    for record in [
        "[Rules \"standard\"]\n1. a1 b2 2. d1 d2 3. g1xd2 *",
        "\u{feff}[RULES “Standard”]\r\n\r\n1.A1 B2\r\n\r\n2.D1 D2\r\n3.G1XD2\r\n",
        "[game 'Triôdion'] [rules standard]\ra1, b2, d1, d2, g1 × d2!",
        "# a note\n[Rules: standard]\n1) a1 1... b2 {hm} 2 d1 2… d2 $2 ; oh\n3. g1 xd2",
        "[Rules \"standard\"] [Result \"?\"] 1. a1 2. b2 (2. d6 (or {:)} f4) d7) 3. d1 4. d2 5. g1xd2",
        "[Rules \"standard\"] 1. a1 1. b2 2. d1 2. d2 3. g1xd2",
        "[Rules \"standard\"] 1: a1; b2; d1 d2; 3: g1xd2; 1 – 0",
    ] {
        assert_eq!(moves::<Triodion>(record), "a1, b2, d1, d2, g1xd2", "{record}");
    }
    let start = "[Start \"BW./BBB/.B./BB.WWW/.WW/BBW/WW. w 0 0 – –\"]";
    assert_eq!(moves::<Triodion>(&format!("{start} d7–g7 a7 — d7")), "d7-g7, a7-d7");
}

#[test]
fn tavla_is_read_as_people_type_it() {
    for record in [
        "1. 256: in/2 in/5 in/6 335: in/3 in/3 in/5*",
        "652 IN/6, IN/5, IN/2\n3-5-3 in–5 in–3(2)",
        "1 256:in/2 in/5 in/6 1... 335 : in/3 in/3 in/5",
        "1 2,5,6: in/2 in/5 in/6 (a fair start)\n2 3 3 5: in/3 (2) in/5",
        "1. 256: in/2; in/5; in/6; 335: in/3; in/3; in/5 1/2 - 1/2",
    ] {
        assert_eq!(moves::<Tavla>(record), "in/2 in/5 in/6, in/3 in/3 in/5*", "{record}");
    }
}

#[test]
fn zatrikon_is_read_as_people_type_it() {
    for record in ["1. b4 Nc11 2. Bb2", "B4 NC11 BB2", "b2–b4 ♞c11 bb2", "b2b4 b9c11 c1b2"] {
        assert_eq!(moves::<Zatrikon>(record), "b2b4, b9c11, c1b2", "{record}");
    }
}

#[test]
fn the_first_bad_move_is_pointed_to() {
    fault::<Triodion>(
        "1. a1 b2\r\n2.a1 zz",
        false,
        (2, 3),
        "White's move 2, 'a1': a piece may go only to an empty point",
    );
    fault::<Triodion>("1. a1 b2\n2. d1 a2", true, (2, 7), "'a2' is not one of the board's points");
    fault::<Triodion>("a1 a1 {open", false, (1, 4), "empty point");
    fault::<Tavla>("1. 256: in/2 in/5", false, (1, 4), "a play that uses all three numbers exists");
    fault::<Tavla>("1. 257: in/2", true, (1, 4), "not a throw");
    fault::<Tavla>("1. in/2", true, (1, 4), "needs its throw");
    fault::<Zatrikon>("1. b4 Nc3", false, (1, 7), "no knight has an open way to c3");
}

#[test]
fn move_numbers_reveal_a_missing_turn() {
    fault::<Triodion>("1. a1 b2\n2. d1\n3. g7 d2", true, (3, 1), "move 2 has 1 turn, not 2");
    fault::<Triodion>("1. a1 b2 d1 2. d2", true, (1, 13), "move 1 has 3 turns, not 2");
    fault::<Triodion>("1. a1 b2\n2. d1 d2\n4. g7", true, (3, 1), "move 4 comes 2 turns after move 2");
    fault::<Triodion>("1. a1 b2\n2. d1 d2\n1. g7", true, (3, 1), "move 1 comes after move 2");
    let black_begins = "[Start \"W../.../.../....../.../.../... b 8 9 - -\"]";
    for record in ["1. a1 2. b2 d1 3. d2", "1... a1 2. b2 d1 3. d2", "7. a1 b2 8. d1 d2"] {
        assert_eq!(moves::<Triodion>(&format!("{black_begins} {record}")), "a1, b2, d1, d2");
    }
}

#[test]
fn a_malformed_record_is_refused() {
    fault::<Triodion>(" \n", true, (1, 1), "empty");
    fault::<Triodion>("[Format \"2\"]", true, (1, 1), "reads format 1");
    fault::<Triodion>("[Game \"tavla\"]", true, (1, 1), "a game of 'tavla'");
    fault::<Triodion>("\n[Rules \"roman\"]", true, (2, 1), "byzantine, merels, standard");
    fault::<Triodion>("[Rules \"merels\"]\n[rules \"standard\"]", true, (2, 1), "twice");
    fault::<Triodion>("[Event \"open\nd2", true, (1, 1), "on one line");
    fault::<Triodion>("Game\n1. d2", true, (1, 1), "'Game' is not a move");
    fault::<Zatrikon>("b4 resigns", true, (1, 4), "Remarks go in { }");
    fault::<Triodion>("d2 {open", true, (1, 4), "no closing");
    fault::<Triodion>("d2 (d1 (a1) a7", true, (1, 4), "no closing )");
    fault::<Triodion>("[Rules \"standart\"]", true, (1, 1), "did you mean `standard`?");
    fault::<Tavla>("[Rules \"tabula exactoff\"]", true, (1, 1), "did you mean `tabula exact-off`?");
    fault::<Triodion>(&format!("[Event {}]", "a".repeat(1_000)), true, (1, 1), "more than 1000 characters");
    fault::<Triodion>("d2 1-0 a1", true, (1, 8), "after the result");
    fault::<Triodion>("d2\n[Event \"next\"]", true, (2, 1), "one game");
    fault::<Triodion>("[Result \"won\"]", true, (1, 1), "1-0");
    fault::<Triodion>(&"a".repeat(1_000_000), true, (1, 1), "too long");
    fault::<Triodion>(
        &String::from_iter((0..300).map(|tag| format!("[T{tag} \"\"]\n"))),
        true,
        (201, 1),
        "at most 200 tags",
    );
}

#[test]
fn a_game_has_a_greatest_length() {
    let endless = format!("[Start \"bar:13,6:2 bar:13,1:2 w\"]\n{}", "111: pass\n666: pass\n".repeat(10_001));
    fault::<Tavla>(&endless, true, (20_002, 1), "at most 20000 plies");
}

#[test]
fn a_result_must_agree_with_the_moves() {
    let mate = "[Start \"4k11/11R4/4K11/16 w - 0 1\"] Ra12#";
    fault::<Zatrikon>(&format!("{mate}\n0–1"), false, (2, 1), "White wins by checkmate");
    fault::<Zatrikon>(&format!("{mate}\nKa6"), false, (2, 1), "the game is over");
    fault::<Triodion>("[Result \"1-0\"]\nd2 0-1", false, (2, 4), "1-0");
    let resigned = "d2 0-1".parse::<Game<Triodion>>().unwrap().outcome().unwrap();
    assert_eq!((resigned.winner(), resigned.reason()), (Some(Side::Black), Reason::Declared));
}

#[test]
fn throws_are_checked_against_the_seed() {
    // SplitMix64 from 1234567 gives 6457827717110365317 and 3203168211198807973, whose last digits in base 6 are these.
    let thrown = [0, 1].map(|ply| stomakhion_tavla::Dice::seeded(1_234_567, ply).to_string());
    assert_eq!(thrown, ["224", "245"]);
    fault::<Tavla>("[Seed \"1234567\"]\n666: in/6(3)", false, (2, 1), "the seed gives the throw 224");
}

#[test]
fn comments_and_tags_are_kept() {
    let game: Game<Triodion> =
        "[White \"Anna \\\"K\\\"\"]\n{before} 1. d2 {one\ntwo} ; three\na1".parse().unwrap();
    assert_eq!((game.tag("white"), game.preface()), (Some("Anna \"K\""), "before"));
    assert_eq!([0, 1].map(|ply| game.turns()[ply].comment()), ["one two three", ""]);
    assert!(game.clone().set_tag("Result", "1-0").is_err());
    let slip = "[Rulse \"standard\"]".parse::<Game<Triodion>>().unwrap_err();
    assert!(slip.to_string().contains("did you mean Rules?"), "{slip}");
}

#[test]
fn marks_side_lines_and_results_may_touch_a_move() {
    for mark in [
        "+=", "=+", "+-", "-+", "+/-", "−/+", "=", "±", "∓", "⩲", "∞", "=/∞", "!?+=", "⁉", "$1", "$1$14",
        "(1. b3)",
    ] {
        for gap in ["", " "] {
            assert_eq!(moves::<Zatrikon>(&format!("1. a3{gap}{mark} a6{gap}{mark}")), "a2a3, a7a6", "{mark}");
            assert_eq!(moves::<Triodion>(&format!("1. a1{gap}{mark} d2{gap}{mark}")), "a1, d2", "{mark}");
            assert_eq!(moves::<Tavla>(&format!("1. 666: in/6(3){gap}{mark}")), "in/6 in/6 in/6", "{mark}");
        }
    }
    for record in ["1.a1 d2*", "1. a1$1d2", "1. a1(1. d1)1...d2", "a1 d2!0-1"] {
        assert_eq!(moves::<Triodion>(record), "a1, d2", "{record}");
    }
    let mate = "[Start \"4k11/11R4/4K11/16 w - 0 1\"] Ra12#";
    assert_eq!(moves::<Zatrikon>(&format!("{mate}1-0")), "b12a12");
    fault::<Zatrikon>(&format!("{mate}0-1"), false, (1, 42), "White wins by checkmate");
}

#[test]
fn rules_are_known_by_their_usual_names() {
    for tag in ["[Variant \"Nine Men's Morris\"]", "[Variant \"nine men’s morris\"]", "[Game \"Mühle\"]"] {
        assert_eq!(tag.parse::<Game<Triodion>>().unwrap().start().rules().to_string(), "standard");
    }
    for (name, rules) in [("Standard", "modern"), ("From Position", "modern"), ("Circular Chess", "circular")]
    {
        let game: Game<Zatrikon> = format!("[Variant \"{name}\"]").parse().unwrap();
        assert_eq!(game.start().rules().to_string(), rules);
    }
    fault::<Triodion>("[Variant \"Twelve Men's Morris\"]", true, (1, 1), "unknown");
}

#[test]
fn a_pass_may_be_written_in_many_ways_but_must_be_legal() {
    for pass in ["Cannot Move", "can’t move", "No play.", "no legal moves", "--", "(no move)", ""] {
        let record = format!("[Start \"in:15 2:2,in:13 w\"] 1. 222: {pass} 123: in/1 in/2 in/3");
        assert_eq!(moves::<Tavla>(&record), "pass, in/1 in/2 in/3", "{pass}");
        assert!(format!("1. 222: {pass}").parse::<Game<Tavla>>().is_err(), "{pass}");
    }
}

#[test]
fn numbered_points_are_refused_with_the_cause() {
    for (record, column) in [("1. 2 23 2. 5 20 *", 4), ("2 23 5 20", 3), ("1.12 2", 3), ("1. 10-11x3", 4)] {
        fault::<Triodion>(record, true, (1, column), "points numbered 1 to 24 cannot be read");
    }
}

#[test]
fn a_record_kept_turn_by_turn_is_the_whole_record() {
    let mut game = Game::<Zatrikon>::default();
    let mut record = stomakhion_game::support::RecordText::new(&game);
    for step in ["b4", "Nc11", "undo", "a6", "Bb2", "resign"] {
        match step {
            "undo" => drop(game.undo()),
            "resign" => game.declare(Some(Side::White)),
            _ => game.play_text(stomakhion_game::NoDice, step).unwrap(),
        }
        record.update(&game);
        assert_eq!(record.to_string(), game.to_string());
    }
    assert!(record.to_string().ends_with("[Result \"1-0\"]\n\n1. b4  a6\n2. Bb2\n1-0\n"));
}
