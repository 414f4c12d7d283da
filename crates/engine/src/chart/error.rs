//! What can go wrong when a chart is built or written to.

use super::{Cell, Shape, Value};

/// A shape, cell, value or placement that a chart cannot take.
///
/// ```
/// use sudoku_chart_engine::Shape;
///
/// let error = Shape::new(9, 9).unwrap_err();
/// assert_eq!(error.to_string(), "regions of 9x9 make a chart of size 81; sizes run from 1 to 64");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ChartError {
    /// Width times height is not between 1 and [`Shape::MAX_SIZE`].
    #[error(
        "regions of {width}x{height} make a chart of size {}; sizes run from 1 to {}",
        *width as u128 * *height as u128,
        Shape::MAX_SIZE
    )]
    BadShape {
        /// The region width asked for.
        width: usize,
        /// The region height asked for.
        height: usize,
    },
    /// The text does not name a shape.
    #[error("“{0}” is not a shape; write region width x height, such as 3x2")]
    NotAShape(String),
    /// The text does not name a cell.
    #[error("“{0}” is not a cell; write its row and column, such as r3c7")]
    NotACell(String),
    /// The row or the column lies outside the chart.
    #[error("r{row}c{column} is off the chart; rows and columns run from 1 to {size}")]
    CellOffChart {
        /// The row asked for.
        row: usize,
        /// The column asked for.
        column: usize,
        /// The last row and column there is.
        size: usize,
    },
    /// The value is 0, or above the chart's size.
    #[error("{value} is out of range; values run from 1 to {size}")]
    ValueOutOfRange {
        /// The value asked for.
        value: usize,
        /// The highest value there is.
        size: usize,
    },
    /// A placement is never replaced.
    #[error("{cell} already holds {value}")]
    CellFilled {
        /// The cell asked for.
        cell: Cell,
        /// What it holds.
        value: Value,
    },
    /// A list of cells is too long or too short for its shape.
    #[error("regions of {shape} make a chart of {} cells, but there are {found}", shape.cell_count())]
    WrongCellCount {
        /// The shape asked for.
        shape: Shape,
        /// The length of the list.
        found: usize,
    },
}

/// The start of `text`, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
