//! `cut`, measured from the files that it writes.

use crate::measure::{Run, area, assert_near, dxf_runs, extent, sides, svg_runs};
use crate::sandbox::{Sandbox, words};

type Point = [f64; 2];

const CUT: &str = "stroke=\"#ff0000\"";

fn cuts(sandbox: &Sandbox, flags: &[&str]) -> Vec<Run> {
    sandbox.run(&[&["cut", "-o", "set.svg"], flags].concat()).exits(0);
    svg_runs(&sandbox.text("set.svg"), CUT)
}

fn length([a, b]: [Point; 2]) -> f64 {
    (b[0] - a[0]).hypot(b[1] - a[1])
}

fn lies_on(point: Point, [a, b]: [Point; 2]) -> bool {
    length([a, point]) + length([point, b]) - length([a, b]) < 1e-6
}

fn along([a, b]: [Point; 2], share: f64) -> Point {
    [0, 1].map(|axis| a[axis] + share * (b[axis] - a[axis]))
}

fn from_corner(runs: Vec<Run>) -> Vec<Run> {
    let corner = [0, 1].map(|axis| runs.iter().flatten().map(|point| point[axis]).fold(f64::MAX, f64::min));
    runs.into_iter()
        .map(|run| run.into_iter().map(|[x, y]| [x - corner[0], y - corner[1]]).collect())
        .collect()
}

fn perimeter(run: &Run) -> f64 {
    sides(run).map(length).sum()
}

#[test]
fn every_line_is_cut_exactly_once() {
    let sandbox = Sandbox::new();
    sandbox
        .write("bars.toml", "[[piece]]\nname = 'A'\ncount = 4\noutline = [[0, 0], [3, 0], [3, 2], [0, 2]]");
    let hole = "holes = [[[2, 2], [3, 2], [3, 3], [2, 3]]]";
    sandbox.write("frame.toml", format!("[[region]]\noutline = [[0, 0], [5, 0], [5, 5], [0, 5]]\n{hole}"));
    for choice in [
        &["--number", "1"][..],
        &["--number", "400"],
        &["rhombus", "--number", "7"],
        &["frame.toml", "--puzzle", "bars.toml"],
    ] {
        let strokes = from_corner(cuts(&sandbox, choice));
        sandbox.run(&[&["draw", "-o", "drawn.svg"], choice].concat()).exits(0);
        let pieces = from_corner(svg_runs(&sandbox.text("drawn.svg"), "fill=\"#"));

        let samples = |runs: &[Run]| -> Vec<Point> {
            let shares = (0..13).map(|step| (f64::from(step) + 0.413) / 13.0);
            runs.iter()
                .flat_map(sides)
                .flat_map(|side| shares.clone().map(move |share| along(side, share)))
                .collect()
        };
        let crossings =
            |point, runs: &[Run]| runs.iter().flat_map(sides).filter(|&side| lies_on(point, side)).count();
        assert!(samples(&pieces).into_iter().all(|point| crossings(point, &strokes) == 1), "{choice:?}");
        assert!(samples(&strokes).into_iter().all(|point| crossings(point, &pieces) >= 1), "{choice:?}");
    }
}

#[test]
fn straight_lines_are_whole_and_the_outline_is_last() {
    let strokes = cuts(&Sandbox::new(), &[]);
    let (outline, inner) = strokes.split_last().unwrap();
    assert_near([area(outline), perimeter(outline)], [120.0 * 120.0, 480.0], 0.001);
    // The classic drawing's diagonal runs from corner to corner past six pieces.
    assert!(inner.iter().flat_map(sides).any(|side| (length(side) - 120.0 * 2f64.sqrt()).abs() < 0.001));
}

#[test]
fn the_kerf_moves_each_side_out_by_half() {
    let sandbox = Sandbox::new();
    for puzzle in ["stomakhion", "stomakhion-11", "pentominoes"] {
        let plain = cuts(&sandbox, &["--puzzle", puzzle, "--kerf", "0"]);
        let grown = cuts(&sandbox, &["--puzzle", puzzle, "--kerf", "0.3mm"]);
        assert_near([plain.iter().map(area).sum()], [120.0 * 120.0], 0.1);
        assert_eq!(plain.len(), grown.len());
        for (plain, grown) in plain.iter().zip(&grown) {
            // With every side moved out by d, the area gained is d times the mean of the two perimeters.
            let moved = (area(grown) - area(plain)) / ((perimeter(grown) + perimeter(plain)) / 2.0);
            assert_near([moved], [0.15], 0.001);
            assert_eq!((grown.len(), grown.first()), (plain.len(), grown.last()));
        }
    }
}

#[test]
fn each_side_of_an_oblong_gains_half_the_kerf() {
    let sandbox = Sandbox::new();
    sandbox.write("bar.toml", "[[piece]]\nname = 'A'\noutline = [[0, 0], [4, 0], [4, 1], [0, 1]]");
    let outlines = cuts(&sandbox, &["--puzzle", "bar.toml", "--size", "20mm", "--kerf", "0.2"]);
    assert_near(extent(&outlines[0]), [40.2, 10.2], 0.001);
}

#[test]
fn separate_pieces_keep_two_millimetres_between_their_cuts() {
    let distance = |point: Point, [a, b]: [Point; 2]| {
        let share =
            ((point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1])) / length([a, b]).powi(2);
        length([point, along([a, b], share.clamp(0.0, 1.0))])
    };
    for puzzle in ["stomakhion", "stomakhion-11", "pentominoes"] {
        let outlines = cuts(&Sandbox::new(), &["--puzzle", puzzle, "--kerf", "0.5"]);
        for (a, b) in
            outlines.iter().flat_map(|a| outlines.iter().map(move |b| (a, b))).filter(|(a, b)| a != b)
        {
            assert!(a.iter().all(|&corner| sides(b).all(|side| distance(corner, side) >= 2.499)), "{puzzle}");
        }
    }
}

#[test]
fn a_tray_leaves_its_clearance_after_the_kerf() {
    let sandbox = Sandbox::new();
    // The opening is followed by the frame's edge and the base, whose corners are round.
    let opening = |flags: &[&str]| extent(cuts(&sandbox, flags).last().unwrap());
    assert_near(opening(&["--tray", "--clearance", "1mm"]), [122.0; 2], 0.001);
    assert_near(opening(&["--tray", "--clearance", "1mm", "--kerf", "0.2mm"]), [121.8; 2], 0.001);
    assert_near(opening(&["--tray-for", "rectangle-6x24", "--clearance", "0"]), [240.0, 60.0], 0.001);
}

#[test]
fn labels_are_paths_on_a_layer_of_their_own() {
    let sandbox = Sandbox::new();
    sandbox.run(&["cut", "-o", "set.svg"]).exits(0);
    let svg = sandbox.text("set.svg");
    let (engraved, cut) = svg.split_once("<g id=\"cut\"").unwrap();
    assert_eq!(engraved.matches("fill=\"#0000ff\"").count(), 14);
    assert!(
        !engraved.contains(CUT)
            && !cut.contains("#0000ff")
            && !svg.contains("<text")
            && !svg.contains("<rect")
    );

    sandbox.run(&["cut", "-o", "set.dxf"]).exits(0);
    let dxf = sandbox.text("set.dxf").split_whitespace().collect::<Vec<_>>().join(" ");
    assert_eq!(dxf.matches("POLYLINE 8 cut 62 1 ").count(), svg_runs(&svg, CUT).len());
    assert!(dxf.contains("POLYLINE 8 engrave 62 5 ") && dxf.contains("$INSUNITS 70 4"));

    sandbox.run(&["cut", "--no-labels", "-o", "set.svg"]).exits(0);
    assert!(!sandbox.text("set.svg").contains("#0000ff"));
}

#[test]
fn each_colour_has_one_job_and_no_fills_overlap() {
    for job in ["triodion cut", "tavla cut", "zatrikon cut", "cut --tray-for tankard --title Tankard"] {
        let sandbox = Sandbox::new();
        sandbox.run(&words(&format!("{job} -o set.svg"))).exits(0);
        let svg = sandbox.text("set.svg");
        let layers = Vec::from_iter(svg.split("<g id=").skip(1));
        let paints = ["fill=\"#0000ff\"", "stroke=\"#00ff00\"", CUT];
        assert_eq!(layers.len(), 3, "{job}");
        for (layer, paint) in layers.iter().zip(paints) {
            assert_eq!(layer.matches("<path").count(), layer.matches(paint).count(), "{job}");
            assert_eq!(layer.matches("=\"#").count(), layer.matches(paint).count(), "{job}");
        }

        // A laser fills by the even-odd rule, so it would leave bare what two fills both cover.
        let edges = Vec::from_iter(svg_runs(&svg, paints[0]).iter().flat_map(sides));
        for y in (0..600).map(|row| f64::from(row) + 0.371_23) {
            let crossing = |&[a, b]: &[Point; 2]| {
                ((a[1] < y) != (b[1] < y)).then(|| (along([a, b], (y - a[1]) / (b[1] - a[1]))[0], a[1] < y))
            };
            let mut crossings = Vec::from_iter(edges.iter().filter_map(crossing));
            crossings.sort_by(|a, b| a.0.total_cmp(&b.0));
            assert!(crossings.windows(2).all(|pair| pair[0].1 != pair[1].1), "{job} at {y}");
        }
    }
}

#[test]
fn a_kerf_is_undone_when_pieces_on_no_grid_are_read_back() {
    for (set, target, counts) in [("penrose", "decagon", ":6,\"tilings\":62,"), ("dudeney", "square", ":1,")]
    {
        for file in ["set.svg", "set.dxf"] {
            let sandbox = Sandbox::new();
            sandbox.run(&["cut", "-p", set, "--kerf", "0.2mm", "-o", file]).exits(0);
            let run = sandbox.run(&["count", target, "-p", file, "--rescale", "--json"]).exits(0);
            assert!(run.stdout.contains(&format!("\"distinct\"{counts}")), "{set} in {file}: {run:#?}");
        }
    }
}

#[test]
fn a_hole_is_not_read_back_as_a_piece() {
    for (flags, file) in
        [("--no-labels", "o.svg"), ("--no-labels --tray", "o.dxf"), ("", "o.svg"), ("", "o.dxf")]
    {
        let sandbox = Sandbox::new();
        sandbox.run(&words(format!("cut letter-o -o {file} {flags}").trim())).exits(0);
        assert_eq!(
            sandbox.run(&["count", "square", "-p", file, "--json"]).json()["distinct"],
            536,
            "{flags} {file}"
        );
    }
}

#[test]
fn a_name_is_circled_on_the_back_of_a_piece() {
    let sandbox = Sandbox::new();
    let solution = sandbox.run(&words("solve cat --number 1 --json")).stdout;
    sandbox.run(&words("cut cat --number 1 -o cat.svg")).exits(0);
    let is_round = |run: &&Run| perimeter(run).powi(2) < 1.01 * 4.0 * std::f64::consts::PI * area(run);
    let circles = svg_runs(&sandbox.text("cat.svg"), "fill=\"#0000ff\"").iter().filter(is_round).count();
    assert!(
        circles > 0 && circles == 2 * solution.matches("\"flipped\":true").count(),
        "{circles}: {solution}"
    );
}

#[test]
fn a_sheet_that_is_left_from_a_longer_series_is_pointed_out() {
    let sandbox = Sandbox::new();
    sandbox.run(&words("cut --size 20cm --tray --bed 400x300mm -o large.svg")).exits(0);
    sandbox
        .run(&words("cut --size 20cm --tray --bed 600x400mm -o large.svg"))
        .says("large-3.svg is an older file");
}

#[test]
fn thin_tips_are_reported_with_the_size_that_mends_them() {
    let sandbox = Sandbox::new();
    let run = sandbox.run(&["cut", "--size", "40mm", "-o", "set.svg"]).exits(0).says("14.0° tip of piece M");
    let size = run.stderr.split_once("--size ").unwrap().1.split_whitespace().next().unwrap();
    assert!(!sandbox.run(&["cut", "--size", size, "-o", "set.svg"]).exits(0).stderr.contains("warning"));
}

#[test]
fn an_absurd_kerf_is_refused() {
    for kerf in ["-0.1", "50mm", "wide"] {
        Sandbox::new().run(&["cut", "--kerf", kerf, "-o", "set.svg"]).exits(2).says("--kerf");
    }
}

/// The closed cuts of each sheet, as the boxes round them: left, bottom, right and top.
fn boxes_on_sheets(flags: &str) -> Vec<Vec<[f64; 4]>> {
    let sandbox = Sandbox::new();
    sandbox.run(&words(&format!("{flags} -o sheets/part.dxf"))).exits(0);
    let around = |run: &Run| {
        let start = [f64::MAX, f64::MAX, f64::MIN, f64::MIN];
        run.iter().fold(start, |[left, low, right, high], &[x, y]| {
            [left.min(x), low.min(y), right.max(x), high.max(y)]
        })
    };
    let files = std::fs::read_dir(sandbox.path("sheets")).unwrap().map(|file| file.unwrap().path());
    files
        .map(|file| dxf_runs(&std::fs::read_to_string(file).unwrap(), "cut").iter().map(around).collect())
        .collect()
}

#[test]
fn every_part_lies_inside_the_bed_once() {
    for (job, [width, height], sheets, parts) in [
        ("cut --size 20cm --kerf 0.2 --tray-only", [300.0, 260.0], 2, 3),
        ("cut --size 30cm --kerf 0.2", [320.0, 200.0], 4, 14),
        ("tavla cut --size 36cm", [300.0, 400.0], 2, 31),
        ("zatrikon cut --size 40cm", [600.0, 400.0], 1, 33),
    ] {
        let packed = boxes_on_sheets(&format!("{job} --bed {width}x{height}mm"));
        assert!(packed.len() <= sheets, "{job}: {} sheets", packed.len());
        assert_eq!(packed.concat().len(), parts, "{job}");
        for sheet in &packed {
            for (index, a) in sheet.iter().enumerate() {
                assert!(
                    a[0].min(a[1]) > -0.001 && a[2] < width + 0.001 && a[3] < height + 0.001,
                    "{job}: {a:?}"
                );
                let is_apart =
                    |b: &[f64; 4]| (a[0] - b[2]).max(b[0] - a[2]).max(a[1] - b[3]).max(b[1] - a[3]) > 2.9;
                // A tray's opening comes just before the frame that holds it.
                let is_opening =
                    |b: &[f64; 4]| job.contains("tray") && a[0] < b[0] && b[2] < a[2] && a[1] < b[1];
                assert!(sheet[..index].iter().all(|b| is_apart(b) || is_opening(b)), "{job}: {a:?}");
            }
        }
    }
}

#[test]
fn a_set_and_its_tray_share_sheets_with_no_cut_lost() {
    let count = |flags: &str| Vec::from_iter(boxes_on_sheets(flags).iter().map(Vec::len));
    let (strip, packed) = (count("cut --size 20cm --tray"), count("cut --size 20cm --tray --bed 600x400mm"));
    assert_eq!((strip.len(), packed.len(), packed.iter().sum()), (1, 2, strip[0]));
}

#[test]
fn a_part_larger_than_the_bed_is_refused_with_its_size() {
    let sandbox = Sandbox::new();
    let refused = |line: &str| sandbox.run(&words(&format!("{line} -o set.svg"))).exits(2);
    refused("cut --size 20cm --tray --bed 220x220").says("the tray's frame measures 241.0 x 241.0 mm");
    refused("tavla cut --size 50cm --bed 40x40cm").says("the board measures 500.0");
    refused("cut --bed wide").says("600x400mm");
    refused("cut --line-width 0").says("--line-width");
    assert!(!sandbox.path("set.svg").exists());
}

#[test]
fn a_hairline_is_written_as_thin_as_it_is_asked_for() {
    let sandbox = Sandbox::new();
    sandbox.run(&words("cut --line-width 0.001in -o set.svg")).exits(0);
    let svg = sandbox.text("set.svg");
    assert_eq!(svg.matches("stroke-width=\"0.0254\"").count(), svg_runs(&svg, CUT).len());
}

#[test]
fn a_notch_adds_half_a_circle_to_the_opening() {
    let sandbox = Sandbox::new();
    for shape in ["square", "right-triangle", "elephant"] {
        let opening = |flags: &[&str]| -> f64 {
            cuts(&sandbox, &[&["--tray-only", "--size", "100", "--tray-for", shape], flags].concat())
                .iter()
                .map(area)
                .sum()
        };
        assert_near([opening(&["--notch"]) - opening(&[])], [std::f64::consts::PI * 49.0 / 2.0], 0.2);
    }
}
