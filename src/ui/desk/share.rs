//! The dialog that shares a puzzle.

use sudoku_chart_engine::Symbols;
use sudoku_chart_game::Game;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) game: Game,
    pub(super) address: AttrValue,
    pub(super) symbols: Symbols,
}

#[component]
pub(super) fn Share(_: &Props) -> Html {
    Html::default()
}
