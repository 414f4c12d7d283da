//! `rate`: how hard each puzzle is.

use serde::Serialize;
use sudoku_chart_engine::{
    Budget,
    logic::{Level, RateError, Technique, rate},
};

use crate::{
    deduction::{Flaw, Study},
    outcome::Verdict,
    searches::Searches,
};

#[derive(clap::Args)]
pub struct Rate {
    #[command(flatten)]
    searches: Searches,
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
        self.searches.answer_each(|puzzle, budget, output| {
            let report = report(&Study::of(puzzle, budget), budget);
            match report {
                _ if self.searches.is_json() => output.json(&report),
                Report { outcome: Some(flaw), .. } => output.line(flaw.sentence()),
                Report {
                    rating: Some(rating), level: Some(level), hardest: Some(hardest), ..
                } => {
                    output.line(format_args!("{rating:.1} {level} {hardest}"));
                }
                _ => output.line("0.0 easy (already solved)"),
            }
            report.outcome.is_none().into()
        })
    }
}

/// Rates the puzzle as it was set, or the position if only that has one solution.
fn report(study: &Study, budget: Budget) -> Report {
    let unrated = |flaw| Report { outcome: Some(flaw), ..Report::default() };
    let position = match (&study.start, study.flaw) {
        (Some(start), _) => start,
        (None, Some(flaw)) => return unrated(flaw),
        (None, None) => &study.position,
    };
    match rate(position, budget, &mut |_| ()) {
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
        Err(RateError::Stuck) => unrated(Flaw::Stuck),
        Err(_) => unrated(Flaw::GaveUp),
    }
}

#[cfg(test)]
mod tests {
    use sudoku_chart_engine::{Chart, Shape, logic::Position};

    use super::*;

    #[test]
    fn running_out_of_techniques_is_not_blamed_on_the_budget() {
        // No technique applies to an empty chart, which stands in for a puzzle beyond them all.
        let position = Position::new(&Chart::new(Shape::new(2, 1).unwrap()));
        let study = Study { start: None, position, flaw: None };
        let flaw = report(&study, Budget::default()).outcome.unwrap();
        assert_eq!(serde_json::json!(flaw), "stuck");
        assert!(!flaw.sentence().contains("budget"));
    }
}
