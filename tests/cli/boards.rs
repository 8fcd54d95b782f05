//! The games' boards, printed and cut, and their diagrams for a book.

use std::collections::BTreeSet;

use stomakhion::diagram::{Language, PageStyle, Paper, Theme};
use stomakhion::game::diagram::{Drawable, View, board_pages};
use stomakhion::game::{Annotations, RuleSet, Side};
use stomakhion::{tavla, triodion, zatrikon};

use crate::measure::{assert_near, dxf_runs, extent, svg_extents, svg_texts};
use crate::sandbox::{Sandbox, words};

#[test]
fn a_printed_board_measures_its_size() {
    for game in ["triodion", "tavla", "zatrikon"] {
        let sandbox = Sandbox::new();
        sandbox.run(&[game, "board", "--size", "40cm", "--paper", "A1", "-o", "b.svg"]).exits(0);
        let widest = svg_extents(&sandbox.text("b-1.svg"))
            .iter()
            .filter(|size| size[1] > 1.0)
            .map(|size| size[0])
            .fold(0.0, f64::max);
        assert_near([widest], [400.0], 0.01);
    }
}

#[test]
fn a_cut_board_measures_its_size_and_has_two_sides_that_differ() {
    for (game, counters) in [("triodion", 18), ("tavla", 30), ("zatrikon", 32)] {
        let sandbox = Sandbox::new();
        sandbox.run(&[game, "cut", "--size", "40cm", "-o", "cut.dxf"]).exits(0);
        let dxf = sandbox.text("cut.dxf");
        let [cuts, scored, engraved] = ["cut", "score", "engrave"].map(|layer| dxf_runs(&dxf, layer));
        assert_eq!(cuts.len(), 1 + counters);
        assert_near([extent(&cuts[0])[0]], [400.0], 0.02);

        // White's counters have one ring scored round their middle, and Black's the two edges of an engraved one.
        let rings = |counter: &Vec<[f64; 2]>| {
            let span = |run: &[[f64; 2]], axis: usize| {
                run.iter()
                    .fold([f64::MAX, f64::MIN], |[low, high], at| [low.min(at[axis]), high.max(at[axis])])
            };
            let middle = |run: &[[f64; 2]]| [0, 1].map(|axis| span(run, axis).iter().sum::<f64>() / 2.0);
            let is_ring = |run: &&Vec<[f64; 2]>| {
                let ([x, y], [width, height]) = (middle(counter), extent(run.iter()));
                (middle(run)[0] - x).hypot(middle(run)[1] - y) < 0.02 && (width - height).abs() < 0.02
            };
            [&scored, &engraved].map(|runs| runs.iter().filter(is_ring).count())
        };
        let rings = Vec::from_iter(cuts[1..].iter().map(rings));
        assert_eq!(rings, [vec![[1, 0]; counters / 2], vec![[0, 2]; counters / 2]].concat(), "{game}");

        sandbox.run(&[game, "board", "--size", "40cm", "-o", "board.dxf"]).exits(0);
        assert_eq!(sandbox.text("board.dxf"), dxf);
    }
}

fn rule_sheets_say_all_of_the_rules<P: Drawable>(switch: Option<&str>) {
    let spellings = P::Rules::PRESETS.iter().flat_map(|(name, _)| {
        [(*name).to_owned()].into_iter().chain(switch.map(|switch| format!("{name} {switch}")))
    });
    for rules in spellings.map(|spelt| spelt.parse::<P::Rules>().unwrap()) {
        for tag in ["en", "el", "de"] {
            let language: Language = tag.parse().unwrap();
            let style = PageStyle::new(Paper::LETTER, Theme::Colour, &language);
            let sheet = board_pages(&P::start(rules), None, &style, "Rules").unwrap().pop().unwrap();
            let text =
                Vec::from_iter(svg_texts(&sheet.to_svg()).into_iter().map(|text| text.words)).join(" ");
            assert!(language.fallbacks().is_empty() && sheet.missing_glyphs().is_empty(), "{rules} in {tag}");
            assert!(!text.contains(&format!("{}-", P::GAME)) && !text.contains('…'), "{text}");
            for (heading, paragraph) in rules.explain() {
                assert_eq!(
                    text.contains(&format!("{heading} {paragraph}")),
                    tag == "en",
                    "{heading} in {text}"
                );
            }
        }
    }
}

#[test]
fn every_rule_sheet_is_whole_in_every_language() {
    rule_sheets_say_all_of_the_rules::<triodion::Position>(Some("shared-pieces"));
    rule_sheets_say_all_of_the_rules::<tavla::Position>(Some("exact-off"));
    rule_sheets_say_all_of_the_rules::<zatrikon::Position>(None);
}

#[test]
fn from_blacks_side_the_board_is_turned_and_its_numbers_are_upright() {
    fn check<P: Drawable>(first: &str, other: &str) {
        let [white, black] = Side::BOTH.map(|side| {
            let view = View::new(Theme::Colour).side(side);
            svg_texts(&P::start(Default::default()).diagram(&view, &Annotations::default()).to_svg())
        });
        assert!(black.iter().all(|text| text.is_upright));
        let rise = |texts: &[crate::measure::Lettering]| {
            let [from, to] =
                [first, other].map(|name| texts.iter().find(|text| text.words == name).unwrap().at[1]);
            to - from
        };
        assert!(rise(&white).abs() > 50.0);
        assert_near([rise(&black)], [-rise(&white)], 0.001);
    }
    check::<triodion::Position>("1", "7");
    check::<tavla::Position>("1", "24");
    check::<zatrikon::Position>("1", "9");
}

#[test]
fn a_record_is_drawn_from_the_side_of_the_person_who_played_it() {
    let sandbox = Sandbox::new();
    sandbox.write("game.txt", "[White \"Computer level 2\"]\n[Black \"Person\"]\n1. d2 d6");
    let drawn = |flags: &str| {
        sandbox.run(&words(&format!("triodion replay game.txt -o p.svg {flags}"))).exits(0);
        sandbox.text("p.svg")
    };
    assert_eq!(BTreeSet::from([drawn(""), drawn("--from black"), drawn("--from white")]).len(), 2);
    assert_eq!(drawn(""), drawn("--from black"));
    assert!(drawn("").contains("After 1... d6") && !drawn("--no-caption").contains("After"));
    assert!(drawn("--lang de").contains("Nach 1... d6"));
}
