//! A position in the form that the techniques search: bit masks, kept up to date.
//!
//! Each *need* has a mask of the candidates that could meet it. A cell needs a value, and a unit
//! needs a place for each value. The mask of a need that is met is empty.

use super::{Candidate, Position, Step, layout::Layout, ledger::Ledger};
use crate::{
    Chart, Value,
    bits::{bit, bits, count, first},
};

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
    ledger: Ledger,
    /// Each cell's number, or 0.
    numbers: Vec<u8>,
    given: Vec<bool>,
    pub(super) unique: bool,
    empty_cells: usize,
}

impl Grid {
    /// The start of a puzzle, with uniqueness patterns permitted.
    pub(crate) fn new(givens: &Chart) -> Self {
        let given = givens.cells.iter().map(Option::is_some).collect();
        Self::build(givens, given, true, |_| u64::MAX)
    }

    pub(super) fn of(position: &Position) -> Self {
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
        let (mut open, mut empty_cells) = (Vec::with_capacity(masks.len()), 0);
        for cell in (0..cells).filter(|&cell| numbers[cell] == 0) {
            let homes = layout.homes(cell);
            let values = homes.iter().fold(layout.all() & keep(cell), |v, h| v & !held[h.unit()]);
            masks[cell] = values;
            open.push(cell as u16);
            empty_cells += 1;
            for home in homes {
                bits(values).for_each(|v| masks[home.need(v)] |= home.bit());
            }
        }
        for unit in layout.units() {
            let missing = bits(layout.all() & !held[unit]);
            open.extend(missing.map(|value| (cells + unit * size + value) as u16));
        }
        let mut ledger = Ledger::new(masks, &open);
        ledger.broken |= broken;
        Self { layout, ledger, numbers, given, unique, empty_cells }
    }

    /// Becomes a copy of `other`, a grid of the same puzzle, with no singles waiting.
    pub(super) fn reset_to(&mut self, other: &Self) {
        self.ledger.reset_to(&other.ledger);
        self.numbers.copy_from_slice(&other.numbers);
        self.empty_cells = other.empty_cells;
    }

    pub(super) fn is_solved(&self) -> bool {
        self.empty_cells == 0 && !self.ledger.broken
    }

    /// Whether there is a conflict, or a need that nothing can meet.
    pub(super) fn is_broken(&self) -> bool {
        self.ledger.broken
    }

    pub(super) fn empty_cells(&self) -> usize {
        self.empty_cells
    }

    /// The value, less one, in the cell with this [`crate::Shape::index`].
    pub(super) fn value(&self, cell: usize) -> Option<usize> {
        usize::from(self.numbers[cell]).checked_sub(1)
    }

    /// The givens and the entries.
    pub(super) fn chart(&self) -> Chart {
        let mut chart = Chart::new(self.layout.shape);
        for (index, cell) in chart.cells.iter_mut().enumerate() {
            *cell = self.value(index).map(Value::from_index);
        }
        chart
    }

    pub(super) fn is_given(&self, cell: usize) -> bool {
        self.given[cell]
    }

    /// The cell's candidates.
    #[inline]
    pub(super) fn values(&self, cell: usize) -> u64 {
        self.ledger.masks[cell]
    }

    /// Where `value` can go in `unit`.
    #[inline]
    pub(super) fn places(&self, unit: usize, value: usize) -> u64 {
        self.ledger.masks[self.place_need(unit, value)]
    }

    /// The empty cells of `unit`, as places.
    pub(super) fn open_places(&self, unit: usize) -> u64 {
        (0..self.layout.size).fold(0, |open, value| open | self.places(unit, value))
    }

    #[inline]
    pub(super) fn has(&self, cand: Cand) -> bool {
        self.ledger.masks[cand.cell] & bit(cand.value) != 0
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
        self.ledger.masks[..self.layout.cell_count()].iter().map(|&mask| count(mask)).sum()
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

    pub(super) fn eliminate(&mut self, cand: Cand) {
        if self.has(cand) {
            let (layout, ledger) = (self.layout, &mut self.ledger);
            ledger.strike(cand.cell, bit(cand.value));
            for home in layout.homes(cand.cell) {
                ledger.strike(home.need(cand.value), home.bit());
            }
        }
    }

    #[inline]
    pub(super) fn place(&mut self, cand: Cand) {
        if !self.has(cand) {
            self.ledger.broken |= self.value(cand.cell) != Some(cand.value);
            return;
        }
        match self.layout.kinds {
            2 => self.meet::<2>(cand),
            _ => self.meet::<3>(cand),
        }
        self.numbers[cand.cell] = cand.value as u8 + 1;
        self.empty_cells -= 1;
    }

    /// Meets the needs of a candidate, and strikes its rivals from all others. Forcing chains spend
    /// most of their time here, and a constant number of `KINDS` of unit unrolls the loops.
    fn meet<const KINDS: usize>(&mut self, Cand { cell, value }: Cand) {
        let (layout, ledger) = (self.layout, &mut self.ledger);
        let homes = layout.first_homes::<KINDS>(cell);
        for other in bits(ledger.take(cell) & !bit(value)) {
            for home in homes {
                ledger.strike(home.need(other), home.bit());
            }
        }
        for (kind, home) in homes.into_iter().enumerate() {
            for peer in layout.cells(home.unit(), ledger.take(home.need(value)) & !home.bit()) {
                ledger.strike(peer, bit(value));
                for (other, home) in layout.first_homes::<KINDS>(peer).into_iter().enumerate() {
                    if other != kind {
                        ledger.strike(home.need(value), home.bit());
                    }
                }
            }
        }
    }

    /// Places singles until there are none, or the grid breaks, and shows each to `placed`.
    pub(super) fn place_singles(&mut self, mut placed: impl FnMut(Cand)) {
        let (size, cells) = (self.layout.size as u16, self.numbers.len() as u16);
        while let Some((need, mask)) = self.ledger.next_single() {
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
