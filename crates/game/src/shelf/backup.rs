//! Everything stored, in one file; and such a file merged into a store.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{index, load, names};
use crate::{
    SaveError, Store,
    save::Save,
    store::{CURRENT, GAME, INDEX, PREFIX, RESULT, copy_id, fingerprint, game_key},
};

/// The size in bytes of the largest file that [`restore`] reads: several times what a browser
/// lets a site store.
pub const LARGEST_BACKUP: usize = 32 << 20;

const NAME: &str = "sudoku-chart";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Backup {
    backup: String,
    version: u32,
    stored: BTreeMap<String, String>,
}

/// Why nothing was restored.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BackupError {
    /// It is above [`LARGEST_BACKUP`].
    #[error("it is over {} MB, which is larger than any backup", LARGEST_BACKUP >> 20)]
    TooLarge,
    /// It is some other kind of file.
    #[error("it is not a backup from Sudoku Chart")]
    Foreign,
    /// It starts as a backup does, but is not whole.
    #[error("it is damaged ({0})")]
    Damaged(String),
    /// Its format is not one that this release knows.
    #[error("it has format {0}, from a newer Sudoku Chart; reload the page to update")]
    Version(u32),
}

/// What [`restore`] did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// Games that were not in the store.
    pub added: usize,
    /// Games that differ from the stored ones of their ids, and now stand beside them.
    pub copied: usize,
    /// Games that the store already had, as they were or played further.
    pub present: usize,
    /// Games that the store had no room for.
    pub refused: usize,
    /// Solved games that were added to the statistics.
    pub results: usize,
    /// Whether settings were taken from the backup, because the store had none.
    pub settings_taken: bool,
    /// Whether the store has other settings than the backup, and kept them.
    pub settings_kept: bool,
}

/// The index follows from the games, and which game is open is no matter for another browser.
fn belongs(key: &str) -> bool {
    key.starts_with(PREFIX) && !key.starts_with(INDEX) && key != CURRENT
}

/// The games, statistics and settings as JSON. Each text is as stored, even if it is damaged.
pub fn backup(store: &dyn Store) -> String {
    let keys = names(store, PREFIX).into_iter().map(|name| format!("{PREFIX}{name}"));
    let stored = keys.filter(|key| belongs(key)).filter_map(|key| {
        let text = store.read(&key)?;
        Some((key, text))
    });
    let backup = Backup { backup: NAME.into(), version: VERSION, stored: stored.collect() };
    serde_json::to_string_pretty(&backup).expect("a backup has only strings and numbers")
}

/// An editor may have put a byte-order mark in front.
fn unmarked(file: &[u8]) -> &[u8] {
    file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file)
}

/// Whether a file that starts with these bytes, 64 or more, is a backup.
pub fn is_backup(start: &[u8]) -> bool {
    let opening = format!(r#"{{"backup":"{NAME}""#);
    let printed = unmarked(start).iter().copied().filter(|byte| !byte.is_ascii_whitespace());
    printed.take(opening.len()).eq(opening.bytes())
}

fn read(file: &[u8]) -> Result<Backup, BackupError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    if file.len() > LARGEST_BACKUP {
        return Err(BackupError::TooLarge);
    }
    if !is_backup(file) {
        return Err(BackupError::Foreign);
    }
    let damaged = |error: serde_json::Error| BackupError::Damaged(error.to_string());
    match serde_json::from_slice::<Versioned>(unmarked(file)).map_err(damaged)?.version {
        VERSION => serde_json::from_slice(unmarked(file)).map_err(damaged),
        other => Err(BackupError::Version(other)),
    }
}

/// Adds what the store lacks, and overwrites nothing. Restoring a file twice adds nothing more.
pub fn restore(store: &dyn Store, file: &[u8]) -> Result<Restored, BackupError> {
    let stored = read(file)?.stored;
    let mut restored = Restored::default();
    // Should the room run out, the small things and then the newest games have had it.
    for (key, text) in stored.iter().filter(|(key, _)| belongs(key) && !key.starts_with(GAME)) {
        let found = store.read(key);
        let added = found.is_none() && add(store, key, text);
        if key.starts_with(RESULT) {
            restored.results += usize::from(added);
        } else {
            restored.settings_taken |= added;
            restored.settings_kept |= found.is_some_and(|found| found != *text);
        }
    }
    for (key, text) in stored.iter().rev() {
        if let Some(id) = key.strip_prefix(GAME) {
            restore_game(store, id, text, &mut restored);
        }
    }
    Ok(restored)
}

/// Writes under a key that is free. A store may hold a refused text in memory, where it would
/// pass for restored, so that is taken back.
fn add(store: &dyn Store, key: &str, text: &str) -> bool {
    let written = store.write(key, text);
    if !written {
        store.remove(key);
    }
    written
}

fn restore_game(store: &dyn Store, id: &str, text: &str, restored: &mut Restored) {
    let upgraded = match Save::read(text) {
        Err(SaveError::Outdated) => load(id, text).ok().map(|game| game.save()),
        _ => None,
    };
    let new = upgraded.as_deref().unwrap_or(text);
    let save = Save::read(new).ok();
    let is_held_by = |found: &str| match (Save::read(found), &save) {
        _ if found == text || found == new => true,
        // A stored game that no longer opens is the very one that the backup is wanted for.
        (Ok(found), Some(save)) => found.continues(save) && found.replay().is_ok(),
        _ => false,
    };
    let (mut place, mut mark) = (id.to_owned(), fingerprint(new));
    while let Some(found) = store.read(&game_key(&place)) {
        if is_held_by(&found) {
            restored.present += 1;
            return;
        }
        (place, mark) = (copy_id(id, mark), mark.wrapping_add(1));
    }
    if !add(store, &game_key(&place), new) {
        restored.refused += 1;
        return;
    }
    *if place == id { &mut restored.added } else { &mut restored.copied } += 1;
    if let Some(save) = save {
        index::add(store, &place, &save.summary);
    }
}
