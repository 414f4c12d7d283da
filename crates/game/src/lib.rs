//! Games of Sudoku: moves, notes, undo, the pen rule, and how they are kept.
//!
//! A [`Game`] is its givens and a list of moves. Everything on the board follows from replaying
//! them. A [`Sitting`] keeps one game in step with a [`Store`], and the [`shelf`] is all the games
//! in that store.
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

mod colour;
mod edit;
mod game;
mod history;
mod merge;
mod origin;
mod refusal;
mod replay;
mod save;
mod sheet;
pub mod shelf;
mod sitting;
mod store;
mod summary;

pub use colour::Colour;
pub use edit::Edit;
pub use game::Game;
pub use origin::Origin;
pub use refusal::Refusal;
pub use save::SaveError;
pub use sitting::Sitting;
pub use store::Store;
pub use summary::Summary;
