//! Spends a budget, and reports on it.

use super::DEFAULT_STEPS;
use crate::Budget;

/// The steps between two reports of progress: about 25 ms.
const REPORT_EVERY: u64 = 1 << 21;

/// The budget ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spent;

/// The steps taken so far, by one search or by several that share a budget.
pub(crate) struct Meter<'a> {
    pub(super) guesses: u64,
    steps: u64,
    budget: u64,
    /// Where the present search must stop: the budget, or less within [`Self::capped`].
    stop: u64,
    next_report: u64,
    progress: &'a mut dyn FnMut(f32),
}

impl<'a> Meter<'a> {
    pub(crate) fn new(budget: Budget, progress: &'a mut dyn FnMut(f32)) -> Self {
        let budget = budget.steps_or(DEFAULT_STEPS);
        Self { guesses: 0, steps: 0, budget, stop: budget, next_report: REPORT_EVERY, progress }
    }

    /// Counts `steps` more, and fails if that is more than was left.
    #[inline]
    pub(crate) fn spend(&mut self, steps: u64) -> Result<(), Spent> {
        self.steps += steps;
        if self.steps > self.stop {
            return Err(Spent);
        }
        if self.steps >= self.next_report {
            self.report();
        }
        Ok(())
    }

    /// Runs `search` with at most `steps` of what is left.
    pub(crate) fn capped<T>(&mut self, steps: u64, search: impl FnOnce(&mut Self) -> T) -> T {
        let stop = self.stop;
        self.stop = stop.min(self.steps.saturating_add(steps));
        let result = search(self);
        self.stop = stop;
        result
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.steps > self.stop
    }

    #[cold]
    fn report(&mut self) {
        self.next_report = self.steps + REPORT_EVERY;
        (self.progress)(self.steps as f32 / self.budget as f32);
    }
}
