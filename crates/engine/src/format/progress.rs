//! A game in progress as a link: `#progress=1.3x3.`, bits in URL-safe base 64, and a checksum.
//!
//! This is a stored format, laid out in docs/formats.md. A change needs a new version number.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

use super::{Puzzle, ReadError, error::Cause, link};
use crate::{Chart, Shape, ValueSet};

const VERSION: &str = "1";
const DAMAGED: Cause = Cause::Damaged("link");

const EMPTY: u64 = 0;
const GIVEN: u64 = 1;
const ENTRY: u64 = 2;
const NOTED: u64 = 3;

/// The end of an address that opens `puzzle` in the page with its entries and notes.
///
/// ```
/// use sudoku_chart_engine::format::{progress_link, read};
///
/// let puzzle = read("1+2..............", None)?.remove(0);
/// assert!(progress_link(&puzzle).starts_with("#progress=1.2x2."));
/// # Ok::<(), sudoku_chart_engine::format::ReadError>(())
/// ```
pub fn progress_link(puzzle: &Puzzle) -> String {
    let shape = puzzle.position.shape();
    let notes = |cell| {
        let list = puzzle.candidates.as_ref().and_then(|it| it.get(shape.index(cell)));
        list.map_or(ValueSet::EMPTY, |&list| list & shape.values())
    };
    let mut bits = Vec::new();
    let mut put =
        |number: u64, width: u32| bits.extend((0..width).rev().map(|at| number >> at & 1));
    for cell in shape.cells() {
        match puzzle.position.get(cell) {
            Some(value) => {
                put(if puzzle.givens.get(cell).is_some() { GIVEN } else { ENTRY }, 2);
                put(value.index() as u64, value_width(shape));
            }
            None => put(if notes(cell).is_empty() { EMPTY } else { NOTED }, 2),
        }
    }
    for (cell, allowed) in puzzle.position.open_cells().filter(|it| !notes(it.0).is_empty()) {
        // Notes are nearly always among the allowed values, which are few.
        let strays = !(notes(cell) - allowed).is_empty();
        put(strays.into(), 1);
        let choices = if strays { shape.values() } else { allowed };
        choices.iter().for_each(|value| put(notes(cell).contains(value).into(), 1));
    }
    let byte = |bits: &[u64]| bits.iter().zip(0..).map(|(bit, at)| (*bit as u8) << (7 - at)).sum();
    let bytes: Vec<u8> = bits.chunks(8).map(byte).collect();
    // The checksum is in hexadecimal, since chat programs drop punctuation at the end of a link.
    let (text, sum) = (URL_SAFE_NO_PAD.encode(&bytes), checksum(shape, &bytes));
    format!("#progress={VERSION}.{shape}.{text}{sum:02x}")
}

/// The game in what follows `#progress=` in an address, which may be percent-encoded.
///
/// ```
/// use sudoku_chart_engine::format::{progress_link, read, read_progress_link};
///
/// let puzzle = read("1+2..............", None)?.remove(0);
/// let link = progress_link(&puzzle);
/// assert_eq!(read_progress_link(&link["#progress=".len()..])?.position, puzzle.position);
/// # Ok::<(), sudoku_chart_engine::format::ReadError>(())
/// ```
pub fn read_progress_link(payload: &str) -> Result<Puzzle, ReadError> {
    let payload = link::decode(payload.split('&').next().unwrap_or_default());
    let (version, rest) = payload.trim().split_once('.').ok_or(DAMAGED)?;
    if version != VERSION {
        let is_newer = version.parse::<u32>().is_ok_and(|number| number > 1);
        return Err(if is_newer { Cause::NewerLink } else { DAMAGED }.into());
    }
    let (shape, text) = rest.split_once('.').ok_or(DAMAGED)?;
    let shape: Shape = shape.parse()?;
    let (text, sum) = text.split_at_checked(text.len().saturating_sub(2)).ok_or(DAMAGED)?;
    let bytes = URL_SAFE_NO_PAD.decode(text).map_err(|_| DAMAGED)?;
    let is_intact = sum == format!("{:02x}", checksum(shape, &bytes));
    Ok(unpack(shape, &bytes).filter(|_| is_intact).ok_or(DAMAGED)?)
}

fn unpack(shape: Shape, bytes: &[u8]) -> Option<Puzzle> {
    let mut bits = bytes.iter().flat_map(|byte| (0..8).rev().map(move |at| byte >> at & 1));
    let mut take = |width: u32| {
        (0..width).try_fold(0, |number, _| Some(number << 1 | u64::from(bits.next()?)))
    };
    let (mut givens, mut position) = (Chart::new(shape), Chart::new(shape));
    let mut kinds = Vec::new();
    for index in 0..shape.cell_count() {
        let kind = take(2)?;
        if kind == GIVEN || kind == ENTRY {
            let value = shape.value(take(value_width(shape))? as usize + 1).ok()?;
            position.cells[index] = Some(value);
            givens.cells[index] = (kind == GIVEN).then_some(value);
        }
        kinds.push(kind);
    }
    let mut notes = vec![ValueSet::EMPTY; shape.cell_count()];
    for (cell, allowed) in position.open_cells().filter(|it| kinds[shape.index(it.0)] == NOTED) {
        for value in if take(1)? == 1 { shape.values() } else { allowed }.iter() {
            if take(1)? == 1 {
                notes[shape.index(cell)] |= value;
            }
        }
    }
    let has_more_than_padding = take(8).is_some();
    Puzzle::new(givens, position, Some(notes)).ok().filter(|_| !has_more_than_padding)
}

/// The bits that a value less one needs.
fn value_width(shape: Shape) -> u32 {
    shape.size().next_power_of_two().ilog2()
}

/// CRC-8 with the polynomial 7, which catches any one changed character. It is shorter than the
/// call to a crate would be.
fn checksum(shape: Shape, bytes: &[u8]) -> u8 {
    let shape = [shape.region_width() as u8, shape.region_height() as u8];
    let step = |sum: u8, _| (sum << 1) ^ (7 * (sum >> 7));
    shape.iter().chain(bytes).fold(0, |sum, byte| (0..8).fold(sum ^ byte, step))
}
