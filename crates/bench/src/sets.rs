//! The solver's data sets, and the right answer for each puzzle.

use sudoku_chart_engine::{Chart, ChartError, Shape, solve::Outcome};

/// A chart, and its number of solutions up to two.
pub struct Case {
    pub chart: Chart,
    pub solutions: usize,
}

/// The puzzles in the text of the set called `name`: one a line, with square regions.
pub fn cases(name: &str, text: &str) -> Result<Vec<Case>, ChartError> {
    let case = |line: &str| {
        let (cells, note) = line.split_once(" # ").unwrap_or((line, ""));
        let numbers: Vec<u8> =
            cells.chars().map(|symbol| symbol.to_digit(36).unwrap_or(0) as u8).collect();
        let side = numbers.len().isqrt().isqrt();
        let solutions = match note {
            "no solution" => 0,
            "several solutions" | "empty" => 2,
            _ if name.ends_with("several-solutions") => 2,
            _ => 1,
        };
        Ok(Case { chart: Chart::from_numbers(Shape::new(side, side)?, &numbers)?, solutions })
    };
    text.lines().map(case).collect()
}

impl Case {
    /// Whether `outcome` has the right number of solutions, all sound and distinct.
    pub fn is_settled_by(&self, outcome: &Outcome) -> bool {
        let solves = |solution: &Chart| {
            solution.is_complete()
                && self.chart.filled().all(|(cell, value)| solution.get(cell) == Some(value))
        };
        match (self.solutions, outcome) {
            (0, Outcome::None) => true,
            (1, Outcome::Unique(only)) => solves(only),
            (2, Outcome::Multiple(a, b)) => a != b && solves(a) && solves(b),
            _ => false,
        }
    }
}
