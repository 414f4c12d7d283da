//! The save format, described in `docs/storage.md`. A save is replayed in full before it is used.

use serde::{Deserialize, Serialize};
use sudoku_chart_engine::Chart;

use crate::{Edit, Game, Origin, Refusal};

const VERSION: u32 = 1;

/// Why a save does not open.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// It is not the JSON of a save.
    #[error("it is damaged ({0})")]
    Damaged(#[from] serde_json::Error),
    /// Its format is not one that this release knows.
    #[error("it has format {0}, from a newer Sudoku Chart; reload the page to update")]
    Version(u32),
    /// A move, counted from 1, is not written as moves are.
    #[error("its move {0} cannot be read")]
    Unreadable(usize),
    /// A move, counted from 1, could not have been made.
    #[error("its move {0} is impossible: {1}")]
    Impossible(usize, Refusal),
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Save {
    version: u32,
    givens: Chart,
    origin: Origin,
    pen: bool,
    moves: Vec<String>,
    done: usize,
}

impl From<&Game> for Save {
    fn from(game: &Game) -> Self {
        let written =
            |edits: &Vec<Edit>| edits.iter().map(Edit::to_string).collect::<Vec<_>>().join(" ");
        Self {
            version: VERSION,
            givens: game.givens().clone(),
            origin: game.origin().clone(),
            pen: game.pen(),
            moves: game.moves.iter().map(written).collect(),
            done: game.moves_made(),
        }
    }
}

impl From<Game> for Save {
    fn from(game: Game) -> Self {
        Self::from(&game)
    }
}

impl TryFrom<Save> for Game {
    type Error = SaveError;

    fn try_from(save: Save) -> Result<Self, SaveError> {
        let mut game = Self::with_pen(save.givens, save.origin, save.pen);
        for (number, text) in (1..).zip(&save.moves) {
            let edits = text.split(' ').map(Edit::parse).collect::<Option<_>>();
            let edits = edits.ok_or(SaveError::Unreadable(number))?;
            game = game.replay(edits).map_err(|refusal| SaveError::Impossible(number, refusal))?;
        }
        game.go_to(save.done).map_err(|refusal| SaveError::Impossible(save.done, refusal))?;
        Ok(game)
    }
}

impl Game {
    /// The whole game, undone moves included, as JSON.
    pub fn save(&self) -> String {
        serde_json::to_string(&Save::from(self)).expect("a save has only strings and numbers")
    }

    /// The game that [`Self::save`] wrote.
    pub fn load(json: &str) -> Result<Self, SaveError> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        match serde_json::from_str::<Versioned>(json)?.version {
            VERSION => serde_json::from_str::<Save>(json)?.try_into(),
            other => Err(SaveError::Version(other)),
        }
    }
}
