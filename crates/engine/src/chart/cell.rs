//! The place of a cell: its row and its column.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{ChartError, Shape, error::excerpt};

/// A row and a column, both counted from 1. Cells sort in reading order.
///
/// ```
/// use sudoku_chart_engine::Cell;
///
/// let cell: Cell = "r3c7".parse()?;
/// assert_eq!((cell.row(), cell.column()), (3, 7));
/// assert_eq!(cell, Cell::new(3, 7)?);
/// # Ok::<(), sudoku_chart_engine::ChartError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Cell {
    pub(super) y: u8,
    pub(super) x: u8,
}

impl Cell {
    /// The cell at `row` and `column` of the largest chart. [`Shape::cell`] checks against a
    /// given one.
    pub fn new(row: usize, column: usize) -> Result<Self, ChartError> {
        Self::within(row, column, Shape::MAX_SIZE)
    }

    pub(super) fn within(row: usize, column: usize, size: usize) -> Result<Self, ChartError> {
        if (1..=size).contains(&row) && (1..=size).contains(&column) {
            Ok(Self::at(row - 1, column - 1))
        } else {
            Err(ChartError::CellOffChart { row, column, size })
        }
    }

    /// The cell `y` rows below and `x` columns to the right of r1c1.
    pub(crate) const fn at(y: usize, x: usize) -> Self {
        Self { y: y as u8, x: x as u8 }
    }

    /// The row, counted from 1 at the top.
    pub const fn row(self) -> usize {
        self.y as usize + 1
    }

    /// The column, counted from 1 at the left.
    pub const fn column(self) -> usize {
        self.x as usize + 1
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row(), self.column())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Cell {
    type Err = ChartError;

    fn from_str(text: &str) -> Result<Self, ChartError> {
        let numbers = || {
            let (row, column) = text.trim().strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
            Some((row.parse().ok()?, column.parse().ok()?))
        };
        let (row, column) = numbers().ok_or_else(|| ChartError::NotACell(excerpt(text)))?;
        Self::new(row, column)
    }
}

impl TryFrom<String> for Cell {
    type Error = ChartError;

    fn try_from(text: String) -> Result<Self, ChartError> {
        text.parse()
    }
}

impl From<Cell> for String {
    fn from(cell: Cell) -> Self {
        cell.to_string()
    }
}
