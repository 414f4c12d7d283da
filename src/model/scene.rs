//! What the board shows, cell by cell. The board compares scenes and redraws only what differs.

use std::rc::Rc;

use sudoku_chart_advisor::{Trouble, Verdict};
use sudoku_chart_engine::{
    Cell, Conflict, Shape, Symbols, Unit, UnitKind, Value, ValueSet,
    logic::{Level, Position, Step},
};

use super::{Coach, Model, Notice, coach::Stage};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scene {
    pub(crate) shape: Shape,
    pub(crate) symbols: Symbols,
    pub(crate) rows: Vec<Rc<[CellView]>>,
    /// The units of the selected cell.
    pub(crate) tinted: Vec<Unit>,
    /// The units that hold a conflict.
    pub(crate) at_fault: Vec<Unit>,
    /// The units in which a hint says to look.
    pub(crate) pointed_out: Vec<Unit>,
    /// A step, drawn over the cells in place of their notes.
    pub(crate) picture: Option<Rc<Picture>>,
    pub(crate) solved: bool,
    pub(crate) selected: Option<Cell>,
    pub(crate) focus_requests: u32,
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

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct CellView {
    pub(crate) value: Option<Value>,
    pub(crate) ink: Ink,
    pub(crate) notes: ValueSet,
    /// A first digit that waits for its second.
    pub(crate) typed: Option<Value>,
    /// The units in which this cell's value clashes.
    pub(crate) conflict: Kinds,
    /// The units of this cell that hold a clash.
    pub(crate) conflict_unit: Kinds,
    pub(crate) flag: Option<Flag>,
    pub(crate) selected: bool,
    /// Whether Tab stops here. One cell is the board's only stop.
    pub(crate) tab_stop: bool,
    /// Whether its value forbids something in the selected cell.
    pub(crate) forbids: bool,
    /// Whether its value is that of the selected cell.
    pub(crate) twin: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Ink {
    #[default]
    Entry,
    Given,
    /// A value of the solution, shown but not played.
    Shown,
}

/// A reason for the player to look at a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Flag {
    /// Nothing is allowed here.
    Dead,
    Wrong,
    /// Two solutions differ here.
    Differs,
    /// It holds the forbidden value that the player is pointing at.
    Blocker,
    /// A hint says to look here.
    Look,
}

/// A set of kinds of unit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Kinds([bool; 3]);

impl Kinds {
    fn add(&mut self, unit: Unit) {
        self.0[unit.kind() as usize] = true;
    }

    /// The names with `separator` between them, unless there are none.
    pub(crate) fn names(self, separator: &str) -> Option<String> {
        let kinds = UnitKind::ALL.into_iter().filter(|&kind| self.0[kind as usize]);
        self.0
            .contains(&true)
            .then(|| kinds.map(UnitKind::name).collect::<Vec<_>>().join(separator))
    }
}

/// What is amiss in the game's chart.
pub(super) struct Faults {
    pub(super) conflicts: Vec<Conflict>,
    /// The empty cells in which nothing is allowed.
    pub(super) dead: Vec<Cell>,
    /// How many cells are empty.
    pub(super) open: usize,
}

impl Model {
    /// The board and the status line, which draw on the same findings.
    pub(crate) fn scene(&self) -> (Scene, Notice) {
        let faults = self.faults();
        let shape = self.shape();
        let mut scene = Scene {
            shape,
            symbols: self.symbols(),
            rows: Vec::new(),
            tinted: Vec::new(),
            at_fault: Vec::new(),
            pointed_out: Vec::new(),
            picture: None,
            solved: false,
            selected: self.selected,
            focus_requests: self.focus_requests,
        };
        let mut cells = vec![CellView::default(); shape.cell_count()];
        match (&self.lesson, &self.coach) {
            (Some(lesson), _) => {
                if let Some(picture) = &lesson.picture {
                    write_position(
                        &mut cells,
                        &picture.position,
                        !lesson.revealed && !picture.is_plain_single(),
                    );
                    scene.picture = lesson.revealed.then(|| picture.clone());
                }
            }
            (None, Coach::Walk { picture, .. }) => {
                write_position(&mut cells, &picture.position, false);
                scene.picture = Some(picture.clone());
            }
            (None, Coach::Solution(solution)) => {
                self.write_game(&mut cells);
                for (view, (_, value)) in cells.iter_mut().zip(solution.chart.filled()) {
                    if view.value != Some(value) {
                        *view =
                            CellView { value: Some(value), ink: Ink::Shown, ..CellView::default() };
                    }
                }
            }
            (None, _) => {
                self.write_game(&mut cells);
                self.mark_faults(&mut cells, &mut scene, &faults);
                self.mark_coaching(&mut cells, &mut scene);
            }
        }
        self.mark_selection(&mut cells, &mut scene);
        scene.rows = cells.chunks(shape.size()).map(Rc::from).collect();
        (scene, self.status(&faults))
    }

    fn faults(&self) -> Faults {
        let chart = self.game.chart();
        let mut faults = Faults { conflicts: chart.conflicts(), dead: Vec::new(), open: 0 };
        for (cell, allowed) in chart.open_cells() {
            faults.open += 1;
            if allowed.is_empty() && self.settings.help {
                faults.dead.push(cell);
            }
        }
        faults
    }

    fn write_game(&self, cells: &mut [CellView]) {
        let (game, draft) = (&self.game, self.is_draft());
        for (view, cell) in cells.iter_mut().zip(game.shape().cells()) {
            view.value = game.chart().get(cell);
            match view.value {
                Some(_) if draft || game.givens().get(cell).is_some() => view.ink = Ink::Given,
                Some(_) => {}
                None => view.notes = game.notes(cell),
            }
        }
    }

    fn mark_faults(&self, cells: &mut [CellView], scene: &mut Scene, faults: &Faults) {
        let shape = scene.shape;
        for conflict in faults.conflicts.iter().chain(&self.refused) {
            for &cell in &conflict.cells {
                cells[shape.index(cell)].conflict.add(conflict.unit);
            }
            if !scene.at_fault.contains(&conflict.unit) {
                scene.at_fault.push(conflict.unit);
                for cell in shape.cells_of(conflict.unit) {
                    cells[shape.index(cell)].conflict_unit.add(conflict.unit);
                }
            }
        }
        flag(cells, shape, faults.dead.iter().copied(), Flag::Dead);
        flag(cells, shape, self.blockers().iter().map(|why| why.by), Flag::Blocker);
        scene.solved = faults.open == 0 && faults.conflicts.is_empty();
    }

    fn mark_coaching(&self, cells: &mut [CellView], scene: &mut Scene) {
        let shape = scene.shape;
        match &self.coach {
            Coach::Trouble(Trouble::Broken(wrong) | Trouble::Wrong { cells: wrong, .. }) => {
                flag(cells, shape, wrong.iter().copied(), Flag::Wrong);
            }
            Coach::Verdict(Verdict::Several { differ, .. }) => {
                flag(cells, shape, differ.iter().copied(), Flag::Differs);
            }
            Coach::MissingNotes(missing) => {
                flag(cells, shape, missing.iter().map(|note| note.cell), Flag::Look)
            }
            Coach::Hint(picture, Stage::Picture) => scene.picture = Some(picture.clone()),
            Coach::Hint(picture, _) => {
                let Some(step) = &picture.step else { return };
                scene.pointed_out.clone_from(&step.units);
                if step.units.is_empty() {
                    flag(cells, shape, step.cells.iter().copied(), Flag::Look);
                }
                // A player who keeps no notes needs the candidates to look for the pattern.
                if !picture.is_plain_single() {
                    scene.picture =
                        Some(Rc::new(Picture { position: picture.position.clone(), step: None }));
                }
            }
            _ => {}
        }
    }

    fn mark_selection(&self, cells: &mut [CellView], scene: &mut Scene) {
        let shape = scene.shape;
        let Some(selected) = self.selected else { return cells[0].tab_stop = true };
        let view = &mut cells[shape.index(selected)];
        (view.selected, view.tab_stop) = (true, true);
        view.typed = self.typed.map(|typed| typed.digit);

        // The colours of a selection would drown those of a hint.
        if self.lesson.is_some() || scene.solved || self.coach.draws_on_board() {
            return;
        }
        scene.tinted = shape.units_of(selected).into();
        if let Some(value) = view.value {
            cells
                .iter_mut()
                .for_each(|view| view.twin = view.value == Some(value) && !view.selected);
        }
        if self.settings.help {
            for peer in shape.peers(selected) {
                let view = &mut cells[shape.index(peer)];
                view.forbids = view.value.is_some();
            }
        }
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

fn flag(cells: &mut [CellView], shape: Shape, flagged: impl Iterator<Item = Cell>, flag: Flag) {
    flagged
        .filter(|&cell| shape.contains(cell))
        .for_each(|cell| cells[shape.index(cell)].flag = Some(flag));
}
