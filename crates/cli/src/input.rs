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
            let mut doubt = None;
            let verdict = batch.puzzles.into_iter().try_fold(Answer::Yes, |so_far, puzzle| {
                output.number += 1;
                let (puzzle, rival) = orient(puzzle);
                if let (None, Some(rival)) = (&doubt, rival) {
                    doubt = Some(format!(
                        "puzzle {} was read with regions of {}, but has exactly one solution \
                         with {rival} too; --regions settles the shape",
                        output.number,
                        puzzle.givens.shape()
                    ));
                }
                Ok(so_far.max(answer(&puzzle, &mut output)?))
            });
            Ok(Answered { output, position: batch.position, verdict, doubt })
        };
        let (mut overall, mut has_warned) = (Answer::Yes, false);
        let mut print = |done: Result<Answered, Failure>| {
            let Answered { output, position, verdict, doubt } = done?;
            if let Some(doubt) = doubt.filter(|_| !has_warned) {
                progress.warn(&doubt);
                has_warned = true;
            }
            let printed = progress.print(&output.bytes);
            progress.set(position, output.number);
            overall = overall.max(verdict?);
            printed
        };
        let sink = |done| print(done).map_or_else(ControlFlow::Break, ControlFlow::Continue);
        match map_in_order(threads, |most| source.next(most), work, sink) {
            Some(failure) if !failure.is_closed_pipe() => Err(failure),
            _ => Ok(overall),
        }
    }
}

/// A batch of puzzles, answered and waiting to be printed.
struct Answered {
    output: Output,
    position: u64,
    verdict: Verdict,
    /// A warning about the first puzzle whose shape could as well be another.
    doubt: Option<String>,
}

/// Of two orientations that are both free of conflicts, the one with exactly one solution. If that
/// is true of both, the puzzle stays as it is and the other shape comes with it.
fn orient(puzzle: Puzzle) -> (Puzzle, Option<Shape>) {
    // About a tenth of a second: a guess should not hold up a command that needs no search itself.
    let budget = Budget::steps(10_000_000);
    let is_unique = |it: &Puzzle| count_solutions(&it.givens, 2, budget) == Count::Exactly(1);
    match puzzle.other_orientation().filter(is_unique) {
        Some(other) if is_unique(&puzzle) => (puzzle, Some(other.givens.shape())),
        Some(other) => (other, None),
        None => (puzzle, None),
    }
}
