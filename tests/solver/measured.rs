//! Exact sets, turned at random and rounded, against the exact solver.

use rand::Rng;
use rand_chacha::ChaCha8Rng;
use stomakhion::exact::{Point, Polygon, Shape};
use stomakhion::solver::{Counts, Fault, Obstacle, Saved, SearchError, Settled, Watch};
use stomakhion::{Arrangement, Puzzle, Solver, Target};
use stomakhion_exact::{Motion, Vector};

use crate::random::{dissection, gluing, seeded};
use crate::{polygon, puzzle, read, set_of};

/// Some rings as TOML: scaled, turned and moved together at random, and rounded.
fn rounded(scale: f64, decimals: usize, rng: &mut ChaCha8Rng) -> impl Fn(&[Point]) -> String + use<> {
    let ((sin, cos), [left, up]) =
        (rng.random_range(0.0..7.0_f64).sin_cos(), [(); 2].map(|()| rng.random_range(-50.0..50.0)));
    move |ring| {
        let point = |[x, y]: [f64; 2]| {
            format!(
                "[{:.decimals$}, {:.decimals$}]",
                scale * (x * cos - y * sin) + left,
                scale * (x * sin + y * cos) + up
            )
        };
        format!("[{}]", Vec::from_iter(ring.iter().map(Point::to_f64).map(point)).join(", "))
    }
}

/// The problem 100 across, with each piece at its own turn.
fn measure(exact: &Puzzle, shape: &Shape, decimals: usize, rng: &mut ChaCha8Rng) -> (Puzzle, Target) {
    let scale = 100.0 / exact.area().to_f64().sqrt();
    let pieces = exact.pieces().iter().map(|piece| {
        format!(
            "[[piece]]\nname = '{}'\noutline = {}\n",
            piece.name(),
            rounded(scale, decimals, rng)(piece.outline().corners())
        )
    });
    let pieces = Puzzle::from_toml(&String::from_iter(pieces)).unwrap().with_flips(exact.flips());
    let ring = rounded(scale, decimals, rng);
    let regions = shape.parts().iter().map(|part| {
        format!(
            "[[region]]\noutline = {}\nholes = [{}]\n",
            ring(part.outline()),
            Vec::from_iter(part.holes().map(&ring)).join(", ")
        )
    });
    (pieces, Target::from_toml(&String::from_iter(regions)).unwrap())
}

/// A square, cut again and again from a corner of a piece to a point on another of its sides.
fn free_cuts(count: usize, rng: &mut ChaCha8Rng) -> (Puzzle, Shape) {
    let square = polygon(&[[0, 0], [97, 0], [97, 97], [0, 97]]);
    let mut pieces = vec![square.clone()];
    while pieces.len() < count {
        pieces.sort_by_key(Polygon::area);
        let mut ring = pieces.pop().unwrap().corners().to_vec();
        let first = rng.random_range(0..ring.len());
        ring.rotate_left(first);
        let side = rng.random_range(1..ring.len() - 1);
        let share = stomakhion::exact::Number::ratio(rng.random_range(3..9), 11);
        let end = &ring[side] + (&ring[side + 1] - &ring[side]) * share;
        let parts = [
            [&ring[..=side], std::slice::from_ref(&end)].concat(),
            [&ring[side + 1..], &[ring[0].clone(), end]].concat(),
        ];
        pieces.extend(parts.map(|part| Polygon::new(part).unwrap()));
    }
    (set_of(pieces), (&square).into())
}

fn numbers(counts: &Counts) -> String {
    format!("{} {} {} {:?}", counts.distinct, counts.tilings, counts.labelled, counts.subsets)
}

#[test]
fn a_rounded_set_has_the_exact_solvers_count_or_is_undecided() {
    let cases = std::env::var("STOMAKHION_FUZZ_CASES").map_or(120, |cases| cases.parse().unwrap());
    let (mut undecided, mut on_lattice) = ([0; 4], 0);
    for seed in 0..cases {
        let rng = &mut seeded(seed);
        let (flips, some) = (rng.random_bool(0.75), seed % 15 == 0);
        let (exact, shape) = match seed % 3 {
            0 => dissection(rng.random_range(3..7), rng),
            1 => (puzzle("tangram"), gluing(&puzzle("tangram"), flips, rng).shape().unwrap()),
            _ => free_cuts(rng.random_range(3..9), rng),
        };
        let spare = some.then(|| polygon(&[[0, 0], [1, 0], [0, 1]]));
        let exact =
            set_of(exact.pieces().iter().map(|piece| piece.outline().clone()).chain(spare)).with_flips(flips);
        let expected = Solver::new(&exact, &Target::new("", shape.clone())).some(some).count().unwrap();

        let choice = seed as usize / 3 % 4;
        let (pieces, target) = measure(&exact, &shape, [6, 3, 2, 1][choice], rng);
        let settled = Settled::new(&pieces, &target, some, &Watch::new());
        on_lattice += u64::from(settled.puzzle.precision().is_none());
        for (pieces, target) in [(&pieces, &target), (&settled.puzzle, &settled.target)] {
            let solver = Solver::new(pieces, target).some(some);
            let counts = solver.count().unwrap();
            assert_eq!(
                counts.is_proved(),
                pieces.precision().is_none() && counts.doubt.is_none(),
                "seed {seed}"
            );
            if counts.doubt.is_some() {
                undecided[choice] += 1;
                continue;
            }
            assert_eq!(numbers(&counts), numbers(&expected), "seed {seed}");
            let solutions = solver.solutions().unwrap();
            for (number, copy) in solutions.tilings().take(6) {
                solver.verify(&copy).unwrap_or_else(|fault| panic!("seed {seed}: {fault}"));
                assert_eq!(solutions.number_of(&copy), Some(number), "seed {seed}");
            }
        }
    }
    println!("undecided, of {} each: {undecided:?}; on a lattice: {on_lattice}", cases / 2);
    assert!(undecided[0] == 0 && undecided[1] <= cases / 40 && undecided[2] <= cases / 8, "{undecided:?}");
    assert!(on_lattice > cases / 6, "{on_lattice}");
}

fn case(name: &str) -> (Puzzle, Target) {
    let text = |suffix: &str| read(&format!("cases/measured/{name}{suffix}.toml"));
    (Puzzle::from_toml(&text("-pieces")).unwrap(), Target::from_toml(&text("")).unwrap())
}

#[test]
fn a_saved_arrangement_fits_until_a_piece_is_moved() {
    let (pieces, target) = case("tangram-mountains-4");
    let arrangement = Solver::new(&pieces, &target).any().unwrap().unwrap();
    let saved = Saved::from_json(&Saved::new(arrangement, &pieces, &target).to_json()).unwrap();
    assert_eq!((saved.puzzle.as_ref(), saved.target.as_ref()), (Some(&pieces), Some(&target)));
    let (arrangement, _) = saved.solution(&pieces).unwrap();
    assert!(arrangement.misfit(&pieces, &target).unwrap() < 1.5e-4);

    let step = Vector::new(stomakhion::exact::Number::ratio(1, 1000), 0);
    let (first, rest) = arrangement.pieces().split_at(1);
    let moved = Arrangement::new(first.to_vec()).moved(&Motion::shifting(step));
    let wrong = Arrangement::new([moved.pieces(), rest].concat());
    assert!(matches!(wrong.verify(&pieces, &target), Err(Fault::Misfit(_))));
    let given = Solver::new(&pieces, &target).given(&moved).count();
    assert!(matches!(given, Err(SearchError::NotExact(_))));
}

#[test]
fn the_range_ends_at_the_nearest_false_fit() {
    // The two bars make the square one way; crosswise, a strip of 0.2 is left.
    let bar = |name: char, width: f64| {
        format!("[[piece]]\nname = '{name}'\noutline = [[0, 0], [{width}, 0], [{width}, 50], [0, 50]]\n")
    };
    let file = |precision: f64| {
        format!("precision = {precision}\n{}{}{}", bar('A', 100.0), bar('B', 40.0), bar('C', 60.0))
    };
    let pieces = Puzzle::from_toml(&file(0.001)).unwrap();
    let tray = |width: f64| {
        format!(
            "precision = 0\n[[region]]\noutline = [[0, 0], [{width}, 0], [{width}, {0}], [0, {0}]]",
            1e4 / width
        )
    };
    let count = |width: f64| Solver::new(&pieces, &Target::from_toml(&tray(width)).unwrap()).count().unwrap();
    assert!(count(100.0).tilings == 8 && !count(100.0).is_proved());

    let narrow = count(99.8);
    let tolerance = narrow.tolerance.unwrap();
    assert!(narrow.complete && narrow.tilings == 0);
    assert!((0.05..0.12).contains(&tolerance.false_fit.unwrap()), "{tolerance}");
    assert_eq!(tolerance.range.map(|[_, to]| to), tolerance.false_fit);
    assert!(count(99.995).doubt.unwrap().contains("fits but for"));

    let (pieces, target) = case("paradox-5x13-3");
    assert!(matches!(Solver::new(&pieces, &target).obstacle(), Ok(Some(Obstacle::NoFit(_)))));
    let smaller = pieces.only(["A", "B", "C"]).unwrap();
    assert!(matches!(Solver::new(&smaller, &target).obstacle(), Ok(Some(Obstacle::Area { .. }))));
}

#[test]
fn digits_decide_whether_numbers_are_exact() {
    let precision = |head: &str, x: &str| {
        Puzzle::from_toml(&format!("{head}\n[[piece]]\nname = 'A'\noutline = [[0, 0], [{x}, 0], [0, 3]]"))
            .map(|set| set.precision())
    };
    for x in ["2", "2.0", "2.25", "0.5", "'1.732'", "'sqrt(3)'", "2.5e1"] {
        assert_eq!(precision("", x), Ok(None), "{x}");
    }
    for (x, unit) in [("1.732", 1e-3), ("1.7320000", 1e-3), ("17321e-4", 1e-4), ("-1.73", 1e-2)] {
        assert_eq!(precision("", x), Ok(Some(unit)), "{x}");
    }
    assert_eq!(precision("precision = 0", "1.732"), Ok(None));
    assert_eq!(precision("precision = '1/64'", "2"), Ok(Some(0.015625)));
    for wrong in ["-1", "'fine'", "nan", "[1]"] {
        assert!(precision(&format!("precision = {wrong}"), "2").is_err(), "{wrong}");
    }
}

#[test]
fn decimals_that_are_meant_exactly_keep_their_proved_answer() {
    let halves = |[x, y]: [f64; 2]| {
        let piece = |name: char, ring: String| format!("[[piece]]\nname = '{name}'\noutline = [{ring}]\n");
        let (cut, back) = (format!("[{x}, 0], [{y}, 20]"), format!("[{y}, 20], [{x}, 0]"));
        Puzzle::from_toml(
            &(piece('A', format!("[0, 0], {cut}, [0, 20]"))
                + &piece('B', format!("[20, 0], [20, 20], {back}"))),
        )
        .unwrap()
    };
    let count = |pieces: Puzzle| {
        let settled = Settled::new(&pieces, &pieces.square().unwrap(), false, &Watch::new());
        (Solver::new(&settled.puzzle, &settled.target).count().unwrap(), settled.notes.len())
    };
    let (fine, notes) = count(halves([3.217, 11.593]));
    assert!(fine.is_proved() && fine.tilings == 8 && notes == 0);
    let (coarse, notes) = count(halves([3.1, 11.6]));
    assert!(!coarse.is_proved() && coarse.complete && coarse.tilings == 8 && notes == 1);
}
