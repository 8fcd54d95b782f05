//! How many solutions there are.

use super::{Prepared, Solver, names_of};
use crate::search::Counted;
use crate::{Arrangement, Count, Counts, SearchError, Subset, gaps, given};

impl Solver<'_> {
    /// Counts the solutions. If the watch stops the search, the counts so far come back marked incomplete.
    ///
    /// # Errors
    ///
    /// If the pieces or the target are beyond the solver's numbers or limits, or the given pieces are wrong.
    pub fn count(&self) -> Result<Counts, SearchError> {
        Ok(self.count_by_subset()?.0)
    }

    /// As [`count`](Self::count), and also each choice of pieces that works, the smallest first. Their counts add up
    /// to the whole. Only [`some`](Self::some) allows more than one choice.
    ///
    /// # Errors
    ///
    /// As for [`count`](Self::count).
    pub fn count_by_subset(&self) -> Result<(Counts, Vec<Subset>), SearchError> {
        let (total, subsets) = match self.measured()? {
            Some(measured) => measured.count(&self.watch)?,
            None => self.count_exactly()?,
        };
        Ok((Counts { subsets: self.some.then_some(subsets.len()), doubt: self.doubt(), ..total }, subsets))
    }

    fn count_exactly(&self) -> Result<(Counts, Vec<Subset>), SearchError> {
        Ok(match self.remainder()? {
            Some(Prepared { search, names }) => {
                let Counted { total, by_subset } = search.count(&self.watch);
                let unlabelled = |counts| gaps::unlabelled(counts, names.gap_count());
                let rows =
                    by_subset.into_iter().map(|(used, counts)| (names.chosen(&used), unlabelled(counts)));
                (unlabelled(total), Subset::list(rows.collect(), self.puzzle))
            }
            None => self.count_without_search(),
        })
    }

    fn count_without_search(&self) -> (Counts, Vec<Subset>) {
        let solution = self.given_solution();
        let count = Count::from(u64::from(solution.is_some()));
        let symmetries =
            self.given.as_ref().map_or(1, |given| given::symmetries(given, self.target.shape()).len());
        let counts = Counts {
            distinct: count.clone(),
            tilings: count.clone(),
            labelled: count,
            ..Counts::of_nothing(symmetries)
        };
        let subset =
            |solution: &Arrangement| Subset { pieces: names_of(solution.pieces()), counts: counts.clone() };
        let subsets = solution.iter().map(subset).collect();
        (counts, subsets)
    }
}
