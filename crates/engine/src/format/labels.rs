//! The headings of a table's rows and columns, which look much like cells.

use super::{
    grid::Table,
    row::{self, Row, Style},
    symbol::Token,
};
use crate::{Cell, Shape};

/// Drops a heading row, a column of labels, or both, and says how many rows went from the top.
pub(super) fn drop(table: &mut Table) -> usize {
    let is_filled = |row: &Vec<Token>| row.iter().any(|cell| !cell.text.is_empty());
    let Some((top, last)) = table.iter().position(is_filled).zip(table.iter().rposition(is_filled))
    else {
        return 0;
    };
    let heading: Vec<&str> =
        table[top].iter().map(|it| it.text).filter(|it| !it.is_empty()).collect();
    // The corner may be empty, or may name the column of labels.
    let heads = |size: usize| matches!(heading.len().checked_sub(size), Some(at @ 0..=1) if counts_up(&heading[at..]));
    let is_labelled = |rows: &[Vec<Token>]| {
        let fits = |row: &Vec<Token>| {
            row.get(rows.len() + 1..).is_some_and(|it| it.iter().all(|it| it.text.is_empty()))
        };
        rows.iter().all(fits) && counts_up(&rows.iter().map(|row| row[0].text).collect::<Vec<_>>())
    };
    let labelled = [top + 1, top]
        .into_iter()
        .find(|&first| is_labelled(&table[first..=last]) && (first == top || heads(last - top)));
    if let Some(first) = labelled {
        table.truncate(last + 1);
        table.drain(..first);
        table.iter_mut().for_each(|row| _ = row.remove(0));
        return first;
    }
    // `1 2 3…` may as well be a first row, so there must be a row too many, or a clash below it.
    let size = heading.len();
    let is_no_value = table[top].iter().any(|it| it.symbol().is_none() || it.number() > size);
    let clashes =
        |row: &Vec<Token>| row.iter().zip(&heading).any(|(cell, label)| cell.text == *label);
    let is_spare = last - top == size || is_no_value || table[top + 1..=last].iter().any(clashes);
    if is_spare && last - top <= size && table.len() - top > size && counts_up(&heading) {
        table.drain(..=top);
        return top + 1;
    }
    0
}

/// `lines` without the numbers of a list before their rows (`1.`, `r2:`, `Row 3 -`), or an `r4`
/// after them, if every row has its own.
pub(super) fn unnumbered(lines: &[Row]) -> Option<Vec<Row>> {
    let mut count = 0;
    let strip = |line: &Row| {
        if line.text.is_empty() || row::is_rule(&line.text) {
            return Some(line.clone());
        }
        count += 1;
        let text = match line.text.trim_end().strip_suffix(&format!(" r{count}")) {
            Some(cells) => cells.to_owned(),
            None => {
                // Spaces in its place keep the columns that faults are reported by.
                let cells = after_number(&line.text, count)?;
                " ".repeat(line.text.len() - cells.len()) + cells
            }
        };
        Some(Row { text, line: line.line })
    };
    lines.iter().map(strip).collect::<Option<_>>().filter(|_| count >= 4)
}

fn after_number(text: &str, number: usize) -> Option<&str> {
    let text = text.trim_start();
    let word = ["row ", "r", "R"].into_iter().find_map(|word| text.strip_prefix(word));
    let rest = word.unwrap_or(text).strip_prefix(&number.to_string())?;
    let marks: &[&str] = if word.is_some() { &[".", ":", " -", ""] } else { &["."] };
    marks.iter().find_map(|mark| rest.strip_prefix(mark)?.strip_prefix([' ', '\t']))
}

/// Whether `row` numbers more columns than any grid has, as it does above one puzzle a line.
pub(super) fn head_a_list(row: &Row) -> bool {
    let fields = (row.text.len() > 2 * Shape::MAX_SIZE && !row.text.contains('.'))
        .then(|| row.cells(Style::Fields));
    let labels: Vec<&str> = fields.iter().flatten().map(|it| it.text).collect();
    let names_cells = || labels.iter().all(|it| it.parse::<Cell>().is_ok());
    labels.len() > Shape::MAX_SIZE && (counts_up(&labels) || names_cells())
}

/// Whether `labels` run 0 1 2, 1 2 3, r1 r2 r3 or A B C, perhaps without the I.
fn counts_up(labels: &[&str]) -> bool {
    let prefix =
        labels.first().map_or("", |it| it.trim_end_matches(|it: char| it.is_ascii_digit()));
    let is_numbered = |start: usize| {
        let is_next = |(label, number): (&&str, usize)| {
            label.strip_prefix(prefix).is_some_and(|it| it.parse() == Ok(number))
        };
        labels.iter().zip(start..).all(is_next)
    };
    let is_lettered = |skipped: u8| {
        let letters = (b'A'..=b'Z').filter(|&letter| letter != skipped).take(labels.len());
        labels.iter().all(|it| it.len() == 1)
            && labels.iter().map(|it| it.as_bytes()[0].to_ascii_uppercase()).eq(letters)
    };
    labels.len() >= 4 && (is_numbered(0) || is_numbered(1) || is_lettered(0) || is_lettered(b'I'))
}
