//! A game on the board: selecting, writing, the clock and saving.
//!
//! What it cannot do itself it passes up as an [`Event`]. `scene`, `status` and `inspection` turn
//! the state into what `ui` draws.

mod action;
mod clock;
mod entry;
mod handover;
mod inspection;
mod keys;
mod library;
mod scene;
mod selection;
mod speech;
mod status;
mod typing;

use sudoku_chart_engine::{Conflict, Shape, Symbols, Value};
use sudoku_chart_game::{Game, Origin, Sitting};

pub(crate) use self::{
    action::{Action, Event, Motion, Offer, Tool, Wish},
    inspection::{Inspection, Key},
    keys::{Focus, KeyPress},
    scene::{CellView, Flag, Ink, Scene},
    speech::Speech,
    status::{Notice, Tone},
};
use self::{clock::Clock, selection::Selection, typing::Typed};
use super::{Settings, SharedHost, Timer};

pub(crate) struct Play {
    pub(crate) host: SharedHost,
    sitting: Sitting,
    pub(crate) settings: Settings,
    selection: Selection,
    /// Whether a key writes with `pencil`, or places a value.
    pub(crate) noting: bool,
    pub(crate) pencil: Tool,
    /// The key that was pressed ahead of any cell. Its value lights up and, where the value comes
    /// first, is written in the cells that are pressed.
    chosen: Option<Value>,
    /// `None` until the player, or a touch on a tiny cell, has decided.
    zoomed: Option<bool>,
    /// Counts the times that the keyboard focus was sent to the selected cell.
    focus_requests: u32,
    typed: Option<Typed>,
    /// The forbidden value that the player is pointing at.
    why: Option<Value>,
    /// The conflicts of the placement that the pen rule just refused.
    refused: Vec<Conflict>,
    notice: Option<Notice>,
    pub(crate) speech: Speech,
    clock: Clock,
    stand_in: Option<StandIn>,
    events: Vec<Event>,
}

/// A chart that the board shows in place of the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct StandIn {
    pub(crate) shape: Shape,
    /// Whether a key answers a question about it.
    pub(crate) asks: bool,
}

impl Play {
    fn with_sitting(host: SharedHost, sitting: Sitting) -> Self {
        host.set_current_game(sitting.id());
        Self {
            settings: Settings::load(&*host),
            host,
            sitting,
            selection: Selection::default(),
            noting: false,
            pencil: Tool::Note,
            chosen: None,
            zoomed: None,
            focus_requests: 0,
            typed: None,
            why: None,
            refused: Vec::new(),
            notice: None,
            speech: Speech::default(),
            clock: Clock::default(),
            stand_in: None,
            events: Vec::new(),
        }
    }

    pub(crate) fn update(&mut self, action: Action) {
        let action = match action {
            Action::Letter { letter, with } => match self.meaning_of(letter, with) {
                Some(action) => action,
                None => return,
            },
            action => action,
        };
        if action.is_gesture() {
            self.move_on();
            if self.settle_typed(&action) || self.is_stopped_by_pause(&action) {
                return;
            }
        }
        match action {
            Action::Select(cell) => self.select(Some(cell)),
            Action::Press(cell) => self.press(cell),
            Action::Toggle(cell) => self.toggle(cell),
            Action::Extend(cell) => self.extend(cell),
            Action::Move { motion, extend } => self.move_selection(motion, extend),
            Action::Key(value) => self.press_key(value),
            Action::Type { value, with } => self.type_value(value, self.tool_with(with)),
            Action::Digit { digit, with } => self.type_digit(digit, self.tool_with(with)),
            Action::Letter { .. } => {}
            Action::Confirm => self.confirm(),
            Action::Erase => self.erase_or_back_up(),
            Action::Skip => self.advance(),
            Action::Undo => self.travel("Undone", Game::undo),
            Action::Redo => self.travel("Redone", Game::redo),
            Action::GoBack(moves) => {
                self.travel("Went back", |game| game.go_to(moves).map(|()| None))
            }
            Action::Apply(edits) => self.apply(edits),
            Action::ToggleNotes => self.toggle_notes(),
            Action::TakeUp(pencil) => self.take_up(pencil),
            Action::NextPencil => self.take_up(self.pencil.next_pencil()),
            Action::ToggleZoom => self.zoom(!self.is_zoomed()),
            Action::SuggestZoom => self.zoom(self.zoomed.unwrap_or(true)),
            Action::TogglePause => self.pause(!self.is_paused()),
            Action::SetPen(pen) => self.set_pen(pen),
            Action::Why(value) => self.why = value,
            Action::ReadOut(kind) => self.read_out(kind),
            Action::Escape => self.let_go(),
            Action::Stored(key) => self.follow_other_tab(&key),
            Action::Navigate(fragment) => self.navigate(fragment),
            Action::Wish(wish) => self.events.push(Event::Wish(wish)),
            Action::Timeout(Timer::Typing) => self.confirm_typed(),
            Action::VisibilityChanged | Action::Timeout(_) => self.keep_time(),
        }
    }

    /// What has happened since the last call.
    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Drops what was said in answer to the last gesture.
    fn move_on(&mut self) {
        (self.notice, self.why) = (None, None);
        self.refused.clear();
    }

    /// The player has turned to something beside the board.
    pub(super) fn turn_away(&mut self) {
        self.move_on();
        self.leave_typed();
    }

    pub(crate) fn game(&self) -> &Game {
        self.sitting.game()
    }

    /// The name under which the game is stored.
    pub(crate) fn id(&self) -> &str {
        self.sitting.id()
    }

    /// The shape of the chart on screen.
    pub(crate) fn shape(&self) -> Shape {
        self.stand_in.map_or(self.game().shape(), |stand_in| stand_in.shape)
    }

    /// Letters run out at 35, and a chart does not mix them with numbers.
    pub(crate) fn symbols(&self) -> Symbols {
        if self.shape().size() > 35 { Symbols::Numbers } else { self.settings.symbols }
    }

    /// Whether the player is typing in a puzzle.
    pub(crate) fn is_draft(&self) -> bool {
        self.stand_in.is_none() && matches!(self.game().origin(), Origin::Draft)
    }

    /// Whether the board shows a game in play: neither a draft nor a stand-in.
    fn is_playing(&self) -> bool {
        self.stand_in.is_none() && !self.is_draft()
    }

    /// Whether the board shows something that the player can write on.
    pub(crate) fn takes_input(&self) -> bool {
        self.stand_in.is_none_or(|stand_in| stand_in.asks)
    }

    pub(super) fn show(&mut self, stand_in: Option<StandIn>) {
        let shape = self.shape();
        self.stand_in = stand_in;
        if self.shape() != shape {
            (self.selection, self.chosen) = (Selection::default(), None);
        }
    }

    pub(crate) fn is_zoomed(&self) -> bool {
        self.zoomed == Some(true)
    }

    /// Shows the whole chart, until the player zooms in again or touches a tiny cell.
    pub(super) fn zoom_out(&mut self) {
        self.zoomed.take_if(|zoomed| *zoomed);
    }

    fn zoom(&mut self, zoomed: bool) {
        self.zoomed = Some(zoomed);
        self.request_focus();
    }

    pub(super) fn request_focus(&mut self) {
        self.focus_requests += 1;
    }

    pub(super) fn configure(&mut self, settings: Settings) {
        (self.settings, self.chosen) = (settings, None);
        settings.store(&*self.host);
    }
}
