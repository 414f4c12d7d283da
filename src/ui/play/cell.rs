//! One cell of the board.

use sudoku_chart_engine::{Cell, Symbols};
use yew::prelude::*;

use super::notes::notes;
use crate::model::{
    play::{CellView, Flag, Ink},
    words,
};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) cell: Cell,
    pub(super) view: CellView,
    /// From `notes::fixed_side`.
    pub(super) fixed: Option<usize>,
    pub(super) symbols: Symbols,
}

#[component]
pub(super) fn Square(&Props { cell, view, fixed, symbols }: &Props) -> Html {
    #[cfg(all(test, target_arch = "wasm32"))]
    crate::ui::tests::count_render();

    let class = classes!(
        match view.ink {
            Ink::Entry => None,
            Ink::Given => Some("given"),
            Ink::Shown => Some("shown"),
        },
        view.flag.map(|flag| describe(flag).0),
        view.forbids.then_some("forbids"),
        view.twin.then_some("twin"),
        (view.selected && view.tab_stop).then_some("cursor"),
    );
    let noted = view.notes | view.centre;
    let content = match (view.typed, view.value) {
        (Some(digit), _) => html! { <span class="typed">{digit.get()}</span> },
        (None, Some(value)) => symbols.show(value).into(),
        (None, None) => notes(view, fixed, symbols),
    };
    html! {
        <div role="gridcell" {class}
            tabindex={if view.tab_stop { "0" } else { "-1" }}
            aria-selected={view.selected.then_some("true")}
            aria-readonly={(view.ink == Ink::Given).then_some("true")}
            aria-label={name(cell, view, symbols)}
            data-cell={cell.to_string()}
            data-value={view.value.map(|value| value.to_string())}
            data-notes={(!noted.is_empty()).then(|| noted.to_string())}
            data-centre={(!view.centre.is_empty()).then(|| view.centre.to_string())}
            data-colour={view.colour.map(|colour| colour.name())}
            data-conflict={view.conflict.names(" ")}
            data-conflict-unit={view.conflict_unit.names(" ")}>
            {content}
        </div>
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
    let holds = view.value.map_or("empty".to_owned(), |value| symbols.show(value));
    let mut name = format!("Row {}, column {}: {holds}", cell.row(), cell.column());
    if view.value.is_some() && view.ink == Ink::Given {
        name += ", given";
    }
    for (kind, notes) in [(", notes ", view.notes), (", centre notes ", view.centre)] {
        if !notes.is_empty() {
            name = name + kind + &words::values(notes, symbols);
        }
    }
    if let Some(colour) = view.colour {
        name = name + ", " + colour.name();
    }
    if let Some(kinds) = view.conflict.names(" and ") {
        name = name + ", conflict in its " + &kinds;
    }
    if let Some(flag) = view.flag {
        name = name + ", " + describe(flag).1;
    }
    name
}
