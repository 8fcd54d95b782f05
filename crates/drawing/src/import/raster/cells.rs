//! A picture averaged down to a size that is quick to work on.

use image::buffer::ConvertBuffer;
use image::imageops::{flip_horizontal, flip_vertical, rotate90, rotate180, rotate270, thumbnail};
use image::metadata::Orientation;
use image::{DynamicImage, RgbaImage};

use crate::colour::Colour;

/// A larger picture is averaged down to at most this many cells a side.
const MAX_CELLS: u32 = 1600;

/// Rows of cells, each of one or more pixels, as a viewer shows them.
pub(super) struct Cells {
    pub(super) width: usize,
    pub(super) height: usize,
    /// The picture's width and height in pixels.
    pub(super) page: [f64; 2],
    /// As they look on white.
    pub(super) colours: Vec<Colour>,
    pub(super) opacities: Vec<u8>,
}

impl Cells {
    pub(super) fn of(image: DynamicImage, orientation: Orientation) -> Self {
        let (width, height) = (image.width(), image.height());
        let size = width.max(height).div_ceil(MAX_CELLS);
        let image = upright(shrunk(image, size), orientation);
        let is_transposed = orientation.to_exif() > 4;
        let page = if is_transposed { [height, width] } else { [width, height] }.map(f64::from);
        let (width, height) = (image.width() as usize, image.height() as usize);
        let on_white = |&image::Rgba([red, green, blue, opacity]): &image::Rgba<u8>| {
            let lightened = |level: u8| 255 - (u16::from(255 - level) * u16::from(opacity) / 255) as u8;
            ([red, green, blue].map(lightened), opacity)
        };
        let (colours, opacities) = image.pixels().map(on_white).unzip();
        Self { width, height, page, colours, opacities }
    }

    /// The width and the height of a cell, in pixels.
    pub(super) fn size(&self) -> [f64; 2] {
        [self.page[0] / self.width as f64, self.page[1] / self.height as f64]
    }

    /// With each colour averaged with its eight neighbours.
    pub(super) fn smoothed(&self) -> Self {
        let blurred = |colours: &[Colour], step: usize, extent: usize| -> Vec<Colour> {
            let blur = |cell: usize| {
                let place = cell / step % extent;
                let before = colours[if place > 0 { cell - step } else { cell }];
                let after = colours[if place + 1 < extent { cell + step } else { cell }];
                let sum = |channel: usize| {
                    u16::from(before[channel]) + u16::from(colours[cell][channel]) + u16::from(after[channel])
                };
                [0, 1, 2].map(|channel| ((sum(channel) + 1) / 3) as u8)
            };
            (0..colours.len()).map(blur).collect()
        };
        let colours = blurred(&blurred(&self.colours, 1, self.width), self.width, self.height);
        Self { colours, opacities: self.opacities.clone(), ..*self }
    }
}

/// With `size` pixels each way averaged into one.
///
/// `image` is built without optimisation, so this and [`upright`] call its generic functions, which are optimised
/// here, and not the methods of `DynamicImage`.
fn shrunk(image: DynamicImage, size: u32) -> RgbaImage {
    let [width, height] = [image.width(), image.height()].map(|pixels| pixels.div_ceil(size));
    macro_rules! for_each_of {
        ($($layout:ident)*) => {
            match image {
                $(DynamicImage::$layout(pixels) if size == 1 => pixels.convert(),
                DynamicImage::$layout(pixels) => thumbnail(&pixels, width, height).convert(),)*
                other => thumbnail(&other.into_rgba8(), width, height),
            }
        };
    }
    for_each_of!(ImageLuma8 ImageLumaA8 ImageRgb8 ImageRgba8 ImageLuma16 ImageLumaA16 ImageRgb16 ImageRgba16)
}

fn upright(image: RgbaImage, orientation: Orientation) -> RgbaImage {
    match orientation {
        Orientation::NoTransforms => image,
        Orientation::Rotate90 => rotate90(&image),
        Orientation::Rotate180 => rotate180(&image),
        Orientation::Rotate270 => rotate270(&image),
        Orientation::FlipHorizontal => flip_horizontal(&image),
        Orientation::FlipVertical => flip_vertical(&image),
        Orientation::Rotate90FlipH => flip_horizontal(&rotate90(&image)),
        Orientation::Rotate270FlipH => flip_horizontal(&rotate270(&image)),
    }
}

/// The places in a grid that lie `depth` steps in from its edge.
pub(super) fn border(width: usize, height: usize, depth: usize) -> impl Iterator<Item = usize> {
    let (columns, rows) = (depth..width.saturating_sub(depth), depth..height.saturating_sub(depth));
    let is_empty = columns.is_empty() || rows.is_empty();
    let across = columns
        .filter(move |_| !is_empty)
        .flat_map(move |x| [depth, height - 1 - depth].map(|y| y * width + x));
    let down =
        rows.filter(move |_| !is_empty).flat_map(move |y| [depth, width - 1 - depth].map(|x| y * width + x));
    across.chain(down)
}
