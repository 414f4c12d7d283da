//! `explain`: the way from each position to its solution, step by step.

use serde::Serialize;
use sudoku_chart_engine::logic::explain;

use crate::{
    deduction::{Flaw, StepReport, Study, list, reports},
    outcome::Verdict,
    searches::Searches,
};

#[derive(clap::Args)]
pub struct Explain {
    #[command(flatten)]
    searches: Searches,
}

#[derive(Serialize)]
struct Report {
    solved: bool,
    steps: Vec<StepReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<Flaw>,
}

impl Explain {
    pub fn run(self) -> Verdict {
        self.searches.answer_each(|puzzle, budget, output| {
            let Study { mut position, flaw, .. } = Study::of(puzzle, budget);
            let start = position.chart().clone();
            let (steps, outcome) = match flaw {
                Some(flaw) => (Vec::new(), Some(flaw)),
                None => {
                    let way = explain(&position, budget, &mut |_| ());
                    let why_unsolved = if way.gave_up { Flaw::GaveUp } else { Flaw::Stuck };
                    (way.steps, (!way.solved).then_some(why_unsolved))
                }
            };
            let solved = outcome.is_none();
            if self.searches.is_json() {
                output.json(&Report { solved, steps: reports(&steps), outcome });
            } else {
                output.paragraph();
                output.line(start);
                list(&steps, output);
                if !steps.is_empty() {
                    steps.iter().for_each(|step| position.apply(step));
                    output.line(position.chart());
                }
                output.line(outcome.map_or("Solved.", Flaw::sentence));
            }
            solved.into()
        })
    }
}
