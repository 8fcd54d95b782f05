//! `list`, `convex` and `graph`.

use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn list_computes_each_targets_count_and_difficulty() {
    let sandbox = Sandbox::new();
    let lines = sandbox.run(&["list", "--puzzle", "stomakhion", "--json"]).exits(0).json_lines();
    assert_eq!((&lines[0]["kind"], &lines[0]["pieces"]), (&json!("puzzle"), &json!(14)));
    assert_eq!(
        (&lines[1]["name"], &lines[1]["distinct"], &lines[1]["difficulty"]),
        (&json!("square"), &json!(536), &json!("fiendish"))
    );
    assert!(lines.iter().filter(|line| line["kind"] == "figure").count() >= 24);
    sandbox.run(&["list", "--puzzle", "tangram"]).exits(0).says("small-rectangle").says("9 solutions");
}

#[test]
fn convex_tabulates_draws_and_saves_the_shapes() {
    let sandbox = Sandbox::new();
    let run = sandbox.run(&["convex", "-p", "tangram", "-o", "all.svg"]).exits(0).says("at any angle");
    assert!(run.stdout.lines().any(|line| line.split_whitespace().take(2).eq(["all", "13"])));
    assert!(sandbox.text("all.svg").contains("The 13 convex shapes"));

    sandbox.write("mine.toml", "[[piece]]\nname = 'T'\noutline = [[0, 0], [0.5, 0], [0, 1]]\ncount = 4");
    let shapes =
        sandbox.run(&["convex", "-p", "mine.toml", "--max-sides", "4", "--save", "out", "--json"]).exits(0);
    assert!(shapes.json_lines().len() > 5);
    for shape in shapes.json_lines() {
        assert_eq!(shape["sides"], shape["points"].as_array().unwrap().len());
        let file = format!("out/convex-{}.toml", shape["name"].as_str().unwrap());
        assert_eq!(sandbox.run(&["count", &file, "--json"]).exits(0).json()["tilings"], shape["tilings"]);
    }
}

#[test]
fn convex_says_when_it_cannot_or_did_not_finish() {
    let sandbox = Sandbox::new();
    sandbox.run(&["convex", "--time-limit", "0"]).exits(3).says("INCOMPLETE");
    sandbox.write("root.toml", "[[piece]]\nname = 'T'\noutline = [[0, 0], [2, 0], [1, 'sqrt(3)']]");
    sandbox
        .run(&["convex", "-p", "root.toml", "--on-grid"])
        .exits(2)
        .says("not rational")
        .says("leave out --on-grid");
    sandbox.run(&["convex", "--on-grid", "--time-limit", "0"]).exits(3).says("INCOMPLETE");
    sandbox.run(&["convex", "--off-grid", "--on-grid"]).exits(2).says("cannot be used with");
}

#[test]
fn convex_at_any_angle_adds_the_kite_and_keeps_the_other_names() {
    let sandbox = Sandbox::new();
    sandbox.write("two.toml", "[[piece]]\nname = 'T'\noutline = [[0, 0], [4, 0], [0, 3]]\ncount = 2");
    let convex = |args: &[&str]| sandbox.run(&[&["convex", "-p", "two.toml"], args].concat()).exits(0);
    let on_grid = convex(&["--on-grid", "--json"]).says("off the grid are not searched").json_lines();
    let all = convex(&["--json"]).json_lines();
    assert_eq!((on_grid.len(), all.len()), (5, 6));
    assert_eq!(all[..5], on_grid);
    assert_eq!((&all[5]["name"], &all[5]["on_grid"]), (&json!("4-4"), &json!(false)));

    convex(&["--off-grid", "--save", "out", "-o", "kite.svg"]).says("1 target");
    assert!(sandbox.text("kite.svg").contains("only off their grid"));
    assert_eq!(sandbox.run(&["count", "out/convex-4-4.toml", "--json"]).exits(0).json()["distinct"], 1);
}

#[test]
fn convex_finds_every_shape_of_pieces_that_are_drawn_turned() {
    let sandbox = Sandbox::new();
    let pieces = "[[piece]]\nname = 'T'\noutline = [[0, 0], [4, 0], [0, 3]]\n\
                  [[piece]]\nname = 'U'\noutline = [[10, 0], [15, 0], [11.8, 2.4]]";
    let shapes =
        sandbox.write("turned.toml", pieces).run(&["convex", "-p", "turned.toml", "--json"]).exits(0);
    let names = Vec::from_iter(shapes.json_lines().iter().map(|shape| shape["name"].clone()));
    assert_eq!(names, ["3-1", "3-2", "4-1", "4-2", "4-3", "4-4"]);
}

#[test]
fn convex_saves_shapes_with_roots_exactly() {
    let sandbox = Sandbox::new();
    sandbox
        .write("root.toml", "[[piece]]\nname = 'T'\noutline = [[0, 0], [1, 0], [0, 'sqrt(2)']]\ncount = 2");
    let shapes = sandbox.run(&["convex", "-p", "root.toml", "--save", "out", "--json"]).exits(0);
    assert_eq!(shapes.json_lines().len(), 6);
    for shape in shapes.json_lines() {
        let file = format!("out/convex-{}.toml", shape["name"].as_str().unwrap());
        assert_eq!(sandbox.run(&["count", &file, "--json"]).exits(0).json()["tilings"], shape["tilings"]);
    }
}

#[test]
fn graph_reports_exports_and_draws_a_path() {
    let sandbox = Sandbox::new();
    let graph = |args: &[&str]| sandbox.run(&[&["graph", "-p", "stomakhion-11"], args].concat());
    graph(&["-o", "g.dot"]).exits(0).says("266, 2 (#266 #267)").says("1,340");
    assert_eq!(sandbox.text("g.dot").matches(" -- ").count(), 1340);

    let summary = graph(&["--json"]).json();
    let member = |component: usize, index: usize| summary["components"][component][index].to_string();
    graph(&["--path", &member(0, 0), &member(1, 0)]).exits(1).says("different components");
    graph(&["--path", "1", "269"]).exits(2).says("choose from 1 to 268");
    let way = graph(&["--path", &member(0, 0), &member(0, 99), "-o", "way.svg", "--json"]).exits(0).json();
    let moves = way["path"].as_array().unwrap().len() - 1;
    assert!(sandbox.text("way.svg").contains(&format!("Move {moves}")));
}

#[test]
fn a_name_stays_text_in_dot() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "t.toml",
        "name = 'a\" { x \\'\npuzzle = 'tangram'\n[[region]]\noutline = [[0, 0], [4, 0], [4, 4], [0, 4]]",
    );
    sandbox.run(&["graph", "t.toml", "-o", "g.dot"]).exits(0);
    assert_eq!(sandbox.text("g.dot"), "graph \"a\\\" { x \\\\\" {\n  1;\n}\n");
}
