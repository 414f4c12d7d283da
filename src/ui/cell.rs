//! One cell of the board, and where its notes stand.

use sudoku_chart_engine::{Cell, Symbols, Value, ValueSet};
use yew::prelude::*;

use crate::model::{CellView, Flag, Ink};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) cell: Cell,
    pub(super) view: CellView,
    pub(super) size: usize,
    pub(super) symbols: Symbols,
}

/// The square grid on which a cell's notes stand. Up to 9×9 each value has its own place. On
/// larger charts that would be too small to read, so the notes close ranks.
#[derive(Clone, Copy)]
pub(super) struct NoteGrid {
    pub(super) side: usize,
    packed: Option<ValueSet>,
}

impl NoteGrid {
    pub(super) fn new(size: usize, notes: ValueSet) -> Self {
        match size {
            ..=9 => Self { side: 3, packed: None },
            _ => Self { side: (notes.len().max(4) - 1).isqrt() + 1, packed: Some(notes) },
        }
    }

    /// The row and column of `value`, from 0.
    pub(super) fn place(self, value: Value) -> (usize, usize) {
        let before = |notes: ValueSet| notes.iter().take_while(|&note| note < value).count();
        let index = self.packed.map_or(value.get() - 1, before);
        (index / self.side, index % self.side)
    }
}

#[component]
pub(super) fn Square(&Props { cell, view, size, symbols }: &Props) -> Html {
    #[cfg(all(test, target_arch = "wasm32"))]
    super::tests::count_render();

    let class = classes!(
        match view.ink {
            Ink::Entry => None,
            Ink::Given => Some("given"),
            Ink::Shown => Some("shown"),
        },
        view.flag.map(|flag| describe(flag).0),
        view.forbids.then_some("forbids"),
        view.twin.then_some("twin"),
    );
    let content = match (view.typed, view.value) {
        (Some(digit), _) => html! { <span class="typed">{digit.get()}</span> },
        (None, Some(value)) => symbols.show(value).into(),
        (None, None) => notes(size, view.notes, symbols),
    };
    html! {
        <div role="gridcell" {class}
            tabindex={if view.tab_stop { "0" } else { "-1" }}
            aria-selected={view.selected.then_some("true")}
            aria-readonly={(view.ink == Ink::Given).then_some("true")}
            aria-label={name(cell, view, symbols)}
            data-cell={cell.to_string()}
            data-value={view.value.map(|value| value.to_string())}
            data-notes={(!view.notes.is_empty()).then(|| view.notes.to_string())}
            data-conflict={view.conflict.names(" ")}
            data-conflict-unit={view.conflict_unit.names(" ")}>
            {content}
        </div>
    }
}

fn notes(size: usize, notes: ValueSet, symbols: Symbols) -> Html {
    if notes.is_empty() {
        return Html::default();
    }
    let grid = NoteGrid::new(size, notes);
    let note = |value| {
        let (row, column) = grid.place(value);
        html! {
            <span style={format!("grid-area:{}/{}", row + 1, column + 1)}>
                {symbols.show(value)}
            </span>
        }
    };
    html! {
        <span class="notes" style={format!("--side:{}", grid.side)}>
            {for notes.iter().map(note)}
        </span>
    }
}

/// The flag's class, and its words for a screen reader.
fn describe(flag: Flag) -> (&'static str, &'static str) {
    match flag {
        Flag::Dead => ("dead", "nothing is allowed here"),
        Flag::Wrong => ("wrong", "marked as at fault"),
        Flag::Differs => ("differs", "solutions differ here"),
        Flag::Blocker => ("blocker", "forbids the value"),
        Flag::Look => ("look", "marked by the hint"),
    }
}

fn name(cell: Cell, view: CellView, symbols: Symbols) -> String {
    let holds = match (view.value, view.ink) {
        (Some(value), Ink::Given) => format!("{}, given", symbols.show(value)),
        (Some(value), _) => symbols.show(value),
        (None, _) if view.notes.is_empty() => "empty".to_owned(),
        (None, _) => view
            .notes
            .iter()
            .fold("empty, notes".to_owned(), |text, note| text + " " + &symbols.show(note)),
    };
    let mut name = format!("Row {}, column {}: {holds}", cell.row(), cell.column());
    if let Some(kinds) = view.conflict.names(" and ") {
        name = name + ", conflict in its " + &kinds;
    }
    if let Some(flag) = view.flag {
        name = name + ", " + describe(flag).1;
    }
    name
}
