//! The point nearest to a given one that meets some linear inequalities: Goldfarb and Idnani's dual method.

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

/// Independent rows, as orthonormal vectors and the triangular factor of their QR decomposition.
#[derive(Clone, Default)]
pub(super) struct Basis {
    vectors: Vec<Vec<f64>>,
    factors: Vec<Vec<f64>>,
}

/// A row's components along each vector of a basis, and the orthogonal rest.
struct Split {
    components: Vec<f64>,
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

    fn push(&mut self, Split { mut components, mut rest, rest_length }: Split) {
        rest.iter_mut().for_each(|value| *value /= rest_length);
        components.push(rest_length);
        self.vectors.push(rest);
        self.factors.push(components);
    }

    fn split(&self, row: &Row, size: usize) -> Split {
        let mut rest = vec![0.0; size];
        row.terms.iter().for_each(|&(index, factor)| rest[index] += factor);
        let mut components = vec![0.0; self.rank()];
        // A second pass takes out what rounding left of the first.
        for _ in 0..2 {
            for (vector, total) in self.vectors.iter().zip(&mut components) {
                let component = dot(vector, &rest);
                rest.iter_mut().zip(vector).for_each(|(value, unit)| *value -= component * unit);
                *total += component;
            }
        }
        Split { rest_length: dot(&rest, &rest).sqrt(), components, rest }
    }

    /// Back substitution: the combination of the rows that has these components.
    fn combination(&self, components: &[f64]) -> Vec<f64> {
        let mut combination = components.to_vec();
        for (last, factors) in self.factors.iter().enumerate().rev() {
            combination[last] /= factors[last];
            let amount = combination[last];
            combination[..last].iter_mut().zip(factors).for_each(|(value, factor)| *value -= amount * factor);
        }
        combination
    }
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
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
                Some((&row, surplus)) if surplus < -EPSILON => next.enforce(row)?,
                _ => return Some(next),
            }
        }
        None
    }

    fn enforce(&mut self, row: Row) -> Option<()> {
        let size = self.point.len();
        let mut multiplier = 0.0;
        loop {
            let split = self.basis.split(&row, size);
            let dual_step = self.basis.combination(&split.components);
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
                self.point.iter_mut().zip(&split.rest).for_each(|(value, rate)| *value += step * rate);
            }
            self.active
                .iter_mut()
                .zip(&dual_step)
                .for_each(|((_, multiplier), dual_step)| *multiplier -= step * dual_step);
            multiplier += step;
            let Some((index, _)) = first_slack.filter(|_| step < needed) else {
                self.active.push((row, multiplier));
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
