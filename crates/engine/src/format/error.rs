//! Why a text is not a puzzle, and where.

use std::fmt;

use crate::{Cell, ChartError, Shape, chart::error::excerpt};

/// Text that cannot be read. It prints as one sentence that names the place and the cause.
///
/// ```
/// use sudoku_chart_engine::format::read_link;
///
/// assert_eq!(
///     read_link("2x1:1..3").unwrap_err().to_string(),
///     "r2c2: “3” is out of range; values run from 1 to 2",
/// );
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    line: Option<usize>,
    column: Option<usize>,
    cell: Option<Cell>,
    pub(super) cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error(transparent)]
    Chart(#[from] ChartError),
    #[error("there is no puzzle in the text")]
    NoPuzzle,
    #[error("“{0}” is not a puzzle")]
    NotAPuzzle(String),
    #[error("one puzzle is needed, but there are {0}")]
    SeveralPuzzles(usize),
    #[error("“{0}” is neither a value nor a blank")]
    NotASymbol(String),
    #[error("“{symbol}” is out of range; values run from 1 to {size}")]
    OutOfRange { symbol: String, size: usize },
    #[error("{} cannot fill a chart; the nearest, {size}×{size}, has {}", count(*found, "cell"), size * size)]
    NotSquare { found: usize, size: usize },
    #[error("this row has {}, but needs {expected}", count(*found, "cell"))]
    RowLength { found: usize, expected: usize },
    #[error("the grid that starts here has {} of {}, but needs {size}", count(*found, "row"), count(*size, "cell"))]
    RowCount { found: usize, size: usize },
    #[error("regions of {shape} make a chart of size {}, but this one has size {size}", shape.size())]
    OtherSize { shape: Shape, size: usize },
    #[error("the rules draw regions of {width}x{height}, which do not fit a chart of size {size}")]
    Rules { width: usize, height: usize, size: usize },
    #[error("this position does not keep the givens of a puzzle before it")]
    OtherPuzzle,
    #[error("“{0}” is not a candidate; write its value, row and column, such as 537")]
    NotACandidate(String),
    #[error("this is {0} Sudoku, whose rules a chart does not follow")]
    Variant(&'static str),
    #[error("this {0} only names a puzzle, and holds none of its cells")]
    NoCells(&'static str),
    #[error("this {0} is cut short or damaged")]
    Damaged(&'static str),
    #[error("“{text}” is not a row, and the grid above it has {} but needs {size}", count(*found, "row"))]
    Interrupted { text: String, found: usize, size: usize },
    #[error(
        "some of these empty rows or columns belong to the puzzle, but not all; keep only its own cells"
    )]
    Margins,
    #[error("this object holds no puzzle; put it under \"cells\" or \"puzzle\"")]
    NoCellsInObject,
    #[error("this line is too long to be part of a puzzle; the limit is 64 KiB")]
    TooLong,
    #[error("this tag or text is too long to be part of a puzzle; the limit is 64 KiB")]
    LongMarkup,
    #[error("this {0} is nested more than {1} deep")]
    TooDeep(&'static str, usize),
    #[error("reading stops here, after {0} MiB without a puzzle")]
    LongWait(usize),
    #[error("reading stops here, after {0} faults in a row")]
    ManyFaults(usize),
    #[error("this is {0}")]
    NotText(&'static str),
    #[error("this link comes from a newer version of Sudoku Chart")]
    NewerLink,
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

impl Cause {
    pub(super) fn not_a_symbol(text: &str) -> Self {
        Self::NotASymbol(excerpt(text))
    }

    pub(super) fn out_of_range(text: &str, size: usize) -> Self {
        Self::OutOfRange { symbol: excerpt(text), size }
    }

    pub(super) fn on_line(self, line: usize) -> ReadError {
        ReadError::from(self).on_line(line)
    }

    pub(super) fn at(self, line: usize, column: usize) -> ReadError {
        ReadError { column: Some(column), ..self.on_line(line) }
    }

    pub(super) fn in_cell(self, cell: Cell) -> ReadError {
        ReadError { cell: Some(cell), ..self.into() }
    }
}

impl ReadError {
    /// The line of the text at fault, from 1, if the fault has one.
    ///
    /// ```
    /// use sudoku_chart_engine::format::read;
    ///
    /// assert_eq!(read("\n#chart=9x9", None).unwrap_err().line(), Some(2));
    /// ```
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// For a fault in text that was made from the user's, and has other columns.
    pub(super) fn without_column(self) -> Self {
        Self { column: None, ..self }
    }

    /// The rows that a grid has and the rows that it needs, if the fault is that it has too few.
    pub(super) fn missing_rows(&self) -> Option<(usize, usize)> {
        match self.cause {
            Cause::RowCount { found, size } if found < size => Some((found, size)),
            _ => None,
        }
    }

    /// Names `line` as the place, unless one is named already.
    pub(super) fn on_line(self, line: usize) -> Self {
        Self { line: self.line.or(Some(line)), ..self }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { line: None, column: None, cell: None, cause }
    }
}

impl From<ChartError> for ReadError {
    fn from(error: ChartError) -> Self {
        Cause::Chart(error).into()
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.column, self.cell) {
            (Some(line), Some(column), _) => write!(f, "line {line}, column {column}: ")?,
            (Some(line), None, Some(cell)) => write!(f, "line {line}, {cell}: ")?,
            (Some(line), None, None) => write!(f, "line {line}: ")?,
            (None, _, Some(cell)) => write!(f, "{cell}: ")?,
            (None, _, None) => {}
        }
        // The cause may quote control characters, which a terminal would obey.
        f.write_str(&self.cause.to_string().replace(char::is_control, "\u{fffd}"))
    }
}

impl std::error::Error for ReadError {}
