//! The search for one recipe: its dice, its budget, and the checks that every puzzle must pass.

use super::{Generated, Recipe, climb, dice::Dice, dig, draft::Draft, easy, symmetry::Orbit};
use crate::{
    Chart,
    logic::{Grid, Level, rate_grid, sweep},
    meter::{GaveUp, Meter, REPORT_EVERY, Work},
    solve::Search,
};

/// The solver's steps for one hole, for each candidate of an empty chart. A hole that takes more
/// is left undug, since no player would thank us for it.
const SOLVER_STEPS: usize = 8;

/// The same for the rating of an extreme puzzle. Hints would be too slow in one that takes more.
const RATING_STEPS: u64 = 3_000;

pub(super) struct Workshop<'a> {
    pub recipe: Recipe,
    pub dice: Dice,
    steps: u64,
    pub meter: Meter<'a>,
    /// Counts apart, as the solver's steps would otherwise eat into those of the techniques.
    solver: Meter<'a>,
    /// The hardest puzzle so far that is below the level, to fall back on.
    pub best: Option<(Level, Draft)>,
}

/// What the solver says of a new hole.
pub(super) enum Proof {
    Unique,
    Second(Chart),
    Unknown,
}

impl<'a> Workshop<'a> {
    /// The techniques and the solver each have `steps`, and each reports its own progress.
    pub fn new(recipe: Recipe, steps: u64, progress: [&'a mut dyn FnMut(f32); 2]) -> Self {
        let [of_logic, of_solver] = progress;
        Self {
            recipe,
            dice: recipe.dice(),
            steps,
            meter: Meter::new(steps, of_logic),
            solver: Meter::new(steps, of_solver),
            best: None,
        }
    }

    /// Another puzzle with one solution that a quick sweep puts at the level.
    pub fn next(&mut self) -> Work<Draft> {
        let Recipe { shape, symmetry, level, .. } = self.recipe;
        if level == Level::Easy {
            return easy::dig(shape, symmetry, &mut self.dice, |it| self.meter.spend(it));
        }
        let mut orbits = symmetry.orbits(shape);
        loop {
            self.dice.shuffle(&mut orbits);
            let draft = self.dig_with_singles(&orbits)?;
            self.remember(Level::Easy, &draft);
            let harden =
                if shape.cell_count() <= climb::MOST_CELLS { climb::harden } else { dig::harden };
            if let Some(draft) = harden(self, draft, &mut orbits)? {
                return Ok(draft);
            }
        }
    }

    fn dig_with_singles(&mut self, orbits: &[Orbit]) -> Work<Draft> {
        let mut draft = Draft::new(self.recipe.shape, &mut self.dice);
        for &orbit in orbits {
            draft.dig(orbit);
            if !draft.singles_refill(orbit) {
                draft.restore(orbit);
            }
            self.meter.spend(draft.take_effort())?;
        }
        Ok(draft)
    }

    pub fn remember(&mut self, level: Level, draft: &Draft) {
        if self.best.as_ref().is_none_or(|(best, _)| level > *best) {
            self.best = Some((level, draft.clone()));
        }
    }

    /// The finished puzzle, unless its rating takes too long.
    pub fn rate(&mut self, draft: &Draft) -> Option<Generated> {
        let cap = match self.recipe.level {
            Level::Extreme => RATING_STEPS * (self.recipe.shape.size() as u64).max(25).pow(3),
            _ => u64::MAX,
        };
        rated(draft, self.steps.min(cap), &mut |_| _ = self.meter.spend(REPORT_EVERY))
    }

    /// The level that a puzzle with one solution needs, unless it is beyond the recipe's.
    pub fn grade(&mut self, grid: &mut Grid) -> Work<Option<Level>> {
        let level = self.recipe.level;
        let swept = sweep(grid, level.min(Level::Expert).last_technique(), &mut self.meter)?;
        Ok(match swept.finished {
            true => Some(swept.hardest.level()),
            false => Some(level).filter(|&level| level == Level::Extreme),
        })
    }

    /// Whether digging `orbit`, which singles have just failed to refill, has let in a second
    /// solution. Such a solution would differ within the orbit.
    pub fn prove(&mut self, draft: &Draft, orbit: Orbit) -> Work<Proof> {
        let mut chart = draft.impasse();
        let shape = chart.shape();
        let cap = (SOLVER_STEPS * shape.cell_count() * shape.size()).max(100_000) as u64;
        for cell in orbit.map(usize::from) {
            if chart.cells[cell].is_none() {
                let without = [(shape.cell_at(cell), draft.value(cell))];
                let search = Search::new(&chart).without(&without);
                match self.solver.capped(cap, |meter| search.first(meter)) {
                    Ok(None) => chart.cells[cell] = Some(draft.value(cell)),
                    Ok(Some(second)) => return Ok(Proof::Second(second)),
                    Err(_) if self.solver.is_spent() => return Err(GaveUp),
                    Err(_) => return Ok(Proof::Unknown),
                }
            }
        }
        Ok(Proof::Unique)
    }
}

pub(super) fn rated(draft: &Draft, steps: u64, progress: &mut dyn FnMut(f32)) -> Option<Generated> {
    let meter = &mut Meter::new(steps, progress);
    let rating = rate_grid(Grid::new(&draft.givens), meter).ok()?;
    Some(Generated { givens: draft.givens.clone(), solution: draft.solution(), rating })
}
