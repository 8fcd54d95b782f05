//! Colours, as levels of red, green and blue.

pub(crate) type Colour = [u8; 3];

pub(crate) const WHITE: Colour = [255; 3];

/// A colour that differs from the ground's by no more than this is not told from it.
pub(crate) const LIKE_GROUND: u8 = 8;

/// Areas whose colours differ by no more than this have one colour.
pub(crate) const SAME_COLOUR: u8 = 20;

/// The greatest difference in a channel.
pub(crate) fn difference(a: Colour, b: Colour) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}

/// The darkest channel, which is high only for colours near white.
pub(crate) fn whiteness([red, green, blue]: Colour) -> u8 {
    red.min(green).min(blue)
}

pub(crate) fn mean(colours: impl Iterator<Item = Colour>) -> Option<Colour> {
    let add = |(sums, count): ([usize; 3], usize), colour: Colour| {
        ([0, 1, 2].map(|channel| sums[channel] + usize::from(colour[channel])), count + 1)
    };
    let (sums, count) = colours.fold(([0; 3], 0), add);
    (count > 0).then(|| sums.map(|sum| ((sum + count / 2) / count) as u8))
}
