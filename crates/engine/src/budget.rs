//! The limit on a search.

/// How much work a search may do before it gives up.
///
/// It counts steps, not seconds, so an answer is the same on every machine. Each search says
/// what one of its steps is, and how many it takes by default.
///
/// ```
/// use sudoku_chart_engine::solve::{Outcome, solve};
/// use sudoku_chart_engine::{Budget, Chart, Shape};
///
/// let empty = Chart::new(Shape::CLASSIC);
/// assert_eq!(solve(&empty, Budget::steps(1)), Outcome::GaveUp);
/// assert_ne!(solve(&empty, Budget::default()), Outcome::GaveUp);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Budget(Option<u64>);

impl Budget {
    /// At most `steps` steps.
    pub const fn steps(steps: u64) -> Self {
        Self(Some(steps))
    }

    /// The number of steps, for a search that takes `default` of them unless told otherwise.
    pub(crate) fn steps_or(self, default: u64) -> u64 {
        self.0.unwrap_or(default)
    }
}
