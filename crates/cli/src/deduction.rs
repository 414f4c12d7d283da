//! What `rate`, `explain` and `steps` share: what is known about a puzzle, and how a step prints.

use serde::Serialize;
use sudoku_chart_engine::{
    Budget, Cell, Symbols, Value,
    format::Puzzle,
    logic::{Candidate, Position, Step, Technique},
    solve::{Outcome, solve},
};

use crate::output::Output;

/// Why a puzzle has no answer by logic. The names are those of `solve`.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Flaw {
    Multiple,
    None,
    GaveUp,
}

impl Flaw {
    pub fn sentence(self) -> &'static str {
        match self {
            Self::Multiple => "The puzzle has more than one solution.",
            Self::None => "The puzzle has no solution.",
            Self::GaveUp => "Gave up: the puzzle is too hard for the budget.",
        }
    }
}

/// A puzzle, ready for the techniques.
pub struct Study {
    /// The givens alone, if they have exactly one solution.
    pub start: Option<Position>,
    /// With the entries and candidates. Uniqueness patterns are permitted only if there is a start.
    pub position: Position,
    /// What the solver has against the position.
    pub flaw: Option<Flaw>,
    /// Whether the text's candidates, which the solver does not see, may yet leave one solution.
    pub narrowed: bool,
}

impl Study {
    pub fn of(puzzle: &Puzzle) -> Self {
        let study = Self::as_read(puzzle);
        let turned = puzzle.other_orientation().filter(|_| study.start.is_none());
        turned.map(|turned| Self::as_read(&turned)).filter(|it| it.start.is_some()).unwrap_or(study)
    }

    fn as_read(Puzzle { givens, position: chart, candidates, .. }: &Puzzle) -> Self {
        let mut outcome = solve(givens, Budget::default());
        let unique = matches!(outcome, Outcome::Unique(_));
        let start = unique.then(|| Position::new(givens).known_unique());
        let mut position = start.clone().unwrap_or_else(|| Position::new(givens));
        if chart != givens {
            chart.filled().for_each(|(cell, value)| position.place(Candidate { cell, value }));
            outcome = solve(chart, Budget::default());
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
        let flaw = match outcome {
            Outcome::Unique(solution) => {
                let mut open = solution.filled().filter(|&(cell, _)| chart.get(cell).is_none());
                open.any(|(cell, value)| !position.candidates(cell).contains(value))
                    .then_some(Flaw::None)
            }
            Outcome::Multiple(..) => Some(Flaw::Multiple),
            Outcome::None => Some(Flaw::None),
            Outcome::GaveUp => Some(Flaw::GaveUp),
        };
        Self { start, position, flaw, narrowed: narrowed && flaw == Some(Flaw::Multiple) }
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
