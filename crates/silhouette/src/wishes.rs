//! What is asked of the figures that look like a design.

#[derive(Clone, Copy, Debug)]
pub(crate) struct Wishes {
    /// How many figures are wanted.
    pub(crate) count: usize,
    /// How much work to do, as a multiple of the usual.
    pub(crate) effort: f64,
    pub(crate) seed: u64,
    /// Whether a good polygon will do for a design that is not one, so that no annealing is needed.
    pub(crate) is_quick: bool,
    pub(crate) is_symmetric: bool,
    pub(crate) most_corners: Option<usize>,
    pub(crate) is_unique: bool,
}

impl Wishes {
    /// One figure of any kind, with the usual effort.
    pub(crate) const NONE: Self = Self {
        count: 1,
        effort: 1.0,
        seed: 0,
        is_quick: false,
        is_symmetric: false,
        most_corners: None,
        is_unique: false,
    };

    pub(crate) fn has_demands(&self) -> bool {
        self.is_symmetric || self.most_corners.is_some() || self.is_unique
    }
}
