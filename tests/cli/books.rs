//! Pictures for a book: their width, background, greys, captions and lines.

use crate::measure::{Bitmap, svg_texts};
use crate::sandbox::{Sandbox, words};

const PICTURES: [&str; 4] =
    ["draw --grid --labels", "solve bow-tie --all", "zatrikon diagram --move b4", "tavla diagram --dice 256"];

fn drawn(command: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.run(&words(&format!("{command} -o p.svg"))).exits(0);
    sandbox.text("p.svg")
}

#[test]
fn a_small_grey_picture_has_its_width_no_colour_no_background_and_no_hairline() {
    for command in PICTURES {
        let svg = drawn(&format!("{command} --width 25mm --theme grey --transparent"));
        assert!(svg.contains(" width=\"25mm\"") && !svg.contains("<rect"), "{command}");
        let colours = Vec::from_iter(
            ["fill=\"#", "stroke=\"#"].iter().flat_map(|mark| svg.split(mark).skip(1)).map(|rest| &rest[..6]),
        );
        assert!(
            colours.len() > 10 && colours.iter().all(|hex| hex[..2] == hex[2..4] && hex[..2] == hex[4..]),
            "{command}"
        );
        let widths = svg
            .split("stroke-width=\"")
            .skip(1)
            .map(|rest| rest.split('"').next().unwrap().parse::<f64>().unwrap());
        let thinnest = widths.reduce(f64::min).unwrap() * 72.0 / 25.4;
        assert!((0.25..0.3).contains(&thinnest), "{command}: {thinnest} pt");
    }
}

#[test]
fn a_transparent_png_has_clear_corners() {
    let sandbox = Sandbox::new();
    sandbox.run(&words("draw --pieces --transparent --width 1in --dpi 100 -o p.png")).exits(0);
    let png = sandbox.read("p.png");
    // The header's colour type 6 is RGBA, and a clear pixel keeps no colour.
    assert_eq!((png[25], Bitmap::new(&png).width, Bitmap::new(&png).pixels[0]), (6, 100, [0; 3]));
}

#[test]
fn a_long_title_wraps_and_stays_whole_and_readable() {
    let title = Vec::from_iter((1..=28).map(|number| format!("Word{number}"))).join(" ");
    let pages = [
        "draw --pieces --width 50mm",
        "solve bow-tie --all",
        "triodion diagram --width 50mm",
        "print --areas",
    ];
    for command in pages {
        let texts = svg_texts(&drawn(&format!("{command} --title \"{title}\"")));
        let lines = Vec::from_iter(texts.iter().filter(|text| text.words.contains("Word")));
        assert!(
            lines.len() > 1 && lines.iter().all(|line| line.points >= 6.0 && line.at[0] > 0.0),
            "{command}: {lines:?}"
        );
        assert_eq!(
            Vec::from_iter(lines.iter().map(|line| line.words.as_str())).join(" "),
            title,
            "{command}"
        );
    }
}

#[test]
fn a_sheet_can_do_without_its_words() {
    assert!(drawn("solve bow-tie --all").contains("to make the bow tie from 14 pieces"));
    assert!(svg_texts(&drawn("solve bow-tie --all --no-caption")).is_empty());
}
