//! The save formats, described in `docs/storage.md`. A save is replayed in full before it is used.

pub(crate) mod code;
mod format_1;
mod format_2;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

pub(crate) use self::format_2::{Save, read_level};
use crate::{Game, Refusal};

/// Why a save does not open.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// The store has no such game.
    #[error("it was deleted")]
    Missing,
    /// It has format 1, which only [`Game::load`] and the [`shelf`](crate::shelf) read.
    #[error("it has an older format, and may be damaged")]
    Outdated,
    /// Its format is not one that this release knows.
    #[error("it has format {0}, from a newer Sudoku Chart; reload the page to update")]
    Version(u32),
    /// It is not the JSON of format 1.
    #[error("it is damaged ({0})")]
    Json(String),
    /// The line of this name is missing or misspelt.
    #[error("it is damaged at its {0} line")]
    Line(&'static str),
    /// A move, counted from 1, is not written as moves are.
    #[error("its move {0} cannot be read")]
    Unreadable(usize),
    /// A move, counted from 1, could not have been made.
    #[error("its move {0} is impossible: {1}")]
    Impossible(usize, Refusal),
    /// The moves do not lead to the board that it states.
    #[error("it is damaged: its moves do not lead to its board")]
    Mismatch,
    /// Replaying it would hang the page.
    #[error("it has more moves than a game can hold")]
    TooLong,
}

impl Game {
    /// The whole game, undone moves included, in the present format.
    pub fn save(&self) -> String {
        format_2::write(&self.summary, &self.history)
    }

    /// The game in a save of any format so far. This links in a JSON reader, which
    /// [`Sitting::resume`](crate::Sitting::resume) does without.
    pub fn load(text: &str) -> Result<Self, SaveError> {
        match Save::read(text) {
            Err(SaveError::Outdated) => format_1::read(text),
            save => save?.replay(),
        }
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.save())
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Save::read(&text).and_then(Save::replay).map_err(de::Error::custom)
    }
}
