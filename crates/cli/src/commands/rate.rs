//! `rate`: how hard each puzzle is.

use serde::Serialize;
use sudoku_chart_engine::{
    Budget,
    logic::{Level, RateError, Technique, rate},
};

use crate::{
    deduction::{Flaw, Study},
    input::Input,
    outcome::Verdict,
    parallel::Threads,
};

#[derive(clap::Args)]
pub struct Rate {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Default, Serialize)]
struct Report {
    rating: Option<f64>,
    level: Option<Level>,
    hardest: Option<Technique>,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<Flaw>,
}

impl Rate {
    pub fn run(self) -> Verdict {
        self.input.answer_each(self.threads, |puzzle, output| {
            let report = report(&Study::of(puzzle));
            match report {
                _ if self.input.json => output.json(&report),
                Report { outcome: Some(flaw), .. } => output.line(flaw.sentence()),
                Report {
                    rating: Some(rating), level: Some(level), hardest: Some(hardest), ..
                } => {
                    output.line(format_args!("{rating:.1} {level} {hardest}"));
                }
                _ => output.line("0.0 easy (already solved)"),
            }
            Ok(report.outcome.is_none().into())
        })
    }
}

/// Rates the puzzle as it was set, or the position if only that has one solution.
fn report(study: &Study) -> Report {
    let unrated = |flaw| Report { outcome: Some(flaw), ..Report::default() };
    let position = match (&study.start, study.flaw) {
        (Some(start), _) => start,
        (None, Some(flaw)) if !study.narrowed => return unrated(flaw),
        (None, _) => &study.position,
    };
    match rate(position, Budget::default(), &mut |_| ()) {
        Ok(rating) => Report {
            rating: Some(rating.score()),
            level: Some(rating.level),
            hardest: Some(rating.hardest),
            outcome: None,
        },
        Err(RateError::Solved) => {
            Report { rating: Some(0.0), level: Some(Level::Easy), ..Report::default() }
        }
        Err(RateError::NoSolution) => unrated(Flaw::None),
        Err(RateError::Stuck) => unrated(study.flaw.unwrap_or(Flaw::GaveUp)),
        Err(_) => unrated(Flaw::GaveUp),
    }
}
