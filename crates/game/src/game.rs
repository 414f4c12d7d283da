//! A game's history, and the rules on what a player may do to it.

use serde::{Deserialize, Serialize};
use sudoku_chart_engine::{
    Cell, Chart, ChartError, Conflict, Shape, Value, ValueSet, logic::Level,
};

use crate::{Edit, save::Save, sheet::Sheet};

/// Where a game's givens came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Origin {
    /// A link, a paste, an example or an empty chart.
    Own,
    /// The entries are the givens of a puzzle that is being typed in.
    Draft,
    /// The generator.
    Generated {
        /// The puzzle's level.
        level: Level,
    },
    /// The puzzle of a day.
    Daily {
        /// The puzzle's level.
        level: Level,
        /// The day, as `2026-12-25`.
        date: String,
    },
}

/// Why a move was not made. The game is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The cell or the value does not fit the chart, or a note was aimed at a filled cell.
    #[error(transparent)]
    Chart(#[from] ChartError),
    /// Givens never change.
    #[error("{0} is a given, and cannot be changed")]
    Given(Cell),
    /// The pen rule allows no erase and no undo.
    #[error("under the pen rule, placements are final")]
    Final,
    /// The pen rule refuses a placement that breaks a rule.
    #[error("under the pen rule, a placement may not make a conflict")]
    Clash {
        /// Where the placement was aimed.
        cell: Cell,
        /// The conflicts it would have made.
        conflicts: Vec<Conflict>,
    },
    /// The pen rule cannot be taken up or dropped part of the way through.
    #[error("the pen rule is chosen before the first move")]
    Started,
    /// There is no such point in the history.
    #[error("there is no move to {0}")]
    NoMove(&'static str),
}

/// Givens, the moves made on them, and those undone. It serializes as a save.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Save", into = "Save")]
pub struct Game {
    givens: Chart,
    origin: Origin,
    pen: bool,
    /// The first `done` are in force; the rest can be redone.
    pub(crate) moves: Vec<Vec<Edit>>,
    done: usize,
    sheet: Sheet,
}

impl Game {
    /// A game with no moves, without the pen rule.
    pub fn new(givens: Chart, origin: Origin) -> Self {
        Self::with_pen(givens, origin, false)
    }

    /// A game with no moves, under the pen rule if `pen` is set.
    pub fn with_pen(givens: Chart, origin: Origin, pen: bool) -> Self {
        Self { sheet: Sheet::new(&givens), givens, origin, pen, moves: Vec::new(), done: 0 }
    }

    /// The chart's shape.
    pub fn shape(&self) -> Shape {
        self.givens.shape()
    }

    /// The puzzle as it was set.
    pub fn givens(&self) -> &Chart {
        &self.givens
    }

    /// The givens and the player's entries.
    pub fn chart(&self) -> &Chart {
        &self.sheet.chart
    }

    /// The notes that show in `cell`. A filled cell shows none.
    pub fn notes(&self, cell: Cell) -> ValueSet {
        self.sheet.notes(cell)
    }

    /// The player's entries, in reading order.
    pub fn entries(&self) -> impl Iterator<Item = (Cell, Value)> + '_ {
        self.chart().filled().filter(|&(cell, _)| self.givens.get(cell).is_none())
    }

    /// Where the givens came from.
    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// Whether the pen rule holds.
    pub fn pen(&self) -> bool {
        self.pen
    }

    /// Takes up or drops the pen rule, before the first move.
    pub fn set_pen(&mut self, pen: bool) -> Result<(), Refusal> {
        if self.is_started() {
            return Err(Refusal::Started);
        }
        self.pen = pen;
        Ok(())
    }

    /// Whether any move was made, even one since undone.
    pub fn is_started(&self) -> bool {
        !self.moves.is_empty()
    }

    /// How many moves are in force.
    pub fn moves_made(&self) -> usize {
        self.done
    }

    /// Whether [`Self::undo`] would work.
    pub fn can_undo(&self) -> bool {
        !self.pen && self.done > 0
    }

    /// Whether [`Self::redo`] would work.
    pub fn can_redo(&self) -> bool {
        self.done < self.moves.len()
    }

    /// Makes one move: all of `edits`, or none of them. A move that changes nothing is not
    /// recorded, so it costs no redo.
    pub fn play(&mut self, edits: Vec<Edit>) -> Result<(), Refusal> {
        let before = self.sheet.clone();
        match self.apply_checked(&edits) {
            Ok(()) if self.sheet == before => {}
            Ok(()) => self.record(edits),
            Err(refusal) => {
                self.sheet = before;
                return Err(refusal);
            }
        }
        Ok(())
    }

    /// Makes a move of a save, which is recorded whatever it changes. A refusal drops the whole
    /// game, so no copy of the board is kept to go back to.
    pub(crate) fn replay(mut self, edits: Vec<Edit>) -> Result<Self, Refusal> {
        self.apply_checked(&edits)?;
        self.record(edits);
        Ok(self)
    }

    fn record(&mut self, edits: Vec<Edit>) {
        self.moves.truncate(self.done);
        self.moves.push(edits);
        self.done += 1;
    }

    fn apply_checked(&mut self, edits: &[Edit]) -> Result<(), Refusal> {
        for &edit in edits {
            self.permit(edit)?;
            self.sheet.apply(edit);
        }
        Ok(())
    }

    fn permit(&self, edit: Edit) -> Result<(), Refusal> {
        let (Some(cell), value) = edit.target() else { return Ok(()) };
        self.shape().cell(cell.row(), cell.column())?;
        if let Some(value) = value {
            self.shape().value(value.get())?;
        }
        if self.givens.get(cell).is_some() {
            return Err(Refusal::Given(cell));
        }
        match (edit, self.chart().get(cell)) {
            (Edit::Note(..) | Edit::Strike(..), Some(value)) => {
                Err(ChartError::CellFilled { cell, value }.into())
            }
            (_, Some(_)) if self.pen => Err(Refusal::Final),
            (Edit::Place(_, value), None) if self.pen => {
                let conflicts = self.chart().conflicts_if_placed(cell, value)?;
                if conflicts.is_empty() { Ok(()) } else { Err(Refusal::Clash { cell, conflicts }) }
            }
            _ => Ok(()),
        }
    }

    /// Takes back the last move, and returns the first cell that it touched.
    pub fn undo(&mut self) -> Result<Option<Cell>, Refusal> {
        self.go_to(self.done.checked_sub(1).ok_or(Refusal::NoMove("undo"))?)?;
        Ok(self.first_cell(self.done))
    }

    /// Makes the last undone move again, and returns the first cell that it touches.
    pub fn redo(&mut self) -> Result<Option<Cell>, Refusal> {
        self.go_to(self.done + 1)?;
        Ok(self.first_cell(self.done - 1))
    }

    fn first_cell(&self, position: usize) -> Option<Cell> {
        self.moves[position].first()?.target().0
    }

    /// Undoes or redoes until `moves_made` moves are in force.
    pub fn go_to(&mut self, moves_made: usize) -> Result<(), Refusal> {
        if moves_made > self.moves.len() {
            return Err(Refusal::NoMove("redo"));
        }
        if moves_made < self.done {
            if self.pen {
                return Err(Refusal::Final);
            }
            (self.sheet, self.done) = (Sheet::new(&self.givens), 0);
        }
        for &edit in self.moves[self.done..moves_made].iter().flatten() {
            self.sheet.apply(edit);
        }
        self.done = moves_made;
        Ok(())
    }

    /// The chart before any move, then after each move in force.
    pub fn history(&self) -> impl Iterator<Item = Chart> + '_ {
        let mut sheet = Sheet::new(&self.givens);
        let later = self.moves[..self.done].iter().map(move |edits| {
            edits.iter().for_each(|&edit| sheet.apply(edit));
            sheet.chart.clone()
        });
        std::iter::once(self.givens.clone()).chain(later)
    }
}
