//! What `rate`, `explain` and `steps` share: what is known about a puzzle, and how a step prints.

use serde::Serialize;
use sudoku_chart_engine::{
    Cell, Chart, Symbols, Value,
    format::Puzzle,
    logic::{Candidate, Position, Step, Technique},
    solve::{Count, Outcome, solve},
};

use crate::{limit::Limit, marks, output::Output};

/// Why a puzzle has no answer by logic. All but the last are outcomes of `solve` too.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Flaw {
    Multiple,
    None,
    GaveUp,
    Stuck,
}

impl Flaw {
    pub fn sentence(self) -> &'static str {
        match self {
            Self::Multiple => "The puzzle has more than one solution.",
            Self::None => "The puzzle has no solution.",
            Self::GaveUp => "Gave up: a larger --budget may settle it.",
            Self::Stuck => "Stuck: the puzzle has one solution, but no technique applies.",
        }
    }
}

/// A puzzle, ready for the techniques.
pub struct Study {
    /// The givens alone, if they have exactly one solution.
    pub start: Option<Position>,
    /// With the entries and candidates. Uniqueness patterns are permitted only if there is a start.
    pub position: Position,
    /// Why the position, with its candidates, is not known to have exactly one solution.
    pub flaw: Option<Flaw>,
}

impl Study {
    pub fn of(Puzzle { givens, position: chart, candidates, .. }: &Puzzle, limit: Limit) -> Self {
        let mut outcome = solve(givens, limit.budget());
        let unique = matches!(outcome, Outcome::Unique(_));
        let start = unique.then(|| Position::new(givens).known_unique());
        let mut position = start.clone().unwrap_or_else(|| Position::new(givens));
        if chart != givens {
            chart.filled().for_each(|(cell, value)| position.place(Candidate { cell, value }));
            outcome = solve(chart, limit.budget());
        }
        let mut narrowed = false;
        if let Some(candidates) = candidates {
            for (cell, allowed) in chart.open_cells() {
                for value in (allowed - candidates[chart.shape().index(cell)]).iter() {
                    position.eliminate(Candidate { cell, value });
                    narrowed = true;
                }
            }
        }
        let keeps_to_marks = |solution: &Chart| {
            let mut open = solution.filled().filter(|&(cell, _)| chart.get(cell).is_none());
            !narrowed || open.all(|(cell, value)| position.candidates(cell).contains(value))
        };
        let flaw = match outcome {
            Outcome::Unique(solution) => (!keeps_to_marks(&solution)).then_some(Flaw::None),
            Outcome::Multiple(one, other) if keeps_to_marks(&one) && keeps_to_marks(&other) => {
                Some(Flaw::Multiple)
            }
            Outcome::None => Some(Flaw::None),
            Outcome::GaveUp if !narrowed => Some(Flaw::GaveUp),
            Outcome::Multiple(..) | Outcome::GaveUp => {
                match marks::count_solutions(&position, limit) {
                    Count::Exactly(0) => Some(Flaw::None),
                    Count::Exactly(1) => None,
                    Count::Exactly(_) | Count::AtLeast(_) => Some(Flaw::Multiple),
                    Count::GaveUp => Some(Flaw::GaveUp),
                }
            }
        };
        Self { start, position, flaw }
    }
}

#[derive(Serialize)]
pub struct StepReport {
    technique: Technique,
    text: String,
    place: Vec<(Cell, Value)>,
    eliminate: Vec<(Cell, Value)>,
}

pub fn reports(steps: &[Step]) -> Vec<StepReport> {
    let pairs = |list: &[Candidate]| list.iter().map(|it| (it.cell, it.value)).collect();
    let report = |step: &Step| StepReport {
        technique: step.technique,
        text: step.text(Symbols::Numbers),
        place: pairs(&step.place),
        eliminate: pairs(&step.eliminate),
    };
    steps.iter().map(report).collect()
}

/// Writes each step as a numbered heading with its conclusion, and its argument below.
pub fn list(steps: &[Step], output: &mut Output) {
    for (number, step) in (1..).zip(steps) {
        let placed = step.place.iter().map(|it| format!("{}={}", it.cell, it.value));
        let removed = step.eliminate.iter().map(|it| format!("{}<>{}", it.cell, it.value));
        let conclusion = placed.chain(removed).collect::<Vec<_>>().join(" ");
        output.line(format_args!("{number:3}. {}: {conclusion}", step.technique.title()));
        output.line(format_args!("     {}", step.text(Symbols::Numbers)));
    }
}
