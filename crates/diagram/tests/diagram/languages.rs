use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use stomakhion_diagram::{Error, Language};

const FRENCH: &str = r#"# Un commentaire (avec des parenthèses)
language-tag = fr
number-thousands = { "\u00A0" }
number-decimal = ,
-jeu =
    { $cas ->
        [de] du jeu
       *[le] le jeu
    }
    .genre = masculin
a = Pièces { -jeu(cas: "de") } : { $name }
b =
    { $count ->
        [0] Aucune
        [one] Une façon
       *[other] { $count } façons
    }
c = { -jeu.genre ->
   *[masculin] { a }, { b }, { 1.50 } { "\U01F600" }
}
"#;

fn text(language: &Language, id: &str, count: u32) -> String {
    language.format(id, &[("count", &count), ("name", &"A")])
}

#[test]
fn a_file_may_use_terms_choices_and_other_messages() {
    let french = Language::from_fluent(FRENCH).unwrap();
    assert_eq!(text(&french, "c", 17152), "Pièces du jeu : A, 17\u{a0}152 façons, 1.50 😀");
    assert_eq!([0, 1].map(|count| text(&french, "b", count)), ["Aucune", "Une façon"]);
    assert_eq!(french.number(-1234.5), "−1\u{a0}234,5");
}

#[test]
fn a_large_whole_number_keeps_every_digit() {
    for number in (1..1000_u64).map(|step| 9_007_199_254_740_991 / step) {
        assert_eq!(Language::default().number(number as f64).replace(',', ""), number.to_string());
    }
}

#[test]
fn what_fluent_cannot_take_is_refused_with_its_line() {
    for (message, expected) in [
        (r#"{ "\u00é" }"#.to_owned(), "hexadecimal"),
        (format!("{{ {}", "F(".repeat(4000)), "at most 100"),
        (r#"{ -t(x: "}", "#.repeat(700), "at most 100"),
        ("long ".repeat(2001), "at most 10000"),
        ("{ { a } }".to_owned(), "braces may hold"),
        ("{ NUMBER($count) ->\n *[other] x\n}".to_owned(), "braces may hold"),
        ("{ 100000000000000000000 ->\n [one] x\n *[other] y\n}".to_owned(), "braces may hold"),
        ("{ -t(n: 100000000000000000000) }".to_owned(), "braces may hold"),
    ] {
        let error = Language::from_fluent(&format!("a = 1\nb = {message}")).unwrap_err();
        assert!(
            matches!(&error, Error::Translation { line: 2, cause } if cause.contains(expected)),
            "{error}"
        );
    }
}

#[test]
fn a_message_that_swells_or_refers_to_itself_falls_back_on_english() {
    let file =
        format!("a = {}\nruler-check = {{ a }}{{ a }}\nruler-advice = {{ ruler-advice }}", "x".repeat(6000));
    let language = Language::from_fluent(&file).unwrap();
    for id in ["ruler-advice", "ruler-check"] {
        assert_eq!(language.text(id), Language::default().text(id));
    }
    assert_eq!(language.fallbacks(), ["ruler-advice", "ruler-check"]);
}

#[test]
fn mutated_fluent_files_are_refused_or_give_bounded_text() {
    let cases = std::env::var("STOMAKHION_FUZZ_CASES").map_or(3000, |cases| cases.parse().unwrap());
    let tokens: Vec<&str> =
        "{|}|(|)|[|]|*|\"|\\|\\u|\\U|-|->|.|=|:|,|#|$count| |\n|\r\n|\t|\0|é|😀|\u{fdd0}|0|9|F(|{ a }|{ c }|{ -jeu }"
            .split('|')
            .collect();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..cases {
        let mut file: Vec<char> = FRENCH.chars().collect();
        for _ in 0..random.random_range(1..4) {
            let at = random.random_range(0..file.len());
            let end = file.len().min(at + random.random_range(0..4));
            let times = *[0, 1, 1, 1, 1, 2, 30, 99, 3000].choose(&mut random).unwrap();
            file.splice(at..end, tokens.choose(&mut random).unwrap().repeat(times).chars());
        }
        let file = String::from_iter(file);
        match Language::from_fluent(&file) {
            Ok(language) => {
                for (id, count) in [("a", 0), ("b", 1), ("c", 17152), ("ruler-check", 2)] {
                    let text = text(&language, id, count);
                    assert!(text.len() <= 10_000 && !text.contains('\n'), "{file:?}");
                }
                assert!(language.number(1234.5).ends_with('5'), "{file:?}");
            }
            Err(Error::Translation { line, .. }) => {
                assert!((1..=file.lines().count()).contains(&line), "{file:?}")
            }
            Err(error) => panic!("{error}: {file:?}"),
        }
    }
}
