//! The kinds of file that 0.3.0 added must always open, and mean the same. Never change a file under `fixtures/v3`.

use crate::sandbox::{Sandbox, words};

/// An `@` stands for the fixtures' folder.
fn says(line: &str, expected: &str) {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v3/");
    let args = Vec::from_iter(words(line).into_iter().map(|word| word.replace('@', folder)));
    let run = Sandbox::new().run(&Vec::from_iter(args.iter().map(String::as_str))).exits(0);
    assert!(run.stdout.contains(expected), "{line}\n{run:#?}");
}

#[test]
fn version_3_pieces_and_targets_keep_their_counts() {
    says("count -p @measured.toml --json", r#""distinct":6,"tilings":62,"#);
    says("count @sides.toml -p @values.toml --json", r#""distinct":6,"tilings":62,"#);
    says("count -p @cut.svg square --json", r#""distinct":1,"tilings":8,"#);
    says("count -p @cut.dxf square --json", r#""distinct":1,"tilings":8,"#);
    says("count @cell-target.txt -p @cell-pieces.txt --block D2,F4 --json", r#""distinct":40,"#);
}

#[test]
fn version_3_arrangements_keep_their_numbers() {
    says("verify @measured.json", "solution 2 of 6.");
    says("verify @nested.json", "solution 1 of 1.");
    says("verify @gaps.json", "solution 3 of 780.");
    says("verify @cell-solution.txt -p @cell-pieces.txt", "solution 1 of 40.");
}
