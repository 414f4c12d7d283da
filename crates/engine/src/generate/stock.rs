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

/// The positions for `technique` in any order, in one of their million million disguises.
pub(super) fn draw(technique: Technique, dice: &mut Dice) -> Vec<Position> {
    let disguise = Disguise::new(dice);
    let lines =
        STOCK.lines().filter_map(|line| line.strip_prefix(technique.name())?.strip_prefix(' '));
    let mut positions: Vec<Position> = lines.filter_map(|line| read(line, &disguise)).collect();
    dice.shuffle(&mut positions);
    positions
}

fn read(line: &str, disguise: &Disguise) -> Option<Position> {
    let mut words = line.split(' ');
    let cells = words.next()?.as_bytes();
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Budget,
        logic::{Next, next_step},
    };

    /// A change to the techniques may spoil some lines, which `practice` then passes over.
    #[test]
    fn each_stocked_technique_is_the_simplest_step_in_half_its_lines_or_more() {
        let dice = &mut Dice::new(&[1]);
        let (mut read, mut spoilt) = (0, Vec::new());
        for &technique in Technique::ALL {
            let positions = draw(technique, dice);
            let fits = |position: &&Position| {
                let next = next_step(position, Budget::default(), &mut |_| ());
                matches!(next, Next::Step(step) if step.technique == technique)
            };
            if positions.iter().filter(fits).count() * 2 < positions.len() {
                spoilt.push(technique.name());
            }
            read += positions.len();
        }
        assert!(spoilt.is_empty(), "run the stock example for: {}", spoilt.join(" "));
        assert_eq!(read, STOCK.lines().count());
    }
}
