//! The smallest changes a player can make, and how a save writes them.

use std::fmt;

use sudoku_chart_engine::{Cell, Value};

/// One change to the board. A move is a list of these, undone together.
///
/// Saves replay edits, so what each one does is part of the save format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Writes an entry, over any that is there, and hides that value in the peers' notes.
    Place(Cell, Value),
    /// Removes the cell's entry or, if it has none, its notes.
    Erase(Cell),
    /// Writes a note.
    Note(Cell, Value),
    /// Rules a value out. A cell without notes first gets one for each allowed value.
    Strike(Cell, Value),
    /// Gives each empty cell without notes one for each allowed value.
    FillNotes,
}

impl Edit {
    /// The cell that the edit names, and the value.
    pub(crate) fn target(self) -> (Option<Cell>, Option<Value>) {
        match self {
            Self::Place(cell, value) | Self::Note(cell, value) | Self::Strike(cell, value) => {
                (Some(cell), Some(value))
            }
            Self::Erase(cell) => (Some(cell), None),
            Self::FillNotes => (None, None),
        }
    }

    /// The inverse of `Display`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        if text == "notes" {
            return Some(Self::FillNotes);
        }
        let (cell, rest) = text.split_at(text.find(['=', '+', '-'])?);
        let (cell, (sign, number)) = (cell.parse().ok()?, rest.split_at(1));
        if rest == "=" {
            return Some(Self::Erase(cell));
        }
        let value = Value::new(number.parse().ok()?).ok()?;
        Some(match sign {
            "=" => Self::Place(cell, value),
            "+" => Self::Note(cell, value),
            _ => Self::Strike(cell, value),
        })
    }
}

impl fmt::Display for Edit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(cell, value) => write!(f, "{cell}={value}"),
            Self::Erase(cell) => write!(f, "{cell}="),
            Self::Note(cell, value) => write!(f, "{cell}+{value}"),
            Self::Strike(cell, value) => write!(f, "{cell}-{value}"),
            Self::FillNotes => f.write_str("notes"),
        }
    }
}
