//! What users have stored must always open, and mean the same. Never change a file under `fixtures/v1`.

use stomakhion::solver::Saved;
use stomakhion::{Arrangement, Puzzle, Solver, Target};

use crate::{puzzle, read, target};

#[test]
fn version_1_files_open_whole() {
    let puzzle = Puzzle::from_toml(&read("fixtures/v1/pieces.toml")).unwrap();
    let names: Vec<&str> = puzzle.pieces().iter().map(|piece| piece.name()).collect();
    assert_eq!(names, ["Ell", "Bar1", "Bar2", "Half1", "Half2", "Half3", "Ψ"]);
    assert_eq!((puzzle.name(), puzzle.description()), ("sampler", Some("Every key of a piece set")));

    let target = Target::from_toml(&read("fixtures/v1/target.toml")).unwrap();
    assert_eq!(
        (target.name(), target.title(), target.puzzle()),
        ("frame", "A frame and a sail", Some("pieces.toml"))
    );
    assert_eq!(target.shape().rings().count(), 3);

    let saved = Saved::from_json(&read("fixtures/v1/arrangement.json")).unwrap();
    assert_eq!(
        (saved.puzzle.as_ref(), saved.target.as_ref(), saved.flips()),
        (Some(&puzzle), Some(&target), true)
    );
    assert_eq!(saved.to_json(), read("fixtures/v1/arrangement.json"));
    saved.arrangement.verify(&puzzle, &target).unwrap();
    let solutions = Solver::new(&puzzle, &target).solutions().unwrap();
    assert_eq!((solutions.number_of(&saved.arrangement), saved.number), (Some(2), Some(2)));
}

/// A word for each piece in the set's order, with two hexadecimal digits for each corner.
fn spelt(arrangement: &Arrangement) -> String {
    let words = arrangement.pieces().iter().map(|piece| {
        let coordinates = piece.outline().corners().iter().flat_map(|corner| [&corner.x, &corner.y]);
        coordinates.map(|number| format!("{:x}", number.to_string().parse::<u8>().unwrap())).collect()
    });
    words.collect::<Vec<String>>().join(" ")
}

#[test]
fn the_536_keep_their_numbers() {
    let (puzzle, square, pinned) =
        (puzzle("stomakhion"), target("square"), read("fixtures/v1/numbering.txt"));
    let solutions = Solver::new(&puzzle, &square).solutions().unwrap();
    assert_eq!(pinned.lines().count(), 536);
    for (number, line) in (1..).zip(pinned.lines()) {
        assert_eq!(spelt(&solutions.get(number).unwrap()), line, "solution {number}");
    }
}
