//! The smallest changes a player can make.

use sudoku_chart_engine::{Cell, ChartError, Shape, Value};

use crate::Colour;

/// One change to the board. A move is a list of these, undone together.
///
/// Saves replay edits, so what each one does is part of the save format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Writes an entry, over any that is there, and hides that value in the peers' notes of both
    /// kinds.
    Place(Cell, Value),
    /// Writes an entry, and leaves the peers' notes alone.
    Write(Cell, Value),
    /// Removes the cell's entry; failing that, its notes of both kinds; failing that, its colour.
    Erase(Cell),
    /// Writes a note.
    Note(Cell, Value),
    /// Rules a value out of both kinds of notes. A cell with neither first gets a note for each
    /// allowed value.
    Strike(Cell, Value),
    /// Gives each empty cell with neither kind of notes a note for each allowed value.
    FillNotes,
    /// Writes a centre note or, with `false`, removes it.
    Centre(Cell, Value, bool),
    /// Sets or removes the colour of any cell, a given too.
    Paint(Cell, Option<Colour>),
    /// Leaves only the givens.
    Restart,
}

impl Edit {
    /// The cell that the edit names.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Place(cell, _)
            | Self::Write(cell, _)
            | Self::Erase(cell)
            | Self::Note(cell, _)
            | Self::Strike(cell, _)
            | Self::Centre(cell, ..)
            | Self::Paint(cell, _) => Some(cell),
            Self::FillNotes | Self::Restart => None,
        }
    }

    /// The value that the edit names.
    pub fn value(self) -> Option<Value> {
        match self {
            Self::Place(_, value)
            | Self::Write(_, value)
            | Self::Note(_, value)
            | Self::Strike(_, value)
            | Self::Centre(_, value, _) => Some(value),
            Self::Erase(_) | Self::Paint(..) | Self::FillNotes | Self::Restart => None,
        }
    }

    pub(crate) fn check_fit(self, shape: Shape) -> Result<(), ChartError> {
        self.cell().map(|cell| shape.cell(cell.row(), cell.column())).transpose()?;
        self.value().map(|value| shape.value(value.get())).transpose()?;
        Ok(())
    }
}
