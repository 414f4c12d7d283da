//! The path for every shape.

mod agenda;
mod clauses;
mod grid;
mod learner;
mod lesson;
mod rules;
mod trail;

use self::{grid::Grid, learner::Learner};
use super::{Meter, Search, dice::Dice, meter::Spent, search::Solutions};

pub(super) fn search(search: Search, meter: &mut Meter) -> Result<Solutions, Spent> {
    let mut solutions = Solutions::new(search);
    let mut grid = Grid::new(search);
    if !grid.settle(meter)? {
        return Ok(solutions);
    }
    if grid.open_cells().next().is_none() {
        solutions.add(|| grid.chart(std::iter::empty()));
        return Ok(solutions);
    }
    let mut learner = Learner::new(&grid, search.seed.map(Dice));
    while solutions.count < search.limit && learner.find(meter)? {
        solutions.add(|| grid.chart(learner.placements()));
        learner.pass();
    }
    Ok(solutions)
}
