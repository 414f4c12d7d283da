//! The dialog that prints a pack.

use sudoku_chart_engine::{Shape, Symbols, logic::Level};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) shape: Shape,
    pub(super) level: Level,
    pub(super) address: AttrValue,
    pub(super) symbols: Symbols,
}

#[component]
pub(super) fn Print(_: &Props) -> Html {
    Html::default()
}
