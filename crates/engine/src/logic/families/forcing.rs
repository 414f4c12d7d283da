//! Forcing chains: suppose a candidate true, and follow singles to a contradiction.
//!
//! ```text
//!          ┌─> b ──> d ─┐
//! a? ──────┤            ├─> no place left for some value, so a is false
//!          └─> c ───────┘
//! ```
//!
//! A nested chain may also remove whatever a shallower chain refutes on the way. This file finds
//! which candidates fail, quickly; [`Proof`] then finds a short reason.

use std::cmp::Reverse;

use super::proof::{Proof, Prover};
use crate::logic::{
    Technique,
    grid::{Cand, Grid},
    layout::{bit, count},
    meter::{Meter, Work},
    search::{Grade, Search, Want},
};

/// The kinds of nested chain, in the order tried: how deep, and how many rounds of shallower chains.
const NESTINGS: [(usize, usize); 3] = [(1, 1), (1, usize::MAX), (2, usize::MAX)];

/// How many nested chains a hint compares. Each takes hundreds of plain ones to find.
const COMPARED: usize = 4;

/// The score of a plain chain whose proof, written out as a tree, has `weight` placements.
fn plain_score(weight: u64) -> u8 {
    Technique::ForcingChain.base_score()
        + [6, 9, 12, 15, 20, 30, 60, 200].iter().filter(|&&step| weight > step).count() as u8
}

/// The score of a position in which the first of the [`NESTINGS`] refutes `found` of `all`
/// candidates. The fewer such chains there are, the harder it is to find one.
fn nested_score(found: usize, all: usize) -> u8 {
    (119 - (40 * found / all) as u8).max(Technique::NestedForcingChain.base_score())
}

pub fn plain(search: &mut Search) -> Work {
    let grid = search.grid;
    let failing = failing(grid, 0, search.meter)?;
    let mut prover = Prover::new(grid, grid);
    for cand in failing {
        if search.want == Want::Any {
            search.eliminate(search.grade(0), [cand], |_| ());
            continue;
        }
        let too_heavy = (0..u64::BITS)
            .map(|power| 1 << power)
            .find(|&weight| !search.wants(Grade { score: plain_score(weight), size: 0 }));
        if let Some(proof) = prover.prove(cand, 0, too_heavy.unwrap_or(u64::MAX), search.meter)? {
            // Of two proofs much alike, the one that leaves a single is the more use.
            let frees = grid.needs(cand).any(|need| count(grid.mask(need)) == 2);
            let size = proof.len() + if frees { 0 } else { 3 };
            offer(search, Grade { score: plain_score(proof.weight), size }, &proof);
        }
    }
    Ok(())
}

fn offer(search: &mut Search, grade: Grade, proof: &Proof) {
    let grid = search.grid;
    search.eliminate(grade, [proof.supposed], |sketch| proof.draw(sketch, grid));
}

pub fn nested(search: &mut Search) -> Work {
    let grid = search.grid;
    // With several solutions the search would go on until the budget ran out.
    if !grid.unique && has_two_solutions(grid, search.meter)? {
        return Ok(());
    }
    let mut trial = Trial::new(grid);
    let mut ranked = Vec::new();
    for cand in grid.candidates() {
        if !trial.suppose(grid, cand, search.meter)? {
            let options = grid.needs(cand).map(|need| count(grid.mask(need))).min();
            ranked.push((options, Reverse(trial.placed.len()), cand));
        }
    }
    // Those that would leave a single come first, and of them those that force the most.
    ranked.sort_unstable();
    let enough = if matches!(search.want, Want::Best | Want::Any) { COMPARED } else { usize::MAX };
    for nesting in NESTINGS.into_iter().skip(usize::from(search.want == Want::Every)) {
        let mut found = Vec::new();
        let mut survivors = vec![0; grid.layout.cell_count()];
        for &(_, _, cand) in &ranked {
            if found.len() < enough
                && trial.refute(grid, cand, nesting, &mut survivors, search.meter)?
            {
                found.push(cand);
                if matches!(search.want, Want::Best | Want::Every)
                    && let Some(proof) =
                        Prover::new(grid, grid).prove(cand, nesting.0, u64::MAX, search.meter)?
                {
                    offer(search, search.grade(proof.len()), &proof);
                }
            }
        }
        if found.is_empty() {
            continue;
        }
        if matches!(search.want, Want::Simplest | Want::Any) {
            let easy_ones = if nesting == NESTINGS[0] { found.len() } else { 0 };
            let grade = Grade { score: nested_score(easy_ones, ranked.len()), size: 0 };
            search.eliminate(grade, found, |_| ());
        }
        break;
    }
    Ok(())
}

/// The candidates that a chain nested `depth` deep refutes.
pub fn failing(grid: &Grid, depth: usize, meter: &mut Meter) -> Work<Vec<Cand>> {
    let mut trial = Trial::new(grid);
    let mut survivors = vec![0; grid.layout.cell_count()];
    let mut failing = Vec::new();
    for cand in grid.candidates() {
        if trial.refute(grid, cand, (depth, usize::MAX), &mut survivors, meter)? {
            failing.push(cand);
        }
    }
    Ok(failing)
}

/// A copy of the grid on which to try things.
struct Trial {
    grid: Grid,
    /// What the last supposition forced.
    placed: Vec<Cand>,
}

impl Trial {
    fn new(grid: &Grid) -> Self {
        Self { grid: grid.clone(), placed: Vec::new() }
    }

    /// Places `cand` and the singles that follow, and tells whether that breaks the grid.
    fn suppose(&mut self, grid: &Grid, cand: Cand, meter: &mut Meter) -> Work<bool> {
        self.grid.reset_to(grid);
        self.placed.clear();
        self.grid.place(cand);
        self.grid.place_singles(|cand| self.placed.push(cand));
        meter.spend(grid.layout.cell_count() / 8 + (1 + self.placed.len()) * grid.layout.size)?;
        Ok(self.grid.is_broken())
    }

    /// Whether at most `most` rounds of shallower chains refute `cand`. Whatever a survivor
    /// forces would survive too, so it is noted in `survivors`, by cell, and never tried.
    fn refute(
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
            let failing = failing(&self.grid, depth - 1, meter)?;
            if failing.is_empty() {
                break;
            }
            rounds += 1;
            failing.into_iter().for_each(|cand| self.grid.eliminate(cand));
            self.grid.place_singles(|_| ());
        }
        if self.grid.is_broken() {
            return Ok(true);
        }
        self.placed.iter().for_each(|forced| survivors[forced.cell] |= bit(forced.value));
        Ok(false)
    }
}

/// A plain depth-first search. It starts from the candidates, which the solver knows nothing of.
fn has_two_solutions(grid: &Grid, meter: &mut Meter) -> Work<bool> {
    let cells = grid.layout.cell_count();
    // The choices made, each with whether it is still being supposed true.
    let mut choices: Vec<(Cand, bool)> = Vec::new();
    let (mut trial, mut solutions) = (grid.clone(), 0);
    loop {
        trial.place_singles(|_| ());
        meter.spend(cells)?;
        let open = (0..cells).filter(|&cell| trial.values(cell) != 0 && !trial.is_broken());
        let cell = open.min_by_key(|&cell| count(trial.values(cell)));
        if let Some(cand) = cell.and_then(|cell| trial.in_cell(cell, u64::MAX).next()) {
            choices.push((cand, true));
            trial.place(cand);
            continue;
        }
        solutions += usize::from(trial.is_solved());
        let Some(last) =
            choices.iter().rposition(|&(_, supposed)| supposed).filter(|_| solutions < 2)
        else {
            return Ok(solutions > 1);
        };
        choices.truncate(last + 1);
        choices[last].1 = false;
        // Replaying the choices is slower than a stack of grids, but needs no memory to speak of.
        trial.clone_from(grid);
        meter.spend(choices.len() * grid.layout.size)?;
        for &(cand, supposed) in &choices {
            if supposed { trial.place(cand) } else { trial.eliminate(cand) }
        }
    }
}
