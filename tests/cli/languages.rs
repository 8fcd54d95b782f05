//! The built-in languages, and Fluent files of one's own.

use std::collections::{BTreeMap, BTreeSet};

use stomakhion::{catalogue, names};
use stomakhion_diagram::{Language, Text};

use crate::measure::svg_texts;
use crate::sandbox::{Sandbox, words};

/// Each message of a language, with the variables that it uses.
fn messages(tag: &str) -> BTreeMap<String, BTreeSet<String>> {
    let text = Sandbox::new().run(&["messages", "--lang", tag]).exits(0).stdout;
    assert_eq!(Language::from_fluent(&text).unwrap().tag(), tag);
    assert_eq!(Text::new(&text, 1.0).missing_glyphs(), []);
    let (mut all, mut id) = (BTreeMap::<String, BTreeSet<String>>::new(), "");
    for line in text.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        if line.starts_with(char::is_alphabetic) {
            id = line.split(' ').next().unwrap();
        }
        let variables = line.split('$').skip(1).filter_map(|rest| rest.split(' ').next());
        all.entry(id.to_owned()).or_default().extend(variables.map(str::to_owned));
    }
    // A language takes whichever form of the target's name suits it.
    all.entry("sheet-subtitle".to_owned()).or_default().retain(|name| name != "shape" && name != "title");
    all
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let english = messages("en");
    assert!(english.len() > 300 && english.contains_key("figure-elephant"));
    for tag in ["el", "de"] {
        let theirs = messages(tag);
        let ids = BTreeSet::from_iter(english.keys().chain(theirs.keys()));
        let differing = Vec::from_iter(ids.into_iter().filter(|id| english.get(*id) != theirs.get(*id)));
        assert!(differing.is_empty(), "{tag}: {differing:?}");
    }
}

#[test]
fn no_two_figures_of_a_set_share_a_name() {
    for puzzle in catalogue::puzzle_names().filter_map(catalogue::puzzle) {
        let targets = Vec::from_iter(catalogue::targets_for(&puzzle));
        for tag in ["en", "el", "de"] {
            let (language, mut seen) = (tag.parse().unwrap(), BTreeMap::new());
            for target in &targets {
                let other = seen.insert(names::of_target(target, &language), target);
                // The tangram's square is also a target of its own.
                let is_same =
                    |other: &stomakhion::Target| !other.shape().motions_onto(target.shape()).is_empty();
                assert!(other.is_none_or(is_same), "{tag}: {}", target.name());
            }
        }
    }
}

#[test]
fn greek_pages_have_no_english_left_and_nothing_cut_short() {
    for command in [
        "print right-triangle elephant --hints 2 --backs",
        "print right-triangle elephant --cards",
        "print --sets 2 --size 25cm",
        "print --areas",
        "print --poster bow-tie",
        "print --lesson shapes --size 90 --puzzle tangram",
        "print --lesson areas",
        "print --lesson counting --puzzle tangram",
        "tavla board",
    ] {
        let sandbox = Sandbox::new();
        let run = sandbox.run(&words(&format!("{command} --lang el --paper letter -o pages/p.svg"))).exits(0);
        assert!(!run.stderr.contains("warning"), "{run:?}");
        for text in sandbox.texts_in("pages").iter().flat_map(|page| svg_texts(page)) {
            let mut latin = text.words.split(|c: char| !c.is_ascii_alphabetic());
            assert!(
                latin.all(|word| word.len() < 3 || word == "tabula") && !text.words.contains('…'),
                "{command}: {text:?}"
            );
        }
    }
}

#[test]
fn a_file_of_ones_own_falls_back_on_english_with_a_warning() {
    let sandbox = Sandbox::new();
    let french = "language-tag = fr\r\nkit-pieces = Les pièces\r\nfigure-square = Carré\r\nkit-cut = { $nothing }\r\n\
        number-thousands = { \" \" }\r\nkit-solutions = { $count ->\r\n [one] Une.\r\n *[other] { $count } façons.\r\n}\r\n";
    let utf16 = Vec::from_iter(format!("\u{feff}{french}").encode_utf16().flat_map(u16::to_le_bytes));
    for saved in [french.as_bytes(), &utf16] {
        sandbox.write("fr.ftl", saved);
        sandbox
            .run(&words("print square --lang fr.ftl -o pages/p.svg"))
            .exits(0)
            .says("warning: English is used for");
        let pages = sandbox.texts_in("pages").concat();
        for expected in ["Les pièces", "1. Carré", "536 façons.", "Glue this page", "How to play"] {
            assert!(pages.contains(expected), "{expected}");
        }
    }
    // A file that names a built-in language needs only what it changes.
    sandbox.write("museum.ftl", "language-tag = de\nareas-note = Unser Museum");
    let run = sandbox.run(&words("print --areas --lang museum.ftl -o a.svg")).exits(0);
    assert!(
        !run.stderr.contains("warning")
            && ["Unser Museum", "Fläche"].iter().all(|words| sandbox.text("a.svg").contains(words))
    );
}

#[test]
fn an_unknown_language_or_a_malformed_file_is_refused_with_the_cause() {
    let sandbox = Sandbox::new();
    let refused =
        |language: &str| sandbox.run(&["print", "--areas", "--lang", language, "-o", "a.svg"]).exits(2);
    refused("fr").says("en, el or de");
    refused("missing.ftl").says("missing.ftl: no such file");
    for (text, cause) in [
        ("a = 1\nb = { $open\nc = 3".to_owned(), "bad.ftl: line 2"),
        ("a = 1\n\nkit-cut: words".to_owned(), "line 3"),
        ("a = 1\nb = 2\na = 3".to_owned(), "line 3: `a` is given twice"),
        ("language-tag = plain French".to_owned(), "not a language tag"),
        (format!("a = {}", "{".repeat(100_000)), "at most 100 braces"),
    ] {
        sandbox.write("bad.ftl", text);
        refused("bad.ftl").says(cause);
    }
}
