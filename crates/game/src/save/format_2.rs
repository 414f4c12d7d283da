//! The present save format: lines of text, with a summary first and then the moves.
//!
//! It is read by hand because a JSON or TOML reader would add much to the page's first load, and
//! because the moves must be copied in and out without being spelt anew.

use std::fmt::Write;

use sudoku_chart_engine::{Shape, logic::Level};

use super::{SaveError, code};
use crate::{
    Game, Origin, Summary,
    history::{History, Seen, Stack},
};

const NAME: &str = "sudoku-chart ";
const VERSION: u32 = 2;

pub(super) fn write(summary: &Summary, history: &History) -> String {
    let (done, undone) = (history.done.text(), history.undone.text());
    let (givens, board) = (code::write_chart(&summary.givens), code::write_chart(&summary.chart));
    let mut text = String::with_capacity(256 + 2 * board.len() + done.len() + undone.len());
    _ = write!(text, "{NAME}{VERSION}\nshape {}\norigin ", summary.givens.shape());
    _ = match &summary.origin {
        Origin::Own => write!(text, "own"),
        Origin::Draft => write!(text, "draft"),
        Origin::Generated { level } => write!(text, "generated {}", level.name()),
        Origin::Daily { level, date } => write!(text, "daily {} {date}", level.name()),
    };
    _ = write!(
        text,
        "\ngivens {givens}\nboard {board}\npen {}\ntime {}\nhints {}\nplayed {}\nseen",
        summary.pen_switches, summary.elapsed, summary.hints, summary.played
    );
    for stamp in summary.seen.stamps() {
        _ = write!(text, " {stamp}");
    }
    _ = write!(text, "\ndone\n{done}undone\n{undone}end\n");
    text
}

/// A save whose summary has been read, and whose moves have not.
pub(crate) struct Save<'a> {
    pub(crate) summary: Summary,
    /// From after the line `done` to before the line `end`.
    moves: &'a str,
}

impl<'a> Save<'a> {
    pub(crate) fn read(text: &'a str) -> Result<Self, SaveError> {
        if text.starts_with('{') {
            return Err(SaveError::Outdated);
        }
        let mut lines = Lines(text);
        match lines.next(NAME).and_then(|version| version.parse().ok()) {
            Some(VERSION) => {}
            Some(newer) if newer > VERSION => return Err(SaveError::Version(newer)),
            _ => return Err(SaveError::Line("first")),
        }
        let shape: Shape = lines.field("shape", |text| text.parse().ok())?;
        let summary = Summary {
            origin: lines.field("origin", read_origin)?,
            givens: lines.field("givens", |text| code::read_chart(text, shape))?,
            chart: lines.field("board", |text| code::read_chart(text, shape))?,
            pen_switches: lines.field("pen", |text| text.parse().ok())?,
            elapsed: lines.field("time", read_time)?,
            hints: lines.field("hints", |text| text.parse().ok())?,
            played: lines.field("played", |text| text.parse().ok())?,
            seen: lines.field("seen", read_seen)?,
        };
        let moves = lines.0.strip_prefix("done\n").ok_or(SaveError::Line("done"))?;
        Ok(Self { summary, moves: moves.strip_suffix("end\n").ok_or(SaveError::Line("end"))? })
    }

    /// Whether the moves are those of `history`. This only compares bytes.
    pub(crate) fn has_moves_of(&self, history: &History) -> bool {
        let rest = self.moves.strip_prefix(history.done.text());
        rest.and_then(|rest| rest.strip_prefix("undone\n")) == Some(history.undone.text())
    }

    /// Whether this is the game of `earlier`, with at most some more moves made.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        let earlier_moves = earlier.moves.strip_suffix("undone\n").unwrap_or(earlier.moves);
        self.summary.is_same_puzzle(&earlier.summary) && self.moves.starts_with(earlier_moves)
    }

    pub(crate) fn replay(self) -> Result<Game, SaveError> {
        // No edit or stamp is followed by this word on its line, so the first one is the heading.
        let (done, undone) = self.moves.split_once("undone\n").ok_or(SaveError::Line("undone"))?;
        let stack = |text, before: usize| {
            Stack::read(text, self.summary.givens.shape(), &self.summary.seen)
                .map_err(|at| SaveError::Unreadable(before + at + 1))
        };
        let done = stack(done, 0)?;
        let history = History { undone: stack(undone, done.len())?, done };
        if history.is_too_long() {
            return Err(SaveError::TooLong);
        }
        let board = self.summary.chart.clone();
        let game = Game::replayed(self.summary, history);
        if *game.chart() == board { Ok(game) } else { Err(SaveError::Mismatch) }
    }
}

/// What is left of a save.
struct Lines<'a>(&'a str);

impl<'a> Lines<'a> {
    fn next(&mut self, start: &str) -> Option<&'a str> {
        let (line, rest) = self.0.strip_prefix(start)?.split_once('\n')?;
        self.0 = rest;
        Some(line)
    }

    fn field<T>(
        &mut self,
        name: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, SaveError> {
        let text = self.next(name).map(|text| text.strip_prefix(' ').unwrap_or(text));
        text.and_then(read).ok_or(SaveError::Line(name))
    }
}

pub(crate) fn read_level(name: &str) -> Option<Level> {
    Level::ALL.into_iter().find(|level| level.name() == name)
}

fn read_origin(text: &str) -> Option<Origin> {
    Some(match text.split_once(' ') {
        None if text == "own" => Origin::Own,
        None if text == "draft" => Origin::Draft,
        Some(("generated", level)) => Origin::Generated { level: read_level(level)? },
        Some(("daily", rest)) => {
            let (level, date) = rest.split_once(' ')?;
            Origin::Daily { level: read_level(level)?, date: date.into() }
        }
        _ => return None,
    })
}

fn read_time(text: &str) -> Option<u64> {
    text.parse().ok().filter(|&time| time <= Game::LONGEST_TIME)
}

fn read_seen(text: &str) -> Option<Seen> {
    let stamps = text.split_terminator(' ').map(|stamp| code::read_stamp(stamp, None));
    Seen::new(stamps.collect::<Option<_>>()?)
}
