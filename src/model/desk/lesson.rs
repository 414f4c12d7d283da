//! The Learn page: one technique, with an example to read or an exercise to answer.

use std::rc::Rc;

use sudoku_chart_advisor::Request;
use sudoku_chart_engine::{
    Cell, Shape, Value,
    generate::{self, Exercise},
    logic::{Candidate, Step, Technique},
};

use super::{Desk, Picture, coach::Purpose};
use crate::model::play::Tone;

pub(crate) struct Lesson {
    pub(crate) technique: Technique,
    pub(crate) shape: Shape,
    /// Whether the player is to find the step.
    pub(crate) practice: bool,
    /// The position and its step, once the worker has made them.
    pub(super) picture: Option<Rc<Picture>>,
    answers: Vec<Step>,
    /// Whether the step is drawn.
    pub(super) revealed: bool,
}

impl Lesson {
    fn new(technique: Technique, shape: Shape, practice: bool) -> Self {
        Self { technique, shape, practice, picture: None, answers: Vec::new(), revealed: !practice }
    }

    /// The shapes at which the technique can be practised.
    pub(crate) fn shapes(&self) -> Vec<Shape> {
        generate::practice_shapes(self.technique)
    }

    pub(crate) fn step(&self) -> Option<&Step> {
        self.picture.as_ref()?.step.as_ref()
    }

    pub(super) fn awaits_answer(&self) -> bool {
        self.picture.is_some() && !self.revealed
    }

    /// Whether the answer is a value to place, not one to rule out.
    pub(super) fn asks_for_placement(&self) -> bool {
        self.step().is_some_and(|step| !step.place.is_empty())
    }
}

impl Desk {
    pub(super) fn open_lesson(&mut self, name: &str) {
        let technique = name.parse().unwrap_or(Technique::ALL[0]);
        let last_shape = self.lesson.as_ref().map(|lesson| lesson.shape);
        let shape = last_shape
            .filter(|shape| generate::practice_shapes(technique).contains(shape))
            .unwrap_or(Shape::CLASSIC);
        self.lesson = Some(Lesson::new(technique, shape, false));
        self.stop_waiting_for_puzzle();
        self.study(shape, false);
        if !name.is_empty() && name.parse::<Technique>().is_err() {
            self.play.warn("This link names no technique that is taught here.");
        }
    }

    pub(super) fn close_lesson(&mut self) {
        if self.lesson.take().is_some() {
            self.play.show(None);
            self.clear_board();
            self.reset_coach();
        }
    }

    pub(super) fn study(&mut self, shape: Shape, practice: bool) {
        let Some(Lesson { technique, .. }) = self.lesson else { return };
        self.lesson = Some(Lesson::new(technique, shape, practice));
        self.clear_board();
        self.begin_task(
            Purpose::Lesson,
            &Request::Practise(technique, shape, self.play.host.seed()),
        );
    }

    fn clear_board(&mut self) {
        self.play.select(None);
        self.play.zoom_out();
        self.play.pause(false);
        self.clear_coach();
    }

    pub(super) fn set_exercise(&mut self, exercise: Exercise) {
        if let Some(lesson) = &mut self.lesson {
            lesson.picture =
                Some(Rc::new(Picture { position: exercise.position, step: Some(exercise.step) }));
            lesson.answers = exercise.answers;
        }
    }

    pub(super) fn nudge(&mut self) {
        if let Some(step) = self.lesson.as_ref().and_then(Lesson::step) {
            self.play.inform(step.nudge(self.play.symbols()));
        }
    }

    pub(super) fn show_answer(&mut self) {
        if let Some(lesson) = &mut self.lesson {
            lesson.revealed = true;
            self.play.select(None);
        }
    }

    /// Accepts any conclusion that the technique reaches here, and draws the one the player saw.
    pub(super) fn answer_exercise(&mut self, cell: Cell, value: Value) {
        let shown = self.play.symbols().show(value);
        let Some(lesson) = &mut self.lesson else { return };
        let (answer, placing) = (Candidate { cell, value }, lesson.asks_for_placement());
        let Some(picture) = &mut lesson.picture else { return };
        let concludes =
            |step: &&Step| if placing { &step.place } else { &step.eliminate }.contains(&answer);

        if let Some(step) = picture.step.iter().chain(&lesson.answers).find(concludes).cloned() {
            Rc::make_mut(picture).step = Some(step);
            self.show_answer();
            let verb = if placing { "is" } else { "cannot be" };
            self.play.say(Tone::Success, format!("Right: {cell} {verb} {shown}."));
        } else if picture.position.chart().get(cell).is_some() {
            self.play.warn(format!("{cell} is filled already. Choose an empty cell."));
        } else if picture.position.candidates(cell).contains(value) {
            let (title, verb) =
                (lesson.technique.title(), if placing { "place" } else { "remove" });
            self.play.warn(format!("{title} does not {verb} the {shown} in {cell}. Try again."));
        } else {
            self.play.warn(format!("{shown} is ruled out in {cell} already. Try again."));
        }
    }
}
