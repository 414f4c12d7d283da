//! A question for the solver, and the choice of the path that answers it.

use super::{Count, Meter, Outcome, meter::Spent, plain};
use crate::{Cell, Chart, Value};

/// The solutions that a path has come across: how many, and the first few.
pub(super) struct Solutions {
    count: u64,
    limit: u64,
    keep: usize,
    kept: [Option<Chart>; 2],
}

impl Solutions {
    /// Counts a solution, and says whether that is enough. `read` is called only if it is kept.
    pub(super) fn add(&mut self, read: impl FnOnce() -> Chart) -> bool {
        if self.count < self.keep as u64 {
            self.kept[self.count as usize] = Some(read());
        }
        self.count += 1;
        self.count >= self.limit
    }
}

/// A chart to solve, with any further terms. The same terms give the same answer everywhere.
#[derive(Clone, Copy)]
pub(crate) struct Search<'a> {
    pub(super) chart: &'a Chart,
    /// Candidates that no solution may use.
    pub(super) without: &'a [(Cell, Value)],
}

impl<'a> Search<'a> {
    pub(crate) fn new(chart: &'a Chart) -> Self {
        Self { chart, without: &[] }
    }

    /// Any one solution, or `None` if there is none.
    pub(crate) fn first(self, meter: &mut Meter) -> Result<Option<Chart>, Spent> {
        let [first, _] = self.run(1, 1, meter)?.kept;
        Ok(first)
    }

    pub(crate) fn solve(self, meter: &mut Meter) -> Outcome {
        match self.run(2, 2, meter).map(|solutions| solutions.kept) {
            Ok([Some(first), Some(second)]) => Outcome::Multiple(first, second),
            Ok([Some(only), None]) => Outcome::Unique(only),
            Ok([None, _]) => Outcome::None,
            Err(Spent) => Outcome::GaveUp,
        }
    }

    pub(crate) fn count(self, limit: u64, meter: &mut Meter) -> Count {
        match self.run(limit, 0, meter) {
            Ok(solutions) if solutions.count < limit => Count::Exactly(solutions.count),
            Ok(_) => Count::AtLeast(limit),
            Err(Spent) => Count::GaveUp,
        }
    }

    fn run(self, limit: u64, keep: usize, meter: &mut Meter) -> Result<Solutions, Spent> {
        let mut solutions = Solutions { count: 0, limit, keep, kept: [None, None] };
        if limit > 0 {
            plain::search(self, &mut solutions, meter)?;
        }
        Ok(solutions)
    }
}
