//! The game IDs of Simon Tatham's Solo, such as `2x3:b3_1a5d…`. They put the height first.

use std::fmt::Write;

use super::{
    ReadError, error::Cause, line, puzzle::Puzzle, row::Row, shapes::Hint, sites, symbol::Token,
};
use crate::{Chart, Shape};

/// The chart as a game ID of Solo, which itself plays sizes up to 31 and no Latin squares.
///
/// ```
/// use sudoku_chart_engine::format::{read_link, solo};
///
/// assert_eq!(solo(&read_link("2x2:12.....3........")?), "2x2:1_2e3h");
/// # Ok::<(), sudoku_chart_engine::format::ReadError>(())
/// ```
pub fn solo(chart: &Chart) -> String {
    let shape = chart.shape();
    let mut id = format!("{}x{}:", shape.region_height(), shape.region_width());
    for run in chart.cells.chunk_by(|a, b| a.is_some() == b.is_some()) {
        if run[0].is_none() {
            id.extend(run.chunks(26).map(|blanks| char::from(b'a' - 1 + blanks.len() as u8)));
        }
        for (index, value) in run.iter().flatten().enumerate() {
            _ = write!(id, "{}{value}", if index == 0 { "" } else { "_" });
        }
    }
    id
}

/// Reads `row` if it starts with a shape and a colon: a game ID, or a link without its address.
pub(super) fn read(row: &Row, hint: Hint) -> Option<Result<Puzzle, ReadError>> {
    let id = row.text.split_whitespace().next()?;
    let (parameters, cells) = id.split_once([':', '#']).filter(|(_, cells)| !cells.is_empty())?;
    let (height, rest) = number(parameters)?;
    let (width, flags) = match rest.strip_prefix('x').and_then(number) {
        Some(found) => found,
        None if rest.starts_with(['j', 'x', 'k', 'd']) => (height, rest),
        None => return None,
    };
    if !flags.bytes().all(|flag| flag.is_ascii_alphanumeric()) {
        return None;
    }
    // A `d` is followed by the letter of a difficulty, which is none of these.
    let variants = [('j', "jigsaw"), ('k', "killer"), ('x', "diagonal")];
    if let Some((_, variant)) = variants.into_iter().find(|&(flag, _)| flags.contains(flag)) {
        return Some(Err(Cause::Variant(variant).into()));
    }
    if id[parameters.len()..].starts_with('#') {
        return Some(Err(Cause::NoCells("random seed of Solo").into()));
    }
    let is_solo = |symbol: char| symbol == '_' || symbol.is_ascii_lowercase();
    Some(if cells.contains(is_solo) && !cells.contains('.') {
        description(line::token(row, cells), width, height, hint)
    } else {
        sites::own_payload(id, hint)
    })
}

/// The number that `text` starts with, and the rest.
fn number(text: &str) -> Option<(usize, &str)> {
    let end = text.find(|symbol: char| !symbol.is_ascii_digit()).unwrap_or(text.len());
    Some((text[..end].parse().ok()?, &text[end..]))
}

fn description(cells: Token, width: usize, height: usize, hint: Hint) -> Result<Puzzle, ReadError> {
    let shape = Shape::new(width, height)?;
    let mut numbers = Vec::new();
    let mut rest = cells.text;
    while let Some(symbol) = rest.chars().next() {
        let here = Token { column: cells.column + cells.text.len() - rest.len(), ..cells };
        let (text, after) = rest.split_at(symbol.len_utf8());
        rest = match (symbol, number(rest)) {
            (_, Some((value, after))) if (1..=shape.size()).contains(&value) => {
                numbers.push(value as u8);
                after
            }
            (_, Some((value, _))) => {
                return Err(here.error(Cause::out_of_range(&value.to_string(), shape.size())));
            }
            ('a'..='z', _) => {
                numbers.resize(numbers.len() + usize::from(symbol as u8 - b'a') + 1, 0);
                after
            }
            ('_', _) => after,
            _ => return Err(here.error(Cause::not_a_symbol(text))),
        };
    }
    Ok(Puzzle::stated(&numbers, shape, hint)?)
}
