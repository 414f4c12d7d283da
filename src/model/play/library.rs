//! Bringing a game to the board: the last one, a link's or a new one. See `docs/storage.md`.

use sudoku_chart_engine::{Chart, format, generate, logic::Level};
use sudoku_chart_game::{Game, Origin, SaveError, Sitting, Store, shelf};

use super::{Event, Play, Wish};
use crate::model::{Host, Settings, SharedHost, words};

/// Opens a stored game. Only the desk has a reader for every format.
type Resume = fn(&dyn Store, &str, u64) -> Result<Sitting, SaveError>;

/// The givens of a `#chart=` link that can be read.
fn linked(fragment: &str) -> Option<Chart> {
    format::read_link(fragment.strip_prefix("#chart=")?).ok()
}

/// A number that no other tab has.
fn tab(host: &dyn Host) -> u64 {
    host.seed() ^ host.now()
}

fn sit_down(host: &dyn Host, game: Game) -> Sitting {
    Sitting::begin(host, game, host.now(), tab(host))
}

/// The game that these givens already have, or else a new one.
fn sit_down_to(host: &dyn Host, givens: Chart) -> Sitting {
    let earlier = shelf::find(host, &givens);
    let earlier = earlier.and_then(|id| Sitting::resume(host, &id, tab(host)).ok());
    let earlier = earlier.filter(|earlier| !matches!(earlier.game().origin(), Origin::Draft));
    earlier.unwrap_or_else(|| sit_down(host, Game::new(givens, Origin::Own)))
}

impl Play {
    /// The page as it opens at an address that ends in `fragment`: with the link's game, else the
    /// one that was last on screen, else a first puzzle. A save that does not open is left as it is.
    pub(crate) fn start(host: SharedHost, fragment: &str, resume: Resume) -> Self {
        let link = linked(fragment);
        let by_link = link.is_some();
        let found = match link {
            Some(givens) => Ok(sit_down_to(&*host, givens)),
            None => host
                .current_game()
                .map_or(Err(SaveError::Missing), |id| resume(&*host, &id, tab(&*host))),
        };
        let mut trouble = None;
        let sitting = found.unwrap_or_else(|cause| {
            trouble = (!matches!(cause, SaveError::Missing)).then_some(cause);
            let origin = Origin::Generated { level: Level::Easy };
            sit_down(&*host, Game::new(generate::starter(host.seed()), origin))
        });
        let mut play = Self::with_sitting(host, sitting);
        play.pause(play.host.paused_game().as_deref() == Some(play.id()));
        play.select_in_draft();
        play.changed();
        if let Some(cause) = trouble {
            play.warn(format!("Your last game is kept, but does not open: {cause}."));
        }
        if by_link {
            // With the link gone from the address, a reload shows the game that is then on screen.
            play.host.clear_fragment();
        } else if !fragment.is_empty() {
            play.navigate(fragment.into());
        }
        play
    }

    /// Whether the store is in a format that only the desk can bring up to date.
    pub(crate) fn needs_upgrade(host: &dyn Host) -> bool {
        Settings::outdated(host).is_some()
            || host.current_game().is_some_and(|id| shelf::is_outdated(host, &id))
    }

    pub(super) fn navigate(&mut self, fragment: String) {
        match linked(&fragment) {
            Some(givens) => {
                self.open_givens(givens);
                self.host.clear_fragment();
            }
            None => self.events.push(Event::Wish(Wish::Navigate(fragment))),
        }
    }

    /// Resumes the game of these givens, or begins one.
    pub(crate) fn open_givens(&mut self, givens: Chart) {
        self.stop_clock();
        self.open(sit_down_to(&*self.host, givens));
    }

    pub(crate) fn open_new(&mut self, game: Game) {
        self.open(sit_down(&*self.host, game));
    }

    pub(crate) fn open_saved(&mut self, id: &str) -> Result<(), SaveError> {
        self.stop_clock();
        self.open(Sitting::resume(&*self.host, id, tab(&*self.host))?);
        Ok(())
    }

    fn open(&mut self, sitting: Sitting) {
        self.stop_clock();
        let old = self.game();
        let blank = !old.is_started() && old.givens().filled().next().is_none();
        if blank && self.id() != sitting.id() {
            shelf::delete(&*self.host, self.id());
        }
        *self = Self {
            focus_requests: self.focus_requests + 1,
            speech: std::mem::take(&mut self.speech),
            events: vec![Event::Opened],
            ..Self::with_sitting(self.host.clone(), sitting)
        };
        self.host.set_paused_game(None);
        self.select_in_draft();
        self.speak(words::title(self.game().summary()));
        self.changed();
    }

    /// Takes up what another tab stored.
    pub(super) fn follow_other_tab(&mut self, key: &str) {
        let host = &*self.host;
        // A game that this tab left unsaved may have moves that the other tab's text lacks.
        let left = shelf::id_in(key).filter(|&id| id != self.id() && host.holds_unsaved());
        let left = left.and_then(|id| Sitting::resume(host, id, tab(host)).ok());
        host.yield_key(key);
        if let Some(mut left) = left {
            left.follow(host, key);
        }
        if key == Settings::KEY {
            self.settings = Settings::load(&*self.host);
        } else if self.sitting.follow(&*self.host, key) {
            self.changed();
        }
        self.point_at_game();
    }

    /// A game goes on in a copy if a newer release writes over its save.
    pub(super) fn point_at_game(&self) {
        if self.host.current_game().as_deref() != Some(self.id()) {
            self.host.set_current_game(self.id());
        }
    }
}
