//! `solver` and the `catalogue`.

use std::error::Error;
use std::fmt::Display;
use std::time::Duration;

use stomakhion::catalogue;
use stomakhion::solver::exact::Shape;
use stomakhion::solver::*;

use crate::{Plain, exist, implement, variants};

#[test]
fn the_square_has_536_solutions() {
    let puzzle: stomakhion::Puzzle = catalogue::stomakhion();
    let square: stomakhion::Target = puzzle.square().unwrap();
    let watch = Watch::new().with_time_limit(Duration::from_secs(3600));
    let solver = stomakhion::Solver::new(&puzzle, &square).flips(true).memory(1 << 24).watch(&watch);
    let Counts { distinct, tilings, labelled, symmetries, complete, .. } = solver.count().unwrap();
    assert_eq!([distinct, tilings, labelled].map(|count| count.to_u64()), [536, 4288, 17152].map(Some));
    assert_eq!((symmetries, complete, solver.obstacle()), (8, true, Ok(None)));

    let solutions: Solutions = solver.solutions().unwrap();
    let solution: stomakhion::Arrangement = solutions.get(137).unwrap();
    assert_eq!(
        (solutions.len(), solutions.number_of(&solution), solutions.copies(137).len()),
        (536, Some(137), 8)
    );
    assert_eq!(solution.verify(&puzzle, &square, true), Ok(()));
    let json = Saved::new(solution.clone(), &puzzle, &square, true).to_json();
    let Saved { arrangement, number, flips, puzzle: pieces, target, .. } = Saved::from_json(&json).unwrap();
    assert_eq!((arrangement, number, flips), (solution, None, true));
    assert!(pieces.is_some() && target.is_some());

    let graph = Graph::new(&solutions, &watch).unwrap();
    let Stage { number, arrangement, moved, .. } = graph.path(1, 1).unwrap().remove(0);
    assert_eq!((number, arrangement.pieces().len(), moved), (1, 14, Vec::<usize>::new()));
    watch.stop();
    assert!(watch.is_stopped());
}

#[test]
fn the_tangram_has_13_convex_shapes() {
    let tangram = catalogue::puzzle("tangram").unwrap();
    let census = Census::new(&tangram).flips(true).max_sides(8).watch(&Watch::new());
    let ConvexShapes { shapes, complete, .. } = census.run().unwrap();
    assert_eq!((shapes.len(), complete), (13, true));
    let ConvexShape { outline, counts, .. } = &shapes[0];
    assert_eq!((outline.area(), counts.distinct.is_zero()), (tangram.area(), false));
}

#[test]
fn puzzles_and_targets_are_built_and_read() {
    let outline = catalogue::stomakhion().pieces()[0].outline().clone();
    let piece = Piece::new("A", outline.clone());
    let puzzle = Puzzle::new("", [piece]).unwrap().with_name("one").with_description("A single piece");
    assert_eq!(Puzzle::from_toml(&puzzle.to_toml()).unwrap(), puzzle);
    assert_eq!(puzzle.layout(), Arrangement::new([PlacedPiece::new("A", outline.clone(), false)]));
    assert_eq!(Puzzle::new("none", []), Err(PuzzleError::NoPieces));
    let target = Target::new("", Shape::from(&outline)).with_name("a").with_title("A").with_puzzle("one");
    let read = Target::from_toml(&target.to_toml()).unwrap();
    assert_eq!(
        (read.name(), read.title(), read.puzzle(), read.shape()),
        ("a", "A", Some("one"), target.shape())
    );
    assert_eq!(Target::from_toml("\n=").unwrap_err().line(), 2);
    assert!(catalogue::puzzle_names().any(|name| name == "pentominoes"));
    assert!(catalogue::figure_names().any(|name| name == "elephant"));
    assert!(catalogue::target_names().all(|name| catalogue::target(name).is_some()));
}

#[test]
fn every_name_remains() {
    implement!([Plain + PartialEq] Puzzle, Piece, Target, Arrangement, PlacedPiece, Counts, Obstacle);
    implement!([Plain] Watch, Saved, Stage, ConvexShape, ConvexShapes, Solutions, Difficulty, Census);
    implement!([Plain + Display + Ord] Count, Grade);
    implement!([Plain + Error + PartialEq] SearchError, FileError, PuzzleError, Fault);
    implement!([Send + Sync + Unpin] Solver, Graph);
    exist! {
        PlacedPiece: name outline is_flipped;
        Arrangement: shape moved aligned_with;
        Count: ZERO;
        Difficulty: of score grade;
        FileError: message;
        Graph: neighbours edges components diameter;
        Piece: name;
        Puzzle: MAX_PIECES name description home;
        Solutions: is_empty iter tilings forced;
        Solver: any prompt_solutions;
        Watch: positions found;
    }
    assert_eq!(
        [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Fiendish].map(|grade| grade as u8),
        [0, 1, 2, 3]
    );
    variants!(PuzzleError: PuzzleError::TooManyPieces, PuzzleError::RepeatedName(_));
    use {Fault::*, Obstacle::*, SearchError::*};
    variants!(SearchError: NestedRoot(_), Scale, TooManyCorners, TooManyTilings(_), NoGrid(_), Stopped,
        TooLarge { what: "", limit: 0usize, .. });
    variants!(Obstacle: Area { target: _, pieces: _ }, Corner { at: _, degrees: _ }, Side { ends: _ },
        Part { index: 0usize, area: _ }, NeedsFlips, Exhausted);
    variants!(Fault: Unknown(_), Missing(_), Repeated(_), WrongShape(_), WrongSideUp(_), Flipped(_), Overlap(_, _),
        Outside(_), Gap(_));
}
