//! Sets of points as bits. Each square of the board is a byte, the outermost lowest; within it the points run
//! clockwise from the top left corner, so that corners are even and the middles of the sides odd.

pub(crate) type Points = u32;

pub(crate) const ALL: Points = 0xFF_FFFF;
pub(crate) const MIDDLES: Points = 0xAA_AAAA;
const CORNERS: Points = 0x55_5555;

const fn clockwise(points: Points) -> Points {
    points << 1 & 0xFE_FEFE | points >> 7 & 0x01_0101
}

const fn anticlockwise(points: Points) -> Points {
    points >> 1 & 0x7F_7F7F | points << 7 & 0x80_8080
}

/// Each square's points on the next square in, and the innermost's on the outermost.
const fn next_square(points: Points) -> Points {
    (points << 8 | points >> 16) & ALL
}

/// Where one slide in each of the four directions takes `points`.
#[inline]
const fn slides(points: Points) -> [Points; 4] {
    [clockwise(points), anticlockwise(points), (points & MIDDLES) << 8 & ALL, (points & MIDDLES) >> 8]
}

#[inline]
pub(crate) const fn neighbours(points: Points) -> Points {
    let [a, b, c, d] = slides(points);
    a | b | c | d
}

#[inline]
pub(crate) fn count_slides(from: Points, to: Points) -> u32 {
    let [a, b, c, d] = slides(from).map(|reached| u64::from(reached & to));
    (a | b << 32).count_ones() + (c | d << 32).count_ones()
}

/// The points, filled or not, that share a line with two of `pieces`.
#[inline]
pub(crate) const fn completions(pieces: Points) -> Points {
    let (ahead, behind, inside) = (clockwise(pieces), anticlockwise(pieces), next_square(pieces));
    let corners = ahead & clockwise(ahead) | behind & anticlockwise(behind);
    corners & CORNERS | (ahead & behind | inside & next_square(inside)) & MIDDLES
}

/// Those of `pieces` that stand in a three.
#[inline]
pub(crate) const fn in_threes(pieces: Points) -> Points {
    pieces & completions(pieces)
}

/// The two lines through each point.
pub(crate) const LINES_THROUGH: [[Points; 2]; 24] = {
    const fn side(middle: Points) -> Points {
        middle | clockwise(middle) | anticlockwise(middle)
    }
    let mut lines = [[0; 2]; 24];
    let mut index = 0;
    while index < 24 {
        let point = 1 << index;
        lines[index] = match index % 2 {
            0 => [side(clockwise(point)), side(anticlockwise(point))],
            _ => [side(point), 0x01_0101 << (index % 8)],
        };
        index += 1;
    }
    lines
};
