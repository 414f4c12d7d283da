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
    grid::{Cand, Grid},
    layout::{bit, count},
    meter::{Meter, Work},
    search::{Grade, Search, Want},
};

/// The deepest nesting. No known 9×9 puzzle needs more.
const DEEPEST: usize = 2;

/// How many nested suppositions a hint compares, once one of them works. Each takes hundreds of
/// plain ones to test.
const COMPARED: usize = 12;

/// The score of a plain chain whose proof, written out as a tree, has `weight` placements.
fn plain_score(weight: u64) -> u8 {
    83 + [6, 9, 13, 20, 30, 50, 100, 300, 2000].iter().filter(|&&step| weight > step).count() as u8
}

/// The score of a nested chain that needs `rounds` rounds of shallower ones.
fn nested_score(depth: usize, rounds: usize) -> u8 {
    match (depth, rounds) {
        (1, 0..=1) => 95,
        (1, 2) => 105,
        (1, _) => 107 + rounds.min(10) as u8,
        _ => 119,
    }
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
    ranked.sort_unstable();
    let hasty = matches!(search.want, Want::Best | Want::Any);
    for depth in 1..=DEEPEST {
        let mut found: Vec<(Grade, Cand)> = Vec::new();
        let mut survivors = vec![0; grid.layout.cell_count()];
        for (tried, &(_, _, cand)) in ranked.iter().enumerate() {
            if hasty && !found.is_empty() && (tried >= COMPARED || depth > 1) {
                break;
            }
            let best = found.iter().map(|(grade, _)| grade.score.max(search.floor)).min();
            let worthwhile = |rounds| {
                search.want == Want::Every || best.is_none_or(|b| nested_score(depth, rounds) <= b)
            };
            let most = (1..=64).take_while(|&rounds| worthwhile(rounds)).last().unwrap_or(1);
            if let Some(rounds) =
                trial.refute(grid, cand, (depth, most), &mut survivors, search.meter)?
            {
                found.push((Grade { score: nested_score(depth, rounds), size: 0 }, cand));
            }
        }
        found.sort_by_key(|&(grade, _)| grade);
        for &(grade, cand) in
            found.iter().take(if search.want == Want::Best { 1 } else { usize::MAX })
        {
            if matches!(search.want, Want::Simplest | Want::Any) {
                search.eliminate(grade, [cand], |_| ());
            } else if let Some(proof) =
                Prover::new(grid, grid).prove(cand, depth, u64::MAX, search.meter)?
            {
                offer(search, grade, &proof);
            }
        }
        if !found.is_empty() {
            break;
        }
    }
    Ok(())
}

/// The candidates that a chain nested `depth` deep refutes.
pub fn failing(grid: &Grid, depth: usize, meter: &mut Meter) -> Work<Vec<Cand>> {
    let mut trial = Trial::new(grid);
    let mut survivors = vec![0; grid.layout.cell_count()];
    let mut failing = Vec::new();
    for cand in grid.candidates() {
        if trial.refute(grid, cand, (depth, usize::MAX), &mut survivors, meter)?.is_some() {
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

    /// How many rounds of shallower chains refute `cand`, if at most `most` do. Whatever a survivor
    /// forces would survive too, so it is noted in `survivors`, by cell, and never tried.
    fn refute(
        &mut self,
        grid: &Grid,
        cand: Cand,
        (depth, most): (usize, usize),
        survivors: &mut [u64],
        meter: &mut Meter,
    ) -> Work<Option<usize>> {
        if survivors[cand.cell] & bit(cand.value) != 0 {
            return Ok(None);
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
            return Ok(Some(rounds));
        }
        self.placed.iter().for_each(|forced| survivors[forced.cell] |= bit(forced.value));
        Ok(None)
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
