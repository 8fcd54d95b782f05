//! `diagram` and `sheets`.

use stomakhion::diagram::{self, *};
use stomakhion::sheets::{self, *};
use stomakhion::{Solver, catalogue};

use crate::{Plain, exist, implement, variants};

#[test]
fn a_scene_is_written_in_every_format() {
    let mut scene = Scene::new("2cm".parse::<Length>().unwrap().mm(), 10.0).on(Colour::WHITE).titled("Mark");
    let corners: [Point; 4] = Rect::around([[1.0, 1.0], [9.0, 9.0]]).corners();
    scene.shape(Path::polygon(corners), Colour::hex(0x336699), Stroke::new(Colour::BLACK, 0.2).sharp());
    scene.layer("cut", |scene| scene.stroke(Path::polyline(corners), Stroke::new(Colour::BLACK, 0.1)));
    scene.clipped(Path::rect(scene.area()), |scene| scene.text([1.0, 5.0], Text::new("A", 3.0).bold()));
    assert!(scene.to_svg().contains(r#"width="20mm""#));
    assert!(scene.to_png(*Scene::DPI.start()).unwrap().starts_with(b"\x89PNG"));
    assert!(scene.to_dxf().trim_end().ends_with("EOF"));
    let pages = true_size_pages(&scene, Paper::A4, Theme::Ivory, "Title", "Subtitle").unwrap();
    assert!(pages.len() < MAX_PAGES && to_pdf(&pages).unwrap().starts_with(b"%PDF"));
}

#[test]
fn a_kit_is_laid_out() {
    let tangram = catalogue::puzzle("tangram").unwrap();
    let square = selection(&tangram, Vec::new(), vec![tangram.home().unwrap()]).remove(0);
    let solutions = Solver::new(&tangram, &square).solutions().unwrap();
    let (number, shown) = hints::fewest_of_all(&solutions).unwrap();
    let answer = solutions.get(number).unwrap();
    assert_eq!(hints::fewest(&solutions, &answer).unwrap().len(), shown.len());
    assert_eq!(hints::in_order(&answer).len(), 7);
    let challenge = Challenge::new(&tangram, &square, &answer, true).unwrap().hints(shown).solutions(1);
    let kit = Kit::new(&tangram, "Tangram", vec![challenge]).paper(Paper::A4).theme(Theme::Line).size(100.0);
    assert_eq!((kit.true_size(), kit.booklet(true).unwrap().len()), (100.0, 4));
    let style = Style::new(Theme::Colour).labels(true).grid(false);
    assert!(!Figure::solved(square.shape(), &answer).to_text(style, Terminal::Plain).contains('\u{1b}'));
}

#[test]
fn every_name_remains() {
    implement!([Plain + Copy + PartialEq] Length, Paper, Colour, Stroke, Rect, Theme, Style, Terminal);
    implement!([Plain] Scene, Path, Text, Page, Flow, Figure, Gallery, Kit, Challenge, CutFile, ThinTip, Report);
    implement!([Plain + std::error::Error + PartialEq] diagram::Error, sheets::Error);
    implement!([Default] Paper, Theme, Style);
    implement!([std::str::FromStr] Paper, Theme);
    exist! {
        Flow: new on heading paragraph item picture height_left finish;
        Length: MAX;
        Page: new heading footer ruler body into_scene;
        Colour: rgb with_opacity mixed is_dark;
        Stroke: dashed;
        Paper: A2 LETTER width height turned;
        Path: line rounded_rect circle arc sector arrow line_to curve_to closed moved scaled turned bounds runs;
        Rect: new left top right bottom width height centre inset split_top split_left cells;
        Scene: width height fill paragraph place place_within turned scaled missing_glyphs;
        Text: serif italic colour centred right middle turned within size width wrapped outline missing_glyphs;
        Theme: ALL is_monochrome paper ink muted accent light shade solid piece ink_on;
        CutFile: new separate labels tray thin_tips to_scene;
        ThinTip: piece least_size;
        Figure: silhouette of pieces revealing highlighting picture;
        Gallery: new scaled_individually section push sheet;
        Kit: answer_key cards areas;
        Report: new placing marking picture;
    }
    assert_eq!(
        [Theme::Colour, Theme::Ivory, Theme::Photocopy, Theme::Line].map(|theme| theme as u8),
        [0, 1, 2, 3]
    );
    assert_eq!([Terminal::Plain, Terminal::Indexed, Terminal::TrueColour].map(|kind| kind as u8), [0, 1, 2]);
    use {diagram::Error::*, sheets::Error::*};
    variants!(diagram::Error: NotALength(_), Comma(_), LengthOutOfRange(_), NotAPaper(_), PaperTooSmall, NotATheme(_),
        DpiOutOfRange(_), TooManyPixels { width: 0u64, height: 0u64 }, TooManyPages(0usize), PageOutOfRange(_, _),
        Encoding(_));
    variants!(sheets::Error: SheetTooFull(0usize), TooManyHints, TooThin(_), WrongAnswer(_), Diagram(_));
}
