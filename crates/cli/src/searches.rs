//! The arguments of a command that searches every puzzle of its input.

use sudoku_chart_engine::{Budget, format::Puzzle};

use crate::{
    input::Input, limit::Limit, outcome::Answer, outcome::Verdict, output::Output,
    parallel::Threads,
};

#[derive(clap::Args)]
pub struct Searches {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    limit: Limit,
}

impl Searches {
    pub fn is_json(&self) -> bool {
        self.input.json
    }

    /// [`Input::answer_each`], on the threads and with the budget that were asked for.
    pub fn answer_each(
        &self,
        answer: impl Fn(&Puzzle, Budget, &mut Output) -> Answer + Sync,
    ) -> Verdict {
        let budget = self.limit.budget();
        self.input.answer_each(self.threads, |puzzle, output| Ok(answer(puzzle, budget, output)))
    }
}
