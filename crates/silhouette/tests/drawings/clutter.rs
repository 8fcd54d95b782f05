//! Figures among captions, frames and squared paper.

use geo::Area;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};
use stomakhion_exact::Polygon;
use stomakhion_overlay::BooleanOps;
use stomakhion_silhouette::{Drawing, Matcher};
use stomakhion_solver::{Puzzle, Watch};

use crate::gluing::{Ring, SNUG, area_of, glue, ring_of};
use crate::{case_count, page, stomakhion, tangram};

const TRIANGLE: &str = r#"<path d="M20 20H80L20 80Z"/>"#;
/// "TILE" in outlines.
const CAPTION: &str = r#"<path d="M30 90h5v1h-2v5h-1v-5h-2z M37 90h1v6h-1z M40 90h1v5h3v1h-4z
    M46 90h4v1h-3v1.5h2v1h-2v1.5h3v1h-4z"/>"#;
const FRAME: &str = r#"<path fill-rule="evenodd" d="M2 2H98V98H2Z M2.5 2.5V97.5H97.5V2.5Z"/>"#;

fn squared_paper(colour: &str) -> String {
    let lines: String =
        (1..20).map(|nth| format!("M{0} 0h.2v100h-.2z M0 {0}h100v.2h-100z", 5 * nth)).collect();
    format!(r#"<path fill="{colour}" d="{lines}"/>"#)
}

/// With six pixels to a unit.
fn png(svg: &[u8]) -> Vec<u8> {
    let tree =
        Tree::from_str(str::from_utf8(svg).unwrap(), &Options::default(), &Resolvers::default()).unwrap();
    let mut pixmap = Pixmap::new(600, 600).unwrap();
    pixmap.fill(resvg::tiny_skia::Color::WHITE);
    resvg::render(&tree, Transform::from_scale(6.0, 6.0), &mut pixmap.as_mut());
    crate::pictures::encoded(600, 600, png::ColorType::Rgba, pixmap.data())
}

/// The pieces in the middle of the page.
fn on_page(pieces: &[Polygon]) -> Vec<Ring> {
    let rings: Vec<Ring> = pieces.iter().map(ring_of).collect();
    let extreme = |axis: usize, pick: fn(f64, f64) -> f64| {
        rings.concat().iter().map(|at| at[axis]).reduce(pick).unwrap()
    };
    let [left, top] = [0, 1].map(|axis| extreme(axis, f64::min));
    let scale = 74.0 / (extreme(0, f64::max) - left).max(extreme(1, f64::max) - top);
    let placed = |ring: &Ring| {
        ring.iter().map(|[x, y]| [11.0 + (x - left) * scale, 8.0 + (y - top) * scale]).collect()
    };
    rings.iter().map(placed).collect()
}

#[test]
fn a_random_figure_comes_back_from_under_colours_a_caption_a_frame_and_a_grid() {
    let mut colours = ["#d22", "#ffe119", "#25c", "#fdf3b0", "#222", "#aaffc3", "#f70", "#fabed4", "#999"];
    for seed in 0..case_count(12) {
        let mut random = ChaCha8Rng::seed_from_u64(seed as u64);
        let puzzle = if seed % 6 == 5 { stomakhion() } else { tangram() };
        let outlines: Vec<Polygon> = puzzle.pieces().iter().map(|piece| piece.outline().clone()).collect();
        let rings = on_page(&glue(&outlines, SNUG, &mut random));
        colours.shuffle(&mut random);
        let piece = |(ring, colour): (&Ring, &&str)| {
            let points: String = ring.iter().map(|[x, y]| format!("{x},{y} ")).collect();
            format!(r#"<polygon points="{points}" fill="{colour}"/>"#)
        };
        let pieces: String = rings.iter().zip(colours.iter().cycle()).map(piece).collect();
        let clutter = [squared_paper("#8ab"), FRAME.to_owned(), CAPTION.to_owned()];
        let clutter: String = clutter.into_iter().filter(|_| random.random_bool(0.7)).collect();
        let svg = page(&(clutter + &pieces));

        let (bytes, zoom) = if seed % 3 == 0 { (svg, 1.0) } else { (png(&svg), 6.0) };
        let reading = Matcher::new(&puzzle).interpret(&Drawing::read(&bytes).unwrap());
        let found = reading
            .find()
            .unwrap_or_else(|miss| panic!("seed {seed}: {miss}, {:?}", reading.drawing().notes()));
        let shared = |piece: &stomakhion_solver::PlacedPiece| {
            let ring =
                piece.outline().corners().iter().map(|corner| found.on_drawing(corner).map(|at| at / zoom));
            let placed = area_of(&ring.collect());
            rings.iter().map(|ring| area_of(ring).intersection(&placed).unsigned_area()).sum::<f64>()
        };
        let (shared, whole): (f64, f64) = (
            found.arrangement().pieces().iter().map(shared).sum(),
            rings.iter().map(|ring| area_of(ring).unsigned_area()).sum(),
        );
        assert!(shared > 0.98 * whole, "seed {seed}: only {} of the figure came back", shared / whole);
    }
}

#[test]
fn what_is_ignored_is_named() {
    let card = r##"<rect x="8" y="12" width="85" height="72" rx="5" fill="#eee"/>"##;
    let outline = r#"<path fill="none" stroke="black" d="M20 20H80L20 80Z"/>"#;
    let lines = r#"<g stroke="black"><path d="M20 20H80"/><path d="M80 20L20 80"/><path d="M20 80V20"/></g>"#;
    for (bytes, note) in [
        (page(&[TRIANGLE, CAPTION].concat()), "ignored 4 marks"),
        (page(&[FRAME, TRIANGLE].concat()), "ignored 1 frame"),
        (page(&[&squared_paper("black"), TRIANGLE].concat()), "squared paper"),
        (page(&[card, TRIANGLE].concat()), "1 shape behind the figure"),
        (page(&[outline, CAPTION].concat()), "the outlines of the figure"),
        (page(lines), "the closed outlines were read"),
        (png(&page(&[outline, CAPTION, FRAME].concat())), "filled a line drawing"),
        (
            png(&page(&format!(
                r#"<path d="M0 0h100v100h-100z M9 6L6 93L94 95L92 8z" fill="brown"/>{TRIANGLE}"#
            ))),
            "ignored",
        ),
    ] {
        let puzzle = tangram();
        let reading = Matcher::new(&puzzle).interpret(&Drawing::read(&bytes).unwrap());
        assert!(
            reading.drawing().notes().join("; ").contains(note),
            "no {note:?} in {:?}",
            reading.drawing().notes()
        );
        assert_eq!(reading.find().expect(note).target().shape().sides().count(), 3, "{note}");
    }
}

#[test]
fn the_figure_that_chose_the_reading_of_a_picture_is_not_searched_for_again() {
    let (puzzle, watch) = (tangram(), Watch::new());
    let labelled_square = r#"<path fill-rule="evenodd" d="M10 10h80v80h-80z M30 30h2v4h-2z"/>"#;
    let picture = Drawing::read(&png(&page(labelled_square))).unwrap();
    let matcher = Matcher::new(&puzzle).watch(&watch);
    let reading = matcher.interpret(&picture);
    watch.stop();
    assert!(matcher.find(reading.drawing()).is_err());
    assert_eq!(reading.find().unwrap().target().shape().sides().count(), 4);
}

#[test]
fn a_piece_that_is_nearly_white_is_no_hole() {
    let file = page(r##"<path d="M10 10h80v80h-80z"/><path fill="#f6f6f6" d="M30 30h30L30 60z"/>"##);
    assert_eq!(Drawing::read(&png(&file)).unwrap().rings().len(), 1);
}

#[test]
fn a_square_card_is_not_the_square_but_a_square_with_a_hint_is() {
    let read = |upper: &str| {
        let file = page(&format!(r#"<rect x="10" y="10" width="80" height="80" fill="gold"/>{upper}"#));
        let reading = Matcher::new(&tangram()).interpret(&Drawing::read(&file).unwrap());
        (reading.drawing().area().round(), reading.drawing().notes().join("; "))
    };
    assert_eq!(read(TRIANGLE), (1800.0, "ignored 1 shape behind the figure".to_owned()));
    assert!(read(r#"<circle cx="50" cy="50" r="20"/>"#).0 < 1300.0);
    let (area, notes) = read(r#"<path d="M10 10H90L50 50Z"/>"#);
    assert!(area == 6400.0 && notes.contains("lying wholly on another of a different colour"), "{notes}");
}

/// The area of each reading, in the units of the page.
fn readings(bytes: &[u8], puzzle: &Puzzle) -> Vec<f64> {
    let zoom = if bytes[0] == b'<' { 1.0 } else { 36.0 };
    Drawing::read(bytes).unwrap().readings(puzzle).all.iter().map(|reading| reading.area() / zoom).collect()
}

#[test]
fn no_reading_takes_in_a_hole_or_the_paper() {
    let tinted = r##"<rect x="1" y="1" width="98" height="98" fill="#cde"/>"##;
    let hole = r#"<path d="M20 20h48v48h-48z"/><path d="M32 32h24v24h-24z" fill="white"/>"#;
    let outlines = r#"<g fill="none" stroke="black"><path d="M5 5h90v90h-90z"/><path d="M9 9H30V30Z"/></g>"#;
    for (bytes, whole) in [
        (page(hole), 2304.0),
        (page(outlines), 8100.0),
        (png(&page(&[tinted, TRIANGLE].concat())), 9000.0),
        (png(&page(&[&squared_paper("black"), TRIANGLE].concat())), 9000.0),
    ] {
        let areas = readings(&bytes, &tangram());
        assert!(!areas.is_empty() && areas.iter().all(|&area| area < 0.99 * whole), "{areas:?} of {whole}");
    }
}

#[test]
fn pieces_with_gaps_between_them_are_only_read_as_one_figure() {
    let pieces = r#"<path d="M14 10H86L50 46Z M10 14L46 50L10 86Z M90 54V90H54Z M70 33L87 50L70 67L53 50Z
        M14 90L31 73H66L49 90Z M90 14V46L74 30Z M50 54L66 70H34Z"/>"#;
    for bytes in [page(pieces), png(&page(pieces))] {
        let all = Drawing::read(&bytes).unwrap().readings(&tangram()).all;
        assert!(!all.is_empty() && all.iter().all(|reading| reading.rings().len() == 1));
    }
}

#[test]
fn the_shaded_cells_of_a_board_are_holes_if_the_rest_have_the_area_of_the_pieces() {
    let pentominoes = Puzzle::from_toml(include_str!("../../../../puzzles/pieces/pentominoes.toml")).unwrap();
    for (free, width) in [(["white"; 2], 0.2), (["wheat", "peru"], 0.2), (["lightblue"; 2], 0.8)] {
        let cell = |nth: usize| {
            let (x, y) = (nth % 8, nth / 8);
            let fill = if [9, 27, 28, 54].contains(&nth) { "#333" } else { free[(x + y) % 2] };
            let place = format!(r#"x="{}" y="{}" width="10" height="10""#, 10 * x + 10, 10 * y + 10);
            format!(r#"<rect {place} fill="{fill}" stroke="black" stroke-width="{width}"/>"#)
        };
        let board = page(&(0..64).map(cell).collect::<String>());
        for bytes in [png(&board), board] {
            let [holed, whole] = [&pentominoes, &tangram()].map(|puzzle| readings(&bytes, puzzle)[0]);
            assert!(
                (holed - 6000.0).abs() < 120.0 && (whole - 6000.0).abs() > 300.0,
                "{holed}, {whole} for {free:?}"
            );
        }
    }
}

#[test]
fn small_figures_beside_a_large_one_are_no_marks() {
    let sheet =
        page(r#"<path d="M15 5h70v70h-70z M10 82h12v12z M40 82h9v9h-9z"/><circle cx="80" cy="88" r="3"/>"#);
    for bytes in [png(&sheet), sheet] {
        assert_eq!(Drawing::read(&bytes).unwrap().figures().len(), 3);
        assert!((readings(&bytes, &tangram()).last().unwrap() - 5053.0).abs() < 10.0);
    }
}
