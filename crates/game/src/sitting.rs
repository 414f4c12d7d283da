//! One game open in one tab, kept in step with the store and so with other tabs.
//!
//! A tab reads before it writes, and merges what it finds. Two tabs may still write before either
//! sees the other. Then the one that was overwritten hears of it, merges and writes again.

use crate::{
    Game, SaveError, Store,
    save::Save,
    shelf::{id_in, index, result},
    store::{copy_id, fingerprint, game_key, new_id, unused},
};

/// A game and its place in a [`Store`].
#[derive(Clone, Debug, PartialEq)]
pub struct Sitting {
    id: String,
    game: Game,
    saved: bool,
    /// Whether the index is known to list this game.
    indexed: bool,
    /// Whether the statistics are known to count this game.
    counted: bool,
    /// Whether another tab changed the game since [`Self::follow`] last said so.
    news: bool,
    /// The moment up to which another tab ran the clock.
    timed_until: u64,
}

/// Tells whether a game has changed in more than its time.
fn progress(game: &Game) -> (usize, u64, u32, u32) {
    let summary = game.summary();
    let stamps = summary.seen.stamps().iter().map(|stamp| u64::from(stamp.count)).sum();
    (game.moves_made(), stamps, summary.pen_switches, summary.hints)
}

impl Sitting {
    /// Stores `game` under a new id. `now` is in milliseconds since 1970, and `tab` is a random
    /// number that no other open tab has.
    pub fn begin(store: &dyn Store, game: Game, now: u64, tab: u64) -> Self {
        let mut sitting = Self::new(String::new(), game, tab);
        sitting.id = new_id(store, now, sitting.game.tab);
        sitting.game.summary.played = now;
        sitting.store(store, None);
        sitting
    }

    /// Opens a stored game, and writes nothing.
    pub fn resume(store: &dyn Store, id: &str, tab: u64) -> Result<Self, SaveError> {
        let text = store.read(&game_key(id)).ok_or(SaveError::Missing)?;
        Ok(Self::new(id.into(), Save::read(&text)?.replay()?, tab))
    }

    pub(crate) fn new(id: String, mut game: Game, tab: u64) -> Self {
        game.tab = ((tab ^ tab >> 32) as u32).max(1);
        Self { id, game, saved: true, indexed: false, counted: false, news: false, timed_until: 0 }
    }

    /// The game's id. It changes if its save is replaced by one that this release cannot read:
    /// that one is left alone, and play goes on in a copy.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether the store took the last change.
    pub fn is_saved(&self) -> bool {
        self.saved
    }

    /// Takes up what other tabs have stored, lets `change` at the game, and stores it.
    pub fn change<R>(
        &mut self,
        store: &dyn Store,
        now: u64,
        change: impl FnOnce(&mut Game) -> R,
    ) -> R {
        let stored = self.absorb(store);
        let before = (progress(&self.game), self.game.elapsed());
        let outcome = change(&mut self.game);
        let moved = progress(&self.game) != before.0;
        self.count_time_once(before.1, now);
        if moved || self.game.elapsed() != before.1 {
            self.game.summary.played = self.game.summary.played.max(now);
        }
        // A game deleted in another tab comes back with a move, but not just by being on screen.
        if moved || stored.is_some() || !self.saved {
            self.store(store, stored.as_deref());
        }
        outcome
    }

    /// Takes up what another tab stored under `changed_key`. Returns whether the game has changed
    /// in more than its time.
    pub fn follow(&mut self, store: &dyn Store, changed_key: &str) -> bool {
        if id_in(changed_key) == Some(&self.id) {
            let stored = self.absorb(store);
            if stored.is_some() || !self.saved {
                self.store(store, stored.as_deref());
            }
        }
        std::mem::take(&mut self.news)
    }

    /// Two windows side by side both run the clock, and must not make it go twice as fast.
    fn count_time_once(&mut self, before: u64, now: u64) {
        let elapsed = &mut self.game.summary.elapsed;
        if *elapsed > before
            && let Some(uncounted) = now.checked_sub(std::mem::take(&mut self.timed_until))
        {
            *elapsed = before.saturating_add(uncounted).min(*elapsed);
        }
    }

    /// Merges the stored game into this one, and returns its text.
    fn absorb(&mut self, store: &dyn Store) -> Option<String> {
        let text = store.read(&game_key(&self.id))?;
        let before = progress(&self.game);
        if self.merge(store, &text).is_none() {
            let tab = self.game.tab;
            self.id = unused(store, |attempt| copy_id(&self.id, tab.wrapping_add(attempt)));
            self.saved = false;
            return None;
        }
        self.news |= progress(&self.game) != before;
        Some(text)
    }

    fn merge(&mut self, store: &dyn Store, text: &str) -> Option<()> {
        let save = Save::read(text).ok()?;
        let (mine, theirs) = (&mut self.game.summary, &save.summary);
        if theirs.elapsed > mine.elapsed {
            self.timed_until = theirs.played;
        }
        if mine.is_same_puzzle(theirs)
            && (mine.pen_switches, &mine.seen) == (theirs.pen_switches, &theirs.seen)
            && save.has_moves_of(&self.game.history)
        {
            mine.merge_counts(theirs);
            return Some(());
        }
        let theirs = save.replay().ok()?;
        let merged = self.game.merged(&theirs)?;
        for loser in [&self.game, &theirs].into_iter().filter(|game| game.loses_to(&merged)) {
            // Named after its moves, so that tabs which both keep it keep it once.
            let key = game_key(&copy_id(&self.id, fingerprint(loser.history.done.text())));
            if store.read(&key).is_none() {
                store.write(&key, &loser.save()).then_some(())?;
            }
        }
        self.game = merged;
        Some(())
    }

    /// Writes the game, unless it is what is `stored`.
    fn store(&mut self, store: &dyn Store, stored: Option<&str>) {
        let text = self.game.save();
        if self.saved && stored == Some(&text) {
            return;
        }
        self.saved = store.write(&game_key(&self.id), &text);
        if stored.is_none() || !self.indexed {
            self.indexed = index::add(store, &self.id, self.game.summary());
        }
        if !self.counted && self.game.is_solved() {
            self.counted = result::record(store, &self.id, &self.game);
        }
    }
}
