//! The arguments that every command with an input shares, and the loop over its puzzles.

use std::{ops::ControlFlow, path::PathBuf};

use sudoku_chart_engine::{
    Budget, Shape,
    format::Puzzle,
    solve::{Count, count_solutions},
};

use crate::{
    outcome::{Answer, Failure, Verdict},
    output::Output,
    parallel::{Threads, map_in_order},
    progress::Progress,
    source::{Batch, Source},
};

#[derive(clap::Args)]
pub struct Input {
    /// The puzzles, in any format [default: standard input]
    file: Option<PathBuf>,
    /// Region width x height, such as 3x2 [default: what the puzzle says or suggests]
    #[arg(long, value_name = "WxH")]
    regions: Option<Shape>,
    /// Print one JSON object a puzzle
    #[arg(long)]
    pub json: bool,
}

impl Input {
    /// Calls `answer` for every puzzle, and prints what it writes in the order of the input.
    pub fn answer_each(
        &self,
        threads: Threads,
        answer: impl Fn(&Puzzle, &mut Output) -> Verdict + Sync,
    ) -> Verdict {
        let mut source = Source::open(self.file.as_deref(), self.regions)?;
        let progress = Progress::new(source.length, !source.is_typed);
        let work = |batch: Result<Batch, Failure>| {
            let batch = batch?;
            let mut output = Output { bytes: Vec::new(), number: batch.before };
            let verdict = batch.puzzles.into_iter().try_fold(Answer::Yes, |so_far, puzzle| {
                output.number += 1;
                Ok(so_far.max(answer(&orient(puzzle), &mut output)?))
            });
            Ok((output, batch.position, verdict))
        };
        let mut overall = Answer::Yes;
        let mut print = |done: Result<(Output, u64, Verdict), Failure>| {
            let (output, position, verdict) = done?;
            progress.print(&output.bytes)?;
            progress.set(position, output.number);
            overall = overall.max(verdict?);
            Ok(())
        };
        let sink = |done| print(done).map_or_else(ControlFlow::Break, ControlFlow::Continue);
        map_in_order(threads, |most| source.next(most), work, sink).map_or(Ok(overall), Err)
    }
}

/// Of two orientations that are both free of conflicts, the one with exactly one solution.
fn orient(puzzle: Puzzle) -> Puzzle {
    // A guess at the shape should not hold up a command that needs no search itself.
    let budget = Budget::steps(100_000);
    let is_unique = |it: &Puzzle| count_solutions(&it.givens, 2, budget) == Count::Exactly(1);
    match puzzle.other_orientation() {
        Some(other) if is_unique(&other) && !is_unique(&puzzle) => other,
        _ => puzzle,
    }
}
