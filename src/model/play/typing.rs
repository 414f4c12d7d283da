//! Values typed at the keyboard, some of which have two digits.

use sudoku_chart_engine::{Symbols, Value};

use super::{Action, Play, Tool};
use crate::model::{Timer, words};

/// How long a first digit waits for its second, in milliseconds.
const PATIENCE: u32 = 900;

/// The first digit of what may become a two-digit value.
#[derive(Clone, Copy, Debug)]
pub(super) struct Typed {
    pub(super) digit: Value,
    tool: Tool,
}

impl Play {
    pub(crate) fn is_typing(&self) -> bool {
        self.typed.is_some()
    }

    pub(super) fn type_digit(&mut self, digit: usize, tool: Tool) {
        self.request_focus();
        let first = self.typed.take();
        let number = first.map_or(0, |first| first.digit.get() * 10) + digit;
        let tool = first.map_or(tool, |first| first.tool);
        // There can be more colours than values.
        match if tool == Tool::Colour { Value::new(number) } else { self.shape().value(number) } {
            _ if number == 0 => {
                self.erase();
                self.advance();
            }
            Err(error) => self.warn(words::sentence(error)),
            Ok(digit) if tool != Tool::Colour && self.may_have_second_digit(number) => {
                self.typed = Some(Typed { digit, tool });
                // Here a slow second digit would find the first one final, or in the cell before.
                if self.game().pen() || self.is_draft() {
                    self.host.stop_timer(Timer::Typing);
                } else {
                    self.host.start_timer(Timer::Typing, PATIENCE);
                }
            }
            Ok(value) => self.type_value(value, tool),
        }
    }

    fn may_have_second_digit(&self, number: usize) -> bool {
        self.cursor().is_some()
            && self.symbols() == Symbols::Numbers
            && number * 10 <= self.shape().size()
    }

    /// Writes or drops a half-typed value ahead of a gesture. Returns whether that was all that
    /// the gesture meant.
    pub(super) fn settle_typed(&mut self, action: &Action) -> bool {
        match action {
            Action::Digit { .. } | Action::Confirm => {}
            Action::Erase | Action::Undo | Action::Escape => return self.typed.take().is_some(),
            Action::Key(_) | Action::Type { .. } => self.typed = None,
            Action::Select(_) | Action::Press(_) | Action::Move { .. } => self.write_typed(),
            _ => self.leave_typed(),
        }
        false
    }

    /// The player's mind is elsewhere, so a half-typed value is written only if it can be undone.
    pub(super) fn leave_typed(&mut self) {
        if self.game().pen() { self.typed = None } else { self.write_typed() }
    }

    fn write_typed(&mut self) {
        if let Some(Typed { digit, tool }) = self.typed.take() {
            self.write(digit, tool);
        }
    }

    pub(super) fn confirm_typed(&mut self) {
        if let Some(Typed { digit, tool }) = self.typed.take() {
            self.type_value(digit, tool);
        }
    }

    pub(super) fn type_value(&mut self, value: Value, tool: Tool) {
        self.write(value, tool);
        self.advance();
    }
}
