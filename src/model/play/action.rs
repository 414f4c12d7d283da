//! Everything that can happen to a game on the board, and what it passes up.

use sudoku_chart_engine::{Cell, UnitKind, Value};
use sudoku_chart_game::Edit;

use crate::model::Timer;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Select(Cell),
    /// A click or a tap, which also writes the key that was chosen first.
    Press(Cell),
    /// Adds a cell to the selection, or takes it out.
    Toggle(Cell),
    Extend(Cell),
    Move {
        motion: Motion,
        extend: bool,
    },
    /// A key of the keypad.
    Key(Value),
    /// A whole value from the keyboard. `with` is the tool that a modifier key asks for.
    Type {
        value: Value,
        with: Option<Tool>,
    },
    /// A digit of the keyboard, which may be half of a value.
    Digit {
        digit: usize,
        with: Option<Tool>,
    },
    /// A value if the chart has one of that name, else a shortcut.
    Letter {
        letter: char,
        with: Option<Tool>,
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
    Apply(Vec<Edit>),
    ToggleNotes,
    TakeUp(Tool),
    NextPencil,
    ToggleZoom,
    /// A finger came down on a cell that is too small for it.
    SuggestZoom,
    TogglePause,
    SetPen(bool),
    /// The player points at a forbidden value, or away from it.
    Why(Option<Value>),
    ReadOut(UnitKind),
    Escape,
    /// Another tab wrote to this key of the storage.
    Stored(String),
    Navigate(String),
    Wish(Wish),
    VisibilityChanged,
    Timeout(Timer),
}

impl Action {
    /// Whether the player moved on, so that messages and dialogs should go.
    pub(crate) fn is_gesture(&self) -> bool {
        !matches!(
            self,
            Self::Why(_)
                | Self::SetPen(_)
                | Self::SuggestZoom
                | Self::Stored(_)
                | Self::VisibilityChanged
                | Self::Timeout(_)
        )
    }
}

/// What a key writes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tool {
    Value,
    Note,
    Centre,
    Colour,
}

impl Tool {
    /// The tools that mark a cell without filling it.
    pub(crate) const PENCILS: [Self; 3] = [Self::Note, Self::Centre, Self::Colour];

    pub(super) fn next_pencil(self) -> Self {
        Self::PENCILS[self as usize % Self::PENCILS.len()]
    }

    /// What it writes, as in "Writing notes".
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Value => "values",
            Self::Note => "notes",
            Self::Centre => "centre notes",
            Self::Colour => "colours",
        }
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

/// Something that the player wants and only the desk can give.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Wish {
    Hint,
    Check,
    Menu,
    NewGame,
    Keys,
    /// The card that goes with a solved game or a draft.
    Card,
    /// An address that is not a readable link to a chart.
    Navigate(String),
    Open(Offer),
}

/// Something that may hold puzzles, pasted or dropped on the page.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Offer {
    Text(String),
    /// The model only passes it on.
    File(web_sys::File),
}

/// What play tells whoever holds it.
#[derive(Debug, PartialEq)]
pub(crate) enum Event {
    /// The board of the game changed.
    Changed,
    /// Another game came on the board.
    Opened,
    Selected,
    /// A key was pressed on a stand-in that asks.
    Answered(Cell, Value),
    Wish(Wish),
}
