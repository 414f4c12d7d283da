//! Where games are kept, and under which keys.

/// Texts under keys, shared by every tab, as in the browser's `localStorage`. There is no lock,
/// and what one tab writes may take a moment to reach another.
pub trait Store {
    /// The text under `key`.
    fn read(&self, key: &str) -> Option<String>;
    /// Returns whether the text will outlast the page. If not, what was stored is as it was.
    fn write(&self, key: &str, text: &str) -> bool;
    /// Removes `key`, if it is there.
    fn remove(&self, key: &str);
    /// Every key, in any order. A key may be listed twice.
    fn keys(&self) -> Vec<String>;
}

/// What every key of the app starts with.
pub(crate) const PREFIX: &str = "sudoku-chart.";
/// Holds the id of the game that was last opened.
pub(crate) const CURRENT: &str = "sudoku-chart.current";
/// Followed by an id.
pub(crate) const GAME: &str = "sudoku-chart.game.";
/// Followed by the id of a game that was solved.
pub(crate) const RESULT: &str = "sudoku-chart.result.";
/// Followed by the fingerprint of a puzzle.
pub(crate) const INDEX: &str = "sudoku-chart.index.";

pub(crate) fn game_key(id: &str) -> String {
    format!("{GAME}{id}")
}

/// FNV-1a. Keys are made of it, so it must never change, which std's hashers do not promise.
pub(crate) fn fingerprint(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// Sorts by age, and differs between tabs.
pub(crate) fn new_id(store: &dyn Store, now: u64, tab: u32) -> String {
    unused(store, |attempt| format!("{:013}-{tab:08x}", now.saturating_add(attempt.into())))
}

/// Whether `id` was made by [`new_id`], and so by a release that writes format 2 or later.
pub(crate) fn is_new_id(id: &str) -> bool {
    original_id(id).split_once('-').is_some_and(|(_, tab)| tab.len() == 8)
}

/// The id for a copy of game `id`, which `mark` tells apart from other copies.
pub(crate) fn copy_id(id: &str, mark: u32) -> String {
    format!("{}~{mark:08x}", original_id(id))
}

/// The id of the game that `id` is a copy of, or else `id`.
pub(crate) fn original_id(id: &str) -> &str {
    id.split_once('~').map_or(id, |(original, _)| original)
}

/// The first of a series of ids that no game has.
pub(crate) fn unused(store: &dyn Store, id: impl Fn(u32) -> String) -> String {
    let mut attempt = 0;
    while store.read(&game_key(&id(attempt))).is_some() {
        attempt += 1;
    }
    id(attempt)
}
