//! The thresholds that decide which figure is the answer. Those that only share out work stand beside their searches.
//!
//! A length is a share of the side of the pieces' square, and an overlap is an intersection over a union.

// How near a figure must be.

/// The greatest deviation that counts as rounding. Drawing programs save about five digits.
pub(crate) const ROUNDING: f64 = 1e-4;
/// A picture seldom comes nearer to its figure than this, so a longer search would not better a figure this near.
pub(crate) const PIXEL: f64 = 0.002;
/// The greatest deviation that is accepted by default. Tracing by hand is seldom farther off.
pub(crate) const USUAL_TOLERANCE: f64 = 0.03;
/// Beyond this the pieces can be packed loosely into almost any outline.
pub(crate) const WIDEST_TOLERANCE: f64 = 0.1;
/// A figure this near is taken even by `fit`, or if it hangs by a point at a wide neck. A farther one may be chance.
pub(crate) const CONVINCING_FIGURE: f64 = 0.02;
/// A reading whose figure is this near is taken without trying the rest, since chance seldom comes so near.
pub(crate) const CONVINCING_READING: f64 = 0.008;

// Which of the near figures the drawing shows.

/// A step, crack or bend that was not drawn is at most twice the deviation. So the drawing shows every detail of a
/// figure whose finest is more than this many deviations.
pub(crate) const RESOLVED: f64 = 3.0;
/// A figure this near is the drawing's own coordinates, which were then not rounded, however few their digits.
pub(crate) const READING_ERROR: f64 = 3e-6;
/// Coordinates whose last digit is worth more than this were typed, and not rounded.
pub(crate) const COARSEST_DIGIT: f64 = 0.005;
/// The precision of rounded coordinates, in last digits. A corner is up to 0.71 off, and the overlay may be as much.
pub(crate) const DIGIT_PRECISION: f64 = 1.4;
/// The drawing's precision, in deviations of the nearest figure. Which figure is nearest is partly luck.
pub(crate) const PRECISION: f64 = 2.5;
/// The same if the nearest figure has details that were not drawn, with which it can follow the drawing's errors.
pub(crate) const OVERFITTED_PRECISION: f64 = 8.0;
/// A part that is slid by a hair lengthens the exact sides by more than this many digits in all.
pub(crate) const SLID_DIGITS: usize = 8;

// How solid a figure must be.

/// Half the width of the widest neck, or gap, that may stand for a point of contact.
pub(crate) const NECK: f64 = USUAL_TOLERANCE / 2.0;
/// The same as a last resort, since pieces that were drawn overlapping widen the neck between them.
pub(crate) const WIDE_NECK: f64 = 0.05;
/// How much deeper than twice the deviation a notch may go. A rough drawing blunts the tip of a sharp one.
pub(crate) const NOTCH: f64 = 0.03;
/// A corner is drawn if it stands out by this many deviations, which is far less than any step that a figure adds.
pub(crate) const DRAWN_CORNER: f64 = 0.125;
/// A figure may add one corner for so many that are drawn. A plain polygon's sides then stay straight, while an
/// intricate figure may keep a step that its artist smoothed away.
pub(crate) const CORNERS_FOR_AN_EXTRA: usize = 12;
/// A part or a hole with less than this share of the area is too small for pieces to show.
pub(crate) const SPECK: f64 = 0.008;

// Which figures look like a design that the pieces cannot make.

/// Figures that overlap each other by this much look the same.
pub(crate) const SAME_FIGURE: f64 = 0.9;
/// So do those of which no corner is this far from the other outline.
pub(crate) const VISIBLE_DIFFERENCE: f64 = 0.13;
/// With more deviation than this, a polygon whose corners were moved has lost a limb.
pub(crate) const LIKENESS_DEVIATION: f64 = 0.245;
/// With less overlap than this it is no likeness. A mirror line keeps it recognisable for longer.
pub(crate) const LIKENESS_OVERLAP: f64 = 0.61;
pub(crate) const MIRRORED_LIKENESS_OVERLAP: f64 = 0.55;
/// With less overlap than this, not even an annealed figure is worth suggesting.
pub(crate) const SUGGESTED_OVERLAP: f64 = 0.5;
/// With this much a figure is good enough to spare the annealing, and with this much a symmetric one spares any search.
pub(crate) const GOOD_OVERLAP: f64 = 0.7;
pub(crate) const AMPLE_OVERLAP: f64 = 0.73;
/// In the units of likeness: the cost of each unit of overlap that a figure lacks. A view may stretch a figure, but it
/// is seen unstretched too.
pub(crate) const MISPLACED_COST: f64 = 165.0;
/// The further cost of not being good, since such a figure comes with a warning.
pub(crate) const POOR_COST: f64 = 25.0;
/// What it is worth in those units to keep a symmetry of the drawing other than its chief one.
pub(crate) const MINOR_SYMMETRY_REWARD: f64 = 15.0;
