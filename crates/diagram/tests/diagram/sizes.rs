use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use stomakhion_diagram::{Error, Length, Paper};

#[test]
fn lengths_are_read_in_any_unit_and_letter_case() {
    for (typed, mm) in
        [("120mm", 120.0), ("120", 120.0), (" 12 CM ", 120.0), ("5in", 127.0), ("5\"", 127.0), ("-0", 0.0)]
    {
        assert_eq!(typed.parse::<Length>().map(Length::mm), Ok(mm), "{typed}");
    }
}

#[test]
fn doubtful_lengths_are_refused() {
    assert!(matches!("12,5cm".parse::<Length>(), Err(Error::Comma(_))));
    for typed in ["-1mm", "−1mm", "1e9", "501cm", "inf", "NaN"] {
        assert!(matches!(typed.parse::<Length>(), Err(Error::LengthOutOfRange(_))), "{typed}");
    }
    for typed in ["", "mm", "12 px", "1 2mm"] {
        assert!(matches!(typed.parse::<Length>(), Err(Error::NotALength(_))), "{typed}");
    }
}

#[test]
fn paper_is_a_name_or_a_size() {
    let size = |typed: &str| typed.parse::<Paper>().map(|paper| [paper.width(), paper.height()]);
    assert_eq!(size("a4"), Ok([210.0, 297.0]));
    assert_eq!(size("Letter"), Ok([215.9, 279.4]));
    assert_eq!(size("A3-landscape"), Ok([420.0, 297.0]));
    assert_eq!(size("50x70cm"), Ok([500.0, 700.0]));
    assert_eq!(size("10in × 300mm"), Ok([254.0, 300.0]));
    assert_eq!(size("50x70"), Err(Error::PaperTooSmall));
    assert!(matches!(size("B4"), Err(Error::NotAPaper(_))));
}

#[test]
fn mutated_sizes_are_refused_or_in_range() {
    let cases = std::env::var("STOMAKHION_FUZZ_CASES").map_or(5000, |cases| cases.parse().unwrap());
    let alphabet: Vec<char> = "0123456789.,-−+eExX× \"mcinAİß\0".chars().collect();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..cases {
        let mut text: Vec<char> =
            ["120mm", "4.75 in", "A4-landscape", "50x70cm"].choose(&mut random).unwrap().chars().collect();
        for _ in 0..random.random_range(1..4) {
            let at = random.random_range(0..text.len());
            let gone = random.random_range(0..2);
            let added = random.random_range(0..3);
            text.splice(at..at + gone, alphabet.choose_multiple(&mut random, added).copied());
        }
        let text: String = text.into_iter().collect();
        if let Ok(length) = text.parse::<Length>() {
            assert!((0.0..=5000.0).contains(&length.mm()), "{text:?}");
        }
        if let Ok(paper) = text.parse::<Paper>() {
            assert!(
                [paper.width(), paper.height()].iter().all(|side| (125.0..=5000.0).contains(side)),
                "{text:?}"
            );
        }
    }
}
