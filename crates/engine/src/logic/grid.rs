//! A position in the form that the techniques search: bit masks, kept up to date.
//!
//! Each *need* has a mask of the candidates that could meet it. A cell needs a value, and a unit
//! needs a place for each value. The mask of a need that is met is empty.

use super::{
    Candidate, Position, Step,
    layout::{Layout, bit, bits, count, first},
};
use crate::{Chart, Value};

/// A candidate by numbers: its cell in reading order, and its value less one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cand {
    pub cell: usize,
    pub value: usize,
}

/// Something that exactly one candidate must meet.
#[derive(Clone, Copy)]
pub(super) enum Need {
    Value { cell: usize },
    Place { unit: usize, value: usize },
}

#[derive(Clone)]
pub(crate) struct Grid {
    pub(super) layout: &'static Layout,
    /// By need: first the cells, then each unit's values.
    masks: Vec<u64>,
    /// Each cell's number, or 0.
    numbers: Vec<u8>,
    given: Vec<bool>,
    pub(super) unique: bool,
    empty_cells: usize,
    broken: bool,
    /// Needs that have come down to one candidate. Some may have been met since.
    singles: Vec<u16>,
}

impl Grid {
    /// The start of a puzzle. `unique` permits uniqueness patterns.
    pub(crate) fn new(givens: &Chart, unique: bool) -> Self {
        let given = givens.cells.iter().map(Option::is_some).collect();
        Self::build(givens, given, unique, |_| u64::MAX)
    }

    pub(crate) fn of(position: &Position) -> Self {
        let candidates = |cell: usize| position.candidates[cell].0;
        Self::build(&position.chart, position.given.clone(), position.unique, candidates)
    }

    fn build(chart: &Chart, given: Vec<bool>, unique: bool, keep: impl Fn(usize) -> u64) -> Self {
        let layout = Layout::of(chart.shape());
        let (size, cells, numbers) = (layout.size, layout.cell_count(), chart.numbers());
        let (mut held, mut broken) = ([0; 3 * 64], false);
        for (cell, &number) in numbers.iter().enumerate().filter(|(_, number)| **number != 0) {
            for home in layout.homes(cell) {
                broken |= held[home.unit()] & bit(usize::from(number) - 1) != 0;
                held[home.unit()] |= bit(usize::from(number) - 1);
            }
        }
        let mut masks = vec![0; (1 + layout.kinds) * cells];
        let (mut singles, mut empty_cells) = (Vec::with_capacity(masks.len()), 0);
        let mut note = |need: usize, mask: u64| {
            broken |= mask == 0;
            if mask.is_power_of_two() {
                singles.push(need as u16);
            }
        };
        for cell in (0..cells).filter(|&cell| numbers[cell] == 0) {
            let homes = layout.homes(cell);
            let values = homes.iter().fold(layout.all() & keep(cell), |v, h| v & !held[h.unit()]);
            masks[cell] = values;
            note(cell, values);
            empty_cells += 1;
            for home in homes {
                bits(values).for_each(|v| masks[cells + home.unit() * size + v] |= home.bit());
            }
        }
        for unit in layout.units() {
            for need in bits(layout.all() & !held[unit]).map(|value| cells + unit * size + value) {
                note(need, masks[need]);
            }
        }
        Self { layout, masks, numbers, given, unique, empty_cells, broken, singles }
    }

    /// Becomes a copy of `other`, a grid of the same puzzle, with no singles waiting.
    pub(super) fn reset_to(&mut self, other: &Self) {
        self.masks.copy_from_slice(&other.masks);
        self.numbers.copy_from_slice(&other.numbers);
        (self.empty_cells, self.broken) = (other.empty_cells, other.broken);
        self.singles.clear();
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.empty_cells == 0 && !self.broken
    }

    /// Whether there is a conflict, or a need that nothing can meet.
    pub(crate) fn is_broken(&self) -> bool {
        self.broken
    }

    pub(crate) fn empty_cells(&self) -> usize {
        self.empty_cells
    }

    /// The value, less one, in the cell with this [`crate::Shape::index`].
    pub(crate) fn value(&self, cell: usize) -> Option<usize> {
        usize::from(self.numbers[cell]).checked_sub(1)
    }

    pub(super) fn is_given(&self, cell: usize) -> bool {
        self.given[cell]
    }

    /// The cell's candidates.
    #[inline]
    pub(super) fn values(&self, cell: usize) -> u64 {
        self.masks[cell]
    }

    /// Where `value` can go in `unit`.
    #[inline]
    pub(super) fn places(&self, unit: usize, value: usize) -> u64 {
        self.masks[self.place_need(unit, value)]
    }

    /// The empty cells of `unit`, as places.
    pub(super) fn open_places(&self, unit: usize) -> u64 {
        (0..self.layout.size).fold(0, |open, value| open | self.places(unit, value))
    }

    #[inline]
    pub(super) fn has(&self, cand: Cand) -> bool {
        self.masks[cand.cell] & bit(cand.value) != 0
    }

    /// The candidates of `cell` that are among `values`.
    pub(super) fn in_cell(&self, cell: usize, values: u64) -> impl Iterator<Item = Cand> + use<> {
        bits(self.values(cell) & values).map(move |value| Cand { cell, value })
    }

    /// The candidates for `value` at `places` of `unit`.
    pub(super) fn in_unit(
        &self,
        unit: usize,
        value: usize,
        places: u64,
    ) -> impl Iterator<Item = Cand> + Clone + use<> {
        let cells = self.layout.cells(unit, self.places(unit, value) & places);
        cells.map(move |cell| Cand { cell, value })
    }

    pub(super) fn candidates(&self) -> impl Iterator<Item = Cand> + '_ {
        (0..self.layout.cell_count()).flat_map(|cell| self.in_cell(cell, u64::MAX))
    }

    pub(super) fn candidate_count(&self) -> usize {
        self.masks[..self.layout.cell_count()].iter().map(|&mask| count(mask)).sum()
    }

    #[inline]
    fn place_need(&self, unit: usize, value: usize) -> usize {
        self.numbers.len() + unit * self.layout.size + value
    }

    /// The needs that `cand` would meet.
    pub(super) fn needs(&self, cand: Cand) -> impl Iterator<Item = Need> + Clone + use<> {
        let homes = self.layout.homes(cand.cell).iter();
        let places = homes.map(move |home| Need::Place { unit: home.unit(), value: cand.value });
        std::iter::once(Need::Value { cell: cand.cell }).chain(places)
    }

    pub(super) fn mask(&self, need: Need) -> u64 {
        match need {
            Need::Value { cell } => self.values(cell),
            Need::Place { unit, value } => self.places(unit, value),
        }
    }

    /// The candidates that could meet `need`.
    pub(super) fn options(&self, need: Need) -> impl Iterator<Item = Cand> + Clone + use<> {
        let layout = self.layout;
        bits(self.mask(need)).map(move |index| match need {
            Need::Value { cell } => Cand { cell, value: index },
            Need::Place { unit, value } => Cand { cell: layout.cell(unit, index), value },
        })
    }

    #[inline]
    pub(super) fn eliminate(&mut self, cand: Cand) {
        if self.has(cand) {
            self.strike(cand.cell, bit(cand.value));
            for home in self.layout.homes(cand.cell) {
                self.strike(self.place_need(home.unit(), cand.value), home.bit());
            }
        }
    }

    #[inline]
    fn strike(&mut self, need: usize, option: u64) {
        let left = self.masks[need] & !option;
        self.masks[need] = left;
        if left & left.wrapping_sub(1) == 0 {
            self.broken |= left == 0;
            self.singles.push(need as u16);
        }
    }

    pub(super) fn place(&mut self, cand: Cand) {
        let Cand { cell, value } = cand;
        if !self.has(cand) {
            self.broken |= self.value(cell) != Some(value);
            return;
        }
        let homes = self.layout.homes(cell);
        for other in bits(std::mem::take(&mut self.masks[cell]) & !bit(value)) {
            for home in homes {
                self.strike(self.place_need(home.unit(), other), home.bit());
            }
        }
        for home in homes {
            self.in_unit(home.unit(), value, !home.bit()).for_each(|peer| self.eliminate(peer));
        }
        for home in homes {
            let need = self.place_need(home.unit(), value);
            self.masks[need] = 0;
        }
        self.numbers[cell] = value as u8 + 1;
        self.empty_cells -= 1;
    }

    /// Places singles until there are none, or the grid breaks, and shows each to `placed`.
    pub(super) fn place_singles(&mut self, mut placed: impl FnMut(Cand)) {
        let (size, cells) = (self.layout.size as u16, self.numbers.len() as u16);
        while let (false, Some(need)) = (self.broken, self.singles.pop()) {
            let mask = self.masks[usize::from(need)];
            if mask == 0 {
                continue;
            }
            let cand = match need.checked_sub(cells) {
                None => Cand { cell: need.into(), value: first(mask) },
                Some(index) => Cand {
                    cell: self.layout.cell((index / size).into(), first(mask)),
                    value: (index % size).into(),
                },
            };
            self.place(cand);
            placed(cand);
        }
    }

    pub(super) fn apply(&mut self, step: &Step) {
        let shape = self.layout.shape;
        let cand = |c: &Candidate| Cand { cell: shape.index(c.cell), value: c.value.index() };
        step.eliminate.iter().for_each(|candidate| self.eliminate(cand(candidate)));
        step.place.iter().for_each(|candidate| self.place(cand(candidate)));
    }

    pub(super) fn candidate(&self, cand: Cand) -> Candidate {
        let cell = self.layout.shape.cell_at(cand.cell);
        Candidate { cell, value: Value::from_index(cand.value) }
    }
}
