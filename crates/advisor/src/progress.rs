//! "Check my progress": whether the player's entries can still be completed, and if not, why.

use serde::{Deserialize, Serialize};
use sudoku_chart_engine::{
    Budget, Cell, Chart,
    solve::{self, Outcome},
};
use sudoku_chart_game::Game;

use crate::{Progress, Solution};

/// What stands between a position and a solution.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Trouble {
    /// The puzzle has no solution, as these givens cannot stand together.
    Broken(Vec<Cell>),
    /// The player's entries leave no solution.
    Wrong {
        /// The entries at fault.
        cells: Vec<Cell>,
        /// Whether each one is wrong. If not, they are only wrong together.
        each: bool,
        /// How many moves were made at the last position known to be solvable.
        back_to: Option<usize>,
    },
    /// The budget ran out.
    GaveUp,
}

/// A solution that keeps the entries of `game`, whose givens have `outcome`.
pub(crate) fn check(
    game: &Game,
    outcome: &Outcome,
    progress: Progress<'_>,
) -> Result<Solution, Trouble> {
    let entries: Vec<Cell> = game.entries().map(|(cell, _)| cell).collect();
    match outcome {
        Outcome::None => Err(broken(game.givens(), progress)),
        Outcome::Unique(chart) | Outcome::Multiple(chart, _) if is_part_of(game.chart(), chart) => {
            Ok(Solution { chart: chart.clone(), unique: matches!(outcome, Outcome::Unique(_)) })
        }
        Outcome::Unique(solution) => {
            let wrong = |&cell: &Cell| game.chart().get(cell) != solution.get(cell);
            let sound = game.history().enumerate().filter(|(_, chart)| is_part_of(chart, solution));
            let cells = entries.into_iter().filter(wrong).collect();
            Err(Trouble::Wrong { cells, each: true, back_to: sound.last().map(|(moves, _)| moves) })
        }
        Outcome::GaveUp if entries.is_empty() => Err(Trouble::GaveUp),
        Outcome::Multiple(..) | Outcome::GaveUp => {
            match solve::solve_with_progress(game.chart(), Budget::default(), progress) {
                Outcome::Unique(chart) | Outcome::Multiple(chart, _) => {
                    Ok(Solution { chart, unique: false })
                }
                // Unless the givens are known to have a solution, the entries may not be at fault.
                Outcome::None if *outcome != Outcome::GaveUp => {
                    let cells = culprits(game.chart(), entries, progress);
                    let back_to = last_solvable(game, &cells, progress);
                    Err(Trouble::Wrong { each: cells.len() == 1, cells, back_to })
                }
                _ => Err(Trouble::GaveUp),
            }
        }
    }
}

/// The trouble with `givens`, which have no solution.
pub(crate) fn broken(givens: &Chart, progress: Progress<'_>) -> Trouble {
    Trouble::Broken(culprits(givens, givens.filled().map(|(cell, _)| cell).collect(), progress))
}

/// As few of `suspects` as can be shown to leave `chart` without a solution.
fn culprits(chart: &Chart, suspects: Vec<Cell>, progress: Progress<'_>) -> Vec<Cell> {
    solve::contradiction(chart, &suspects, Budget::default(), progress).unwrap_or(suspects)
}

pub(crate) fn is_part_of(part: &Chart, whole: &Chart) -> bool {
    part.filled().all(|(cell, value)| whole.get(cell) == Some(value))
}

/// Walks back through the history. Erasing makes it no use to bisect, but a position that holds
/// the last culprits found needs no search.
fn last_solvable(game: &Game, culprits: &[Cell], progress: Progress<'_>) -> Option<usize> {
    let history: Vec<Chart> = game.history().collect();
    let (mut dead_end, mut culprits) = (game.chart(), culprits.to_vec());
    for (moves, chart) in history.iter().enumerate().rev() {
        if culprits.iter().all(|&cell| chart.get(cell) == dead_end.get(cell)) {
            continue;
        }
        match solve::solve_with_progress(chart, Budget::default(), progress) {
            Outcome::Unique(_) | Outcome::Multiple(..) => return Some(moves),
            Outcome::GaveUp => return None,
            Outcome::None => {
                let entries = chart.filled().map(|(cell, _)| cell);
                let entries = entries.filter(|&cell| game.givens().get(cell).is_none()).collect();
                (dead_end, culprits) = (chart, self::culprits(chart, entries, progress));
            }
        }
    }
    None
}
