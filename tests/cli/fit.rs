//! `fit`.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

use crate::sandbox::Sandbox;

const QUICK: [&str; 2] = ["--effort", "0.01"];
/// An oval with an eye, far from the origin so that a wrong frame shows.
const OVAL: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 600"><path fill-rule="evenodd"
    d="M320 100 a80 45 0 0 1 160 0 a80 45 0 0 1 -160 0 Z M440 90 a6 6 0 0 1 12 0 a6 6 0 0 1 -12 0 Z"/></svg>"#;

fn with_dog() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("dog.svg", include_str!("../../puzzles/sketches/dog.svg"));
    sandbox
}

fn args<'a>(picture: &'a str, more: &[&'a str]) -> Vec<&'a str> {
    [&["fit", picture], &QUICK[..], more].concat()
}

fn pieces(answer: &Value) -> Vec<Vec<[f64; 2]>> {
    let points = |piece: &Value| serde_json::from_value(piece["points"].clone()).unwrap();
    answer["pieces"].as_array().unwrap().iter().map(points).collect()
}

fn is_in_convex(ring: &[[f64; 2]], [x, y]: [f64; 2]) -> bool {
    let sides = ring.iter().zip(ring.iter().cycle().skip(1));
    let on_left = sides.filter(|(a, b)| (b[0] - a[0]) * (y - a[1]) > (b[1] - a[1]) * (x - a[0])).count();
    on_left == 0 || on_left == ring.len()
}

#[test]
fn the_overlap_is_that_of_the_points_with_the_closed_picture() {
    let run = Sandbox::new().write("oval.svg", OVAL).run(&args("oval.svg", &["--json"]));
    let answer = run.exits(0).says("gaps were closed").json();
    let pieces = pieces(&answer);
    let (mut both, mut either) = (0.0, 0.0);
    for [x, y] in (280..520).flat_map(|x| (20..180).map(move |y| [f64::from(x) + 0.31, f64::from(y) + 0.43]))
    {
        let is_drawn = ((x - 400.0) / 80.0).hypot((y - 100.0) / 45.0) < 1.0;
        let layers = pieces.iter().filter(|piece| is_in_convex(piece, [x, y])).count();
        assert!(layers <= 1);
        both += f64::from(is_drawn && layers == 1);
        either += f64::from(is_drawn || layers == 1);
    }
    assert_eq!((pieces.len(), &answer["closed"]), (14, &true.into()));
    assert!(both / either > 0.85, "{}", both / either);
    assert!((both / either - answer["overlap"].as_f64().unwrap()).abs() < 0.005);
}

#[test]
fn gaps_can_be_kept() {
    let run = Sandbox::new().write("oval.svg", OVAL).run(&args("oval.svg", &["--json", "--keep-gaps"]));
    let answer = run.exits(0).json();
    assert_eq!((&answer["closed"], answer["shape"].as_array().unwrap().len()), (&false.into(), 2));
}

#[test]
fn the_seed_decides_the_figure_and_the_threads_do_not() {
    let sandbox = with_dog();
    let run = |seed, threads| {
        sandbox.run(&args("dog.svg", &["--json", "--seed", seed, "--threads", threads])).exits(0).stdout
    };
    let first = run("7", "1");
    assert_eq!(first, run("7", "3"));
    assert_ne!(first, run("8", "1"));
}

#[test]
fn variants_differ_and_each_is_drawn_and_saved_as_a_solvable_target() {
    let sandbox = with_dog();
    let more = ["--json", "--variants", "2", "--save", "out/dog.toml", "-o", "out/dog.svg"];
    let answers = sandbox.run(&args("dog.svg", &more)).exits(0).json_lines();
    assert_eq!(answers.len(), 2);
    assert_ne!(pieces(&answers[0]), pieces(&answers[1]));
    for number in 1..=2 {
        assert!(sandbox.text(&format!("out/dog-{number}.svg")).contains(&format!("Variant {number}")));
        sandbox.run(&["solve", &format!("out/dog-{number}.toml"), "--any", "--json"]).exits(0);
    }
}

#[test]
fn a_picture_of_a_figure_gets_that_figure() {
    let sandbox = Sandbox::new();
    let elephant = stomakhion::catalogue::target("elephant").unwrap();
    sandbox.write("elephant.svg", stomakhion::silhouette::Drawing::of_shape(elephant.shape()).to_svg());
    let answer = sandbox.run(&["fit", "elephant.svg", "--json"]).exits(0).json();
    assert_eq!(answer["solved"], true);
    assert!(answer["overlap"].as_f64().unwrap() > 0.9999);
}

#[test]
fn several_pictures_and_exact_targets_are_fitted_past_a_bad_one() {
    let sandbox = Sandbox::new();
    sandbox
        .write("oval.svg", OVAL)
        .write("high.toml", "[[region]]\noutline = [[0, 50], [9, 50], [9, 58], [0, 58]]");
    let more = [
        "missing.svg",
        "high.toml",
        "-p",
        "tangram",
        "--symmetric",
        "--corners",
        "6",
        "--json",
        "--save",
        "my.toml",
    ];
    let answers =
        sandbox.run(&[&["fit", "oval.svg"], &more[..]].concat()).exits(2).says("missing.svg").json_lines();
    assert_eq!([&answers[0]["file"], &answers[1]["file"]], ["oval.svg", "high.toml"]);
    assert!(pieces(&answers[1]).concat().iter().all(|[_, y]| (45.0..63.0).contains(y)));
    for (answer, name) in answers.iter().zip(["my-oval.toml", "my-high.toml"]) {
        assert!(answer["corners"].as_u64() <= Some(6));
        assert!(sandbox.run(&["count", name, "--json"]).json()["symmetries"].as_u64() > Some(1));
    }
}

#[test]
fn a_time_limit_gives_the_best_so_far() {
    let run = with_dog().run(&["fit", "dog.svg", "--effort", "1000", "--time-limit", "0.2", "--json"]);
    let answer = run.exits(0).says("best so far").json();
    assert_eq!((pieces(&answer).len(), &answer["complete"]), (14, &false.into()));
}

fn grey_png(mut shade: impl FnMut() -> u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    let pixels: Vec<u8> = (0..100 * 100).map(|_| shade()).collect();
    png::Encoder::new(&mut bytes, 100, 100).write_header().unwrap().write_image_data(&pixels).unwrap();
    bytes
}

#[test]
fn a_blank_or_noisy_picture_is_refused() {
    let (sandbox, mut random) = (Sandbox::new(), ChaCha8Rng::seed_from_u64(1));
    sandbox.write("blank.png", grey_png(|| 255)).run(&["fit", "blank.png"]).exits(2).says("no silhouette");
    for ink in [0.1, 0.5] {
        sandbox.write("noise.png", grey_png(|| if random.random_bool(ink) { 0 } else { 255 }));
        sandbox.run(&["fit", "noise.png"]).exits(2).says("noise.png: ").says("specks");
    }
}

#[test]
fn wrong_options_are_refused_before_the_search() {
    let sandbox = with_dog();
    sandbox.run(&["fit", "dog.svg", "-o", "dog.svg"]).exits(2).says("would replace");
    sandbox.run(&["fit", "dog.svg", "--save", "dog.txt"]).exits(2).says(".toml");
    sandbox.run(&["fit", "dog.svg", "--effort", "NaN"]).exits(2).says("0.001 to 1000");
}
