//! The record of a solved game. It has a key of its own, so it outlasts the game.

use sudoku_chart_engine::{Shape, logic::Level};

use super::index;
use crate::{
    Game, Store,
    history::Stamp,
    save::read_level,
    store::{RESULT, original_id},
};

pub(super) struct Solved {
    pub(super) shape: Shape,
    pub(super) level: Option<Level>,
    /// `None` if some moves were made off the clock, or the puzzle had been solved before.
    pub(super) time: Option<u64>,
    pub(super) hints: u32,
}

impl Solved {
    /// From `3x3 hard 754000 2`. Words after these are for later releases.
    pub(super) fn read(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        Some(Self {
            shape: words.next()?.parse().ok()?,
            level: match words.next()? {
                "own" => None,
                level => Some(read_level(level)?),
            },
            time: Some(words.next()?.parse().ok()?).filter(|&time| time > 0),
            hints: words.next()?.parse().ok()?,
        })
    }
}

/// Records the first time that a game or a copy of it is solved. Returns whether nothing is left
/// to store.
pub(crate) fn record(store: &dyn Store, id: &str, game: &Game) -> bool {
    // Neither an empty chart nor a full one is a puzzle.
    if !game.is_solved() || game.givens().filled().next().is_none() || !game.is_started() {
        return true;
    }
    let key_of = |id: &str| format!("{RESULT}{}", original_id(id));
    let key = key_of(id);
    let text = store.read(&key).unwrap_or_else(|| {
        let level = game.origin().level().map_or("own", Level::name);
        let untimed = game.summary().seen.covers(Stamp::default());
        let again = index::lists_any(store, game.givens(), |id| store.read(&key_of(id)).is_some());
        let time = if untimed || again { 0 } else { game.elapsed() };
        format!("{} {level} {time} {}", game.shape(), game.hints())
    });
    store.write(&key, &text)
}
