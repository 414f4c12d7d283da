//! Puzzles written one row a line.
//!
//! A row alone does not tell how it is written: `12 3` may be two cells or three. So the rows of
//! a paragraph are gathered, and read in the style that makes them square.

use super::{
    ReadError,
    error::Cause,
    marks,
    puzzle::Puzzle,
    row::{self, Row, Style},
    rules,
    shapes::Hint,
    symbol::{self, Symbol, Token},
};

type Table<'a> = Vec<Vec<Token<'a>>>;

/// The rows of a paragraph, with the rules among them.
#[derive(Debug, Default)]
pub(super) struct Grid {
    pub lines: Vec<Row>,
}

/// Some of a paragraph's lines, taken as rows.
struct Layout<'a> {
    rows: Vec<&'a Row>,
    /// For each rule, the number of rows above it.
    rules: Vec<usize>,
    /// The number of rows above the first empty line.
    gap: Option<usize>,
    hint: Hint,
}

impl Grid {
    /// The puzzles in the first `count` lines.
    pub(super) fn read(&self, count: usize, hint: Hint) -> Result<Vec<Puzzle>, ReadError> {
        let lines = &self.lines[..count];
        let error = match Layout::new(lines, hint, |_| false).read() {
            // Only if they stand alone are lines of `-` or `_` an empty chart.
            Ok(puzzles) if puzzles.is_empty() && count >= 4 => {
                return Ok(Layout::new(lines, hint, |_| true).read().unwrap_or_default());
            }
            Ok(puzzles) => return Ok(puzzles),
            // A spreadsheet writes its empty lines as bare delimiters.
            Err(_) if lines.iter().all(|row| row.text.chars().all(row::is_delimiter)) => {
                return Ok(Vec::new());
            }
            Err(error) => error,
        };
        let rows = || lines.iter().filter(|row| !row::is_rule(&row.text));
        let length = |row: &Row, style| row.cells(style).len();
        let is_blank_row = |rule: &Row| {
            [Style::Words, Style::Characters].into_iter().any(|style| {
                let cells = rule.cells(style);
                rows().next_back().is_some_and(|row| length(row, style) == cells.len())
                    && cells.iter().all(|cell| cell.symbol() == Some(Symbol::Blank))
            })
        };
        let blank = ['-', '_', '*'].into_iter().find(|&it| rows().any(|row| row.text.contains(it)));
        let is_blank_row =
            |rule: &Row| blank.is_some_and(|it| rule.text.contains(it)) && is_blank_row(rule);
        let mut layout = Layout::new(lines, hint, is_blank_row);
        let error = match layout.read() {
            Ok(puzzles) => return Ok(puzzles),
            Err(better) if blank.is_some() => better,
            Err(_) => error,
        };
        if layout.drop_size_line() { layout.read().map_err(|_| error) } else { Err(error) }
    }

    /// Whether a line of spaces is an empty row of a grid that leaves its blanks as spaces.
    pub(super) fn takes_spaces(&self, text: &str) -> bool {
        let fits = |row: &Row| row.text.len() == text.len() && !has_blanks(row);
        (1..text.len()).contains(&self.lines.len()) && self.lines.iter().all(fits)
    }
}

fn has_blanks(row: &Row) -> bool {
    row.text.contains(|symbol| symbol::is_blank(symbol) || row::is_delimiter(symbol))
        || row.cells(Style::Words).iter().any(|word| word.text.starts_with('0'))
}

impl<'a> Layout<'a> {
    fn new(lines: &'a [Row], hint: Hint, is_blank_row: impl Fn(&Row) -> bool) -> Self {
        let mut layout = Self { rows: Vec::new(), rules: Vec::new(), gap: None, hint };
        for line in lines {
            if !line.text.is_empty() && (!row::is_rule(&line.text) || is_blank_row(line)) {
                layout.rows.push(line);
            } else if !line.text.contains("+  ") || line.text.contains(['-', '=']) {
                // Corners with nothing between them mark cells, not regions.
                layout.rules.push(layout.rows.len());
            }
            if line.text.is_empty() {
                layout.gap.get_or_insert(layout.rows.len());
            }
        }
        layout
    }

    /// Drops a first line such as `9` or `3 3`.
    fn drop_size_line(&mut self) -> bool {
        let is_number = |word: &Token| matches!(word.symbol(), Some(Symbol::Number(1..)));
        let words = self.rows.first().map(|row| row.cells(Style::Words)).unwrap_or_default();
        let found = self.rows.len() > 4 && words.len() <= 2 && words.iter().all(is_number);
        if found {
            self.rows.remove(0);
            self.gap = None;
            self.rules.iter_mut().for_each(|above| *above = above.saturating_sub(1));
        }
        found
    }

    fn read(&self) -> Result<Vec<Puzzle>, ReadError> {
        let Some(first) = self.rows.first() else { return Ok(Vec::new()) };
        let delimited = self.rows.iter().any(|row| row.text.contains(row::is_delimiter));
        let size = self.hint.certain().map_or(self.rows.len(), |shape| shape.size());
        let mut likeliest = (usize::MAX, Cause::NoPuzzle.into());
        for style in [Style::Fields, Style::Words, Style::Characters] {
            if style == Style::Fields && !delimited {
                continue;
            }
            let mut table: Table = self.rows.iter().map(|row| row.cells(style)).collect();
            if style == Style::Fields {
                drop_margins(&mut table);
            }
            let width = usual_length(&table);
            match self.read_table(table, width, style) {
                Ok(puzzles) => return Ok(puzzles),
                Err(error) => {
                    // The complaint to pass on is that of the style that came nearest to a square.
                    let garbled = self.rows.iter().flat_map(|row| row.cells(style));
                    let garbled = garbled.filter(|cell| cell.symbol().is_none()).count();
                    let misfit = width.abs_diff(size).min(size) + garbled * 64 / self.rows.len();
                    if misfit < likeliest.0 || (style == Style::Words && width == size) {
                        likeliest = (if width == size { 0 } else { misfit }, error);
                    }
                }
            }
        }
        self.read_by_position().unwrap_or(Err(likeliest.1)).map_err(|it| it.on_line(first.line))
    }

    fn read_table(
        &self,
        mut table: Table,
        mut width: usize,
        style: Style,
    ) -> Result<Vec<Puzzle>, ReadError> {
        if self.hint.certain().is_none_or(|shape| shape.size() < table.len())
            && drop_labels(&mut table)
        {
            width = table.len();
        }
        let rows = &self.rows[self.rows.len() - table.len()..];
        if let Some((row, cells)) = rows.iter().zip(&table).find(|(_, it)| it.len() != width) {
            return Err(Cause::RowLength { found: cells.len(), expected: width }.on_line(row.line));
        }
        if width == 1 && table.len() > 1 && self.hint.certain().is_none_or(|it| it.size() > 1) {
            return Ok(vec![symbol::puzzle(&table.concat(), self.hint)?]);
        }
        if self.has_a_puzzle_a_row(&table, width) {
            let read = |(cells, row): (&Vec<Token>, &&Row)| {
                symbol::puzzle(cells, self.hint).map_err(|error| error.on_line(row.line))
            };
            return table.iter().zip(rows).map(read).collect();
        }
        // The rows that an empty line cuts off are not made up from the next grid.
        if let Some(found) = self.gap.filter(|&above| above < width && table.len() > width) {
            return Err(Cause::RowCount { found, size: width }.into());
        }
        if width == 0 || !table.len().is_multiple_of(width) {
            return Err(Cause::RowCount { found: table.len(), size: width }.into());
        }
        let above = self.rows.len() - rows.len();
        let read = |(index, cells): (usize, &[Vec<Token>])| {
            let top = above + index * width;
            let rules: Vec<_> = self.rules.iter().filter_map(|at| at.checked_sub(top)).collect();
            let drawn = match self.hint.certain() {
                None => rules::shape(self.rows[top], &cells[0], &rules)?,
                settled => settled,
            };
            let (cells, hint) = (cells.concat(), self.hint.or(drawn));
            if style != Style::Characters && marks::are_marks(&cells, width) {
                marks::read(&cells, hint)
            } else {
                symbol::puzzle(&cells, hint)
            }
        };
        table.chunks(width).enumerate().map(read).collect()
    }

    /// Sixteen cells on a line are a 4×4 puzzle, or a row of a 16×16 one; and so on up to 64.
    fn has_a_puzzle_a_row(&self, table: &Table, width: usize) -> bool {
        let size = width.isqrt();
        if let Some(shape) = self.hint.certain() {
            return width != shape.size() && (width == shape.cell_count() || table.len() == 1);
        }
        if width > crate::Shape::MAX_SIZE || (width >= 16 && table.len() == 1) {
            return true;
        }
        let small = table.iter().flatten().all(|cell| cell.number() <= size);
        if size < 4 || size * size != width || !small {
            return false;
        }
        // A puzzle shows all its values but one.
        let sparse = |row: &Vec<Token>| row.iter().filter(|it| it.number() > 0).count() < size - 1;
        let is_valid =
            || symbol::puzzle(&table.concat(), self.hint).is_ok_and(|it| it.givens.is_valid());
        !table.iter().any(sparse) && (table.len() != width || !is_valid())
    }

    fn read_by_position(&self) -> Option<Result<Vec<Puzzle>, ReadError>> {
        if self.rows.iter().any(|row| has_blanks(row) || !row.text.is_ascii()) {
            return None;
        }
        let count = self.hint.certain().map_or(81, |shape| shape.cell_count());
        if self.rows.iter().all(|row| row.text.len() == count) {
            let read =
                |row: &&Row| Some(symbol::puzzle(&row.cells_by_position(count, count)?, self.hint));
            return self.rows.iter().map(read).collect();
        }
        let size = self.rows.len();
        let parts = self.rows[0].spans().len();
        let spans = self.rows.iter().flat_map(|row| row.spans());
        let span = spans.map(|(_, length)| length).max()?;
        if parts == 1 && ![size, 2 * size - 1, 2 * size].contains(&span) {
            return None;
        }
        let table = self.rows.iter().map(|row| row.cells_by_position(size, span));
        let cells = table.collect::<Option<Table>>()?.concat();
        // With only a few gaps, it is more likely a full grid that has lost some cells.
        if cells.iter().filter(|cell| cell.text.is_empty()).count() <= size {
            return None;
        }
        let drawn = rules::of(size.checked_div(parts), &self.rules, size).ok()?;
        Some(symbol::puzzle(&cells, self.hint.or(drawn)).map(|puzzle| vec![puzzle]))
    }
}

/// The length that most rows have.
fn usual_length(table: &Table) -> usize {
    let mut lengths: Vec<usize> = table.iter().map(Vec::len).collect();
    lengths.sort_unstable();
    let runs = lengths.chunk_by(|a, b| a == b);
    runs.max_by_key(|run| run.len()).map_or(0, |run| run[0])
}

/// Drops the empty fields that a delimiter at the end of each row makes.
fn drop_margins(table: &mut Table) {
    let height = table.len();
    let spare = |row: &Vec<Token>| row.len() == height + 1 && row[height].text.is_empty();
    if table.iter().all(spare) {
        table.iter_mut().for_each(|row| row.truncate(height));
    }
}

/// Drops a row and a column that count up, as the headings of a spreadsheet do.
fn drop_labels(table: &mut Table) -> bool {
    fn counts_up<'a>(labels: impl Iterator<Item = &'a Token<'a>>) -> bool {
        let symbols: Vec<_> = labels.map(|label| label.symbol()).collect();
        let starts: [fn(usize) -> Symbol; 3] =
            [Symbol::Number, |index| Symbol::Number(index + 1), Symbol::Letter];
        let follows = |label: fn(usize) -> Symbol| {
            symbols.iter().enumerate().all(|(index, &symbol)| symbol == Some(label(index)))
        };
        starts.into_iter().any(follows)
    }
    let Some((heading, rows)) = table.split_first() else { return false };
    let size = rows.len();
    let corner = usize::from(heading.first().is_some_and(|cell| cell.text.is_empty()));
    let labelled = size >= 4
        && heading.len() == size + corner
        && rows.iter().all(|row| row.len() == size + 1)
        && counts_up(heading[corner..].iter())
        && counts_up(rows.iter().map(|row| &row[0]));
    if labelled {
        table.remove(0);
        table.iter_mut().for_each(|row| _ = row.remove(0));
    }
    labelled
}
