//! Ready-made 9×9 exercises, for techniques that turn up too seldom to wait for.
//!
//! `cargo run --release -p sudoku-chart-engine --example stock` writes `stock.txt`. A line holds a
//! technique, the cells (`1` to `9` for givens, `a` to `i` for entries), and the candidates that
//! earlier steps removed, each as value, row and column.

use super::dice::Dice;
use crate::{
    Cell, Chart, Shape, Value,
    logic::{Candidate, Position, Technique},
};

const STOCK: &str = include_str!("stock.txt");

/// One of the positions for `technique`, in one of its million million disguises.
pub(super) fn draw(technique: Technique, dice: &mut Dice) -> Option<Position> {
    let lines = STOCK.lines().filter_map(|line| line.split_once(' '));
    let lines: Vec<_> = lines.filter(|&(name, _)| name == technique.name()).collect();
    let mut words = lines.get(dice.below(lines.len()))?.1.split(' ');
    let cells = words.next()?.as_bytes();
    let disguise = Disguise::new(dice);
    let written_from = |one: u8| {
        let values = cells.iter().map(move |symbol| symbol.wrapping_sub(one)).zip(0..);
        values
            .filter(|&(value, _)| value < 9)
            .map(|(value, at)| disguise.of([value, at / 9, at % 9]))
    };
    let mut givens = Chart::new(Shape::CLASSIC);
    for Candidate { cell, value } in written_from(b'1') {
        givens.place(cell, value).ok()?;
    }
    let mut position = Position::new(&givens).known_unique();
    written_from(b'a').for_each(|entry| position.place(entry));
    for removed in words {
        let digits = <[u8; 3]>::try_from(removed.as_bytes()).ok()?;
        position.eliminate(disguise.of(digits.map(|digit| digit - b'1')));
    }
    Some(position)
}

/// A change of values, rows and columns that leaves every argument as it was.
struct Disguise {
    values: Vec<usize>,
    rows: Vec<usize>,
    columns: Vec<usize>,
    transposed: bool,
}

impl Disguise {
    fn new(dice: &mut Dice) -> Self {
        let mut lines = || {
            let within = |band: usize| dice.order(3).into_iter().map(move |line| band * 3 + line);
            let mut bands: Vec<_> = (0..3).map(within).collect();
            dice.shuffle(&mut bands);
            bands.into_iter().flatten().collect()
        };
        Self {
            rows: lines(),
            columns: lines(),
            values: dice.order(9),
            transposed: dice.below(2) == 1,
        }
    }

    /// What becomes of a value, row and column, each counted from 0.
    fn of(&self, candidate: [u8; 3]) -> Candidate {
        let [value, row, column] = candidate.map(usize::from);
        let (y, x) = (self.rows[row], self.columns[column]);
        let cell = if self.transposed { Cell::at(x, y) } else { Cell::at(y, x) };
        Candidate { cell, value: Value::from_index(self.values[value]) }
    }
}
