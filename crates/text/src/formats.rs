//! What marks a drawing as DXF, or as one of our own cut files.

/// Whether text begins as a DXF drawing does: with any comments, and then the start of a section.
pub fn is_dxf(text: &str) -> bool {
    let mut lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
    let mut pairs = std::iter::from_fn(|| lines.next().zip(lines.next()));
    pairs.find(|&(code, _)| code != "999") == Some(("0", "SECTION"))
}

/// The title of a cut file whose pieces share their lines and leave a hole, which would look like one more piece.
pub const HOLES_TITLE: &str = "Closed lines inside the figure are holes, not pieces";
const KERF_TITLE: &str = "Outlines already grown for a kerf of ";

/// The title of a cut file whose sides are moved out by half of `kerf` millimetres.
pub fn kerf_title(kerf: f64) -> String {
    format!("{KERF_TITLE}{kerf} mm")
}

/// The kerf in millimetres, if a file's text holds a [`kerf_title`].
pub fn stated_kerf(text: &str) -> Option<f64> {
    let (number, _) = text.split_once(KERF_TITLE)?.1.split_once(" mm")?;
    number.parse().ok().filter(|kerf: &f64| kerf.is_normal())
}
