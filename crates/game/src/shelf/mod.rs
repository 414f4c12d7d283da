//! All the games in a store: finding, listing, deleting, upgrading, counting and backing up.
//!
//! The page's first load may call [`find`], [`find_daily`], [`id_in`], [`is_outdated`] and
//! [`delete`]. The rest link in a JSON reader or a sort.

mod backup;
pub(crate) mod index;
pub(crate) mod result;
mod statistics;

pub use self::{
    backup::{BackupError, LARGEST_BACKUP, Restored, backup, is_backup, restore},
    index::{find, find_daily},
    statistics::{Tally, statistics, tally},
};
use crate::{
    Game, SaveError, Sitting, Store, Summary,
    save::Save,
    store::{GAME, game_key, is_new_id},
};

/// What follows `prefix` in each key that has it, in order.
fn names(store: &dyn Store, prefix: &str) -> Vec<String> {
    let keys = store.keys();
    let mut names: Vec<String> =
        keys.iter().filter_map(|key| Some(key.strip_prefix(prefix)?.into())).collect();
    names.sort_unstable();
    names.dedup();
    names
}

/// The id of the game that `key` holds, if it is a game's key.
pub fn id_in(key: &str) -> Option<&str> {
    key.strip_prefix(GAME)
}

/// When game `id` was begun, in milliseconds since 1970.
fn begun(id: &str) -> u64 {
    id.split('-').next().and_then(|time| time.parse().ok()).unwrap_or(0)
}

/// A save of any format. Format 1 does not say when it was last played.
fn load(id: &str, text: &str) -> Result<Game, SaveError> {
    let mut game = Game::load(text)?;
    if game.summary.played == 0 {
        game.summary.played = begun(id);
    }
    Ok(game)
}

/// A stored game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    /// What [`open`] and [`delete`] take.
    pub id: String,
    /// When it was last played or, if its save does not tell, begun: in milliseconds since 1970.
    pub played: u64,
    /// The game's summary, or why it cannot be read.
    pub summary: Result<Summary, SaveError>,
}

/// Every stored game, the last played first. No game of the present format is replayed, so damage
/// among its moves shows only when it is opened.
pub fn list(store: &dyn Store) -> Vec<Listed> {
    let listed = |id: String| {
        let text = store.read(&game_key(&id))?;
        let summary = match Save::read(&text) {
            Err(SaveError::Outdated) => load(&id, &text).map(|game| game.summary),
            save => save.map(|save| save.summary),
        };
        let played = summary.as_ref().map_or(begun(&id), |summary| summary.played);
        Some(Listed { id, played, summary })
    };
    let mut games: Vec<Listed> = names(store, GAME).into_iter().filter_map(listed).collect();
    games.sort_unstable_by(|a, b| (b.played, &b.id).cmp(&(a.played, &a.id)));
    games
}

/// As [`Sitting::resume`], for a save of any format. It never gives [`SaveError::Outdated`].
pub fn open(store: &dyn Store, id: &str, tab: u64) -> Result<Sitting, SaveError> {
    upgrade_game(store, id);
    let text = store.read(&game_key(id)).ok_or(SaveError::Missing)?;
    Ok(Sitting::new(id.into(), load(id, &text)?, tab))
}

/// Deletes a game. If it was solved, the statistics still count it.
pub fn delete(store: &dyn Store, id: &str) {
    let key = game_key(id);
    let text = store.read(&key).unwrap_or_default();
    store.remove(&key);
    if let Ok(save) = Save::read(&text) {
        index::remove(store, id, &save.summary);
    }
}

/// Whether game `id` has format 1, and so needs [`upgrade`] before [`Sitting::resume`].
pub fn is_outdated(store: &dyn Store, id: &str) -> bool {
    let text = store.read(&game_key(id));
    text.is_some_and(|text| matches!(Save::read(&text), Err(SaveError::Outdated)))
}

/// Rewrites each save of format 1 in the present format, under the same id. One that is damaged,
/// or that the store has no room for, stays as it is.
pub fn upgrade(store: &dyn Store) {
    for id in names(store, GAME).iter().filter(|id| !is_new_id(id)) {
        upgrade_game(store, id);
    }
}

fn upgrade_game(store: &dyn Store, id: &str) {
    let key = game_key(id);
    if let Some(text) = store.read(&key)
        && matches!(Save::read(&text), Err(SaveError::Outdated))
        && let Ok(game) = load(id, &text)
    {
        // These go first, as the next upgrade does not look at a rewritten save. If they find no
        // room, they may once the save has shrunk.
        let enter = || index::add(store, id, game.summary()) && result::record(store, id, &game);
        let entered = enter();
        if store.write(&key, &game.save()) && !entered {
            enter();
        }
    }
}
