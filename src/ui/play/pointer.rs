//! Presses and drags on the board, as actions.

use std::{cell, rc::Rc};

use sudoku_chart_engine::{Cell, Shape};
use web_sys::Element;
use yew::prelude::*;

use super::Send;
use crate::model::play::Action;

/// A finger needs a cell of at least this many pixels.
const FINGER: i32 = 24;
/// A press that moves less than this many pixels is no drag, though the board may pan under it.
const WOBBLE: i32 = 8;

#[derive(Clone, Copy)]
struct Press {
    /// The cell that the pointer was last in.
    cell: Cell,
    from: (i32, i32),
    /// Whether it has turned into a drag, so that the click at its end means nothing.
    dragged: bool,
    needs_zoom: bool,
}

/// The board's listeners share one.
#[derive(Clone)]
pub(super) struct Pointer {
    press: Rc<cell::Cell<Option<Press>>>,
    send: Send,
}

fn target(event: &Event) -> Option<(Element, Cell)> {
    let element = event.target_dyn_into::<Element>()?.closest("[data-cell]").ok()??;
    let cell = element.get_attribute("data-cell")?.parse().ok()?;
    Some((element, cell))
}

fn is_plain(event: &MouseEvent) -> bool {
    !(event.ctrl_key() || event.meta_key() || event.shift_key())
}

fn pressed(cell: Cell, event: &MouseEvent) -> Action {
    if event.ctrl_key() || event.meta_key() {
        Action::Toggle(cell)
    } else if event.shift_key() {
        Action::Extend(cell)
    } else {
        Action::Press(cell)
    }
}

/// The cell under the pointer. Corners do not count, so that a drag can follow a diagonal.
fn under(event: &PointerEvent, grid: &Element, shape: Shape) -> Option<Cell> {
    let bounds = grid.get_bounding_client_rect();
    let pitch = bounds.width() / shape.size() as f64;
    let along = |at: i32, from: f64| {
        let cells = (f64::from(at) - from) / pitch;
        ((cells + 1.0) as usize, (cells.fract() - 0.5).abs())
    };
    let (column, off_x) = along(event.client_x(), bounds.left());
    let (row, off_y) = along(event.client_y(), bounds.top());
    shape.cell(row, column).ok().filter(|_| off_x + off_y < 0.7)
}

impl Pointer {
    pub(super) fn new(send: &Send) -> Self {
        Self { press: Rc::default(), send: send.clone() }
    }

    /// A mouse selects as it goes down. A finger may yet pan or pinch, so it waits for the click.
    pub(super) fn down(&self, event: &PointerEvent) {
        let hit = target(event).filter(|_| event.button() == 0 && event.is_primary());
        let Some((element, cell)) = hit else { return self.press.set(None) };
        let mouse = event.pointer_type() == "mouse";
        let needs_zoom = !mouse && element.client_width() < FINGER;
        let from = (event.client_x(), event.client_y());
        self.press.set(Some(Press { cell, from, dragged: false, needs_zoom }));
        if mouse && is_plain(event) {
            self.send.emit(Action::Select(cell));
        }
    }

    pub(super) fn moved(&self, event: &PointerEvent, grid: &NodeRef, shape: Shape) {
        let Some(press) = self.press.get() else { return };
        if event.buttons() & 1 == 0 {
            return self.press.set(None);
        }
        let way = (event.client_x() - press.from.0).abs() + (event.client_y() - press.from.1).abs();
        let cell = grid.cast::<Element>().and_then(|grid| under(event, &grid, shape));
        if let Some(cell) = cell.filter(|&cell| cell != press.cell && way >= WOBBLE) {
            if !press.dragged {
                let start = if is_plain(event) { Action::Select } else { Action::Extend };
                self.send.emit(start(press.cell));
            }
            self.press.set(Some(Press { cell, dragged: true, ..press }));
            self.send.emit(Action::Extend(cell));
        }
    }

    /// A click with no press before it comes from a screen reader or a program.
    pub(super) fn click(&self, event: &MouseEvent) {
        let press = self.press.take().filter(|_| event.detail() > 0);
        let Some((_, cell)) = target(event) else { return };
        if !press.is_some_and(|press| press.dragged) {
            if press.is_some_and(|press| press.needs_zoom) {
                self.send.emit(Action::SuggestZoom);
            }
            self.send.emit(pressed(cell, event));
        }
    }

    /// The focus came by Tab, or from a screen reader.
    pub(super) fn focused(&self, event: &FocusEvent) {
        if let Some((element, cell)) = target(event)
            && !element.has_attribute("aria-selected")
        {
            self.send.emit(Action::Select(cell));
        }
    }
}
