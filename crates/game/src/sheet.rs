//! The board at one moment: values and notes, with no history and no rules about who may write.

use sudoku_chart_engine::{Cell, Chart, Value, ValueSet};

use crate::Edit;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Notes {
    shown: ValueSet,
    /// Notes that a peer's value hides. They come back when that value goes, so a wrong entry
    /// costs the player no notes.
    hidden: ValueSet,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sheet {
    pub(crate) chart: Chart,
    notes: Vec<Notes>,
}

impl Sheet {
    pub(crate) fn new(givens: &Chart) -> Self {
        Self { chart: givens.clone(), notes: vec![Notes::default(); givens.shape().cell_count()] }
    }

    pub(crate) fn notes(&self, cell: Cell) -> ValueSet {
        let shape = self.chart.shape();
        if shape.contains(cell) && self.chart.get(cell).is_none() {
            self.notes[shape.index(cell)].shown
        } else {
            ValueSet::EMPTY
        }
    }

    /// Applies an edit whose cell and value lie on the chart.
    pub(crate) fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Place(cell, value) => self.place(cell, value),
            Edit::Erase(cell) if self.chart.get(cell).is_some() => self.take_back(cell),
            Edit::Erase(cell) => *self.notes_mut(cell) = Notes::default(),
            Edit::Note(cell, value) => self.notes_mut(cell).shown |= value,
            Edit::Strike(cell, value) => {
                self.fill_notes(cell, self.chart.allowed(cell));
                let notes = self.notes_mut(cell);
                *notes = Notes { shown: notes.shown - value, hidden: notes.hidden - value };
            }
            Edit::FillNotes => {
                for (cell, allowed) in self.chart.open_cells().collect::<Vec<_>>() {
                    self.fill_notes(cell, allowed);
                }
            }
        }
    }

    fn notes_mut(&mut self, cell: Cell) -> &mut Notes {
        &mut self.notes[self.chart.shape().index(cell)]
    }

    fn fill_notes(&mut self, cell: Cell, allowed: ValueSet) {
        if self.notes(cell).is_empty() {
            let hidden = self.chart.shape().values() - allowed;
            *self.notes_mut(cell) = Notes { shown: allowed, hidden };
        }
    }

    fn place(&mut self, cell: Cell, value: Value) {
        self.take_back(cell);
        self.chart.place(cell, value).expect("the cell is on the chart and was just emptied");
        for peer in self.chart.shape().peers(cell) {
            let notes = self.notes_mut(peer);
            notes.hidden |= notes.shown & value;
            notes.shown -= value;
        }
    }

    /// A chart never gives a placement back, so this builds it anew without the one in `cell`.
    fn take_back(&mut self, cell: Cell) {
        let Some(value) = self.chart.get(cell) else { return };
        let shape = self.chart.shape();
        let mut numbers = self.chart.numbers();
        numbers[shape.index(cell)] = 0;
        self.chart = Chart::from_numbers(shape, &numbers).expect("the numbers came from a chart");
        for peer in shape.peers(cell) {
            if self.notes_mut(peer).hidden.contains(value)
                && self.chart.allowed(peer).contains(value)
            {
                let notes = self.notes_mut(peer);
                *notes = Notes { shown: notes.shown | value, hidden: notes.hidden - value };
            }
        }
    }
}
