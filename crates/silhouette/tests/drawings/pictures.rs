//! Silhouettes in pictures.

use std::fs;

use png::ColorType;
use stomakhion_silhouette::{Drawing, ReadError};

const PHOTO: &[u8] = include_bytes!("../../../../tests/drawings/figure1-photo.jpg");

/// A picture of 60 by 40 pixels, with a rectangle of 30 by 20 at (10, 5) and one stray pixel.
fn png(colour: ColorType, ground: &[u8], figure: &[u8]) -> Vec<u8> {
    let is_figure = |x, y| ((10..40).contains(&x) && (5..25).contains(&y)) || (x, y) == (50, 30);
    let pixels = (0..2400).flat_map(|pixel| if is_figure(pixel % 60, pixel / 60) { figure } else { ground });
    encoded(60, 40, colour, &pixels.copied().collect::<Vec<u8>>())
}

/// The same rectangle as other programs save it: the files of `tests/pictures` that have this extension.
pub(crate) fn saved_pictures(extension: &str) -> Vec<Vec<u8>> {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/pictures")).unwrap();
    let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|own| own == extension));
    paths.sort();
    paths.iter().map(|path| fs::read(path).unwrap()).collect()
}

pub(crate) fn encoded(width: u32, height: u32, colour: ColorType, samples: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(colour);
    encoder.write_header().unwrap().write_image_data(samples).unwrap();
    bytes
}

fn bounds(drawing: &Drawing) -> [f64; 4] {
    let extreme = |axis: usize, pick: fn(f64, f64) -> f64| {
        drawing.rings().concat().iter().map(|at| at[axis]).reduce(pick)
    };
    [extreme(0, f64::min), extreme(1, f64::min), extreme(0, f64::max), extreme(1, f64::max)]
        .map(|at| at.unwrap().round())
}

#[test]
fn dark_light_coloured_and_transparent_figures_read_alike() {
    for (colour, ground, figure) in [
        (ColorType::Grayscale, &[255][..], &[0][..]),
        (ColorType::Grayscale, &[20], &[200]),
        (ColorType::Rgb, &[250, 240, 200], &[200, 30, 30]),
        (ColorType::Rgba, &[0, 0, 0, 0], &[0, 0, 0, 255]),
        (ColorType::GrayscaleAlpha, &[255, 0], &[255, 255]),
        (ColorType::Rgba, &[255, 255, 255, 255], &[0, 0, 0, 255]),
    ] {
        let drawing = Drawing::read(&png(colour, ground, figure)).unwrap();
        assert_eq!(bounds(&drawing), [10.0, 5.0, 40.0, 25.0], "{figure:?} on {ground:?}");
        assert!((drawing.area() - 600.0).abs() < 1.0);
        assert_eq!(drawing.notes().last().unwrap(), "ignored 1 speck");
    }
}

#[test]
fn every_format_and_depth_reads_alike() {
    for bytes in ["png", "jpg", "bmp", "gif", "webp"].into_iter().flat_map(saved_pictures) {
        let start = bytes[..40].escape_ascii();
        assert_eq!(bounds(&Drawing::read(&bytes).unwrap()), [10.0, 5.0, 40.0, 25.0], "{start}");
        assert!(Drawing::read(&bytes[..bytes.len() / 3]).is_err(), "{start}");
    }
}

#[test]
fn data_after_a_whole_photograph_is_ignored() {
    let with_clip = Drawing::read(&[PHOTO, b"video \xFF\xDA clip"].concat()).unwrap();
    assert_eq!(with_clip.rings(), Drawing::read(PHOTO).unwrap().rings());
}

#[test]
fn a_photograph_is_turned_as_its_camera_says() {
    let exif = b"\xFF\xE1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let [left, top, right, bottom] = bounds(&Drawing::read(PHOTO).unwrap());
    let turned = Drawing::read(&[&PHOTO[..2], exif, &PHOTO[2..]].concat()).unwrap();
    assert_eq!(bounds(&turned), [900.0 - bottom, left, 900.0 - top, right]);
}

#[test]
fn a_blank_or_cut_off_picture_gets_its_cause() {
    let error = |bytes: &[u8]| Drawing::read(bytes).unwrap_err();
    assert_eq!(error(&png(ColorType::Grayscale, &[255], &[255])), ReadError::NoContrast);
    let whole = png(ColorType::Grayscale, &[255], &[0]);
    assert_eq!(error(&whole[..whole.len() / 2]), ReadError::CutOff);
    assert_eq!(error(&PHOTO[..PHOTO.len() / 2]), ReadError::CutOff);
    assert!(Drawing::read_part(&whole, "cat").unwrap_err().to_string().ends_with(r#"choose from "1""#));
}

#[test]
fn a_png_is_turned_as_its_exif_chunk_says() {
    let samples = image::load_from_memory(&png(ColorType::Grayscale, &[255], &[0])).unwrap().into_bytes();
    let mut bytes = Vec::new();
    let mut writer = png::Encoder::new(&mut bytes, 60, 40).write_header().unwrap();
    let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    writer.write_chunk(png::chunk::eXIf, exif).unwrap();
    writer.write_image_data(&samples).unwrap();
    drop(writer);
    assert_eq!(bounds(&Drawing::read(&bytes).unwrap()), [15.0, 10.0, 35.0, 40.0]);
}

#[test]
fn pale_and_dark_colours_are_one_figure_in_uneven_light() {
    let pixel = |index: u32| {
        let (x, y) = (index % 400, index / 400);
        let colour = match x {
            _ if !(80..220).contains(&y) => [250, 250, 245],
            60..200 => [250, 240, 150],
            200..340 => [30, 30, 60],
            _ => [250, 250, 245],
        };
        colour.map(|level: u32| (level * (900 - x - y / 2) / 900) as u8)
    };
    let samples: Vec<u8> = (0..400 * 300).flat_map(pixel).collect();
    let drawing = Drawing::read(&encoded(400, 300, ColorType::Rgb, &samples)).unwrap();
    assert_eq!((bounds(&drawing), drawing.rings().len()), ([60.0, 80.0, 340.0, 220.0], 1));
}

#[test]
fn coloured_pieces_may_fill_the_whole_picture() {
    let colours = [[200, 30, 30], [30, 30, 200], [240, 220, 40], [20, 120, 40]];
    let samples: Vec<u8> =
        (0..100 * 100).flat_map(|index| colours[index % 100 / 50 + index / 5000 * 2]).collect();
    assert_eq!(Drawing::read(&encoded(100, 100, ColorType::Rgb, &samples)).unwrap().area(), 10_000.0);
}

#[test]
fn a_jpeg_of_a_rare_kind_is_not_called_damaged() {
    let mut bytes = PHOTO.to_vec();
    let frame = bytes.windows(2).position(|pair| pair == [0xFF, 0xC0]).unwrap();
    bytes[frame + 1] = 0xC9;
    let message = Drawing::read(&bytes).unwrap_err().to_string();
    assert!(message.contains("arithmetic coding") && !message.contains("damaged"), "{message}");
}
