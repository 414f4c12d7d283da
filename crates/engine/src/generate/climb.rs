//! Puzzles above easy: dig while the level's techniques still finish, and climb until they are
//! needed.
//!
//! One pass of digging often ends below the level. Instead of starting afresh, a few givens go
//! back and others are dug, and the change is kept unless the puzzle got easier.

use super::{Recipe, dice::Dice, draft::Draft, symmetry::Orbit};
use crate::{
    Budget, Chart, Shape,
    logic::{self, GaveUp, Grid, Level, Technique, sweep},
    solve::{self, Search},
};

/// How many passes one full chart gets. Some have no puzzle of the level within reach.
const PASSES: usize = 60;

/// The search for one recipe.
pub(super) struct Climb<'a> {
    recipe: &'a Recipe,
    dice: Dice,
    pub meter: logic::Meter<'a>,
    solver: solve::Meter<'a>,
    /// The hardest puzzle so far, to fall back on.
    pub best: Option<(Technique, Draft)>,
}

/// What digging one more orbit did.
enum Dug {
    /// The puzzle has several solutions, or is beyond the level.
    TooFar,
    /// Singles put the orbit back, so the puzzle is as hard as it was.
    NoHarder,
    /// It has one solution, and this is the hardest technique on the way, if that was worked out.
    Needs(Option<Technique>),
}

impl<'a> Climb<'a> {
    pub fn new(recipe: &'a Recipe, steps: u64, progress: [&'a mut dyn FnMut(f32); 2]) -> Self {
        let [of_logic, of_solver] = progress;
        Self {
            recipe,
            dice: recipe.dice(),
            meter: logic::Meter::new(steps, of_logic),
            solver: solve::Meter::new(Budget::steps(steps), of_solver),
            best: None,
        }
    }

    /// Another puzzle with one solution that a quick sweep puts at the level.
    pub fn next(&mut self) -> Result<Draft, GaveUp> {
        let Recipe { shape, symmetry, level, .. } = *self.recipe;
        if level == Level::Easy {
            return super::easy::dig(shape, symmetry, &mut self.dice, |it| self.meter.spend(it));
        }
        let mut orbits = symmetry.orbits(shape);
        loop {
            let mut draft = self.dig_with_singles(&mut orbits)?;
            let mut hardest = Technique::NakedSingle;
            self.remember(hardest, &draft);
            for pass in 0..PASSES {
                let mut trial = draft.clone();
                self.dice.shuffle(&mut orbits);
                let (mut turns, dug): (Vec<Orbit>, Vec<Orbit>) =
                    orbits.iter().partition(|&&orbit| draft.has(orbit));
                let restored = if pass == 0 { 0 } else { 2 + self.dice.below(2) };
                for &orbit in dug.iter().take(restored) {
                    trial.restore(orbit);
                    turns.push(orbit);
                }
                let Some(reached) = self.pass(&mut trial, &turns, &draft)? else { continue };
                if reached.level() == level {
                    return Ok(trial);
                }
                if (hardest..=level.last_technique()).contains(&reached) {
                    self.remember(reached, &trial);
                    (draft, hardest) = (trial, reached);
                }
            }
        }
    }

    fn dig_with_singles(&mut self, orbits: &mut [Orbit]) -> Result<Draft, GaveUp> {
        let mut draft = Draft::new(self.recipe.shape, &mut self.dice);
        self.dice.shuffle(orbits);
        for &orbit in &*orbits {
            draft.dig(orbit);
            if !draft.singles_refill(orbit) {
                draft.restore(orbit);
            }
            self.meter.spend(draft.take_effort())?;
        }
        Ok(draft)
    }

    fn remember(&mut self, hardest: Technique, draft: &Draft) {
        if self.best.as_ref().is_none_or(|(best, _)| hardest > *best) {
            self.best = Some((hardest, draft.clone()));
        }
    }

    /// On a large chart every further hole is costly to check and makes for a longer slog, so
    /// digging stops as soon as the level is reached.
    fn stops_early(&self) -> bool {
        self.recipe.shape.size() > if self.recipe.level == Level::Medium { 16 } else { 9 }
    }

    /// Digs each of `turns` that can go, and returns the hardest technique that `trial` then
    /// needs: `None` if it has come back to `before`.
    fn pass(
        &mut self,
        trial: &mut Draft,
        turns: &[Orbit],
        before: &Draft,
    ) -> Result<Option<Technique>, GaveUp> {
        let mut hardest = None;
        for &orbit in turns {
            trial.dig(orbit);
            let dug = self.judge(trial, orbit)?;
            self.meter.spend(trial.take_effort())?;
            match dug {
                Dug::TooFar => trial.restore(orbit),
                Dug::NoHarder => {}
                Dug::Needs(technique) => hardest = technique,
            }
            if self.stops_early() && hardest.is_some_and(|it| it.level() == self.recipe.level) {
                break;
            }
        }
        if trial.givens == before.givens {
            return Ok(None);
        }
        match hardest {
            Some(_) => Ok(hardest),
            None => self.hardest(&mut Grid::new(&trial.givens, true)),
        }
    }

    fn judge(&mut self, trial: &mut Draft, orbit: Orbit) -> Result<Dug, GaveUp> {
        if trial.singles_refill(orbit) {
            return Ok(Dug::NoHarder);
        }
        // Most holes let in a second solution. At 9×9 the solver is the quickest to say so.
        let solver_first = self.recipe.shape == Shape::CLASSIC;
        let impasse = trial.impasse();
        if solver_first && !self.is_unique(trial, &impasse, orbit)? {
            return Ok(Dug::TooFar);
        }
        // No medium technique assumes that there is one solution, so to finish is to prove it.
        let mut grid = Grid::new(&trial.givens, true);
        let medium = sweep(&mut grid, Level::Medium.last_technique(), None, &mut self.meter)?;
        if medium.finished {
            return Ok(Dug::Needs(Some(medium.hardest)));
        }
        if self.recipe.level == Level::Medium
            || (!solver_first && !self.is_unique(trial, &impasse, orbit)?)
        {
            return Ok(Dug::TooFar);
        }
        if self.recipe.level == Level::Extreme && !self.stops_early() {
            // Nothing is beyond this level, so only the end of the pass needs a verdict.
            return Ok(Dug::Needs(None));
        }
        Ok(self.hardest(&mut grid)?.map_or(Dug::TooFar, |hardest| Dug::Needs(Some(hardest))))
    }

    /// The hardest technique that a puzzle with one solution needs, unless it is beyond the level.
    fn hardest(&mut self, grid: &mut Grid) -> Result<Option<Technique>, GaveUp> {
        let level = self.recipe.level;
        let swept = sweep(grid, level.min(Level::Expert).last_technique(), None, &mut self.meter)?;
        Ok(match swept.finished {
            true => Some(swept.hardest),
            false => (level == Level::Extreme).then_some(Technique::ForcingChain),
        })
    }

    /// Whether the solver proves that digging `orbit` has let in no second solution. Such a
    /// solution would differ within the orbit.
    fn is_unique(&mut self, trial: &Draft, impasse: &Chart, orbit: Orbit) -> Result<bool, GaveUp> {
        let shape = impasse.shape();
        let cap = 200 * (shape.cell_count() * shape.size()) as u64;
        let mut chart = impasse.clone();
        for cell in orbit.map(usize::from) {
            if chart.cells[cell].is_none() {
                let without = [(shape.cell_at(cell), trial.value(cell))];
                let search = Search::new(&chart).without(&without);
                if self.solver.capped(cap, |meter| search.first(meter)) != Ok(None) {
                    return if self.solver.is_spent() { Err(GaveUp) } else { Ok(false) };
                }
                chart.cells[cell] = Some(trial.value(cell));
            }
        }
        Ok(true)
    }
}
