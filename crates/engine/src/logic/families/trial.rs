//! Tries candidates on a copy of the grid, to learn which of them lead to a contradiction.

use crate::{
    bits::bit,
    logic::grid::{Cand, Grid},
    meter::{Meter, Work},
};

/// The candidates that a chain nested `depth` deep refutes.
pub fn failing(grid: &Grid, depth: usize, meter: &mut Meter) -> Work<Vec<Cand>> {
    failing_besides(vec![0; grid.layout.cell_count()], grid, depth, meter)
}

/// [`failing`], where some candidates, by cell, are known to survive.
fn failing_besides(
    mut survivors: Vec<u64>,
    grid: &Grid,
    depth: usize,
    meter: &mut Meter,
) -> Work<Vec<Cand>> {
    let mut trial = Trial::new(grid);
    let mut failing = Vec::new();
    for cand in grid.candidates() {
        if trial.refute(grid, cand, (depth, usize::MAX), &mut survivors, meter)? {
            failing.push(cand);
        }
    }
    Ok(failing)
}

/// A copy of the grid on which to try things.
pub struct Trial {
    grid: Grid,
    /// What the last supposition forced.
    placed: Vec<Cand>,
    /// The outer suppositions so far, if they are remembered.
    past: Option<Vec<Outer>>,
}

/// What one round of plain chains showed about an outer supposition.
struct Outer {
    /// The supposition and what it forced.
    placed: Vec<Cand>,
    /// By cell: the inner suppositions that survived beside it.
    companions: Vec<u64>,
}

impl Trial {
    pub fn new(grid: &Grid) -> Self {
        Self { grid: grid.clone(), placed: Vec::new(), past: None }
    }

    /// Whether to spare [`Self::refute`] the pairs of suppositions that have survived the other way
    /// round: singles reach the same end in any order. This holds for one round of plain chains.
    pub fn remember(&mut self, wanted: bool) {
        self.past = wanted.then(Vec::new);
    }

    /// How many singles the last supposition forced.
    pub fn forced(&self) -> usize {
        self.placed.len()
    }

    /// Places `cand` and the singles that follow, and tells whether that breaks the grid.
    pub fn suppose(&mut self, grid: &Grid, cand: Cand, meter: &mut Meter) -> Work<bool> {
        self.grid.reset_to(grid);
        self.placed.clear();
        self.grid.place(cand);
        self.grid.place_singles(|cand| self.placed.push(cand));
        meter.spend(grid.layout.cell_count() / 8 + (1 + self.placed.len()) * grid.layout.size)?;
        Ok(self.grid.is_broken())
    }

    /// Whether at most `most` rounds of shallower chains refute `cand`. Whatever a survivor
    /// forces would survive too, so it is noted in `survivors`, by cell, and never tried.
    pub fn refute(
        &mut self,
        grid: &Grid,
        cand: Cand,
        (depth, most): (usize, usize),
        survivors: &mut [u64],
        meter: &mut Meter,
    ) -> Work<bool> {
        if survivors[cand.cell] & bit(cand.value) != 0 {
            return Ok(false);
        }
        self.suppose(grid, cand, meter)?;
        let mut rounds = 0;
        while depth > 0 && rounds < most && !self.grid.is_broken() {
            let failing = failing_besides(self.companions_of(cand), &self.grid, depth - 1, meter)?;
            failing.iter().for_each(|&inner| self.grid.eliminate(inner));
            self.record(cand);
            if failing.is_empty() {
                break;
            }
            rounds += 1;
            self.grid.place_singles(|_| ());
        }
        if self.grid.is_broken() {
            return Ok(true);
        }
        self.placed.iter().for_each(|forced| survivors[forced.cell] |= bit(forced.value));
        Ok(false)
    }

    /// By cell: the candidates that are known to survive beside `cand`.
    fn companions_of(&self, cand: Cand) -> Vec<u64> {
        let mut companions = vec![0; self.grid.layout.cell_count()];
        for outer in self.past.iter().flatten() {
            if outer.companions[cand.cell] & bit(cand.value) != 0 {
                outer.placed.iter().for_each(|it| companions[it.cell] |= bit(it.value));
            }
        }
        companions
    }

    /// Remembers that every candidate still in the grid has survived beside `supposed`.
    fn record(&mut self, supposed: Cand) {
        if let Some(past) = &mut self.past {
            let cells = 0..self.grid.layout.cell_count();
            let companions = cells.map(|cell| self.grid.values(cell)).collect();
            past.push(Outer { placed: [&self.placed[..], &[supposed]].concat(), companions });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Budget, Shape, generate::practice, logic::Technique::NestedForcingChain};

    #[test]
    fn remembering_pairs_changes_no_verdict() {
        let quiet = &mut |_| ();
        for seed in 0..6 {
            let exercise =
                practice(NestedForcingChain, Shape::CLASSIC, seed, Budget::default(), quiet);
            let grid = &Grid::of(&exercise.unwrap().position);
            let [with, without] = [true, false].map(|remembers| {
                let (mut trial, mut survivors) = (Trial::new(grid), [0; 81]);
                let meter = &mut Meter::new(u64::MAX, quiet);
                trial.remember(remembers);
                let fails =
                    |&cand: &Cand| trial.refute(grid, cand, (1, 1), &mut survivors, meter).unwrap();
                grid.candidates().filter(fails).collect::<Vec<_>>()
            });
            assert!(!with.is_empty() && with == without, "seed {seed}");
        }
    }
}
