//! What the model needs from the browser.

use std::{fmt, ops::Deref, rc::Rc};

use sudoku_chart_game::Store;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Timer {
    /// The wait for the second digit of a value.
    Typing,
    /// The wait before work shows its progress; anything quicker would only flicker.
    Slow,
    /// The quiet moment before the next puzzle is made.
    Restock,
    /// The clock's next second.
    Tick,
}

impl Timer {
    pub(crate) const COUNT: usize = 4;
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

pub(crate) trait Host: Store {
    /// Whether anything that was written will be gone with the page.
    fn holds_unsaved(&self) -> bool;
    /// Another tab has written to `key`, so reading it must give that, and not a text unsaved here.
    fn yield_key(&self, key: &str);
    /// Asks the browser not to clear the storage when space runs short.
    fn ask_to_persist(&self);
    /// The game that this tab last showed or, in a new tab, that any did.
    fn current_game(&self) -> Option<String>;
    fn set_current_game(&self, id: &str);
    /// The game that this tab has paused, which a reload must not uncover.
    fn paused_game(&self) -> Option<String>;
    fn set_paused_game(&self, id: Option<&str>);

    /// Starts the timer afresh. Its end comes back as an action.
    fn start_timer(&self, timer: Timer, milliseconds: u32);
    fn stop_timer(&self, timer: Timer);
    fn is_visible(&self) -> bool;

    /// The page's address without its fragment.
    fn address(&self) -> String;
    fn clear_fragment(&self);

    fn seed(&self) -> u64;
    /// Milliseconds since 1970, by a clock that the player can set.
    fn now(&self) -> u64;
    /// Milliseconds by a clock that only goes forward.
    fn uptime(&self) -> u64;
    fn date_at(&self, time: u64) -> Date;

    fn today(&self) -> Date {
        self.date_at(self.now())
    }
}

/// A host that components can take as a property.
#[derive(Clone)]
pub(crate) struct SharedHost(pub(crate) Rc<dyn Host>);

impl Deref for SharedHost {
    type Target = dyn Host;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl PartialEq for SharedHost {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
