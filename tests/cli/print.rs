//! `print`, measured from the pages that it writes.

use stomakhion::diagram::Theme;
use stomakhion::sheets::{Challenge, Error};
use stomakhion::solver::Puzzle;

use crate::measure::{Run, area, assert_near, extent, pdf_fills, svg_runs};
use crate::sandbox::{Sandbox, words};

fn total_area(runs: &[Run]) -> f64 {
    runs.iter().map(area).sum()
}

/// The pages that a command writes as SVG.
fn pages(flags: &[&str]) -> Vec<String> {
    let sandbox = Sandbox::new();
    sandbox.run(&[&["print", "-o", "pages/kit.svg"], flags].concat()).exits(0);
    sandbox.texts_in("pages")
}

#[test]
fn the_default_kit_is_complete_and_runs_from_easy_to_hard() {
    for paper in ["A4", "Letter"] {
        let pages = pages(&["--paper", paper]);
        assert!(pages[0].contains("How to play") && pages[1].contains("The pieces"));
        assert!(pages.last().unwrap().contains("Answers"));

        let figures: Vec<&String> = pages.iter().filter(|page| page.contains("Cover the figure")).collect();
        let ratings: Vec<usize> = figures.iter().map(|page| page.matches('●').count()).collect();
        assert!(figures.len() >= 6 && ratings.is_sorted() && ratings.first() < ratings.last(), "{ratings:?}");
        assert!(pages[1..=figures.len() + 1].iter().all(|page| page.contains("Print at 100%")));
        assert!(pages.iter().all(|page| !page.contains("Part 1 of")), "the default size needs no tiling");
    }
}

#[test]
fn each_set_and_paper_has_one_default_size() {
    for (flags, size) in [("", 110), ("--paper letter --lang de", 105), ("-p pentominoes", 105)] {
        let figures = if flags.contains("pentominoes") { "box-6x10" } else { "elephant ship --hints 5" };
        for contents in ["--sets 3", "--lesson shapes", figures] {
            let command = format!("print {contents} {flags} -o p.pdf");
            Sandbox::new().run(&words(&command)).exits(0).says(&format!("size is {size} mm"));
        }
    }
}

#[test]
fn the_widest_figures_are_turned_to_fit_one_page_at_true_size() {
    let figures = ["kangaroo", "giraffe", "hunter", "shark", "heron", "bow-tie"];
    for (paper, size, [width, height]) in [("A4", 110.0, [210.0, 297.0]), ("Letter", 105.0, [215.9, 279.4])] {
        let flags = words("--no-cover --no-pieces --no-answers --lang el --paper");
        let pages = pages(&[&figures[..], &flags, &[paper]].concat());
        assert_eq!(pages.len(), figures.len());
        for page in pages {
            let outline = svg_runs(&page, "fill=\"#");
            assert_near([total_area(&outline).sqrt()], [size], 0.001);
            let [across, down] = extent(outline.iter().flatten());
            assert!(across.min(down) <= width - 24.0 && across.max(down) <= height - 24.0);
        }
    }
}

#[test]
fn a_folder_gives_its_designs_in_order_of_name() {
    let sandbox = Sandbox::new();
    sandbox
        .write("class/b.toml", include_str!("../../puzzles/figures/ship.toml"))
        .write("class/a.toml", include_str!("../../puzzles/figures/cat.toml"))
        .write("class/notes.docx", "")
        .write("elephant/notes.docx", "");
    sandbox
        .run(&words("print class elephant --no-cover --no-pieces --no-answers -o pages/p.svg"))
        .exits(0)
        .says("notes.docx");
    let pages = sandbox.texts_in("pages");
    assert!(pages.len() == 3 && pages[0].contains("1. Cat") && pages[2].contains("3. Elephant"));
    sandbox.run(&words("print ./elephant -o p.pdf")).exits(2).says("this folder holds no drawing");
    for command in ["print -o p.pdf", "play -o p.html"] {
        let command = format!("{command}{}", " class".repeat(251));
        sandbox.run(&words(&command)).exits(2).says("502 figures, and one file takes at most 500");
    }
}

#[test]
fn a_pdf_names_its_language() {
    for (command, tag) in [
        ("print --sets 1 --lang el", "el"),
        ("print --poster bow-tie --lang de", "de"),
        ("tavla diagram --lang de", "de"),
        ("triodion board --lang el", "el"),
        ("draw --pieces", "en"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.run(&words(&format!("{command} -o p.pdf"))).exits(0);
        assert!(
            String::from_utf8_lossy(&sandbox.read("p.pdf")).contains(&format!("/Lang({tag})")),
            "{command}"
        );
    }
}

#[test]
fn pieces_and_figures_share_one_true_scale() {
    let sandbox = Sandbox::new();
    sandbox
        .run(&["print", "square", "rhombus", "--size", "120mm", "--paper", "letter", "-o", "kit.pdf"])
        .exits(0);
    let pages = pdf_fills(&sandbox.read("kit.pdf"));
    assert_eq!(pages.len(), 5);
    assert_eq!(pages[1].len(), 14);
    for page in &pages[1..=2] {
        assert_near(extent(page.iter().flatten()), [120.0; 2], 0.001);
    }
    assert_near([total_area(&pages[3]).sqrt()], [120.0], 0.001);
}

#[test]
fn a_figure_that_does_not_fit_is_tiled_and_not_shrunk() {
    let sandbox = Sandbox::new();
    sandbox
        .run(&words("print square --size 30cm --no-answers -o pages/p.svg"))
        .exits(0)
        .says("to join: Square.");
    let pages = sandbox.texts_in("pages");
    let tiles: Vec<&String> =
        pages.iter().filter(|page| page.contains("1. Square") && page.contains("Part ")).collect();
    assert_eq!(tiles.len(), 4);
    for tile in tiles {
        assert!(tile.contains("Print at 100%"));
        assert_near(extent(&svg_runs(tile, "fill=\"#")[0]), [300.0; 2], 0.001);
    }
}

#[test]
fn answers_lie_behind_their_cards() {
    let pages = pages(&["--cards", "square", "rhombus", "parallelogram"]);
    let [front, back] = &pages[..] else { panic!("{} pages", pages.len()) };
    assert_eq!(front.matches("Reduced").count(), 3);

    let middle = |runs: &[Run]| {
        let least =
            [0, 1].map(|axis| runs.iter().flatten().map(|point| point[axis]).fold(f64::MAX, f64::min));
        [0, 1].map(|axis| least[axis] + extent(runs.iter().flatten())[axis] / 2.0)
    };
    let silhouettes = svg_runs(front, "fill=\"#");
    let pieces = svg_runs(back, "fill=\"#");
    assert_eq!((silhouettes.len(), pieces.len()), (3, 3 * 14));
    for (silhouette, answer) in silhouettes.chunks(1).zip(pieces.chunks(14)) {
        let [x, y] = middle(silhouette);
        assert_near(middle(answer), [210.0 - x, y], 0.001);
        assert_near([total_area(answer)], [total_area(silhouette)], 0.1);
    }
}

#[test]
fn the_poster_has_all_536_on_one_small_file() {
    let sandbox = Sandbox::new();
    sandbox.run(&["print", "--poster", "--paper", "50x70cm", "-o", "poster.pdf"]).exits(0);
    let pdf = sandbox.read("poster.pdf");
    let [page] = &pdf_fills(&pdf)[..] else { panic!("not one page") };
    let [width, height] = extent(page.iter().flatten());
    assert_eq!(page.len(), 536 * 14);
    assert!((400.0..500.0).contains(&width) && (500.0..700.0).contains(&height), "{width} x {height}");
    assert!(pdf.len() < 2_000_000);
}

#[test]
fn areas_are_fractions_of_the_square() {
    let page = &pages(&["--areas"])[0];
    for (fraction, pieces) in [
        ("1/6 = 8/48", 1),
        ("7/48", 1),
        ("1/12 = 4/48", 5),
        ("1/16 = 3/48", 1),
        ("1/24 = 2/48", 4),
        ("1/48", 2),
    ] {
        assert_eq!(page.matches(&format!(">{fraction}<")).count(), pieces, "{fraction}");
    }
}

#[test]
fn answers_can_go_in_a_file_of_their_own() {
    let sandbox = Sandbox::new();
    sandbox.run(&["print", "square", "-o", "kit.pdf", "--answers", "key.svg"]).exits(0);
    assert_eq!(pdf_fills(&sandbox.read("kit.pdf")).len(), 3);
    assert_eq!(svg_runs(&sandbox.text("key.svg"), &format!("fill=\"{}\"", Theme::Colour.piece(0))).len(), 1);
    sandbox.run(&["print", "-o", "kit.pdf", "--answers", "./kit.pdf"]).exits(2).says("another name");
}

#[test]
fn an_answer_that_fails_verification_cannot_be_printed() {
    let puzzle = Puzzle::from_toml(include_str!("../../puzzles/pieces/stomakhion.toml")).unwrap();
    let mut pieces = puzzle.layout().pieces().to_vec();
    let square = puzzle.square().unwrap();
    assert!(Challenge::new(&puzzle, &square, &puzzle.layout()).is_ok());
    pieces.pop();
    let short = stomakhion::solver::Arrangement::new(pieces);
    assert!(matches!(Challenge::new(&puzzle, &square, &short), Err(Error::WrongAnswer(_))));
}

#[test]
fn a_figure_with_no_solution_stops_the_kit_and_leaves_the_old_file() {
    let sandbox = Sandbox::new();
    sandbox
        .write("kit.pdf", "old")
        .write("bar.toml", "[[region]]\noutline = [[0, 0], [16, 0], [16, 9], [0, 9]]");
    sandbox.run(&["print", "square", "bar.toml", "-o", "kit.pdf"]).exits(1).says("bar");
    assert_eq!(sandbox.text("kit.pdf"), "old");
}

#[test]
fn other_sets_have_kits_of_their_own() {
    for puzzle in ["stomakhion-11", "tangram", "chie-no-ita"] {
        assert!(pages(&["--puzzle", puzzle]).len() >= 4, "{puzzle}");
    }
}
