//! The lessons. Their keys are read back from the pages, and worked out again here in plain floats.

use std::collections::BTreeSet;

use stomakhion::catalogue;

use crate::measure::{Run, area, assert_near, sides, svg_runs, svg_texts};
use crate::sandbox::{Sandbox, words};

type Point = [f64; 2];

/// The pupil's pages and the key's.
fn lesson(flags: &str) -> [Vec<String>; 2] {
    let sandbox = Sandbox::new();
    sandbox.run(&words(&format!("print --lesson {flags} -o pages/p.svg --answers key/k.svg"))).exits(0);
    let [pages, key] = ["pages", "key"].map(|folder| sandbox.texts_in(folder));
    assert!((2..=4).contains(&pages.len()) && pages[..key.len()].iter().all(|page| page.contains(">Name<")));
    [pages, key]
}

fn lines(page: &str) -> Vec<String> {
    svg_texts(page).into_iter().map(|text| text.words).collect()
}

#[track_caller]
fn assert_has_row(page: &str, row: &[String]) {
    assert!(lines(page).windows(row.len()).any(|found| found == row), "no {row:?} in {:?}", lines(page));
}

/// Each piece's name and closed outline.
fn pieces(puzzle: &str) -> Vec<(String, Run)> {
    let closed = |corners: Run| [&corners[..], &corners[..1]].concat();
    let puzzle = catalogue::puzzle(puzzle).unwrap();
    let corners =
        |piece: &stomakhion::solver::Piece| piece.outline().corners().iter().map(|at| at.to_f64()).collect();
    puzzle.pieces().iter().map(|piece| (piece.name().to_owned(), closed(corners(piece)))).collect()
}

fn distance(a: Point, b: Point) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}

/// The sets of pieces that have the same distances between their corners.
fn congruent(pieces: &[(String, Run)]) -> Vec<Vec<usize>> {
    let distances = |index: usize| {
        let corners = &pieces[index].1[1..];
        let mut all = Vec::from_iter(
            corners.iter().flat_map(|&a| corners.iter().map(move |&b| distance(a, b).powi(2).round() as i64)),
        );
        all.sort_unstable();
        all
    };
    let alike =
        |index| Vec::from_iter((0..pieces.len()).filter(|&other| distances(other) == distances(index)));
    BTreeSet::from_iter((0..pieces.len()).map(alike)).into_iter().collect()
}

fn names(pieces: &[(String, Run)], set: &[usize], separator: &str) -> String {
    Vec::from_iter(set.iter().map(|&index| pieces[index].0.as_str())).join(separator)
}

/// A mirror line reverses the order of the corners and keeps every distance.
fn mirror_lines(outline: &Run) -> usize {
    let count = outline.len() - 1;
    let keeps_distances = |&shift: &usize| {
        let image = |corner: usize| outline[(shift + count - corner) % count];
        (0..count).all(|a| {
            (0..a).all(|b| (distance(outline[a], outline[b]) - distance(image(a), image(b))).abs() < 0.01)
        })
    };
    (0..count).filter(keeps_distances).count()
}

#[test]
fn the_shapes_have_the_areas_of_their_pieces_and_the_key_its_pairs_and_mirror_lines() {
    for puzzle in ["stomakhion", "tangram"] {
        let ([pages, key], pieces) =
            (lesson(&format!("shapes --size 90mm --puzzle {puzzle}")), pieces(puzzle));
        let scale = 90.0 * 90.0 / pieces.iter().map(|(_, outline)| area(outline)).sum::<f64>();
        let mut counts = BTreeSet::new();
        for (page, key) in pages.iter().zip(&key).take(2) {
            let captions = Vec::from_iter(lines(page).into_iter().filter(|line| line.contains(" + ")));
            let (outlines, mut filling) = (svg_runs(page, "fill=\"#"), svg_runs(key, "fill=\"#").into_iter());
            assert_eq!(outlines.len(), captions.len());
            for (outline, caption) in outlines.iter().zip(&captions) {
                let area_of = |name| scale * area(&pieces.iter().find(|(known, _)| known == name).unwrap().1);
                let areas = Vec::from_iter(caption.split(" + ").map(area_of));
                assert_near([area(outline)], [areas.iter().sum()], 0.1);
                areas.iter().for_each(|&wanted| assert_near([area(&filling.next().unwrap())], [wanted], 0.1));
                counts.insert(areas.len());
            }
        }
        assert_eq!(Vec::from_iter(counts), [2, 3, 4, 5]);

        let pairs = congruent(&pieces).into_iter().filter(|set| set.len() > 1);
        assert_has_row(&key[2], &[Vec::from_iter(pairs.map(|set| names(&pieces, &set, " ≅ "))).join(", ")]);
        assert!(!pages[2].contains('≅'));
        let mirrors =
            Vec::from_iter(svg_runs(&pages[2], "fill=\"#")[pieces.len()..].iter().map(mirror_lines));
        assert!(BTreeSet::from_iter(&mirrors).len() >= 3 && mirrors.contains(&0), "{mirrors:?}");
        assert_has_row(&key[2], &Vec::from_iter(mirrors.iter().map(usize::to_string)));
        assert_eq!(key[2].matches("stroke-dasharray").count(), mirrors.iter().sum::<usize>());
    }
}

#[test]
fn the_key_to_areas_has_each_area_fraction_and_count_of_dots() {
    for (puzzle, denominator) in [("stomakhion", "48"), ("tangram", "16")] {
        let ([pages, key], pieces) = (lesson(&format!("areas --puzzle {puzzle}")), pieces(puzzle));
        let whole: f64 = pieces.iter().map(|(_, outline)| area(outline)).sum();
        for (name, outline) in &pieces {
            let (size, halves) =
                (area(outline), [2.0 * area(outline), 2.0 * whole].map(|halves| halves as i64));
            let [above, below] = halves.map(|part| part / gcd(halves[0], halves[1]));
            assert_has_row(&key[1], &[name.clone(), size.to_string(), format!("{above}/{below}")]);

            // The page counts dots one by one. Here they come from divisors, and from the theorem itself.
            let edge: i64 =
                sides(outline).map(|[a, b]| gcd((b[0] - a[0]) as i64, (b[1] - a[1]) as i64)).sum();
            let numbers = [size + 1.0 - edge as f64 / 2.0, edge as f64, size + 1.0, size]
                .map(|number| number.to_string());
            assert_has_row(&key[2], &[&[name.clone()][..], &numbers].concat());
        }
        assert_has_row(&key[1], &[denominator.to_owned()]);
        assert_has_row(&key[1], &[whole.to_string()]);
        let side = whole.sqrt();
        assert_has_row(&key[2], &[format!("{} + {}/2 − 1 = {whole}", (side - 1.0).powi(2), 4.0 * side)]);

        let half = lines(&key[1])
            .into_iter()
            .find_map(|line| Some(line.strip_prefix("For example ")?.split(':').next()?.to_owned()));
        let half = half.unwrap();
        let chosen = pieces.iter().filter(|(name, _)| half.split(", ").any(|one| one == name));
        assert_eq!(chosen.map(|(_, outline)| area(outline)).sum::<f64>(), whole / 2.0);
        // Only the first row is given.
        assert_eq!(lines(&pages[1]).iter().filter(|line| line.contains('/')).count(), 1);
    }
}

#[test]
fn the_key_to_counting_has_the_roots_the_angles_and_the_published_counts() {
    for (puzzle, product) in [("stomakhion", "17,152 = 32 × 536"), ("tangram", "32 = 32 × 1")] {
        let ([pages, key], pieces) = (lesson(&format!("counting --puzzle {puzzle}")), pieces(puzzle));
        let root = |square: i64| {
            let whole = (1..=square).rev().find(|factor| square % (factor * factor) == 0).unwrap();
            match (whole, square / (whole * whole)) {
                (_, 1) => whole.to_string(),
                (1, rest) => format!("√{rest}"),
                (_, rest) => format!("{whole}√{rest}"),
            }
        };
        let mut measured = 0;
        for set in congruent(&pieces) {
            let (name, outline) = &pieces[set[0]];
            let mut squares =
                Vec::from_iter(sides(outline).map(|[a, b]| distance(a, b).powi(2).round() as i64));
            squares.sort_unstable();
            assert_has_row(
                &key[0],
                &[names(&pieces, &set, ", "), Vec::from_iter(squares.into_iter().map(root)).join(", ")],
            );

            // By the law of cosines, since all these pieces are convex.
            let count = outline.len() - 1;
            let mut angles = Vec::from_iter((0..count).map(|corner| {
                let [a, at, b] = [0, 1, 2].map(|step| outline[(corner + step) % count]);
                let (near, far) = (distance(a, at), distance(b, at));
                ((near * near + far * far - distance(a, b).powi(2)) / (2.0 * near * far)).acos().to_degrees()
            }));
            angles.sort_by(f64::total_cmp);
            if lines(&key[1]).contains(name) {
                let listed =
                    Vec::from_iter(angles.iter().map(|angle| format!("{}°", (angle * 10.0).round() / 10.0)));
                assert_has_row(
                    &key[1],
                    &[name.clone(), listed.join(", "), format!("{}°", 180 * (count - 2))],
                );
                measured += 1;
            }
        }
        assert_eq!(measured, 4);
        // The tangram's square has one solution, so no group gives another.
        assert_eq!(key[2].contains("It is new"), puzzle == "stomakhion");
        assert!(key[3].contains(product) && key[3].contains("8 × 4 = 32") && !pages[3].contains(product));
    }
}

#[test]
fn pieces_that_do_not_suit_a_lesson_are_refused_with_the_reason() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "thirds.toml",
        "[[piece]]\nname = 'A'\ncount = 3\noutline = [[0, 0], ['1/3', 0], ['1/3', 1], [0, 1]]",
    );
    let refused = |flags: &str| sandbox.run(&words(&format!("print -o l.pdf --lesson {flags}"))).exits(2);
    refused("areas --puzzle thirds.toml").says("whole coordinates");
    refused("shapes --size 2000mm --puzzle tangram").says("smaller size");
    refused("history").says("shapes, areas and counting");
}
