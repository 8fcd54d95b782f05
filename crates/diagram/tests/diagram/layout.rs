use stomakhion_diagram::{Colour, Error, Language, PageStyle, Paper, Path, Scene, Text, Theme};

use crate::writers::decoded;

fn pages(scene: &Scene) -> Result<Vec<Scene>, Error> {
    PageStyle::new(Paper::A4, Theme::Line, &Language::default()).true_size_pages(scene, "Title", "")
}

#[test]
fn a_wide_scene_turns_the_paper_and_keeps_its_ruler() {
    let pages = pages(&Scene::new(250.0, 100.0)).unwrap();
    assert_eq!(pages.iter().map(Scene::width).collect::<Vec<_>>(), [297.0]);
    assert!(pages[0].to_svg().contains("Print at 100%"));
}

#[test]
fn tiles_cover_a_large_scene_and_overlap_by_twelve_millimetres() {
    let (width, height) = (300.0, 400.0);
    let mut scene = Scene::new(width, height);
    scene.fill(Path::rect(scene.area()), Colour::hex(0xff0000));
    let pages = pages(&scene).unwrap();
    assert_eq!(pages.len(), 4);

    for page in pages {
        assert!(page.to_svg().contains("Print at 100%"));
        let (columns, pixels, _) = decoded(&page.to_png(50.8).unwrap());
        let red = pixels.chunks(3).enumerate().filter(|(_, pixel)| pixel == &[255, 0, 0]);
        let bounds = stomakhion_diagram::Rect::around(
            red.map(|(at, _)| [at % columns, at / columns].map(|pixels| pixels as f64 / 2.0)),
        );
        assert!((bounds.width() - (width + 12.0) / 2.0).abs() <= 1.0, "{bounds:?}");
        assert!((bounds.height() - (height + 12.0) / 2.0).abs() <= 1.0, "{bounds:?}");
    }
}

#[test]
fn an_endless_tiling_is_refused() {
    assert!(matches!(pages(&Scene::new(1e12, 1e12)), Err(Error::TooManyPages(_))));
}

#[test]
fn text_keeps_within_its_width() {
    let long = format!("A few short words, and {} to end.", "Unbroken".repeat(12));
    let lines = Text::new(&long, 4.0).wrapped(50.0);
    assert!(lines.iter().all(|line| line.width() <= 50.0));
    assert!(lines.iter().map(Text::width).sum::<f64>() > 0.95 * Text::new(&long, 4.0).width());
    assert!(Text::new(&long, 4.0).within(50.0).width() <= 50.0);
    assert_eq!(Text::new("Short", 4.0).within(50.0), Text::new("Short", 4.0));
    assert_eq!(Text::new(&long, 4.0).wrapped(f64::INFINITY), [Text::new(&long, 4.0)]);
}
