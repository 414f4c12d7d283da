//! Sudoku charts with rectangular regions of any width and height.
//!
//! The engine does no I/O, reads no clock and takes no randomness from the system, so it gives
//! the same answers natively and in WebAssembly.
//!
//! ```
//! use sudoku_chart_engine::{Cell, Chart, Shape, Value};
//!
//! let mut chart = Chart::new(Shape::new(3, 2)?);
//! chart.place(Cell::new(1, 1)?, Value::new(5)?)?;
//! assert_eq!(chart.allowed(Cell::new(2, 3)?).to_string(), "1 2 3 4 6");
//!
//! let conflicts = chart.place(Cell::new(4, 1)?, Value::new(5)?)?;
//! assert_eq!(conflicts[0].to_string(), "5 is repeated in column 1: r1c1, r4c1");
//! # Ok::<(), sudoku_chart_engine::ChartError>(())
//! ```

mod budget;
mod chart;
pub mod format;
pub mod generate;
pub mod logic;
pub mod solve;

pub use budget::Budget;
pub use chart::{
    Cell, Chart, ChartError, Conflict, Forbidden, Shape, Symbols, Unit, UnitKind, Value, ValueSet,
};
