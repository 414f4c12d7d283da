//! The stored games, and the ways to start another. See `docs/storage.md`.

use sudoku_chart_engine::{Chart, Shape, format, generate, logic::Level};
use sudoku_chart_game::{Edit, Game, Origin};

use super::{Coach, Date, Dialog, Host, Model, Notice, Settings, Start, Tone, settings};

const PREFIX: &str = "sudoku-chart.game.";

fn key(id: &str) -> String {
    format!("{PREFIX}{id}")
}

/// Sorts by age, and differs between tabs.
fn new_id(host: &dyn Host) -> String {
    format!("{:013}-{:04x}", host.now(), host.seed() as u16)
}

fn load(host: &dyn Host, id: &str) -> Option<Result<Game, String>> {
    Some(Game::load(&host.read(&key(id))?).map_err(|error| error.to_string()))
}

/// One line of "Your games".
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SavedGame {
    pub(crate) id: String,
    pub(crate) current: bool,
    pub(crate) begun: Option<Date>,
    /// The game, or why it does not open.
    pub(crate) game: Result<Game, String>,
}

/// The game that was last on screen, or else a first puzzle. A save that does not open is left
/// as it is.
pub(super) fn resume(host: &dyn Host) -> (String, Game, Option<Notice>) {
    let notice = match host.current_game().and_then(|id| Some((load(host, &id)?, id))) {
        Some((Ok(game), id)) => {
            host.set_current_game(&id);
            return (id, game, None);
        }
        Some((Err(cause), _)) => Some(Notice {
            text: format!("Your last game is kept, but does not open: {cause}."),
            tone: Tone::Warning,
        }),
        None => None,
    };
    let id = new_id(host);
    host.set_current_game(&id);
    (
        id,
        Game::new(generate::starter(host.seed()), Origin::Generated { level: Level::Easy }),
        notice,
    )
}

impl Model {
    pub(super) fn store(&mut self) {
        self.unsaved = !self.host.write(&key(&self.id), &self.game.save());
    }

    /// Every stored game, newest first.
    pub(crate) fn saved_games(&self) -> Vec<SavedGame> {
        let mut keys = self.host.keys();
        keys.sort_unstable_by(|a, b| b.cmp(a));
        keys.dedup();
        let saved = |id: &str| {
            Some(SavedGame {
                id: id.into(),
                current: id == self.id,
                begun: id
                    .split('-')
                    .next()
                    .and_then(|time| time.parse().ok())
                    .map(|time| self.host.date_at(time)),
                game: load(self.host.as_ref(), id)?,
            })
        };
        keys.iter().filter_map(|key| saved(key.strip_prefix(PREFIX)?)).collect()
    }

    fn find_saved(&self, wanted: impl Fn(&Game) -> bool) -> Option<String> {
        let mut saved = self.saved_games().into_iter();
        saved.find(|saved| saved.game.as_ref().is_ok_and(&wanted)).map(|saved| saved.id)
    }

    pub(super) fn start(&mut self, start: Start) {
        match start {
            Start::Generated(level) => self.order_puzzle(level),
            Start::Daily(level) => {
                let origin = Origin::Daily { level, date: self.host.today().to_string() };
                match self.find_saved(|game| *game.origin() == origin) {
                    Some(id) => self.open_saved(id),
                    None => self.order_daily(level),
                }
            }
            Start::Givens(givens, origin) => self.begin(givens, origin),
            Start::Pasted(text, shape) => self.open_pasted(text, shape),
            Start::Saved(id) => self.open_saved(id),
            Start::Again => {
                let (givens, origin) = (self.game.givens().clone(), self.game.origin().clone());
                self.open_new(Game::with_pen(givens, origin, self.game.pen()));
            }
            Start::Draft => {
                let draft = self.id.clone();
                self.begin(self.game.chart().clone(), Origin::Own);
                if !self.unsaved {
                    self.delete(&draft);
                }
            }
        }
    }

    /// Begins a game under the rule chosen in "New game".
    pub(super) fn begin(&mut self, givens: Chart, origin: Origin) {
        let pen = self.settings.choice.pen && origin != Origin::Draft;
        self.open_new(Game::with_pen(givens, origin, pen));
    }

    pub(super) fn open_link(&mut self, payload: &str) {
        match format::read_link(payload) {
            Ok(givens) => {
                // Once the link is gone from the address, a reload resumes the game.
                self.host.clear_fragment();
                self.open_new(Game::new(givens, Origin::Own));
                let givens = self.game.givens();
                let begun = |game: &Game| {
                    game.is_started() && game.givens() == givens && !game.chart().is_complete()
                };
                if givens.filled().next().is_some()
                    && let Some(id) = self.find_saved(begun)
                {
                    self.coach = Coach::Earlier(id);
                }
            }
            Err(error) => self.fail("This link cannot be read", error.to_string()),
        }
    }

    fn open_pasted(&mut self, text: String, shape: Option<Shape>) {
        // A stray character reads as a chart of one cell, which nobody means.
        let read = match text.trim().chars().count() {
            1 if shape.is_none() => Err("one character is not a puzzle".to_owned()),
            _ => format::read(&text, shape).map_err(|error| error.to_string()),
        };
        let puzzles = match read {
            Ok(puzzles) => puzzles,
            Err(cause) => return self.dialog = Some(Dialog::Paste(Some((text, cause)))),
        };
        let Some(puzzle) = puzzles.first() else { return };
        self.begin(puzzle.givens.clone(), Origin::Own);

        let shape = puzzle.givens.shape();
        let entries =
            puzzle.position.filled().filter(|&(cell, _)| puzzle.givens.get(cell).is_none());
        let notes = shape.cells().zip(puzzle.candidates.iter().flatten());
        let notes = notes
            .filter(|&(cell, _)| puzzle.position.get(cell).is_none())
            .flat_map(|(cell, values)| values.iter().map(move |value| Edit::Note(cell, value)));
        let progress: Vec<Edit> =
            entries.map(|(cell, value)| Edit::Place(cell, value)).chain(notes).collect();
        if !progress.is_empty() {
            self.play_for_player(progress);
        }
        if puzzles.len() > 1 {
            self.inform(format!("That text holds {} puzzles. This is the first.", puzzles.len()));
        }
    }

    fn open_saved(&mut self, id: String) {
        match load(self.host.as_ref(), &id) {
            Some(Ok(game)) => self.open(id, game),
            Some(Err(cause)) => self.fail("That game does not open", cause),
            None => self.warn("That game was deleted in another tab."),
        }
    }

    fn open_new(&mut self, game: Game) {
        self.open(new_id(self.host.as_ref()), game);
    }

    fn open(&mut self, id: String, game: Game) {
        let old = &self.game;
        let easily_had_again = *old.origin() != Origin::Own
            || old.givens().filled().next().is_none()
            || old.givens() == game.givens();
        if !old.is_started() && !self.studied && easily_had_again {
            self.host.remove(&key(&self.id));
        }
        if self.lesson.take().is_some() {
            self.host.clear_fragment();
        }
        self.host.set_current_game(&id);
        (self.id, self.game, self.studied) = (id, game, false);
        self.selected = self.shape().cells().next().filter(|_| self.is_draft());
        (self.typed, self.noting, self.zoomed, self.notice) = (None, false, false, None);
        self.focus_requests += 1;
        self.stop_waiting_for_puzzle();
        self.changed();
    }

    pub(super) fn delete(&mut self, id: &str) {
        self.host.remove(&key(id));
    }

    /// Takes up what another tab stored, so that neither writes over the other's moves.
    pub(super) fn follow_other_tab(&mut self, changed: &str) {
        if changed == settings::KEY {
            self.settings = Settings::load(self.host.as_ref());
        } else if changed == key(&self.id) {
            match load(self.host.as_ref(), &self.id) {
                Some(Ok(game)) if game == self.game => {}
                Some(Ok(game)) => {
                    self.game = game;
                    self.reset_coach();
                }
                // A newer release wrote it, so this tab goes on in a copy.
                Some(Err(_)) => {
                    self.id = new_id(self.host.as_ref());
                    self.host.set_current_game(&self.id);
                    self.store();
                }
                None => self.store(),
            }
        }
    }
}
