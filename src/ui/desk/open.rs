//! The dialog that opens a paste, a file or a drop.

use crate::model::play::Offer;
use sudoku_chart_engine::format::Puzzle;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) offer: Option<Offer>,
    pub(super) on_open: Callback<(Puzzle, bool)>,
}

#[component]
pub(super) fn Open(_: &Props) -> Html {
    Html::default()
}
