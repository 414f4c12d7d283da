//! Small charts: climb from one puzzle to the next until the level is reached.
//!
//! Most small puzzles are easy, however far they are dug. So a few givens go back and others are
//! dug, and the change is kept if singles then have a harder time of it.

use super::{
    draft::Draft,
    symmetry::{Orbit, Symmetry},
    tiny::Tiny,
    workshop::{Proof, Workshop},
};
use crate::{
    logic::{Grid, Level},
    meter::Work,
};

/// A set of cells, by index.
type Cells = u128;
pub(super) const MOST_CELLS: usize = Cells::BITS as usize;

/// How many changes one full chart gets. Some have no puzzle of the level within reach.
const CHANGES: usize = 100;

/// With regions of 3x2, under one in a hundred puzzles of less strain than this is beyond hard.
const PROMISING: usize = 50;

fn cells(orbit: Orbit) -> Cells {
    1 << orbit[0] | 1 << orbit[1]
}

/// Climbs from `draft`. `None` if this full chart has no puzzle of the level within reach.
pub(super) fn harden(
    shop: &mut Workshop,
    mut draft: Draft,
    orbits: &mut [Orbit],
) -> Work<Option<Draft>> {
    let wanted = shop.recipe.level;
    let mut swaps = Swaps { known: Vec::new(), tiny: Tiny::new(&draft) };
    let mut graded = Vec::new();
    // With a mirror, the puzzles that promise may have none of the level among them.
    let is_choosy = shop.recipe.shape.size() == 6
        && wanted >= Level::Expert
        && shop.recipe.symmetry != Symmetry::Mirror;
    let (least_strain, tenths_kept) = if is_choosy { (PROMISING, 7) } else { (0, 9) };
    let mut strain = 0;
    let mut held = orbits.iter().filter(|&&it| draft.has(it)).fold(0, |all, &it| all | cells(it));
    let mut turns = Vec::new();
    for _ in 0..CHANGES {
        shop.dice.shuffle(orbits);
        let given = |orbit: &&Orbit| held >> orbit[0] & 1 == 1;
        turns.clear();
        turns.extend(orbits.iter().filter(given));
        turns.extend(orbits.iter().filter(|it| !given(it)).take(2 + shop.dice.below(2)));
        if swaps.tiny.is_none() {
            keep(&mut draft, orbits, turns.iter().fold(0, |all, &it| all | cells(it)));
        }
        let givens = swaps.dig_out(shop, &mut draft, &turns)?;
        if givens == held && strain > 0 {
            continue;
        }
        let (stalls, new_strain) = match &swaps.tiny {
            Some(tiny) => tiny.strain(givens as u64, &mut shop.meter)?,
            None => draft.strain(),
        };
        shop.meter.spend(draft.take_effort() + 2 * orbits.len())?;
        // A small step down is allowed, to get off a low peak.
        let climbs = new_strain * 10 >= strain * tenths_kept;
        if stalls
            && (climbs || wanted < Level::Extreme || shop.recipe.shape.size() < 8)
            && !graded.contains(&givens)
            && new_strain >= least_strain
        {
            graded.push(givens);
            keep(&mut draft, orbits, givens);
            match shop.grade(&mut Grid::new(&draft.givens))? {
                Some(level) if level == wanted => return Ok(Some(draft)),
                Some(level) => shop.remember(level, &draft),
                None => continue,
            }
        }
        if climbs {
            (held, strain) = (givens, new_strain);
        }
    }
    Ok(None)
}

/// Digs and restores until `givens` are just what is left.
fn keep(draft: &mut Draft, orbits: &[Orbit], givens: Cells) {
    for &orbit in orbits {
        match (draft.has(orbit), givens >> orbit[0] & 1 == 1) {
            (true, false) => draft.dig(orbit),
            (false, true) => draft.restore(orbit),
            _ => {}
        }
    }
}

/// Sets of cells whose values can be rearranged into another solution. A puzzle needs a given in
/// each, and most holes that fail do so on one that has been seen before.
struct Swaps {
    known: Vec<Cells>,
    tiny: Option<Tiny>,
}

impl Swaps {
    /// Digs each of `turns`, which are all the givens, if one solution remains. Returns the rest.
    /// A tiny chart is dug only in that answer, and its draft is left as it is.
    fn dig_out(&mut self, shop: &mut Workshop, draft: &mut Draft, turns: &[Orbit]) -> Work<Cells> {
        let mut givens = turns.iter().fold(0, |all, &orbit| all | cells(orbit));
        for &orbit in turns {
            let rest = givens & !cells(orbit);
            shop.meter.spend(1 + self.known.len() / 16)?;
            if self.known.iter().all(|swap| swap & rest != 0)
                && self.dig(shop, draft, orbit, rest)?
            {
                givens = rest;
            }
        }
        Ok(givens)
    }

    /// Digs `orbit` if the `rest` have one solution, and says whether it did.
    fn dig(
        &mut self,
        shop: &mut Workshop,
        draft: &mut Draft,
        orbit: Orbit,
        rest: Cells,
    ) -> Work<bool> {
        if let Some(tiny) = &self.tiny {
            let swap = tiny.swap(rest as u64, orbit, &mut shop.meter)?;
            self.known.extend(swap.map(Cells::from));
            return Ok(swap.is_none());
        }
        draft.dig(orbit);
        if draft.singles_refill(orbit) {
            return Ok(true);
        }
        match shop.prove(draft, orbit)? {
            Proof::Unique => return Ok(true),
            Proof::Second(second) => {
                let differs = |&cell: &usize| second.cells[cell] != Some(draft.value(cell));
                let differing = (0..second.cells.len()).filter(differs);
                self.known.push(differing.fold(0, |all, cell| all | 1 << cell));
            }
            Proof::Unknown => {}
        }
        draft.restore(orbit);
        Ok(false)
    }
}
