//! The selected cells, and moving among them.

use sudoku_chart_engine::Cell;

use super::{Event, Motion, Play};

/// In the order chosen. The last is the cursor, which has the keyboard's focus.
#[derive(Debug, Default)]
pub(super) struct Selection(pub(super) Vec<Cell>);

impl Play {
    pub(crate) fn cursor(&self) -> Option<Cell> {
        self.selected().last().copied()
    }

    pub(super) fn selected(&self) -> &[Cell] {
        &self.selection.0
    }

    pub(crate) fn select(&mut self, cell: Option<Cell>) {
        self.selection.0.clear();
        cell.into_iter().for_each(|cell| self.add(cell));
    }

    fn add(&mut self, cell: Cell) {
        if self.shape().contains(cell) {
            self.selection.0.retain(|&other| other != cell);
            self.selection.0.push(cell);
            self.events.push(Event::Selected);
        }
    }

    pub(super) fn extend(&mut self, cell: Cell) {
        if !self.is_playing() {
            self.selection.0.clear();
        }
        self.add(cell);
        self.request_focus();
        self.speak_selection();
    }

    pub(super) fn toggle(&mut self, cell: Cell) {
        if self.selected().contains(&cell) {
            self.selection.0.retain(|&other| other != cell);
            self.speak_selection();
        } else {
            self.extend(cell);
        }
    }

    /// Escape: first from many cells to one, then to none.
    pub(super) fn let_go(&mut self) {
        let keep = self.cursor().filter(|_| self.selected().len() > 1 || self.chosen.is_some());
        self.chosen = None;
        self.select(keep);
    }

    pub(super) fn move_selection(&mut self, motion: Motion, extend: bool) {
        let size = self.shape().size();
        let (row, column) = self.cursor().map_or((1, 1), |cell| (cell.row(), cell.column()));
        let (row, column) = match motion {
            Motion::RowStart => (row, 1),
            Motion::RowEnd => (row, size),
            Motion::Top => (1, column),
            Motion::Bottom => (size, column),
            Motion::First => (1, 1),
            Motion::Last => (size, size),
            _ if self.cursor().is_none() => (1, 1),
            Motion::Up => (row - 1, column),
            Motion::Down => (row + 1, column),
            Motion::Left => (row, column - 1),
            Motion::Right => (row, column + 1),
        };
        match self.shape().cell(row, column).ok().or(self.cursor()) {
            Some(cell) if extend => self.extend(cell),
            cell => self.select(cell),
        }
        self.request_focus();
    }

    /// Typing a draft starts at its first cell, or goes on after the last that is filled.
    pub(super) fn select_in_draft(&mut self) {
        if self.is_draft() {
            let last = self.game().chart().filled().last().map(|(cell, _)| cell);
            self.select(self.shape().cells().find(|&cell| Some(cell) > last).or(last));
        }
    }

    /// A puzzle from a newspaper is typed in reading order, with no arrow keys.
    pub(super) fn advance(&mut self) {
        if let Some(cell) = self.cursor().filter(|_| self.is_draft()) {
            self.select(self.shape().cells().find(|&next| next > cell).or(Some(cell)));
            self.request_focus();
        }
    }
}
