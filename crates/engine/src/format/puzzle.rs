//! What the reader returns, and how it settles on a shape.

use super::error::Cause;
use crate::{Chart, ChartError, Shape, Value, ValueSet};

/// One puzzle from a text, with the progress that the text records.
///
/// ```
/// use sudoku_chart_engine::format::read;
///
/// let puzzle = read("1+2..............", None)?.remove(0);
/// assert_eq!(puzzle.givens.filled().count(), 1);
/// assert_eq!(puzzle.position.filled().count(), 2);
/// # Ok::<(), sudoku_chart_engine::format::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The puzzle as it was set.
    pub givens: Chart,
    /// The givens and the entries.
    pub position: Chart,
    /// Each cell's candidates by [`Shape::index`], if the text has them. A filled cell has none.
    pub candidates: Option<Vec<ValueSet>>,
    /// Whether the regions might as well lie the other way.
    doubtful: bool,
}

/// What is known about the shape before the cells are looked at.
#[derive(Clone, Copy, Debug)]
pub(super) enum Hint {
    Unknown,
    /// From a size line, which some write as height x width.
    Likely(Shape),
    Certain(Shape),
}

impl Hint {
    pub(super) fn certain(self) -> Option<Shape> {
        match self {
            Self::Certain(shape) => Some(shape),
            _ => None,
        }
    }

    /// This hint, or `stated` where it leaves a doubt.
    pub(super) fn or(self, stated: Option<Shape>) -> Self {
        self.certain().or(stated).map_or(self, Self::Certain)
    }

    /// The first shape to try for a chart of `cells` cells.
    pub(super) fn shape(self, cells: usize) -> Result<Shape, Cause> {
        let size = cells.isqrt();
        let square = size * size == cells && (1..=Shape::MAX_SIZE).contains(&size);
        match self {
            Self::Certain(shape) | Self::Likely(shape) if shape.cell_count() == cells => Ok(shape),
            Self::Certain(shape) if square => Err(Cause::OtherSize { shape, size }),
            Self::Certain(shape) => Err(ChartError::WrongCellCount { shape, found: cells }.into()),
            _ if square => {
                let height = (1..=size.isqrt()).rfind(|&height| size.is_multiple_of(height));
                let height = height.unwrap_or(1);
                Ok(Shape::new(size / height, height)?)
            }
            _ => {
                let size =
                    (size + usize::from(cells > size * (size + 1))).clamp(1, Shape::MAX_SIZE);
                Err(Cause::NotSquare { found: cells, size })
            }
        }
    }
}

impl Puzzle {
    /// The puzzle with these givens. Regions in doubt are turned if only that avoids a conflict.
    pub(super) fn new(givens: Chart, hint: Hint) -> Self {
        let shape = givens.shape();
        let (width, height) = (shape.region_width(), shape.region_height());
        let doubtful = hint.certain().is_none() && width != height && width.min(height) > 1;
        let mut puzzle = Self { position: givens.clone(), givens, candidates: None, doubtful };
        if doubtful {
            puzzle.doubtful = false;
            match (puzzle.givens.is_valid(), turn(&puzzle.givens).is_valid()) {
                (true, true) => puzzle.doubtful = true,
                (false, true) => return puzzle.turn(),
                _ => {}
            }
        }
        puzzle
    }

    /// The puzzle whose cells are `numbers`, from a format that states its shape.
    pub(super) fn stated(numbers: &[u8], shape: Shape, hint: Hint) -> Result<Self, Cause> {
        if numbers.len() != shape.cell_count() {
            return Err(ChartError::WrongCellCount { shape, found: numbers.len() }.into());
        }
        let hint = hint.or(Some(shape));
        Ok(Self::new(Chart::from_numbers(hint.shape(numbers.len())?, numbers)?, hint))
    }

    /// The same puzzle with the width and height of its regions swapped, if the text did not say
    /// which way they lie and both ways are free of conflicts. A solver can then tell them apart.
    ///
    /// ```
    /// use sudoku_chart_engine::format::read;
    ///
    /// let puzzle = read(&".".repeat(36), None)?.remove(0);
    /// assert_eq!(puzzle.givens.shape().to_string(), "3x2");
    /// assert_eq!(puzzle.other_orientation().unwrap().givens.shape().to_string(), "2x3");
    /// # Ok::<(), sudoku_chart_engine::format::ReadError>(())
    /// ```
    pub fn other_orientation(&self) -> Option<Self> {
        self.doubtful.then(|| self.turn())
    }

    fn turn(&self) -> Self {
        Self { givens: turn(&self.givens), position: turn(&self.position), ..self.clone() }
    }

    /// Makes the value at `index` an entry.
    pub(super) fn mark_as_entry(&mut self, index: usize) {
        self.givens.cells[index] = None;
    }

    /// Takes the position and candidates of `later`, if it keeps every given.
    pub(super) fn advance(&mut self, later: &Self) -> bool {
        let kept = |(given, now): (&Option<Value>, _)| given.is_none() || given == now;
        let follows = self.givens.cells.len() == later.position.cells.len()
            && self.givens.cells.iter().zip(&later.position.cells).all(kept);
        if follows {
            self.position.cells.clone_from(&later.position.cells);
            self.candidates.clone_from(&later.candidates);
        }
        follows
    }

    /// Sets each empty cell's candidates, from its index and its allowed values.
    pub(super) fn set_candidates(&mut self, choose: impl Fn(usize, ValueSet) -> ValueSet) {
        let shape = self.position.shape();
        let mut candidates = vec![ValueSet::EMPTY; shape.cell_count()];
        for (cell, allowed) in self.position.open_cells() {
            candidates[shape.index(cell)] = choose(shape.index(cell), allowed);
        }
        self.candidates = Some(candidates);
        self.doubtful = false;
    }
}

fn turn(chart: &Chart) -> Chart {
    let shape = chart.shape();
    let turned = Shape::new(shape.region_height(), shape.region_width()).unwrap_or(shape);
    let mut turned = Chart::new(turned);
    turned.cells.copy_from_slice(&chart.cells);
    turned
}
