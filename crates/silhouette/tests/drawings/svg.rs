//! What counts as the drawn area of an SVG file.

use stomakhion_silhouette::{Drawing, ReadError};

use crate::page;

const SQUARE: &str = r#"<path d="M10 10h20v20h-20z"/>"#;

#[track_caller]
fn has_area(bytes: &[u8], area: f64) -> Drawing {
    let drawing = Drawing::read(bytes).unwrap();
    assert!(
        (drawing.area() / area - 1.0).abs() < 1e-3,
        "{} in {}",
        drawing.area(),
        String::from_utf8_lossy(bytes)
    );
    drawing
}

#[test]
fn one_square_reads_alike_however_it_is_written() {
    for body in [
        SQUARE,
        r#"<polygon points="10,10 30,10 30,30 10,30"/>"#,
        r#"<g transform="translate(10 10)"><g transform="scale(2)"><rect width="10" height="10"/></g></g>"#,
        r#"<path d="M10 10C15 10 25 10 30 10Q30 20 30 30L10 30Z"/>"#,
        r#"<style>.a{fill:red}.b{display:none}</style><g fill="none"><rect class="a" x="10" y="10" width="20" height="20"/></g><circle class="b" r="9"/>"#,
        r##"<defs><rect id="r" width="20" height="20"/></defs><use xlink:href="#r" x="10" y="10"/>"##,
        r##"<symbol id="s" viewBox="0 0 1 1"><rect width="1" height="1"/></symbol><use href="#s" x="10" y="10" width="20" height="20"/>"##,
        r#"<path fill="none" stroke="red" stroke-width="5" d="M10 10H30V30H10V10"/>"#,
        r#"<path d="M10 10H30V30Z"/><path d="M10 10V30H30Z"/>"#,
        r#"<clipPath id="c"><rect x="10" y="10" width="20" height="20"/></clipPath><circle r="90" clip-path="url(#c)"/>"#,
        r#"<pattern id="p" width="1" height="1"><circle r="1"/></pattern><path fill="url(#p)" d="M10 10h20v20h-20z"/>"#,
        r#"<linearGradient id="g"><stop/><stop offset="1"/></linearGradient><path fill="url(#g)" d="M10 10h20v20h-20z"/>"#,
        r#"<filter id="f"><feGaussianBlur stdDeviation="9"/></filter><path filter="url(#f)" d="M10 10h20v20h-20z"/>"#,
        r#"<style>g path{fill:red!important}#p,circle{fill:none}</style><g><path id="p" style="fill:none" d="M10 10h20v20h-20z"/></g><circle r="9"/>"#,
        r#"<marker id="m"><circle r="5"/></marker><path marker-mid="url(#m)" d="M10 10h20v20h-20z"/>"#,
        "<path d='M10 10h20v20h\u{2212}20z'/>",
    ] {
        let mut corners = has_area(&page(body), 400.0).rings().concat();
        corners.sort_by(|a, b| a.partial_cmp(b).unwrap());
        assert_eq!(corners, [[10.0, 10.0], [10.0, 30.0], [30.0, 10.0], [30.0, 30.0]], "{body}");
    }
}

#[test]
fn fill_rules_and_curves_are_obeyed() {
    let nested = "M0 0h40v40h-40z M10 10h20v20h-20z";
    has_area(&page(&format!(r#"<path d="{nested}"/>"#)), 1600.0);
    assert_eq!(
        has_area(&page(&format!(r#"<path fill-rule="evenodd" d="{nested}"/>"#)), 1200.0).rings().len(),
        2
    );
    has_area(&page(r#"<circle cx="-500" cy="50" r="10"/>"#), 314.0);
}

#[test]
fn the_page_its_grid_captions_and_hidden_things_are_ignored_and_named() {
    let clutter = r##"<rect width="100%" height="100%" fill="#fff"/><path d="M0 50H100" stroke="grey"/>
        <text>Cat</text><circle r="9" opacity="0"/><style>.h{display:none}</style><circle r="9" class="h"/><circle r="9" visibility="hidden"/>
        <circle r="9" fill-opacity="0"/><image href="photo.png" width="9" height="9"/>"##;
    let drawing = has_area(&page(&format!("{clutter}{SQUARE}")), 400.0);
    assert_eq!(
        drawing.notes(),
        ["ignored 1 page background, 1 unfilled line, 1 text, 1 bitmap, 4 hidden objects"]
    );
}

#[test]
fn a_rectangle_is_the_page_only_if_it_covers_it_and_is_not_alone() {
    has_area(&page(r#"<rect width="100" height="100"/>"#), 10_000.0);
    has_area(&page(&format!(r#"<rect width="100" height="90"/>{SQUARE}"#)), 9000.0);
    has_area(
        &page(&format!(r#"<rect width="100" height="100"/><g fill="none" stroke="red">{SQUARE}</g>"#)),
        400.0,
    );
    has_area(format!(r#"<svg><rect width="100%" height="100%"/>{SQUARE}</svg>"#).as_bytes(), 400.0);
    // With no stated page, a large rectangle at the origin is part of the figure.
    has_area(br#"<svg><rect width="200" height="200"/><path d="M200 0h100v100z"/></svg>"#, 45_000.0);
}

#[test]
fn every_encoding_reads_alike() {
    let text = |encoding| {
        format!(
            "<?xml version='1.0' encoding='{encoding}'?>\r\n<svg>\r\n<g id='Étoile'>{SQUARE}</g></svg>\r\n"
        )
    };
    let utf16 =
        |text: String, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    for bytes in [
        format!("\u{feff}{}", text("UTF-8")).into_bytes(),
        utf16(format!("\u{feff}{}", text("UTF-16")), u16::to_le_bytes),
        utf16(format!("\u{feff}{}", text("UTF-16")), u16::to_be_bytes),
        text("ISO-8859-1").chars().map(|letter| letter as u8).collect(),
    ] {
        assert_eq!(Drawing::read_part(&bytes, "Étoile").unwrap().area(), 400.0);
    }
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let error = Drawing::read(&utf16(text("UTF-16"), unit)).unwrap_err();
        assert!(error.to_string().contains("UTF-16 without a byte-order mark"), "{error}");
    }
}

#[test]
fn several_figures_are_listed_and_can_be_selected() {
    let file = page(
        r#"<g inkscape:groupmode="layer" inkscape:label="Cat"><rect width="10" height="10"/></g>
        <g inkscape:groupmode="layer" id="layer2"><rect id="fox" width="20" height="20"/><rect x="60" width="30" height="30"/></g>"#,
    );
    assert_eq!(Drawing::read(&file).unwrap().figures(), ["Cat", "fox", "3"]);
    for (name, area) in [("Cat", 100.0), ("cat", 100.0), ("#fox", 400.0), ("3", 900.0), ("layer2", 1300.0)] {
        assert_eq!(Drawing::read_part(&file, name).unwrap().area(), area, "{name}");
    }
    let message = Drawing::read_part(&file, "dog").unwrap_err().to_string();
    assert!(message.contains(r#"choose from "Cat", "fox", "3", "layer2""#), "{message}");
}

#[test]
fn an_unusable_file_gets_its_cause() {
    let whole = page(SQUARE);
    for (bytes, error) in [
        (b" \n".to_vec(), ReadError::Empty),
        (whole[..whole.len() - 12].to_vec(), ReadError::CutOff),
        (whole[..whole.len() - 6].to_vec(), ReadError::CutOff),
        (b"%PDF-1.7".to_vec(), ReadError::OtherFormat("a PDF file")),
        (page("<g/>"), ReadError::NothingDrawn),
        (page(r#"<rect width="100" height="100" fill="white"/>"#), ReadError::NothingDrawn),
        (page(r#"<path fill="none" stroke="red" d="M0 0H9V9"/>"#), ReadError::OpenPath),
        (page(r#"<image href="data:image/png;base64,AAAA" width="9" height="9"/>"#), ReadError::OnlyBitmap),
    ] {
        assert_eq!(Drawing::read(&bytes).unwrap_err(), error);
    }
    for body in [
        r#"<path d="M0 0H9V9L3 oops Z"/>"#,
        r#"<polygon points="0,0 9,0 9,9 4"/>"#,
        r#"<g transform="turn(3)"/>"#,
    ] {
        let message =
            Drawing::read(&[b"\n\n", &page(&format!("\n{body}"))[..]].concat()).unwrap_err().to_string();
        assert!(message.contains("on line 5 cannot be read"), "{message}");
    }
}

#[test]
fn a_written_outline_keeps_its_page() {
    let file = br#"<svg width="5cm" height="5cm" viewBox="0 0 50 50"><path d="M10 10h20v20z"/></svg>"#;
    let written = Drawing::read(file).unwrap().to_svg();
    assert!(written.contains(r#"width="5cm" height="5cm" viewBox="0 0 50 50""#), "{written}");
    has_area(written.as_bytes(), 200.0);
}

#[test]
fn the_css_of_drawing_programs_is_applied() {
    for body in [
        r#"<rect width="10" height="20" style="TRANSFORM: translate(10PX, 10px) scale(2, 1)"/>"#,
        r#"<rect width="20" height="20" style="transform:translate(30px,10px) rotate(90deg)"/>"#,
        // Figma, draw.io twice, Inkscape, matplotlib, CorelDRAW, Illustrator and LibreOffice.
        r##"<path d="M10 10h20v20h-20z" fill="#ccc" style="fill:#ccc;fill:color(display-p3 0.8 0.8 0.8);fill-opacity:1;"/>"##,
        r#"<path d="M10 10h20v20h-20z" fill="none" style="fill:light-dark(rgb(0, 0, 0), var(--dark, #fff))"/>"#,
        r##"<style>@supports (color: light-dark(#000, #fff)) { #a { --bg: light-dark(#ffffff, var(--dark, #121212)); } }</style>
            <path d="M10 10h20v20h-20z" stroke="#000" style="fill: var(--bg, #ffffff);"/>"##,
        r#"<circle r="9" style="-inkscape-font-specification:'Sans; Bold';font:12px/1.2 a;fill:none"/><path d="M10 10h20v20h-20z"/>"#,
        r##"<style>*{stroke-linejoin: round}</style><path d="M0 0H100V100H0z" style="fill: #ffffff"/>
            <path d="M5 5H95V95H5z" style="fill: #ffffff"/><path d="M5 5V95" style="fill: none; stroke: #000000"/>
            <path d="M10 10h20v20h-20z" style="fill: none; stroke: #1f77b4"/>"##,
        r#"<style><![CDATA[@font-face{font-family:"A";src:url("a;b")} .fil0 {fill:none} .fil1 {fill:#2B2A29;fill-rule:nonzero}]]></style>
            <circle class="fil0" r="9"/><path class="fil1" d="M10 10h20v20h-20z"/>"#,
        r#"<style>.cls-1,.cls-3{fill:none;}.cls-2{clip-path:url(#Clip);isolation:isolate}</style>
            <clipPath id="Clip"><path class="cls-1" d="M10 10h20v20h-20z"/></clipPath><g class="cls-2"><circle r="90"/></g>"#,
        r#"<rect class="BoundingBox" stroke="none" fill="none" width="40" height="40"/><path fill="rgb(255,255,255)" stroke="none"
            d="M10 10h20v20h-20z"/><path fill="none" stroke="rgb(52,101,164)" d="M10 10h20v20h-20z"/>"#,
        r#"<style>@import url(https://fonts.example/css);@media print{path{display:none}}
            text:nth-child(2){font-weight:bold}</style><path d="M10 10h20v20h-20z"/>"#,
        r#"<clipPath id="a"><path d="M10 0H99V30H10Z"/></clipPath><clipPath id="b"><path clip-path="url(#a)" d="M0 10H30V99H0Z"/></clipPath>
            <circle r="90" clip-path="url(#b)"/>"#,
    ] {
        let mut corners = has_area(&page(body), 400.0).rings().concat();
        corners.iter_mut().flatten().for_each(|at| *at = at.round());
        assert!(corners.contains(&[10.0, 10.0]) && corners.contains(&[30.0, 30.0]), "{corners:?} for {body}");
    }
}

#[test]
fn the_root_may_stretch_the_drawing_and_the_written_outline_looks_the_same() {
    for root in [
        r#"width="200" height="100" preserveAspectRatio="none""#,
        r#"transform="scale(2 1)""#,
        r#"style="transform:scale(2, 1)""#,
    ] {
        let drawing =
            has_area(format!(r#"<svg viewBox="0 0 100 100" {root}>{SQUARE}</svg>"#).as_bytes(), 800.0);
        has_area(drawing.to_svg().as_bytes(), 800.0);
    }
    has_area(
        format!(r#"<svg viewBox="0 0 100 100" transform="rotate(30) scale(2)">{SQUARE}</svg>"#).as_bytes(),
        400.0,
    );
}

#[test]
fn a_long_css_transform_is_applied() {
    let sheet = format!("path{{transform:{}scale(2)}}", "translate(0px, 0px) ".repeat(30));
    has_area(&page(&format!("<style>{sheet}</style>{SQUARE}")), 1600.0);
}

#[test]
fn a_template_takes_a_fallback_only_if_the_variable_is_never_set() {
    let file = |style: &str| {
        page(&format!(
            r##"<defs><rect id="r" width="9" height="9" fill="var(--c, red)"/></defs><use href="#r" style="{style}"/>"##
        ))
    };
    has_area(&file("--other: none"), 81.0);
    assert!(matches!(Drawing::read(&file("--c : none")), Err(ReadError::UnsupportedStyle(_))));
}

#[test]
fn css_that_could_change_the_shape_and_is_not_supported_is_named() {
    let long_clip = format!("path{{clip-path:polygon({}0 0)}}", "10px 20px,".repeat(60));
    for (css, named) in [
        (long_clip.as_str(), "clip-path: polygon(10px"),
        ("path{clip-path:circle(40%)}", "clip-path: circle(40%)"),
        ("path{transform:translate(50%,0)}", "transform: translate(50%,0)"),
        ("path{rotate:45deg}", "rotate: 45deg"),
        ("path{transform:rotate(9deg);transform-box:fill-box}", "transform-box: fill-box"),
        ("@media (min-width:9px){path{display:none}}", "@media (min-width:9px)"),
        ("path:nth-child(2){display:none}", "path:nth-child(2)"),
        ("@media screen{path{display:none}}", "@media screen"),
        ("svg{--off:none}path{fill:var(--off)}", "fill: var(--off)"),
        ("path{fill:oklch(70% 0.1 20)}", "fill: oklch"),
        ("path{transform:rotate(.25turn)}", "transform: rotate(.25turn)"),
        ("path{transform:translate(5,0)}", "transform: translate(5,0)"),
        ("path{mask-image:url(a.png)}", "mask-image"),
        ("@import 'more.css';", "@import 'more.css'"),
    ] {
        let message = Drawing::read(&page(&format!("<style>{css}</style>{SQUARE}"))).unwrap_err().to_string();
        assert!(message.contains(named) && message.contains("plain SVG"), "{message}");
    }
}

#[test]
fn a_shape_with_the_colour_of_the_ground_rubs_out_what_it_covers_unless_it_is_a_piece_or_a_label() {
    let black = r#"<rect x="10" y="10" width="60" height="60"/>"#;
    let inner = r#"x="25" y="25" width="30" height="30""#;
    for (over, area) in [
        (format!(r#"<rect {inner} fill="white"/>"#), 2700.0),
        (format!(r#"<rect {inner} fill="white" stroke="black"/>"#), 2700.0),
        (
            format!(r#"<rect {inner} fill="white"/><rect x="30" y="30" width="10" height="10" fill="red"/>"#),
            2800.0,
        ),
        (format!(r#"<rect {inner} fill="white" opacity=".5"/>"#), 3600.0),
        (format!(r#"<rect {inner} fill="white" fill-opacity=".9"/>"#), 2700.0),
        (format!(r#"<g opacity=".9"><rect {inner} fill="white"/></g>"#), 2700.0),
        (format!(r#"<g opacity=".8"><rect {inner} fill="white" fill-opacity=".8"/></g>"#), 3600.0),
        (format!(r#"<rect {inner} fill="ivory"/>"#), 2700.0),
        (r#"<path d="M10 10H70V70Z" fill="white"/>"#.to_owned(), 1800.0),
        (r#"<path d="M10 10H70V70Z" fill="white" stroke="black"/>"#.to_owned(), 3600.0),
        (r#"<path d="M70 10h20v60h-20z" fill="white" stroke="black"/>"#.to_owned(), 4800.0),
        (r#"<path d="M30 30h5v1h-2v5h-1v-5h-2z" fill="white"/>"#.to_owned(), 3600.0),
        (r#"<circle cx="30" cy="30" r="3" fill="white"/><text>A</text>"#.to_owned(), 3600.0),
    ] {
        has_area(&page(&format!("{black}{over}")), area);
    }
    has_area(&page(&format!(r#"<g opacity=".5">{black}<rect {inner} fill="white"/></g>"#)), 2700.0);
    has_area(&page(&format!(r#"<g fill="white">{black}</g>"#)), 3600.0);
    let tinted = r#"<rect width="100" height="100" fill="linen"/>"#;
    has_area(&page(&format!(r#"{tinted}{black}<rect {inner} fill="white"/>"#)), 2700.0);
    has_area(&page(&format!(r#"{tinted}{black}<path d="M70 10h20v60h-20z" fill="white"/>"#)), 4800.0);
    has_area(
        &page(&format!(r#"<rect width="100" height="100"/><g fill="white">{black}</g><rect {inner}/>"#)),
        2700.0,
    );
    has_area(
        &page(&format!(r#"<rect x="5" y="5" width="80" height="80" fill="white" stroke="red"/>{black}"#)),
        3600.0,
    );
    // Rounding leaves no hairline along an edge that is rubbed out.
    let rounded = has_area(&page(&format!(r#"{black}<path d="M10 10.02H69.98V70Z" fill="white"/>"#)), 1800.0);
    assert!(rounded.rings().concat().iter().all(|[x, y]| x - y < 1.0), "{:?}", rounded.rings());
}

#[test]
fn a_mask_of_solid_fills_is_obeyed_and_any_other_is_refused() {
    let masked = |kind: &str, inside: &str| {
        page(&format!(
            r#"<mask id="m" style="mask-type:{kind}">{inside}</mask><rect width="50" height="50" mask="url(#m)"/>"#
        ))
    };
    has_area(&masked("alpha", SQUARE), 400.0);
    has_area(
        &masked("luminance", &format!(r#"<rect width="40" height="40" fill="white"/>{SQUARE}"#)),
        1200.0,
    );
    for inside in [
        r#"<rect width="40" height="40" fill="grey"/>"#,
        r#"<rect width="40" height="40" fill="white" stroke="white"/>"#,
        r#"<g filter="url(#invert)"><rect width="40" height="40" fill="white"/></g>"#,
        r#"<image href="photo.png" width="9" height="9"/>"#,
    ] {
        assert_eq!(
            Drawing::read(&masked("luminance", inside)).unwrap_err(),
            ReadError::UnsupportedMask("m".to_owned())
        );
    }
}
