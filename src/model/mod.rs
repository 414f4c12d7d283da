//! The state of the page, and the one reducer that changes it.
//!
//! Nothing here touches the DOM: the browser is reached through [`Host`], so all of it is tested
//! natively. `scene`, `status`, `inspection` and `card` turn the state into what `ui` draws.

mod action;
mod card;
mod coach;
mod entry;
mod host;
mod inspection;
mod keys;
mod lesson;
mod library;
mod scene;
mod settings;
mod status;
mod supply;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub(crate) mod words;

use sudoku_chart_engine::{Cell, Conflict, Shape, Symbols, Value, format};
use sudoku_chart_game::{Game, Origin};

pub(crate) use self::{
    action::{Action, Dialog, Export, Motion, Question, Start},
    card::{Button, Card, Legend},
    host::{Date, Host, Lane, Timer},
    inspection::{Inspection, Key},
    keys::KeyPress,
    lesson::Lesson,
    library::SavedGame,
    scene::{CellView, Flag, Ink, Picture, Scene},
    settings::{Choice, Settings, Theme},
    status::{Notice, Tone},
};
use self::{
    coach::{Coach, Task},
    entry::Typed,
    supply::Supply,
};

pub(crate) struct Model {
    host: Box<dyn Host>,
    pub(crate) game: Game,
    /// The name under which `game` is stored.
    id: String,
    /// Whether the last attempt to store the game failed.
    pub(crate) unsaved: bool,
    /// Whether the player has asked about the game, which makes it worth keeping without a move.
    studied: bool,
    pub(crate) settings: Settings,
    pub(crate) selected: Option<Cell>,
    /// Whether a key writes a note.
    pub(crate) noting: bool,
    pub(crate) zoomed: bool,
    /// Counts the times that the keyboard focus was sent to the selected cell.
    focus_requests: u32,
    typed: Option<Typed>,
    /// The forbidden value that the player is pointing at.
    why: Option<Value>,
    /// The conflicts of the placement that the pen rule just refused.
    refused: Vec<Conflict>,
    notice: Option<Notice>,
    coach: Coach,
    task: Option<Task>,
    supply: Supply,
    pub(crate) dialog: Option<Dialog>,
    /// The Learn page, when it is open.
    pub(crate) lesson: Option<Lesson>,
}

impl Model {
    /// The page as it opens at an address that ends in `fragment`.
    pub(crate) fn new(host: Box<dyn Host>, fragment: &str) -> Self {
        let (id, game, notice) = library::resume(host.as_ref());
        let mut model = Self {
            settings: Settings::load(host.as_ref()),
            host,
            game,
            id,
            unsaved: false,
            studied: false,
            selected: None,
            noting: false,
            zoomed: false,
            focus_requests: 0,
            typed: None,
            why: None,
            refused: Vec::new(),
            notice,
            coach: Coach::Idle,
            task: None,
            supply: Supply::default(),
            dialog: None,
            lesson: None,
        };
        model.changed();
        model.navigate(fragment);
        model.host.start_timer(Timer::Restock);
        model
    }

    pub(crate) fn update(&mut self, action: Action) {
        if action.is_gesture() {
            (self.notice, self.why, self.dialog) = (None, None, None);
            self.refused.clear();
            if self.settle_typed(&action) {
                return;
            }
        }
        match action {
            Action::Select(cell) => self.select(cell),
            Action::Move(motion) => self.move_selection(motion),
            Action::Enter(value) => self.type_value(value, self.noting),
            Action::Digit { digit, note } => self.type_digit(digit, note != self.noting),
            Action::Letter { letter, note } => self.type_letter(letter, note != self.noting),
            Action::Confirm | Action::Timeout(Timer::Typing) => self.confirm_typed(),
            Action::Erase => self.erase_or_back_up(),
            Action::Skip => self.advance(),
            Action::Undo => self.travel(Game::undo),
            Action::Redo => self.travel(Game::redo),
            Action::GoBack(moves) => self.travel(|game| game.go_to(moves).map(|()| None)),
            Action::Play(edits) => self.play_for_player(edits),
            Action::ToggleNotes => self.toggle_notes(),
            Action::ToggleZoom => self.toggle_zoom(),
            Action::SetPen(pen) => self.set_pen(pen),
            Action::Why(value) => self.why = value,
            Action::Ask(question) => self.ask(question),
            Action::WalkTo(step) => self.walk_to(step),
            Action::Dismiss => self.dismiss(),
            Action::Start(start) => self.start(start),
            Action::Delete(id) => self.delete(&id),
            Action::Stored(key) => self.follow_other_tab(&key),
            Action::Navigate(fragment) => self.navigate(&fragment),
            Action::Study { shape, practice } => self.study(shape, practice),
            Action::Nudge => self.nudge(),
            Action::ShowAnswer => self.show_answer(),
            Action::Open(dialog) => self.dialog = Some(dialog),
            Action::CloseDialog => self.dialog = None,
            Action::Configure(settings) => self.configure(settings),
            Action::Copy(export) => self.copy(export),
            Action::Copied(export, Ok(())) => self.inform(format!("Copied {}.", export.name())),
            Action::Copied(_, Err(text)) => self.dialog = Some(Dialog::CopyByHand(text)),
            Action::Progress(Lane::Coach, share) => self.task_progressed(share),
            Action::Progress(Lane::Supply, share) => self.supply.progress = share,
            Action::Answered(Lane::Coach, answer) => self.task_ended(answer),
            Action::Answered(Lane::Supply, answer) => self.supplied(answer),
            Action::Timeout(Timer::Slow) => self.show_waiting(),
            Action::Timeout(Timer::Restock) => self.restock(),
        }
    }

    /// The shape of the chart on screen.
    pub(crate) fn shape(&self) -> Shape {
        self.lesson.as_ref().map_or(self.game.shape(), |lesson| lesson.shape)
    }

    /// Letters run out at 35, and a chart does not mix them with numbers.
    pub(crate) fn symbols(&self) -> Symbols {
        if self.shape().size() > 35 { Symbols::Numbers } else { self.settings.symbols }
    }

    /// Whether the player is typing in a puzzle.
    pub(crate) fn is_draft(&self) -> bool {
        *self.game.origin() == Origin::Draft
    }

    fn navigate(&mut self, fragment: &str) {
        let fragment = fragment.trim_start_matches('#');
        match fragment.split_once('=').unwrap_or((fragment, "")) {
            ("learn", technique) => self.open_lesson(technique),
            ("chart", payload) => {
                self.close_lesson();
                self.open_link(payload);
            }
            _ => self.close_lesson(),
        }
    }

    /// Zooms in on the conclusion of a drawn step, or else on the selected cell.
    fn toggle_zoom(&mut self) {
        self.zoomed = !self.zoomed;
        if let Some(step) =
            self.scene().0.picture.as_ref().and_then(|picture| picture.step.as_ref())
        {
            self.selected =
                step.place.iter().chain(&step.eliminate).map(|candidate| candidate.cell).next();
        }
        self.focus_requests += 1;
    }

    fn configure(&mut self, settings: Settings) {
        self.settings = settings;
        self.settings.store(self.host.as_ref());
        self.host.start_timer(Timer::Restock);
    }

    fn copy(&mut self, export: Export) {
        let chart = self.game.chart();
        // A link sets a puzzle: the givens or, where there are none, what was written.
        let unset = self.game.givens().filled().next().is_none();
        let text = match export {
            Export::Link => {
                self.host.address() + &format::link(if unset { chart } else { self.game.givens() })
            }
            Export::Text => chart.to_string(),
            Export::Sql => format::sql(chart),
        };
        self.host.copy(export, text);
    }
}
