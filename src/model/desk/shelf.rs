//! "Your games": which stored games are on show, and what is said of them.

use sudoku_chart_game::{
    Summary,
    shelf::{self, Listed, Restored},
};

use crate::model::{Host, words};

const PAGE: usize = 20;
const DAY: u64 = 24 * 60 * 60 * 1000;

/// A save that cannot be read counts as in progress, so that it is seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pile {
    InProgress,
    Solved,
}

impl Pile {
    pub(crate) const ALL: [Self; 2] = [Self::InProgress, Self::Solved];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::InProgress => "In progress",
            Self::Solved => "Solved",
        }
    }
}

#[derive(Debug)]
struct Entry {
    game: Listed,
    pile: Pile,
    /// Whether its moves have been replayed, to see that it opens.
    tried: bool,
}

fn entries(host: &dyn Host) -> Vec<Entry> {
    let entry = |game: Listed| {
        let solved = game.summary.as_ref().is_ok_and(Summary::is_solved);
        Entry { game, pile: if solved { Pile::Solved } else { Pile::InProgress }, tried: false }
    };
    shelf::list(host).into_iter().map(entry).collect()
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Request {
    Show(Pile),
    Turn(usize),
    /// Asks whether to delete this game, or stops asking.
    Doubt(Option<String>),
    Delete(String),
    BackedUp,
    /// A file's bytes, or why there are none.
    Restore(Result<Vec<u8>, String>),
}

#[derive(Debug)]
pub(crate) struct Shelf {
    games: Vec<Entry>,
    pub(crate) pile: Pile,
    /// From 0.
    pub(crate) page: usize,
    /// The game that the player is being asked about deleting.
    pub(crate) doubted: Option<String>,
    /// How the last request went.
    pub(crate) report: Result<String, String>,
}

impl Shelf {
    pub(crate) fn new(host: &dyn Host) -> Self {
        let (games, report) = (entries(host), Ok(String::new()));
        let mut shelf = Self { games, pile: Pile::InProgress, page: 0, doubted: None, report };
        shelf.try_page(host);
        shelf
    }

    pub(crate) fn update(&mut self, host: &dyn Host, request: Request) {
        (self.doubted, self.report) = (None, Ok(String::new()));
        match request {
            Request::Show(pile) => (self.pile, self.page) = (pile, 0),
            Request::Turn(page) => self.page = page,
            Request::Doubt(id) => self.doubted = id,
            Request::Delete(id) => {
                shelf::delete(host, &id);
                self.games.retain(|entry| entry.game.id != id);
                self.report = Ok("The game was deleted.".into());
            }
            Request::BackedUp => {
                let games = words::count(self.games.len(), "game");
                self.report = Ok(format!("The backup has {games}, your statistics and settings."));
            }
            Request::Restore(file) => {
                let restored = file.and_then(|file| {
                    shelf::restore(host, &file).map_err(|cause| cause.to_string())
                });
                self.report = restored
                    .map_err(|cause| format!("Nothing was restored from that file: {cause}."))
                    .and_then(restored_in_words);
                self.games = entries(host);
            }
        }
        self.page = self.page.min(self.pages() - 1);
        self.try_page(host);
    }

    /// The list comes from summaries, which do not show damage among the moves.
    fn try_page(&mut self, host: &dyn Host) {
        let of_pile = self.games.iter_mut().filter(|entry| entry.pile == self.pile);
        for entry in of_pile.skip(self.page * PAGE).take(PAGE).filter(|entry| !entry.tried) {
            entry.tried = true;
            if let Err(cause) = shelf::open(host, &entry.game.id, 0) {
                entry.game.summary = Err(cause);
            }
        }
    }

    fn games_of(&self, pile: Pile) -> impl Iterator<Item = &Listed> {
        self.games.iter().filter(move |entry| entry.pile == pile).map(|entry| &entry.game)
    }

    pub(crate) fn count(&self, pile: Pile) -> usize {
        self.games_of(pile).count()
    }

    pub(crate) fn pages(&self) -> usize {
        self.count(self.pile).div_ceil(PAGE).max(1)
    }

    pub(crate) fn on_page(&self) -> impl Iterator<Item = &Listed> {
        self.games_of(self.pile).skip(self.page * PAGE).take(PAGE)
    }
}

pub(crate) fn title(game: &Listed) -> String {
    match &game.summary {
        Ok(game) => words::title(game),
        Err(_) => "A game that does not open".into(),
    }
}

/// "Today", "Yesterday" or "2026-12-23".
pub(crate) fn day(host: &dyn Host, time: u64) -> String {
    match host.date_at(time) {
        date if date == host.today() => "Today".into(),
        date if date == host.date_at(host.now().saturating_sub(DAY)) => "Yesterday".into(),
        date => date.to_string(),
    }
}

/// "12 of 45 filled · 4:07", or "Solved · 9:12 · 2 hints".
pub(crate) fn progress(game: &Summary) -> String {
    let givens = game.givens.filled().count();
    let filled = game.chart.filled().count().saturating_sub(givens);
    let state = match game.is_solved() {
        true => "Solved".into(),
        false => format!("{filled} of {} filled", game.givens.shape().cell_count() - givens),
    };
    let time = (game.elapsed >= 1000).then(|| words::time(game.elapsed));
    let hints = (game.hints > 0).then(|| words::count(game.hints as usize, "hint"));
    [Some(state), time, hints].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// An error if some games found no room.
fn restored_in_words(restored: Restored) -> Result<String, String> {
    let Restored { added, copied, present, refused, results, settings_taken, settings_kept } =
        restored;
    let games = |number| words::count(number, "game");
    let sentences = [
        (added > 0, format!("Added {}.", games(added))),
        (copied > 0, format!("Kept both versions of {} that differed.", games(copied))),
        (present > 0, format!("You already had {}.", games(present))),
        (results > 0, format!("Added {} to your statistics.", words::count(results, "result"))),
        (settings_taken, "Restored your settings.".into()),
        (settings_kept, "Your present settings were kept.".into()),
        (refused > 0, format!("Storage is full or blocked: {} did not fit.", games(refused))),
    ];
    let said: Vec<String> =
        sentences.into_iter().filter_map(|(holds, sentence)| holds.then_some(sentence)).collect();
    match said.join(" ") {
        text if refused > 0 => Err(text),
        text if text.is_empty() => Ok("That backup holds nothing new.".into()),
        text => Ok(text),
    }
}
