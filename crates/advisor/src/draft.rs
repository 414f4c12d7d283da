//! "Enter a puzzle": whether the givens typed so far make a proper puzzle.

use serde::{Deserialize, Serialize};
use sudoku_chart_engine::{
    Budget, Cell, Chart, Value,
    solve::{self, Outcome},
};

use crate::{Progress, Trouble, progress::broken};

/// How many solutions some givens have, if they have any.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    /// Exactly one.
    One,
    /// More than one.
    Several {
        /// The cells in which two of them differ.
        differ: Vec<Cell>,
        /// A given that keeps one of the two and rules out the other.
        narrow: (Cell, Value),
    },
}

pub(crate) fn judge(givens: &Chart, progress: Progress<'_>) -> Result<Verdict, Trouble> {
    match solve::solve_with_progress(givens, Budget::default(), progress) {
        Outcome::Unique(_) => Ok(Verdict::One),
        Outcome::Multiple(first, second) => {
            let differ: Vec<_> =
                first.filled().filter(|&(cell, value)| second.get(cell) != Some(value)).collect();
            // A given in the most open cell tends to rule out the most solutions.
            let narrow = differ.iter().max_by_key(|&&(cell, _)| givens.allowed(cell).len());
            let narrow = *narrow.expect("two solutions differ somewhere");
            Ok(Verdict::Several {
                differ: differ.into_iter().map(|(cell, _)| cell).collect(),
                narrow,
            })
        }
        Outcome::None => Err(broken(givens, progress)),
        Outcome::GaveUp => Err(Trouble::GaveUp),
    }
}
