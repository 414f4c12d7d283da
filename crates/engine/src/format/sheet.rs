//! Grids in a spreadsheet, where an empty row may be part of the puzzle or only lie beside it.

use super::{
    Puzzle, ReadError,
    error::Cause,
    shapes::{self, Hint},
    symbol::{self, Token},
};

/// Each place that is tried for a grid costs a search.
const MOST_PLACES: usize = 16;

type Rows<'a> = [Vec<Token<'a>>];

/// The rows and the columns that have something in them, and the highest value.
struct Filled {
    rows: Vec<usize>,
    columns: Vec<usize>,
    highest: usize,
}

impl Filled {
    fn of(table: &Rows) -> Self {
        let has = |row: usize, column: usize| !table[row][column].text.is_empty();
        let (height, width) = (table.len(), table.first().map_or(0, Vec::len));
        Self {
            rows: (0..height).filter(|&y| (0..width).any(|x| has(y, x))).collect(),
            columns: (0..width).filter(|&x| (0..height).any(|y| has(y, x))).collect(),
            highest: table.iter().flatten().map(|cell| cell.number()).max().unwrap_or(0),
        }
    }
}

fn span(indices: &[usize]) -> usize {
    indices.last().zip(indices.first()).map_or(0, |(last, first)| last - first + 1)
}

/// The puzzles in `table`, whose rows are of one length, if it may have rows or columns to spare.
pub(super) fn read(table: &Rows, hint: Hint) -> Option<Result<Vec<Puzzle>, ReadError>> {
    let (height, width, filled) = (table.len(), table.first()?.len(), Filled::of(table));
    let (has_spare_row, has_spare_column) =
        (filled.rows.len() < height, filled.columns.len() < width);
    let may_have_margins = if height == width {
        has_spare_row && has_spare_column
    } else {
        has_spare_row || has_spare_column
    };
    if !may_have_margins || filled.rows.is_empty() || height.min(width) < 4 {
        return None;
    }
    let size = span(&filled.columns).max(filled.highest.min(width));
    let size = hint.certain().map_or(size, |shape| shape.size());
    if span(&filled.rows) <= width {
        return Some(locate(table, hint).map(|puzzle| vec![puzzle]));
    }
    // Several grids, with empty rows between them.
    let (mut puzzles, mut done) = (Vec::new(), 0);
    while let Some(&first) = filled.rows.get(filled.rows.partition_point(|&row| row < done)) {
        let end = height.min(first + size);
        let block = &table[done..end];
        if filled.rows.binary_search(&end).is_ok() || block.len() < size {
            return None;
        }
        puzzles.push(locate(block, hint));
        done = end;
    }
    Some(puzzles.into_iter().collect())
}

/// The one grid in `table`. Where it could lie in several places, only one solution tells which.
fn locate(table: &Rows, hint: Hint) -> Result<Puzzle, ReadError> {
    let (height, width, filled) = (table.len(), table[0].len(), Filled::of(table));
    let read = |rows: &[usize], columns: &[usize]| {
        let cells = rows.iter().flat_map(|&y| columns.iter().map(move |&x| table[y][x]));
        symbol::puzzle(&cells.collect::<Vec<_>>(), hint)
    };
    let places = |size: usize| {
        let starts = |used: &[usize], length: usize| {
            (used[used.len() - 1] + 1).saturating_sub(size)
                ..(used[0] + 1).min((length + 1).saturating_sub(size))
        };
        let (tops, lefts) = (starts(&filled.rows, height), starts(&filled.columns, width));
        let corners = tops.flat_map(move |top| lefts.clone().map(move |left| [top, left]));
        corners.map(move |corner| corner.map(|start| (start..start + size).collect::<Vec<_>>()))
    };
    let only = |size| {
        let [rows, columns] = places(size).next().filter(|_| places(size).nth(1).is_none())?;
        Some(read(&rows, &columns))
    };
    let asked = hint.certain().map(|shape| shape.size());
    let largest = asked.unwrap_or(height.min(width));
    let extent = span(&filled.rows).max(span(&filled.columns));
    let smallest = asked.unwrap_or(extent.max(filled.highest.min(largest)).max(4));
    let lacks_rows = Cause::RowCount { found: height, size: width }.on_line(table[0][0].line);
    // With a column to spare, a grid may as well have lost a row.
    let is_usual = height == 6 || height.isqrt().pow(2) == height;
    let is_whole = height >= width || asked.is_some() || (height + 1 == width && is_usual);
    let is_tight = filled.rows.len() == filled.columns.len()
        && (filled.highest.max(4)..extent).contains(&filled.rows.len());
    if smallest == largest
        && is_whole
        && !is_tight
        && let Some(puzzle) = only(largest)
    {
        return puzzle;
    }
    // A puzzle shows all its values but one, so it is at most one larger than it looks.
    let mut tries: Vec<_> =
        (smallest..=largest.min(smallest + 1)).flat_map(places).take(MOST_PLACES).collect();
    // Some leave an empty row and column between the regions.
    tries.extend(is_tight.then(|| [filled.rows.clone(), filled.columns.clone()]));
    let tries = tries.iter().filter_map(|[rows, columns]| read(rows, columns).ok());
    let mut sound: Vec<_> = tries.filter(|it| shapes::is_sound(&it.givens)).collect();

    let fills_its_frame = extent == filled.highest
        && extent >= 4
        && !(is_usual && height == width)
        && (is_whole || extent.isqrt().pow(2) == extent);
    let unsure = Err(if height < width || extent > largest {
        lacks_rows
    } else {
        Cause::Margins.on_line(table[0][0].line)
    });
    match sound.len() {
        1 => Ok(sound.remove(0)),
        0 if fills_its_frame => only(extent).unwrap_or(unsure),
        count if is_whole && (count == 0 || height == width) => only(largest).unwrap_or(unsure),
        _ => unsure,
    }
}
