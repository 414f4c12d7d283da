//! The path for every shape.
//!
//! Singles on bit sets ([`grid`]) finish an easy chart. What they leave open becomes an exact
//! cover problem ([`rules`]) for a search that learns from its dead ends ([`learner`]). On a large
//! chart that search takes turns with a local one ([`walk`]), which is far quicker where there are
//! few givens.

mod agenda;
mod clauses;
mod dice;
mod grid;
mod learner;
mod lesson;
mod rules;
mod trail;
mod walk;

use self::{grid::Grid, learner::Learner, rules::Rules, walk::Walk};
use super::{Search, search::Solutions};
use crate::meter::{GaveUp, Meter, Work};

/// Up to this size the learner fills even an empty chart in a millisecond or so.
const SMALL: usize = 16;
/// The walk's first turn, in steps for each candidate. Each later turn is half as long again.
const FIRST_TURN: u64 = 32;
/// How many times longer the learner's turns are than the walk's.
const LEARNER_SHARE: u64 = 15;

pub(super) fn search(search: Search, meter: &mut Meter) -> Work<Solutions> {
    let mut solutions = Solutions::new(search);
    let mut grid = Grid::new(search);
    if !grid.settle(meter)? {
        return Ok(solutions);
    }
    if grid.open_cells().next().is_none() {
        solutions.add(|| grid.chart(std::iter::empty()));
        return Ok(solutions);
    }
    let rules = Rules::new(&grid);
    meter.spend(4 * rules.candidates.len())?;

    // The two searches count apart, as they may find the same solutions.
    let mut walked = Solutions::new(search);
    let mut walk = (grid.shape.size() > SMALL).then(|| Walk::new(&rules));
    let mut walk_on = |walk: &mut Walk, meter: &mut Meter| {
        while walked.count < search.limit {
            meter.spend(rules.group_count())?;
            walk.find(&rules, meter)?;
            walked.add(|| grid.chart(walk.placed().map(|variable| rules.candidates[variable])));
            walk.pass(&rules);
        }
        Work::Ok(())
    };
    let mut learner = None;
    let mut learn_on = |meter: &mut Meter| {
        let learner = learner.get_or_insert_with(|| Learner::new(&rules));
        while solutions.count < search.limit && learner.find(meter)? {
            solutions
                .add(|| grid.chart(learner.placed().map(|variable| rules.candidates[variable])));
            learner.pass();
        }
        Work::Ok(())
    };

    let mut turn = FIRST_TURN * rules.candidates.len() as u64;
    while !meter.is_spent() {
        if let Some(walk) = &mut walk
            && meter.capped(turn, |meter| walk_on(walk, meter)).is_ok()
        {
            return Ok(walked);
        }
        if meter.capped(turn.saturating_mul(LEARNER_SHARE), &mut learn_on).is_ok() {
            return Ok(solutions);
        }
        turn += turn / 2;
    }
    Err(GaveUp)
}
