//! Fitting figures to any picture.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use stomakhion_silhouette::{Drawing, FitError, Fitter};
use stomakhion_solver::{Puzzle, Watch};

use crate::{page, stomakhion, tangram};

/// Two of each, one of them concave and one with no mirror line.
const PIECES: &str = r#"
[[piece]]
name = "L"
outline = [[0, 0], [3, 0], [3, 1], [1, 1], [1, 2], [0, 2]]
count = 2
[[piece]]
name = "T"
outline = [[0, 0], [3, 0], [1, 2]]
count = 2
[[piece]]
name = "S"
outline = [[0, 0], [2, 0], [2, 2], [0, 2]]
count = 2
"#;

fn puzzle() -> Puzzle {
    Puzzle::from_toml(PIECES).unwrap()
}

fn blob(centre: f64, random: &mut ChaCha8Rng) -> Vec<[f64; 2]> {
    let corner = |step: u8| {
        let (angle, radius) =
            (f64::from(step) * std::f64::consts::TAU / 11.0, random.random_range(20.0..50.0));
        [centre + radius * angle.cos(), radius * angle.sin()]
    };
    (0..11).map(corner).collect()
}

#[test]
fn any_blob_gets_one_exact_body_with_or_without_flips() {
    let (puzzle, mut random) = (puzzle(), ChaCha8Rng::seed_from_u64(1));
    for flips in [true, false, true, false] {
        let picture = Drawing::from_rings(&[blob(0.0, &mut random)]).unwrap();
        let puzzle = puzzle.clone().with_flips(flips);
        let fits = Fitter::new(&puzzle).effort(0.01).variants(2).fit(&picture).unwrap();
        assert!(fits.variants[0].overlap > 0.7, "{}", fits.variants[0].overlap);
        for figure in fits.variants.iter().map(|fit| &fit.figure) {
            assert_eq!(figure.arrangement().verify(&puzzle, figure.target()), Ok(()));
            assert_eq!(figure.target().shape().parts().len(), 1);
        }
    }
}

#[test]
fn each_part_of_a_picture_gets_a_body() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let picture = Drawing::from_rings(&[blob(0.0, &mut random), blob(200.0, &mut random)]).unwrap();
    let fits = Fitter::new(&puzzle()).effort(0.02).fit(&picture).unwrap();
    assert_eq!(fits.variants[0].figure.target().shape().parts().len(), 2);
    assert!(fits.variants[0].overlap > 0.65, "{}", fits.variants[0].overlap);
}

#[test]
fn a_search_stopped_at_once_still_gives_a_figure() {
    let (puzzle, watch) = (puzzle(), Watch::new());
    watch.stop();
    let picture = Drawing::from_rings(&[blob(0.0, &mut ChaCha8Rng::seed_from_u64(3))]).unwrap();
    let fits = Fitter::new(&puzzle).effort(1000.0).watch(&watch).fit(&picture).unwrap();
    assert!(!fits.is_complete);
    assert_eq!(fits.variants[0].figure.target().shape().area(), puzzle.area());
}

#[test]
fn progress_reaches_the_watch() {
    let (puzzle, watch) = (puzzle(), Watch::new());
    let picture = Drawing::from_rings(&[blob(0.0, &mut ChaCha8Rng::seed_from_u64(5))]).unwrap();
    Fitter::new(&puzzle).effort(0.001).watch(&watch).fit(&picture).unwrap();
    assert!(watch.share_done() > 0.999);
}

#[test]
fn a_needle_gets_a_figure_and_an_honest_overlap() {
    let needle = Drawing::from_rings(&[vec![[0.0, 0.0], [1e4, 0.0], [1e4, 1.0], [0.0, 1.0]]]).unwrap();
    let fits = Fitter::new(&puzzle()).effort(0.001).fit(&needle).unwrap();
    assert!(fits.variants[0].overlap < 0.05);
}

#[test]
fn too_many_pieces_are_refused() {
    let puzzle = Puzzle::from_toml(&PIECES.replace("count = 2", "count = 22")).unwrap();
    let picture = Drawing::from_rings(&[blob(0.0, &mut ChaCha8Rng::seed_from_u64(4))]).unwrap();
    assert_eq!(Fitter::new(&puzzle).fit(&picture).unwrap_err(), FitError::TooManyPieces);
}

fn sketch(name: &str) -> Drawing {
    let path = format!("{}/../../puzzles/sketches/{name}.svg", env!("CARGO_MANIFEST_DIR"));
    Drawing::read(&std::fs::read(path).unwrap()).unwrap()
}

#[test]
fn an_intricate_symmetric_picture_gets_tidy_symmetric_figures_that_differ() {
    for (puzzle, name) in
        [(stomakhion(), "squid"), (tangram(), "butterfly"), (tangram().with_flips(false), "butterfly")]
    {
        let fits = Fitter::new(&puzzle).effort(0.2).variants(3).fit(&sketch(name)).unwrap();
        let targets = Vec::from_iter(fits.variants.iter().map(|fit| fit.figure.target()));
        let (first, side) = (targets[0].shape(), puzzle.area().to_f64().sqrt());
        assert_eq!(fits.variants[0].figure.arrangement().verify(&puzzle, targets[0]), Ok(()));
        assert!(
            first.symmetries().len() > 1 && first.parts().len() == 1 && first.pinches().is_empty(),
            "{name}"
        );
        assert!(
            first.sides().all(|[from, to]| (to - from).dot(&(to - from)).to_f64().sqrt() > 0.04 * side),
            "{name}"
        );
        assert!(fits.variants[0].overlap > 0.65, "{name}: {}", fits.variants[0].overlap);
        assert!(
            targets[1..].iter().all(|other| other.shape().motions_onto(first).is_empty())
                && targets.len() > 1
        );
    }
}

#[test]
fn the_second_figure_for_a_symmetric_picture_is_free_of_the_mirror_line() {
    let puzzle = stomakhion();
    let fits = Fitter::new(&puzzle).effort(0.1).variants(2).fit(&sketch("butterfly")).unwrap();
    let is_symmetric = |index: usize| fits.variants[index].figure.target().shape().symmetries().len() > 1;
    assert_eq!([is_symmetric(0), is_symmetric(1)], [true, false]);
}

#[test]
fn a_handle_stays_open() {
    let mug = page(
        "<path fill-rule='evenodd' d='M10 15H60L62 30Q92 28 90 48Q88 68 62 66L58 90H18Z M63 39Q80 38 80 48Q79 58 63 57Z'/>",
    );
    let fits = Fitter::new(&stomakhion()).effort(0.3).fit(&Drawing::read(&mug).unwrap()).unwrap();
    assert_eq!((fits.shape.rings().len(), fits.variants[0].figure.target().shape().rings().count()), (2, 2));
}
