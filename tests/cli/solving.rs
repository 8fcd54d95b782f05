//! `count`, `solve` and `verify`.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, words};

/// Forty dominoes have far too many tilings of this box to list.
fn with_dominoes(sandbox: &Sandbox) -> &Sandbox {
    sandbox
        .write("set.toml", "[[piece]]\nname = 'D'\noutline = [[0, 0], [2, 0], [2, 1], [0, 1]]\ncount = 40")
        .write("box.toml", "puzzle = 'set.toml'\n[[region]]\noutline = [[0, 0], [20, 0], [20, 4], [0, 4]]")
}

#[test]
fn count_gives_three_numbers_and_their_meanings() {
    let sandbox = Sandbox::new();
    sandbox
        .run(&["count"])
        .exits(0)
        .says("536 distinct")
        .says("4,288 tilings")
        .says("17,152 labelled")
        .says("flipped");
    assert_eq!(
        sandbox.run(&["count", "--json"]).exits(0).stdout,
        "{\"distinct\":536,\"tilings\":4288,\"labelled\":17152,\"symmetries\":8,\"complete\":true,\"proved\":true}\n"
    );
    assert_eq!(sandbox.run(&["count", "--no-flip", "--json"]).json()["distinct"], 4);
}

#[test]
fn no_solution_is_a_count_but_not_a_solution() {
    let sandbox = Sandbox::new();
    sandbox.write("small.toml", "[[region]]\noutline = [[0, 0], [6, 0], [6, 6], [0, 6]]");
    sandbox.run(&["count", "small.toml"]).exits(0).says("scale the target by 2");
    sandbox.run(&["solve", "small.toml"]).exits(1).says("scale the target by 2");
}

#[test]
fn a_time_limit_marks_the_count_incomplete() {
    let sandbox = Sandbox::new();
    sandbox.run(&["count", "box-6x10", "--time-limit", "0"]).exits(3).says("INCOMPLETE");
    assert_eq!(
        sandbox.run(&["count", "box-6x10", "--time-limit", "0", "--json"]).exits(3).json()["complete"],
        false
    );
}

/// A pipe holds the file back until the limit has passed, so no stage may start a limit of its own.
#[test]
#[cfg(unix)]
fn matching_and_searching_share_one_deadline() {
    use std::io::Write;
    let square = "[[region]]\noutline = [[0, 0], [12, 0], [12, 12], [0, 12]]";
    let drawn = "<svg xmlns='http://www.w3.org/2000/svg'><path d='M0 0H12V12H0Z'/></svg>";
    let sandbox = Sandbox::new();
    let waiting = [("late.toml", square), ("late.svg", drawn)].map(|(name, text)| {
        assert!(std::process::Command::new("mkfifo").arg(sandbox.path(name)).status().unwrap().success());
        let child = sandbox.command(&["count", name, "--time-limit", "1"]).spawn().unwrap();
        (child, std::fs::File::options().write(true).open(sandbox.path(name)).unwrap(), text)
    });
    std::thread::sleep(std::time::Duration::from_secs(1));
    let [search, matching] = waiting.map(|(child, mut pipe, text)| {
        pipe.write_all(text.as_bytes()).unwrap();
        drop(pipe);
        child.wait_with_output().unwrap()
    });
    assert_eq!([search.status.code(), matching.status.code()], [Some(3); 2]);
    assert!(String::from_utf8_lossy(&search.stdout).contains("INCOMPLETE"));
    assert!(String::from_utf8_lossy(&matching.stderr).contains("stopped before it found a figure"));
}

#[test]
fn no_flip_reaches_the_matching_of_a_drawn_target() {
    let sandbox = Sandbox::new();
    // Two right triangles make this kite only if one is turned over.
    sandbox.write("pair.toml", "[[piece]]\nname = 'T'\noutline = [[0, 0], [4, 0], [0, 3]]\ncount = 2").write(
        "kite.svg",
        "<svg xmlns='http://www.w3.org/2000/svg'><path d='M0 24L18 0L50 24L18 48Z'/></svg>",
    );
    let run = |line: &str| sandbox.run(&words(&format!("{line} -p pair.toml")));
    run("solve kite.svg -o kite.json").exits(0);
    let refusal = "kite.svg: with no piece turned over, the search found no figure";
    let count = run("count kite.svg --no-flip --json").exits(1).says(refusal).json();
    assert_eq!((&count["distinct"], &count["complete"]), (&json!(0), &json!(false)));
    for command in [
        "solve",
        "draw",
        "graph",
        "print -o a.pdf",
        "cut -o a.svg",
        "cut -o a.svg --tray-for",
        "verify kite.json --target",
    ] {
        run(&format!("{command} kite.svg --no-flip")).exits(1).says(refusal);
    }
}

#[test]
fn verify_says_when_its_numbering_was_stopped() {
    let sandbox = Sandbox::new();
    sandbox.run(&["solve", "--any", "-o", "one.json"]).exits(0);
    sandbox.run(&["verify", "one.json", "--time-limit", "0"]).exits(0).says("the search was stopped");
}

#[test]
fn all_solutions_are_numbered_alike_on_any_threads() {
    let sandbox = Sandbox::new();
    let on = |threads| sandbox.run(&["solve", "rhombus", "--all", "--json", "--threads", threads]).exits(0);
    let all = on("1");
    assert_eq!(all.stdout, on("3").stdout);
    assert_eq!(all.json_lines().len(), 200);
    assert_eq!(all.json_lines()[136], sandbox.run(&["solve", "rhombus", "-n", "137", "--json"]).json());
    assert_eq!(sandbox.run(&["solve", "rhombus", "-n", "7", "--tilings", "--json"]).json_lines().len(), 4);
    sandbox.run(&["solve", "rhombus", "-n", "201"]).exits(2).says("choose from 1 to 200");
}

#[test]
fn too_many_solutions_still_give_one_that_verifies() {
    let sandbox = Sandbox::new();
    let found = with_dominoes(&sandbox).run(&["solve", "box.toml", "--json", "-o", "one.json"]).exits(0);
    assert_eq!(found.json()["number"], Value::Null);
    sandbox.run(&["verify", "one.json"]).exits(0).says("number is not known");
    sandbox.run(&["solve", "box.toml", "--all"]).exits(2).says("too many to list");
}

#[test]
fn verify_names_a_solution_however_it_is_turned() {
    let sandbox = Sandbox::new();
    for copy in sandbox.run(&["solve", "-n", "137", "--tilings", "--json"]).stdout.lines().step_by(3) {
        let verdict = sandbox.write("copy.json", copy).run(&["verify", "copy.json", "--json"]).exits(0);
        assert_eq!(verdict.json(), json!({ "valid": true, "number": 137 }));
    }
    sandbox.run(&["verify", "copy.json", "--target", "rhombus"]).exits(1).says("outside the target");
    let renamed = sandbox.text("copy.json").replace("\"B\"", "\"A\"");
    sandbox
        .write("wrong.json", renamed)
        .run(&["verify", "wrong.json"])
        .exits(1)
        .says("A is used more than once");
}

#[test]
fn a_built_in_name_wins_over_a_file_and_a_path_finds_the_file() {
    let sandbox = Sandbox::new();
    let square = "[[region]]\noutline = [[0, 0], [12, 0], [12, 12], [0, 12]]";
    sandbox.write("cat", square).write("crown", square);
    sandbox.write("tangram", "[[piece]]\nname = 'D'\noutline = [[0, 0], [2, 0], [2, 1], [0, 1]]\ncount = 8");
    for (before, name, built_in, file) in
        [("", "cat", 4, 536), ("", "crown", 152, 536), ("square -p", "tangram", 1, 9)]
    {
        let count = |name: &str| sandbox.run(&words(&format!("count {before} {name} --json"))).exits(0);
        assert_eq!(count(name).says(&format!("write ./{name}")).json()["distinct"], built_in);
        assert_eq!(count(&format!("./{name}")).json()["distinct"], file);
    }
}

#[test]
fn the_program_names_the_flag_that_the_library_does_not() {
    let sandbox = Sandbox::new();
    with_dominoes(&sandbox).write("small.toml", "[[region]]\noutline = [[0, 0], [6, 0], [0, 12]]");
    sandbox.run(&words("count set.toml")).exits(2).says("(--puzzle)");
    sandbox.run(&words("solve small.toml")).exits(1).says("--some");
}
