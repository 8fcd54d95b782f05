//! From a file's bytes to its filled area.

mod dxf;
mod error;
mod limits;
mod raster;
mod regions;
mod svg;

pub use error::ReadError;

use crate::drawing::Drawing;

impl Drawing {
    /// Reads an SVG or ASCII DXF drawing, or a PNG, JPEG, BMP, GIF or WebP picture, told apart by its contents.
    ///
    /// # Errors
    ///
    /// If the file is of another kind, damaged or past a limit, or shows no area.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        read(bytes, None)
    }

    /// Reads one of a file's [`figures`](Self::figures), or a layer by its name, or in an SVG file any element by its
    /// id.
    ///
    /// # Errors
    ///
    /// As [`read`](Self::read), and if nothing has that name.
    pub fn read_part(bytes: &[u8], name: &str) -> Result<Self, ReadError> {
        read(bytes, Some(name))
    }
}

fn read(bytes: &[u8], part: Option<&str>) -> Result<Drawing, ReadError> {
    if let Some(format) = image::guess_format(bytes).ok().filter(|format| format.reading_enabled()) {
        let picture = raster::read(bytes, format)?;
        return match part {
            None => Ok(picture),
            Some(name) => figure_of(picture, name),
        };
    }
    if let Some(format) = other_format(bytes) {
        return Err(ReadError::OtherFormat(format));
    }
    let text = stomakhion_text::decode(bytes);
    let mut drawing =
        if stomakhion_text::is_dxf(&text) { dxf::read(&text, part)? } else { svg::read(&text, part)? };
    drawing.kerf = stomakhion_text::stated_kerf(&text);
    drawing.has_holes = text.contains(stomakhion_text::HOLES_TITLE);
    Ok(drawing)
}

fn figure_of(picture: Drawing, name: &str) -> Result<Drawing, ReadError> {
    let known = if picture.figures.is_empty() { vec!["1".to_owned()] } else { picture.figures.clone() };
    if !known.iter().any(|number| number == name) {
        return Err(ReadError::NoSuchPart { name: name.to_owned(), known });
    }
    let figure = picture.each_figure().find(|&(number, _)| number == name).map(|(_, figure)| figure.clone());
    Ok(figure.unwrap_or(picture))
}

/// Names the formats that are not read, but in which people often save a drawing.
fn other_format(bytes: &[u8]) -> Option<&'static str> {
    const SIGNATURES: [(usize, &[u8], &str); 17] = [
        (0, b"%PDF", "a PDF file"),
        (0, b"%!PS", "a PostScript file"),
        (0, b"II*\0", "a TIFF picture"),
        (0, b"MM\0*", "a TIFF picture"),
        (0, b"\x1f\x8b", "a compressed file, such as SVGZ"),
        (0, b"PK\x03\x04", "a ZIP archive"),
        (0, b"8BPS", "a Photoshop file"),
        (0, b"gimp xcf", "a GIMP file"),
        (0, b"AutoCAD Binary DXF", "a binary DXF drawing"),
        (0, b"AC10", "a DWG drawing"),
        (0, b"\xff\x0a", "a JPEG XL picture"),
        (4, b"jP  ", "a JPEG 2000 picture"),
        (0, b"<\0", "UTF-16 without a byte-order mark, where UTF-8 is wanted"),
        (0, b"\0<", "UTF-16 without a byte-order mark, where UTF-8 is wanted"),
        (4, b"ftypavi", "an AVIF picture"),
        (4, b"ftyphe", "a HEIC picture"),
        (4, b"ftypmif", "a HEIF or HEIC picture"),
    ];
    let has = |&&(at, signature, _): &&(usize, &[u8], _)| {
        bytes.get(at..).is_some_and(|rest| rest.starts_with(signature))
    };
    SIGNATURES.iter().find(has).map(|&(_, _, format)| format)
}
