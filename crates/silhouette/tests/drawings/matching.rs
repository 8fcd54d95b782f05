//! Random figures are drawn, roughened, and found again.

use geo::{BoundingRect, Distance, Euclidean, Intersects, MultiPolygon};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use stomakhion_exact::{Motion, Polygon, Shape};
use stomakhion_silhouette::{Drawing, Match, Matcher};
use stomakhion_solver::{Puzzle, Solver, Target, Watch};

use crate::gluing::{FREE, LOOSE, Ring, SNUG, area_of, dragged, glue, outline_of, ring_of, svg, traced};
use crate::{case_count, page, stomakhion, tangram};

struct Case {
    seed: u64,
    puzzle: Puzzle,
    pieces: Vec<Ring>,
    shape: Shape,
    side: f64,
    random: ChaCha8Rng,
}

/// Every third is of the stomakhion, which takes ten times as long as the tangram.
fn cases(seeds: std::ops::Range<u64>) -> impl Iterator<Item = Case> {
    seeds.map(|seed| {
        let puzzle = if seed % 3 == 0 { stomakhion() } else { tangram() };
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let outlines: Vec<Polygon> = puzzle.pieces().iter().map(|piece| piece.outline().clone()).collect();
        let pieces = glue(&outlines, [LOOSE, SNUG, FREE, FREE][seed as usize % 4], &mut random);
        let shape = Shape::union(&pieces).unwrap();
        let side = shape.area().to_f64().sqrt();
        Case { seed, puzzle, pieces: pieces.iter().map(ring_of).collect(), shape, side, random }
    })
}

fn read(svg: &str) -> Drawing {
    Drawing::read(svg.as_bytes()).unwrap()
}

#[track_caller]
fn proved(puzzle: &Puzzle, drawing: &Drawing, seed: u64) -> Match {
    let found = Matcher::new(puzzle).find(drawing).unwrap_or_else(|miss| panic!("seed {seed}: {miss}"));
    found.arrangement().verify(puzzle, found.target()).unwrap();
    found
}

fn laid(found: &Match) -> Vec<Ring> {
    let pieces = found.arrangement().pieces().iter();
    pieces
        .map(|piece| piece.outline().corners().iter().map(|corner| found.on_drawing(corner)).collect())
        .collect()
}

/// A lower bound on the deviation, from points along both boundaries and on a grid over both areas.
fn sampled_deviation(drawing: &Drawing, found: &Match) -> f64 {
    let pieces: MultiPolygon = laid(found).iter().map(area_of).collect();
    let rings: MultiPolygon = drawing.rings().iter().map(area_of).collect();
    let to_drawn = |point: geo::Point| {
        let to_boundary = rings.iter().map(|ring| Euclidean.distance(&point, ring.exterior()));
        let is_inside = rings.iter().filter(|ring| ring.intersects(&point)).count() % 2 == 1;
        if is_inside { 0.0 } else { to_boundary.fold(f64::INFINITY, f64::min) }
    };
    let lines = pieces.iter().chain(&rings).flat_map(|ring| ring.exterior().lines());
    let along =
        lines.flat_map(|line| (0..8).map(move |step| line.start + line.delta() * f64::from(step) / 8.0));
    let bounds = rings.bounding_rect().unwrap();
    let over = (0..900).map(|cell| {
        let (across, down) = (f64::from(cell % 30) / 29.0, f64::from(cell / 30) / 29.0);
        bounds.min() + geo::Coord { x: across * bounds.width(), y: down * bounds.height() }
    });
    // A point of either area is at no distance from it, and for any other point this is less than the true value.
    let excess = |point: geo::Point| (Euclidean.distance(&point, &pieces) - to_drawn(point)).abs();
    along.chain(over).map(|point| excess(point.into())).fold(0.0, f64::max) / found.corrected().area().sqrt()
}

#[test]
fn a_clean_outline_at_any_angle_gets_its_own_counts() {
    for Case { seed, puzzle, shape, mut random, .. } in cases(0..case_count(60) as u64) {
        let found = proved(&puzzle, &read(&svg(&outline_of(&shape), random.random_range(0.0..360.0))), seed);
        assert!(found.is_within_rounding(), "seed {seed}: {}", found.deviation());
        let count = |target: &Target| Solver::new(&puzzle, target).count().unwrap();
        assert_eq!(count(found.target()), count(&Target::new("", shape)), "seed {seed}");
    }
}

#[test]
fn noise_of_up_to_one_percent_is_seen_through_and_never_understated() {
    for Case { seed, puzzle, pieces, shape, side, mut random } in cases(100..145) {
        let noise = side * [0.001, 0.003, 0.006, 0.01, 0.01][seed as usize % 5];
        let drawing = if seed % 2 == 0 {
            read(&svg(&traced(&outline_of(&shape), noise, &mut random), 17.0))
        } else {
            // Only the union is kept, with its cracks.
            read(&read(&svg(&dragged(&pieces, noise, &mut random), 0.0)).to_svg())
        };
        let found = proved(&puzzle, &drawing, seed);
        let (reported, sampled) = (found.deviation(), sampled_deviation(&drawing, &found));
        assert!(sampled <= reported && reported <= 0.03, "seed {seed}: {reported} against {sampled}");
        assert!(reported <= 1.5 * sampled, "seed {seed}: {reported} is far above {sampled}");
    }
}

#[test]
fn pieces_dragged_by_hand_close_up_into_the_figure_meant() {
    for Case { seed, puzzle, pieces, shape, side, mut random } in
        cases(200..230).filter(|case| case.seed % 4 < 2)
    {
        let found = proved(&puzzle, &read(&svg(&dragged(&pieces, 0.001 * side, &mut random), 0.0)), seed);
        assert!(!found.target().shape().motions_onto(&shape).is_empty(), "seed {seed}");
    }
}

#[test]
fn an_outline_changed_far_beyond_the_tolerance_is_never_solved() {
    for Case { seed, puzzle, shape, side, .. } in cases(300..330) {
        // A spike of next to no area, which leaves the rest fitting as well as ever.
        let mut rings = outline_of(&shape);
        let [x, y] = rings.concat().into_iter().max_by(|a, b| a[0].total_cmp(&b[0])).unwrap();
        rings.push(vec![[x, y], [x + 0.2 * side, y - 1e-5 * side], [x + 0.2 * side, y]]);
        let drawing = read(&svg(&rings, 0.0));
        if let Ok(found) =
            Matcher::new(&puzzle).tolerance(if seed < 303 { 0.003 } else { 0.0 }).find(&drawing)
        {
            panic!("seed {seed}: matched with a deviation of {}", found.deviation());
        }
    }
}

#[test]
fn a_hole_in_the_middle_of_a_piece_counts_towards_the_deviation() {
    let holed = page(r#"<path fill-rule="evenodd" d="M0 0H80V80H0Z M9 39h2v2h-2z"/>"#);
    let found = proved(&tangram(), &Drawing::read(&holed).unwrap(), 0);
    assert!((found.deviation() / (1.0 / 80.0) - 1.0).abs() < 0.02, "{}", found.deviation());
}

#[test]
fn points_lie_on_a_drawing_with_nested_transforms_without_rescaling() {
    for Case { seed, puzzle, shape, mut random, .. } in cases(400..415) {
        let (angle, scale) = (random.random_range(0.0..360.0_f64), random.random_range(0.5..40.0));
        let [dx, dy] = [0; 2].map(|_| random.random_range(-300.0..300.0));
        let path = svg(&outline_of(&shape), angle);
        let path = &path[path.find("<path").unwrap()..path.find("</svg>").unwrap()];
        let file = format!(
            r#"<svg width="21cm" height="9cm" viewBox="-40 7 333 500"><g transform="translate({dx} {dy})">
            <g transform="scale({scale})"><g transform="matrix(-1 0 0 1 0 0)">{path}</g></g></g></svg>"#
        );
        let points = laid(&proved(&puzzle, &read(&file), seed)).concat();

        let (sine, cosine) = angle.to_radians().sin_cos();
        for [x, y] in outline_of(&shape).concat() {
            let drawn = [dx - scale * (x * cosine + y * sine), dy + scale * (x * sine - y * cosine)];
            let miss =
                points.iter().map(|[x, y]| (x - drawn[0]).hypot(y - drawn[1])).fold(f64::INFINITY, f64::min);
            assert!(miss < 1e-3 * scale, "seed {seed}: no piece has a corner within {miss} of {drawn:?}");
        }
    }
}

#[test]
fn a_loop_of_hinged_parts_is_opened_by_a_hair() {
    // The hypotenuses of three triangles enclose a hole whose angles need nested roots.
    let triangle =
        |name, leg| format!("[[piece]]\nname = '{name}'\noutline = [[0, 0], [{leg}, 0], [0, 1]]\n");
    let puzzle = Puzzle::from_toml(&[triangle("A", 2), triangle("B", 3), triangle("C", 4)].concat()).unwrap();
    let along = (17.0 + 5.0 - 10.0) / (2.0 * 17_f64.sqrt());
    let hole = [[0.0, 0.0], [17_f64.sqrt(), 0.0], [along, (5.0 - along * along).sqrt()]];
    let piece = |(index, leg): (usize, f64)| {
        let ([ax, ay], [bx, by]) = (hole[index], hole[(index + 1) % 3]);
        let (forward, out) = (1.0 / (1.0 + leg * leg), leg / (1.0 + leg * leg));
        let apex = [ax + forward * (bx - ax) + out * (by - ay), ay + forward * (by - ay) - out * (bx - ax)];
        vec![[ax, ay], apex, [bx, by]]
    };
    let rings: Vec<Ring> = [4.0, 3.0, 2.0].into_iter().enumerate().map(piece).collect();
    let found = proved(&puzzle, &Drawing::from_rings(&rings).unwrap(), 0);
    assert!(found.is_within_rounding());
    assert!(found.target().shape().pinches().len() >= 2);
}

#[test]
fn the_figure_looks_like_the_drawing_and_flips_are_as_seen() {
    let ell = "[[piece]]\nname = 'L'\noutline = [[0, 0], [2, 0], [2, 1], [1, 1], [1, 3], [0, 3]]";
    let puzzle = Puzzle::from_toml(ell).unwrap();
    let upright = Shape::from(puzzle.pieces()[0].outline());
    let as_seen = Drawing::read(&page(r#"<path d="M10 10V70H50V50H30V10Z"/>"#)).unwrap();
    let found = Matcher::new(&puzzle.clone().with_flips(false)).find(&as_seen).unwrap();
    assert_eq!(found.target().shape(), &upright);

    let mirrored = Drawing::of_shape(&upright.moved(&Motion::mirroring()));
    assert!(Matcher::new(&puzzle.clone().with_flips(false)).find(&mirrored).unwrap_err().is_exhausted());
    assert!(Matcher::new(&puzzle).find(&mirrored).unwrap().arrangement().pieces()[0].is_flipped());
}

#[test]
fn a_miss_names_the_corner_that_no_piece_fits() {
    let drawing = Drawing::read(&page(r#"<path d="M0 20H60V45L99 50 60 55V80H0Z"/>"#)).unwrap();
    let miss = Matcher::new(&tangram()).find(&drawing).unwrap_err();
    let [x, y] = miss.corner().unwrap();
    assert!(miss.is_exhausted() && (x - 99.0).hypot(y - 50.0) < 0.01, "{miss}");
}

#[test]
fn a_stopped_search_is_not_exhausted() {
    let watch = Watch::new();
    watch.stop();
    let square = Drawing::read(&page(r#"<rect width="50" height="50"/>"#)).unwrap();
    assert!(!Matcher::new(&stomakhion()).watch(&watch).find(&square).unwrap_err().is_exhausted());
}
