//! All of a game but its moves: the head of a save, which is read without replaying anything.

use sudoku_chart_engine::Chart;

use crate::{Origin, history::Seen};

/// What a list of games shows of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The puzzle as it was set.
    pub givens: Chart,
    /// The givens and the player's entries.
    pub chart: Chart,
    /// Where the givens came from.
    pub origin: Origin,
    /// The time played, in milliseconds.
    pub elapsed: u64,
    /// How many hints were used.
    pub hints: u32,
    /// When it was last played, in milliseconds since 1970.
    pub played: u64,
    /// How often the pen rule was switched. Counting lets two tabs agree on the later choice.
    pub(crate) pen_switches: u32,
    pub(crate) seen: Seen,
}

impl Summary {
    /// Whether every cell is filled without a conflict. A draft is never solved.
    pub fn is_solved(&self) -> bool {
        self.origin != Origin::Draft && self.chart.is_complete()
    }

    /// Whether the pen rule holds.
    pub fn pen(&self) -> bool {
        self.pen_switches % 2 == 1
    }
}
