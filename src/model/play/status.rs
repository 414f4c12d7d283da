//! The status line: the one thing that most needs saying.

use sudoku_chart_engine::{Cell, Conflict, Unit, UnitKind};

use super::{Play, Tool, scene::Faults};
use crate::model::words;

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

impl Play {
    /// Puts `text` in the status line until the player's next gesture.
    pub(crate) fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), tone });
    }

    pub(crate) fn inform(&mut self, text: impl Into<String>) {
        self.say(Tone::Plain, text);
    }

    pub(crate) fn warn(&mut self, text: impl Into<String>) {
        self.say(Tone::Warning, text);
    }

    /// `viewing` says what the board shows, when that is not the game.
    pub(crate) fn status(&self, faults: &Faults, viewing: Option<&str>) -> Notice {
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
        if let Some(text) = viewing.or(self.is_paused().then_some("Paused.")) {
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
            0 => notice(Tone::Success, "Solved!".into()),
            _ if self.host.holds_unsaved() => notice(
                Tone::Warning,
                "Not saved: this browser’s storage is full or blocked. Keep this tab open.".into(),
            ),
            open if self.is_draft() => {
                let givens = words::count(self.shape().cell_count() - open, "given");
                notice(Tone::Plain, format!("No conflicts. {givens} so far."))
            }
            open => {
                let how = match self.tool() {
                    _ if self.is_value_first() && self.chosen.is_none() => {
                        " Choose a key first.".into()
                    }
                    Tool::Value => String::new(),
                    pencil => format!(" Writing {}.", pencil.name()),
                };
                notice(
                    Tone::Plain,
                    format!("No conflicts. {} to go.{how}", words::count(open, "cell")),
                )
            }
        }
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
            .partition(|conflict| self.cursor().is_some_and(|cell| conflict.cells.contains(&cell)));
        match self.cursor().filter(|_| !own.is_empty()) {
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
