//! Selecting cells and writing in them.

use sudoku_chart_engine::{Cell, Symbols, Value};
use sudoku_chart_game::{Edit, Game, Refusal};

use super::{Action, Model, Motion, Question, Timer, words};

/// The first digit of what may become a two-digit value.
#[derive(Clone, Copy, Debug)]
pub(super) struct Typed {
    pub(super) digit: Value,
    note: bool,
}

impl Model {
    pub(super) fn select(&mut self, cell: Cell) {
        self.selected = self.shape().contains(cell).then_some(cell);
        self.drop_remark();
    }

    pub(super) fn move_selection(&mut self, motion: Motion) {
        if self.walk_by(motion) {
            return;
        }
        let size = self.shape().size();
        let (row, column) = self.selected.map_or((1, 1), |cell| (cell.row(), cell.column()));
        let (row, column) = match motion {
            Motion::RowStart => (row, 1),
            Motion::RowEnd => (row, size),
            Motion::Top => (1, column),
            Motion::Bottom => (size, column),
            Motion::First => (1, 1),
            Motion::Last => (size, size),
            _ if self.selected.is_none() => (1, 1),
            Motion::Up => (row - 1, column),
            Motion::Down => (row + 1, column),
            Motion::Left => (row, column - 1),
            Motion::Right => (row, column + 1),
        };
        self.selected = self.shape().cell(row, column).ok().or(self.selected);
        self.drop_remark();
        self.focus_requests += 1;
    }

    pub(super) fn type_digit(&mut self, digit: usize, note: bool) {
        self.focus_requests += 1;
        let first = self.typed.take();
        let number = first.map_or(0, |first| first.digit.get() * 10) + digit;
        let note = first.map_or(note, |first| first.note);
        match self.shape().value(number) {
            _ if number == 0 => {
                self.erase();
                self.advance();
            }
            Err(error) => self.warn(words::sentence(error)),
            Ok(digit) if self.may_have_second_digit(number) => {
                self.typed = Some(Typed { digit, note });
                // Here a slow second digit would find the first one final, or in the cell before.
                if self.game.pen() || self.is_draft() {
                    self.host.stop_timer(Timer::Typing);
                } else {
                    self.host.start_timer(Timer::Typing);
                }
            }
            Ok(value) => self.type_value(value, note),
        }
    }

    fn may_have_second_digit(&self, number: usize) -> bool {
        self.selected.is_some()
            && self.symbols() == Symbols::Numbers
            && number * 10 <= self.shape().size()
    }

    pub(super) fn type_letter(&mut self, letter: char, note: bool) {
        let number = letter.to_digit(36).map_or(0, |number| number as usize);
        match (self.shape().value(number), letter.to_ascii_lowercase()) {
            (Ok(value), _) if self.symbols() == Symbols::Letters => self.type_value(value, note),
            (_, 'n') => self.toggle_notes(),
            (_, 'h') => self.ask(Question::Hint),
            (Ok(value), _) => self.type_value(value, note),
            _ => {}
        }
    }

    /// Places or drops a half-typed value ahead of a gesture. Returns whether that was all that
    /// the gesture meant.
    pub(super) fn settle_typed(&mut self, action: &Action) -> bool {
        if matches!(action, Action::Digit { .. } | Action::Confirm) {
            return false;
        }
        let Some(Typed { digit, note }) = self.typed.take() else { return false };
        match action {
            Action::Erase | Action::Undo | Action::Dismiss => return true,
            Action::Enter(_) | Action::Letter { .. } => {}
            Action::Select(_) | Action::Move(_) => self.enter(digit, note),
            _ if self.game.pen() => {}
            _ => self.enter(digit, note),
        }
        false
    }

    pub(super) fn confirm_typed(&mut self) {
        if let Some(Typed { digit, note }) = self.typed.take() {
            self.type_value(digit, note);
        }
    }

    pub(super) fn type_value(&mut self, value: Value, note: bool) {
        self.enter(value, note);
        self.advance();
    }

    /// A puzzle from a newspaper is typed in reading order, with no arrow keys.
    pub(super) fn advance(&mut self) {
        if let Some(cell) = self.selected.filter(|_| self.is_draft() && self.lesson.is_none()) {
            self.selected = self.shape().cells().find(|&next| next > cell).or(self.selected);
            self.focus_requests += 1;
        }
    }

    fn enter(&mut self, value: Value, note: bool) {
        if !self.takes_input() {
            return;
        }
        let Some(cell) = self.selected else { return self.inform("Select a cell first.") };
        if self.lesson.is_some() {
            return self.answer_exercise(cell, value);
        }
        let edit = match (note && !self.is_draft(), self.game.notes(cell).contains(value)) {
            (false, _) if self.game.chart().get(cell) == Some(value) => return,
            (false, _) => Edit::Place(cell, value),
            (true, false) => Edit::Note(cell, value),
            (true, true) => Edit::Strike(cell, value),
        };
        self.play(vec![edit]);
    }

    /// In a draft, erasing an empty cell takes back the one before, as in a line of text.
    pub(super) fn erase_or_back_up(&mut self) {
        let empty = self.selected.filter(|&cell| self.game.chart().get(cell).is_none());
        if let Some(cell) = empty.filter(|_| self.is_draft() && self.lesson.is_none()) {
            self.selected =
                self.shape().cells().take_while(|&before| before < cell).last().or(empty);
        }
        self.erase();
    }

    fn erase(&mut self) {
        if self.lesson.is_some() || !self.takes_input() {
            return;
        }
        if let Some(cell) = self.selected {
            self.play(vec![Edit::Erase(cell)]);
        }
    }

    pub(super) fn toggle_notes(&mut self) {
        if self.is_draft() {
            self.advance();
        } else if self.lesson.is_none() {
            self.noting = !self.noting;
        }
    }

    /// Makes a move that the page offered, and shows where it was made.
    pub(super) fn play_for_player(&mut self, edits: Vec<Edit>) {
        if let Some(&(Edit::Place(cell, _) | Edit::Strike(cell, _) | Edit::Erase(cell))) =
            edits.first()
        {
            self.selected = Some(cell);
        }
        self.focus_requests += 1;
        self.play(edits);
    }

    fn play(&mut self, edits: Vec<Edit>) {
        let result = self.game.play(edits);
        self.settle(result);
    }

    pub(super) fn travel(&mut self, to: impl FnOnce(&mut Game) -> Result<Option<Cell>, Refusal>) {
        if self.lesson.is_none() && self.takes_input() {
            let result = to(&mut self.game).map(|cell| self.selected = cell.or(self.selected));
            self.settle(result);
        }
    }

    pub(super) fn set_pen(&mut self, pen: bool) {
        let result = self.game.set_pen(pen);
        self.settle(result);
    }

    fn settle(&mut self, result: Result<(), Refusal>) {
        match result {
            Ok(()) => self.changed(),
            Err(Refusal::Clash { cell, conflicts }) => {
                self.warn(format!("Not placed: {}", self.clash(cell, &conflicts)));
                self.refused = conflicts;
            }
            Err(refusal) => self.inform(words::sentence(refusal)),
        }
    }

    /// Follows every change to the game.
    pub(super) fn changed(&mut self) {
        self.store();
        self.reset_coach();
    }
}
