//! The puzzles of a pack to print: what is ordered, what has been made, and what to make next.
//!
//! Puzzles are kept while the shape stays, so a change of count or level makes only what it lacks.

use std::rc::Rc;

use sudoku_chart_advisor::{Answer, Request};
use sudoku_chart_engine::{
    Shape,
    generate::{self, GenerateError, Recipe},
    logic::Level,
};
use sudoku_chart_print::Entry;

use crate::model::words;

/// The most puzzles in a pack.
pub(crate) const MOST_PUZZLES: usize = 200;
/// How many puzzles in a row may be repeats. The smallest charts have only a few.
const MOST_REPEATS: u8 = 60;
/// How many searches in a row may give up. Each takes its whole budget.
const MOST_SURRENDERS: u8 = 2;

/// The levels of a pack.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mix {
    Only(Level),
    /// From easy to this level, in equal parts.
    UpTo(Level),
}

impl Mix {
    /// The mixes that `shape` has.
    pub(crate) fn all(shape: Shape) -> impl Iterator<Item = Self> {
        let levels = generate::levels(shape).iter().copied();
        levels.clone().map(Self::Only).chain(levels.skip(1).map(Self::UpTo))
    }

    pub(crate) fn name(self) -> String {
        match self {
            Self::Only(level) => words::capitalised(level.name()),
            Self::UpTo(level) => format!("Rising, easy to {level}"),
        }
    }

    /// This mix or, if `shape` lacks its level, the nearest below.
    pub(crate) fn within(self, shape: Shape) -> Self {
        let (Self::Only(top) | Self::UpTo(top)) = self;
        let top = generate::levels(shape).iter().rfind(|&&level| level <= top);
        match (self, top.copied().unwrap_or(Level::Easy)) {
            (Self::Only(_), level) | (_, level @ Level::Easy) => Self::Only(level),
            (Self::UpTo(_), level) => Self::UpTo(level),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Order {
    pub(crate) shape: Shape,
    pub(crate) mix: Mix,
    pub(crate) count: usize,
}

impl Order {
    /// The level of each puzzle in turn.
    fn levels(self) -> Vec<Level> {
        let top = match self.mix {
            Mix::Only(level) => return vec![level; self.count],
            Mix::UpTo(top) => top,
        };
        let offered = generate::levels(self.shape);
        let rungs = offered.partition_point(|&level| level <= top);
        let rung = |index: usize| match self.count {
            // Too few for every level: they still reach the top.
            count if (2..rungs).contains(&count) => index * (rungs - 1) / (count - 1),
            count => index * rungs / count,
        };
        (0..self.count).map(|index| offered[rung(index)]).collect()
    }
}

/// Something that happens to a pack.
pub(crate) enum Change {
    Order(Order),
    Progress(f32),
    Made(Result<Box<Answer>, String>),
    Cancel,
    Resume,
    /// Puts other puzzles in place of those that are made.
    Renew,
}

#[derive(Clone)]
pub(crate) struct Stock {
    pub(crate) order: Order,
    /// The page that the QR codes lead to.
    address: Rc<str>,
    made: Vec<(Level, Rc<Entry>)>,
    /// That of the puzzle in the making.
    seed: u64,
    /// The share of the work done on that puzzle.
    pub(crate) progress: f32,
    repeats: u8,
    surrenders: u8,
    /// Why no more are being made.
    pub(crate) halt: Option<String>,
}

impl Stock {
    pub(crate) fn new(order: Order, address: &str, seed: u64) -> Self {
        let (address, made) = (address.into(), Vec::new());
        Self { order, address, made, seed, progress: 0.0, repeats: 0, surrenders: 0, halt: None }
    }

    pub(crate) fn apply(&mut self, change: Change) {
        match change {
            Change::Order(order) => {
                if order.shape != self.order.shape {
                    self.made.clear();
                }
                self.order = order;
                self.apply(Change::Resume);
            }
            Change::Progress(share) => self.progress = share,
            Change::Made(answer) => {
                (self.seed, self.progress) = (self.seed.wrapping_add(1), 0.0);
                self.halt = self.take(answer).err();
            }
            Change::Renew => {
                self.made.clear();
                self.apply(Change::Resume);
            }
            Change::Cancel => self.halt = Some("Cancelled.".into()),
            Change::Resume => (self.halt, self.repeats, self.surrenders) = (None, 0, 0),
        }
    }

    /// Keeps a new puzzle. The error says why it is no use going on.
    fn take(&mut self, answer: Result<Box<Answer>, String>) -> Result<(), String> {
        let Answer::Generated(made) = *answer.map_err(words::sentence)? else { return Ok(()) };
        match made {
            Ok(puzzle) if self.made.iter().any(|(_, entry)| *entry.givens() == puzzle.givens) => {
                self.repeats += 1;
            }
            Ok(puzzle) => {
                let level = puzzle.rating.level;
                let entry = Entry::new(puzzle.givens, puzzle.solution, level, &self.address);
                self.made.push((level, Rc::new(entry)));
                (self.repeats, self.surrenders) = (0, 0);
            }
            Err(GenerateError::GaveUp { .. }) => self.surrenders += 1,
            Err(error) => return Err(words::sentence(error)),
        }
        if self.repeats >= MOST_REPEATS {
            Err("No more different puzzles of this kind were found.".into())
        } else if self.surrenders >= MOST_SURRENDERS {
            Err("The search for the next puzzle gave up. A lower level is quicker to make.".into())
        } else {
            Ok(())
        }
    }

    /// Each place in the pack, with its puzzle if that is made.
    fn places(&self) -> Vec<(Level, Option<&Rc<Entry>>)> {
        let levels = self.order.levels();
        let fill = |run: &[Level]| {
            let mut made = self.made.iter().filter(|(level, _)| *level == run[0]);
            run.iter()
                .map(|&level| (level, made.next().map(|(_, entry)| entry)))
                .collect::<Vec<_>>()
        };
        levels.chunk_by(Level::eq).flat_map(fill).collect()
    }

    /// The puzzles of the pack that are made, easiest first.
    pub(crate) fn entries(&self) -> Vec<Rc<Entry>> {
        self.places().into_iter().filter_map(|(_, entry)| entry.cloned()).collect()
    }

    /// What the worker should be at.
    pub(crate) fn to_make(&self) -> Option<Request> {
        let (level, _) = self.places().into_iter().find(|(_, entry)| entry.is_none())?;
        let recipe = Recipe::new(self.order.shape, level, self.seed);
        self.halt.is_none().then_some(Request::Generate(recipe))
    }
}

#[cfg(test)]
mod tests {
    use sudoku_chart_advisor::Advisor;
    use sudoku_chart_engine::logic::Level::{Easy, Extreme, Hard, Medium};

    use super::*;

    fn order(shape: &str, mix: Mix, count: usize) -> Order {
        Order { shape: shape.parse().unwrap(), mix, count }
    }

    /// Works until nothing is asked, and counts the requests.
    fn work(stock: &mut Stock) -> usize {
        let mut requests = 0;
        while let Some(request) = stock.to_make() {
            let answer = Advisor::default().answer(&request, &mut |_| {});
            stock.apply(Change::Made(Ok(Box::new(answer))));
            requests += 1;
        }
        requests
    }

    #[test]
    fn a_mix_rises_in_equal_parts_through_the_levels_that_the_shape_has() {
        let levels = |shape, top, count| order(shape, Mix::UpTo(top), count).levels();
        assert_eq!(levels("3x3", Hard, 6), [Easy, Easy, Medium, Medium, Hard, Hard]);
        assert_eq!(levels("3x3", Extreme, 3), [Easy, Hard, Extreme]);
        assert_eq!(levels("5x1", Hard, 3), [Easy, Easy, Hard]);
        assert_eq!(Mix::UpTo(Hard).within("2x2".parse().unwrap()), Mix::Only(Easy));
    }

    #[test]
    fn a_larger_order_keeps_the_puzzles_made_and_another_shape_does_not() {
        let mut stock = Stock::new(order("3x3", Mix::Only(Easy), 4), "", 1);
        work(&mut stock);
        let first = stock.entries();
        stock.apply(Change::Order(order("3x3", Mix::Only(Easy), 6)));
        assert_eq!(work(&mut stock), 2);
        assert_eq!(stock.entries()[..4], first);
        stock.apply(Change::Order(order("3x2", Mix::Only(Easy), 6)));
        assert_eq!(stock.entries(), []);
    }

    #[test]
    fn a_renewed_pack_has_other_puzzles() {
        let mut stock = Stock::new(order("3x3", Mix::Only(Easy), 2), "", 1);
        work(&mut stock);
        let first = stock.entries();
        stock.apply(Change::Renew);
        assert_eq!(work(&mut stock), 2);
        assert!(stock.entries().iter().all(|entry| !first.contains(entry)));
    }

    #[test]
    fn a_shape_with_few_puzzles_runs_out_rather_than_repeat_one() {
        let mut stock = Stock::new(order("2x1", Mix::Only(Easy), 50), "", 1);
        work(&mut stock);
        let entries = stock.entries();
        assert!((1..entries.len()).all(|index| !entries[..index].contains(&entries[index])));
        assert!(!entries.is_empty() && stock.halt.unwrap().contains("No more different"));
    }

    #[test]
    fn a_search_that_gives_up_is_tried_with_another_seed_and_then_reported() {
        let mut stock = Stock::new(order("3x3", Mix::Only(Hard), 1), "", 1);
        let mut surrender = || {
            let request = stock.to_make().unwrap();
            let answer = Answer::Generated(Err(GenerateError::GaveUp { nearest: None }));
            stock.apply(Change::Made(Ok(Box::new(answer))));
            request
        };
        assert_ne!(surrender(), surrender());
        assert!(stock.to_make().is_none() && stock.halt.as_ref().unwrap().contains("gave up"));
        stock.apply(Change::Resume);
        assert_eq!(work(&mut stock), 1);
    }
}
