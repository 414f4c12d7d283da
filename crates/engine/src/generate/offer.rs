//! Which levels each shape has.

use crate::{Shape, logic::Level};

/// The levels that [`generate`](super::generate) offers at `shape`, easiest first.
///
/// ```
/// use sudoku_chart_engine::{Shape, generate::levels, logic::Level};
///
/// assert_eq!(levels(Shape::CLASSIC), Level::ALL);
/// assert_eq!(levels(Shape::new(2, 2)?), [Level::Easy]);
/// # Ok::<(), sudoku_chart_engine::ChartError>(())
/// ```
pub fn levels(shape: Shape) -> &'static [Level] {
    match shape.size() {
        5..=36 => &Level::ALL,
        _ => &[Level::Easy],
    }
}
