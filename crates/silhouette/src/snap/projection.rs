//! The point nearest to a given one that meets some linear inequalities: Goldfarb and Idnani's dual method.

/// A shortfall smaller than this is rounding.
pub(super) const ROUNDING: f64 = 1e-12;
/// A row is a mix of others if less than this much of it is left once they are taken out.
const DEPENDENT: f64 = 1e-9;

/// The condition `terms . point >= least`, on the places of two pieces.
#[derive(Clone, Copy)]
pub(super) struct Row {
    pub(super) terms: [(usize, f64); 4],
    pub(super) least: f64,
}

impl Row {
    pub(super) fn surplus(&self, point: &[f64]) -> f64 {
        self.terms.iter().map(|&(index, factor)| factor * point[index]).sum::<f64>() - self.least
    }

    pub(super) fn negated(&self) -> Self {
        Self { terms: self.terms.map(|(index, factor)| (index, -factor)), least: -self.least }
    }
}

/// Independent rows, as orthonormal vectors and the triangle of factors that gives the rows back.
#[derive(Clone, Default)]
pub(super) struct Basis {
    vectors: Vec<Vec<f64>>,
    factors: Vec<Vec<f64>>,
}

/// A row divided into its share of each vector of a basis, and the rest.
struct Split {
    shares: Vec<f64>,
    rest: Vec<f64>,
    rest_length: f64,
}

impl Basis {
    pub(super) fn rank(&self) -> usize {
        self.vectors.len()
    }

    pub(super) fn spans(&self, row: &Row, size: usize) -> bool {
        self.split(row, size).rest_length < DEPENDENT
    }

    /// Adds `row` if it is independent, and says whether it was.
    pub(super) fn extend(&mut self, row: &Row, size: usize) -> bool {
        let split = self.split(row, size);
        let is_new = split.rest_length >= DEPENDENT;
        if is_new {
            self.push(split);
        }
        is_new
    }

    fn push(&mut self, Split { mut shares, mut rest, rest_length }: Split) {
        rest.iter_mut().for_each(|value| *value /= rest_length);
        shares.push(rest_length);
        self.vectors.push(rest);
        self.factors.push(shares);
    }

    fn split(&self, row: &Row, size: usize) -> Split {
        let mut rest = vec![0.0; size];
        row.terms.iter().for_each(|&(index, factor)| rest[index] += factor);
        let mut shares = vec![0.0; self.rank()];
        // A second pass takes out what rounding left of the first.
        for _ in 0..2 {
            for (vector, total) in self.vectors.iter().zip(&mut shares) {
                let share = dot(vector, &rest);
                rest.iter_mut().zip(vector).for_each(|(value, unit)| *value -= share * unit);
                *total += share;
            }
        }
        Split { rest_length: dot(&rest, &rest).sqrt(), shares, rest }
    }

    /// How much of each row makes up these shares of the vectors.
    fn mix(&self, shares: &[f64]) -> Vec<f64> {
        let mut mix = shares.to_vec();
        for (last, factors) in self.factors.iter().enumerate().rev() {
            mix[last] /= factors[last];
            let amount = mix[last];
            mix[..last].iter_mut().zip(factors).for_each(|(value, factor)| *value -= amount * factor);
        }
        mix
    }
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

#[derive(Clone)]
pub(super) struct Projection {
    pub(super) point: Vec<f64>,
    rows: Vec<Row>,
    /// The rows that hold the point where it is, each with how hard it pushes.
    active: Vec<(Row, f64)>,
    basis: Basis,
}

impl Projection {
    pub(super) fn new(point: Vec<f64>) -> Self {
        Self { point, rows: Vec::new(), active: Vec::new(), basis: Basis::default() }
    }

    /// The projection under `rows` as well, or `None` if no point meets them all.
    pub(super) fn with(&self, rows: impl IntoIterator<Item = Row>) -> Option<Self> {
        let mut next = self.clone();
        next.rows.extend(rows);
        // The method ends in theory; the bound is against cycling through rounding.
        for _ in 0..20 * self.point.len() {
            let surpluses = next.rows.iter().map(|row| (row, row.surplus(&next.point)));
            match surpluses.min_by(|a, b| a.1.total_cmp(&b.1)) {
                Some((&row, surplus)) if surplus < -ROUNDING => next.enforce(row)?,
                _ => return Some(next),
            }
        }
        None
    }

    fn enforce(&mut self, row: Row) -> Option<()> {
        let size = self.point.len();
        let mut push = 0.0;
        loop {
            let split = self.basis.split(&row, size);
            let relief = self.basis.mix(&split.shares);
            let first_slack = (0..relief.len())
                .filter(|&index| relief[index] > DEPENDENT)
                .map(|index| (index, self.active[index].1 / relief[index]))
                .min_by(|a, b| a.1.total_cmp(&b.1));
            let can_move = split.rest_length >= DEPENDENT;
            let needed =
                if can_move { -row.surplus(&self.point) / split.rest_length.powi(2) } else { f64::INFINITY };
            let step = first_slack.map_or(needed, |(_, step)| step.min(needed));
            if !step.is_finite() {
                return None;
            }
            if can_move {
                self.point.iter_mut().zip(&split.rest).for_each(|(value, rate)| *value += step * rate);
            }
            self.active.iter_mut().zip(&relief).for_each(|((_, push), relief)| *push -= step * relief);
            push += step;
            let Some((index, _)) = first_slack.filter(|_| step < needed) else {
                self.active.push((row, push));
                self.basis.push(split);
                return Some(());
            };
            self.active.remove(index);
            self.basis.vectors.truncate(index);
            self.basis.factors.truncate(index);
            for (row, _) in &self.active[index..] {
                self.basis.push(self.basis.split(row, size));
            }
        }
    }
}
