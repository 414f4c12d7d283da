//! A short reason why a supposition fails, with nothing in it that the contradiction does not need.
//!
//! Each forced placement weighs one more than the placements that force it, together. Placements
//! are made lightest first, and all of one weight at once, so the weight of the contradiction does
//! not depend on how the chart is turned or labelled.

use std::collections::BTreeMap;

use super::trial::failing;
use crate::{
    logic::{
        Role,
        grid::{Cand, Grid, Need},
        sketch::{Sketch, value},
    },
    meter::{Meter, Work},
};

enum Move {
    Suppose(Cand),
    /// Only this candidate is left for the need.
    Force(Cand, Need),
    /// A shallower chain removes a candidate.
    Refute(Proof),
}

pub struct Proof {
    pub supposed: Cand,
    pub weight: u64,
    /// In order, each with its number among all the moves that were tried.
    moves: Vec<(usize, Move)>,
    /// The removals that the moves rely on, each with the number of the move that made it.
    removals: BTreeMap<Cand, usize>,
    /// Removals that it relies on, made by the chain that it is nested in.
    premises: Vec<Cand>,
    dead_end: Need,
}

/// Proves suppositions false in one position.
pub struct Prover<'a> {
    /// The position that the reader sees.
    root: &'a Grid,
    start: &'a Grid,
    grid: Grid,
    /// By candidate, once removed: the weight and number of the move that did it.
    causes: Vec<(u64, usize)>,
}

impl<'a> Prover<'a> {
    pub fn new(root: &'a Grid, start: &'a Grid) -> Self {
        let causes = vec![(0, 0); root.layout.cell_count() * root.layout.size];
        Self { root, start, grid: start.clone(), causes }
    }

    fn cause(&self, cand: Cand) -> (u64, usize) {
        self.causes[cand.cell * self.root.layout.size + cand.value]
    }

    /// The weight of all the removals from `need`.
    fn weight(&self, need: Need) -> u64 {
        let removed = self.start.options(need).filter(|&cand| !self.grid.has(cand));
        removed.fold(0, |sum: u64, cand| sum.saturating_add(self.cause(cand).0))
    }

    /// A proof against `supposed`, nested at most `depth` deep, unless it would be `too_heavy`.
    pub fn prove(
        &mut self,
        supposed: Cand,
        depth: usize,
        too_heavy: u64,
        meter: &mut Meter,
    ) -> Work<Option<Proof>> {
        let size = self.root.layout.size;
        self.grid.reset_to(self.start);
        let mut waiting = BTreeMap::from([(1, vec![Move::Suppose(supposed)])]);
        let (mut moves, mut removed) = (Vec::new(), Vec::new());
        while let Some((weight, batch)) = waiting.pop_first().filter(|(w, _)| *w <= too_heavy) {
            removed.clear();
            for next in batch {
                meter.spend(4 * size)?;
                let before = removed.len();
                match &next {
                    Move::Suppose(cand) | Move::Force(cand, _) => {
                        let rivals = self.grid.needs(*cand).flat_map(|n| self.grid.options(n));
                        removed.extend(rivals.filter(|rival| rival != cand));
                    }
                    Move::Refute(proof) => {
                        removed.extend(Some(proof.supposed).filter(|&c| self.grid.has(c)))
                    }
                }
                for &cand in &removed[before..] {
                    self.grid.eliminate(cand);
                    self.causes[cand.cell * size + cand.value] = (weight, moves.len());
                }
                moves.push(next);
            }
            let touched = removed.iter().flat_map(|&cand| self.grid.needs(cand));
            let empty = touched.clone().filter(|&need| self.grid.mask(need) == 0);
            if let Some(dead_end) = empty.min_by_key(|&need| self.weight(need)) {
                return Ok(Some(self.trim(supposed, moves, dead_end)));
            }
            for need in touched.filter(|&need| self.grid.mask(need).is_power_of_two()) {
                for cand in self.grid.options(need) {
                    if self.grid.needs(cand).any(|own| !self.grid.mask(own).is_power_of_two()) {
                        let weight = self.weight(need).saturating_add(1);
                        waiting.entry(weight).or_default().push(Move::Force(cand, need));
                    }
                }
            }
            if waiting.is_empty() && depth > 0 {
                let mut inner = Prover::new(self.root, &self.grid);
                for cand in failing(&self.grid, depth - 1, meter)? {
                    if let Some(proof) = inner.prove(cand, depth - 1, u64::MAX, meter)? {
                        let weight = weight.saturating_add(proof.weight);
                        waiting.entry(weight).or_default().push(Move::Refute(proof));
                    }
                }
            }
        }
        Ok(None)
    }

    /// Keeps the moves that `dead_end` depends on.
    fn trim(&self, supposed: Cand, moves: Vec<Move>, dead_end: Need) -> Proof {
        let mut needed = vec![false; moves.len()];
        let (mut removals, mut premises) = (BTreeMap::new(), Vec::new());
        let mut unexplained: Vec<Cand> = self.root.options(dead_end).collect();
        while let Some(cand) = unexplained.pop() {
            if !self.start.has(cand) {
                premises.push(cand);
                continue;
            }
            let (_, by) = self.cause(cand);
            removals.insert(cand, by);
            if !std::mem::replace(&mut needed[by], true) {
                match &moves[by] {
                    Move::Suppose(_) => {}
                    Move::Force(own, need) => {
                        unexplained.extend(self.root.options(*need).filter(|other| other != own));
                    }
                    Move::Refute(proof) => unexplained.extend(&proof.premises),
                }
            }
        }
        let moves = moves.into_iter().enumerate().filter(|&(number, _)| needed[number]).collect();
        Proof { supposed, weight: self.weight(dead_end), moves, removals, premises, dead_end }
    }
}

impl Proof {
    pub fn len(&self) -> usize {
        self.moves.len()
    }

    pub fn draw(&self, sketch: &mut Sketch, grid: &Grid) {
        let mut told = Vec::new();
        sketch.mark(Role::Extra, [self.supposed]);
        for (_, next) in &self.moves {
            match *next {
                Move::Suppose(_) => {}
                Move::Force(cand, need) => {
                    let rivals = grid.options(need).filter(|&rival| rival != cand);
                    self.draw_removals(sketch, rivals.clone());
                    sketch.link(rivals, [cand], true);
                    sketch.mark(Role::Pattern, [cand]);
                    let (cell, v) = (sketch.cell(cand.cell), value(cand.value));
                    told.push(match need {
                        Need::Value { .. } => format!("{cell} can only be {v}"),
                        Need::Place { unit, .. } => {
                            format!("{} has its {v} in {cell}", sketch.unit(unit))
                        }
                    });
                }
                Move::Refute(ref proof) => {
                    sketch.mark_only(Role::Contrast, proof.supposed);
                    let (cell, v) = (sketch.cell(proof.supposed.cell), value(proof.supposed.value));
                    told.push(format!(
                        "{cell} is not {v} (trying it leaves {})",
                        proof.lack(sketch)
                    ));
                }
            }
        }
        self.draw_removals(sketch, grid.options(self.dead_end));
        match self.dead_end {
            Need::Value { cell } => sketch.outline([cell]),
            Need::Place { unit, .. } => sketch.cover([unit]),
        }
        let then =
            if told.is_empty() { String::new() } else { format!(" Then {}.", told.join("; ")) };
        let (cell, v) = (sketch.cell(self.supposed.cell), value(self.supposed.value));
        let text = format!(
            "Suppose {cell} is {v}.{then} That leaves {}, which is impossible. {}",
            self.lack(sketch),
            sketch.removal()
        );
        sketch.say(format!("what follows if {cell} is {v}"), text);
    }

    fn draw_removals(&self, sketch: &mut Sketch, cands: impl Iterator<Item = Cand>) {
        for cand in cands {
            sketch.mark_only(Role::Contrast, cand);
            let by = self.moves.iter().find(|(number, _)| self.removals.get(&cand) == Some(number));
            if let Some(&(_, Move::Suppose(by) | Move::Force(by, _))) = by {
                sketch.link([by], [cand], false);
            }
        }
    }

    fn lack(&self, sketch: &Sketch) -> String {
        match self.dead_end {
            Need::Value { cell } => format!("no value for {}", sketch.cell(cell)),
            Need::Place { unit, value: v } => {
                format!("no place for {} in {}", value(v), sketch.unit(unit))
            }
        }
    }
}
