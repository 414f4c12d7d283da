//! How many solutions keep to a position's pencil marks, which the engine's solver does not see.

use sudoku_chart_engine::{
    ValueSet,
    logic::{Candidate, Position},
    solve::Count,
};

use crate::limit::Limit;

const DEFAULT_STEPS: u64 = 1_000_000_000;

/// Counts up to two solutions of a position that has no conflict. A step is a look at one cell.
pub fn count_solutions(position: &Position, limit: Limit) -> Count {
    // A choice looks at each cell in its three units, and once more by itself.
    let cost = 4 * position.chart().shape().cell_count() as u64;
    let (mut pending, mut found) = (vec![position.clone()], 0);
    let mut choices = 0..limit.steps.unwrap_or(DEFAULT_STEPS) / cost;
    while let Some(mut position) = pending.pop() {
        if choices.next().is_none() {
            return Count::GaveUp;
        }
        match choose(&position) {
            Choice::DeadEnd => {}
            Choice::Solved if found == 1 => return Count::AtLeast(2),
            Choice::Solved => found += 1,
            Choice::Try { candidate, is_forced } => {
                if !is_forced {
                    let mut otherwise = position.clone();
                    otherwise.eliminate(candidate);
                    pending.push(otherwise);
                }
                position.place(candidate);
                pending.push(position);
            }
        }
    }
    Count::Exactly(found)
}

enum Choice {
    Solved,
    DeadEnd,
    Try { candidate: Candidate, is_forced: bool },
}

/// A value's last place in a unit, or else a value of the cell that has the fewest.
fn choose(position: &Position) -> Choice {
    let (chart, shape) = (position.chart(), position.chart().shape());
    for unit in shape.units() {
        let (mut once, mut twice, mut empty) = (ValueSet::EMPTY, ValueSet::EMPTY, 0);
        for cell in shape.cells_of(unit).filter(|&cell| chart.get(cell).is_none()) {
            twice |= once & position.candidates(cell);
            once |= position.candidates(cell);
            empty += 1;
        }
        if once.len() < empty {
            return Choice::DeadEnd;
        }
        if let Some(value) = (once - twice).iter().next()
            && let Some(cell) =
                shape.cells_of(unit).find(|&cell| position.candidates(cell).contains(value))
        {
            return Choice::Try { candidate: Candidate { cell, value }, is_forced: true };
        }
    }
    let empty = shape.cells().filter(|&cell| chart.get(cell).is_none());
    let Some(cell) = empty.min_by_key(|&cell| position.candidates(cell).len()) else {
        return Choice::Solved;
    };
    let values = position.candidates(cell);
    values.iter().next().map_or(Choice::DeadEnd, |value| Choice::Try {
        candidate: Candidate { cell, value },
        is_forced: values.len() == 1,
    })
}
