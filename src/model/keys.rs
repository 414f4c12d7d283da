//! What each key of the keyboard does.

use super::{Action, Dialog, Motion};

/// A `keydown` event, less the DOM.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct KeyPress<'a> {
    pub(crate) key: &'a str,
    pub(crate) code: &'a str,
    pub(crate) shift: bool,
    /// Control, or Command on a Mac.
    pub(crate) command: bool,
    /// Whether the focus is on a button or a link, to which Space and Enter belong.
    pub(crate) on_control: bool,
}

impl KeyPress<'_> {
    pub(crate) fn action(self) -> Option<Action> {
        if self.command {
            return match self.key.to_ascii_lowercase().as_str() {
                "z" if self.shift => Some(Action::Redo),
                "z" => Some(Action::Undo),
                "y" => Some(Action::Redo),
                "home" => Some(Action::Move(Motion::First)),
                "end" => Some(Action::Move(Motion::Last)),
                _ => None,
            };
        }
        // AZERTY needs Shift for its digits, so Shift means "note" only where it turned a digit
        // into something else. The number pad goes by `key`: without Num Lock it is arrows.
        if let Ok(digit) = self.key.parse() {
            return Some(Action::Digit { digit, note: false });
        }
        if let Some(Ok(digit)) = self.code.strip_prefix("Digit").map(str::parse) {
            return Some(Action::Digit { digit, note: self.shift });
        }
        Some(match self.key {
            "ArrowUp" => Action::Move(Motion::Up),
            "ArrowDown" => Action::Move(Motion::Down),
            "ArrowLeft" => Action::Move(Motion::Left),
            "ArrowRight" => Action::Move(Motion::Right),
            "Home" => Action::Move(Motion::RowStart),
            "End" => Action::Move(Motion::RowEnd),
            "PageUp" => Action::Move(Motion::Top),
            "PageDown" => Action::Move(Motion::Bottom),
            "Delete" | "Backspace" => Action::Erase,
            "Escape" => Action::Dismiss,
            "Enter" if !self.on_control => Action::Confirm,
            " " if !self.on_control => Action::ToggleNotes,
            "." => Action::Digit { digit: 0, note: false },
            "?" => Action::Open(Dialog::Keys),
            key => {
                let letter = key.parse().ok().filter(char::is_ascii_alphabetic)?;
                Action::Letter { letter, note: self.shift }
            }
        })
    }
}
