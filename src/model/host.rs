//! What the model needs from the browser. Results come back later, as actions.

use std::fmt;

use sudoku_chart_advisor::Request;

use super::Export;

/// Each lane has a worker of its own, so a hint never waits for the next puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Lane {
    Coach,
    Supply,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Timer {
    /// The wait for the second digit of a value.
    Typing,
    /// The wait before work shows its progress; anything quicker would only flicker.
    Slow,
    /// The quiet moment before the next puzzle is made.
    Restock,
}

impl Timer {
    pub(crate) fn milliseconds(self) -> u32 {
        match self {
            Self::Typing => 900,
            Self::Slow => 200,
            Self::Restock => 800,
        }
    }
}

/// A day of the player's own calendar.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Date {
    pub(crate) year: u16,
    pub(crate) month: u8,
    pub(crate) day: u8,
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

pub(crate) trait Host {
    fn read(&self, key: &str) -> Option<String>;
    /// Returns whether the text will outlast the page.
    fn write(&self, key: &str, text: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
    /// The game that this tab last showed or, in a new tab, that any did.
    fn current_game(&self) -> Option<String>;
    fn set_current_game(&self, id: &str);

    /// Drops whatever the lane was doing, and puts `request` to it.
    fn ask(&self, lane: Lane, request: &Request);
    fn cancel(&self, lane: Lane);
    /// Starts the timer afresh.
    fn start_timer(&self, timer: Timer);
    fn stop_timer(&self, timer: Timer);

    fn copy(&self, export: Export, text: String);
    /// The page's address without its fragment.
    fn address(&self) -> String;
    fn clear_fragment(&self);

    fn seed(&self) -> u64;
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    fn date_at(&self, time: u64) -> Date;

    fn today(&self) -> Date {
        self.date_at(self.now())
    }
}
