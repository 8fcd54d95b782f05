//! Upright rectangles, for layout.

/// A place in a scene: millimetres right of and below its top left corner.
pub type Coord = [f64; 2];

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    left: f64,
    top: f64,
    width: f64,
    height: f64,
}

impl Rect {
    /// A rectangle from its top left corner and its size.
    pub fn new(left: f64, top: f64, width: f64, height: f64) -> Self {
        Self { left, top, width, height }
    }

    /// The least rectangle that holds all the points; with none, an empty one at the origin.
    pub fn around(points: impl IntoIterator<Item = Coord>) -> Self {
        let spots = points.into_iter().map(|[x, y]| kurbo::Rect::new(x, y, x, y));
        spots.reduce(|all, spot| all.union(spot)).map_or_else(Self::default, Self::from_kurbo)
    }

    pub(crate) fn from_kurbo(rect: kurbo::Rect) -> Self {
        Self::new(rect.x0, rect.y0, rect.width(), rect.height())
    }

    /// The least `x`.
    pub fn left(self) -> f64 {
        self.left
    }

    /// The least `y`.
    pub fn top(self) -> f64 {
        self.top
    }

    /// The greatest `x`.
    pub fn right(self) -> f64 {
        self.left + self.width
    }

    /// The greatest `y`.
    pub fn bottom(self) -> f64 {
        self.top + self.height
    }

    /// The width.
    pub fn width(self) -> f64 {
        self.width
    }

    /// The height.
    pub fn height(self) -> f64 {
        self.height
    }

    /// The middle.
    pub fn centre(self) -> Coord {
        [self.left + self.width / 2.0, self.top + self.height / 2.0]
    }

    /// The corners, clockwise from the top left.
    pub fn corners(self) -> [Coord; 4] {
        [
            [self.left, self.top],
            [self.right(), self.top],
            [self.right(), self.bottom()],
            [self.left, self.bottom()],
        ]
    }

    /// The rectangle with `margin` taken from every side, or added if it is negative.
    #[must_use]
    pub fn inset(self, margin: f64) -> Self {
        Self::new(
            self.left + margin,
            self.top + margin,
            self.width - 2.0 * margin,
            self.height - 2.0 * margin,
        )
    }

    /// The top `height` of the rectangle, and the rest.
    pub fn split_top(self, height: f64) -> (Self, Self) {
        (Self { height, ..self }, Self { top: self.top + height, height: self.height - height, ..self })
    }

    /// The left `width` of the rectangle, and the rest.
    pub fn split_left(self, width: f64) -> (Self, Self) {
        (Self { width, ..self }, Self { left: self.left + width, width: self.width - width, ..self })
    }

    /// Equal cells with `gap` between them, row by row.
    pub fn cells(self, columns: usize, rows: usize, gap: f64) -> impl Iterator<Item = Self> {
        let across = (self.width + gap) / columns as f64;
        let down = (self.height + gap) / rows as f64;
        (0..columns * rows).map(move |index| {
            let (column, row) = ((index % columns) as f64, (index / columns) as f64);
            Self::new(self.left + column * across, self.top + row * down, across - gap, down - gap)
        })
    }
}
