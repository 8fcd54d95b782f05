//! Oversized, self-multiplying and damaged files.

use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use stomakhion_silhouette::{Drawing, Matcher, ReadError};
use stomakhion_solver::Watch;

use crate::pictures::{PHOTO, png};
use crate::{case_count, page, tangram};

#[track_caller]
fn is_past(bytes: &[u8], words: &str) {
    let error = Drawing::read(bytes).unwrap_err();
    assert!(matches!(error, ReadError::PastLimit { .. }) && error.to_string().contains(words), "{error}");
}

#[test]
fn nesting_is_read_up_to_the_limit() {
    let nested =
        |depth| page(&format!("{}<circle r='9'/>{}", "<g id='>'>".repeat(depth), "</g>".repeat(depth)));
    assert!(Drawing::read(&nested(98)).is_ok());
    is_past(&nested(101), "100 levels");
    is_past(&nested(100_000), "100 levels");
}

#[test]
fn copies_of_copies_are_refused() {
    let level = |n: usize| format!("<g id='g{}'>{}</g>", n + 1, format!("<use href='#g{n}'/>").repeat(10));
    is_past(&page(&format!("<circle id='g0' r='1'/>{}", (0..9).map(level).collect::<String>())), "elements");
    is_past(&page("<g id='g'><use href='#g'/></g>"), "nesting");
    let copied =
        |path: String| page(&format!("<path id='p' d='M0 0{path}'/>{}", "<use href='#p'/>".repeat(1000)));
    is_past(&copied(" l1 1".repeat(20_000)), "path segments");
    is_past(&copied(" ".repeat(40_000)), "MB");
    let [inside, users] =
        ["<circle r='1'/>", "<circle class='a' r='1'/>"].map(|element| element.repeat(1000));
    is_past(
        &page(&format!("<style>.a{{clip-path:url(#c)}}</style><clipPath id='c'>{inside}</clipPath>{users}")),
        "elements",
    );
}

#[test]
fn style_sheets_and_attributes_cannot_take_for_ever() {
    let nested = format!("{}<circle r='9'/>{}", "<g>".repeat(90), "</g>".repeat(90));
    for sheet in
        [format!("a {}circle{{fill:red}}", "g ".repeat(12)), format!("*{{{}}}", "fill:red;".repeat(50_000))]
    {
        is_past(&page(&format!("<style>{sheet}</style>{nested}")), "style sheets");
    }
    let attributes: String = (0..201).map(|number| format!(" a{number}='1'")).collect();
    is_past(&page(&format!("<circle r='9'{attributes}/>")), "attributes");
}

#[test]
fn a_fine_zigzag_is_smoothed_but_a_texture_is_refused() {
    let zigzag = (0..10_000).map(|step| [f64::from(step) / 100.0, f64::from(step % 2) * 0.3]);
    let square = Drawing::from_rings(&[zigzag.chain([[100.0, 100.0], [0.0, 100.0]]).collect()]).unwrap();
    assert!(Matcher::new(&tangram()).find(&square).unwrap().deviation() < 0.01);

    let dot = |at: usize| format!("M{} {}h1v1h-1z", at % 40 * 2, at / 40 * 2);
    let dots = page(&format!("<path d='{}'/>", (0..1600).map(dot).collect::<String>()));
    assert_eq!(Drawing::read(&dots).unwrap_err(), ReadError::TooIntricate);
}

#[test]
fn entities_cannot_multiply_or_reach_outside() {
    is_past(br#"<!DOCTYPE svg [<!ENTITY a "ha"><!ENTITY b "&a;&a;">]><svg>&b;</svg>"#, "entities");
    let wide = format!(
        r#"<!DOCTYPE svg [<!ENTITY a "{}">]><svg>{}</svg>"#,
        "a".repeat(10_000),
        "&a;".repeat(10_000)
    );
    is_past(wide.as_bytes(), "entities");
    let outside = br#"<!DOCTYPE svg [<!ENTITY a SYSTEM "Cargo.toml">]><svg>&a;</svg>"#;
    assert!(matches!(Drawing::read(outside), Err(ReadError::Damaged(_))));
}

#[test]
fn too_many_corners_crossings_or_pixels_are_refused() {
    is_past(&page(&format!("<path d='M0 0{}'/>", " l1 1".repeat(200_001))), "corners");
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let scribble: String = (0..40_000).map(|_| format!(" {}", random.random_range(0..1000))).collect();
    is_past(&page(&format!("<polygon points='{scribble}'/>")), "crossings");
    let bars = |at: usize| format!("M{0} 0h1v9000h-1z M0 {0}v1h9000v-1z", 2 * at);
    is_past(&page(&format!("<path d='{}'/>", (0..4000).map(bars).collect::<String>())), "crossings");
    is_past(&page("<path d='M0 0a1e200 1e200 0 1 1 1e199 0z'/>"), "from the origin");
    is_past(&page("<rect width='1e20' height='1e20'/><circle r='1'/>"), "from the origin");

    let mut header = Vec::new();
    png::Encoder::new(&mut header, 20_000, 20_000)
        .write_header()
        .unwrap()
        .write_chunk(png::chunk::IDAT, &[0])
        .unwrap();
    is_past(&header, "megapixels");
    is_past(
        b"GIF89a\x20\x4E\x20\x4E\x80\0\0\0\0\0\xFF\xFF\xFF,\0\0\0\0\x20\x4E\x20\x4E\0\x02\x01\0\0;",
        "megapixels",
    );
    let bmp = [&b"BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\x20\x4E\0\0\x20\x4E\0\0\x01\0\x18\0"[..], &[0; 24]];
    is_past(&bmp.concat(), "megapixels");
    is_past(b"RIFF\x16\0\0\0WEBPVP8L\x0A\0\0\0\x2F\xFE\xBF\xFF\x0F\0\0\0\0\0", "megapixels");
    let jpeg = |components: u8| {
        let frame = [0xFF, 0xC0, 0, 8 + 3 * components, 8, 0x17, 0x70, 0x17, 0x70, components];
        let sampling: Vec<u8> = (1..=components).flat_map(|id| [id, 0x11, 0]).collect();
        [&[0xFF, 0xD8][..], &frame, &sampling, &[0xFF, 0xDA, 0, 8, 1, 1, 0, 0, 63, 0]].concat()
    };
    is_past(&jpeg(4), "megapixels in CMYK");
    assert_eq!(Drawing::read(&jpeg(3)).unwrap_err(), ReadError::CutOff);
}

#[test]
fn a_mutated_file_is_read_or_refused_and_any_match_is_sound() {
    const SPLICES: [&str; 16] = [
        "<", ">", "\"", "</g>", "<g>", "&", "-", "e9", "e-30", "0", " ", "Z", "\u{2212}", "<!--", " L9 9",
        "<!ENTITY",
    ];
    let cases = case_count(400);
    let samples = [
        page(
            r##"<style>.a,g>path{fill:red}</style><clipPath id="c"><rect width="90" height="90"/></clipPath>
            <g inkscape:label="A" transform="rotate(3) scale(1.0)" clip-path="url(#c)"><path id="p" class="a"
            d="M10 10h40v40c-10 0 -30 0 -40 0z"/></g><use href="#p" y="0.1"/>"##,
        ),
        b"<svg><path d='M0 0L40 0L20 20Z M0 0L20 20L0 40Z M40 20V40H20Z M30 10L40 20L30 30L20 20Z \
          M0 40L10 30H30L20 40Z M40 0V20L30 10Z M20 20L30 30H10Z'/></svg>"
            .to_vec(),
        page(
            r#"<g fill="none" stroke="red"><rect width="40" height="40"/><path d="M0 0L40 40M20 20L40 0"/></g>"#,
        ),
        png(png::ColorType::Grayscale, &[255], &[0]),
    ];
    let (puzzle, mut random) = (tangram(), ChaCha8Rng::seed_from_u64(0));
    let mut read = 0;
    for case in 0..cases {
        let mut bytes = if case % 100 == 0 { PHOTO.to_vec() } else { samples[case % samples.len()].clone() };
        for _ in 0..random.random_range(1..4) {
            let at = random.random_range(0..bytes.len().min(700));
            match random.random_range(0..4) {
                0 => bytes[at] = random.random(),
                1 => bytes[at] = random.random_range(b'0'..=b'9'),
                2 => drop(bytes.remove(at)),
                _ => drop(bytes.splice(at..at, SPLICES.choose(&mut random).unwrap().bytes())),
            }
        }
        let Ok(drawing) = Drawing::read(&bytes) else { continue };
        read += 1;
        assert!(
            drawing.area() > 0.0 && drawing.rings().concat().concat().iter().all(|value| value.is_finite())
        );
        assert!(drawing.to_puzzle("").iter().all(|puzzle| puzzle.layout().shape().is_ok()));
        let watch = Watch::new().with_time_limit(Duration::from_millis(20));
        if let Ok(found) = Matcher::new(&puzzle).watch(&watch).find(&drawing) {
            found.arrangement().verify(&puzzle, found.target(), true).unwrap();
        }
    }
    assert!(read > cases / 50, "only {read} of the mutants were readable");
}
