//! The status line: the one thing that most needs saying.

use sudoku_chart_engine::{Cell, Conflict};

use super::{Coach, Model, scene::Faults, words};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tone {
    Plain,
    Warning,
    Success,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub(crate) text: String,
    pub(crate) tone: Tone,
}

impl Model {
    /// Puts `text` in the status line until the player's next gesture.
    pub(super) fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), tone });
    }

    pub(super) fn inform(&mut self, text: impl Into<String>) {
        self.say(Tone::Plain, text);
    }

    pub(super) fn warn(&mut self, text: impl Into<String>) {
        self.say(Tone::Warning, text);
    }

    pub(super) fn status(&self, faults: &Faults) -> Notice {
        let notice = |tone, text| Notice { text, tone };
        if let Some(why) = self.why_not() {
            return notice(Tone::Plain, why);
        }
        if let Some(typed) = self.typed {
            let digit = typed.digit;
            return notice(
                Tone::Plain,
                format!("{digit}… Type a second digit, or Enter for {digit}."),
            );
        }
        if let Some(said) = &self.notice {
            return said.clone();
        }
        if let Some(text) = self.viewing() {
            return notice(Tone::Plain, text.into());
        }
        if !faults.conflicts.is_empty() {
            return notice(Tone::Warning, self.conflicts_in_words(&faults.conflicts));
        }
        if !faults.dead.is_empty() {
            return notice(
                Tone::Warning,
                format!("No conflicts, but nothing is allowed in {}.", words::list(&faults.dead)),
            );
        }
        match faults.open {
            0 => notice(Tone::Success, "Solved! Every row, column and region is complete.".into()),
            _ if self.unsaved => notice(
                Tone::Warning,
                "Not saved: this browser’s storage is full or blocked. Keep this tab open.".into(),
            ),
            open if self.is_draft() => {
                let givens = words::count(self.shape().cell_count() - open, "given");
                notice(Tone::Plain, format!("No conflicts. {givens} so far."))
            }
            open => {
                let notes = if self.noting { " Writing notes." } else { "" };
                notice(
                    Tone::Plain,
                    format!("No conflicts. {} to go.{notes}", words::count(open, "cell")),
                )
            }
        }
    }

    /// What the board shows, when that is not the game.
    fn viewing(&self) -> Option<&'static str> {
        Some(match (&self.lesson, &self.coach) {
            (Some(lesson), _) if !lesson.awaits_answer() => "",
            (Some(lesson), _) if lesson.asks_for_placement() => {
                "Select a cell, then the value that goes in it."
            }
            (Some(_), _) => "Select a cell, then a note that can be removed from it.",
            (None, Coach::Walk { .. }) => "This is a walkthrough. Your game is untouched.",
            (None, Coach::Solution(_)) => "Showing the solution. Your game is untouched.",
            _ => return None,
        })
    }

    fn why_not(&self) -> Option<String> {
        let places: Vec<String> =
            self.blockers().iter().map(|why| words::place_in(why.unit, why.by)).collect();
        let value = self.symbols().show(self.why.filter(|_| !places.is_empty())?);
        Some(format!("Why not {value} here? It is already {}.", places.join(", and ")))
    }

    /// The selected cell's clash if it has one, else all of them in brief.
    fn conflicts_in_words(&self, conflicts: &[Conflict]) -> String {
        let holds =
            |cell: Cell| conflicts.iter().filter(move |conflict| conflict.cells.contains(&cell));
        let own: Vec<Conflict> = self.selected.into_iter().flat_map(holds).cloned().collect();
        match (self.selected, conflicts.len() - own.len()) {
            (Some(cell), 0) => words::clash(cell, &own, self.symbols()),
            (Some(cell), others) if !own.is_empty() => {
                let others = words::count(others, "other conflict");
                format!("{} {others} too.", words::clash(cell, &own, self.symbols()))
            }
            _ => {
                let brief = |conflict: &Conflict| {
                    format!("{} in {}", self.symbols().show(conflict.value), conflict.unit)
                };
                format!(
                    "{}: {}.",
                    words::count(conflicts.len(), "conflict"),
                    words::list(conflicts.iter().map(brief))
                )
            }
        }
    }
}
