//! The point nearest to a given one that meets some linear inequalities: Goldfarb and Idnani's dual method.

use nalgebra::{DMatrix, DVector};

/// A shortfall smaller than this is rounding.
pub(super) const EPSILON: f64 = 1e-12;
/// A row depends on others if its component orthogonal to them is shorter than this.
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

/// Independent rows, as the first columns of a QR decomposition. It grows a column at a time, since a new one for each
/// row would cost as many times more as there are pieces.
#[derive(Clone)]
pub(super) struct Basis {
    q: DMatrix<f64>,
    r: DMatrix<f64>,
    pub(super) rank: usize,
}

/// A row's components along each column of Q, and the orthogonal rest.
struct Split {
    components: DVector<f64>,
    rest: DVector<f64>,
    rest_length: f64,
}

impl Basis {
    pub(super) fn new(size: usize) -> Self {
        Self { q: DMatrix::zeros(size, size), r: DMatrix::zeros(size, size), rank: 0 }
    }

    pub(super) fn spans(&self, row: &Row) -> bool {
        self.split(row).rest_length < DEPENDENT
    }

    /// Adds `row` if it is independent, and says whether it was.
    pub(super) fn extend(&mut self, row: &Row) -> bool {
        Some(self.split(row))
            .filter(|split| split.rest_length >= DEPENDENT)
            .map(|split| self.push(split))
            .is_some()
    }

    fn push(&mut self, Split { components, rest, rest_length }: Split) {
        self.q.set_column(self.rank, &(rest / rest_length));
        self.r.column_mut(self.rank).as_mut_slice()[..self.rank].copy_from_slice(components.as_slice());
        self.r[(self.rank, self.rank)] = rest_length;
        self.rank += 1;
    }

    fn split(&self, row: &Row) -> Split {
        let (q, mut rest) = (self.q.columns(0, self.rank), DVector::zeros(self.q.nrows()));
        row.terms.iter().for_each(|&(index, factor)| rest[index] += factor);
        let along =
            |column: usize| row.terms.iter().map(|&(index, factor)| factor * q[(index, column)]).sum();
        let mut components = DVector::from_fn(self.rank, |column, _| along(column));
        rest.gemv(-1.0, &q, &components, 1.0);
        // A second pass takes out what rounding left of the first, unless no row is left to add.
        if rest.norm() >= DEPENDENT {
            let more = q.tr_mul(&rest);
            rest.gemv(-1.0, &q, &more, 1.0);
            components += more;
        }
        Split { rest_length: rest.norm(), components, rest }
    }

    /// The combination of the rows that has these components.
    fn combination(&self, components: &DVector<f64>) -> Option<DVector<f64>> {
        self.r.view((0, 0), (self.rank, self.rank)).solve_upper_triangular(components)
    }
}

#[derive(Clone)]
pub(super) struct Projection {
    pub(super) point: Vec<f64>,
    rows: Vec<Row>,
    /// The active constraints, each with its Lagrange multiplier.
    active: Vec<(Row, f64)>,
    basis: Basis,
}

impl Projection {
    pub(super) fn new(point: Vec<f64>) -> Self {
        Self { basis: Basis::new(point.len()), point, rows: Vec::new(), active: Vec::new() }
    }

    /// The projection under `rows` as well, or `None` if no point meets them all.
    pub(super) fn with(&self, rows: impl IntoIterator<Item = Row>) -> Option<Self> {
        let mut next = self.clone();
        next.rows.extend(rows);
        // The method ends in theory; the bound is against cycling through rounding.
        for _ in 0..20 * self.point.len() {
            let surpluses = next.rows.iter().map(|row| (row, row.surplus(&next.point)));
            match surpluses.min_by(|a, b| a.1.total_cmp(&b.1)) {
                Some((&row, surplus)) if surplus < -EPSILON => next.enforce(row)?,
                _ => return Some(next),
            }
        }
        None
    }

    fn enforce(&mut self, row: Row) -> Option<()> {
        let mut multiplier = 0.0;
        loop {
            let split = self.basis.split(&row);
            let dual_step = self.basis.combination(&split.components)?;
            let first_slack = (0..dual_step.len())
                .filter(|&index| dual_step[index] > DEPENDENT)
                .map(|index| (index, self.active[index].1 / dual_step[index]))
                .min_by(|a, b| a.1.total_cmp(&b.1));
            let can_move = split.rest_length >= DEPENDENT;
            let needed =
                if can_move { -row.surplus(&self.point) / split.rest_length.powi(2) } else { f64::INFINITY };
            let step = first_slack.map_or(needed, |(_, step)| step.min(needed));
            if !step.is_finite() {
                return None;
            }
            if can_move {
                self.point
                    .iter_mut()
                    .zip(split.rest.as_slice())
                    .for_each(|(value, rate)| *value += step * rate);
            }
            self.active
                .iter_mut()
                .zip(dual_step.as_slice())
                .for_each(|((_, multiplier), dual_step)| *multiplier -= step * dual_step);
            multiplier += step;
            let Some((index, _)) = first_slack.filter(|_| step < needed) else {
                self.active.push((row, multiplier));
                self.basis.push(split);
                return Some(());
            };
            self.active.remove(index);
            self.basis.rank = index;
            for (row, _) in &self.active[index..] {
                self.basis.push(self.basis.split(row));
            }
        }
    }
}
