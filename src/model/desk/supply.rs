//! New puzzles: the one that the player is waiting for, and the one kept ready.

use sudoku_chart_advisor::{Answer, Request};
use sudoku_chart_engine::{
    Shape,
    generate::{self, GenerateError, Generated, Recipe, Symmetry},
    logic::Level,
};
use sudoku_chart_game::Origin;

use super::{Coach, Desk, Lane, RESTOCK, SLOW};
use crate::model::{Choice, Timer};

/// A kind of puzzle; any one of its kind will do.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Order {
    pub(super) shape: Shape,
    pub(super) level: Level,
    symmetry: Symmetry,
    origin: Origin,
}

impl From<Choice> for Order {
    fn from(Choice { shape, level, symmetry, .. }: Choice) -> Self {
        Self { shape, level, symmetry, origin: Origin::Generated { level } }
    }
}

#[derive(Default)]
pub(super) struct Supply {
    /// What the worker is making, or has made.
    pub(super) order: Option<Order>,
    made: Option<Result<Generated, GenerateError>>,
    pub(super) progress: f32,
    /// Whether the player is waiting for it.
    pub(super) wanted: bool,
    /// Whether that wait is long enough to show.
    pub(super) slow: bool,
}

impl Desk {
    pub(super) fn order_puzzle(&mut self, shape: Shape, level: Level) {
        self.configure(
            self.play
                .settings
                .with(|settings| (settings.choice.shape, settings.choice.level) = (shape, level)),
        );
        self.stock_choice();
        self.wait_for_puzzle();
    }

    pub(super) fn order_daily(&mut self, level: Level) {
        let date = self.play.host.today();
        let origin = Origin::Daily { level, date: date.to_string() };
        let order = Order { shape: Shape::CLASSIC, level, symmetry: Symmetry::default(), origin };
        self.place_order(order, generate::daily(date.year, date.month, date.day, level));
        self.wait_for_puzzle();
    }

    /// Has the next puzzle made in the background.
    pub(super) fn restock(&mut self) {
        let Choice { shape, level, symmetry, .. } = self.play.settings.choice;
        if !self.supply.wanted && symmetry.levels(shape).contains(&level) {
            self.stock_choice();
        }
    }

    fn stock_choice(&mut self) {
        let order = Order::from(self.play.settings.choice);
        let recipe =
            Recipe::new(order.shape, order.level, self.play.host.seed()).symmetry(order.symmetry);
        self.place_order(order, recipe);
    }

    fn place_order(&mut self, order: Order, recipe: Recipe) {
        if self.supply.order.as_ref() != Some(&order) {
            self.supply = Supply { order: Some(order), ..Supply::default() };
            self.workers.ask(Lane::Supply, &Request::Generate(recipe));
        }
    }

    fn wait_for_puzzle(&mut self) {
        self.reset_coach();
        self.supply.wanted = true;
        self.play.host.start_timer(Timer::Slow, SLOW);
        self.deliver();
    }

    pub(super) fn stop_waiting_for_puzzle(&mut self) {
        if self.supply.wanted {
            self.workers.cancel(Lane::Supply);
            self.supply = Supply::default();
        }
    }

    pub(super) fn supplied(&mut self, answer: Result<Box<Answer>, String>) {
        match answer.map(|answer| *answer) {
            Ok(Answer::Generated(made)) => {
                self.supply.made = Some(made);
                self.deliver();
            }
            Ok(_) => {}
            Err(cause) => {
                if std::mem::take(&mut self.supply).wanted {
                    self.fail("No new puzzle", cause);
                }
            }
        }
    }

    fn deliver(&mut self) {
        if !self.supply.wanted || self.supply.made.is_none() {
            return;
        }
        let Supply { order: Some(order), made: Some(made), .. } = std::mem::take(&mut self.supply)
        else {
            return;
        };
        match made {
            Ok(puzzle) => {
                self.begin(puzzle.givens, order.origin);
                self.play.host.start_timer(Timer::Restock, RESTOCK);
            }
            Err(GenerateError::GaveUp { nearest }) => self.coach = Coach::Shortfall(order, nearest),
            Err(error) => self.fail("No new puzzle", error.to_string()),
        }
    }
}
