use std::io::Cursor;

use stomakhion_diagram::{Colour, Error, Path, Rect, Scene, Stroke, Text, to_pdf};

/// The width, the RGB pixels and the recorded pixels a metre.
pub(crate) fn decoded(png: &[u8]) -> (usize, Vec<u8>, u32) {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    (reader.info().width as usize, pixels, reader.info().pixel_dims.unwrap().xppu)
}

fn lettered(text: &str) -> Scene {
    let mut scene = Scene::new(80.0, 20.0).on(Colour::WHITE).titled(text);
    scene.text([2.0, 12.0], Text::new(text, 6.0).serif());
    scene
}

#[test]
fn a_png_has_the_size_and_the_dpi_that_it_states() {
    let mut scene = Scene::new(40.0, 30.0).on(Colour::WHITE);
    scene.fill(Path::rect(Rect::new(5.0, 5.0, 25.4, 12.7)), Colour::BLACK);
    let (width, pixels, per_metre) = decoded(&scene.to_png(254.0).unwrap());
    assert_eq!((width, per_metre), (400, 10_000));
    assert_eq!(pixels.chunks(3).filter(|pixel| pixel[0] < 128).count(), 254 * 127);
}

#[test]
fn absurd_bitmaps_are_refused() {
    for dpi in [0.0, -1.0, 1e9, f64::NAN] {
        assert!(matches!(Scene::new(10.0, 10.0).to_png(dpi), Err(Error::DpiOutOfRange(_))));
    }
    assert!(matches!(Scene::new(5000.0, 5000.0).to_png(300.0), Err(Error::TooManyPixels { .. })));
    assert!(matches!(to_pdf(&[Scene::new(6000.0, 10.0)]), Err(Error::PageOutOfRange(..))));
}

#[test]
fn markup_in_text_stays_text() {
    let scene = lettered("<b>\"Α&Ω\"</b>\u{1}");
    let svg = scene.to_svg();
    assert!(svg.contains(">&lt;b&gt;\"Α&amp;Ω\"&lt;/b&gt; </text>"), "{svg}");
    assert!(resvg::usvg::roxmltree::Document::parse(&svg).is_ok());
    assert!(decoded(&scene.to_png(100.0).unwrap()).1.contains(&0), "the text is drawn");
}

#[test]
fn only_glyphs_that_no_face_has_are_missing() {
    assert!(lettered("Στομάχιον ♞ שלום abc").missing_glyphs().is_empty());
    assert_eq!(lettered("七巧板 tangram").missing_glyphs().into_iter().collect::<String>(), "七巧板");
}

#[test]
fn a_pdf_embeds_its_fonts_and_is_the_same_every_time() {
    let pages = [lettered("one"), lettered("two 七")];
    let pdf = to_pdf(&pages).unwrap();
    assert_eq!(pdf, to_pdf(&pages).unwrap());
    let text = String::from_utf8_lossy(&pdf);
    assert!(text.contains("/FontFile2") && text.contains("/Count 2") && !text.contains("/XObject"));
}

#[test]
fn a_pdf_gives_readers_the_text_of_every_glyph() {
    let pdf = to_pdf(&[lettered("ΩAV 七")]).unwrap();
    let starts = (0..pdf.len()).filter(|&at| pdf[..at].ends_with(b"stream\n"));
    let streams = starts.filter_map(|at| miniz_oxide::inflate::decompress_to_vec_zlib(&pdf[at..]).ok());
    let text = String::from_utf8_lossy(&Vec::from_iter(streams.flatten())).into_owned();
    // Glyphs are numbered as they are met. The one that the font lacks has its text beside it.
    for entry in ["<0001> <03A9>", "<0002> <0041>", "<0003> <0056>", "/ActualText<FEFF4E03>"] {
        assert!(text.contains(entry), "no {entry}");
    }
    assert!(to_pdf(&[]).is_err());
}

#[test]
fn dxf_keeps_layers_and_has_y_upward() {
    let mut scene = Scene::new(50.0, 40.0);
    let red = Stroke::new(Colour::hex(0xee1111), 0.1);
    scene.layer("cut", |scene| scene.stroke(Path::polygon([[0.0, 0.0], [30.0, 0.0], [0.0, 10.0]]), red));
    let dxf = scene.to_dxf().split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(dxf.contains("0 LAYER 2 cut 70 0 62 1 "), "{dxf}");
    assert!(dxf.contains("70 1 0 VERTEX 8 cut 10 0 20 40 30 0 0 VERTEX 8 cut 10 30 20 40 30 0 0 VERTEX 8 cut 10 0 20 30 30 0 0 SEQEND"));
}

#[test]
fn a_png_shows_only_what_nested_windows_share_across_its_bands() {
    let square = |x, y| Path::rect(Rect::new(x, y, 60.0, 60.0));
    let mut scene = Scene::new(100.0, 100.0).on(Colour::WHITE);
    scene.clipped(square(10.0, 10.0), |scene| {
        scene.clipped(square(30.0, 20.0), |scene| scene.fill(square(0.0, 30.0), Colour::BLACK));
    });
    let (width, pixels, _) = decoded(&scene.to_png(254.0).unwrap());
    for (index, pixel) in pixels.chunks(3).enumerate() {
        let is_inside = (300..600).contains(&(index % width)) && (300..700).contains(&(index / width));
        assert_eq!(pixel[0] < 128, is_inside, "pixel {index}");
    }
}
