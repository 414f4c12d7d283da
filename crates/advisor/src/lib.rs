//! Everything that can take longer than a frame, as questions and answers.
//!
//! The page links only the types. The worker links [`Advisor`], and with it the solver, the
//! techniques, the generator, the readers and the writers.

mod collection;
mod draft;
mod hint;
mod progress;

use std::{
    io::{self, Read},
    slice,
};

use serde::{Deserialize, Serialize};
use sudoku_chart_engine::{
    Budget, Chart, Shape,
    format::{self, Format, Puzzle},
    generate::{self, Exercise, GenerateError, Generated, Recipe},
    logic::{self, Position, Rating, Technique},
    solve::{self, Count, Outcome},
};
use sudoku_chart_game::Game;

use self::collection::Collection;
pub use self::{
    collection::{Listing, Reading, Unread},
    draft::Verdict,
    hint::{Hint, Walk},
    progress::Trouble,
};

/// Changes whenever [`Request`] or [`Answer`] does. The worker's files are not named by their
/// content, so a cached worker can meet a newer page.
pub const PROTOCOL: u32 = 3;

/// Where the counting of solutions stops.
const COUNT_UP_TO: u64 = 1_000;
/// Half a second or so: past the second solution, the number is only of passing interest.
const COUNT_BUDGET: Budget = Budget::steps(40_000_000);

/// Receives the share of the work done, from 0 to 1.
type Progress<'a> = &'a mut dyn FnMut(f32);

/// A question for the worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// A solution that keeps the player's entries, or what stands in its way.
    Check(Game),
    /// A solution, keeping the player's entries if one does.
    Solve(Game),
    /// The next step from the player's position.
    Hint(Game),
    /// Every step from the player's position.
    Walk(Game),
    /// How many solutions these givens have.
    Judge(Chart),
    /// The same, as a number.
    Count(Chart),
    /// How hard these givens are.
    Rate(Chart),
    /// A new puzzle.
    Generate(Recipe),
    /// A position that calls for a technique, from a seed.
    Practise(Technique, Shape, u64),
    /// The puzzles in the bytes that come with the request.
    Read(Reading),
    /// A puzzle as text. Some writers check their work with the readers and the solver.
    Write(Format, Box<Puzzle>),
}

/// The answer to a [`Request`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// For `Check` and `Solve`.
    Solution(Solution),
    /// For `Hint`.
    Hint(Hint),
    /// For `Walk`.
    Walk(Walk),
    /// For `Judge`.
    Verdict(Verdict),
    /// For `Count`.
    Count(Count),
    /// For `Rate`: the rating, or why there is none.
    Rating(Result<Rating, String>),
    /// For `Generate`.
    Generated(Result<Generated, GenerateError>),
    /// For `Practise`.
    Exercise(Box<Exercise>),
    /// For `Read`.
    Listing(Result<Listing, Unread>),
    /// For `Write`: the text, or why the format cannot hold the puzzle.
    Text(Result<String, String>),
    /// For any request that cannot be met.
    Trouble(Trouble),
}

/// A full, valid chart that agrees with the givens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    /// The chart.
    pub chart: Chart,
    /// Whether the givens are known to have no other.
    pub unique: bool,
}

/// A message from the worker to the page.
#[derive(Debug, Serialize, Deserialize)]
pub enum Message {
    /// The worker is listening, and speaks this [`PROTOCOL`].
    Ready(u32),
    /// The share of the work done. The first is sent as soon as a request arrives.
    Progress(f32),
    /// The work is done.
    Answer(Box<Answer>),
}

/// Answers requests. It remembers the last givens it solved, as a game asks about them often,
/// and the last collection it read.
#[derive(Default)]
pub struct Advisor {
    solved: Option<(Chart, Outcome)>,
    collection: Option<Collection>,
}

impl Advisor {
    /// Works out the answer, within the engine's default budgets.
    pub fn answer(&mut self, request: &Request, progress: Progress<'_>) -> Answer {
        self.answer_with(request, &mut io::empty(), progress)
    }

    /// The same, for a request that may come with `bytes`.
    pub fn answer_with(
        &mut self,
        request: &Request,
        bytes: &mut dyn Read,
        progress: Progress<'_>,
    ) -> Answer {
        let budget = Budget::default();
        match request {
            Request::Check(game) => self.check(game, progress).map(Answer::Solution),
            Request::Solve(game) => self.solve(game, progress).map(Answer::Solution),
            Request::Hint(game) => self
                .check(game, progress)
                .and_then(|solution| hint::next(game, &solution, progress))
                .map(Answer::Hint),
            Request::Walk(game) => self.walk(game, progress).map(Answer::Walk),
            Request::Judge(chart) => draft::judge(chart, progress).map(Answer::Verdict),
            Request::Count(givens) => Ok(Answer::Count(self.count(givens, progress))),
            &Request::Read(reading) => Ok(Answer::Listing(collection::list(
                &mut self.collection,
                reading,
                bytes,
                progress,
            ))),
            Request::Write(format, puzzle) => {
                let text = format::write(*format, slice::from_ref(puzzle));
                Ok(Answer::Text(text.map_err(|error| error.to_string())))
            }
            Request::Rate(givens) => self.rate(givens, progress).map(Answer::Rating),
            Request::Generate(recipe) => {
                Ok(Answer::Generated(generate::generate(recipe, budget, progress)))
            }
            &Request::Practise(technique, shape, seed) => {
                generate::practice(technique, shape, seed, budget, progress)
                    .map(|exercise| Answer::Exercise(Box::new(exercise)))
                    .ok_or(Trouble::GaveUp)
            }
        }
        .unwrap_or_else(Answer::Trouble)
    }

    fn outcome(&mut self, givens: &Chart, progress: Progress<'_>) -> &Outcome {
        self.solved.take_if(|(solved, _)| solved != givens);
        let solve =
            || (givens.clone(), solve::solve_with_progress(givens, Budget::default(), progress));
        &self.solved.get_or_insert_with(solve).1
    }

    fn check(&mut self, game: &Game, progress: Progress<'_>) -> Result<Solution, Trouble> {
        progress::check(game, self.outcome(game.givens(), progress), progress)
    }

    fn solve(&mut self, game: &Game, progress: Progress<'_>) -> Result<Solution, Trouble> {
        match self.check(game, progress) {
            Err(Trouble::Wrong { .. }) => self.check(&restarted(game.givens()), progress),
            result => result,
        }
    }

    /// From the player's position or, if that holds a mistake, from the givens.
    fn walk(&mut self, game: &Game, progress: Progress<'_>) -> Result<Walk, Trouble> {
        let solution = self.solve(game, progress)?;
        let sound = progress::is_part_of(game.chart(), &solution.chart);
        let fresh = restarted(game.givens());
        let from = if sound && !game.chart().is_complete() { game } else { &fresh };
        Ok(hint::walk(from, &solution, progress))
    }

    fn count(&mut self, givens: &Chart, progress: Progress<'_>) -> Count {
        match self.outcome(givens, progress) {
            Outcome::None => Count::Exactly(0),
            Outcome::Unique(_) => Count::Exactly(1),
            Outcome::Multiple(..) => {
                match solve::count_solutions(givens, COUNT_UP_TO, COUNT_BUDGET) {
                    Count::GaveUp => Count::AtLeast(2),
                    count => count,
                }
            }
            Outcome::GaveUp => Count::GaveUp,
        }
    }

    fn rate(
        &mut self,
        givens: &Chart,
        progress: Progress<'_>,
    ) -> Result<Result<Rating, String>, Trouble> {
        if let Outcome::Multiple(..) = self.outcome(givens, progress) {
            return Ok(Err("it has more than one solution".into()));
        }
        self.check(&restarted(givens), progress)?;
        let position = Position::new(givens).known_unique();
        Ok(logic::rate(&position, Budget::default(), progress).map_err(|error| error.to_string()))
    }
}

fn restarted(givens: &Chart) -> Game {
    Game::new(givens.clone(), sudoku_chart_game::Origin::Own)
}
