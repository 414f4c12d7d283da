//! Large charts: dig while the level's techniques still finish, until they are needed.

use super::{
    draft::Draft,
    symmetry::Orbit,
    workshop::{Proof, Workshop},
};
use crate::{
    logic::{Grid, Level, sweep},
    meter::Work,
};

/// Up to this size a medium puzzle is dug to the end, which gives it more than one medium step.
/// Otherwise every further hole is costly to check, and only makes for a longer slog.
const LARGEST_DUG_OUT: usize = 16;

/// Tries each given of `draft` once. `None` if that does not reach the level.
pub(super) fn harden(
    shop: &mut Workshop,
    mut draft: Draft,
    orbits: &mut [Orbit],
) -> Work<Option<Draft>> {
    let wanted = shop.recipe.level;
    let digs_out = wanted == Level::Medium && shop.recipe.shape.size() <= LARGEST_DUG_OUT;
    let mut reached = Level::Easy;
    shop.dice.shuffle(orbits);
    for &orbit in &*orbits {
        if !draft.has(orbit) {
            continue;
        }
        draft.dig(orbit);
        let level =
            if draft.singles_refill(orbit) { Some(reached) } else { judge(shop, &draft, orbit)? };
        shop.meter.spend(draft.take_effort())?;
        match level {
            None => draft.restore(orbit),
            Some(level) if level == wanted && !digs_out => return Ok(Some(draft)),
            Some(level) => {
                reached = level;
                shop.remember(level, &draft);
            }
        }
    }
    Ok((reached == wanted).then_some(draft))
}

/// The level of `draft` without `orbit`: `None` if it has several solutions or is too hard.
fn judge(shop: &mut Workshop, draft: &Draft, orbit: Orbit) -> Work<Option<Level>> {
    // No medium technique assumes that there is one solution, so to finish is to prove it.
    let mut grid = Grid::new(&draft.givens);
    let medium = sweep(&mut grid, Level::Medium.last_technique(), &mut shop.meter)?;
    if medium.finished {
        return Ok(Some(medium.hardest.level()));
    }
    if shop.recipe.level == Level::Medium || !matches!(shop.prove(draft, orbit)?, Proof::Unique) {
        return Ok(None);
    }
    shop.grade(&mut grid)
}
