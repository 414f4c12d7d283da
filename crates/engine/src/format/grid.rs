//! Puzzles written one row a line.
//!
//! A row alone does not tell how it is written: `12 3` may be two cells or three. So the rows of
//! a paragraph are gathered, and read in the style that makes them square.

use super::{
    ReadError,
    error::Cause,
    labels, marks,
    puzzle::Puzzle,
    row::{self, Row, Style},
    rules,
    shapes::{self, Hint},
    sheet,
    symbol::{self, Symbol, Token},
};

pub(super) type Table<'a> = Vec<Vec<Token<'a>>>;

/// Some of a paragraph's lines, taken as rows.
struct Layout<'a> {
    rows: Vec<&'a Row>,
    /// For each rule, the number of rows above it.
    rules: Vec<usize>,
    /// Likewise for each empty line.
    gaps: Vec<usize>,
    /// Whether the first rule is the top of HoDoKu's frame, which has dots for corners.
    has_dotted_frame: bool,
    hint: Hint,
}

/// The puzzles that `lines` make, all of which must be rows, rules or empty.
pub(super) fn read(lines: &[Row], hint: Hint) -> Result<Vec<Puzzle>, ReadError> {
    read_rows(lines, hint)
        .or_else(|error| read_rows(&labels::unnumbered(lines).ok_or(error)?, hint))
}

fn read_rows(lines: &[Row], hint: Hint) -> Result<Vec<Puzzle>, ReadError> {
    let error = match Layout::new(lines, hint, |_| false).read() {
        // Only if they stand alone are lines of `-` or `_` an empty chart.
        Ok(puzzles) if puzzles.is_empty() && lines.len() >= 4 => {
            return Ok(Layout::new(lines, hint, |_| true).read().unwrap_or_default());
        }
        Ok(puzzles) => return Ok(puzzles),
        // A spreadsheet writes its empty lines as bare delimiters.
        Err(_) if lines.iter().all(Row::is_bare) => {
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

pub(super) fn has_blanks(row: &Row) -> bool {
    row.text.contains(|symbol| symbol::is_blank(symbol) || row::is_delimiter(symbol))
        || row.cells(Style::Words).iter().any(|word| word.text.starts_with('0'))
}

impl<'a> Layout<'a> {
    fn new(lines: &'a [Row], hint: Hint, is_blank_row: impl Fn(&Row) -> bool) -> Self {
        let has_dotted_frame = lines
            .first()
            .is_some_and(|row| row.text.trim_start().starts_with(".--") && row::is_rule(&row.text));
        let mut layout =
            Self { rows: Vec::new(), rules: Vec::new(), gaps: Vec::new(), has_dotted_frame, hint };
        for line in lines {
            if line.text.is_empty() {
                layout.gaps.push(layout.rows.len());
            } else if !row::is_rule(&line.text) || is_blank_row(line) {
                layout.rows.push(line);
            } else if !line.text.contains("+  ") || line.text.contains(['-', '=']) {
                // Corners with nothing between them mark cells, not regions.
                layout.rules.push(layout.rows.len());
            }
        }
        layout
    }

    /// Drops a first line that gives the size of a chart whose cells have a line each.
    fn drop_size_line(&mut self) -> bool {
        let size = self.rows.len().isqrt();
        let words = self.rows.first().map(|row| row.cells(Style::Words)).unwrap_or_default();
        let said: usize = words.iter().take(3).map(|word| word.number()).product();
        let found = size >= 4
            && size * size + 1 == self.rows.len()
            && words.len() <= 2
            && (said == size || said * said == size);
        if found {
            self.rows.remove(0);
            self.gaps.clear();
            self.rules.iter_mut().for_each(|above| *above = above.saturating_sub(1));
        }
        found
    }

    fn read(&self) -> Result<Vec<Puzzle>, ReadError> {
        let Some(first) = self.rows.first() else { return Ok(Vec::new()) };
        let delimited = self.rows.iter().any(|row| row.text.contains(row::is_delimiter));
        let size = self.hint.certain().map_or(self.rows.len(), |shape| shape.size());
        if let Some(puzzles) = self.read_boxes() {
            return puzzles.map_err(|it| it.on_line(first.line));
        }
        let mut likeliest = (usize::MAX, Cause::NoPuzzle.into());
        for style in [Style::Fields, Style::Words, Style::Characters] {
            let is_compact = || {
                self.rows.iter().all(|row| {
                    row.text.len() > 4
                        && row.text.bytes().all(|it| it == b'.' || it.is_ascii_digit())
                })
            };
            if (style == Style::Fields && !delimited) || (style == Style::Words && is_compact()) {
                continue;
            }
            let table = self.table(style);
            let width = commonest(table.iter().map(Vec::len).collect());
            let is_sheet = style == Style::Fields && leaves_blanks_empty(&table);
            match self.read_table(table, 0, style) {
                // The other styles would close up the empty fields.
                Err(error) if is_sheet => {
                    return self.read_trimmed().ok_or(error.on_line(first.line));
                }
                Ok(puzzles) => return Ok(puzzles),
                Err(error) => {
                    // The complaint to pass on is that of the style that came nearest to a square.
                    let garbled = self.rows.iter().flat_map(|row| row.cells(style));
                    let garbled = garbled.filter(|cell| cell.symbol().is_none()).count();
                    let misfit = width.abs_diff(size).min(size) + garbled * 64 / self.rows.len();
                    let is_square = width == size && size > 1;
                    if misfit < likeliest.0 || (style == Style::Words && is_square) {
                        likeliest = (if is_square { 0 } else { misfit }, error);
                    }
                }
            }
        }
        self.read_by_position().unwrap_or(Err(likeliest.1)).map_err(|it| it.on_line(first.line))
    }

    fn table(&self, style: Style) -> Table<'a> {
        self.rows.iter().map(|row| row.cells(style)).collect()
    }

    /// Reads a table with a bar between all its cells, if some are empty or bold.
    fn read_boxes(&self) -> Option<Result<Vec<Puzzle>, ReadError>> {
        let mut table = self.rows[0].text.contains('|').then(|| self.table(Style::Boxes))?;
        // What lies outside the frame is no cell, unless the table has no frame.
        let is_framed = |row: &Vec<Token>| {
            row.len() > 2 && row[0].text.is_empty() && row[row.len() - 1].text.is_empty()
        };
        if table.iter().all(is_framed) {
            table.iter_mut().for_each(|row| *row = row[1..row.len() - 1].to_vec());
        }
        let width = table[0].len();
        let is_special = table.iter().flatten().any(|it| it.text.is_empty())
            || self.rows.iter().any(|row| row.text.contains("**"));
        let is_boxed =
            |row: &Vec<Token>| row.len() >= 4 && row.iter().all(|it| !it.text.contains(' '));
        if !is_special
            || 2 * width <= table.len()
            || table.len() < 2
            || !table[1..].iter().all(is_boxed)
        {
            return None;
        }
        // Markdown needs a heading, so a table that has no use for one leaves it empty.
        let is_empty = table[0].iter().all(|it| it.text.is_empty());
        let above = usize::from(is_empty && self.rules == [1] && table.len() == width + 1);
        table.drain(..above);
        Some(self.read_table(table, above, Style::Boxes))
    }

    /// Reads rows that have lost the tabs at their ends, if that gives exactly one solution.
    fn read_trimmed(&self) -> Option<Vec<Puzzle>> {
        let mut table = self.table(Style::Fields);
        let size = table.len();
        // Where other rows have kept theirs, a short one has lost a cell, unless it ends the text.
        let is_trimmed = !self.rows.iter().any(|row| row.text.ends_with('\t'))
            || table[..size - 1].iter().all(|row| row.len() == size);
        if size > crate::Shape::MAX_SIZE
            || !is_trimmed
            || !self.rows.iter().any(|row| row.text.contains('\t'))
            || table.iter().any(|row| row.len() > size)
        {
            return None;
        }
        table.iter_mut().for_each(|row| row.resize(size, Token { text: "", ..row[0] }));
        let puzzle = symbol::puzzle(&table.concat(), self.hint).ok()?;
        shapes::is_sound(&puzzle.givens).then(|| vec![puzzle])
    }

    /// Reads `table`, which has the cells of all the rows but some `above` it.
    fn read_table(
        &self,
        mut table: Table,
        mut above: usize,
        style: Style,
    ) -> Result<Vec<Puzzle>, ReadError> {
        let fits = |size: usize| table.len() == size && table.iter().all(|row| row.len() == size);
        if !self.hint.certain().is_some_and(|shape| fits(shape.size())) {
            above += labels::drop(&mut table);
        }
        let (rows, width) = (&self.rows[above..], commonest(table.iter().map(Vec::len).collect()));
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
        if let Some(&found) =
            self.gaps.first().filter(|&&above| above < width && table.len() > width)
        {
            return Err(Cause::RowCount { found, size: width }.into());
        }
        if matches!(style, Style::Fields | Style::Boxes)
            && let Some(puzzles) = sheet::read(&table, self.hint)
        {
            return puzzles;
        }
        if width == 0 || !table.len().is_multiple_of(width) {
            return Err(Cause::RowCount { found: table.len(), size: width }.into());
        }
        let read = |(index, cells): (usize, &[Vec<Token>])| {
            let top = above + index * width;
            let rules: Vec<_> = self.rules.iter().filter_map(|at| at.checked_sub(top)).collect();
            let drawn = match self.hint.certain() {
                None => rules::shape(self.rows[top], &cells[0], &rules)?,
                settled => settled,
            };
            let (cells, hint) = (cells.concat(), self.hint.or(drawn));
            if style != Style::Characters
                && marks::are_marks(&cells, width, self.has_dotted_frame && table.len() == width)
            {
                marks::read(&cells, hint)
            } else {
                let gaps: Vec<_> = self.gaps.iter().filter_map(|at| at.checked_sub(top)).collect();
                let puzzle = symbol::puzzle(&cells, hint)?;
                Ok(if hint.certain().is_none() {
                    rules::follow_gaps(puzzle, &gaps)
                } else {
                    puzzle
                })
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
        if self.rows.iter().all(|row| (row.text.trim_end().len()..=row.text.len()).contains(&count))
        {
            let read =
                |row: &&Row| Some(symbol::puzzle(&row.cells_by_position(count, count)?, self.hint));
            return self.rows.iter().map(read).collect();
        }
        let size = self.rows.len();
        let parts = self.rows[0].spans().len();
        if self.rows.iter().any(|row| row.spans().len() != parts) {
            return None;
        }
        let spans = self.rows.iter().flat_map(|row| row.spans());
        let mut span = spans.map(|(_, length)| length).max()?;
        if parts == 1 {
            // Spaces may have been added to the ends of the lines.
            let used = self.rows.iter().map(|row| row.text.trim_end().len()).max()?;
            let mut spans =
                [span, size, 2 * size - 1].into_iter().filter(|it| (used..=span).contains(it));
            span = spans.find(|it| [size, 2 * size - 1, 2 * size].contains(it))?;
            // Where rows have kept the spaces at their ends, a short one has lost a cell.
            if self.rows.iter().any(|row| row.text.ends_with(' '))
                && self.rows[..size - 1].iter().any(|row| row.text.len() < span)
            {
                return None;
            }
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
pub(super) fn commonest(mut lengths: Vec<usize>) -> usize {
    lengths.sort_unstable();
    let runs = lengths.chunk_by(|a, b| a == b);
    runs.max_by_key(|run| run.len()).map_or(0, |run| run[0])
}

/// Whether empty fields stand for blanks, and are not just extra delimiters.
fn leaves_blanks_empty(table: &Table) -> bool {
    let cells = || table.iter().flatten();
    let is_written_blank = |it: &Token| {
        !it.text.is_empty() && matches!(it.symbol(), Some(Symbol::Blank | Symbol::Number(0)))
    };
    let empty = cells().filter(|it| it.text.is_empty()).count();
    empty > 2 * table.len() && !cells().any(is_written_blank)
}
