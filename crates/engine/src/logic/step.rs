//! A deduction as data: what it concludes, how to draw it, and how to say it.

use serde::{Deserialize, Serialize};

use super::{Candidate, Technique};
use crate::{Cell, Symbols, Unit, Value};

/// One deduction.
///
/// ```
/// use sudoku_chart_engine::logic::{Position, explain};
/// use sudoku_chart_engine::{Budget, Chart, Shape, Symbols};
///
/// let chart = Chart::from_numbers(Shape::new(2, 1)?, &[1, 0, 0, 0])?;
/// let step = &explain(&Position::new(&chart), Budget::default(), &mut |_| ()).steps[0];
/// assert_eq!(
///     step.text(Symbols::Numbers),
///     "r1c2 is the last empty cell in row 1, and 2 is the only value missing. So r1c2 is 2."
/// );
/// # Ok::<(), sudoku_chart_engine::ChartError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// The kind of argument.
    pub technique: Technique,
    /// What it proves true.
    pub place: Vec<Candidate>,
    /// What it proves false.
    pub eliminate: Vec<Candidate>,
    /// Where the pattern lives, such as a fish's base units.
    pub units: Vec<Unit>,
    /// Where it acts, such as a fish's cover units.
    pub covers: Vec<Unit>,
    /// The pattern's cells, or for a single the filled cells that force it.
    pub cells: Vec<Cell>,
    /// The pattern's candidates, each once.
    pub marks: Vec<(Candidate, Role)>,
    /// Arrows, in the order of the argument.
    pub links: Vec<Link>,
    /// This and `nudge` hold each value in braces, to be written in the reader's symbols.
    pub(super) text: String,
    pub(super) nudge: String,
}

/// The part that a candidate plays in a pattern.
///
/// ```
/// use sudoku_chart_engine::logic::{Position, Role, explain};
/// use sudoku_chart_engine::{Budget, Chart, Shape};
///
/// let chart = Chart::from_numbers(Shape::new(2, 1)?, &[1, 0, 0, 0])?;
/// let step = &explain(&Position::new(&chart), Budget::default(), &mut |_| ()).steps[0];
/// assert_eq!(step.marks, [(step.place[0], Role::Pattern)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// Part of the pattern; true in a chain; the first colour or set.
    Pattern,
    /// False in a chain; the second colour or set.
    Contrast,
    /// A fin, a pivot, a supposition or a third set.
    Extra,
}

/// An arrow between candidates. An end has several where they act as one.
///
/// ```
/// use sudoku_chart_engine::generate::practice;
/// use sudoku_chart_engine::logic::Technique;
/// use sudoku_chart_engine::{Budget, Shape};
///
/// let exercise = practice(Technique::XyWing, Shape::CLASSIC, 1, Budget::default(), &mut |_| ());
/// let links = exercise.unwrap().step.links;
/// assert!(links.iter().map(|link| link.strong).eq([false, true, false, true]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Link {
    /// Where the arrow starts.
    pub from: Vec<Candidate>,
    /// Where it ends.
    pub to: Vec<Candidate>,
    /// Strong: if the start is false, the end is true. Weak: if it is true, the end is false.
    pub strong: bool,
}

impl Step {
    /// The argument in words, about these very cells and values.
    pub fn text(&self, symbols: Symbols) -> String {
        written(&self.text, symbols)
    }

    /// Where to look, giving nothing else away.
    pub fn nudge(&self, symbols: Symbols) -> String {
        written(&self.nudge, symbols)
    }
}

fn written(template: &str, symbols: Symbols) -> String {
    let mut text = String::new();
    for (index, piece) in template.split(['{', '}']).enumerate() {
        match piece.parse().ok().and_then(|number| Value::new(number).ok()) {
            Some(value) if index % 2 == 1 => text += &symbols.show(value),
            _ => text += piece,
        }
    }
    text
}
