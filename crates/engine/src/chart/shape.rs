//! The geometry of a chart: which cells and units it has, and which belong together.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Cell, ChartError, Unit, UnitKind, Value, ValueSet, error::excerpt};

/// A region's width and height. Their product is the chart's size: the number of its rows,
/// columns, regions and values.
///
/// ```
/// use sudoku_chart_engine::Shape;
///
/// let shape: Shape = "3x2".parse()?;
/// assert_eq!((shape.region_width(), shape.region_height(), shape.size()), (3, 2, 6));
/// assert_eq!(shape.peers(shape.cell(1, 1)?).count(), 12);
/// assert!(shape.value(7).is_err());
/// # Ok::<(), sudoku_chart_engine::ChartError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shape {
    width: u8,
    height: u8,
}

impl Shape {
    /// The size of the largest chart.
    pub const MAX_SIZE: usize = 64;

    /// The 9×9 chart, with regions of 3×3.
    pub const CLASSIC: Self = Self { width: 3, height: 3 };

    /// The shape whose regions are `width` cells across and `height` cells down.
    ///
    /// ```
    /// use sudoku_chart_engine::Shape;
    ///
    /// assert_eq!(Shape::new(3, 3)?, Shape::CLASSIC);
    /// assert_eq!(Shape::new(3, 2)?.cell_count(), 36);
    /// assert!(Shape::new(Shape::MAX_SIZE, 2).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(width: usize, height: usize) -> Result<Self, ChartError> {
        match width.checked_mul(height) {
            Some(1..=Self::MAX_SIZE) => Ok(Self { width: width as u8, height: height as u8 }),
            _ => Err(ChartError::BadShape { width, height }),
        }
    }

    /// How many cells a region has across.
    pub const fn region_width(self) -> usize {
        self.width as usize
    }

    /// How many cells a region has down.
    pub const fn region_height(self) -> usize {
        self.height as usize
    }

    /// The number of rows, of columns, of regions and of values.
    pub const fn size(self) -> usize {
        self.region_width() * self.region_height()
    }

    /// The number of cells.
    pub const fn cell_count(self) -> usize {
        self.size() * self.size()
    }

    /// The cell at `row` and `column`, counted from 1, if this shape has it.
    pub fn cell(self, row: usize, column: usize) -> Result<Cell, ChartError> {
        Cell::within(row, column, self.size())
    }

    /// The value `number`, if this shape has it.
    pub fn value(self, number: usize) -> Result<Value, ChartError> {
        Value::within(number, self.size())
    }

    /// Whether `cell` lies on a chart of this shape.
    ///
    /// ```
    /// use sudoku_chart_engine::{Cell, Shape};
    ///
    /// assert!(Shape::CLASSIC.contains(Cell::new(9, 9)?));
    /// assert!(!Shape::CLASSIC.contains(Cell::new(9, 10)?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row() <= self.size() && cell.column() <= self.size()
    }

    /// Every value, from 1 to the size.
    ///
    /// ```
    /// use sudoku_chart_engine::Shape;
    ///
    /// assert_eq!(Shape::new(2, 2)?.values().to_string(), "1 2 3 4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn values(self) -> ValueSet {
        ValueSet(u64::MAX >> (Self::MAX_SIZE - self.size()))
    }

    /// How many cells come before `cell` in reading order. The cell must lie on the chart.
    ///
    /// ```
    /// use sudoku_chart_engine::{Cell, Shape};
    ///
    /// assert_eq!(Shape::CLASSIC.index(Cell::new(2, 1)?), 9);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn index(self, cell: Cell) -> usize {
        cell.y as usize * self.size() + cell.x as usize
    }

    /// The inverse of [`Self::index`].
    pub(crate) const fn cell_at(self, index: usize) -> Cell {
        Cell::at(index / self.size(), index % self.size())
    }

    /// Every cell, in reading order.
    ///
    /// ```
    /// use sudoku_chart_engine::{Cell, Shape};
    ///
    /// assert_eq!(Shape::CLASSIC.cells().nth(9), Some(Cell::new(2, 1)?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.cell_count()).map(move |index| self.cell_at(index))
    }

    /// Every row, then every column, then every region.
    ///
    /// ```
    /// use sudoku_chart_engine::Shape;
    ///
    /// assert_eq!(Shape::CLASSIC.units().nth(9).unwrap().to_string(), "column 1");
    /// ```
    pub fn units(self) -> impl Iterator<Item = Unit> + Clone {
        UnitKind::ALL
            .into_iter()
            .flat_map(move |kind| (0..self.size()).map(move |index| Unit::at(kind, index)))
    }

    /// The row, the column and the region of `cell`.
    ///
    /// ```
    /// use sudoku_chart_engine::{Cell, Shape};
    ///
    /// let units = Shape::CLASSIC.units_of(Cell::new(5, 9)?);
    /// assert_eq!(units.map(|unit| unit.number()), [5, 9, 6]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn units_of(self, cell: Cell) -> [Unit; 3] {
        // A band of regions is `height` rows tall, and so holds `height` regions side by side.
        let (band, stack) = (cell.y / self.height, cell.x / self.width);
        [
            Unit::at(UnitKind::Row, cell.y as usize),
            Unit::at(UnitKind::Column, cell.x as usize),
            Unit::at(UnitKind::Region, band as usize * self.region_height() + stack as usize),
        ]
    }

    /// The cells of `unit`, in reading order.
    ///
    /// ```
    /// use sudoku_chart_engine::{Cell, Shape};
    ///
    /// let shape = Shape::new(2, 2)?;
    /// let [_, _, region] = shape.units_of(Cell::new(1, 4)?);
    /// let names = shape.cells_of(region).map(|cell| cell.to_string());
    /// assert!(names.eq(["r1c3", "r1c4", "r2c3", "r2c4"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cells_of(self, unit: Unit) -> impl Iterator<Item = Cell> + Clone {
        let (width, height, index) = (self.region_width(), self.region_height(), unit.index());
        (0..self.size()).map(move |place| match unit.kind() {
            UnitKind::Row => Cell::at(index, place),
            UnitKind::Column => Cell::at(place, index),
            UnitKind::Region => Cell::at(
                index / height * height + place / width,
                index % height * width + place % width,
            ),
        })
    }

    /// The other cells that share a unit with `cell`, each once.
    pub fn peers(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let [row, column, region] = self.units_of(cell);
        let off_the_lines = move |peer: &Cell| peer.y != cell.y && peer.x != cell.x;
        self.cells_of(row)
            .chain(self.cells_of(column))
            .filter(move |&peer| peer != cell)
            .chain(self.cells_of(region).filter(off_the_lines))
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Shape {
    type Err = ChartError;

    fn from_str(text: &str) -> Result<Self, ChartError> {
        let numbers = || {
            let (width, height) = text.split_once(['x', 'X', '×'])?;
            Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
        };
        let (width, height) = numbers().ok_or_else(|| ChartError::NotAShape(excerpt(text)))?;
        Self::new(width, height)
    }
}

impl TryFrom<String> for Shape {
    type Error = ChartError;

    fn try_from(text: String) -> Result<Self, ChartError> {
        text.parse()
    }
}

impl From<Shape> for String {
    fn from(shape: Shape) -> Self {
        shape.to_string()
    }
}
