//! A local search, for a large chart with so few givens that solutions are everywhere.
//!
//! A systematic search fills most of such a chart at once, and is then stuck with mistakes it made
//! at the start. The walk keeps a set of placements that break no rule. It picks a group with none,
//! and places the member that evicts the fewest others. It can never show that there is no
//! further solution.

use super::{dice::Dice, rules::Rules};
use crate::meter::{Meter, Work};

/// A move that evicts more than it places is taken once in this many times. Taken every time, such
/// moves make gaps as fast as the others fill them; never taken, they leave the walk in a rut.
const UPHILL: u32 = 50;
/// An evicted candidate stays out for up to this many moves.
const EXILE: u32 = 8;

pub(super) struct Walk {
    /// By group: the member that is placed, or the padding.
    holders: Vec<u32>,
    /// Every group with no holder, and some that have since got one.
    gaps: Vec<u16>,
    /// By group: whether it is in `gaps`.
    listed: Vec<bool>,
    /// By variable: the first move at which it may be placed.
    returns: Vec<u64>,
    moves: u64,
    dice: Dice,
}

impl Walk {
    pub(super) fn new(rules: &Rules) -> Self {
        let mut returns = vec![0; rules.padding() + 1];
        returns[rules.padding()] = u64::MAX;
        Self {
            holders: vec![rules.padding() as u32; rules.group_count()],
            gaps: (0..rules.group_count() as u16).collect(),
            listed: vec![true; rules.group_count()],
            returns,
            moves: 0,
            dice: Dice::default(),
        }
    }

    /// Walks on until it stands on a solution.
    pub(super) fn find(&mut self, rules: &Rules, meter: &mut Meter) -> Work {
        while !self.gaps.is_empty() {
            let place = self.dice.below(self.gaps.len() as u32) as usize;
            let group = self.gaps[place];
            if self.holders[usize::from(group)] as usize != rules.padding() {
                self.listed[usize::from(group)] = false;
                self.gaps.swap_remove(place);
                continue;
            }
            meter.spend(2 * rules.members(group).len() + 2)?;
            self.moves += 1;
            if let Some((evictions, variable)) = self.cheapest(group, rules)
                && (evictions < 2 || self.dice.below(UPHILL) == 0)
            {
                for group in rules.groups[variable as usize].map(usize::from) {
                    let until = self.moves + 1 + u64::from(self.dice.below(EXILE));
                    self.evict(self.holders[group], until, rules);
                    self.holders[group] = variable;
                }
            }
        }
        Ok(())
    }

    /// The variables placed in the solution just found, some more than once.
    pub(super) fn placed(&self) -> impl Iterator<Item = usize> {
        self.holders.iter().map(|&variable| variable as usize)
    }

    /// Rules out the solution just found, by barring one of its placements for good: one that has
    /// as many stand-ins as can be.
    pub(super) fn pass(&mut self, rules: &Rules) {
        let room = |&variable: &usize| {
            rules.groups[variable].iter().map(|&group| rules.members(group).len()).min()
        };
        if let Some(variable) = self.placed().max_by_key(room) {
            self.evict(variable as u32, u64::MAX, rules);
        }
    }

    /// The member of `group` that evicts the fewest, with that number. Ties fall at random.
    fn cheapest(&mut self, group: u16, rules: &Rules) -> Option<(u32, u32)> {
        let nobody = rules.padding() as u32;
        let shuffle = self.dice.below(u32::MAX) | 1;
        let members = rules.members(group).as_flattened().iter();
        let free = members.filter(|&&variable| self.returns[variable as usize] <= self.moves);
        let costs = free.map(|&variable| {
            let held =
                rules.groups[variable as usize].map(|group| self.holders[usize::from(group)]);
            let is_new = |&at: &usize| held[at] != nobody && !held[..at].contains(&held[at]);
            ((0..4).filter(is_new).count() as u32, variable)
        });
        costs.min_by_key(|&(cost, variable)| {
            u64::from(cost) << 32 | u64::from((variable + 1).wrapping_mul(shuffle))
        })
    }

    fn evict(&mut self, variable: u32, until: u64, rules: &Rules) {
        let Some(&groups) = rules.groups.get(variable as usize) else { return };
        self.returns[variable as usize] = until;
        for group in groups {
            self.holders[usize::from(group)] = rules.padding() as u32;
            if !std::mem::replace(&mut self.listed[usize::from(group)], true) {
                self.gaps.push(group);
            }
        }
    }
}
