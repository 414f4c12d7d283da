//! One game of Sudoku: moves, notes, undo, the pen rule and the save format.
//!
//! A game is its givens and a list of moves. Everything on the board follows from replaying them.
//!
//! ```
//! use sudoku_chart_engine::{Chart, Shape};
//! use sudoku_chart_game::{Edit, Game, Origin};
//!
//! let shape = Shape::CLASSIC;
//! let mut game = Game::new(Chart::new(shape), Origin::Own);
//! game.play(vec![Edit::Place(shape.cell(1, 1)?, shape.value(5)?)])?;
//! game.undo()?;
//! assert_eq!(game.chart(), game.givens());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod edit;
mod game;
mod save;
mod sheet;

pub use edit::Edit;
pub use game::{Game, Origin, Refusal};
pub use save::SaveError;
