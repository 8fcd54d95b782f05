//! Oversized and self-multiplying files.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use stomakhion_silhouette::{Drawing, Matcher, ReadError};

use crate::{page, tangram};

#[track_caller]
fn is_past(bytes: &[u8], words: &str) {
    let error = Drawing::read(bytes).unwrap_err();
    let is_limit = matches!(
        error,
        ReadError::PastLimit { .. } | ReadError::TooManyCorners | ReadError::TooManyPixels { .. }
    );
    assert!(is_limit && error.to_string().contains(words), "{error}");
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
    let link = |n: usize| format!("<use id='g{}' href='#g{n}'/>", n + 1);
    is_past(
        &page(&format!("<circle id='g0' r='1'/>{}", (0..101).map(link).collect::<String>())),
        "100 levels",
    );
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
fn each_selector_counts_as_a_rule_and_the_commas_of_colours_do_not() {
    let styled = |sheet: String| page(&format!("<style>{sheet}</style><rect width='9' height='9'/>"));
    assert_eq!(Drawing::read(&styled(".a{fill:rgb(1,2,3)}".repeat(2000))).unwrap().area(), 81.0);
    is_past(&styled(".a,.b{fill:red}".repeat(1001)), "2000 style rules");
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
    is_past(&page(&format!("<path d='M0 0{}'/>", " l1 1".repeat(200_001))), "200000 corners in all");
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
    is_past(&header, "20000 × 20000 pixels, and the limit is 52 megapixels; crop it or scale it down");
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
