//! OpenSudoku's XML files, of which only the `data` of each `<game>` matters.

use super::{
    ReadError,
    error::Cause,
    puzzle::Puzzle,
    shapes::Hint,
    sites::{self, Recorded},
};

const DAMAGED: Cause = Cause::Damaged("OpenSudoku game");

/// Moves each whole game from the start of `text` to `puzzles`, and leaves an unfinished tag.
pub(super) fn take_games(
    text: &mut String,
    hint: Hint,
    puzzles: &mut Vec<Puzzle>,
) -> Result<(), ReadError> {
    let mut rest = text.as_str();
    loop {
        rest = &rest[rest.find('<').unwrap_or(rest.len())..];
        let end = if rest.starts_with("<!--") { "-->" } else { ">" };
        let Some((tag, after)) = rest.split_once(end) else { break };
        if tag.strip_prefix("<game").is_some_and(|it| it.starts_with(char::is_whitespace)) {
            puzzles.push(game(data(tag).ok_or(DAMAGED)?, hint)?);
        }
        rest = after;
    }
    text.drain(..text.len() - rest.len());
    Ok(())
}

fn data(tag: &str) -> Option<&str> {
    let mut rest = tag;
    loop {
        let (name, value) = rest.split_once('=')?;
        let value = value.trim_start();
        let quote = value.chars().next().filter(|quote| matches!(quote, '"' | '\''))?;
        let (value, after) = value[1..].split_once(quote)?;
        if name.split_whitespace().next_back() == Some("data") {
            return Some(value.trim());
        }
        rest = after;
    }
}

fn game(data: &str, hint: Hint) -> Result<Puzzle, ReadError> {
    let Some(versioned) = data.strip_prefix("version:") else {
        return sites::own_payload(&format!("3x3:{data}"), hint);
    };
    let versioned = versioned.replace("&#10;", "\n");
    let (_, cells) = versioned.trim().split_once(char::is_whitespace).ok_or(DAMAGED)?;
    let fields: Vec<&str> = cells.split('|').map(str::trim).filter(|it| !it.is_empty()).collect();
    // The notes between the two are a player's reminders, which need not list every candidate.
    let cell = |fields: &[&str]| match *fields {
        [value, _, "0"] => value.parse().ok().map(Recorded::Given),
        [value, _, "1"] => value.parse().ok().map(Recorded::Entry),
        _ => None,
    };
    sites::recorded(&fields.chunks(3).map(cell).collect::<Option<Vec<_>>>().ok_or(DAMAGED)?, hint)
}
