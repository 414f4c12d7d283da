//! The reader, which sorts the lines of a text and hands each to the format that it belongs to.

use std::mem;

use super::{
    ReadError,
    error::Cause,
    grid::Grid,
    line, marks, opensudoku,
    puzzle::Puzzle,
    row::{self, Row, Style},
    shapes::Hint,
    sites, solo,
};
use crate::{ChartError, Shape, chart::error::excerpt};

/// A whole XML collection may come on one line.
const LONGEST_LINE: usize = 1 << 24;
/// Any other line holds at most one puzzle.
const LONGEST_PUZZLE: usize = 1 << 16;
/// More than any one grid has, even at one cell a line.
const MOST_GATHERED: usize = 4_200;

/// Reads a text piece by piece, in the same memory however long it is. [`read`](super::read)
/// does the same for a text that is all at hand.
///
/// ```
/// use sudoku_chart_engine::format::Reader;
///
/// let (mut reader, mut puzzles) = (Reader::new(None), Vec::new());
/// reader.feed("#chart=3x3\n#cha", &mut puzzles)?;
/// assert_eq!(puzzles.len(), 1);
/// reader.feed("rt=2x2", &mut puzzles)?;
/// reader.finish(&mut puzzles)?;
/// assert_eq!(puzzles.len(), 2);
/// # Ok::<(), sudoku_chart_engine::format::ReadError>(())
/// ```
#[derive(Debug)]
pub struct Reader {
    hint: Hint,
    /// The number of whole lines so far, and the start of the next.
    line: usize,
    unfinished: String,
    grid: Grid,
    section: Section,
    /// A puzzle to which the next grid may add its entries or candidates.
    held: Option<Puzzle>,
    last: Last,
    /// The first line of words, which explains a text that has no puzzle.
    title: Option<Row>,
}

/// The part of an `.sdk` file, or the unfinished tag of an XML one.
#[derive(Debug, PartialEq)]
enum Section {
    None,
    Puzzle,
    State,
    PencilMarks,
    Other,
    Xml(String),
}

/// The form of the last puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Last {
    Nothing,
    Line,
    Grid,
}

type Format = fn(&Row, Hint) -> Option<Result<Puzzle, ReadError>>;

impl Reader {
    /// A reader at the start of a text. `shape` overrules what the text says about the regions.
    pub fn new(shape: Option<Shape>) -> Self {
        Self {
            hint: Hint::Unknown.or(shape),
            line: 0,
            unfinished: String::new(),
            grid: Grid::default(),
            section: Section::None,
            held: None,
            last: Last::Nothing,
            title: None,
        }
    }

    /// Takes the next piece of the text, and adds the puzzles that it completes to `puzzles`.
    pub fn feed(&mut self, mut text: &str, puzzles: &mut Vec<Puzzle>) -> Result<(), ReadError> {
        while let Some((line, rest)) = text.split_once('\n') {
            if self.unfinished.is_empty() {
                self.take_lines(line, puzzles)?;
            } else {
                let line = mem::take(&mut self.unfinished) + line;
                self.take_lines(&line, puzzles)?;
            }
            text = rest;
        }
        if self.unfinished.len() + text.len() > LONGEST_LINE {
            return Err(Cause::TooLong.on_line(self.line + 1));
        }
        self.unfinished.push_str(text);
        Ok(())
    }

    /// Ends the text, and adds its last puzzles. A text with no puzzle at all is an error.
    pub fn finish(mut self, puzzles: &mut Vec<Puzzle>) -> Result<(), ReadError> {
        self.feed("\n", puzzles)?;
        self.end_grid(puzzles)?;
        puzzles.extend(self.held.take());
        if matches!(&self.section, Section::Xml(tag) if !tag.is_empty()) {
            return Err(Cause::Damaged("XML file").on_line(self.line));
        }
        match (self.last, self.title) {
            (Last::Nothing, Some(title)) => Err(not_a_puzzle(&title)),
            (Last::Nothing, None) => Err(Cause::NoPuzzle.into()),
            _ => Ok(()),
        }
    }

    /// Takes what lies between two line feeds: several lines, if carriage returns end them.
    fn take_lines(&mut self, text: &str, puzzles: &mut Vec<Puzzle>) -> Result<(), ReadError> {
        let text = text.trim_end_matches('\r');
        if self.last == Last::Line
            && self.grid.lines.is_empty()
            && self.section == Section::None
            && let Some(mut puzzle) = line::digits(text, self.hint)
        {
            self.line += 1;
            puzzle.line = self.line;
            puzzles.push(puzzle);
            return Ok(());
        }
        for text in text.split('\r') {
            self.line += 1;
            let row = Row { text: row::plain(text).into_owned(), line: self.line };
            self.take(row, puzzles).map_err(|error| error.on_line(self.line))?;
        }
        Ok(())
    }

    fn take(&mut self, row: Row, puzzles: &mut Vec<Puzzle>) -> Result<(), ReadError> {
        let text = row.text.trim_matches([' ', '\u{1a}']);
        if text.starts_with("<?xml") || text.starts_with("<opensudoku") {
            self.start(Section::Xml(String::new()), puzzles)?;
        }
        if let Section::Xml(tags) = &mut self.section {
            let before = puzzles.len();
            *tags += &format!("{text}\n");
            opensudoku::take_games(tags, self.hint, puzzles)?;
            self.last = if puzzles.len() > before { Last::Grid } else { self.last };
            return if tags.len() > LONGEST_PUZZLE { Err(Cause::TooLong.into()) } else { Ok(()) };
        }
        if text.len() > LONGEST_PUZZLE {
            return Err(Cause::TooLong.into());
        }
        if let Some(section) = section(text) {
            return self.start(section, puzzles);
        }
        if self.section == Section::Other || text.starts_with("```") {
            return Ok(());
        }
        // A line of bare delimiters is a row of blanks in a table, and a gap among whole puzzles.
        let is_gap =
            row::is_empty(text) || (self.last == Last::Line && text.chars().all(row::is_delimiter));
        if is_gap && !self.grid.takes_spaces(&row.text) {
            return self.take_gap(puzzles);
        }
        if self.section == Section::PencilMarks || is_gap {
            return self.gather(row, puzzles);
        }
        if let Some(puzzle) = sites::own(&row, self.hint) {
            return self.take_whole(puzzle, puzzles);
        }
        if line::is_comment(&row, self.hint) {
            return Ok(());
        }
        if row::is_rule(text) {
            return self.gather(row, puzzles);
        }
        let formats: [Format; 5] =
            [line::json, marks::library_line, sites::read, solo::read, line::read];
        match formats.into_iter().find_map(|format| format(&row, self.hint)) {
            Some(puzzle) => self.take_whole(puzzle, puzzles),
            None if self.take_size_line(text) => Ok(()),
            None if row::is_prose(text) => self.take_prose(row, puzzles),
            None => self.gather(row, puzzles),
        }
    }

    fn start(&mut self, section: Section, puzzles: &mut Vec<Puzzle>) -> Result<(), ReadError> {
        self.end_grid(puzzles)?;
        self.section = section;
        Ok(())
    }

    fn take_whole(
        &mut self,
        puzzle: Result<Puzzle, ReadError>,
        puzzles: &mut Vec<Puzzle>,
    ) -> Result<(), ReadError> {
        // A lone number above a list of puzzles is their count.
        if let [row] = &self.grid.lines[..]
            && self.last == Last::Nothing
            && row.text.trim().parse::<u32>().is_ok_and(|_| row.text.trim().len() < 9)
        {
            self.grid.lines.clear();
        }
        self.end_grid(puzzles)?;
        let mut puzzle = puzzle?;
        puzzle.line = self.line;
        self.emit(puzzle, false, puzzles)?;
        self.last = Last::Line;
        Ok(())
    }

    /// Takes `3x4` above a grid. As a row it would be a 3, a blank and a 4: no row of size 3.
    fn take_size_line(&mut self, text: &str) -> bool {
        let parsed = text.parse::<Shape>();
        let is_size = !matches!(parsed, Err(ChartError::NotAShape(_))) && !text.starts_with('0');
        if !is_size || text.len() > 5 || !self.grid.lines.is_empty() {
            return false;
        }
        // `9x9` is too large to be the regions, and only repeats the size of the chart.
        if let (Ok(shape), None) = (parsed, self.hint.certain()) {
            self.hint = Hint::Likely(shape);
        }
        true
    }

    /// Titles and remarks may surround a grid. In a list of one puzzle a line, words that are
    /// neither a `Key: value` nor one more title are a puzzle that has gone wrong.
    fn take_prose(&mut self, row: Row, puzzles: &mut Vec<Puzzle>) -> Result<(), ReadError> {
        self.end_grid(puzzles).map_err(|error| match error.cause {
            Cause::RowCount { found, size } if found < size => not_a_puzzle(&row),
            _ => error,
        })?;
        let opening = |row: &Row| row.cells(Style::Words).first().map(|word| word.text.to_owned());
        let repeats = self.title.as_ref().is_some_and(|title| opening(title) == opening(&row));
        if self.last == Last::Line && !repeats && !row.text.contains(": ") {
            return Err(not_a_puzzle(&row));
        }
        self.title.get_or_insert(row);
        Ok(())
    }

    /// An empty line ends a grid, unless it still lacks rows.
    fn take_gap(&mut self, puzzles: &mut Vec<Puzzle>) -> Result<(), ReadError> {
        let lines = &self.grid.lines;
        if lines.last().is_none_or(|row| row.text.is_empty()) {
            return Ok(());
        }
        let is_lone_number = matches!(&lines[..], [row] if row.text.trim().len() <= 2);
        let count = lines.len();
        if self.section != Section::PencilMarks {
            let goes_on = match self.grid.read(count, self.hint) {
                Ok(_) if is_lone_number => self.hint.certain().is_none(),
                Ok(found) => return self.emit_grids(found, count, puzzles),
                Err(error) => match error.cause {
                    Cause::RowCount { found, size } => found < size,
                    _ => count == 1,
                },
            };
            if goes_on {
                self.grid.lines.push(Row { text: String::new(), line: self.line });
                return Ok(());
            }
        }
        self.end_grid(puzzles)
    }

    fn gather(&mut self, row: Row, puzzles: &mut Vec<Puzzle>) -> Result<(), ReadError> {
        self.grid.lines.push(row);
        if self.grid.lines.len() <= MOST_GATHERED {
            return Ok(());
        }
        // The paragraph is a long list, so pass on as much of it as makes whole puzzles.
        let styles = [Style::Fields, Style::Words, Style::Characters];
        for width in styles.map(|style| self.grid.lines[0].cells(style).len()) {
            let count = MOST_GATHERED - MOST_GATHERED % width.clamp(1, Shape::MAX_SIZE);
            if let Ok(found) = self.grid.read(count, self.hint) {
                return self.emit_grids(found, count, puzzles);
            }
        }
        self.end_grid(puzzles)
    }

    fn end_grid(&mut self, puzzles: &mut Vec<Puzzle>) -> Result<(), ReadError> {
        let Some(first) = self.grid.lines.first().map(|row| row.line) else { return Ok(()) };
        let count = self.grid.lines.len();
        let ended = if self.section == Section::PencilMarks {
            let rows = mem::take(&mut self.grid.lines);
            let puzzle = self.held.as_mut().ok_or(Cause::OtherPuzzle.into());
            puzzle.and_then(|puzzle| marks::add_section(puzzle, &rows))
        } else {
            let found = self.grid.read(count, self.hint);
            found.and_then(|found| self.emit_grids(found, count, puzzles))
        };
        ended.map_err(|error| error.on_line(first))
    }

    /// Passes on the puzzles `found` in the first `count` lines gathered.
    fn emit_grids(
        &mut self,
        found: Vec<Puzzle>,
        count: usize,
        puzzles: &mut Vec<Puzzle>,
    ) -> Result<(), ReadError> {
        let first = &self.grid.lines[0];
        let (starred, line) = (first.text.trim_start().starts_with("*--"), first.line);
        self.grid.lines.drain(..count);
        for mut puzzle in found {
            puzzle.line = line;
            self.emit(puzzle, starred, puzzles).map_err(|error| error.on_line(line))?;
            self.last = Last::Grid;
        }
        Ok(())
    }

    /// Simple Sudoku copies one puzzle as up to three `starred` grids, each further on.
    fn emit(
        &mut self,
        puzzle: Puzzle,
        starred: bool,
        puzzles: &mut Vec<Puzzle>,
    ) -> Result<(), ReadError> {
        let is_state = self.section == Section::State;
        if let Some(held) = &mut self.held
            && (is_state || (starred && held.candidates.is_none()))
            && held.advance(&puzzle)
        {
            return Ok(());
        }
        if is_state {
            return Err(Cause::OtherPuzzle.into());
        }
        puzzles.extend(self.held.take());
        if starred || self.section == Section::Puzzle {
            self.held = Some(puzzle);
        } else {
            puzzles.push(puzzle);
        }
        Ok(())
    }
}

fn not_a_puzzle(row: &Row) -> ReadError {
    Cause::NotAPuzzle(excerpt(row.text.trim())).on_line(row.line)
}

fn section(text: &str) -> Option<Section> {
    let name = text.strip_prefix('[')?.strip_suffix(']')?;
    match name.to_ascii_lowercase().as_str() {
        "puzzle" => Some(Section::Puzzle),
        "state" => Some(Section::State),
        "pencilmarks" => Some(Section::PencilMarks),
        "colours" | "colors" | "solution" => Some(Section::Other),
        _ => None,
    }
}
