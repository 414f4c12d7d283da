//! Small charts: climb from one puzzle to the next until the level is reached.
//!
//! Most small puzzles are easy, however far they are dug. So a few givens go back and others are
//! dug, and the change is kept if singles then have a harder time of it.

use super::{
    draft::Draft,
    symmetry::Orbit,
    workshop::{Proof, Workshop},
};
use crate::logic::{GaveUp, Grid, Level};

/// A set of cells, by index.
type Cells = u128;
pub(super) const MOST_CELLS: usize = Cells::BITS as usize;

/// How many changes one full chart gets. Some have no puzzle of the level within reach.
const CHANGES: usize = 100;

fn cells(orbit: Orbit) -> Cells {
    1 << orbit[0] | 1 << orbit[1]
}

/// Climbs from `draft`. `None` if this full chart has no puzzle of the level within reach.
pub(super) fn harden(
    shop: &mut Workshop,
    mut draft: Draft,
    orbits: &mut [Orbit],
) -> Result<Option<Draft>, GaveUp> {
    let wanted = shop.recipe.level;
    let mut swaps = Swaps::default();
    let mut graded = Vec::new();
    let mut strain = 0;
    let mut trial = draft.clone();
    for _ in 0..CHANGES {
        trial.clone_from(&draft);
        shop.dice.shuffle(orbits);
        let (mut turns, dug): (Vec<Orbit>, Vec<Orbit>) =
            orbits.iter().partition(|&&it| draft.has(it));
        for &orbit in dug.iter().take(2 + shop.dice.below(2)) {
            trial.restore(orbit);
            turns.push(orbit);
        }
        let givens = swaps.dig_out(shop, &mut trial, &turns)?;
        let (stalls, new_strain) = trial.strain();
        shop.meter.spend(trial.take_effort() + 2 * orbits.len())?;
        // A small step down is allowed, to get off a low peak.
        let climbs = new_strain * 10 >= strain * 9;
        if stalls
            && (climbs || wanted < Level::Extreme || shop.recipe.shape.size() < 8)
            && !graded.contains(&givens)
        {
            graded.push(givens);
            match shop.grade(&mut Grid::new(&trial.givens, true))? {
                Some(level) if level == wanted => return Ok(Some(trial)),
                Some(level) => shop.remember(level, &trial),
                None => continue,
            }
        }
        if climbs {
            std::mem::swap(&mut draft, &mut trial);
            strain = new_strain;
        }
    }
    Ok(None)
}

/// Sets of cells whose values can be rearranged into another solution. A puzzle needs a given in
/// each, and most holes that fail do so on one that has been seen before.
#[derive(Default)]
struct Swaps(Vec<Cells>);

impl Swaps {
    /// Digs each of `turns`, which are all the givens, if one solution remains. Returns the rest.
    fn dig_out(
        &mut self,
        shop: &mut Workshop,
        draft: &mut Draft,
        turns: &[Orbit],
    ) -> Result<Cells, GaveUp> {
        let mut givens = turns.iter().fold(0, |all, &orbit| all | cells(orbit));
        for &orbit in turns {
            let rest = givens & !cells(orbit);
            shop.meter.spend(1 + self.0.len() / 16)?;
            if self.0.iter().any(|swap| swap & rest == 0) {
                continue;
            }
            draft.dig(orbit);
            match if draft.singles_refill(orbit) {
                Proof::Unique
            } else {
                shop.prove(draft, orbit)?
            } {
                Proof::Unique => givens = rest,
                Proof::Second(second) => {
                    let differs = |&cell: &usize| second.cells[cell] != Some(draft.value(cell));
                    let differing = (0..second.cells.len()).filter(differs);
                    self.0.push(differing.fold(0, |all, cell| all | 1 << cell));
                    draft.restore(orbit);
                }
                Proof::Unknown => draft.restore(orbit),
            }
        }
        Ok(givens)
    }
}
