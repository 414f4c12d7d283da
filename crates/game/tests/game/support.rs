//! Small games, random edits and a store in memory.

use std::{cell, collections::BTreeMap};

use fastrand::Rng;
use sudoku_chart_engine::{Cell, Chart, Shape, Value, ValueSet, format, logic::Level};
use sudoku_chart_game::{Colour, Edit, Game, Origin, Sitting, Store};

pub const FORMAT_1: &str = include_str!("../fixtures/format-1.json");
pub const FORMAT_2: &str = include_str!("../fixtures/format-2.txt");
pub const NOW: u64 = 1_798_188_000_000;

pub fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

pub fn value(number: usize) -> Value {
    Value::new(number).unwrap()
}

pub fn place(name: &str, number: usize) -> Vec<Edit> {
    vec![Edit::Place(cell(name), value(number))]
}

pub fn chart(link: &str) -> Chart {
    format::read_link(link).unwrap()
}

/// A 4×4 game with a given 1 in r1c1.
pub fn game() -> Game {
    Game::new(chart("2x2:1..............."), Origin::Own)
}

/// A 4×4 game that a 1 in r1c1 solves.
pub fn nearly_solved(level: Level) -> Game {
    Game::new(chart("2x2:.234341221434321"), Origin::Generated { level })
}

pub fn key(id: &str) -> String {
    format!("sudoku-chart.game.{id}")
}

pub fn play(sitting: &mut Sitting, store: &dyn Store, edits: Vec<Edit>) {
    sitting.change(store, NOW, |game| game.play(edits)).unwrap();
}

/// All that shows in each cell.
pub type Board = Vec<(Option<Value>, ValueSet, ValueSet, Option<Colour>)>;

pub fn board(game: &Game) -> Board {
    let shown = |cell| {
        (game.chart().get(cell), game.notes(cell), game.centre_notes(cell), game.colour(cell))
    };
    game.shape().cells().map(shown).collect()
}

pub fn random_spot(random: &mut Rng, shape: Shape) -> (Cell, Value) {
    let [row, column, number] = [(); 3].map(|()| random.usize(1..=shape.size()));
    (shape.cell(row, column).unwrap(), value(number))
}

pub fn random_edit(random: &mut Rng, shape: Shape) -> Edit {
    let (cell, value) = random_spot(random, shape);
    match random.u8(..100) {
        ..20 => Edit::Place(cell, value),
        20..30 => Edit::Write(cell, value),
        30..50 => Edit::Erase(cell),
        50..62 => Edit::Note(cell, value),
        62..74 => Edit::Strike(cell, value),
        74..86 => Edit::Centre(cell, value, random.u8(..3) > 0),
        86..96 => Edit::Paint(cell, Colour::ALL.get(random.usize(..8)).copied()),
        96..99 => Edit::FillNotes,
        _ => Edit::Restart,
    }
}

/// Givens in about a fifth of the cells, conflicts and all.
pub fn random_givens(random: &mut Rng, shape: Shape) -> Chart {
    let mut number = |_| if random.u8(..5) == 0 { random.u8(1..=shape.size() as u8) } else { 0 };
    Chart::from_numbers(shape, &shape.cells().map(&mut number).collect::<Vec<_>>()).unwrap()
}

#[derive(Default)]
pub struct Memory {
    pub texts: cell::RefCell<BTreeMap<String, String>>,
    /// How many more writes are taken, if not all.
    pub room: cell::Cell<Option<usize>>,
    uses: cell::Cell<Uses>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Uses {
    pub reads: usize,
    pub writes: usize,
    pub listings: usize,
}

impl Memory {
    pub fn contents(&self) -> BTreeMap<String, String> {
        self.texts.borrow().clone()
    }

    /// How `work` uses the store.
    pub fn uses_in(&self, work: impl FnOnce()) -> Uses {
        self.uses.take();
        work();
        self.uses.take()
    }
}

impl Store for Memory {
    fn read(&self, key: &str) -> Option<String> {
        self.uses.update(|uses| Uses { reads: uses.reads + 1, ..uses });
        self.texts.borrow().get(key).cloned()
    }

    fn write(&self, key: &str, text: &str) -> bool {
        self.uses.update(|uses| Uses { writes: uses.writes + 1, ..uses });
        if self.room.get() == Some(0) {
            return false;
        }
        self.room.update(|room| room.map(|room| room - 1));
        self.texts.borrow_mut().insert(key.into(), text.into());
        true
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.uses.update(|uses| Uses { listings: uses.listings + 1, ..uses });
        self.texts.borrow().keys().cloned().collect()
    }
}
