//! Pieces of the sentences that the page speaks.

use std::fmt::Display;

use sudoku_chart_engine::{Cell, Shape, Symbols, Unit, UnitKind, ValueSet};
use sudoku_chart_game::{Origin, Summary};

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// `text` with a capital, unless it opens with a cell's name, and a full stop.
pub(crate) fn sentence(text: impl Display) -> String {
    let text = text.to_string();
    let text = text.trim_end_matches('.');
    let names_a_cell = text.split(' ').next().is_some_and(|word| word.parse::<Cell>().is_ok());
    (if names_a_cell { text.to_owned() } else { capitalised(text) }) + "."
}

/// "1 cell", "2 cells".
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "12,345".
pub(crate) fn grouped(number: usize) -> String {
    match number {
        ..1_000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1_000), number % 1_000),
    }
}

/// "2 6 8".
pub(crate) fn values(values: ValueSet, symbols: Symbols) -> String {
    let mut text = String::new();
    for value in values.iter() {
        text += if text.is_empty() { "" } else { " " };
        text += &symbols.show(value);
    }
    text
}

/// "4:07", or "1:04:07".
pub(crate) fn time(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// "a, b and c", cut short if there are many.
pub(super) fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    const MOST: usize = 5;
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    if items.len() > MOST {
        let more = items.split_off(MOST - 1).len();
        items.push(format!("{more} more"));
    }
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// "in column 7, at row 3" for one place, and "in row 3 (r3c1) and column 7 (r8c7)" for more.
pub(super) fn places(places: &[(Unit, Cell)]) -> String {
    let [(unit, cell)] = places else {
        return format!(
            "in {}",
            list(places.iter().map(|(unit, cell)| format!("{unit} ({cell})")))
        );
    };
    match unit.kind() {
        UnitKind::Row => format!("in {unit}, at column {}", cell.column()),
        UnitKind::Column => format!("in {unit}, at row {}", cell.row()),
        UnitKind::Region => format!("in {unit}, at {cell}"),
    }
}

/// Whether the regions are only the rows or columns over again, and not worth drawing or naming.
pub(crate) fn is_latin(shape: Shape) -> bool {
    shape.region_width() == 1 || shape.region_height() == 1
}

/// "9×9".
pub(crate) fn size(shape: Shape) -> String {
    format!("{0}×{0}", shape.size())
}

/// "Daily hard · 9×9".
pub(crate) fn title(game: &Summary) -> String {
    let kind = match &game.origin {
        Origin::Own => "Your chart".to_owned(),
        Origin::Draft => "Entering a puzzle".to_owned(),
        Origin::Generated { level } => capitalised(level.name()),
        Origin::Daily { level, .. } => format!("Daily {}", level.name()),
    };
    format!("{kind} · {}{}", size(game.givens.shape()), if game.pen() { " · in pen" } else { "" })
}

pub(super) fn stuck(unique: bool) -> &'static str {
    if unique {
        "None of the techniques finds a step here. Reveal a cell to go on."
    } else {
        "No value is forced here, and this chart may have several solutions. Choose an allowed value, or reveal a cell."
    }
}
