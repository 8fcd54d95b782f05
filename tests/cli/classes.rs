//! Sets for a class, their backs, and what a booklet may leave out.

use std::collections::BTreeMap;

use stomakhion::{Solver, catalogue};

use crate::measure::{Run, area, assert_near, svg_runs, svg_texts};
use crate::sandbox::{Sandbox, words};

fn pages(flags: &str) -> Vec<String> {
    let sandbox = Sandbox::new();
    sandbox.run(&words(&format!("print -o pages/p.svg {flags}"))).exits(0);
    sandbox.texts_in("pages")
}

/// The filled outlines, but for the round marks of a tiled page.
fn pieces(page: &str) -> Vec<Run> {
    svg_runs(page, "fill=\"#")
}

#[test]
fn every_set_is_whole_marked_and_at_true_size() {
    let pages = pages("--sets 7 --size 90mm");
    assert_eq!(Vec::from_iter(pages.iter().map(|page| pieces(page).len())), [4 * 14, 3 * 14]);
    let mut marks: BTreeMap<String, String> = BTreeMap::new();
    for text in pages.iter().flat_map(|page| svg_texts(page)).filter(|text| !text.words.contains(' ')) {
        if let Some((name, set)) = text.words.split_once('·') {
            *marks.entry(set.to_owned()).or_default() += name;
        }
    }
    assert_eq!(marks, (1..=7).map(|set| (set.to_string(), "ABCDEFGHIJKLMN".to_owned())).collect());
    for set in pages.iter().flat_map(|page| pieces(page)).collect::<Vec<_>>().chunks(14) {
        assert_near([set.iter().map(area).sum::<f64>().sqrt()], [90.0], 0.001);
        assert!(
            set.iter().flatten().all(|&[x, y]| (8.0..=202.0).contains(&x) && (31.0..=271.0).contains(&y))
        );
    }
}

#[test]
fn backs_land_behind_their_fronts() {
    for (flags, width, first, count) in [
        ("--sets 5 --size 60mm --paper letter", 215.9, 0, 2),
        ("--sets 1 --size 30cm", 210.0, 0, 8),
        // The cover has a blank back, so that the pieces start a sheet.
        ("right-triangle --size 80mm --no-answers", 210.0, 2, 2),
    ] {
        let pages = pages(&format!("--backs {flags}"));
        for sheet in pages[first..first + count].chunks(2) {
            let (front, back) = (pieces(&sheet[0]), pieces(&sheet[1]));
            assert!(front.len() >= 14 && front.len() == back.len(), "{flags}");
            for (front, back) in front.iter().zip(&back) {
                let is_behind =
                    |[x, y]: &[f64; 2]| back.iter().any(|[u, v]| (x + u - width).hypot(y - v) < 0.001);
                assert!(front.iter().all(is_behind), "{flags}: {front:?} and {back:?}");
            }
        }
    }
}

#[test]
fn a_key_circles_the_pieces_that_are_turned_over() {
    let (puzzle, rhombus) = (catalogue::stomakhion(), catalogue::target("rhombus").unwrap());
    let answer = Solver::new(&puzzle, &rhombus).solutions().unwrap().get(1).unwrap();
    let key = pages("rhombus --no-cover --no-pieces").pop().unwrap();
    // A circle is the only curve drawn in a piece, and comes just before its name.
    let lines = Vec::from_iter(key.lines());
    let is_circle = |line: &str| line.starts_with("<path d=") && line.contains('C');
    let circled =
        lines.windows(2).filter(|pair| is_circle(pair[0])).map(|pair| svg_texts(pair[1]).remove(0).words);
    let flipped =
        Vec::from_iter(answer.pieces().iter().filter(|piece| piece.is_flipped()).map(|piece| piece.name()));
    assert!(!flipped.is_empty() && key.contains("circled name"));
    assert_eq!(Vec::from_iter(circled), flipped);
}

#[test]
fn hints_make_a_figure_easier() {
    let grade = |hints: usize| {
        pages(&format!("square --no-cover --no-pieces --no-answers --hints {hints}"))
            .concat()
            .matches('●')
            .count()
    };
    let grades = [0, 6, 13, 14].map(grade);
    assert!(grades[0] == 4 && grades[1] < 4 && grades[2..] == [1, 1], "{grades:?}");
}

#[test]
fn all_takes_every_figure_of_the_set() {
    let pages = pages("--all --puzzle tangram --no-cover --no-pieces --no-answers --size 60mm").concat();
    let tangram = catalogue::puzzle("tangram").unwrap();
    for target in catalogue::targets_for(&tangram).filter(|target| target.name() != "small-square") {
        assert!(
            pages.to_lowercase().contains(&format!(". {}<", target.title().to_lowercase())),
            "{}",
            target.name()
        );
    }
    assert!(!pages.contains("How to play") && !pages.contains("The pieces"));
}

#[test]
fn only_pages_at_true_size_ask_not_to_be_scaled() {
    for (flags, is_true_size) in [("--sets 1 --size 90mm", true), ("--areas", false)] {
        let sandbox = Sandbox::new();
        sandbox.run(&words(&format!("print -o p.pdf {flags}"))).exits(0);
        let pdf = sandbox.read("p.pdf");
        let text = String::from_utf8_lossy(&pdf);
        assert_eq!(text.contains("/PrintScaling/None"), is_true_size);
        let table: usize =
            text.rsplit_once("startxref").unwrap().1.split_whitespace().next().unwrap().parse().unwrap();
        assert!(pdf[table..].starts_with(b"xref"));
    }
}
