//! What the player has solved, by shape and level.

use sudoku_chart_engine::{Shape, logic::Level};

use super::{names, result::Solved};
use crate::{Store, store::RESULT};

/// The solved games of one shape and level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// Their shape.
    pub shape: Shape,
    /// `None` for puzzles that the player brought.
    pub level: Option<Level>,
    /// How many there are.
    pub solved: usize,
    /// The shortest time in milliseconds, of those solved with no hint.
    pub best: Option<u64>,
    /// The mean time. Neither counts a replay, or a game played partly off the clock.
    pub mean: Option<u64>,
    /// The hints used in all of them.
    pub hints: u64,
}

fn tally_of(games: &[Solved]) -> Tally {
    let times = || games.iter().filter_map(|game| game.time);
    let total: u128 = times().map(u128::from).sum();
    Tally {
        shape: games[0].shape,
        level: games[0].level,
        solved: games.len(),
        best: games.iter().filter(|game| game.hints == 0).filter_map(|game| game.time).min(),
        mean: total.checked_div(times().count() as u128).map(|mean| mean as u64),
        hints: games.iter().map(|game| u64::from(game.hints)).sum(),
    }
}

/// A tally for each shape and level with a solved game: small charts first, then easy levels.
pub fn statistics(store: &dyn Store) -> Vec<Tally> {
    let read = |id: &String| Solved::read(&store.read(&format!("{RESULT}{id}"))?);
    let mut games: Vec<Solved> = names(store, RESULT).iter().filter_map(read).collect();
    let group = |game: &Solved| (game.shape.size(), game.shape, game.level.is_none(), game.level);
    games.sort_unstable_by_key(group);
    games.chunk_by(|a, b| group(a) == group(b)).map(tally_of).collect()
}

/// The tally of one shape and level, if a game of it was solved.
pub fn tally(store: &dyn Store, shape: Shape, level: Option<Level>) -> Option<Tally> {
    statistics(store).into_iter().find(|tally| (tally.shape, tally.level) == (shape, level))
}
