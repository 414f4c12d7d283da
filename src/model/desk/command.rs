//! Everything that can happen at the desk.

use sudoku_chart_advisor::Answer;
use sudoku_chart_engine::{Chart, Shape, format::Puzzle, logic::Level};
use sudoku_chart_game::{Edit, Origin};

use super::Lane;
use crate::model::{
    Settings,
    play::{Action, Offer},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    Play(Action),
    Ask(Question),
    WalkTo(usize),
    /// Cancels or closes whatever the panel shows.
    Dismiss,
    Start(Start),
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
    Progress(Lane, f32),
    /// The error says why the worker gave no answer.
    Answered(Lane, Result<Box<Answer>, String>),
}

impl Command {
    /// Makes a move for the player.
    pub(crate) fn apply(edits: impl IntoIterator<Item = Edit>) -> Self {
        Self::Play(Action::Apply(edits.into_iter().collect()))
    }

    /// Whether the player moved on, so that messages and dialogs should go.
    pub(super) fn is_gesture(&self) -> bool {
        match self {
            Self::Play(action) => action.is_gesture(),
            Self::CloseDialog | Self::Configure(_) | Self::Progress(..) | Self::Answered(..) => {
                false
            }
            _ => true,
        }
    }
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
    /// A new puzzle of the shape last chosen.
    Generated(Level),
    /// A new puzzle of the shape on the board.
    Next(Level),
    Daily(Level),
    Givens(Chart, Origin),
    /// A puzzle that was read from somewhere, and whether to take its entries and notes too.
    Read(Box<Puzzle>, bool),
    Saved(String),
    /// The same givens with nothing written.
    Again,
    /// The puzzle that was typed in.
    Draft,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Dialog {
    Menu,
    NewGame,
    Open(Option<Offer>),
    Share,
    Print,
    Games,
    Statistics,
    Settings,
    Keys,
}
