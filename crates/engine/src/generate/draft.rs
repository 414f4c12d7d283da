//! A puzzle in the making: a full chart with some cells dug out, and how far singles refill them.
//!
//! This is the generator's inner loop. It knows the solution, so it only asks *whether* a cell is
//! a single, and it needs neither the solver nor the technique engine.

use super::{dice::Dice, fill::full_chart, symmetry::Orbit};
use crate::{Chart, Shape, Unit, Value};

/// The values that each row, column and region holds.
type Held = [[u64; Shape::MAX_SIZE]; 3];

#[derive(Clone, Copy)]
struct Hole {
    cell: u16,
    units: [u8; 3],
    value: u8,
    candidates: u64,
}

impl Hole {
    fn toggle(self, held: &mut Held) {
        (0..3).for_each(|kind| held[kind][self.unit(kind)] ^= 1 << self.value);
    }

    fn unit(self, kind: usize) -> usize {
        // The remainder lets the compiler drop the bounds check.
        usize::from(self.units[kind]) % Shape::MAX_SIZE
    }

    fn allowed(self, held: &Held) -> u64 {
        !(held[0][self.unit(0)] | held[1][self.unit(1)] | held[2][self.unit(2)])
    }
}

#[derive(Clone)]
pub(super) struct Draft {
    pub givens: Chart,
    /// Each cell's value, less one.
    solution: Vec<u8>,
    holes: Vec<Hole>,
    /// Values beyond the size count as held.
    held: Held,
    /// The holes that the last run of singles left.
    open: Vec<Hole>,
    /// How many holes have been looked at since [`Self::take_effort`].
    effort: usize,
}

impl Draft {
    /// A random full chart.
    pub fn new(shape: Shape, dice: &mut Dice) -> Self {
        let solution = full_chart(shape, dice);
        Self {
            givens: chart(shape, &solution),
            solution,
            holes: Vec::new(),
            held: [[u64::MAX; Shape::MAX_SIZE]; 3],
            open: Vec::new(),
            effort: 4 * shape.cell_count(),
        }
    }

    pub fn solution(&self) -> Chart {
        chart(self.givens.shape(), &self.solution)
    }

    pub fn value(&self, cell: usize) -> Value {
        Value::from_index(self.solution[cell].into())
    }

    pub fn has(&self, [cell, _]: Orbit) -> bool {
        self.givens.cells[usize::from(cell)].is_some()
    }

    pub fn holes(&self) -> usize {
        self.holes.len()
    }

    pub fn dig(&mut self, orbit: Orbit) {
        let shape = self.givens.shape();
        for cell in orbit {
            let index = usize::from(cell);
            if self.givens.cells[index].take().is_some() {
                let units = shape.units_of(shape.cell_at(index)).map(|it| Unit::index(it) as u8);
                let hole = Hole { cell, units, value: self.solution[index], candidates: 0 };
                hole.toggle(&mut self.held);
                self.holes.push(hole);
            }
        }
    }

    pub fn restore(&mut self, orbit: Orbit) {
        for cell in orbit {
            if let Some(place) = self.holes.iter().rposition(|hole| hole.cell == cell) {
                self.holes.swap_remove(place).toggle(&mut self.held);
                self.givens.cells[usize::from(cell)] = Some(self.value(cell.into()));
            }
        }
    }

    /// Whether singles refill `orbit`. If they do, digging it has made the puzzle no harder.
    pub fn singles_refill(&mut self, orbit: Orbit) -> bool {
        let is_naked = |hole: &Hole| hole.allowed(&self.held).is_power_of_two();
        let dug = if orbit[0] == orbit[1] { 1 } else { 2 };
        if self.holes.iter().rev().take(dug).all(is_naked) {
            return true;
        }
        let mut held = self.start();
        while self.round(&mut held, true) > 0 {
            // The order of the holes is kept, so those dug last are at the end.
            if !self.open.last().is_some_and(|hole| orbit.contains(&hole.cell)) {
                return true;
            }
        }
        false
    }

    /// The chart at which the singles of a failed [`Self::singles_refill`] ran out.
    pub fn impasse(&self) -> Chart {
        let mut chart = self.solution();
        self.open.iter().for_each(|hole| chart.cells[usize::from(hole.cell)] = None);
        chart
    }

    /// Whether hidden singles alone refill every hole, with at least `moves` in every round.
    pub fn flows(&mut self, moves: usize) -> bool {
        let mut held = self.start();
        loop {
            let found = self.round(&mut held, false);
            if self.open.is_empty() || found < moves {
                return self.open.is_empty();
            }
        }
    }

    /// The work done since the last call, in steps of a budget.
    pub fn take_effort(&mut self) -> usize {
        1 + std::mem::take(&mut self.effort)
    }

    fn start(&mut self) -> Held {
        self.open.clone_from(&self.holes);
        self.held
    }

    /// Fills all the hidden singles that there are now, and the `naked` ones too, and counts them.
    fn round(&mut self, held: &mut Held, naked: bool) -> usize {
        let none = [[0; Shape::MAX_SIZE]; 3];
        let (mut once, mut twice): (Held, Held) = (none, none);
        for hole in &mut self.open {
            hole.candidates = hole.allowed(held);
            for kind in 0..3 {
                twice[kind][hole.unit(kind)] |= once[kind][hole.unit(kind)] & hole.candidates;
                once[kind][hole.unit(kind)] |= hole.candidates;
            }
        }
        let before = self.open.len();
        self.effort += before;
        self.open.retain(|hole| {
            let elsewhere = (0..3).fold(u64::MAX, |all, kind| all & twice[kind][hole.unit(kind)]);
            let bit = 1 << hole.value;
            let is_single = elsewhere & bit == 0 || (naked && hole.candidates == bit);
            if is_single {
                hole.toggle(held);
            }
            !is_single
        });
        before - self.open.len()
    }
}

fn chart(shape: Shape, values: &[u8]) -> Chart {
    let mut chart = Chart::new(shape);
    for (cell, &value) in chart.cells.iter_mut().zip(values) {
        *cell = Some(Value::from_index(value.into()));
    }
    chart
}
