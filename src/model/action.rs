//! Everything that can happen to the page.

use sudoku_chart_advisor::Answer;
use sudoku_chart_engine::{Cell, Chart, Shape, Value, logic::Level};
use sudoku_chart_game::{Edit, Origin};

use super::{Lane, Settings, Timer};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Select(Cell),
    Move(Motion),
    /// A key of the keypad.
    Enter(Value),
    /// A digit of the keyboard, which may be half of a value. `note` swaps notes and entries.
    Digit {
        digit: usize,
        note: bool,
    },
    /// A value on a chart shown in letters, else a shortcut.
    Letter {
        letter: char,
        note: bool,
    },
    Confirm,
    /// Passes over a cell of a draft.
    Skip,
    Erase,
    Undo,
    Redo,
    /// Undoes until this many moves are in force.
    GoBack(usize),
    /// A move that the page offered, such as filling in the notes.
    Play(Vec<Edit>),
    ToggleNotes,
    ToggleZoom,
    SetPen(bool),
    /// The player points at a forbidden value, or away from it.
    Why(Option<Value>),
    Ask(Question),
    WalkTo(usize),
    /// Cancels or closes whatever the panel shows.
    Dismiss,
    Start(Start),
    Delete(String),
    /// Another tab wrote to this key of the storage.
    Stored(String),
    Navigate(String),
    /// A fresh position for the open lesson.
    Study {
        shape: Shape,
        practice: bool,
    },
    /// Asks where to look for the exercise's answer.
    Nudge,
    ShowAnswer,
    Open(Dialog),
    CloseDialog,
    Configure(Settings),
    Copy(Export),
    /// The error holds the text that the clipboard refused.
    Copied(Export, Result<(), String>),
    Progress(Lane, f32),
    /// The error says why the worker gave no answer.
    Answered(Lane, Result<Box<Answer>, String>),
    Timeout(Timer),
}

impl Action {
    /// Whether the player moved on, so that messages and dialogs should go.
    pub(super) fn is_gesture(&self) -> bool {
        !matches!(
            self,
            Self::Why(_)
                | Self::SetPen(_)
                | Self::Delete(_)
                | Self::Stored(_)
                | Self::CloseDialog
                | Self::Configure(_)
                | Self::Copied(..)
                | Self::Progress(..)
                | Self::Answered(..)
                | Self::Timeout(_)
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Motion {
    Up,
    Down,
    Left,
    Right,
    RowStart,
    RowEnd,
    Top,
    Bottom,
    First,
    Last,
}

/// What the player wants from the worker about the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Question {
    Check,
    Reveal,
    Solution,
    /// A hint, or the next stage of the one that is showing.
    Hint,
    Walk,
    Rating,
}

/// A way to begin another game. The one in progress is kept.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Start {
    /// A new puzzle of the chosen shape.
    Generated(Level),
    Daily(Level),
    Givens(Chart, Origin),
    Pasted(String, Option<Shape>),
    Saved(String),
    /// The same givens with no moves.
    Again,
    /// The puzzle that was typed in.
    Draft,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Dialog {
    Menu,
    NewGame,
    /// With the text that could not be read, and why.
    Paste(Option<(String, String)>),
    Games,
    Settings,
    Keys,
    CopyByHand(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Export {
    Link,
    Text,
    Sql,
}

impl Export {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Link => "a link to this puzzle",
            Self::Text => "the chart as text",
            Self::Sql => "the chart as SQL",
        }
    }
}
