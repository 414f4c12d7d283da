//! Everything around a game: hints, lessons, new puzzles and dialogs.
//!
//! The desk holds a [`Play`], passes it what happens on the board, and answers its events.

mod card;
mod coach;
mod coach_card;
mod command;
mod finish;
mod lesson;
mod library;
pub(crate) mod opening;
pub(crate) mod pack;
mod scene;
pub(crate) mod shelf;
mod supply;
mod upgrade;

use sudoku_chart_advisor::Request;
use sudoku_chart_game::Game;

pub(crate) use self::{
    card::{Button, Card, Legend},
    command::{Command, Dialog, Question, Start},
    lesson::Lesson,
    scene::{Overlay, Picture},
};
use self::{
    coach::{Coach, Purpose, Task},
    supply::Supply,
};
use super::{
    Settings, SharedHost, Timer,
    play::{Action, Event, Play, StandIn, Wish},
};

/// How long work may take before it shows its progress, in milliseconds.
const SLOW: u32 = 200;
/// The quiet moment before the next puzzle is made, in milliseconds.
const RESTOCK: u32 = 800;

/// Each lane has a worker of its own, so a hint never waits for the next puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Lane {
    Coach,
    Supply,
}

/// Their progress and their answers come back as commands.
pub(crate) trait Workers {
    /// Drops whatever the lane was doing, and puts `request` to it.
    fn ask(&self, lane: Lane, request: &Request);
    fn cancel(&self, lane: Lane);
}

pub(crate) struct Desk {
    pub(crate) play: Play,
    workers: Box<dyn Workers>,
    coach: Coach,
    task: Option<Task>,
    /// The help that was counted at this position. Asking for it again is free.
    counted: Vec<Purpose>,
    supply: Supply,
    pub(crate) dialog: Option<Dialog>,
    /// How many pastes and drops there have been, which tells one from the same one again.
    pub(crate) offers: u32,
    /// The Learn page, when it is open.
    pub(crate) lesson: Option<Lesson>,
    /// The words of the card that a screen reader was last given.
    spoken: String,
    /// Whether the player went back to the board with a hint still open. On a small screen its
    /// card then gives the keypad its room back.
    pub(crate) folded: bool,
}

impl Desk {
    /// The page as it opens at an address that ends in `fragment`.
    pub(crate) fn new(host: SharedHost, workers: Box<dyn Workers>, fragment: &str) -> Self {
        upgrade::upgrade(&*host);
        host.start_timer(Timer::Restock, RESTOCK);
        let mut desk = Self {
            play: Play::start(host, fragment, sudoku_chart_game::shelf::open),
            workers,
            coach: Coach::Idle,
            task: None,
            counted: Vec::new(),
            supply: Supply::default(),
            dialog: None,
            offers: 0,
            lesson: None,
            spoken: String::new(),
            folded: false,
        };
        desk.follow_play();
        desk
    }

    pub(crate) fn update(&mut self, command: Command) {
        if command.is_gesture() {
            self.dialog = None;
            if !matches!(command, Command::Play(_)) {
                self.play.turn_away();
            }
        }
        match command {
            Command::Play(action) => self.pass_on(action),
            Command::Ask(question) => self.ask(question),
            Command::WalkTo(step) => self.walk_to(step),
            Command::Dismiss => _ = self.dismiss(),
            Command::Start(start) => self.start(start),
            Command::Study { shape, practice } => self.study(shape, practice),
            Command::Nudge => self.nudge(),
            Command::ShowAnswer => self.show_answer(),
            Command::Open(dialog) => self.dialog = Some(dialog),
            Command::CloseDialog => self.dialog = None,
            Command::Configure(settings) => self.configure(settings),
            Command::Progress(Lane::Coach, share) => self.task_progressed(share),
            Command::Progress(Lane::Supply, share) => self.supply.progress = share,
            Command::Answered(Lane::Coach, answer) => self.task_ended(answer),
            Command::Answered(Lane::Supply, answer) => self.supplied(answer),
        }
        self.follow_play();
    }

    fn pass_on(&mut self, action: Action) {
        match action {
            Action::Timeout(Timer::Slow) => self.show_waiting(),
            Action::Timeout(Timer::Restock) => self.restock(),
            Action::Move { motion, .. } if self.walk_by(motion) => {}
            Action::Escape if !self.play.is_typing() && self.dismiss() => {}
            Action::ToggleZoom => self.toggle_zoom(),
            action => self.play.update(action),
        }
    }

    /// Zooms in on the conclusion of a drawn step, or else on the selected cell.
    fn toggle_zoom(&mut self) {
        if let Some(step) = self.scene().2.picture.and_then(|picture| picture.step.clone()) {
            self.play.select(step.place.iter().chain(&step.eliminate).map(|at| at.cell).next());
        }
        self.play.update(Action::ToggleZoom);
    }

    /// Answers the events of play, and tells it what stands on or over the board.
    fn follow_play(&mut self) {
        loop {
            let events = self.play.take_events();
            if events.is_empty() {
                break;
            }
            events.into_iter().for_each(|event| self.answer(event));
        }
        self.play.show(match (&self.lesson, &self.coach) {
            (Some(lesson), _) => {
                Some(StandIn { shape: lesson.shape, asks: lesson.awaits_answer() })
            }
            (None, Coach::Walk { .. } | Coach::Solution(_)) => {
                Some(StandIn { shape: self.game().shape(), asks: false })
            }
            _ => None,
        });
        self.play.set_away(self.lesson.is_some() || self.dialog.is_some());
        self.speak_card();
    }

    fn answer(&mut self, event: Event) {
        match event {
            Event::Changed => {
                self.counted.clear();
                self.reset_coach();
            }
            Event::Opened => {
                if self.lesson.take().is_some() {
                    self.play.host.clear_fragment();
                }
                self.clear_coach();
                self.stop_waiting_for_puzzle();
            }
            Event::Selected => {
                self.drop_remark();
                self.folded = matches!(
                    self.coach,
                    Coach::Hint(..) | Coach::Trouble(_) | Coach::MissingNotes(_)
                );
            }
            Event::Answered(cell, value) => self.answer_exercise(cell, value),
            Event::Wish(Wish::Hint) => self.ask(Question::Hint),
            Event::Wish(Wish::Check) => self.ask(Question::Check),
            Event::Wish(Wish::Menu) => self.dialog = Some(Dialog::Menu),
            Event::Wish(Wish::NewGame) => self.dialog = Some(Dialog::NewGame),
            Event::Wish(Wish::Keys) => self.dialog = Some(Dialog::Keys),
            Event::Wish(Wish::Open(offer)) => {
                self.offers += 1;
                self.dialog = Some(Dialog::Open(Some(offer)));
            }
            Event::Wish(Wish::Navigate(fragment)) => self.navigate(&fragment),
            Event::Wish(Wish::Card) => {}
        }
    }

    /// A live region that arrives with its words is not read, so a card goes through the one that
    /// is always there.
    fn speak_card(&mut self) {
        let words = self.card().map(|card| card.in_words()).unwrap_or_default();
        if words != self.spoken {
            if !words.is_empty() {
                self.play.speak(words.clone());
            }
            (self.spoken, self.folded) = (words, false);
        }
    }

    pub(crate) fn game(&self) -> &Game {
        self.play.game()
    }

    fn configure(&mut self, settings: Settings) {
        self.play.configure(settings);
        self.play.host.start_timer(Timer::Restock, RESTOCK);
    }
}
