//! Rows as they are gathered: where one grid ends and the next starts, and how to find the good
//! ones again after a bad one.

use std::mem;

use super::{
    Found, Puzzle, ReadError,
    error::Cause,
    grid,
    row::{self, Row, Style},
    shapes::Hint,
};
use crate::Shape;

/// More than any one grid has, even at one cell a line, or with every candidate.
const MOST_LINES: usize = 4_200;
const MOST_BYTES: usize = 1 << 19;
const STYLES: [Style; 3] = [Style::Fields, Style::Words, Style::Characters];

pub(super) enum Part {
    Grid {
        puzzle: Result<Puzzle, ReadError>,
        is_starred: bool,
    },
    /// A title that is not words, such as a number or a date, and how it reads as a puzzle.
    Caption(Row, Result<Puzzle, ReadError>),
}

/// Rows, rules, and the empty lines that may only be setting bands or rows apart.
#[derive(Debug, Default)]
pub(super) struct Paragraph {
    lines: Vec<Row>,
    bytes: usize,
    /// How many of the rows to come may belong to a grid whose fault has been reported.
    debris: usize,
    /// Whether a grid has fallen apart, so that rows with gaps between them may be of two grids.
    is_adrift: bool,
}

impl Paragraph {
    pub(super) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub(super) fn ends_in_a_row(&self) -> bool {
        self.lines.last().is_some_and(|row| !row.text.is_empty())
    }

    /// Whether a line of spaces is an empty row of a grid that leaves its blanks as spaces.
    pub(super) fn takes_spaces(&self, text: &str) -> bool {
        let fits = |row: &Row| row.text.len() == text.len() && !grid::has_blanks(row);
        (1..text.len()).contains(&self.lines.len()) && self.lines.iter().all(fits)
    }

    pub(super) fn take_rows(&mut self) -> Vec<Row> {
        self.cut(self.lines.len())
    }

    pub(super) fn take(&mut self, row: Row, hint: Hint) -> Vec<Part> {
        self.bytes += row.text.len();
        self.lines.push(row);
        let count = self.lines.len() - 1;
        if count == 0 || (count < MOST_LINES && self.bytes <= MOST_BYTES) {
            return Vec::new();
        }
        // The paragraph is a long list, so pass on as much of it as makes whole puzzles.
        let usual = usual_length(&self.lines, Style::Characters);
        let is_seam =
            |row: &Row| row.is_bare() || is_caption(row, usual) || row::is_rule(&row.text);
        let seam = self.lines.iter().rposition(is_seam).filter(|&at| at + Shape::MAX_SIZE >= count);
        let aligned = STYLES.map(|style| {
            let width = usual_length(&self.lines, style).clamp(1, Shape::MAX_SIZE);
            (width > 1).then(|| count - count % width)
        });
        let cuts: Vec<usize> =
            aligned.into_iter().chain([seam]).flatten().filter(|&it| it > 0).collect();
        let clean =
            cuts.iter().find_map(|&cut| Some((cut, grid::read(&self.lines[..cut], hint).ok()?)));
        match clean {
            Some((cut, puzzles)) => grids(&self.cut(cut), puzzles.into_iter().map(Ok).collect()),
            None => salvage(&self.cut(*cuts.last().unwrap_or(&count)), hint, false),
        }
    }

    /// An empty line ends a grid, unless it still lacks rows.
    pub(super) fn take_gap(&mut self, line: usize, hint: Hint, is_in_list: bool) -> Vec<Part> {
        if !self.ends_in_a_row() {
            return Vec::new();
        }
        let parts = self.read(hint, is_in_list, !is_in_list);
        if !self.is_empty() {
            self.lines.push(Row { text: String::new(), line });
        }
        parts
    }

    pub(super) fn end(&mut self, hint: Hint, is_in_list: bool) -> Vec<Part> {
        if !self.ends_in_a_row() {
            self.lines.pop();
        }
        self.read(hint, is_in_list, false)
    }

    /// Reads all the lines as one, or else parts with the first stretch of them and tries again.
    fn read(&mut self, hint: Hint, is_in_list: bool, mut may_wait: bool) -> Vec<Part> {
        let mut parts = Vec::new();
        while !self.is_empty() {
            let gap = self.lines.iter().position(|row| row.text.is_empty());
            let first = gap.unwrap_or(self.lines.len());
            let rows = count_rows(&self.lines[..first]);
            if (1..=self.debris).contains(&rows) && grid::read(&self.lines[..first], hint).is_err()
            {
                self.debris -= rows;
                self.cut(first);
                continue;
            }
            self.debris = 0;
            let is_suspect =
                |it: &Puzzle| self.is_adrift && gap.is_some() && !it.position.is_valid();
            let error = match grid::read(&self.lines, hint) {
                Ok(puzzles) if puzzles.iter().any(is_suspect) => {
                    Cause::Damaged("grid").on_line(self.lines[0].line)
                }
                Ok(puzzles) if is_one_cell(&self.lines, &puzzles, hint) => Cause::NoPuzzle.into(),
                Ok(puzzles) => {
                    parts.extend(grids(&self.take_rows(), puzzles.into_iter().map(Ok).collect()));
                    self.is_adrift = false;
                    break;
                }
                Err(error) => error,
            };
            let lacks_rows =
                error.missing_rows().is_some_and(|(_, size)| count_rows(&self.lines) < size);
            if may_wait && (gap.is_none() || lacks_rows) {
                break;
            }
            let mut salvaged = salvage(&self.cut(first), hint, is_in_list);
            if let [Part::Grid { puzzle: Err(own), .. }] = &mut salvaged[..]
                && let Some((found, size)) = own.missing_rows()
            {
                (self.debris, self.is_adrift) = (size - found, true);
                // The stretch is one band or row of a grid, whose fault may lie further down.
                *own = if size.is_multiple_of(found.max(1)) { error } else { own.clone() };
            }
            parts.append(&mut salvaged);
            may_wait &= self.lines.len() <= 2 * Shape::MAX_SIZE;
        }
        parts
    }

    /// Removes the first `count` lines, and any empty line after them.
    fn cut(&mut self, count: usize) -> Vec<Row> {
        let mut rest = self.lines.split_off(count);
        if rest.first().is_some_and(|row| row.text.is_empty()) {
            rest.remove(0);
        }
        self.bytes = rest.iter().map(|row| row.text.len()).sum();
        mem::replace(&mut self.lines, rest)
    }
}

fn count_rows(lines: &[Row]) -> usize {
    lines.iter().filter(|row| !row.text.is_empty() && !row::is_rule(&row.text)).count()
}

fn is_one_cell(lines: &[Row], puzzles: &[Puzzle], hint: Hint) -> bool {
    lines.len() == 1
        && hint.certain().is_none()
        && puzzles.iter().any(|it| it.givens.cells.len() == 1)
}

fn grids(lines: &[Row], found: Found) -> Vec<Part> {
    let is_starred = lines.iter().take(2).any(|row| row.text.trim_start().starts_with("*--"));
    found.into_iter().map(|puzzle| Part::Grid { puzzle, is_starred }).collect()
}

fn read(lines: &[Row], hint: Hint) -> Found {
    match grid::read(lines, hint) {
        Ok(puzzles) => puzzles.into_iter().map(Ok).collect(),
        Err(error) => vec![Err(error.on_line(lines[0].line))],
    }
}

/// What can be made of `lines`, which have no gap among them.
fn salvage(lines: &[Row], hint: Hint, is_in_list: bool) -> Vec<Part> {
    let mut whole = read(lines, hint);
    let rows: Vec<&Row> = lines.iter().filter(|row| !row::is_rule(&row.text)).take(2).collect();
    if let [row] = rows[..]
        && whole.len() == 1
        && is_lone_caption(row, is_in_list)
        && (whole[0].is_err() || (lines.len() == 1 && hint.certain().is_none()))
    {
        return vec![Part::Caption(row.clone(), whole.remove(0))];
    }
    if lines.len() == 1 || whole.iter().all(Result::is_ok) {
        return grids(lines, whole);
    }
    // The signature of a mail.
    let is_dashes = |row: &Row| row.text.trim() == "--";
    if lines.iter().any(is_dashes)
        && lines.iter().all(|it| is_dashes(it) || is_lone_caption(it, false))
    {
        return Vec::new();
    }
    let one_by_one: Found = lines.chunks(1).flat_map(|row| read(row, hint)).collect();
    let is_puzzle = |it: &&Puzzle| {
        let size = it.givens.shape().size();
        size >= 4 && it.givens.filled().count() + 1 >= size
    };
    let is_list = 2 * one_by_one.iter().flatten().filter(is_puzzle).count() >= lines.len();
    if is_list || (is_in_list && lines.len() < 4) {
        let is_cell =
            |it: &Result<Puzzle, _>| it.as_ref().is_ok_and(|it| it.givens.cells.len() == 1);
        return grids(lines, one_by_one.into_iter().filter(|it| !is_cell(it)).collect());
    }
    between_captions(lines, hint)
        .unwrap_or_else(|| grids(lines, back_to_back(lines, hint).unwrap_or(whole)))
}

/// The grids that captions set apart. A caption in the midst of a lone grid is a bad row.
fn between_captions(lines: &[Row], hint: Hint) -> Option<Vec<Part>> {
    let usual = usual_length(lines, Style::Characters);
    let runs = lines.chunk_by(|a, b| is_caption(a, usual) == is_caption(b, usual));
    let (mut parts, mut count, mut has_puzzle) = (Vec::new(), 0, false);
    for run in runs {
        if run.len() == lines.len() {
            return None;
        } else if is_caption(&run[0], usual) {
            parts.extend(
                run.iter().map(|row| Part::Caption(row.clone(), Err(Cause::NoPuzzle.into()))),
            );
        } else {
            let mut found = read(run, hint);
            if found.iter().any(Result::is_err) {
                found = back_to_back(run, hint).unwrap_or(found);
            }
            (count, has_puzzle) = (count + 1, has_puzzle || found.iter().any(Result::is_ok));
            // What is left of a grid may pass for a smaller one, as its first row does at size 16.
            if run.len() < 4 && found.iter().any(Result::is_ok) {
                return None;
            }
            parts.extend(grids(run, found));
        }
    }
    (count == 1 || has_puzzle).then_some(parts)
}

/// Grids with nothing between them, if their rows are all there.
fn back_to_back(lines: &[Row], hint: Hint) -> Option<Found> {
    if lines.iter().any(|row| row::is_rule(&row.text)) {
        return None;
    }
    STYLES.into_iter().find_map(|style| {
        let size = usual_length(lines, style);
        let is_stack = size >= 4 && lines.len() > size && lines.len().is_multiple_of(size);
        let found: Found =
            is_stack.then(|| lines.chunks(size))?.flat_map(|it| read(it, hint)).collect();
        // Conflicts would suggest that the cuts are in the wrong places.
        let is_sound = |it: &Puzzle| it.givens.shape().size() == size && it.position.is_valid();
        (found.iter().any(Result::is_ok) && found.iter().flatten().all(is_sound)).then_some(found)
    })
}

fn usual_length(lines: &[Row], style: Style) -> usize {
    let rows = lines.iter().filter(|row| !row::is_rule(&row.text)).take(200);
    grid::commonest(rows.map(|row| row.cells(style).len()).collect())
}

/// Whether `row` is a title among rows of `usual` characters, and not one of them with a slip.
fn is_caption(row: &Row, usual: usize) -> bool {
    let length = row.cells(Style::Characters).len();
    let is_short =
        length > 0 && 3 * length <= 2 * usual && !row.text.contains(['|', ',', ';', '\t']);
    !row::is_rule(&row.text)
        && ((is_short && usual >= 4) || is_date(&row.text) || is_numbered(&row.text))
}

/// In a list of one puzzle a line, a short line is more likely one that has been cut off.
fn is_lone_caption(row: &Row, is_in_list: bool) -> bool {
    let text = row.text.trim();
    let number = text.trim_end_matches(['.', ')', ':']).parse::<u32>();
    let is_count = number.is_ok_and(|it| it < if is_in_list { 10_000 } else { 100_000_000 });
    let is_short = row.cells(Style::Characters).len() < 6;
    let is_telephone = text.starts_with('+') && text.len() < 24 && !text.contains('.');
    (is_count && !text.starts_with('0'))
        || is_date(text)
        || is_numbered(text)
        || ((is_short || is_telephone) && !is_in_list)
}

/// Such as `2026-05-01`, `20260501`, `1/5/2026 10:15` or `01.05.2026`.
fn is_date(text: &str) -> bool {
    let date = text.split([' ', 'T', ',', ';', '\t']).find(|it| !it.is_empty()).unwrap_or_default();
    let lengths = date.split(['-', '/', '.']).map(|it| it.parse::<u16>().ok().map(|_| it.len()));
    let lengths = lengths.take(4).collect::<Option<Vec<_>>>();
    matches!(lengths.as_deref(), Some([4, 1 | 2, 1 | 2] | [1 | 2, 1 | 2, 4])) && text.len() < 32
        || text.trim().parse().is_ok_and(|it: u32| {
            (1990..2100).contains(&(it / 10_000)) && it % 10_000 < 1232 && it % 100 < 32
        })
}

/// Such as `No. 1234`, `Nr 12` or `第12問`: a mark too short to count as a word, and a number.
fn is_numbered(text: &str) -> bool {
    let text = text.trim();
    let mark = text.split(|it: char| it.is_ascii_digit()).next().unwrap_or_default();
    let is_mark =
        ["no", "nr", "id"].contains(&&*mark.trim_end_matches(['.', ':', ' ']).to_ascii_lowercase());
    let is_foreign = mark.contains(|it: char| !it.is_ascii() && (it.is_alphabetic() || it == '№'));
    let number = text[mark.len()..].trim_end_matches(|it: char| !it.is_ascii());
    (is_mark || is_foreign) && number.parse::<u32>().is_ok()
}
