//! `explain`: the way from each position to its solution, step by step.

use serde::Serialize;
use sudoku_chart_engine::logic::{Next, explain, next_step};

use crate::{
    deduction::{Flaw, StepReport, Study, list, reports},
    input::Input,
    limit::Limit,
    outcome::Verdict,
    parallel::Threads,
};

#[derive(clap::Args)]
pub struct Explain {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    limit: Limit,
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
            let Study { mut position, flaw, .. } = Study::of(puzzle, self.limit);
            let (start, budget) = (position.chart().clone(), self.limit.budget());
            let (mut steps, mut solved) = (Vec::new(), false);
            if flaw.is_none() {
                let explanation = explain(&position, budget, &mut |_| ());
                (steps, solved) = (explanation.steps, explanation.solved);
            }
            steps.iter().for_each(|step| position.apply(step));
            let why_unsolved = || match next_step(&position, budget, &mut |_| ()) {
                Next::Stuck => Flaw::Stuck,
                _ => Flaw::GaveUp,
            };
            let outcome = flaw.or_else(|| (!solved).then(why_unsolved));
            if self.input.json {
                output.json(&Report { solved, steps: reports(&steps), outcome });
            } else {
                output.paragraph();
                output.line(start);
                list(&steps, output);
                if !steps.is_empty() {
                    output.line(position.chart());
                }
                output.line(outcome.map_or("Solved.", Flaw::sentence));
            }
            Ok(solved.into())
        })
    }
}
