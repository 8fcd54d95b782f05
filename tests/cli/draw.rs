//! `draw`, and the pictures that `solve` writes.

use std::collections::BTreeSet;
use std::fs;

use stomakhion::catalogue;
use stomakhion::diagram::{Paper, Theme};
use stomakhion::sheets::{Figure, Gallery, Style};

use crate::measure::{Bitmap, area, assert_near, extent, pdf_fills, svg_runs};
use crate::sandbox::Sandbox;

const FILLED: &str = "fill=\"#";

#[test]
fn a_square_of_120_mm_measures_120_mm_in_every_format() {
    let sandbox = Sandbox::new();
    for name in ["a.svg", "a.pdf", "a.png"] {
        sandbox.run(&["draw", "--size", "12cm", "--dpi", "200", "-o", name]).exits(0);
    }
    assert_near(extent(svg_runs(&sandbox.text("a.svg"), FILLED).iter().flatten()), [120.0; 2], 0.001);
    assert_near(extent(pdf_fills(&sandbox.read("a.pdf"))[0].iter().flatten()), [120.0; 2], 0.001);
    let bitmap = Bitmap::new(&sandbox.read("a.png"));
    assert_near([bitmap.pixels_per_mm * 25.4], [200.0], 0.02);
    assert_near(bitmap.inked(), [120.0 * bitmap.pixels_per_mm; 2], 1.0);
}

#[test]
fn no_paper_shows_between_the_pieces() {
    let sandbox = Sandbox::new();
    sandbox.run(&["draw", "--dpi", "25.4", "--size", "400mm", "-o", "a.png"]).exits(0);
    let bitmap = Bitmap::new(&sandbox.read("a.png"));
    let lightest =
        (0..14).map(|piece| Theme::Colour.piece(piece).rgb().map(u32::from).iter().sum::<u32>()).max();
    let inside = bitmap.pixels.chunks(bitmap.width).skip(21).take(398).flat_map(|row| &row[21..419]);
    assert_eq!(inside.map(|pixel| pixel.map(u32::from).iter().sum()).max(), lightest);
}

#[test]
fn a_piece_keeps_its_colour_in_every_picture() {
    let sandbox = Sandbox::new();
    let areas = |args: &[&str]| {
        sandbox.run(&[args, &["-o", "a.svg"]].concat()).exits(0);
        let svg = sandbox.text("a.svg");
        let coloured = |piece| svg_runs(&svg, &format!("fill=\"{}\"", Theme::Colour.piece(piece)));
        (0..14).map(|piece| (area(&coloured(piece)[0]) / 100.0).round() as u32).collect::<Vec<_>>()
    };
    let wanted = [24, 21, 12, 12, 12, 12, 12, 9, 6, 6, 6, 6, 3, 3];
    assert_eq!(areas(&["draw", "--pieces"]), wanted);
    assert_eq!(areas(&["solve", "--number", "137"]), wanted);
    assert_eq!(areas(&["draw", "rhombus", "--number", "20"]), wanted);
}

#[test]
fn a_saved_arrangement_draws_as_its_solution_does() {
    let sandbox = Sandbox::new();
    sandbox.run(&["solve", "--number", "9", "-o", "nine.json"]).exits(0);
    sandbox.run(&["draw", "nine.json", "--labels", "-o", "saved.svg"]).exits(0);
    sandbox.run(&["draw", "--number", "9", "--labels", "-o", "solved.svg"]).exits(0);
    assert_eq!(sandbox.text("saved.svg"), sandbox.text("solved.svg"));
}

#[test]
fn a_silhouette_gives_nothing_away_and_needs_no_solution() {
    let sandbox = Sandbox::new();
    sandbox.write("bar.toml", "[[region]]\noutline = [[0, 0], [16, 0], [16, 9], [0, 9]]");
    sandbox.run(&["draw", "bar.toml", "-o", "a.svg"]).exits(1).says("--silhouette");
    sandbox.run(&["draw", "bar.toml", "--silhouette", "-o", "a.svg"]).exits(0);
    let runs = svg_runs(&sandbox.text("a.svg"), FILLED);
    assert_eq!(runs.len(), 1);
    assert_near(extent(&runs[0]), [160.0, 90.0], 0.001);
}

#[test]
fn figures_beyond_the_range_of_floats_are_drawn_and_cut_whole() {
    let sandbox = Sandbox::new();
    let vast = format!("1{}", "0".repeat(200));
    for (start, end) in
        [(vast.clone(), format!("{vast} + 1")), ("0".into(), vast.clone()), ("0".into(), format!("1/{vast}"))]
    {
        let ring = format!(
            "[['{start}', '{start}'], ['{end}', '{start}'], ['{end}', '{end}'], ['{start}', '{end}']]"
        );
        sandbox.write("target.toml", format!("[[region]]\noutline = {ring}"));
        sandbox.write("set.toml", format!("[[piece]]\nname = 'A'\ncount = 4\noutline = {ring}"));
        sandbox.run(&["draw", "target.toml", "--silhouette", "-o", "a.svg"]).exits(0);
        assert_near(extent(&svg_runs(&sandbox.text("a.svg"), FILLED)[0]), [120.0; 2], 0.001);
        sandbox.run(&["cut", "--puzzle", "set.toml", "--kerf", "0.2", "-o", "a.svg"]).exits(0);
        assert_near(extent(&svg_runs(&sandbox.text("a.svg"), "#ff0000")[0]), [60.2; 2], 0.001);
    }
}

#[test]
fn a_needle_is_refused_and_not_lost() {
    let sandbox = Sandbox::new();
    let needle =
        |length| format!("[[piece]]\nname = 'N'\noutline = [[0, 0], [{length}, 0], [0, '1/1000000']]\n");
    sandbox.write("long.toml", needle(100_000_000));
    sandbox.write("thin.toml", needle(1) + "[[piece]]\nname = 'A'\noutline = [[0, 0], [1, 0], [0, 1]]");
    sandbox
        .run(&["draw", "--pieces", "--puzzle", "long.toml", "-o", "a.svg"])
        .exits(2)
        .says("within 5000 mm");
    sandbox.run(&["cut", "--puzzle", "long.toml", "-o", "a.svg"]).exits(2).says("within 5000 mm");
    sandbox.run(&["cut", "--puzzle", "thin.toml", "-o", "a.svg"]).exits(2).says("piece N is too thin");
}

#[test]
fn the_sheet_of_all_solutions_has_each_once() {
    let sandbox = Sandbox::new();
    sandbox.run(&["solve", "--all", "-o", "all.svg"]).exits(0);
    let svg = sandbox.text("all.svg");
    assert!((1..=536).all(|number| svg.contains(&format!(">{number}</text>"))));

    let pieces = svg_runs(&svg, FILLED);
    let fingerprint = |solution: &[Vec<[f64; 2]>]| {
        let points = || solution.iter().flatten();
        let corner = [0, 1].map(|axis| points().map(|point| point[axis]).fold(f64::MAX, f64::min));
        let unit = extent(points())[0] / 12.0;
        points()
            .map(|point| [0, 1].map(|axis| ((point[axis] - corner[axis]) / unit).round() as u8))
            .collect::<Vec<_>>()
    };
    assert_eq!(pieces.len(), 536 * 14);
    assert_eq!(pieces.chunks(14).map(fingerprint).collect::<BTreeSet<_>>().len(), 536);
}

#[test]
fn a_gallery_keeps_one_scale_unless_told_otherwise() {
    let layout = catalogue::stomakhion().layout();
    let mut gallery = Gallery::new("Title", "Subtitle");
    gallery.section("Shapes");
    for name in ["rhombus", "bow-tie", "rectangle-6x24", "right-triangle"] {
        gallery.push(
            Figure::silhouette(catalogue::target(name).unwrap().shape()),
            &format!("{name}\nand a note"),
        );
    }
    gallery.section("Moves");
    gallery.push(Figure::solved(&layout.shape().unwrap(), &layout).highlighting(&[2, 3]), "C and D");

    let svg = gallery.sheet(Some(Paper::A4), Style::default()).unwrap().to_svg();
    assert!(["Shapes", "Moves", "and a note"].iter().all(|words| svg.contains(words)));
    let in_full_colour = (0..14).filter(|&piece| svg.contains(&Theme::Colour.piece(piece).to_string()));
    assert_eq!(in_full_colour.collect::<Vec<_>>(), [2, 3]);
    let shapes = svg_runs(&svg, &format!("fill=\"{}\"", Theme::Colour.solid()));
    let [rhombus, bow_tie] = [area(&shapes[0]), area(&shapes[1]) + area(&shapes[2])];
    assert_near([rhombus], [bow_tie], 0.1);
}

#[test]
fn a_titled_picture_is_read_back_as_its_figure() {
    let sandbox = Sandbox::new();
    sandbox.run(&["draw", "bow-tie", "--silhouette", "--title", "Bow tie", "-o", "a.svg"]).exits(0);
    sandbox.run(&["check", "a.svg"]).exits(0).says("solved");
}

#[test]
fn a_folder_gets_a_file_for_each_solution() {
    let sandbox = Sandbox::new();
    sandbox.run(&["solve", "--all", "--no-flip", "-o", "each/"]).exits(0);
    sandbox.run(&["solve", "--all", "--no-flip", "-o", "each/no. {}.pdf"]).exits(0);
    let names: BTreeSet<_> =
        fs::read_dir(sandbox.path("each")).unwrap().map(|file| file.unwrap().file_name()).collect();
    let wanted = (1..=4)
        .flat_map(|number| [format!("square-{number}.svg").into(), format!("no. {number}.pdf").into()]);
    assert_eq!(names, wanted.collect());
}

#[test]
fn the_terminal_gets_named_pieces_and_no_escape_codes_in_a_pipe() {
    let run = Sandbox::new().run(&["draw"]).exits(0);
    assert!(('A'..='N').all(|name| run.stdout.matches(name).count() == 1), "{}", run.stdout);
    assert!(!run.stdout.contains('\x1b'));
    assert_eq!(run.stdout.lines().count(), 24);
}

#[test]
fn line_art_uses_only_black_and_white() {
    let sandbox = Sandbox::new();
    for theme in ["line", "photocopy"] {
        sandbox
            .run(&["draw", "--theme", theme, "--labels", "--grid", "--hints", "3", "-o", "a.svg"])
            .exits(0);
        let svg = sandbox.text("a.svg");
        let colours = svg
            .split("=\"#")
            .skip(1)
            .map(|rest| &rest[..7])
            .filter(|code| u32::from_str_radix(&code[..6], 16).is_ok());
        assert_eq!(colours.collect::<BTreeSet<_>>(), ["000000\"", "ffffff\""].into());
    }
}

#[test]
fn a_title_stays_text_and_a_missing_glyph_is_reported() {
    let sandbox = Sandbox::new();
    let run = sandbox.run(&["draw", "--title", "<b>\"Στομάχιον\" & 'co'", "-o", "a.svg"]).exits(0);
    assert!(!run.stderr.contains("warning"));
    assert!(sandbox.text("a.svg").contains(">&lt;b&gt;\"Στομάχιον\" &amp; 'co'</text>"));
    sandbox.run(&["draw", "--title", "七", "-o", "a.pdf"]).exits(0).says("no glyph for 七 (U+4E03)");
}

#[test]
fn absurd_requests_are_refused_and_leave_the_old_file() {
    let sandbox = Sandbox::new();
    sandbox.write("a.png", "old");
    for (flags, fix) in [
        (&["--size", "0"][..], "between 5 mm and 5000 mm"),
        (&["--size", "-3cm"], "between 5 mm and 5000 mm"),
        (&["--size", "1e12mm"], "between 5 mm and 5000 mm"),
        (&["--size", "12,5cm"], "comma"),
        (&["--dpi", "0"], "from 10 to 4800"),
        (&["--dpi", "-300"], "from 10 to 4800"),
        (&["--dpi", "NaN"], "from 10 to 4800"),
        (&["--size", "400cm", "--dpi", "4800"], "lower the dpi"),
        (&["--theme", "plaid"], "use colour, ivory"),
        (&["--hints", "15"], "14 pieces"),
    ] {
        sandbox.run(&[&["draw", "-o", "a.png"], flags].concat()).exits(2).says(fix);
    }
    sandbox.run(&["draw", "-o", "a.gif"]).exits(2).says(".svg, .png, .pdf");
    assert_eq!(sandbox.text("a.png"), "old");
}

#[test]
fn a_piece_dragged_in_an_editor_takes_its_lines_and_label_along() {
    let sandbox = Sandbox::new();
    sandbox.run(&["draw", "-p", "tangram", "--labels", "--size", "100", "-o", "square.svg"]).exits(0);
    let svg = sandbox.text("square.svg");
    let first = svg.find("<g id=\"g1\" inkscape:label=").unwrap();
    assert_eq!(svg.matches("inkscape:label=").count(), 7);
    assert!(!svg[..first].contains("<path"), "only the page lies under the pieces");
    let group = &svg[first..svg.find("<g id=\"g2\"").unwrap()];
    assert!(group.contains("stroke=") && group.contains("class=\"text\""), "{group}");

    sandbox.write("dragged.svg", svg.replace("id=\"g1\"", "id=\"g1\" transform=\"translate(150 3)\""));
    let answer = sandbox.run(&["check", "dragged.svg", "-p", "tangram", "--json"]).exits(0).json();
    assert!(answer["verdict"] == "solved" && answer["parts"] == 2, "{answer}");
}
