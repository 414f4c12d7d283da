//! The tuned path for 9×9 charts. It does not allocate while it searches.
//!
//! The chart is folded so that its nine regions lie on top of one another. One 128-bit vector
//! holds the same cell of every region, so the chart is nine vectors, and whatever is done to one
//! region is done to all nine, for all nine values, with no table and no branch:
//!
//! ```text
//! a b c   a|b|c = the values that may stand in the top row of each region: a segment
//! d e f   a|d|g = the same for the left column
//! g h i
//! ```
//!
//! A sweep has three parts.
//!
//! 1. A cell with one candidate removes it from the rest of its region.
//! 2. In a band, a value takes three segments, one in each row and in each region. A segment that
//!    is in no such arrangement loses the value, and likewise in a stack. This is the only rule
//!    that looks outside a region, and it covers the rows, the columns and locked candidates.
//! 3. A value with one row and one column left in its region takes that cell. After part 2, the
//!    hidden singles of rows and columns are among these.
//!
//! When sweeps settle nothing more, a segment that must hold three values loses all others. When
//! that fails too, the search guesses, and keeps a copy of the board without the guess.

mod board;
mod regions;
mod spot;

use self::{
    board::{Board, Standing},
    spot::Spot,
};
use super::{Search, search::Solutions};
use crate::meter::{Meter, Work};

/// What settling one board costs, in steps that last as long as the general path's.
const STEPS_A_BOARD: usize = 16;

/// The guesses after which a chart is better left to the path that learns, and how many more each
/// solution earns. The hardest known puzzles need far fewer, but a sparse chart with a deep flaw
/// can need millions.
const PATIENCE: (u64, u64) = (4_096, 64);

/// The solutions, or `None` if the search lost patience.
pub(super) fn search(search: Search, meter: &mut Meter) -> Work<Option<Solutions>> {
    let mut board = Board::new(search.chart);
    for &(cell, value) in search.without {
        board.remove(Spot::ALL[search.chart.shape().index(cell)], 1 << value.index());
    }
    // Each guess that is pending has settled a cell of its own.
    let mut pending = [Board::BLANK; 81];
    let (mut depth, mut patience) = (0, PATIENCE.0);
    let (mut count, mut kept) = (0, [Board::BLANK; 2]);

    while count < search.limit {
        meter.spend(STEPS_A_BOARD)?;
        match board.propagate() {
            Standing::Open if patience == 0 => return Ok(None),
            Standing::Open => {
                let spot = board.best_guess();
                let candidates = board.candidates(spot);
                let guess = candidates & candidates.wrapping_neg();
                pending[depth] = board;
                pending[depth].remove(spot, guess);
                board.remove(spot, candidates ^ guess);
                depth += 1;
                patience -= 1;
                meter.guesses += 1;
                continue;
            }
            Standing::Solved => {
                if count < 2 {
                    kept[count as usize] = board;
                }
                count += 1;
                patience += PATIENCE.1;
            }
            Standing::Broken => {}
        }
        if depth == 0 {
            break;
        }
        depth -= 1;
        board = pending[depth];
    }

    let mut solutions = Solutions::new(search);
    for board in kept.iter().take(count.min(2) as usize) {
        solutions.add(|| board.chart());
    }
    solutions.count = count;
    Ok(Some(solutions))
}
