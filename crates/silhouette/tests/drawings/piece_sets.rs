//! Piece sets recovered from drawings.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use stomakhion_silhouette::{Drawing, PieceSetError};
use stomakhion_solver::{Puzzle, Solver};

use crate::gluing::{Ring, ring_of, svg, traced};
use crate::{page, stomakhion};

fn recovered(bytes: &[u8]) -> Result<Puzzle, PieceSetError> {
    Drawing::read(bytes).unwrap().to_piece_set("mine").map(|(puzzle, _)| puzzle)
}

fn rings(puzzle: &Puzzle) -> Vec<Ring> {
    puzzle.pieces().iter().map(|piece| ring_of(piece.outline())).collect()
}

#[test]
fn the_stomakhion_comes_back_exactly_from_a_rounded_or_turned_drawing() {
    let puzzle = stomakhion();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for (noise, degrees) in [(0.0, 0.0), (0.004, 0.0), (0.0, 23.0), (0.002, -31.0)] {
        let drawn = svg(&traced(&rings(&puzzle), noise, &mut random), degrees);
        assert_eq!(recovered(drawn.as_bytes()).unwrap().pieces(), puzzle.pieces(), "{noise} at {degrees}°");
    }
}

#[test]
fn a_count_is_no_proof_if_the_pieces_had_to_be_moved_onto_their_grid() {
    let count = |change: fn([f64; 2]) -> [f64; 2]| {
        let ring = |ring: Ring| ring.into_iter().map(change).collect();
        let puzzle =
            recovered(svg(&Vec::from_iter(rings(&stomakhion()).into_iter().map(ring)), 0.0).as_bytes())
                .unwrap();
        let counts = Solver::new(&puzzle, &puzzle.home().unwrap()).count().unwrap();
        (counts.distinct.to_string(), counts.is_proved())
    };
    assert_eq!(count(|corner| corner), ("536".to_owned(), true));
    assert_eq!(count(|[x, y]| [1.01 * x, y]), ("536".to_owned(), false));
    assert_eq!(count(|[x, y]| [if x == 6.0 { 6.007 } else { x }, y]), ("536".to_owned(), false));
}

#[test]
fn a_square_cut_by_lines_is_a_piece_set() {
    let tangram = r#"<g fill="none" stroke="black"><rect x="10" y="10" width="80" height="80"/><path d="M0 30H100"/>
        <path d="M10 90L90 10M10 10L70 70M50 90L90 50M30 70L50 90"/><line x1="70" y1="30" x2="70" y2="70"/></g>"#;
    let puzzle = recovered(&page(tangram)).unwrap();
    assert_eq!((puzzle.pieces().len(), puzzle.area()), (7, 16.into()));
    assert_eq!(Solver::new(&puzzle, &puzzle.home().unwrap()).count().unwrap().distinct, 1);
}

#[test]
fn chosen_names_are_kept_and_a_frame_is_not_a_piece() {
    for (ids, names) in [(["head", "tail"], ["head", "tail"]), (["path12", "path14"], ["A", "B"])] {
        let [first, second] = ids;
        let body = format!(
            r#"<g fill="none" stroke="red"><rect width="40" height="20"/>
            <path id="{first}" d="M0 0H40V20Z"/><path id="{second}" d="M0 0V20H40Z"/></g>"#
        );
        let puzzle = recovered(&page(&body)).unwrap();
        assert_eq!(puzzle.pieces().iter().map(|piece| piece.name()).collect::<Vec<_>>(), names);
    }
}

#[test]
fn pieces_on_no_grid_are_measured() {
    let rough = svg(&traced(&rings(&stomakhion()), 0.1, &mut ChaCha8Rng::seed_from_u64(2)), 0.0);
    let octagon = "M0 0H40L68.284 28.284H28.284Z M0 0L28.284 28.284V68.284L0 40Z M28.284 28.284h40v40h-40Z";
    // These rhombs are within rounding of a grid on which their sides would be 41 and 29√2.
    let near_grid = "M-194.7 -124.9L-82.3 -202.4L-107 -68.1L-219.4 9.4Z M-85.1 34.1L27.3 -43.4L104.8 69L-7.6 146.5Z \
        M-219.4 9.4L-107 -68.1L27.3 -43.4L-85.1 34.1Z M-219.4 9.4L-85.1 34.1L-7.6 146.5L-141.9 121.8Z";
    assert!(
        recovered(format!(r#"<svg><path d="{near_grid}"/></svg>"#).as_bytes()).unwrap().precision().is_some()
    );
    let halves = r#"<path d="M0 0H70.7107V50Z"/><path d="M0 0V50H70.7107Z"/>"#;
    for bytes in [rough.into_bytes(), page(&format!(r#"<path d="{octagon}"/>"#)), page(halves)] {
        assert!(recovered(&bytes).unwrap().precision().is_some());
    }
}

#[test]
fn what_cannot_be_recovered_is_refused() {
    let corner_at = |place| format!("the shape with a corner at ({place})");
    for (bytes, error) in [
        (page(r#"<rect width="40" height="40"/>"#), PieceSetError::Undivided),
        (
            page(r#"<rect width="20" height="20"/><rect x="10" y="10" width="20" height="20"/>"#),
            PieceSetError::Overlap(corner_at("0.0, 0.0"), corner_at("10.0, 10.0")),
        ),
    ] {
        assert_eq!(recovered(&bytes).unwrap_err(), error);
    }
}

#[test]
fn too_many_lines_are_refused_with_their_own_limit() {
    for (count, limit) in [(2001, "over 4000 straight steps"), (3000, "over 3000 shapes and lines")] {
        let lines =
            String::from_iter((0..count).map(|nth| format!("M10 {}h9h9", 1.0 + f64::from(nth) / 100.0)));
        let file =
            page(&format!(r#"<rect width="40" height="40"/><path fill="none" stroke="red" d="{lines}"/>"#));
        let refusal = Drawing::read(&file).unwrap().to_piece_set("mine").unwrap_err();
        assert!(
            matches!(refusal, PieceSetError::TooMany(..)) && refusal.to_string().contains(limit),
            "{refusal}"
        );
    }
}

#[test]
fn pieces_that_lie_apart_and_turned_keep_their_shapes() {
    let puzzle = stomakhion();
    let placed = |(index, ring): (usize, &Ring)| {
        let points: String = ring.iter().map(|[x, y]| format!("{x},{} ", -y)).collect();
        format!(
            r#"<polygon transform="translate({} 0.37) rotate({})" points="{points}"/>"#,
            40 * index,
            17 * index
        )
    };
    let body: String = rings(&puzzle).iter().enumerate().map(placed).collect();
    let found = recovered(format!("<svg>{body}</svg>").as_bytes()).unwrap();
    let areas =
        |puzzle: &Puzzle| puzzle.pieces().iter().map(|piece| piece.outline().area()).collect::<Vec<_>>();
    assert_eq!(areas(&found), areas(&puzzle));
    assert_eq!(Solver::new(&found, &found.square().unwrap()).count().unwrap().distinct, 536);
}

#[test]
fn a_group_of_cells_is_one_piece_unless_it_is_a_layer_or_everything() {
    let cells = |x: usize| {
        format!(r#"<rect x="{x}" width="9" height="9"/><rect x="{x}" y="9" width="9" height="9"/>"#)
    };
    let (left, right) = (cells(0), cells(9));
    let layer = r#"<g inkscape:groupmode="layer" inkscape:label="Mine">"#;
    for (body, count) in [
        (format!("<g><g>{left}</g><g>{right}</g></g>"), 2),
        (format!("<g>{left}{right}</g>"), 4),
        (format!("{layer}{left}</g>{layer}{right}</g>"), 4),
        (format!(r#"<g>{}{right}</g>"#, left.replace("<rect", "<rect fill='red'")), 2),
    ] {
        assert_eq!(recovered(&page(&body)).unwrap().pieces().len(), count, "{body}");
    }
}

#[test]
fn a_refusal_or_a_note_names_the_shape_and_the_cause() {
    let others = r#"<path d="M0 0H40L20 20Z"/><path d="M0 0L20 20L0 40Z"/><path d="M0 40L20 20L30 30L20 40Z"/><path id="last" d="M40 20V40H20Z"/>"#;
    for (shape, cause) in [
        (r#"<circle id="odd" cx="70" cy="70" r="15"/>"#, "is curved"),
        (r#"<path id="odd" d="M50 0L81.37 3.1L57.77 29.23Z"/>"#, "is off the square grid"),
        (r#"<path id="odd" d="M51.3 2.2L83.9 5.7L61.1 31.4Z"/>"#, "is off the square grid"),
        (r#"<path id="odd" d="M30 30H50V50H30Z"/>"#, "overlaps"),
        (r#"<path id="odd" fill-rule="evenodd" d="M50 50H80V80H50Z M60 60H70V70H60Z"/>"#, "has a hole"),
    ] {
        let drawing = Drawing::read(&page(&[others, shape].concat())).unwrap();
        let message =
            drawing.to_piece_set("mine").map_or_else(|error| error.to_string(), |(_, notes)| notes.concat());
        assert!(message.contains(cause) && message.contains("\"odd\""), "{message}");
    }
}
