//! What decides the colour of a piece in a picture.

/// Red, green and blue.
pub(crate) type Rgb = [u8; 3];

/// How a piece is painted. With neither field, its place in its list picks one of a theme's colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Paint {
    pub(crate) colour: Option<Rgb>,
    pub(crate) palette_index: Option<usize>,
}
