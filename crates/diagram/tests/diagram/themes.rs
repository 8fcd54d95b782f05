use stomakhion_diagram::{Colour, Theme};

type Matrix = [[f64; 3]; 3];

/// Normal sight, then protanopia, deuteranopia and tritanopia in linear RGB (Machado, Oliveira and Fernandes, 2009).
const SIGHTS: [Matrix; 4] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.0520]],
    [[0.3673, 0.8606, -0.2280], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]],
    [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]],
];
/// Linear RGB to XYZ, as shares of the D65 white.
const TO_XYZ: Matrix = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]];

fn times(matrix: Matrix, vector: [f64; 3]) -> [f64; 3] {
    matrix.map(|row| row.iter().zip(vector).map(|(a, b)| a * b).sum::<f64>().clamp(0.0, 1.0))
}

fn lab(colour: Colour, sight: Matrix) -> [f64; 3] {
    let linear = colour
        .rgb()
        .map(|byte| f64::from(byte) / 255.0)
        .map(|c| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) });
    let [x, y, z] = times(TO_XYZ, times(sight, linear))
        .map(|t| if t > 0.008856 { t.cbrt() } else { 7.787 * t + 16.0 / 116.0 });
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

#[test]
fn the_default_colours_stay_apart_for_colour_blind_readers() {
    let theme = Theme::default();
    let colours: Vec<Colour> = (0..14).map(|index| theme.piece(index)).chain([theme.paper()]).collect();
    for sight in SIGHTS {
        for (index, &a) in colours.iter().enumerate() {
            for &b in &colours[..index] {
                let distance =
                    lab(a, sight).iter().zip(lab(b, sight)).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt();
                assert!(distance >= 15.0, "{a} and {b} are {distance} apart under {sight:?}");
            }
        }
    }
}

#[test]
fn every_theme_is_read_back_from_its_name() {
    for &theme in Theme::ALL {
        assert_eq!(theme.to_string().to_uppercase().parse(), Ok(theme));
    }
}
