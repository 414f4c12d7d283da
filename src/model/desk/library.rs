//! The ways to start another game.

use sudoku_chart_engine::{
    Chart,
    format::{self, Puzzle},
};
use sudoku_chart_game::{Edit, Game, Origin, Sitting, shelf};

use super::{Desk, Start};

impl Desk {
    pub(super) fn start(&mut self, start: Start) {
        match start {
            Start::Generated(level) => self.order_puzzle(self.play.settings.choice.shape, level),
            Start::Next(level) => self.order_puzzle(self.game().shape(), level),
            Start::Daily(level) => {
                let host = &self.play.host;
                let begun = shelf::find_daily(&**host, level, &host.today().to_string());
                if begun.is_none_or(|id| self.play.open_saved(&id).is_err()) {
                    self.order_daily(level);
                }
            }
            Start::Givens(givens, origin) => self.begin(givens, origin),
            Start::Read(puzzle, true) => self.open_progress(&puzzle),
            Start::Read(puzzle, false) => self.play.open_givens(puzzle.givens),
            Start::Saved(id) => {
                if let Err(cause) = self.play.open_saved(&id) {
                    self.fail("That game does not open", cause.to_string());
                }
            }
            Start::Again => self.restart(),
            Start::Draft => {
                let draft = self.play.id().to_owned();
                self.begin(self.game().chart().clone(), Origin::Own);
                if !self.play.host.holds_unsaved() {
                    shelf::delete(&*self.play.host, &draft);
                }
            }
        }
    }

    /// Begins a game under the rule chosen in "New game".
    pub(super) fn begin(&mut self, givens: Chart, origin: Origin) {
        let pen = self.play.settings.choice.pen && origin != Origin::Draft;
        self.play.open_new(Game::with_pen(givens, origin, pen));
    }

    fn restart(&mut self) {
        let game = self.game();
        if !self.play.restarts_in_place() {
            let again = Game::with_pen(game.givens().clone(), game.origin().clone(), game.pen());
            self.play.open_new(again);
        } else {
            self.play.pause(false);
            self.play.apply(vec![Edit::Restart]);
            self.play.inform("Restarted. The clock runs on, and Undo brings your work back.");
        }
    }

    /// An address that play could not open by itself.
    pub(super) fn navigate(&mut self, fragment: &str) {
        let fragment = fragment.trim_start_matches('#');
        let (route, payload) = fragment.split_once('=').unwrap_or((fragment, ""));
        if route == "learn" {
            return self.open_lesson(payload);
        }
        self.close_lesson();
        let opened = match route {
            "chart" => format::read_link(payload).map(|givens| self.play.open_givens(givens)),
            "progress" => format::read_progress_link(payload).map(|read| self.open_progress(&read)),
            _ => return,
        };
        match opened {
            Ok(()) => self.play.host.clear_fragment(),
            Err(error) => self.fail("This link cannot be read", error.to_string()),
        }
    }

    /// Resumes the game that began with this very progress, or else begins one.
    fn open_progress(&mut self, puzzle: &Puzzle) {
        let mut game = Game::new(puzzle.givens.clone(), Origin::Own);
        if let Err(refusal) = game.play(progress(puzzle)) {
            return self.fail("This puzzle does not open", refusal.to_string());
        }
        if !game.is_started() {
            return self.play.open_givens(puzzle.givens.clone());
        }
        let host = &*self.play.host;
        let earlier = shelf::find(host, &puzzle.givens).filter(|id| {
            let earlier = Sitting::resume(host, id, 0);
            earlier.is_ok_and(|earlier| began_as(earlier.game(), &game))
        });
        if earlier.is_none_or(|id| self.play.open_saved(&id).is_err()) {
            self.play.open_new(game);
        }
    }
}

/// Whether the first move of `game` left the board that `start` has.
fn began_as(game: &Game, start: &Game) -> bool {
    let mut first = game.clone();
    first.go_to(1).is_ok()
        && first.chart() == start.chart()
        && start.shape().cells().all(|cell| first.notes(cell) == start.notes(cell))
}

/// The entries and notes of `puzzle`, as one move.
fn progress(puzzle: &Puzzle) -> Vec<Edit> {
    let entries = puzzle.position.filled().filter(|&(cell, _)| puzzle.givens.get(cell).is_none());
    let notes = puzzle.givens.shape().cells().zip(puzzle.candidates.iter().flatten());
    let notes = notes
        .filter(|&(cell, _)| puzzle.position.get(cell).is_none())
        .flat_map(|(cell, values)| values.iter().map(move |value| Edit::Note(cell, value)));
    entries.map(|(cell, value)| Edit::Place(cell, value)).chain(notes).collect()
}
