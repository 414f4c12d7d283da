//! How format 2 spells charts, edits and stamps: one character for each small number.

use std::fmt;

use sudoku_chart_engine::{Chart, Shape, Value};

use crate::{Colour, Edit, history::Stamp};

/// The characters of 0 to 64.
const SYMBOLS: &[u8; 65] = b".123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz+/*";

fn symbol(number: usize) -> char {
    SYMBOLS[number].into()
}

fn number(symbol: u8) -> Option<u8> {
    SYMBOLS.iter().position(|&other| other == symbol).map(|number| number as u8)
}

pub(crate) fn write_chart(chart: &Chart) -> String {
    chart.numbers().into_iter().map(|number| symbol(number.into())).collect()
}

pub(crate) fn read_chart(text: &str, shape: Shape) -> Option<Chart> {
    let numbers: Vec<u8> = text.bytes().map_while(number).collect();
    Chart::from_numbers(shape, &numbers).ok().filter(|_| numbers.len() == text.len())
}

/// Four characters an edit: a letter, the row, the column, and the value or the colour.
pub(crate) fn write_edits(edits: &[Edit]) -> String {
    let mut text = String::new();
    for &edit in edits {
        let letter = match edit {
            Edit::Place(..) => 'P',
            Edit::Write(..) => 'W',
            Edit::Erase(_) => 'E',
            Edit::Note(..) => 'N',
            Edit::Strike(..) => 'S',
            Edit::FillNotes => 'F',
            Edit::Centre(_, _, true) => 'C',
            Edit::Centre(_, _, false) => 'U',
            Edit::Paint(..) => 'K',
            Edit::Restart => 'R',
        };
        let (row, column) = edit.cell().map_or((0, 0), |cell| (cell.row(), cell.column()));
        let last = match edit {
            Edit::Paint(_, Some(colour)) => colour as usize + 1,
            _ => edit.value().map_or(0, Value::get),
        };
        text.extend([letter, symbol(row), symbol(column), symbol(last)]);
    }
    text
}

/// `None` stands for an edit that is misspelt or does not fit `shape`.
pub(crate) fn read_edits(text: &str, shape: Shape) -> impl Iterator<Item = Option<Edit>> + '_ {
    text.as_bytes().chunks(4).map(move |code| read_edit(code, shape))
}

fn read_edit(code: &[u8], shape: Shape) -> Option<Edit> {
    let &[letter, row, column, last] = code else { return None };
    let (row, column, last) = (number(row)?, number(column)?, usize::from(number(last)?));
    if [row, column] == [0, 0] && last == 0 {
        return match letter {
            b'F' => Some(Edit::FillNotes),
            b'R' => Some(Edit::Restart),
            _ => None,
        };
    }
    let cell = shape.cell(row.into(), column.into()).ok()?;
    let value = shape.value(last).ok();
    Some(match letter {
        b'P' => Edit::Place(cell, value?),
        b'W' => Edit::Write(cell, value?),
        b'E' if last == 0 => Edit::Erase(cell),
        b'N' => Edit::Note(cell, value?),
        b'S' => Edit::Strike(cell, value?),
        b'C' | b'U' => Edit::Centre(cell, value?, letter == b'C'),
        b'K' if last == 0 => Edit::Paint(cell, None),
        b'K' => Edit::Paint(cell, Some(*Colour::ALL.get(last - 1)?)),
        _ => return None,
    })
}

impl fmt::Display for Stamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.count, self.tab)
    }
}

/// `12:7`, or just `12` where the tab goes without saying.
pub(crate) fn read_stamp(text: &str, usual_tab: Option<u32>) -> Option<Stamp> {
    let (count, tab) = match text.split_once(':') {
        Some((count, tab)) => (count, tab.parse().ok()?),
        None => (text, usual_tab?),
    };
    Some(Stamp { count: count.parse().ok()?, tab })
}
