//! `--use`, `--some`, `--given`, colours and streams, from outside.

use serde_json::json;

use crate::sandbox::{Run, Sandbox, words};

const COLOURED: &str = include_str!("../fixtures/v2/coloured.toml");

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("half.toml", include_str!("../cases/targets/half-square.toml"));
    sandbox.write("tall.toml", "[[region]]\noutline = [[0, 0], [6, 0], [6, 12], [0, 12]]");
    sandbox.write("start.json", include_str!("../fixtures/v2/partial.json"));
    sandbox
}

fn run(sandbox: &Sandbox, line: &str) -> Run {
    sandbox.run(&words(line))
}

#[test]
fn chosen_pieces_keep_their_colours_through_a_saved_file() {
    let sandbox = sandbox();
    assert_eq!(run(&sandbox, "count tall.toml --use b,c,D,E,I,J,M --json").exits(0).json()["tilings"], 8);
    run(&sandbox, "solve tall.toml --use B,C,D,E,I,J,M -o chosen.json").exits(0);
    let verdict = run(&sandbox, "verify chosen.json").exits(0).says("solution 1 of 2");
    assert!(!verdict.stdout.contains("not the built-in"));
    run(&sandbox, "draw chosen.json -o chosen.svg").exits(0);
    // The colours of M and of A, in the whole set.
    assert!(
        sandbox.text("chosen.svg").contains("#3d543d") && !sandbox.text("chosen.svg").contains("#2b508b")
    );
    run(&sandbox, "count --use A,B,Q").exits(2).says("no piece named \"Q\"");
}

#[test]
fn some_of_the_pieces_are_offered_counted_saved_and_verified() {
    let sandbox = sandbox();
    run(&sandbox, "solve half.toml").exits(1).says("--some");
    let counts = run(&sandbox, "count half.toml --some --by-subset --json").exits(0).json();
    assert_eq!((&counts["distinct"], &counts["subsets"]), (&json!(66), &json!(10)));
    let rows = counts["by_subset"].as_array().unwrap();
    assert_eq!(rows.iter().map(|row| row["labelled"].as_u64().unwrap()).sum::<u64>(), 528);

    run(&sandbox, "solve half.toml --some --number 7 -o some.json").exits(0).says("Left over: ");
    run(&sandbox, "verify some.json").exits(0).says("solution 7 of 66");
    let line = run(&sandbox, "solve half.toml --some --json").exits(0);
    assert_eq!(
        ["pieces", "left_over"].map(|key| line.json()[key].as_array().unwrap().len()).iter().sum::<usize>(),
        14
    );
    sandbox.write("line.json", line.stdout);
    run(&sandbox, "verify line.json --target half.toml").exits(0);
    sandbox.write("all.json", sandbox.text("some.json").replace("\"some\": true", "\"some\": false"));
    run(&sandbox, "verify all.json").exits(1).says("Wrong: piece");
    assert_eq!(run(&sandbox, "graph half.toml --some --json").exits(0).json()["solutions"], 66);

    sandbox
        .write("drawn.svg", r#"<svg xmlns="http://www.w3.org/2000/svg"><rect width="9" height="9"/></svg>"#);
    run(&sandbox, "count drawn.svg --some").exits(2).says("a drawing has no scale");
    run(&sandbox, "count --by-subset").exits(2).says("needs --some");
}

#[test]
fn check_takes_the_same_questions() {
    let sandbox = sandbox();
    run(&sandbox, "check half.toml --some").exits(0).says("66").says("leaves over");
    run(&sandbox, "check tall.toml --use B,C,D,E,I,J,M").exits(0);
    let tilings = &run(&sandbox, "count --given start.json --json").exits(0).json()["tilings"];
    run(&sandbox, "check square --given start.json --json").exits(0).says(&format!("\"tilings\":{tilings},"));
    sandbox
        .write("drawn.svg", r#"<svg xmlns="http://www.w3.org/2000/svg"><rect width="9" height="9"/></svg>"#);
    run(&sandbox, "check drawn.svg --some").exits(2).says("a drawing has no scale");
}

#[test]
fn a_picture_of_some_of_the_pieces_has_the_scale_of_them_all() {
    let sandbox = sandbox();
    let size = |line: &str| {
        run(&sandbox, &format!("{line} --size 100mm -o out.svg")).exits(0);
        sandbox.text("out.svg").split("viewBox=").nth(1).unwrap().split('"').nth(1).unwrap().to_owned()
    };
    let whole = size("draw square");
    assert_eq!([size("draw half.toml --some"), size("solve half.toml --some")], [whole.clone(), whole]);
}

#[test]
fn hints_are_saved_as_a_partial_arrangement_and_completed() {
    let sandbox = sandbox();
    run(&sandbox, "draw rhombus --number 7 --hints unique -o hints.json").exits(0);
    let verdict = run(&sandbox, "verify hints.json --json").exits(1).says("partial").json();
    assert_eq!((&verdict["valid"], &verdict["partial"]), (&json!(false), &json!(true)));
    assert_eq!(run(&sandbox, "count --given hints.json --json").exits(0).json()["tilings"], 1);
    assert_eq!(run(&sandbox, "solve --given hints.json --all --json").exits(0).json()["number"], 7);
    run(&sandbox, "solve --given hints.json --number 8").exits(2).says("does not keep the given pieces");
    run(&sandbox, "solve --given hints.json -o done.json").exits(0);
    run(&sandbox, "verify done.json --given hints.json").exits(0).says("solution 7 of 200");
    run(&sandbox, "solve rhombus --number 8 -o other.json").exits(0);
    run(&sandbox, "verify other.json --given hints.json").exits(1).says("not in its given place");

    run(&sandbox, "draw hints.json -o begun.svg").exits(0);
    run(&sandbox, "draw rhombus --number 7 --hints unique -o hinted.svg").exits(0);
    assert_eq!(sandbox.text("begun.svg"), sandbox.text("hinted.svg"));
}

#[test]
fn a_wrong_or_hopeless_given_piece_is_named() {
    let sandbox = sandbox();
    let place = |corners: &str| {
        sandbox.write(
            "one.json",
            format!(r#"{{"pieces": [{{"name": "H", "flipped": false, "exact": {corners}}}]}}"#),
        );
    };
    place("[[11, 1], [11, 7], [8, 7]]");
    run(&sandbox, "solve --given one.json").exits(1).says("lift H");
    place("[[13, 0], [13, 6], [10, 6]]");
    for command in
        ["count", "solve", "graph", "draw", "draw --silhouette", "print -o kit.pdf", "verify start.json"]
    {
        run(&sandbox, &format!("{command} --given one.json"))
            .exits(2)
            .says("one.json")
            .says("piece H reaches outside");
    }
}

#[test]
fn a_piece_is_drawn_in_its_own_colour_and_a_bad_one_is_named() {
    let sandbox = sandbox();
    sandbox.write("set.toml", COLOURED).write("bad.toml", COLOURED.replace("#2b508b", "navy"));
    run(&sandbox, "solve square -p set.toml -o set.svg").exits(0);
    assert_eq!(sandbox.text("set.svg").matches("#c0392b").count(), 2);
    run(&sandbox, "count square -p bad.toml").exits(2).says("piece B has the colour \"navy\"");
}

#[test]
fn tilings_stream_up_to_a_limit() {
    let sandbox = sandbox();
    let lines = run(&sandbox, "solve half.toml --some --all --any --json").exits(0).json_lines();
    assert!(lines.len() == 132 && lines.iter().all(|line| line["number"].is_null()));

    sandbox
        .write("many.toml", "[[piece]]\nname = 'D'\noutline = [[0, 0], [2, 0], [2, 1], [0, 1]]\ncount = 72");
    let printed =
        run(&sandbox, "solve square -p many.toml --all --any --limit 5 --json -o five.json").exits(0);
    assert_eq!((printed.json_lines().len(), &printed.stdout), (5, &sandbox.text("five.json")));
    run(&sandbox, "solve square -p many.toml --all").exits(2).says("too many to list");
    assert_eq!(run(&sandbox, "solve --tilings --limit 3 --json").exits(0).json_lines().len(), 3);
}
