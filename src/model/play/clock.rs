//! The game's clock. It counts only the time that the player could see the puzzle.

use sudoku_chart_game::Game;

use super::{Action, Play};
use crate::model::Timer;

/// A longer gap between two ticks, in milliseconds, means that the device was asleep.
const LONGEST_TICK: u64 = 5_000;

#[derive(Debug, Default)]
pub(super) struct Clock {
    /// While it runs, the uptime up to which the game has been credited.
    since: Option<u64>,
    paused: bool,
    /// Whether a dialog or a lesson has the player's attention.
    away: bool,
}

impl Play {
    /// Changes the game and stores it, with the time played so far.
    pub(crate) fn change<R>(&mut self, change: impl FnOnce(&mut Game) -> R) -> R {
        let played = self.take_time();
        let outcome = self.sitting.change(&*self.host, self.host.now(), |game| {
            game.add_time(played);
            change(game)
        });
        self.point_at_game();
        outcome
    }

    fn take_time(&mut self) -> u64 {
        let Some(since) = &mut self.clock.since else { return 0 };
        let now = self.host.uptime();
        now.saturating_sub(std::mem::replace(since, now)).min(LONGEST_TICK)
    }

    /// Stores the time played, and stops the clock until [`Self::keep_time`].
    pub(super) fn stop_clock(&mut self) {
        if self.clock.since.is_some() && !self.game().is_solved() {
            self.change(|_| ());
        }
        self.clock.since = None;
        self.host.stop_timer(Timer::Tick);
    }

    /// Starts, stops or advances the clock, as the state of the page calls for.
    pub(super) fn keep_time(&mut self) {
        let Clock { since, paused, away } = self.clock;
        if paused || away || !self.host.is_visible() || !self.is_timed() {
            return self.stop_clock();
        }
        let now = self.host.uptime();
        let since = since.unwrap_or(now);
        self.clock.since = Some(since);
        // Each second is stored as it shows, so not even a crash sets the clock back.
        let shown = self.game().elapsed();
        if (shown + now.saturating_sub(since)) / 1000 > shown / 1000 {
            self.change(|_| ());
        }
        let uncredited = now.saturating_sub(self.clock.since.unwrap_or(now));
        let into_second = (self.game().elapsed() + uncredited) % 1000;
        self.host.start_timer(Timer::Tick, 1000 - into_second as u32);
    }

    /// Whether the game is one that the clock runs for.
    pub(crate) fn is_timed(&self) -> bool {
        !self.is_draft() && !self.game().is_solved()
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.clock.paused
    }

    pub(crate) fn pause(&mut self, paused: bool) {
        let paused = paused && self.is_timed() && !self.clock.away;
        if paused != self.clock.paused {
            self.clock.paused = paused;
            self.host.set_paused_game(paused.then(|| self.id()));
            self.keep_time();
            self.request_focus();
        }
    }

    pub(crate) fn set_away(&mut self, away: bool) {
        if away != self.clock.away {
            self.clock.away = away;
            self.keep_time();
        }
    }

    /// While the board is hidden, no key may write on it. Returns whether `action` is spent.
    pub(super) fn is_stopped_by_pause(&mut self, action: &Action) -> bool {
        match action {
            _ if !self.is_paused() => false,
            Action::TogglePause | Action::Wish(_) | Action::Navigate(_) => false,
            Action::Apply(_) => {
                self.pause(false);
                false
            }
            Action::Confirm | Action::Escape | Action::ToggleNotes => {
                self.pause(false);
                true
            }
            _ => true,
        }
    }
}
