//! The library of figures.

use std::collections::BTreeSet;

use stomakhion::solver::{Difficulty, Grade};
use stomakhion::{Solver, catalogue};

#[test]
fn every_figure_is_one_body_that_the_fourteen_pieces_fill() {
    let puzzle = catalogue::stomakhion();
    for name in catalogue::figure_names() {
        let figure = catalogue::target(name).unwrap();
        let arrangement = Solver::new(&puzzle, &figure).any().unwrap().expect(name);
        assert_eq!(arrangement.verify(&puzzle, &figure, true), Ok(()), "{name}");
        assert_eq!(figure.shape().parts().len(), 1, "{name}");
    }
}

#[test]
fn the_library_has_the_ancient_subjects_and_both_easy_and_hard_figures() {
    let names: BTreeSet<&str> = catalogue::figure_names().collect();
    assert!(names.len() >= 24);
    for subject in ["elephant", "boar", "goose", "dog", "hunter", "gladiator", "tower", "tankard", "ship"] {
        assert!(names.contains(subject), "{subject}");
    }
    let puzzle = catalogue::stomakhion();
    let grade = |name: &&str| Difficulty::of(&puzzle, &catalogue::target(name).unwrap()).grade();
    let grades: BTreeSet<Grade> = names.iter().map(grade).collect();
    assert!(
        [Grade::Easy, Grade::Medium, Grade::Hard].iter().all(|grade| grades.contains(grade)),
        "{grades:?}"
    );
}
