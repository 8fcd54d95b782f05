//! Finds what a picture's figure lies on, and the colour of that at every place.

use std::cmp::Reverse;

use stomakhion_solver::sorting::Order;

use super::cells::{Cells, border};
use super::patches::{Patches, neighbours};
use crate::colour::{Colour, LIKE_GROUND, SAME_COLOUR, difference, mean, whiteness};

/// A colour with this share of the border is the ground, whatever it is.
const MOST_OF_BORDER: f64 = 0.75;

pub(super) struct Ground {
    /// Its colour in each block, continued under the figure.
    pub(super) colours: Vec<Colour>,
    /// Whether it is a sheet or a card that lies on something else.
    pub(super) is_card: bool,
    /// Whether it is so plainly what the figure is drawn on that nobody would take it for the figure.
    pub(super) is_sheet: bool,
}

/// What the picture's figure may lie on.
pub(super) struct Grounds {
    /// The likeliest first.
    pub(super) choices: Vec<Ground>,
    /// Whether pieces may fill the picture and leave no ground, and if so, whether that is the likeliest.
    pub(super) is_filled: Option<bool>,
}

/// The patches of one colour that reach the border.
struct Margin {
    colour: Colour,
    patches: Vec<usize>,
    share: f64,
}

/// A large, roughly rectangular patch with something on it.
struct Card {
    patch: usize,
    /// Whether that has a colour of its own, and so is no hole.
    has_figure: bool,
    /// Whether it spans most of the picture.
    is_large: bool,
}

impl Grounds {
    pub(super) fn of(cells: &Cells, patches: &Patches) -> Self {
        let margins = margins(patches);
        let plain = |colour: Colour| Ground::new(vec![colour; patches.colours.len()]);
        let edge = || border(cells.width, cells.height, 0).map(|cell| cells.colours[cell]);
        let edge_colour = mean(edge()).unwrap_or_default();
        let Some(widest) = margins.first() else {
            return Self { choices: vec![plain(edge_colour)], is_filled: None };
        };

        // Where a figure runs to the edge, the ground is more likely the paler colour, if that is a colour of paper.
        let is_paper = |margin: &&Margin| {
            let tint = difference(margin.colour, [whiteness(margin.colour); 3]);
            margin.share >= 0.1 && (margins.len() == 2 || tint < 25)
        };
        let palest = margins.iter().filter(is_paper).max_by_key(|margin| whiteness(margin.colour));
        let first = palest.filter(|_| widest.share < MOST_OF_BORDER).unwrap_or(widest);
        // A margin may be narrower than a block.
        let is_even = edge().filter(|&colour| difference(colour, edge_colour) > SAME_COLOUR).count() * 10
            < edge().count();
        let is_narrow =
            is_even && whiteness(edge_colour).saturating_sub(whiteness(first.colour)) > 3 * SAME_COLOUR;
        let narrow = Margin { colour: edge_colour, patches: Vec::new(), share: 1.0 };
        let mut outer: Vec<&Margin> =
            is_narrow.then_some(&narrow).into_iter().chain([first, widest]).collect();
        outer.dedup_by_key(|margin| &margin.patches);

        let card = card(patches, outer[0]);
        let under = |margin: &Margin| match &margin.patches[..] {
            [] => plain(margin.colour),
            own => Ground::under(patches, own),
        };
        let mut choices: Vec<Ground> = outer.into_iter().map(under).collect();
        if let Some(Card { patch, has_figure, is_large }) = card {
            let is_likelier = has_figure || (is_large && !is_narrow);
            let card = Ground {
                is_card: true,
                is_sheet: has_figure && is_large,
                ..Ground::under(patches, &[patch])
            };
            choices.insert(if is_likelier { 0 } else { choices.len() }, card);
        }

        let blocks: usize = first.patches.iter().map(|&patch| patches.blocks[patch].len()).sum();
        let is_white = whiteness(first.colour) > 235;
        let has_many_colours = margins.len() >= 3 && widest.share < 0.6 && !is_even;
        let may_be_piece = !is_white || 4 * blocks <= patches.colours.len();
        Self { choices, is_filled: (has_many_colours && may_be_piece).then_some(!is_white) }
    }
}

impl Ground {
    fn new(colours: Vec<Colour>) -> Self {
        Self { colours, is_card: false, is_sheet: false }
    }

    fn under(patches: &Patches, own: &[usize]) -> Self {
        let first = continued(patches, own);
        // The ground also shows through the figure's holes.
        let is_ground = |patch: &usize| {
            let blocks = &patches.blocks[*patch];
            let differences =
                blocks.iter().map(|&block| usize::from(difference(patches.colours[block], first[block])));
            own.contains(patch)
                || differences.sum::<usize>() <= blocks.len() * usize::from(LIKE_GROUND + patches.noise)
        };
        let all: Vec<usize> = (0..patches.blocks.len()).filter(is_ground).collect();
        Self::new(if all.len() > own.len() { continued(patches, &all) } else { first })
    }
}

/// The colour of some patches, interpolated along the rows and columns to every other block.
fn continued(patches: &Patches, own: &[usize]) -> Vec<Colour> {
    let (width, height) = (patches.width, patches.height);
    let mut known: Vec<Option<Colour>> = vec![None; width * height];
    own.iter()
        .flat_map(|&patch| &patches.blocks[patch])
        .for_each(|&block| known[block] = Some(patches.colours[block]));
    // The second pass reaches the blocks that have no ground in their row or column.
    for _ in 0..2 {
        let mut sums = vec![[0.0_f32; 4]; known.len()];
        let mut sweep = |line: &mut dyn Iterator<Item = usize>| {
            let mut last: Option<(usize, Colour)> = None;
            for (place, block) in line.enumerate() {
                match (known[block], last) {
                    (Some(colour), _) => last = Some((place, colour)),
                    (None, Some((from, [red, green, blue]))) => {
                        let (weight, terms) = (1.0 / (place - from) as f32, [red, green, blue, 1]);
                        sums[block]
                            .iter_mut()
                            .zip(terms)
                            .for_each(|(sum, term)| *sum += weight * f32::from(term));
                    }
                    (None, None) => {}
                }
            }
        };
        let rows = (0..height).map(|y| (y * width..(y + 1) * width).step_by(1));
        for line in rows.chain((0..width).map(|x| (x..width * height).step_by(width))) {
            sweep(&mut line.clone());
            sweep(&mut line.rev());
        }
        for (colour, [red, green, blue, weight]) in
            known.iter_mut().zip(sums).filter(|(_, sums)| sums[3] > 0.0)
        {
            *colour = Some([red, green, blue].map(|sum| (sum / weight + 0.5) as u8));
        }
        if known.iter().all(Option::is_some) {
            break;
        }
    }
    let smoothed = |block: usize| {
        let around = neighbours(block, 1, width, height).chain([block]);
        mean(around.filter_map(|other| known[other])).unwrap_or_default()
    };
    (0..known.len()).map(smoothed).collect()
}

/// The colours along the border, the commonest first.
fn margins(patches: &Patches) -> Vec<Margin> {
    // A frame at the very edge leaves no plain block there.
    let ring = |depth: usize| {
        let blocks: Vec<usize> = border(patches.width, patches.height, depth).collect();
        let plain: Vec<usize> = blocks.iter().filter_map(|&block| patches.of_block[block]).collect();
        (4 * plain.len() > blocks.len()).then_some(plain)
    };
    let mut ring = (0..4).find_map(ring).unwrap_or_default();
    ring.sort_unstable();
    let mut runs: Vec<&[usize]> = ring.chunk_by(|a, b| a == b).collect();
    runs.order_by_key(|run| Reverse(run.len()));
    let mut margins: Vec<Margin> = Vec::new();
    for run in runs {
        let (colour, share) = (patches.colour(run[0]), run.len() as f64 / ring.len() as f64);
        match margins.iter_mut().find(|margin| difference(margin.colour, colour) <= SAME_COLOUR) {
            Some(margin) => {
                margin.patches.push(run[0]);
                margin.share += share;
            }
            None => margins.push(Margin { colour, patches: vec![run[0]], share }),
        }
    }
    margins.order_by(|a, b| b.share.total_cmp(&a.share));
    let count = margins.iter().take_while(|margin| margin.share >= 0.03).count();
    margins.truncate(count.max(1));
    margins
}

/// The card that lies on `margin`, if there is one.
fn card(patches: &Patches, margin: &Margin) -> Option<Card> {
    let others = (0..patches.blocks.len()).filter(|patch| !margin.patches.contains(patch));
    let card = others.max_by_key(|&patch| patches.blocks[patch].len())?;
    let own = &patches.blocks[card];
    let (mut rows, mut columns) =
        (vec![(usize::MAX, 0); patches.height], vec![(usize::MAX, 0); patches.width]);
    for (x, y) in own.iter().map(|block| (block % patches.width, block / patches.width)) {
        rows[y] = (rows[y].0.min(x), rows[y].1.max(x));
        columns[x] = (columns[x].0.min(y), columns[x].1.max(y));
    }
    let is_on_card = |block: &usize| {
        let (x, y) = (block % patches.width, block / patches.width);
        (rows[y].0..=rows[y].1).contains(&x) && (columns[x].0..=columns[x].1).contains(&y)
    };
    let spanned: Vec<usize> = (0..patches.colours.len()).filter(is_on_card).collect();
    let used = |lines: &[(usize, usize)]| lines.iter().filter(|(first, last)| first <= last).count();
    let is_card =
        6 * own.len() >= patches.colours.len() && 10 * spanned.len() >= 7 * used(&rows) * used(&columns);

    let drawn: Vec<usize> =
        spanned.iter().copied().filter(|&block| patches.of_block[block] != Some(card)).collect();
    let has_own_colour = |block: &&usize| {
        patches.of_block[**block].is_some()
            && difference(patches.colours[**block], margin.colour) > 2 * SAME_COLOUR
    };
    let has_figure = 30 * drawn.iter().filter(has_own_colour).count() > spanned.len();
    // What has the margin's colour on a darker patch is a hole in a silhouette.
    let is_paler = whiteness(patches.colour(card)) > whiteness(margin.colour);
    let has_marks = is_paler && 50 * drawn.len() > spanned.len();
    let is_large = 2 * spanned.len() > patches.colours.len();
    (is_card && (has_figure || has_marks)).then_some(Card { patch: card, has_figure, is_large })
}
