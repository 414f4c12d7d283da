//! Why a move is not made.

use sudoku_chart_engine::{Cell, ChartError, Conflict};

/// Why a move was not made. The game is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The cell or the value does not fit the chart, or a note was aimed at a filled cell.
    #[error(transparent)]
    Chart(#[from] ChartError),
    /// Givens never change.
    #[error("{0} is a given, and cannot be changed")]
    Given(Cell),
    /// The pen rule allows no erase, no undo and no restart.
    #[error("under the pen rule, placements are final")]
    Final,
    /// The pen rule refuses a placement that breaks a rule.
    #[error("under the pen rule, a placement may not make a conflict")]
    Clash {
        /// Where the placement was aimed.
        cell: Cell,
        /// The conflicts it would have made.
        conflicts: Vec<Conflict>,
    },
    /// The pen rule cannot be taken up or dropped part of the way through.
    #[error("the pen rule is chosen before the first move")]
    Started,
    /// There is no such point in the history.
    #[error("there is no move to {0}")]
    NoMove(&'static str),
    /// The history is as long as a save may be, which is far longer than storage can hold.
    #[error("this game cannot hold any more moves")]
    TooLong,
}
