//! A figure that is turned, mirrored, scaled and rounded keeps its counts, symmetries and parts.

use std::fs;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use resvg::tiny_skia::{Color, FillRule, Paint, PathBuilder, Pixmap, Transform};
use stomakhion_exact::Shape;
use stomakhion_silhouette::{Checker, Drawing, Matcher, Verdict};
use stomakhion_solver::{Puzzle, Solver, Target};

use crate::gluing::{Ring, outline_of};
use crate::{case_count, page, stomakhion, tangram};

/// The built-in figures and shapes of the stomakhion and the tangram.
fn figures() -> Vec<(Puzzle, Target)> {
    let folder = |name| fs::read_dir(format!("{}/../../puzzles/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let mut paths: Vec<_> =
        folder("figures").chain(folder("targets")).map(|file| file.unwrap().path()).collect();
    paths.sort();
    let targets = paths.iter().map(|path| Target::from_toml(&fs::read_to_string(path).unwrap()).unwrap());
    let with_puzzle = |target: Target| match target.puzzle() {
        Some("stomakhion") => Some((stomakhion(), target)),
        Some("tangram") => Some((tangram(), target)),
        _ => None,
    };
    targets.filter_map(with_puzzle).collect()
}

/// The outline at any angle and either way up, with the area of a square of this `side`, and near the origin.
fn turned(shape: &Shape, side: f64, random: &mut ChaCha8Rng) -> Vec<Ring> {
    let (sine, cosine) = random.random_range(0.0..std::f64::consts::TAU).sin_cos();
    let (scale, mirror) = (side / shape.area().to_f64().sqrt(), if random.random() { 1.0 } else { -1.0 });
    let turn = |[x, y]: [f64; 2]| [mirror * scale * (x * cosine - y * sine), scale * (x * sine + y * cosine)];
    let mut rings: Vec<Ring> =
        outline_of(shape).into_iter().map(|ring| ring.into_iter().map(turn).collect()).collect();
    for axis in 0..2 {
        let least = rings.iter().flatten().map(|corner| corner[axis]).fold(f64::INFINITY, f64::min);
        let margin = side * random.random_range(0.05..0.1);
        rings.iter_mut().flatten().for_each(|corner| corner[axis] += margin - least);
    }
    rings
}

fn svg(rings: &[Ring], decimals: usize) -> Vec<u8> {
    let line =
        |ring: &Ring| ring.iter().map(|[x, y]| format!(" {x:.decimals$},{y:.decimals$}")).collect::<String>();
    let path: String = rings.iter().map(|ring| format!("M{}Z", line(ring))).collect();
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg"><path fill-rule="evenodd" d="{path}"/></svg>"#)
        .into_bytes()
}

fn png(rings: &[Ring], decimals: usize) -> Vec<u8> {
    let mut path = PathBuilder::new();
    for ring in rings {
        let rounded = |at: f64| format!("{at:.decimals$}").parse().unwrap();
        path.move_to(rounded(ring[0][0]), rounded(ring[0][1]));
        ring[1..].iter().for_each(|&[x, y]| path.line_to(rounded(x), rounded(y)));
        path.close();
    }
    let path = path.finish().unwrap();
    let [width, height] = [path.bounds().right(), path.bounds().bottom()].map(|far| far as u32 + 20);
    let mut pixmap = Pixmap::new(width, height).unwrap();
    pixmap.fill(Color::WHITE);
    pixmap.fill_path(&path, &Paint::default(), FillRule::EvenOdd, Transform::identity(), None);
    crate::pictures::encoded(width, height, png::ColorType::Rgba, pixmap.data())
}

#[test]
fn a_turned_and_rounded_figure_keeps_its_counts_symmetries_and_parts() {
    let figures = figures();
    let fault_of = |seed: usize| {
        let mut random = ChaCha8Rng::seed_from_u64(seed as u64);
        let (puzzle, target) = &figures[seed * 7 % figures.len()];
        let (decimals, is_png) = (random.random_range(0..=4), random.random_ratio(1, 4));
        // The square's side is at least 300 of the last digit, or 300 pixels.
        let shrinking = if is_png { 0 } else { random.random_range(0..=decimals) };
        let side = random.random_range(300.0..600.0) / 10_f64.powi(shrinking as i32);
        let rings = turned(target.shape(), side, &mut random);
        let drawing =
            Drawing::read(&if is_png { png(&rings, decimals) } else { svg(&rings, decimals) }).unwrap();
        let facts =
            |target: &Target| (Solver::new(puzzle, target).count().unwrap(), target.shape().parts().len());
        let fault = match Matcher::new(puzzle).interpret(&drawing).find() {
            Ok(found) if facts(found.target()) == facts(target) => return None,
            Ok(found) => format!("{:?}, not {:?}", facts(found.target()), facts(target)),
            Err(miss) => miss.to_string(),
        };
        Some(format!(
            "seed {seed}, {}, side {side:.3}, {decimals} decimals, PNG {is_png}: {fault}",
            target.name()
        ))
    };
    // The last is rounded to exactly another figure, with one of its two parts a little out of line.
    let faults: Vec<String> =
        (0..case_count(60)).into_par_iter().chain([1094]).filter_map(fault_of).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_rounded_triangle_is_the_triangle() {
    let drawing = Drawing::read(&page("<path d='M26.62 28.13 L72.98 40.55 L20.40 51.31Z'/>")).unwrap();
    let figure = Checker::new(&stomakhion()).check_drawing(&drawing).unwrap().figure.unwrap();
    assert_eq!((figure.counts.distinct.to_u64(), figure.parts), (Some(1194), 1));
}

#[test]
fn a_symmetric_figure_stays_so_if_its_rounding_happens_to_be_another_figure() {
    let tree = "M212,198 218,299 319,293 328,445 423,338 429,439 619,225 405,35 411,136 304,41 313,192Z";
    let drawing = Drawing::read(format!("<svg><path d='{tree}'/></svg>").as_bytes()).unwrap();
    assert_eq!(Matcher::new(&tangram()).find(&drawing).unwrap().target().shape().symmetries().len(), 2);
}

#[test]
fn a_square_is_solved_for_many_pieces_that_were_cut_from_it() {
    let puzzle = Puzzle::from_toml(include_str!("../../../../tests/drawings/cut-20.toml")).unwrap();
    let square = puzzle.square().unwrap();
    let rings = turned(square.shape(), 400.0, &mut ChaCha8Rng::seed_from_u64(0));
    for file in [page("<rect x='20' y='20' width='60' height='60'/>"), svg(&rings, 1)] {
        let report = Checker::new(&puzzle).check_drawing(&Drawing::read(&file).unwrap()).unwrap();
        assert!(report.verdict <= Verdict::Close, "{}", report.reason);
        assert_eq!(report.figure.unwrap().counts.tilings, 8);
    }
}

/// Bricks of 24 by 25 can follow this rectangle more closely with steps in its sides than in either of their own.
#[test]
fn a_side_that_is_drawn_straight_is_straight() {
    let bricks = "[[piece]]\nname = 'A'\noutline = [[0, 0], [24, 0], [24, 25], [0, 25]]\ncount = 6";
    let drawing = Drawing::read(&page("<rect width='72' height='48'/>")).unwrap();
    let found = Matcher::new(&Puzzle::from_toml(bricks).unwrap()).find(&drawing).unwrap();
    assert_eq!(found.target().shape().sides().count(), 4);
}

#[test]
fn a_figure_is_not_called_unique_if_the_drawing_is_too_rough_to_show_its_details() {
    let check =
        |file: &[u8]| Checker::new(&stomakhion()).check_drawing(&Drawing::read(file).unwrap()).unwrap();
    let clean = check(include_bytes!("../../../../tests/drawings/figure1-plain.svg"));
    assert_eq!((clean.figure.unwrap().unique, clean.notes.len()), (Some(true), 0));
    let rough = check(include_bytes!("../../../../tests/drawings/figure1-traced.svg"));
    assert!(rough.notes.iter().any(|note| note.contains("details finer")), "{:?}", rough.notes);
    assert_eq!(rough.figure.unwrap().unique, None);
}
