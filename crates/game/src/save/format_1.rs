//! The first save format, JSON, which is only read.

use serde::Deserialize;
use sudoku_chart_engine::{Chart, Value};

use super::SaveError;
use crate::{Edit, Game, Origin, sheet::Sheet};

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(Deserialize)]
struct Save {
    givens: Chart,
    origin: Origin,
    pen: bool,
    moves: Vec<String>,
    done: usize,
}

fn json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, SaveError> {
    serde_json::from_str(text).map_err(|error| SaveError::Json(error.to_string()))
}

pub(super) fn read(text: &str) -> Result<Game, SaveError> {
    let save: Save = match json::<Versioned>(text)?.version {
        1 => json(text)?,
        other => return Err(SaveError::Version(other)),
    };
    let mut sheet = Sheet::new(&save.givens);
    let mut game = Game::with_pen(save.givens, save.origin, save.pen);
    for (number, text) in (1..).zip(&save.moves) {
        let edits: Option<Vec<Edit>> = text.split(' ').map(read_edit).collect();
        let edits = edits.ok_or(SaveError::Unreadable(number))?;
        let mut replay = || {
            edits.iter().try_for_each(|edit| edit.check_fit(game.shape()))?;
            // Recording comes first, as it refuses a move that would take too long to try.
            game.record(&edits)?;
            edits.iter().try_for_each(|&edit| sheet.play(edit, save.pen))
        };
        replay().map_err(|refusal| SaveError::Impossible(number, refusal))?;
    }
    game.go_to(save.done).map_err(|refusal| SaveError::Impossible(save.done, refusal))?;
    Ok(game)
}

fn read_edit(text: &str) -> Option<Edit> {
    if text == "notes" {
        return Some(Edit::FillNotes);
    }
    let (cell, rest) = text.split_at(text.find(['=', '+', '-'])?);
    let (cell, (sign, number)) = (cell.parse().ok()?, rest.split_at(1));
    if rest == "=" {
        return Some(Edit::Erase(cell));
    }
    let value = Value::new(number.parse().ok()?).ok()?;
    Some(match sign {
        "=" => Edit::Place(cell, value),
        "+" => Edit::Note(cell, value),
        _ => Edit::Strike(cell, value),
    })
}
