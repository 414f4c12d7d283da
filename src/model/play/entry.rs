//! Writing in the selected cells: values, notes and colours, erasing and undoing.

use sudoku_chart_engine::{Cell, Value};
use sudoku_chart_game::{Colour, Edit, Game, Refusal};

use super::{Event, Play, Tool, Wish};
use crate::model::words;

/// The colour on the key of `value`.
pub(super) fn colour_of(value: Value) -> Option<Colour> {
    Colour::ALL.get(value.get() - 1).copied()
}

/// Whether `cell` shows notes of either kind.
fn has_notes(game: &Game, cell: Cell) -> bool {
    !(game.notes(cell) | game.centre_notes(cell)).is_empty()
}

impl Play {
    /// What a key writes now.
    pub(crate) fn tool(&self) -> Tool {
        self.tool_with(None)
    }

    /// The modifier of the pencil in hand puts it down for one key.
    pub(super) fn tool_with(&self, modifier: Option<Tool>) -> Tool {
        match modifier {
            _ if !self.is_playing() => Tool::Value,
            Some(pencil) if self.noting && pencil == self.pencil => Tool::Value,
            Some(pencil) => pencil,
            None if self.noting => self.pencil,
            None => Tool::Value,
        }
    }

    pub(super) fn toggle_notes(&mut self) {
        if self.is_draft() {
            self.advance();
        } else {
            self.change_tool(!self.noting, self.pencil);
        }
    }

    pub(super) fn take_up(&mut self, pencil: Tool) {
        self.change_tool(true, pencil);
    }

    fn change_tool(&mut self, noting: bool, pencil: Tool) {
        if self.is_playing() {
            let colouring = self.tool() == Tool::Colour;
            (self.noting, self.pencil) = (noting, pencil);
            self.chosen.take_if(|_| colouring != (noting && pencil == Tool::Colour));
            self.speak(format!("Writing {}.", self.tool().name()));
        }
    }

    pub(super) fn is_value_first(&self) -> bool {
        self.settings.value_first && self.is_playing()
    }

    pub(super) fn press_key(&mut self, value: Value) {
        // Many cells are selected to mark them all at once, even where the value comes first.
        if self.is_value_first() && (self.selected().len() < 2 || self.tool() == Tool::Value) {
            self.chosen = (self.chosen != Some(value)).then_some(value);
        } else {
            self.type_value(value, self.tool());
        }
    }

    pub(super) fn press(&mut self, cell: Cell) {
        self.select(Some(cell));
        self.request_focus();
        self.write_chosen();
    }

    pub(super) fn confirm(&mut self) {
        if self.is_typing() { self.confirm_typed() } else { self.write_chosen() }
    }

    /// A second press on a cell takes the chosen value out again.
    fn write_chosen(&mut self) {
        let Some(value) = self.chosen.filter(|_| self.is_value_first()) else { return };
        let Some(cell) = self.cursor() else { return };
        let (game, tool) = (self.game(), self.tool());
        match game.givens().get(cell) {
            Some(given) if tool != Tool::Colour => self.chosen = Some(given),
            _ if tool == Tool::Value && game.chart().get(cell) == Some(value) => self.erase(),
            _ => self.write(value, tool),
        }
    }

    /// One move over the whole selection. A note or a colour that every cell has is taken out.
    pub(super) fn write(&mut self, value: Value, tool: Tool) {
        if !self.takes_input() {
            return;
        }
        let Some(cursor) = self.cursor() else {
            self.chosen = Some(value);
            return self.inform("Select a cell first.");
        };
        if self.stand_in.is_some() {
            return self.events.push(Event::Answered(cursor, value));
        }
        let (game, colour) = (self.game(), colour_of(value));
        let mut cells = self.selected().to_vec();
        cells.retain(|&cell| match tool {
            Tool::Value => game.givens().get(cell).is_none(),
            Tool::Note | Tool::Centre => game.chart().get(cell).is_none(),
            Tool::Colour => true,
        });
        if cells.is_empty() {
            // The game's refusal says why.
            cells.push(cursor);
        }
        let has = |cell| self.has(cell, value, tool);
        let on = !cells.iter().all(|&cell| has(cell));
        let edit = |&cell: &Cell| match tool {
            Tool::Value => (!has(cell)).then(|| self.placement(cell, value)),
            Tool::Note if on => Some(Edit::Note(cell, value)),
            Tool::Note => Some(Edit::Strike(cell, value)),
            Tool::Centre => Some(Edit::Centre(cell, value, on)),
            Tool::Colour => colour.map(|colour| Edit::Paint(cell, on.then_some(colour))),
        };
        self.play(cells.iter().filter_map(edit).collect());
    }

    /// Whether `cell` already holds what the key of `value` writes with `tool`.
    pub(super) fn has(&self, cell: Cell, value: Value, tool: Tool) -> bool {
        let game = self.game();
        match tool {
            Tool::Value => game.chart().get(cell) == Some(value),
            Tool::Note => game.notes(cell).contains(value),
            Tool::Centre => game.centre_notes(cell).contains(value),
            Tool::Colour => game.colour(cell) == colour_of(value),
        }
    }

    /// The edit that places `value`, as the settings would have it.
    pub(crate) fn placement(&self, cell: Cell, value: Value) -> Edit {
        if self.settings.tidy { Edit::Place(cell, value) } else { Edit::Write(cell, value) }
    }

    /// In a draft, erasing an empty cell takes back the one before, as in a line of text.
    pub(super) fn erase_or_back_up(&mut self) {
        let empty = self.cursor().filter(|&cell| self.game().chart().get(cell).is_none());
        if let Some(cell) = empty.filter(|_| self.is_draft()) {
            self.select(self.shape().cells().take_while(|&before| before < cell).last().or(empty));
        }
        self.erase();
    }

    /// Whether the game can be cleared by a move. One in pen or solved is played again as a new game.
    pub(crate) fn restarts_in_place(&self) -> bool {
        !self.game().pen() && !self.game().is_solved()
    }

    /// In pen, only notes and colours can be erased.
    pub(crate) fn can_erase(&self) -> bool {
        let game = self.game();
        let marked = |&cell: &Cell| has_notes(game, cell) || game.colour(cell).is_some();
        !game.pen() || self.selected().iter().any(marked)
    }

    /// Erases one layer of the selection: its entries, else its notes, else its colours.
    pub(super) fn erase(&mut self) {
        let Some(cursor) = self.cursor().filter(|_| self.stand_in.is_none()) else { return };
        let game = self.game();
        let layer = |tool| {
            let edit = |&cell: &Cell| {
                let entry = game.chart().get(cell) != game.givens().get(cell);
                let notes = has_notes(game, cell);
                match tool {
                    Tool::Value => (entry && !game.pen()).then_some(Edit::Erase(cell)),
                    Tool::Note | Tool::Centre => notes.then_some(Edit::Erase(cell)),
                    Tool::Colour => game.colour(cell).map(|_| Edit::Paint(cell, None)),
                }
            };
            Some(self.selected().iter().filter_map(edit).collect::<Vec<_>>())
                .filter(|edits| !edits.is_empty())
        };
        let edits = match self.tool() {
            Tool::Colour => layer(Tool::Colour).unwrap_or_default(),
            _ => [Tool::Value, Tool::Note, Tool::Colour]
                .into_iter()
                .find_map(layer)
                .unwrap_or(vec![Edit::Erase(cursor)]),
        };
        self.play(edits);
    }

    /// Makes a move that the page offered, and shows where it was made.
    pub(crate) fn apply(&mut self, edits: Vec<Edit>) {
        if let Some(
            &(Edit::Place(cell, _)
            | Edit::Write(cell, _)
            | Edit::Strike(cell, _)
            | Edit::Erase(cell)),
        ) = edits.first()
        {
            self.select(Some(cell));
        }
        self.request_focus();
        self.play(edits);
    }

    fn play(&mut self, edits: Vec<Edit>) {
        let (said, before) = (self.move_in_words(&edits), self.game().moves_made());
        let result = self.change(|game| game.play(edits));
        if result.is_err() || self.game().moves_made() != before {
            self.host.ask_to_persist();
            self.settle(result.map(|()| said));
        }
    }

    pub(super) fn travel(
        &mut self,
        done: &str,
        to: impl FnOnce(&mut Game) -> Result<Option<Cell>, Refusal>,
    ) {
        if self.stand_in.is_none() {
            let result = self.change(to).map(|cell| {
                if cell.is_some_and(|cell| !self.selected().contains(&cell)) {
                    self.select(cell);
                }
                format!("{done}. {}", cell.map(|cell| self.cell_in_words(cell)).unwrap_or_default())
            });
            self.settle(result);
        }
    }

    pub(super) fn set_pen(&mut self, pen: bool) {
        let result = self.change(|game| game.set_pen(pen));
        self.settle(result.map(|()| String::new()));
    }

    /// Tells the player how a change went. One that was made comes with its words.
    fn settle(&mut self, result: Result<String, Refusal>) {
        match result {
            Ok(said) => {
                // A new tab shows the game that was last played in any.
                self.host.set_current_game(self.id());
                self.speak(said);
                self.changed();
            }
            Err(Refusal::Clash { cell, conflicts }) => {
                self.warn(format!("Not placed: {}", self.clash(cell, &conflicts)));
                self.refused = conflicts;
            }
            Err(refusal) => self.inform(words::sentence(refusal)),
        }
    }

    /// Follows every change to the board.
    pub(super) fn changed(&mut self) {
        self.keep_time();
        self.events.push(Event::Changed);
        if self.is_draft() || self.game().is_solved() {
            self.events.push(Event::Wish(Wish::Card));
        }
    }
}
