//! The moves of a game: those in force, and those that can be redone.
//!
//! Undo and redo take a move off one stack and put it on the other under a new stamp. So each
//! stack is only ever added to and taken from, and two tabs' stacks can always be joined.

mod stack;
mod stamp;

use sudoku_chart_engine::Shape;

pub(crate) use self::{
    stack::{Stack, work_of},
    stamp::{Seen, Stamp},
};

/// The most work that a history may take to replay, so that no save can hang the page. A 9×9 game
/// reaches it after half a million placements.
const MOST_WORK: u64 = 50_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct History {
    pub(crate) done: Stack,
    /// The top one is the next to redo.
    pub(crate) undone: Stack,
}

impl History {
    pub(crate) fn new(shape: Shape) -> Self {
        Self { done: Stack::new(shape), undone: Stack::new(shape) }
    }

    pub(crate) fn len(&self) -> usize {
        self.done.len() + self.undone.len()
    }

    pub(crate) fn is_too_long(&self) -> bool {
        self.done.work(self.done.len()) + self.undone.work(self.undone.len()) > MOST_WORK
    }

    /// Whether a new move, which drops those undone, may take this much work.
    pub(crate) fn has_room_for(&self, work: u64) -> bool {
        self.done.work(self.done.len()) + work <= MOST_WORK
    }
}
