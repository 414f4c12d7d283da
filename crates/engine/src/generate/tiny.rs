//! Whether a hole lets in a second solution, on charts whose cells fit the bits of one word.
//!
//! A climb asks this thousands of times about one full chart, and the general solver takes longer
//! to set up than this takes to answer.

use super::{draft::Draft, symmetry::Orbit};
use crate::{
    bits::bits,
    meter::{Meter, Work},
};

const LARGEST: usize = 8;

/// A full chart. Every `u64` here is a set of cells, by index.
pub(super) struct Tiny {
    size: usize,
    all: u64,
    units: [u64; 3 * LARGEST],
    peers: [u64; LARGEST * LARGEST],
    /// The cells that have each value in the full chart.
    homes: [u64; LARGEST],
}

#[derive(Clone, Copy)]
struct State {
    /// The cells that have or may have each value.
    places: [u64; LARGEST],
    open: u64,
}

impl Tiny {
    /// The solution of `draft`, unless it is too large.
    pub fn new(draft: &Draft) -> Option<Self> {
        let shape = draft.givens.shape();
        let size = Some(shape.size()).filter(|&size| size <= LARGEST)?;
        let mut tiny = Self { size, all: 0, units: [0; _], peers: [0; _], homes: [0; _] };
        let units_of = |cell| {
            shape.units_of(shape.cell_at(cell)).map(|it| it.index() * 3 + it.kind() as usize)
        };
        for cell in 0..shape.cell_count() {
            tiny.all |= 1 << cell;
            tiny.homes[draft.value(cell).index()] |= 1 << cell;
            units_of(cell).into_iter().for_each(|unit| tiny.units[unit] |= 1 << cell);
        }
        for cell in 0..shape.cell_count() {
            let seen = units_of(cell).into_iter().fold(0, |all, unit| all | tiny.units[unit]);
            tiny.peers[cell] = seen & !(1 << cell);
        }
        Some(tiny)
    }

    /// The cells in which another solution of `givens` differs, if there is one. With `orbit` as
    /// well the givens have one solution, so any other differs within it.
    pub fn swap(&self, givens: u64, orbit: Orbit, meter: &mut Meter) -> Work<Option<u64>> {
        let mut state = self.start(givens);
        for cell in bits(1 << orbit[0] | 1 << orbit[1]) {
            let mut other = state;
            for ((own, other), home) in
                state.places.iter_mut().zip(&mut other.places).zip(self.homes)
            {
                *other &= !(home & 1 << cell);
                *own &= !(!home & 1 << cell);
            }
            if let Some(swap) = self.search(other, meter)? {
                return Ok(Some(swap));
            }
        }
        Ok(None)
    }

    /// As [`Draft::strain`], for `givens`.
    pub fn strain(&self, givens: u64, meter: &mut Meter) -> Work<(bool, usize)> {
        let mut state = self.start(givens);
        let rounds = self.settle(&mut state, meter)?.unwrap_or_default();
        let candidates: u32 = state.places.iter().map(|places| places.count_ones()).sum();
        Ok(match state.open {
            0 => (false, rounds),
            _ => (true, (candidates - givens.count_ones()) as usize),
        })
    }

    fn start(&self, givens: u64) -> State {
        let mut state = State { places: [0; LARGEST], open: self.all };
        for value in 0..self.size {
            state.places[value] = self.all & !givens | self.homes[value];
            self.place(&mut state, value, givens & self.homes[value]);
        }
        state
    }

    /// Fills `cells`, which can take no other value. Two that are peers are left with no candidate.
    fn place(&self, state: &mut State, value: usize, cells: u64) {
        state.places[value] &= !bits(cells).fold(0, |all, cell| all | self.peers[cell]);
        state.open &= !cells;
    }

    /// Where a solution of `state` differs from the full chart, if it has one.
    fn search(&self, mut state: State, meter: &mut Meter) -> Work<Option<u64>> {
        while self.settle(&mut state, meter)?.is_some() {
            if state.open == 0 {
                let moved = state.places.iter().zip(self.homes).map(|(now, home)| now & !home);
                return Ok(Some(moved.fold(0, |all, cells| all | cells)));
            }
            let pairs = state.open & !state.tally()[2];
            let cell = 1 << if pairs != 0 { pairs } else { state.open }.trailing_zeros();
            // The full chart's own value goes first, since a small swap rules out more holes.
            let fits = |sets: [u64; LARGEST]| {
                (0..self.size).find(|&value| state.places[value] & sets[value] & cell != 0)
            };
            let Some(value) = fits(self.homes).or_else(|| fits(state.places)) else { break };
            let mut guess = state;
            guess.reserve(value, cell);
            if let Some(swap) = self.search(guess, meter)? {
                return Ok(Some(swap));
            }
            state.places[value] &= !cell;
        }
        Ok(None)
    }

    /// Fills singles while there are any, and counts the rounds. `None` at a contradiction.
    fn settle(&self, state: &mut State, meter: &mut Meter) -> Work<Option<usize>> {
        let mut rounds = 0;
        loop {
            meter.spend(self.size)?;
            let [once, twice, _] = state.tally();
            let (naked, before) = (state.open & !twice, state.places);
            if once != self.all {
                return Ok(None);
            } else if state.open == 0 {
                return Ok(Some(rounds));
            } else if naked != 0 {
                for (value, places) in before[..self.size].iter().enumerate() {
                    self.place(state, value, naked & places);
                }
            } else if !self.bare_hidden_singles(state) {
                return Ok(None);
            } else if state.places == before {
                return Ok(Some(rounds));
            }
            rounds += 1;
        }
    }

    /// Turns hidden singles into naked ones. False if a value has no place in some unit.
    fn bare_hidden_singles(&self, state: &mut State) -> bool {
        let mut is_stuck = false;
        for value in 0..self.size {
            let mut hidden = 0;
            for unit in &self.units[..3 * self.size] {
                let places = state.places[value] & unit;
                is_stuck |= places == 0;
                hidden |= if places & places.wrapping_sub(1) == 0 { places } else { 0 };
            }
            state.reserve(value, hidden);
        }
        !is_stuck
    }
}

impl State {
    /// The cells that have at least one, two and three candidates.
    fn tally(&self) -> [u64; 3] {
        self.places.iter().fold([0; 3], |[once, twice, thrice], places| {
            [once | places, twice | once & places, thrice | twice & places]
        })
    }

    /// Takes every other value from `cells`.
    fn reserve(&mut self, value: usize, cells: u64) {
        self.places.iter_mut().for_each(|places| *places &= !cells);
        self.places[value] |= cells;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Budget,
        generate::{Symmetry, dice::Dice},
        solve::{Outcome, solve},
    };

    #[test]
    fn a_hole_has_a_swap_just_when_the_solver_finds_two_solutions() {
        let (dice, quiet) = (&mut Dice::new(&[1]), &mut |_| ());
        let meter = &mut Meter::new(u64::MAX, quiet);
        let shapes = ["1x1", "2x2", "5x1", "3x2", "2x3", "1x6", "7x1", "4x2", "8x1"];
        for (shape, turn) in shapes.into_iter().cycle().zip(0..360) {
            let shape = shape.parse().unwrap();
            let mut draft = Draft::new(shape, dice);
            let tiny = Tiny::new(&draft).unwrap();
            let mut orbits = Symmetry::ALL[turn % 4].orbits(shape);
            dice.shuffle(&mut orbits);
            for orbit in orbits {
                draft.dig(orbit);
                let givens = draft.givens.filled().map(|(cell, _)| 1 << shape.index(cell)).sum();
                let swap = tiny.swap(givens, orbit, meter).unwrap();
                let outcome = solve(&draft.givens, Budget::default());
                assert_eq!(swap.is_none(), matches!(outcome, Outcome::Unique(_)));
                if let Some(swap) = swap {
                    assert!(swap & givens == 0 && swap.count_ones() >= 4);
                    draft.restore(orbit);
                }
            }
        }
    }
}
