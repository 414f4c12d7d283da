//! `steps`: everything that one technique finds in each position.

use serde::Serialize;
use sudoku_chart_engine::logic::{Technique, steps};

use crate::{
    deduction::{Flaw, StepReport, Study, list, reports},
    input::Input,
    limit::Limit,
    outcome::Verdict,
    parallel::Threads,
};

#[derive(clap::Args)]
pub struct Steps {
    /// The technique, such as x-wing; a wrong name lists them all
    #[arg(long, value_name = "NAME")]
    technique: Technique,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    limit: Limit,
}

#[derive(Serialize)]
struct Report {
    steps: Vec<StepReport>,
    /// False if the budget ran out.
    complete: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<Flaw>,
}

impl Steps {
    pub fn run(self) -> Verdict {
        self.input.answer_each(self.threads, |puzzle, output| {
            let study = Study::of(puzzle, self.limit);
            // A step holds in every solution, so it is worth listing however many there are.
            let found = steps(&study.position, self.technique, self.limit.budget());
            let outcome = study.flaw;
            if self.input.json {
                output.json(&Report {
                    steps: reports(&found.steps),
                    complete: found.complete,
                    outcome,
                });
            } else {
                output.paragraph();
                list(&found.steps, output);
                if !found.complete {
                    output.line("The budget ran out: a larger --budget may find more.");
                } else if found.steps.is_empty() {
                    output.line(format_args!("No {} here.", self.technique.title()));
                }
                if let Some(flaw) = outcome {
                    output.line(flaw.sentence());
                }
            }
            Ok(outcome.is_none().into())
        })
    }
}
