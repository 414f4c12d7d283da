//! The board at one moment: values, notes and colours, with no history.

use sudoku_chart_engine::{Cell, Chart, ChartError, Shape, Value, ValueSet};

use crate::{Colour, Edit, Refusal};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Notes {
    shown: ValueSet,
    /// Notes that a peer's value hides. They come back when that value goes, so a wrong entry
    /// costs the player no notes.
    hidden: ValueSet,
}

impl Notes {
    fn hide(&mut self, value: Value) {
        self.hidden |= self.shown & value;
        self.shown -= value;
    }

    fn reveal(&mut self, value: Value) {
        self.shown |= self.hidden & value;
        self.hidden -= value;
    }

    fn remove(&mut self, value: Value) {
        self.shown -= value;
        self.hidden -= value;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Square {
    value: Option<Value>,
    given: bool,
    notes: Notes,
    centre: Notes,
    pub(crate) colour: Option<Colour>,
}

impl Square {
    pub(crate) fn notes(&self) -> ValueSet {
        if self.value.is_none() { self.notes.shown } else { ValueSet::EMPTY }
    }

    pub(crate) fn centre_notes(&self) -> ValueSet {
        if self.value.is_none() { self.centre.shown } else { ValueSet::EMPTY }
    }

    fn has_notes(&self) -> bool {
        !(self.notes() | self.centre_notes()).is_empty()
    }
}

/// A `Chart` never gives a placement back and scans the peers for each question, which would
/// make replaying a long game slow. So the sheet keeps a tally of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sheet {
    shape: Shape,
    squares: Vec<Square>,
    /// The values in each row, then each column, then each region.
    held: Vec<ValueSet>,
    /// For each of those units, how often it holds each value.
    counts: Vec<u8>,
}

impl Sheet {
    pub(crate) fn new(givens: &Chart) -> Self {
        let shape = givens.shape();
        let mut sheet = Self {
            shape,
            squares: vec![Square::default(); shape.cell_count()],
            held: vec![ValueSet::EMPTY; 3 * shape.size()],
            counts: vec![0; 3 * shape.cell_count()],
        };
        for (cell, value) in givens.filled() {
            sheet.put(cell, value);
            sheet.square_mut(cell).given = true;
        }
        sheet
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.squares.len()
    }

    pub(crate) fn chart(&self) -> Chart {
        let number = |square: &Square| square.value.map_or(0, |value| value.get() as u8);
        let numbers: Vec<u8> = self.squares.iter().map(number).collect();
        Chart::from_numbers(self.shape, &numbers).unwrap_or_else(|_| Chart::new(self.shape))
    }

    /// A cell off the chart reads as blank.
    pub(crate) fn square(&self, cell: Cell) -> Square {
        if self.shape.contains(cell) {
            self.squares[self.shape.index(cell)]
        } else {
            Square::default()
        }
    }

    fn square_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.squares[self.shape.index(cell)]
    }

    /// Makes a player's edit, or says why it cannot be made.
    pub(crate) fn play(&mut self, edit: Edit, pen: bool) -> Result<(), Refusal> {
        edit.check_fit(self.shape)?;
        match (self.apply(edit, pen), edit.value()) {
            (Err(Refusal::Clash { cell, .. }), Some(value)) => {
                let conflicts = self.chart().conflicts_if_placed(cell, value)?;
                Err(Refusal::Clash { cell, conflicts })
            }
            (outcome, _) => outcome,
        }
    }

    /// Makes an edit of the history. Where two tabs' moves were joined, one may have come to be
    /// refused, and then it has no effect.
    pub(crate) fn replay(&mut self, edit: Edit, pen: bool) {
        _ = self.apply(edit, pen);
    }

    /// The cell and the value must lie on the chart. A clash comes without its conflicts.
    fn apply(&mut self, edit: Edit, pen: bool) -> Result<(), Refusal> {
        let square = edit.cell().map(|cell| self.square(cell)).unwrap_or_default();
        match (edit, square.value) {
            (Edit::Paint(cell, colour), _) => self.square_mut(cell).colour = colour,
            (Edit::Erase(cell), _) if square.given && square.colour.is_some() => {
                self.square_mut(cell).colour = None;
            }
            (Edit::FillNotes, _) => self.shape.cells().for_each(|cell| self.fill_notes(cell)),
            (Edit::Restart, _) if pen => return Err(Refusal::Final),
            (Edit::Restart, _) => self.shape.cells().for_each(|cell| self.reset(cell)),
            (Edit::Note(cell, _) | Edit::Strike(cell, _) | Edit::Centre(cell, ..), Some(value)) => {
                let filled = ChartError::CellFilled { cell, value };
                return Err(if square.given { Refusal::Given(cell) } else { filled.into() });
            }
            (Edit::Place(cell, _) | Edit::Write(cell, _) | Edit::Erase(cell), Some(_))
                if square.given || pen =>
            {
                return Err(if square.given { Refusal::Given(cell) } else { Refusal::Final });
            }
            (Edit::Place(cell, value) | Edit::Write(cell, value), _) => {
                if pen && !self.allows(cell, value) {
                    return Err(Refusal::Clash { cell, conflicts: Vec::new() });
                }
                self.take_back(cell);
                self.put(cell, value);
                if matches!(edit, Edit::Place(..)) {
                    self.hide_from_peers(cell, value);
                }
            }
            (Edit::Erase(cell), Some(_)) => self.take_back(cell),
            (Edit::Erase(cell), None) => {
                let colour = square.colour.filter(|_| square.has_notes());
                *self.square_mut(cell) = Square { colour, ..Square::default() };
            }
            (Edit::Note(cell, value), None) => self.square_mut(cell).notes.shown |= value,
            (Edit::Strike(cell, value), None) => {
                self.fill_notes(cell);
                self.square_mut(cell).notes.remove(value);
                self.square_mut(cell).centre.remove(value);
            }
            (Edit::Centre(cell, value, true), None) => self.square_mut(cell).centre.shown |= value,
            (Edit::Centre(cell, value, false), None) => self.square_mut(cell).centre.remove(value),
        }
        Ok(())
    }

    /// Where the row, the column and the region of `cell` stand in `held`.
    fn units(&self, cell: Cell) -> [usize; 3] {
        let (shape, y, x) = (self.shape, cell.row() - 1, cell.column() - 1);
        let (width, height) = (shape.region_width(), shape.region_height());
        [y, shape.size() + x, 2 * shape.size() + y / height * height + x / width]
    }

    fn count_at(&self, unit: usize, value: Value) -> usize {
        unit * self.shape.size() + value.get() - 1
    }

    /// Whether no peer holds `value`. What the cell itself holds plays no part.
    fn allows(&self, cell: Cell, value: Value) -> bool {
        let own = u8::from(self.square(cell).value == Some(value));
        self.units(cell).into_iter().all(|unit| self.counts[self.count_at(unit, value)] == own)
    }

    fn put(&mut self, cell: Cell, value: Value) {
        self.square_mut(cell).value = Some(value);
        for unit in self.units(cell) {
            let at = self.count_at(unit, value);
            self.counts[at] += 1;
            self.held[unit] |= value;
        }
    }

    fn lift(&mut self, cell: Cell) -> Option<Value> {
        let value = self.square_mut(cell).value.take()?;
        for unit in self.units(cell) {
            let at = self.count_at(unit, value);
            self.counts[at] -= 1;
            if self.counts[at] == 0 {
                self.held[unit] -= value;
            }
        }
        Some(value)
    }

    fn hide_from_peers(&mut self, cell: Cell, value: Value) {
        for peer in self.shape.peers(cell) {
            let square = self.square_mut(peer);
            square.notes.hide(value);
            square.centre.hide(value);
        }
    }

    fn take_back(&mut self, cell: Cell) {
        let Some(value) = self.lift(cell) else { return };
        for peer in self.shape.peers(cell) {
            let square = self.square_mut(peer);
            let hidden = square.notes.hidden | square.centre.hidden;
            if hidden.contains(value) && self.allows(peer, value) {
                self.square_mut(peer).notes.reveal(value);
                self.square_mut(peer).centre.reveal(value);
            }
        }
    }

    fn fill_notes(&mut self, cell: Cell) {
        let square = self.square(cell);
        if square.value.is_none() && !square.has_notes() {
            let [row, column, region] = self.units(cell);
            let hidden = self.held[row] | self.held[column] | self.held[region];
            self.square_mut(cell).notes = Notes { shown: self.shape.values() - hidden, hidden };
        }
    }

    fn reset(&mut self, cell: Cell) {
        if !self.square(cell).given {
            self.lift(cell);
        }
        let square = self.square_mut(cell);
        *square = Square { value: square.value, given: square.given, ..Square::default() };
    }
}
