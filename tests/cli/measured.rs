//! Pieces that are rounded, or drawn on a triangular grid or on none.

use crate::sandbox::{Sandbox, words};

/// A sandbox that holds these cases.
fn with(files: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    for file in files {
        sandbox.write(
            file,
            std::fs::read(format!("{}/tests/cases/measured/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap(),
        );
    }
    sandbox
}

#[test]
fn pieces_on_a_triangular_lattice_are_made_exact_and_never_stretched() {
    for (file, tilings) in [("stretch-a.svg", 6), ("three-rhombs.svg", 2), ("triangles-a.svg", 9)] {
        let counts = with(&[file]).run(&["count", "-p", file, "--json"]).exits(0).says("triangular").json();
        assert!(counts["tilings"] == tilings && counts["proved"] == true, "{file}: {counts}");
    }
    let sandbox = Sandbox::new();
    sandbox.write("hexagon.toml", include_str!("../../docs/examples/hexagon.toml"));
    for command in ["convex", "graph", "play -o a.html", "cut -o cut.svg", "cut --kerf 0.2mm -o kerf.svg"] {
        sandbox
            .run(&words(&format!("{command} -p hexagon.toml")))
            .exits(0)
            .says("the pieces are rounded to 0.001");
    }
    assert_eq!(sandbox.run(&words("count -p cut.svg --json")).exits(0).json()["tilings"], 9);
    sandbox.run(&words("draw --pieces -p kerf.svg")).exits(0).says("triangular");
}

#[test]
fn a_set_from_cad_is_not_called_unique() {
    let sandbox = with(&["seven-from-cad.toml", "square.svg", "cross.svg", "house.svg"]);
    let rows = sandbox
        .run(&words("check square.svg cross.svg house.svg -p seven-from-cad.toml --json"))
        .exits(0)
        .json_lines();
    for (row, distinct) in rows.iter().zip([3, 10, 8]) {
        assert!(row["distinct"] == distinct && row["unique"] == false, "{row}");
    }
    sandbox
        .run(&words("count -p seven-from-cad.toml"))
        .exits(0)
        .says("10 distinct")
        .says("the numbers give 1 solution");
}

#[test]
fn measured_pieces_are_solved_checked_drawn_printed_cut_and_verified() {
    let sandbox = Sandbox::new();
    sandbox.write("rhombs.toml", include_str!("../../docs/examples/decagon.toml"));
    let run = |command: &str| sandbox.run(&words(&format!("{command} -p rhombs.toml")));
    run("solve -n 2 -o saved.json").exits(0).says("not proved");
    sandbox.run(&words("verify saved.json")).exits(0).says("fits within").says("solution 2 of 6");
    sandbox.write("line.json", run("solve -n 3 --json").exits(0).json().to_string());
    run("verify line.json").exits(0).says("solution 3 of 6");
    for command in [
        "draw saved.json -o a.svg",
        "draw --silhouette -o a.png",
        "draw --hints unique -o b.svg",
        "print -o a.pdf",
        "cut --tray -o tray.svg",
        "cut -n 2 -o cut.svg",
    ] {
        run(command).exits(0);
    }
    for row in run("check a.svg a.png --json").exits(0).json_lines() {
        assert!(row["distinct"] == 6 && row["proved"] == false && row["tolerance"].is_f64(), "{row}");
    }
    assert_eq!(sandbox.run(&words("count -p cut.svg --json")).exits(0).json()["distinct"], 6);
    for command in [
        "convex",
        "graph",
        "play -o a.html",
        "fit a.svg",
        "print --areas -o b.pdf",
        "print --lesson shapes -o b.pdf",
        "count --given saved.json",
    ] {
        run(command).exits(2).says("needs exact numbers");
    }
}

#[test]
fn too_few_digits_leave_the_count_undecided() {
    let sandbox = Sandbox::new();
    let rhomb = |name, x, y| {
        format!(
            "[[piece]]\nname = '{name}'\noutline = [[0, 0], [1, 0], [1{x}, {y}], [0{x}, {y}]]\ncount = 5\n"
        )
    };
    sandbox.write("rhombs.toml", rhomb('A', ".81", 0.59) + &rhomb('B', ".31", 0.95));
    let counts = sandbox.run(&words("count square -p rhombs.toml --json")).exits(3).json();
    assert!(counts["complete"] == false && counts["doubt"].as_str().unwrap().contains("too few"), "{counts}");
    sandbox.run(&words("check square -p rhombs.toml")).exits(3).says("`precision`");
}

#[test]
fn freely_cut_pieces_are_read_as_drawn() {
    let counts =
        with(&["free-cuts.svg"]).run(&words("count -p free-cuts.svg --json")).exits(0).says("no grid").json();
    assert!(counts["distinct"] == 1 && counts["tilings"] == 8, "{counts}");
}

#[test]
fn dudeneys_triangle_makes_its_square() {
    let counts = with(&["haberdasher-decimal.toml"])
        .run(&words("count square -p haberdasher-decimal.toml --json"))
        .exits(0)
        .json();
    assert!(counts["distinct"] == 1 && counts["tilings"] == 8, "{counts}");
}

#[test]
fn a_target_in_other_units_is_given_its_own_area() {
    with(&["tangram-mountains-4-pieces.toml"])
        .run(&words("count 3x3 -p tangram-mountains-4-pieces.toml"))
        .exits(0)
        .says("the target's area is 9 but the pieces' is 10000");
}

#[test]
fn pieces_that_are_nearly_alike_get_their_own_count_or_no_proof() {
    // Two oblongs of these widths, with the tilings of their square if the numbers are exact.
    for (left, right, height, tilings) in [
        (51.0, 49.0, 100.0, 4),
        (61.0, 59.0, 120.0, 4),
        (101.0, 99.0, 200.0, 4),
        (501.0, 499.0, 1000.0, 4),
        (50.0, 51.0, 100.0, 0),
        (50.2, 49.8, 100.0, 4),
        (50.1, 49.9, 100.0, 4),
        (50.4, 50.4, 100.4, 0),
    ] {
        let (mut svg, mut toml) = (String::from("<svg xmlns='http://www.w3.org/2000/svg'>"), String::new());
        for (name, x, to) in [("A", 0.0, left), ("B", left, left + right)] {
            svg += &format!("<polygon points='{x},0 {to},0 {to},{height} {x},{height}' fill='red'/>");
            toml += &format!(
                "[[piece]]\nname = '{name}'\noutline = [[{x}, 0], [{to}, 0], [{to}, {height}], [{x}, {height}]]\n"
            );
        }
        let sandbox = Sandbox::new();
        sandbox.write("two.svg", svg + "</svg>").write("two.toml", toml);
        for file in ["two.svg", "two.toml"] {
            let counts = sandbox.run(&["count", "square", "-p", file, "--json"]).json();
            assert!(counts["tilings"] == tilings || counts["proved"] == false, "{left} in {file}: {counts}");
            if left == 51.0 {
                assert!(counts["tilings"] == 4 && counts["proved"] == true, "{file}: {counts}");
            }
        }
    }
}
