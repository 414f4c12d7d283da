//! What a screen reader is told beside the status line: moves, hints, and units read out.

use sudoku_chart_engine::{Cell, UnitKind, ValueSet};
use sudoku_chart_game::Edit;

use super::Play;
use crate::model::words;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Speech {
    pub(crate) text: String,
    /// Tells one saying from the next, so that the same words are spoken again.
    pub(crate) count: u32,
}

fn place(cell: Cell) -> String {
    format!("row {}, column {}", cell.row(), cell.column())
}

impl Play {
    pub(crate) fn speak(&mut self, text: String) {
        self.speech = Speech { text, count: self.speech.count + 1 };
    }

    pub(super) fn speak_selection(&mut self) {
        self.speak(words::count(self.selected().len(), "cell") + " selected.");
    }

    /// "Placed 5 in row 3, column 7." A move of several kinds of edit is told by its last.
    pub(super) fn move_in_words(&self, edits: &[Edit]) -> String {
        let show = |value| self.symbols().show(value);
        let Some(&edit) = edits.last() else { return String::new() };
        let (deed, cell) = match edit {
            Edit::Place(cell, value) | Edit::Write(cell, value) => {
                (format!("Placed {} in", show(value)), cell)
            }
            Edit::Note(cell, value) | Edit::Centre(cell, value, true) => {
                (format!("Noted {} in", show(value)), cell)
            }
            Edit::Strike(cell, value) | Edit::Centre(cell, value, false) => {
                (format!("Removed the note {} from", show(value)), cell)
            }
            Edit::Paint(cell, Some(colour)) => (format!("Put {} on", colour.name()), cell),
            Edit::Paint(cell, None) => ("Removed the colour from".into(), cell),
            Edit::Erase(cell) => ("Erased".into(), cell),
            Edit::FillNotes => return "Filled in the notes.".into(),
            Edit::Restart => return "Restarted.".into(),
        };
        match edits.len() - 1 {
            0 => format!("{deed} {}.", place(cell)),
            more => format!("{deed} {}, with {}.", place(cell), words::count(more, "more change")),
        }
    }

    /// "Row 3, column 7 is 5."
    pub(super) fn cell_in_words(&self, cell: Cell) -> String {
        words::sentence(format!("{} is {}", place(cell), self.content(cell)))
    }

    fn content(&self, cell: Cell) -> String {
        self.game().chart().get(cell).map_or("empty".into(), |value| self.symbols().show(value))
    }

    /// "Row 3: 4, empty, 1, empty. Missing 2 3."
    pub(super) fn read_out(&mut self, kind: UnitKind) {
        if self.stand_in.is_some() {
            return;
        }
        let Some(cursor) = self.cursor() else { return self.inform("Select a cell first.") };
        let (shape, chart) = (self.shape(), self.game().chart());
        let unit = shape.units_of(cursor)[kind as usize];
        let cells: Vec<String> = shape.cells_of(unit).map(|cell| self.content(cell)).collect();
        let missing = shape.values()
            - shape.cells_of(unit).filter_map(|cell| chart.get(cell)).collect::<ValueSet>();
        let lack = match missing.is_empty() {
            true => "Nothing is missing".into(),
            false => format!("Missing {}", words::values(missing, self.symbols())),
        };
        self.speak(words::sentence(format!("{unit}: {}. {lack}", cells.join(", "))));
    }
}
