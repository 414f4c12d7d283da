//! `explain`: the way from each position to its solution, step by step.

use serde::Serialize;
use sudoku_chart_engine::{Budget, logic::explain};

use crate::{
    deduction::{Flaw, StepReport, Study, list, reports},
    input::Input,
    outcome::Verdict,
    parallel::Threads,
};

#[derive(clap::Args)]
pub struct Explain {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    threads: Threads,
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
        self.input.answer_each(self.threads, |puzzle, output| {
            let Study { mut position, flaw, narrowed, .. } = Study::of(puzzle);
            let (mut steps, mut solved) = (Vec::new(), false);
            if flaw.is_none() || narrowed {
                let explanation = explain(&position, Budget::default(), &mut |_| ());
                (steps, solved) = (explanation.steps, explanation.solved);
            }
            let outcome = (!solved).then(|| flaw.unwrap_or(Flaw::GaveUp));
            if self.input.json {
                output.json(&Report { solved, steps: reports(&steps), outcome });
            } else {
                output.paragraph();
                output.line(position.chart());
                list(&steps, output);
                if !steps.is_empty() {
                    steps.iter().for_each(|step| position.apply(step));
                    output.line(position.chart());
                }
                output.line(outcome.map_or("Solved.", Flaw::sentence));
            }
            Ok(solved.into())
        })
    }
}
