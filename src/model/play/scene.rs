//! What the board shows, cell by cell. The board compares scenes and redraws only what differs.

use sudoku_chart_engine::{Cell, Conflict, Shape, Symbols, Unit, UnitKind, Value, ValueSet};
use sudoku_chart_game::Colour;

use super::{Notice, Play, Tool};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scene {
    pub(crate) shape: Shape,
    pub(crate) symbols: Symbols,
    /// By [`Shape::index`].
    pub(crate) cells: Vec<CellView>,
    /// The units of the selected cell.
    pub(crate) tinted: Vec<Unit>,
    /// The units that hold a conflict.
    pub(crate) at_fault: Vec<Unit>,
    /// The value whose notes light up.
    pub(crate) lit: Option<Value>,
    pub(crate) solved: bool,
    pub(crate) zoomed: bool,
    pub(crate) cursor: Option<Cell>,
    pub(crate) focus_requests: u32,
}

impl Scene {
    pub(crate) fn flag(&mut self, flagged: impl Iterator<Item = Cell>, flag: Flag) {
        let shape = self.shape;
        flagged
            .filter(|&cell| shape.contains(cell))
            .for_each(|cell| self.cells[shape.index(cell)].flag = Some(flag));
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct CellView {
    pub(crate) value: Option<Value>,
    pub(crate) ink: Ink,
    pub(crate) notes: ValueSet,
    pub(crate) centre: ValueSet,
    pub(crate) colour: Option<Colour>,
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
pub(crate) struct Faults {
    pub(super) conflicts: Vec<Conflict>,
    /// The empty cells in which nothing is allowed.
    pub(super) dead: Vec<Cell>,
    /// How many cells are empty.
    pub(super) open: usize,
}

impl Play {
    /// The board and the status line, which draw on the same findings.
    pub(crate) fn scene(&self) -> (Scene, Notice) {
        let (mut scene, faults) = (self.blank_scene(), self.faults());
        self.write_game(&mut scene);
        self.mark_faults(&mut scene, &faults);
        self.mark_selection(&mut scene);
        self.mark_related(&mut scene);
        (scene, self.status(&faults, None))
    }

    pub(crate) fn blank_scene(&self) -> Scene {
        Scene {
            shape: self.shape(),
            symbols: self.symbols(),
            cells: vec![CellView::default(); self.shape().cell_count()],
            tinted: Vec::new(),
            at_fault: Vec::new(),
            lit: None,
            solved: false,
            zoomed: self.is_zoomed(),
            cursor: self.cursor(),
            focus_requests: self.focus_requests,
        }
    }

    pub(crate) fn faults(&self) -> Faults {
        let chart = self.game().chart();
        let mut faults = Faults { conflicts: chart.conflicts(), dead: Vec::new(), open: 0 };
        for (cell, allowed) in chart.open_cells() {
            faults.open += 1;
            if allowed.is_empty() && self.settings.help {
                faults.dead.push(cell);
            }
        }
        faults
    }

    pub(crate) fn write_game(&self, scene: &mut Scene) {
        let (game, draft) = (self.game(), self.is_draft());
        for (view, cell) in scene.cells.iter_mut().zip(game.shape().cells()) {
            (view.value, view.colour) = (game.chart().get(cell), game.colour(cell));
            match view.value {
                Some(_) if draft || game.givens().get(cell).is_some() => view.ink = Ink::Given,
                Some(_) => {}
                None => (view.notes, view.centre) = (game.notes(cell), game.centre_notes(cell)),
            }
        }
    }

    pub(crate) fn mark_faults(&self, scene: &mut Scene, faults: &Faults) {
        let shape = scene.shape;
        for conflict in faults.conflicts.iter().chain(&self.refused) {
            for &cell in &conflict.cells {
                scene.cells[shape.index(cell)].conflict.add(conflict.unit);
            }
            if !scene.at_fault.contains(&conflict.unit) {
                scene.at_fault.push(conflict.unit);
                for cell in shape.cells_of(conflict.unit) {
                    scene.cells[shape.index(cell)].conflict_unit.add(conflict.unit);
                }
            }
        }
        scene.flag(faults.dead.iter().copied(), Flag::Dead);
        scene.flag(self.blockers().iter().map(|why| why.by), Flag::Blocker);
        scene.solved = faults.open == 0 && faults.conflicts.is_empty();
    }

    pub(crate) fn mark_selection(&self, scene: &mut Scene) {
        for &cell in self.selected() {
            scene.cells[scene.shape.index(cell)].selected = true;
        }
        let view = &mut scene.cells[self.cursor().map_or(0, |cell| scene.shape.index(cell))];
        (view.tab_stop, view.typed) = (true, self.typed.map(|typed| typed.digit));
    }

    /// The units of a lone selected cell, and the values and notes that match it or the chosen key.
    pub(crate) fn mark_related(&self, scene: &mut Scene) {
        if scene.solved {
            return;
        }
        let shape = scene.shape;
        let lone = self.cursor().filter(|_| self.selected().len() == 1);
        let chosen = self.chosen.filter(|_| {
            self.tool() != Tool::Colour && (self.is_value_first() || self.cursor().is_none())
        });
        let held = lone.and_then(|cell| scene.cells[shape.index(cell)].value);
        scene.lit = chosen.or(held).filter(|_| self.settings.matches);
        if scene.lit.is_some() {
            for view in &mut scene.cells {
                view.twin = view.value == scene.lit && !view.selected;
            }
        }
        let Some(lone) = lone else { return };
        scene.tinted = shape.units_of(lone).into();
        if self.settings.help {
            for peer in shape.peers(lone) {
                let view = &mut scene.cells[shape.index(peer)];
                view.forbids = view.value.is_some();
            }
        }
    }
}
