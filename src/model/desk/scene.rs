//! What the coach and the lessons draw on the board, over the game or in its place.

use std::rc::Rc;

use sudoku_chart_advisor::{Trouble, Verdict};
use sudoku_chart_engine::{
    Unit,
    logic::{Level, Position, Step},
};

use super::{Coach, Desk, coach::Stage};
use crate::model::play::{CellView, Flag, Ink, Notice, Scene};

/// What is drawn under and over the cells.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Overlay {
    /// The units in which a hint says to look.
    pub(crate) pointed_out: Vec<Unit>,
    /// A step, drawn over the cells in place of their notes.
    pub(crate) picture: Option<Rc<Picture>>,
}

/// A position, and the step to draw on it. Without one, only its candidates are drawn.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Picture {
    pub(crate) position: Position,
    pub(crate) step: Option<Step>,
}

impl Picture {
    /// Whether the step is a single that the filled cells show, so that candidates would be noise.
    pub(crate) fn is_plain_single(&self) -> bool {
        let Some(step) = self.step.as_ref().filter(|step| step.technique.level() == Level::Easy)
        else {
            return false;
        };
        let chart = self.position.chart();
        let mut cells = step.units.iter().flat_map(|&unit| chart.shape().cells_of(unit));
        cells.all(|cell| {
            chart.get(cell).is_some() || chart.allowed(cell) == self.position.candidates(cell)
        })
    }
}

impl Desk {
    pub(crate) fn scene(&self) -> (Scene, Notice, Overlay) {
        let play = &self.play;
        let (mut scene, faults, mut overlay) =
            (play.blank_scene(), play.faults(), Overlay::default());
        match (&self.lesson, &self.coach) {
            (Some(lesson), _) => {
                if let Some(picture) = &lesson.picture {
                    let with_notes = !lesson.revealed && !picture.is_plain_single();
                    write_position(&mut scene.cells, &picture.position, with_notes);
                    overlay.picture = lesson.revealed.then(|| picture.clone());
                }
            }
            (None, Coach::Walk { picture, .. }) => {
                write_position(&mut scene.cells, &picture.position, false);
                overlay.picture = Some(picture.clone());
            }
            (None, Coach::Solution(solution)) => {
                play.write_game(&mut scene);
                for (view, (_, value)) in scene.cells.iter_mut().zip(solution.chart.filled()) {
                    if view.value != Some(value) {
                        *view =
                            CellView { value: Some(value), ink: Ink::Shown, ..CellView::default() };
                    }
                }
            }
            (None, _) => {
                play.write_game(&mut scene);
                play.mark_faults(&mut scene, &faults);
                self.mark_coaching(&mut scene, &mut overlay);
            }
        }
        play.mark_selection(&mut scene);
        // The colours of a selection would drown those of a hint.
        if self.lesson.is_none() && !self.coach.draws_on_board() {
            play.mark_related(&mut scene);
        }
        (scene, play.status(&faults, self.viewing()), overlay)
    }

    fn mark_coaching(&self, scene: &mut Scene, overlay: &mut Overlay) {
        match &self.coach {
            Coach::Trouble(Trouble::Broken(wrong) | Trouble::Wrong { cells: wrong, .. }) => {
                scene.flag(wrong.iter().copied(), Flag::Wrong);
            }
            Coach::Verdict(Verdict::Several { differ, .. }) => {
                scene.flag(differ.iter().copied(), Flag::Differs);
            }
            Coach::MissingNotes(missing) => {
                scene.flag(missing.iter().map(|note| note.cell), Flag::Look)
            }
            Coach::Hint(picture, Stage::Picture) => overlay.picture = Some(picture.clone()),
            Coach::Hint(picture, _) => {
                let Some(step) = &picture.step else { return };
                overlay.pointed_out.clone_from(&step.units);
                if step.units.is_empty() {
                    scene.flag(step.cells.iter().copied(), Flag::Look);
                }
                // A player who keeps no notes needs the candidates to look for the pattern.
                if !picture.is_plain_single() {
                    overlay.picture =
                        Some(Rc::new(Picture { position: picture.position.clone(), step: None }));
                }
            }
            _ => {}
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
                if walk.start.chart() != self.play.game().chart()
                    && !self.play.game().chart().is_complete() =>
            {
                "An entry is wrong, so this starts from the givens. Your game is untouched."
            }
            (None, Coach::Walk { .. }) => "This is a walkthrough. Your game is untouched.",
            (None, Coach::Solution(_)) => "Showing the solution. Your game is untouched.",
            _ => return None,
        })
    }
}

fn write_position(cells: &mut [CellView], position: &Position, with_notes: bool) {
    for (view, cell) in cells.iter_mut().zip(position.chart().shape().cells()) {
        view.value = position.chart().get(cell);
        view.ink = if position.is_given(cell) { Ink::Given } else { Ink::Entry };
        if with_notes && view.value.is_none() {
            view.notes = position.candidates(cell);
        }
    }
}
