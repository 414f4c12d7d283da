//! Puzzles written one a line, alone or among other fields such as a name or a rating.

use super::{
    ReadError, marks,
    puzzle::Puzzle,
    row::{self, Row, Style},
    shapes::Hint,
    symbol::{self, Token},
};
use crate::{Chart, Shape, Value};

/// No row has this many characters in a run, since Z is 35.
const LONGER_THAN_A_ROW: usize = 36;

/// The way in for large collections: digits and dots, perhaps followed by other fields.
pub(super) fn digits(text: &str, hint: Hint) -> Option<Puzzle> {
    let shape = hint.certain().unwrap_or(Shape::CLASSIC);
    let (digits, rest) = text.as_bytes().split_at_checked(shape.cell_count())?;
    if !(2..=9).contains(&shape.size()) || !matches!(rest, [] | [b' ' | b'\t' | b',', ..]) {
        return None;
    }
    // Neither loop has a branch, so both are compiled to vector instructions.
    let last = b'0' + shape.size() as u8;
    let fits = |byte: u8| (byte == b'.') | (b'0'..=last).contains(&byte);
    if !digits.iter().fold(true, |all, &byte| all & fits(byte)) || rest.contains(&b'\r') {
        return None;
    }
    if !rest.is_empty() && digits.iter().all(|&byte| byte > b'0') {
        // This may be the solution, with its puzzle in a later field.
        return None;
    }
    let mut chart = Chart::new(shape);
    for (cell, &byte) in chart.cells.iter_mut().zip(digits) {
        *cell = (byte > b'0').then(|| Value::from_index(byte.wrapping_sub(b'1').into()));
    }
    Some(Puzzle::found(chart, Hint::Certain(shape)))
}

/// Reads `row` as a whole puzzle, if it cannot be a row of one.
pub(super) fn read(row: &Row, hint: Hint) -> Option<Result<Puzzle, ReadError>> {
    let words = row.cells(Style::Words);
    let blanks = |word: &Token| word.text.matches(|it| it == '0' || symbol::is_blank(it)).count();
    // Of a puzzle and its solution, the puzzle has the more blanks.
    let longest = words.iter().rev().max_by_key(|word| (word.text.len(), blanks(word)))?;
    let length = longest.text.chars().filter(|&symbol| symbol != '+').count();
    let size = length.isqrt();
    let is_puzzle = match hint.certain() {
        _ if length >= LONGER_THAN_A_ROW => !row::is_prose(longest.text),
        Some(shape) => length == shape.cell_count() && length > 1,
        None => {
            let annotated = words.len() > 1 || longest.text.contains('+');
            let is_small = |symbol: char| symbol.to_digit(36).unwrap_or(0) as usize <= size;
            annotated && size >= 4 && size * size == length && longest.text.chars().all(is_small)
        }
    };
    if is_puzzle {
        return Some(cells(*longest, hint));
    }
    let fields = Some(row.cells(Style::Fields)).filter(|fields| {
        fields.len().isqrt().pow(2) == fields.len() && fields.iter().all(|it| it.symbol().is_some())
    });
    let numbers = fields.unwrap_or(words);
    let symbols = numbers.iter().filter(|word| word.symbol().is_some()).count();
    // One more than the longest row leaves room for its label.
    (symbols > Shape::MAX_SIZE + 1).then(|| symbol::puzzle(&numbers, hint))
}

/// Reads one character a cell. A `+` marks the next as an entry.
pub(super) fn cells(run: Token, hint: Hint) -> Result<Puzzle, ReadError> {
    if let Some(puzzle) = marks::candidate_line(run.text, hint) {
        return puzzle;
    }
    let mut cells = Vec::with_capacity(run.text.len());
    let mut entries = Vec::new();
    for ((at, symbol), column) in run.text.char_indices().zip(run.column..) {
        let (text, rest) = run.text[at..].split_at(symbol.len_utf8());
        if symbol == '+' && rest.starts_with(|next: char| next.is_ascii_alphanumeric()) {
            entries.push(cells.len());
        } else {
            cells.push(Token { text, column, ..run });
        }
    }
    if let Some(stray) = cells.iter().find(|cell| cell.symbol().is_none()) {
        return Err(stray.error(super::Cause::not_a_symbol(stray.text)));
    }
    let mut puzzle = symbol::puzzle(&cells, hint)?;
    entries.into_iter().for_each(|index| puzzle.mark_as_entry(index));
    Ok(puzzle)
}

/// `part`, which is a slice of the text of `row`, with its place.
pub(super) fn token<'a>(row: &Row, part: &'a str) -> Token<'a> {
    let offset = part.as_ptr().addr() - row.text.as_ptr().addr();
    Token { text: part, line: row.line, column: row.text[..offset].chars().count() + 1 }
}

/// Reads a line of the command line's own JSON, so that its commands can be piped together.
pub(super) fn json(row: &Row, hint: Hint) -> Option<Result<Puzzle, ReadError>> {
    let after = |key: &str| {
        let (_, rest) = row.text.trim_start().strip_prefix('{')?.split_once(key)?;
        Some(rest.trim_start().strip_prefix(':')?.trim_start())
    };
    let (list, _) = after("\"cells\"")?.strip_prefix('[')?.split_once(']')?;
    let regions = after("\"regions\"").and_then(|rest| rest.split('"').nth(1));
    let numbers: Vec<Token> = list
        .split(',')
        .map(|it| Token { text: it.trim(), line: row.line, column: token(row, list).column })
        .collect();
    Some(match regions.map(str::parse).transpose() {
        Ok(shape) => symbol::puzzle(&numbers, hint.or(shape)),
        Err(error) => Err(ReadError::from(error)),
    })
}

/// Whether a line that starts with `#` is a comment, and not cells that start with a blank.
pub(super) fn is_comment(row: &Row, hint: Hint) -> bool {
    let text = row.text.trim();
    let Some(rest) = text.strip_prefix('#') else { return text.starts_with("//") };
    let is_header = matches!(rest.as_bytes(), [b'A'..=b'Z'] | [b'A'..=b'Z', b' ', ..]);
    let words = row.cells(Style::Words);
    let cells = row.cells(Style::Characters);
    let all_symbols = |cells: &[Token]| cells.iter().all(|cell| cell.symbol().is_some());
    let is_tiny = hint.certain().is_some_and(|shape| shape.size() < 4);
    if is_header || row::is_prose(text) || !all_symbols(&cells) {
        return true;
    }
    if all_symbols(&words) {
        return words.len() < 4 && !is_tiny;
    }
    // `#.3..5` is a line that has been commented out, and `########` may be an ornament.
    let is_whole = cells.len() < LONGER_THAN_A_ROW || cells.len().isqrt().pow(2) == cells.len();
    let is_ornament = !is_whole && rest.bytes().all(|byte| byte == b'#');
    is_ornament || rest.starts_with(' ') || rest.contains(['.', '-', '*', '_', '0', '/'])
}
