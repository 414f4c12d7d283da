//! The status line: the one thing that most needs saying.

use sudoku_chart_engine::{Cell, Conflict, Unit, UnitKind};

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
            (None, Coach::Walk { walk, .. })
                if walk.start.chart() != self.game.chart() && !self.game.chart().is_complete() =>
            {
                "An entry is wrong, so this starts from the givens. Your game is untouched."
            }
            (None, Coach::Walk { .. }) => "This is a walkthrough. Your game is untouched.",
            (None, Coach::Solution(_)) => "Showing the solution. Your game is untouched.",
            _ => return None,
        })
    }

    fn is_worth_naming(&self, unit: Unit) -> bool {
        unit.kind() != UnitKind::Region || !words::is_latin(self.shape())
    }

    fn why_not(&self) -> Option<String> {
        let blockers = self.blockers().into_iter().filter(|why| self.is_worth_naming(why.unit));
        let places: Vec<_> = blockers.map(|why| (why.unit, why.by)).collect();
        let value = self.symbols().show(self.why.filter(|_| !places.is_empty())?);
        Some(format!("Why not {value} here? It is already {}.", words::places(&places)))
    }

    /// "5 is already in column 7, at row 3.", for conflicts that all hold `cell`.
    pub(super) fn clash(&self, cell: Cell, conflicts: &[Conflict]) -> String {
        let value = conflicts.first().map(|conflict| self.symbols().show(conflict.value));
        let place = |conflict: &Conflict| {
            Some((conflict.unit, *conflict.cells.iter().find(|&&other| other != cell)?))
        };
        let named = conflicts.iter().filter(|conflict| self.is_worth_naming(conflict.unit));
        let places: Vec<_> = named.filter_map(place).collect();
        format!("{} is already {}.", value.unwrap_or_default(), words::places(&places))
    }

    /// The selected cell's clash if it has one, else all of them in brief.
    fn conflicts_in_words(&self, conflicts: &[Conflict]) -> String {
        let named = conflicts.iter().filter(|conflict| self.is_worth_naming(conflict.unit));
        let (own, others): (Vec<_>, Vec<_>) = named
            .cloned()
            .partition(|conflict| self.selected.is_some_and(|cell| conflict.cells.contains(&cell)));
        match self.selected.filter(|_| !own.is_empty()) {
            Some(cell) if others.is_empty() => self.clash(cell, &own),
            Some(cell) => format!(
                "{} {}.",
                self.clash(cell, &own),
                words::count(others.len(), "more conflict")
            ),
            None => {
                let brief = |conflict: &Conflict| {
                    format!("{} in {}", self.symbols().show(conflict.value), conflict.unit)
                };
                format!(
                    "{}: {}.",
                    words::count(others.len(), "conflict"),
                    words::list(others.iter().map(brief))
                )
            }
        }
    }
}
