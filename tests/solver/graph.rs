//! The graph of solutions.

use std::collections::BTreeSet;

use stomakhion::exact::Shape;
use stomakhion::solver::{Graph, PlacedPiece, Solutions, Watch};
use stomakhion::{Arrangement, Solver, Target};

use crate::random::{self, seeded};
use crate::{puzzle, target};

#[test]
fn the_glued_set_has_its_published_components() {
    let (puzzle, square) = (puzzle("stomakhion-11"), target("square"));
    let solutions = Solver::new(&puzzle, &square).solutions().unwrap();
    let graph = Graph::new(&solutions, &Watch::new()).unwrap();
    let components = graph.components();
    assert_eq!(components.iter().map(Vec::len).collect::<Vec<_>>(), [266, 2]);
    assert_eq!((graph.edges().count(), graph.diameter(&Watch::new()).unwrap()), (1340, 9));
    assert_eq!(graph.path(components[0][0], components[1][0]), None);

    let goals = || components[0].iter().copied().step_by(10);
    let paths: Vec<_> = goals().map(|goal| graph.path(components[0][0], goal).unwrap()).collect();
    assert!(paths.iter().map(|stages| stages[stages.len() - 1].number).eq(goals()));
    for pair in paths.iter().flat_map(|stages| stages.windows(2)) {
        let (before, after) = (&pair[0], &pair[1]);
        after.arrangement.verify(&puzzle, &square).unwrap();
        assert_eq!(solutions.number_of(&after.arrangement), Some(after.number));
        for (index, (a, b)) in before.arrangement.pieces().iter().zip(after.arrangement.pieces()).enumerate()
        {
            assert!(a == b || after.moved.contains(&index));
        }
    }
}

/// Tries every subset of every solution.
fn plain_edges(solutions: &Solutions) -> BTreeSet<[usize; 2]> {
    let mut edges = BTreeSet::new();
    for (number, solution) in (1..).zip(solutions.iter()) {
        let pieces = solution.pieces();
        for members in 1..1 << pieces.len() {
            let chosen = |inside: bool| {
                (0..pieces.len())
                    .filter(move |i| (members >> i & 1 == 1) == inside)
                    .map(|i| pieces[i].clone())
            };
            let group = Arrangement::new(chosen(true));
            let shape = Shape::union(group.pieces().iter().map(PlacedPiece::outline)).unwrap();
            for symmetry in shape.symmetries().iter().filter(|_| shape.parts().len() == 1) {
                let after = Arrangement::new(chosen(false).chain(group.moved(symmetry).pieces().to_vec()));
                edges.extend(
                    solutions.number_of(&after).filter(|&other| number < other).map(|other| [number, other]),
                );
            }
        }
    }
    edges
}

#[test]
fn the_moves_are_those_that_trying_every_group_finds() {
    let dissections = (0..30)
        .map(|seed| random::dissection(5, &mut seeded(seed)))
        .map(|(set, shape)| (set, Target::new("", shape)));
    let known = [("tangram", "small-rectangle"), ("dominoes-8", "box-4x4")]
        .map(|(set, name)| (puzzle(set), target(name)));
    let mut edges_seen = 0;
    for (index, (set, target)) in known.into_iter().chain(dissections).enumerate() {
        let set = set.with_flips(index % 4 != 3);
        let solutions = Solver::new(&set, &target).solutions().unwrap();
        let edges: BTreeSet<_> = Graph::new(&solutions, &Watch::new()).unwrap().edges().collect();
        assert_eq!(edges, plain_edges(&solutions), "{}", set.to_toml());
        edges_seen += edges.len();
    }
    assert!(edges_seen > 100);
}
