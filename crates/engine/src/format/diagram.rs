//! A chart drawn as text, with rules or without.

use std::fmt;

use super::{
    Puzzle,
    link::{LARGEST_LETTERED, character},
};
use crate::{Chart, Value};

fn number(cell: Option<Value>) -> String {
    cell.map_or_else(|| ".".into(), |value| value.to_string())
}

/// A diagram whose rules run round the regions, so that it reads back with its shape.
///
/// ```
/// use sudoku_chart_engine::format::read_link;
///
/// let diagram = "\
/// +-----+-----+
/// | 1 . | . . |
/// | . . | 2 . |
/// +-----+-----+
/// | . 3 | . . |
/// | . . | . 4 |
/// +-----+-----+";
/// assert_eq!(read_link("2x2:1.....2..3.....4")?.to_string(), diagram);
/// # Ok::<(), sudoku_chart_engine::format::ReadError>(())
/// ```
impl fmt::Display for Chart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shape = self.shape();
        let (width, height, size) = (shape.region_width(), shape.region_height(), shape.size());
        let digits = if size > 9 { 2 } else { 1 };
        let rule = format!("+{}", "-".repeat(width * (digits + 1) + 1)).repeat(height) + "+";
        for band in self.cells.chunks(size * height) {
            writeln!(f, "{rule}")?;
            for row in band.chunks(size) {
                for cells in row.chunks(width) {
                    f.write_str("| ")?;
                    cells.iter().try_for_each(|&cell| write!(f, "{:>digits$} ", number(cell)))?;
                }
                f.write_str("|\n")?;
            }
        }
        f.write_str(&rule)
    }
}

/// One row a line and one character a cell, as in an `.sdk` file. Above size 35 the cells are
/// numbers with spaces between them.
///
/// ```
/// use sudoku_chart_engine::format::{read_link, sdk};
///
/// assert_eq!(sdk(&read_link("2x1:1..1")?), "1.\n.1");
/// # Ok::<(), sudoku_chart_engine::format::ReadError>(())
/// ```
pub fn sdk(chart: &Chart) -> String {
    let size = chart.shape().size();
    let row = |cells: &[Option<Value>]| match size {
        ..=LARGEST_LETTERED => cells.iter().map(|&cell| character(cell)).collect(),
        _ => cells.iter().map(|&cell| number(cell)).collect::<Vec<_>>().join(" "),
    };
    chart.cells.chunks(size).map(row).collect::<Vec<String>>().join("\n")
}

/// The position in HoDoKu's frame, with the candidates of each empty cell, or its allowed values
/// if it has none. `+5` is an entry and `5?` a lone candidate, lest either pass for a given.
pub(super) fn marks(puzzle: &Puzzle) -> String {
    let shape = puzzle.position.shape();
    let (width, height, size) = (shape.region_width(), shape.region_height(), shape.size());
    let mut cells = vec![String::new(); shape.cell_count()];
    for (cell, value) in puzzle.position.filled() {
        let sign = if puzzle.givens.get(cell).is_some() { "" } else { "+" };
        cells[shape.index(cell)] = format!("{sign}{}", character(Some(value)));
    }
    for (cell, allowed) in puzzle.position.open_cells() {
        let noted = puzzle.candidates.as_ref().and_then(|it| it.get(shape.index(cell)).copied());
        let list = noted.filter(|it| !it.is_empty()).unwrap_or(allowed);
        let doubt = (list.len() < 2).then_some('?');
        cells[shape.index(cell)] = list.iter().map(Some).map(character).chain(doubt).collect();
    }
    let longest = |column| cells.iter().skip(column).step_by(size).map(String::len).max();
    let widths: Vec<usize> = (0..size).filter_map(longest).collect();
    let dashes = widths.chunks(width).map(|it| "-".repeat(it.iter().sum::<usize>() + 2 * width));
    let dashes: Vec<String> = dashes.collect();
    let rule = |end: &str, joint: &str| format!("{end}{}{end}", dashes.join(joint));
    let row = |row: &[String]| {
        let padded: Vec<_> = row.iter().zip(&widths).map(|(it, &n)| format!("{it:n$}")).collect();
        let regions: Vec<_> = padded.chunks(width).map(|it| it.join("  ")).collect();
        format!("| {} |\n", regions.join(" | "))
    };
    let bands = cells.chunks(size * height).map(|band| band.chunks(size).map(row).collect());
    let bands = bands.collect::<Vec<String>>().join(&(rule(":", "+") + "\n"));
    format!("{}\n{bands}{}", rule(".", "."), rule("'", "'"))
}
