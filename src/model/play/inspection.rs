//! What the selected cell forbids and allows, for the inspector and the keypad.

use sudoku_chart_engine::{Cell, Forbidden, Shape, Symbols, Unit, Value, ValueSet, format};
use sudoku_chart_game::Colour;

use super::{Play, Tool, entry::colour_of};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Inspection {
    shape: Shape,
    pub(crate) cell: Cell,
    /// The cell's row, column and region, each with the values it forbids.
    pub(crate) units: [(Unit, ValueSet); 3],
    pub(crate) allowed: ValueSet,
    pub(crate) symbols: Symbols,
}

impl Inspection {
    /// The SQL that finds `allowed`.
    pub(crate) fn query(&self) -> String {
        format::sql_query(self.shape, self.cell)
    }
}

/// One key of the keypad.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Key {
    pub(crate) value: Value,
    /// How many more of this value the chart needs.
    pub(crate) left: Option<usize>,
    /// The colour that it paints in place of writing its value.
    pub(crate) colour: Option<Colour>,
    /// Whether the selected cell has its note or colour.
    pub(crate) noted: bool,
    /// Whether it was chosen to be written in the cells that are pressed, where keys come first.
    pub(crate) chosen: Option<bool>,
}

impl Play {
    pub(crate) fn inspection(&self) -> Option<Inspection> {
        let (chart, cell) = (self.game().chart(), self.cursor()?);
        let forbidden = chart.forbidden(cell);
        let by = |unit| {
            (unit, forbidden.iter().filter(|why| why.unit == unit).map(|why| why.value).collect())
        };
        Some(Inspection {
            shape: chart.shape(),
            cell,
            units: chart.shape().units_of(cell).map(by),
            allowed: chart.allowed(cell),
            symbols: self.symbols(),
        })
    }

    /// What forbids the value that the player is pointing at.
    pub(super) fn blockers(&self) -> Vec<Forbidden> {
        let (Some(cell), Some(value)) = (self.cursor(), self.why) else { return Vec::new() };
        self.game().chart().forbidden(cell).into_iter().filter(|why| why.value == value).collect()
    }

    pub(crate) fn keys(&self) -> Vec<Key> {
        let shape = self.shape();
        let mut placed = [0; Shape::MAX_SIZE + 1];
        self.game()
            .chart()
            .numbers()
            .into_iter()
            .for_each(|number| placed[usize::from(number)] += 1);
        let tool = self.tool();
        let counted = self.is_playing() && tool != Tool::Colour;
        let key = |value: Value| Key {
            value,
            left: counted.then(|| shape.size().saturating_sub(placed[value.get()])),
            colour: colour_of(value).filter(|_| tool == Tool::Colour),
            noted: tool != Tool::Value
                && self.cursor().is_some_and(|cell| self.has(cell, value, tool)),
            chosen: self.is_value_first().then(|| self.chosen == Some(value)),
        };
        let count = if tool == Tool::Colour { Colour::ALL.len() } else { shape.size() };
        (1..=count).filter_map(|number| Value::new(number).ok()).map(key).collect()
    }
}
