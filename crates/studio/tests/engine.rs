//! The engine's answers, without a browser. `crates/page/web/test/studio` tries the page.

use std::collections::{BTreeSet, HashSet};
use std::sync::Mutex;

use serde_json::{Value, json};
use stomakhion::diagram::Theme;
use stomakhion::game::diagram::View;
use stomakhion::game::{Annotations, Game, Level, Opponent, RuleSet, Throw};
use stomakhion::{Solver, Target, catalogue, tavla, triodion, zatrikon};
use stomakhion_game::diagram::pointing::{Pointable, Pointing};

fn answers(request: &Value, file: &str) -> Result<Vec<Value>, String> {
    let answers = Mutex::new(Vec::new());
    let tell = |answer| answers.lock().unwrap().push(answer);
    stomakhion_studio::run(&request.to_string(), file.as_bytes(), &tell)
        .map_err(|error| error.to_string())?;
    Ok(answers.into_inner().unwrap())
}

fn game(name: &str, mut request: Value, record: &str) -> Value {
    for (key, value) in
        [("job", json!("game")), ("game", json!(name)), ("language", json!("en")), ("seed", json!(1))]
    {
        request[key] = value;
    }
    answers(&request, record).unwrap().remove(0)
}

fn touch(name: &str, record: &str, touches: &[&str]) -> Value {
    game(name, json!({ "act": "look", "thrown": true, "touches": touches }), record)
}

/// The generator is the second opinion: pointing must reach just the positions that its moves do.
fn pointing_enters_every_legal_move_and_no_other<P: Pointable + Opponent>() {
    let view = View::new(Theme::default());
    let presets = P::Rules::PRESETS.iter().map(|&(_, rules)| rules);
    let switched = presets.clone().filter_map(|rules| Some(P::Rules::SWITCH?.1(rules)));
    for (seed, rules) in (1..).zip(presets.chain(switched)) {
        let mut game = Game::seeded(P::start(rules), seed);
        while game.outcome().is_none() && game.turns().len() < 160 {
            let (position, throw) = (*game.position(), P::Throw::seeded(seed, game.turns().len()));
            let after = |played| position.play_with(throw, played).unwrap();
            let moves = position.moves_with(throw);
            let legal = HashSet::<P>::from_iter(
                moves.iter().copied().chain(P::PASS.filter(|_| moves.is_empty())).map(after),
            );
            let entries = position.entries(throw);
            assert_eq!(
                HashSet::from_iter(entries.iter().map(|&(_, played)| after(played))),
                legal,
                "{position}"
            );

            let (touches, played) = &entries[game.turns().len() * 7 % entries.len()];
            let mut pointing = Pointing::new(&position, throw);
            for (made, touch) in touches.iter().enumerate() {
                // Lifting a piece may be done for the player.
                if pointing.touches().len() == made {
                    assert!(pointing.open().contains(touch), "{position}: {played}");
                    position.part_way(pointing.touches(), &view, &Annotations::default());
                    pointing.touch(touch.1);
                }
            }
            assert!(pointing.finished().contains(played), "{position}: {played}");
            game.play_with(throw, Level::WEAKEST.choose(&game, throw, seed).unwrap()).unwrap();
        }
    }
}

#[test]
fn pointing_agrees_with_the_rules_of_each_game() {
    pointing_enters_every_legal_move_and_no_other::<triodion::Position>();
    pointing_enters_every_legal_move_and_no_other::<tavla::Position>();
    pointing_enters_every_legal_move_and_no_other::<zatrikon::Position>();
}

#[test]
fn a_piece_can_be_put_back_or_changed_for_another() {
    let start = "[Game \"zatrikon\"]";
    let held = |touches: &[&str]| {
        let view = touch("zatrikon", start, touches);
        view["fields"]
            .as_array()
            .unwrap()
            .iter()
            .find(|field| field["isHeld"] == true)
            .map(|it| it["place"].clone())
    };
    assert_eq!(held(&["a2"]), Some(json!("a2")));
    assert_eq!(held(&["a2", "b2"]), Some(json!("b2")));
    assert_eq!(held(&["a2", "a2"]), None);
    assert_eq!(touch("zatrikon", start, &["a2", "b2", "b4"])["turns"], json!(["1. b4"]));
}

#[test]
fn a_promotion_and_a_pass_are_offered_by_name() {
    let promoting = "[Game \"zatrikon\"]\n[Rules \"circular\"]\n[Start \"6P9/K15/16/11k4 w - 0 1\"]";
    let view = touch("zatrikon", promoting, &["a7", "a8"]);
    let names =
        BTreeSet::from_iter(view["choices"].as_array().unwrap().iter().map(|it| it[1].as_str().unwrap()));
    assert_eq!(names, ["Bishop", "Knight", "Queen", "Rook"].into());

    let shut_out = "[Game \"tavla\"]\n[Start \"in:15 1:2,2:2,3:2,4:2,5:2,6:5 w\"]";
    assert_eq!(touch("tavla", shut_out, &[])["choices"], json!([["pass", "Pass"]]));
}

#[test]
fn undo_goes_back_to_the_persons_turn() {
    let act =
        |act: &str, view: &Value| game("triodion", json!({ "act": act }), view["record"].as_str().unwrap());
    let start = game("triodion", json!({ "act": "start", "rules": "merels", "levels": [0, 3] }), "");
    let answered = act("think", &touch("triodion", start["record"].as_str().unwrap(), &["d2"]));
    assert_eq!(answered["turns"].as_array().unwrap().len(), 2);
    assert_eq!(act("undo", &answered)["record"], start["record"]);
}

#[test]
fn each_suggestion_is_a_target_with_the_solutions_that_are_shown() {
    let house = r#"<svg><path d="M24 4L44 23H37V44H11V23H4Z"/></svg>"#;
    let all = answers(&json!({ "job": "design", "act": "check-drawing" }), house).unwrap();
    let suggestions = all.last().unwrap()["suggestions"].as_array().unwrap();
    assert!(all[0]["verdict"].is_null() && !suggestions.is_empty());
    for offer in suggestions {
        let title = "\"My\" <house>";
        let named = answers(
            &json!({ "job": "design", "act": "name", "title": title }),
            offer["toml"].as_str().unwrap(),
        );
        let target = Target::from_toml(named.unwrap()[0].as_str().unwrap()).unwrap();
        let counts = Solver::new(&catalogue::stomakhion(), &target).count().unwrap();
        assert_eq!((target.title(), json!(counts.distinct.to_string())), (title, offer["solutions"].clone()));
    }
}

#[test]
fn a_target_for_other_pieces_is_refused() {
    let tangram = catalogue::target("rhombus").unwrap().with_puzzle("tangram").to_toml();
    let refusal = answers(&json!({ "job": "design", "act": "check-target" }), &tangram).unwrap_err();
    assert!(refusal.contains("only the stomakhion"), "{refusal}");
}

#[test]
fn every_message_is_in_each_language() {
    let ids =
        |text: &'static str| Vec::from_iter(text.lines().filter_map(|line| Some(line.split_once(" =")?.0)));
    let english = ids(include_str!("../lang/en.ftl"));
    assert_eq!(
        [ids(include_str!("../lang/el.ftl")), ids(include_str!("../lang/de.ftl"))],
        [english.clone(), english]
    );
}
