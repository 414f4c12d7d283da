//! A question for the solver, and the choice of the path that answers it.

use super::{Count, Outcome, classic, general};
use crate::{
    Cell, Chart, Shape, Value, ValueSet,
    meter::{GaveUp, Meter, Work},
};

/// A chart to solve, with any further terms. The same terms give the same answer everywhere.
#[derive(Clone, Copy)]
pub(crate) struct Search<'a> {
    pub(super) chart: &'a Chart,
    pub(super) without: &'a [(Cell, Value)],
    /// How many solutions are enough.
    pub(super) limit: u64,
    /// Whether the first two solutions are wanted, or only the count.
    pub(super) keep: bool,
}

impl<'a> Search<'a> {
    pub(crate) fn new(chart: &'a Chart) -> Self {
        Self { chart, without: &[], limit: 2, keep: true }
    }

    /// Allows no solution that uses one of `candidates`, whose cells lie on the chart.
    ///
    /// A puzzle with one solution still has one after a given is dug out, if and only if it has
    /// none without that given's value in that cell.
    pub(crate) fn without(self, candidates: &'a [(Cell, Value)]) -> Self {
        Self { without: candidates, ..self }
    }

    /// Any one solution, or `None` if there is none.
    pub(crate) fn first(self, meter: &mut Meter) -> Work<Option<Chart>> {
        let [first, _] = Self { limit: 1, ..self }.run(meter)?.kept;
        Ok(first)
    }

    pub(crate) fn solve(self, meter: &mut Meter) -> Outcome {
        match self.run(meter).map(|solutions| solutions.kept) {
            Ok([Some(first), Some(second)]) => Outcome::Multiple(first, second),
            Ok([Some(only), None]) => Outcome::Unique(only),
            Ok([None, _]) => Outcome::None,
            Err(GaveUp) => Outcome::GaveUp,
        }
    }

    pub(crate) fn count(self, limit: u64, meter: &mut Meter) -> Count {
        match (Self { limit, keep: false, ..self }).run(meter) {
            Ok(solutions) if solutions.count < limit => Count::Exactly(solutions.count),
            Ok(_) => Count::AtLeast(limit),
            Err(GaveUp) => Count::GaveUp,
        }
    }

    fn run(self, meter: &mut Meter) -> Work<Solutions> {
        if self.limit == 0 {
            return Ok(Solutions::new(self));
        }
        if self.chart.shape() == Shape::CLASSIC
            && let Some(solutions) = classic::search(self, meter)?
        {
            return Ok(solutions);
        }
        general::search(self, meter)
    }
}

/// Solves `chart` with each empty cell kept to its `candidates`, which go by [`Shape::index`].
pub(crate) fn solve_within(
    chart: &Chart,
    candidates: impl Fn(usize) -> ValueSet,
    meter: &mut Meter,
) -> Outcome {
    let removed = chart.open_cells().flat_map(|(cell, allowed)| {
        (allowed - candidates(chart.shape().index(cell))).iter().map(move |value| (cell, value))
    });
    Search::new(chart).without(&removed.collect::<Vec<_>>()).solve(meter)
}

/// The solutions that a path has come across: how many, and the first two.
pub(super) struct Solutions {
    pub(super) count: u64,
    pub(super) kept: [Option<Chart>; 2],
    keep: bool,
}

impl Solutions {
    pub(super) fn new(search: Search) -> Self {
        Self { count: 0, kept: [None, None], keep: search.keep }
    }

    /// Counts a solution. `read` is called only if it is kept.
    pub(super) fn add(&mut self, read: impl FnOnce() -> Chart) {
        if self.keep && self.count < 2 {
            self.kept[self.count as usize] = Some(read());
        }
        self.count += 1;
    }
}
