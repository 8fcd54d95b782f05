//! A picture averaged down to a size that is quick to work on.

use super::bitmap::Bitmap;

/// A larger picture is averaged down to at most this many cells a side.
const MAX_CELLS: usize = 1600;

pub(super) type Colour = [u8; 3];

/// Rows of square cells, each of one or more pixels.
pub(super) struct Cells {
    pub(super) width: usize,
    pub(super) height: usize,
    /// The pixels along a cell's side.
    pub(super) size: usize,
    /// As they look on white.
    pub(super) colours: Vec<Colour>,
    pub(super) opacities: Vec<u8>,
}

impl Cells {
    pub(super) fn of(bitmap: &Bitmap) -> Self {
        let size = bitmap.width.max(bitmap.height).div_ceil(MAX_CELLS);
        let (width, height) = (bitmap.width.div_ceil(size), bitmap.height.div_ceil(size));
        let (mut colours, mut opacities) =
            (Vec::with_capacity(width * height), Vec::with_capacity(width * height));
        for (row, column) in (0..height).flat_map(|row| (0..width).map(move |column| (row, column))) {
            let [red, green, blue, opacity] = if size == 1 {
                bitmap.pixel(column, row)
            } else {
                averaged(bitmap, column * size, row * size, size)
            };
            colours.push([red, green, blue]);
            opacities.push(opacity);
        }
        Self { width, height, size, colours, opacities }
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

fn averaged(bitmap: &Bitmap, left: usize, top: usize, size: usize) -> [u8; 4] {
    let (mut sums, count) = ([0; 4], (size * size) as u32);
    for y in top..top + size {
        for x in left..left + size {
            let pixel = bitmap.pixel(x.min(bitmap.width - 1), y.min(bitmap.height - 1));
            sums.iter_mut().zip(pixel).for_each(|(sum, level)| *sum += u32::from(level));
        }
    }
    sums.map(|sum| ((sum + count / 2) / count) as u8)
}

/// The greatest difference in a channel.
pub(super) fn difference(a: Colour, b: Colour) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}

/// The darkest channel, which is high only for colours near white.
pub(super) fn whiteness([red, green, blue]: Colour) -> u8 {
    red.min(green).min(blue)
}

pub(super) fn mean(colours: impl Iterator<Item = Colour>) -> Option<Colour> {
    let add = |(sums, count): ([usize; 3], usize), colour: Colour| {
        ([0, 1, 2].map(|channel| sums[channel] + usize::from(colour[channel])), count + 1)
    };
    let (sums, count) = colours.fold(([0; 3], 0), add);
    (count > 0).then(|| sums.map(|sum| ((sum + count / 2) / count) as u8))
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
