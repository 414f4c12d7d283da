//! New puzzles: any shape, any level that the shape has, and always exactly one solution.
//!
//! ```
//! use sudoku_chart_engine::generate::{Recipe, Symmetry, generate};
//! use sudoku_chart_engine::{Budget, Shape, logic::Level};
//!
//! let recipe = Recipe::new(Shape::CLASSIC, Level::Medium, 42).symmetry(Symmetry::Mirror);
//! let puzzle = generate(&recipe, Budget::default(), &mut |_| ())?;
//! assert_eq!(puzzle.rating.level, Level::Medium);
//! assert!(puzzle.solution.is_complete());
//! # Ok::<(), sudoku_chart_engine::generate::GenerateError>(())
//! ```
//!
//! A step of a [`Budget`] is some ten nanoseconds of work, as in [`logic`](crate::logic).

mod climb;
mod dice;
mod dig;
mod draft;
mod easy;
mod fill;
mod offer;
mod practice;
mod scarce;
mod stock;
mod symmetry;
mod tiny;
mod workshop;

use std::cell::RefCell;

use serde::{Deserialize, Serialize};

use self::{dice::Dice, workshop::Workshop};
pub use self::{
    easy::starter,
    offer::levels,
    practice::{Exercise, practice, practice_shapes},
    symmetry::{Symmetry, UnknownSymmetry},
};
use crate::{
    Budget, Chart, Shape,
    logic::{Level, Rating},
};

const DEFAULT_STEPS: u64 = 3_000_000_000;

/// All that a puzzle is made from. The same recipe gives the same puzzle on every machine.
///
/// ```
/// use sudoku_chart_engine::generate::{Recipe, Symmetry, generate};
/// use sudoku_chart_engine::logic::Level;
/// use sudoku_chart_engine::{Budget, Shape};
///
/// let recipe = Recipe::new(Shape::new(3, 2)?, Level::Easy, 7).symmetry(Symmetry::None);
/// assert_eq!((recipe.shape().size(), recipe.level()), (6, Level::Easy));
///
/// let make = || generate(&recipe, Budget::default(), &mut |_| ());
/// assert_eq!(make()?, make()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    shape: Shape,
    level: Level,
    seed: u64,
    symmetry: Symmetry,
}

impl Recipe {
    /// A recipe whose givens are the same after a half turn.
    pub fn new(shape: Shape, level: Level, seed: u64) -> Self {
        Self { shape, level, seed, symmetry: Symmetry::default() }
    }

    /// The same recipe with another symmetry.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// The shape asked for.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The level asked for.
    pub fn level(&self) -> Level {
        self.level
    }

    /// Every term counts, so that the levels of one seed do not share a solution.
    fn dice(&self) -> Dice {
        let (width, height) = (self.shape.region_width() as u64, self.shape.region_height() as u64);
        Dice::new(&[self.seed, width, height, self.level as u64, self.symmetry as u64])
    }
}

/// The recipe of a day's 9×9 puzzle, the same for everyone.
///
/// ```
/// use sudoku_chart_engine::{generate::daily, logic::Level};
///
/// assert_ne!(daily(2030, 1, 11, Level::Hard), daily(2030, 11, 1, Level::Hard));
/// ```
pub fn daily(year: u16, month: u8, day: u8, level: Level) -> Recipe {
    let date = u64::from(year) * 10_000 + u64::from(month) * 100 + u64::from(day);
    Recipe::new(Shape::CLASSIC, level, date)
}

/// A puzzle with exactly one solution.
///
/// ```
/// use sudoku_chart_engine::generate::{Recipe, generate};
/// use sudoku_chart_engine::logic::Level;
/// use sudoku_chart_engine::solve::{Outcome, solve};
/// use sudoku_chart_engine::{Budget, Shape};
///
/// let recipe = Recipe::new(Shape::CLASSIC, Level::Easy, 7);
/// let puzzle = generate(&recipe, Budget::default(), &mut |_| ())?;
/// assert_eq!(solve(&puzzle.givens, Budget::default()), Outcome::Unique(puzzle.solution));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzle.
    pub givens: Chart,
    /// Its solution.
    pub solution: Chart,
    /// What [`rate`](crate::logic::rate) says of it, knowing that it has one solution.
    pub rating: Rating,
}

/// Why there is no puzzle of the level asked for.
///
/// ```
/// use sudoku_chart_engine::generate::{GenerateError, Recipe, generate};
/// use sudoku_chart_engine::logic::Level;
/// use sudoku_chart_engine::{Budget, Shape};
///
/// let recipe = Recipe::new(Shape::new(2, 2)?, Level::Hard, 7);
/// let error = generate(&recipe, Budget::default(), &mut |_| ()).unwrap_err();
/// assert!(matches!(error, GenerateError::NotOffered { .. }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The level is not among [`Symmetry::levels`] for the shape.
    #[error("{}", offer::refusal(*shape, *level))]
    NotOffered {
        /// The shape asked for.
        shape: Shape,
        /// The level asked for.
        level: Level,
    },
    /// The budget ran out.
    #[error("no puzzle of that level was found within the budget{}", consolation(nearest.as_deref()))]
    GaveUp {
        /// The puzzle that came nearest, under its true level, if the search got as far as one.
        nearest: Option<Box<Generated>>,
    },
}

fn consolation(nearest: Option<&Generated>) -> String {
    nearest.map(|it| format!("; the nearest is {}", it.rating.level)).unwrap_or_default()
}

/// The puzzle of `recipe`. The module's example shows it in use.
///
/// `progress` hears now and then a share from 0 to 1. Most searches need little of their budget,
/// so the share rises quickly at first, and reaches 1 when the budget is spent.
pub fn generate(
    recipe: &Recipe,
    budget: Budget,
    progress: &mut dyn FnMut(f32),
) -> Result<Generated, GenerateError> {
    let Recipe { shape, level, symmetry, .. } = *recipe;
    if !symmetry.levels(shape).contains(&level) {
        return Err(GenerateError::NotOffered { shape, level });
    }
    let steps = budget.steps_or(DEFAULT_STEPS);
    // The techniques and the solver each count their own steps. The one ahead is reported.
    let shown = RefCell::new((progress, 0.0_f32));
    let report = |share: f32| {
        let (progress, most) = &mut *shown.borrow_mut();
        *most = most.max(share.sqrt().sqrt());
        progress(*most);
    };
    let (mut of_logic, mut of_solver) = (report, report);
    let mut shop = Workshop::new(*recipe, steps, [&mut of_logic, &mut of_solver]);
    let mut missed = None;
    let mut stocked = scarce::draw(recipe, &mut shop.dice);
    while let Some(draft) = stocked.take().or_else(|| shop.next().ok()) {
        match shop.rate(&draft) {
            Some(puzzle) if puzzle.rating.level == level => return Ok(puzzle),
            other => missed = other.or(missed),
        }
    }
    let last_resort = || workshop::rated(&shop.best?.1, steps, &mut |_| report(1.0));
    let nearest = missed.or_else(last_resort);
    match nearest {
        Some(puzzle) if puzzle.rating.level == level => Ok(puzzle),
        _ => Err(GenerateError::GaveUp { nearest: nearest.map(Box::new) }),
    }
}
