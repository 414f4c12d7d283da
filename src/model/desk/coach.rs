//! Questions about the game that the worker answers, and the answer now on show.

use std::rc::Rc;

use sudoku_chart_advisor::{Answer, Hint, Request, Solution, Trouble, Verdict, Walk};
use sudoku_chart_engine::{
    Cell,
    generate::Generated,
    logic::{Candidate, Rating, Step},
};
use sudoku_chart_game::{Edit, Game};

use super::{Desk, Lane, Picture, Question, SLOW, supply::Order};
use crate::model::{
    Timer,
    play::{Motion, Play},
    words,
};

/// What the panel beside the board holds in place of the inspector.
#[derive(Debug)]
pub(super) enum Coach {
    Idle,
    Message {
        title: &'static str,
        text: String,
    },
    Solvable {
        unique: bool,
    },
    Trouble(Trouble),
    Solution(Solution),
    MissingNotes(Vec<Candidate>),
    Hint(Rc<Picture>, Stage),
    /// The picture of step `at`, or of the end.
    Walk {
        walk: Walk,
        at: usize,
        picture: Rc<Picture>,
    },
    Rating(Rating),
    Verdict(Verdict),
    /// The generator gave up, perhaps with a puzzle of another level.
    Shortfall(Order, Option<Box<Generated>>),
}

impl Coach {
    pub(super) fn draws_on_board(&self) -> bool {
        matches!(
            self,
            Self::Hint(..)
                | Self::Walk { .. }
                | Self::Solution(_)
                | Self::MissingNotes(_)
                | Self::Verdict(_)
        )
    }
}

/// How much of a hint the player has asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stage {
    Where,
    Which,
    Picture,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Purpose {
    Question(Question),
    Reveal(Cell),
    Draft,
    Lesson,
}

/// A request that the worker has not yet answered.
pub(super) struct Task {
    pub(super) purpose: Purpose,
    pub(super) progress: f32,
    /// Whether it has taken long enough to show.
    pub(super) slow: bool,
}

/// The move that carries out `step`.
fn edits(step: &Step, play: &Play) -> Vec<Edit> {
    let strikes = step.eliminate.iter().map(|out| Edit::Strike(out.cell, out.value));
    strikes.chain(step.place.iter().map(|put| play.placement(put.cell, put.value))).collect()
}

/// The move that writes `missing`.
pub(super) fn notes(missing: &[Candidate]) -> Vec<Edit> {
    missing.iter().map(|note| Edit::Note(note.cell, note.value)).collect()
}

/// Whether the answer counts as a hint used. A check does not.
fn gives_away(purpose: Purpose, answer: &Answer) -> bool {
    match answer {
        Answer::Hint(Hint::Step(_) | Hint::MissingNotes(_)) | Answer::Walk(_) => true,
        Answer::Solution(_) => purpose != Purpose::Question(Question::Check),
        _ => false,
    }
}

impl Desk {
    pub(super) fn ask(&mut self, question: Question) {
        if self.lesson.is_some() || self.play.is_draft() {
            return;
        }
        if self.supply.wanted {
            return self
                .play
                .inform("A new puzzle is on its way. Cancel it to go on with this one.");
        }
        self.play.pause(false);
        let game = self.game().clone();
        let request = match (question, &mut self.coach) {
            (Question::Hint, Coach::Hint(_, stage @ Stage::Where)) => return *stage = Stage::Which,
            (Question::Hint, Coach::Hint(_, stage @ Stage::Which)) => {
                return *stage = Stage::Picture;
            }
            (Question::Hint, Coach::Hint(picture, Stage::Picture)) => {
                let Some(step) = picture.step.clone() else { return };
                self.play.apply(edits(&step, &self.play));
                if step.place.is_empty() {
                    let mut cells: Vec<Cell> = step.eliminate.iter().map(|out| out.cell).collect();
                    cells.dedup();
                    self.play.inform(format!(
                        "The notes in {} now show what is left.",
                        words::list(cells)
                    ));
                }
                return;
            }
            (Question::Hint, Coach::MissingNotes(missing)) => {
                return self.play.apply(notes(missing));
            }
            (Question::Hint, _) => Request::Hint(game),
            (Question::Check, _) => Request::Check(game),
            (Question::Solution, _) => Request::Solve(game),
            (Question::Walk, _) => Request::Walk(game),
            (Question::Rating, _) => Request::Rate(game.givens().clone()),
            (Question::Reveal, _) => {
                return match self.play.cursor().filter(|&cell| game.givens().get(cell).is_none()) {
                    Some(cell) => self.begin_task(Purpose::Reveal(cell), &Request::Solve(game)),
                    None => self.play.inform("Select the cell to reveal first: any but a given."),
                };
            }
        };
        self.begin_task(Purpose::Question(question), &request);
    }

    pub(super) fn begin_task(&mut self, purpose: Purpose, request: &Request) {
        self.task = Some(Task { purpose, progress: 0.0, slow: false });
        self.workers.ask(Lane::Coach, request);
        self.play.host.start_timer(Timer::Slow, SLOW);
    }

    pub(super) fn task_progressed(&mut self, share: f32) {
        if let Some(task) = &mut self.task {
            task.progress = share;
        }
    }

    pub(super) fn show_waiting(&mut self) {
        self.supply.slow = self.supply.wanted;
        if let Some(task) = &mut self.task {
            task.slow = true;
        }
    }

    pub(super) fn task_ended(&mut self, answer: Result<Box<Answer>, String>) {
        let Some(Task { purpose, .. }) = self.task.take() else { return };
        let answer = match answer {
            Ok(answer) => *answer,
            Err(cause) => return self.fail("No answer", cause),
        };
        if gives_away(purpose, &answer)
            && !self.game().is_solved()
            && !self.counted.contains(&purpose)
        {
            self.counted.push(purpose);
            self.play.change(Game::count_hint);
        }
        self.coach = match (purpose, answer) {
            (_, Answer::Exercise(exercise)) => return self.set_exercise(*exercise),
            (Purpose::Reveal(cell), Answer::Solution(solution)) => {
                return self.reveal(cell, &solution);
            }
            (Purpose::Question(Question::Solution), Answer::Solution(solution)) => {
                Coach::Solution(solution)
            }
            (_, Answer::Solution(solution)) => Coach::Solvable { unique: solution.unique },
            (_, Answer::Hint(Hint::Step(hint))) => {
                let (position, step) = *hint;
                // The place to look could be anywhere.
                self.play.zoom_out();
                Coach::Hint(Rc::new(Picture { position, step: Some(step) }), Stage::Where)
            }
            (_, Answer::Hint(Hint::MissingNotes(missing))) => Coach::MissingNotes(missing),
            (_, Answer::Hint(Hint::Solved)) => Coach::Solvable { unique: true },
            (_, Answer::Hint(Hint::Stuck { unique })) => {
                Coach::Message { title: "No hint here", text: words::stuck(unique).into() }
            }
            (_, Answer::Walk(walk)) => {
                self.play.zoom_out();
                Coach::Walk { picture: picture_at(&walk, 0), walk, at: 0 }
            }
            (_, Answer::Verdict(verdict)) => Coach::Verdict(verdict),
            (_, Answer::Rating(Ok(rating))) => Coach::Rating(rating),
            (_, Answer::Rating(Err(cause))) => {
                Coach::Message { title: "No rating", text: words::sentence(cause) }
            }
            (_, Answer::Trouble(trouble)) => Coach::Trouble(trouble),
            _ => Coach::Idle,
        };
    }

    fn reveal(&mut self, cell: Cell, solution: &Solution) {
        let Some(value) = solution.chart.get(cell) else { return };
        let shown = self.play.symbols().show(value);
        if self.game().chart().get(cell) != Some(value) {
            self.play.apply(vec![self.play.placement(cell, value)]);
        }
        if self.game().chart().get(cell) != Some(value) {
            self.play.warn(format!("{cell} should be {shown}, but an entry in pen is in the way."));
        } else if self.game().chart().is_valid() && !self.game().chart().is_complete() {
            let how = if solution.unique { "" } else { " in one solution" };
            self.play.inform(format!("{cell} is {shown}{how}."));
        }
    }

    pub(super) fn walk_to(&mut self, step: usize) {
        if let Coach::Walk { walk, at, picture } = &mut self.coach {
            *at = step.min(walk.steps.len());
            *picture = picture_at(walk, *at);
        }
    }

    /// Lets the arrow keys turn the pages of a walkthrough. Returns whether there is one.
    pub(super) fn walk_by(&mut self, motion: Motion) -> bool {
        let Coach::Walk { at, .. } = self.coach else { return false };
        self.walk_to(match motion {
            Motion::Left | Motion::Up => at.saturating_sub(1),
            Motion::Right | Motion::Down => at + 1,
            Motion::RowStart | Motion::Top | Motion::First => 0,
            Motion::RowEnd | Motion::Bottom | Motion::Last => usize::MAX,
        });
        true
    }

    /// Returns whether there was anything to cancel or close.
    pub(super) fn dismiss(&mut self) -> bool {
        if self.supply.wanted {
            self.stop_waiting_for_puzzle();
        } else if self.task.is_some() {
            self.clear_coach();
            self.play.inform("Cancelled.");
        } else if matches!(self.coach, Coach::Idle | Coach::Verdict(_)) || self.lesson.is_some() {
            return false;
        } else {
            self.play.turn_away();
            self.reset_coach();
            self.play.request_focus();
        }
        true
    }

    /// Closes a card that was only there to be read.
    pub(super) fn drop_remark(&mut self) {
        if self.lesson.is_none()
            && matches!(
                self.coach,
                Coach::Solvable { .. } | Coach::Message { .. } | Coach::Rating(_)
            )
        {
            self.coach = Coach::Idle;
        }
    }

    pub(super) fn clear_coach(&mut self) {
        if self.task.take().is_some() {
            self.workers.cancel(Lane::Coach);
        }
        self.coach = Coach::Idle;
    }

    /// Drops what was said of an earlier position. A draft is judged anew, and keeps its last
    /// verdict on show meanwhile so that the panel does not flicker as the player types.
    pub(super) fn reset_coach(&mut self) {
        if self.lesson.is_some() {
            return;
        }
        if self.play.is_draft() && self.game().chart().filled().next().is_some() {
            if !matches!(self.coach, Coach::Verdict(_) | Coach::Trouble(Trouble::Broken(_))) {
                self.coach = Coach::Idle;
            }
            self.begin_task(Purpose::Draft, &Request::Judge(self.game().chart().clone()));
        } else {
            self.clear_coach();
        }
    }

    /// Says that something could not be done, in the status line and, at length, in the panel.
    pub(super) fn fail(&mut self, title: &'static str, cause: String) {
        self.clear_coach();
        self.play.warn(format!("{title}: {}.", cause.trim_end_matches('.')));
        self.coach = Coach::Message {
            title,
            text: words::sentence(cause) + " Your game is as you left it.",
        };
    }
}

fn picture_at(walk: &Walk, at: usize) -> Rc<Picture> {
    let mut position = walk.start.clone();
    walk.steps[..at].iter().for_each(|step| position.apply(step));
    Rc::new(Picture { position, step: walk.steps.get(at).cloned() })
}
