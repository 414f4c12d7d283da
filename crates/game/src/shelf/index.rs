//! Finds the games of a puzzle without reading the others: each puzzle has a key that lists them.

use sudoku_chart_engine::{Chart, logic::Level};

use crate::{
    Origin, Store, Summary,
    save::{Save, code},
    store::{INDEX, fingerprint, game_key},
};

fn key(name: &str) -> String {
    format!("{INDEX}{:08x}", fingerprint(name))
}

fn givens_key(givens: &Chart) -> String {
    key(&format!("{} {}", givens.shape(), code::write_chart(givens)))
}

fn daily_key(level: Level, date: &str) -> String {
    key(&format!("{} {date}", level.name()))
}

/// The keys that list a game. A draft has no givens yet, so nothing leads to it.
fn keys(summary: &Summary) -> Vec<String> {
    match &summary.origin {
        Origin::Draft => Vec::new(),
        Origin::Daily { level, date } => vec![givens_key(&summary.givens), daily_key(*level, date)],
        _ => vec![givens_key(&summary.givens)],
    }
}

/// Lists `id`, or takes it off the lists, which are in order. Returns whether the store took them.
fn set(store: &dyn Store, id: &str, summary: &Summary, listed: bool) -> bool {
    keys(summary).iter().all(|key| {
        let list = store.read(key).unwrap_or_default();
        let mut ids: Vec<&str> = list.split_terminator('\n').filter(|&other| other != id).collect();
        if listed {
            ids.insert(ids.partition_point(|&other| other < id), id);
        }
        if ids.is_empty() {
            store.remove(key);
            return true;
        }
        store.write(key, &ids.join("\n"))
    })
}

pub(crate) fn add(store: &dyn Store, id: &str, summary: &Summary) -> bool {
    set(store, id, summary, true)
}

pub(super) fn remove(store: &dyn Store, id: &str, summary: &Summary) {
    set(store, id, summary, false);
}

/// Whether any game that is listed for `givens` passes `test`.
pub(super) fn lists_any(store: &dyn Store, givens: &Chart, test: impl Fn(&str) -> bool) -> bool {
    store.read(&givens_key(givens)).is_some_and(|list| list.split('\n').any(test))
}

/// Puzzles may share a fingerprint, and a listed game may have gone, so each is looked at.
fn latest(store: &dyn Store, key: &str, wanted: &dyn Fn(&Summary) -> bool) -> Option<String> {
    let is_wanted = |id: &&str| {
        let text = store.read(&game_key(id));
        text.is_some_and(|text| Save::read(&text).is_ok_and(|save| wanted(&save.summary)))
    };
    store.read(key)?.rsplit('\n').find(is_wanted).map(str::to_owned)
}

/// The id of the game of `givens` that was begun last.
pub fn find(store: &dyn Store, givens: &Chart) -> Option<String> {
    latest(store, &givens_key(givens), &|summary| summary.givens == *givens)
}

/// The id of the game of a day's puzzle that was begun last.
pub fn find_daily(store: &dyn Store, level: Level, date: &str) -> Option<String> {
    let origin = Origin::Daily { level, date: date.into() };
    latest(store, &daily_key(level, date), &|summary| summary.origin == origin)
}
