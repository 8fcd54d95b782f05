//! Divides a picture into patches of one colour, in which the light may change slowly.

use super::cells::Cells;
use crate::colour::{Colour, difference, mean};

/// How many blocks lie along the picture's longer side, if it has the cells for them.
const BLOCKS: usize = 128;
/// A patch continues across a line of up to this many blocks, less one.
const REACH: usize = 3;

/// A coarse grid of blocks, grouped into patches.
pub(super) struct Patches {
    pub(super) width: usize,
    pub(super) height: usize,
    /// The cells along a block's side.
    pub(super) size: usize,
    /// The median colour of each block.
    pub(super) colours: Vec<Colour>,
    /// The patch of each block. A block with an edge in it has none.
    pub(super) of_block: Vec<Option<usize>>,
    /// The blocks of each patch.
    pub(super) blocks: Vec<Vec<usize>>,
    /// How much a plain colour varies from cell to cell.
    pub(super) noise: u8,
}

impl Patches {
    pub(super) fn of(cells: &Cells) -> Self {
        let size = cells.width.max(cells.height).div_ceil(BLOCKS).max(3);
        let (width, height) = (cells.width.div_ceil(size), cells.height.div_ceil(size));
        let (colours, spreads): (Vec<Colour>, Vec<u8>) = (0..width * height)
            .map(|block| sampled(cells, block % width * size, block / width * size, size))
            .unzip();
        let noise = (*spreads.clone().select_nth_unstable(spreads.len() / 4).1).min(30);
        let is_plain: Vec<bool> = spreads.iter().map(|&spread| spread <= 10 + 3 * noise).collect();

        let (mut of_block, mut blocks) = (vec![None; colours.len()], Vec::new());
        for seed in 0..colours.len() {
            if !is_plain[seed] || of_block[seed].is_some() {
                continue;
            }
            of_block[seed] = Some(blocks.len());
            let (mut patch, mut next) = (vec![seed], 0);
            while let Some(&block) = patch.get(next) {
                for steps in 1..=REACH {
                    for other in neighbours(block, steps, width, height) {
                        let is_alike =
                            || difference(colours[block], colours[other]) <= 3 + noise + steps as u8;
                        if of_block[other].is_none() && is_plain[other] && is_alike() {
                            of_block[other] = Some(blocks.len());
                            patch.push(other);
                        }
                    }
                }
                next += 1;
            }
            blocks.push(patch);
        }
        Self { width, height, size, colours, of_block, blocks, noise }
    }

    pub(super) fn colour(&self, patch: usize) -> Colour {
        mean(self.blocks[patch].iter().map(|&block| self.colours[block])).unwrap_or_default()
    }

    /// The blocks that begin a square of four in one patch, which no ordinary line is wide enough to hold.
    pub(super) fn solid_blocks(&self) -> impl Iterator<Item = usize> {
        (0..self.colours.len()).filter(|&block| {
            let patch = &self.of_block[block];
            let square = [1, self.width, self.width + 1];
            patch.is_some()
                && block % self.width + 1 < self.width
                && square.iter().all(|step| self.of_block.get(block + step) == Some(patch))
        })
    }
}

/// The blocks that lie `steps` to the left, to the right, above and below.
pub(super) fn neighbours(
    block: usize,
    steps: usize,
    width: usize,
    height: usize,
) -> impl Iterator<Item = usize> {
    let (x, y) = (block % width, block / width);
    let places = [(x.wrapping_sub(steps), y), (x + steps, y), (x, y.wrapping_sub(steps)), (x, y + steps)];
    places.into_iter().filter(move |&(x, y)| x < width && y < height).map(move |(x, y)| y * width + x)
}

/// The median of nine cells of a block, and the range of the middle five.
fn sampled(cells: &Cells, left: usize, top: usize, size: usize) -> (Colour, u8) {
    let place = |start: usize, third: usize, end: usize| (start + (2 * third + 1) * size / 6).min(end - 1);
    let samples: [Colour; 9] = std::array::from_fn(|index| {
        cells.colours[place(top, index / 3, cells.height) * cells.width + place(left, index % 3, cells.width)]
    });
    let mut spread = 0;
    let median = [0, 1, 2].map(|channel| {
        let mut levels = samples.map(|sample| sample[channel]);
        levels.sort_unstable();
        spread = spread.max(levels[6] - levels[2]);
        levels[4]
    });
    (median, spread)
}
