//! How two tabs' copies of one game become one.
//!
//! Each part only grows: counts take the greater, and stacks are joined. So the order in which
//! copies meet does not matter, and tabs that go on exchanging them soon have nothing left to tell.

use crate::{
    Game, Summary,
    history::{History, Stack},
};

impl Summary {
    /// Takes up what `other` knows of the time played and the hints used.
    pub(crate) fn merge_counts(&mut self, other: &Self) {
        self.elapsed = self.elapsed.max(other.elapsed);
        self.hints = self.hints.max(other.hints);
        self.played = self.played.max(other.played);
    }

    pub(crate) fn is_same_puzzle(&self, other: &Self) -> bool {
        self.givens == other.givens && self.origin == other.origin
    }
}

impl Game {
    /// The game with the moves of both, unless they are not of one puzzle or are too many.
    pub(crate) fn merged(&self, other: &Self) -> Option<Self> {
        let (mine, theirs) = (&self.summary, &other.summary);
        if !mine.is_same_puzzle(theirs) {
            return None;
        }
        let join = |a, b| Stack::join([(a, &mine.seen), (b, &theirs.seen)]);
        let history = History {
            done: join(&self.history.done, &other.history.done),
            undone: join(&self.history.undone, &other.history.undone),
        };
        let mut summary = theirs.clone();
        summary.merge_counts(mine);
        summary.pen_switches = mine.pen_switches.max(theirs.pen_switches);
        mine.seen.stamps().iter().for_each(|&stamp| summary.seen.add(stamp));

        if history == other.history && summary.pen() == theirs.pen() {
            // The usual case: the other tab has simply moved on.
            return Some(Self { summary, history, replay: other.replay.clone(), tab: self.tab });
        }
        (!history.is_too_long()).then(|| Self { tab: self.tab, ..Self::replayed(summary, history) })
    }

    /// Whether `merged` lacks an entry of this game that undo cannot bring back.
    pub(crate) fn loses_to(&self, merged: &Self) -> bool {
        merged.pen() && self.entries().any(|(cell, value)| merged.chart().get(cell) != Some(value))
    }
}
