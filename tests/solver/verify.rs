//! Each kind of wrong arrangement is rejected.

use stomakhion::solver::{Fault, PlacedPiece};
use stomakhion::{Arrangement, Solver};
use stomakhion_exact::{Motion, Number, Vector};

use crate::{box_of, polygon, puzzle, target};

/// The verdict on the pieces as they lie in their file, after `change` to the list.
fn verdict(change: impl FnOnce(&mut Vec<PlacedPiece>)) -> Result<(), Fault> {
    let puzzle = puzzle("stomakhion");
    let mut pieces = puzzle.layout().pieces().to_vec();
    change(&mut pieces);
    Arrangement::new(pieces).verify(&puzzle, &target("square"))
}

fn shifted(piece: &PlacedPiece, x: Number) -> PlacedPiece {
    PlacedPiece::new(piece.name(), piece.outline().moved(&Motion::shifting(Vector::new(x, 0))), false)
}

#[test]
fn each_piece_must_be_there_once_in_its_own_shape() {
    let a = || "A".to_owned();
    let triangle = || polygon(&[[0, 0], [1, 0], [0, 1]]);
    assert_eq!(verdict(|_| {}), Ok(()));
    assert_eq!(verdict(|pieces| drop(pieces.remove(0))), Err(Fault::Missing(a())));
    assert_eq!(verdict(|pieces| pieces.push(pieces[0].clone())), Err(Fault::Repeated(a())));
    assert_eq!(
        verdict(|pieces| pieces.push(PlacedPiece::new("Z", triangle(), false))),
        Err(Fault::Unknown("Z".into()))
    );
    assert_eq!(
        verdict(|pieces| pieces[0] = PlacedPiece::new("A", triangle(), false)),
        Err(Fault::WrongShape(a()))
    );
    assert_eq!(
        verdict(|pieces| pieces[0] = PlacedPiece::new("A", pieces[0].outline().clone(), true)),
        Err(Fault::WrongSideUp(a()))
    );
}

#[test]
fn the_least_overlap_is_found() {
    for index in 0..14 {
        let fault = verdict(|pieces| pieces[index] = shifted(&pieces[index], "1e-40".parse().unwrap()));
        assert!(matches!(fault, Err(Fault::Overlap(..) | Fault::Outside(_))), "{fault:?}");
    }
    assert_eq!(verdict(|pieces| pieces[0] = shifted(&pieces[0], 50.into())), Err(Fault::Outside("A".into())));
}

#[test]
fn a_gap_and_a_forbidden_flip_are_found() {
    let (puzzle, square) = (puzzle("stomakhion"), target("square"));
    let taller = box_of(12, 13);
    assert_eq!(puzzle.layout().verify(&puzzle, &taller), Err(Fault::Gap("12".into())));

    let solutions = Solver::new(&puzzle, &square).solutions().unwrap();
    let unflipped = puzzle.clone().with_flips(false);
    let verdicts = solutions.tilings().step_by(40).map(|(_, tiling)| tiling.verify(&unflipped, &square));
    assert!(verdicts.filter(|verdict| matches!(verdict, Err(Fault::Flipped(_)))).count() > 100);
}
