//! One key for each value.

use sudoku_chart_engine::Symbols;
use yew::prelude::*;

use super::{Send, controls::on};
use crate::model::{Action, Key};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) keys: Vec<Key>,
    pub(super) symbols: Symbols,
    pub(super) noting: bool,

    pub(super) send: Send,
}

#[component]
pub(super) fn Keypad(&Props { ref keys, symbols, noting, ref send }: &Props) -> Html {
    // Beside the board there is room for many rows; under it, for two.
    let count = keys.len();
    let beside = count.div_ceil(match count {
        ..=5 => 1,
        6..=8 | 10..=16 => 2,
        9 | 17..=30 => 3,
        31..=44 => 4,
        _ => 5,
    });
    let under = if count <= 10 { count } else { count.div_ceil(2) };
    html! {
        <div role="group" aria-label={if noting { "Notes" } else { "Values" }}
            class={classes!("keypad", noting.then_some("noting"), (count > 10).then_some("many"))}
            style={format!("--beside:{beside};--under:{under}")}>
            for &view in keys {
                <KeyButton {view} {symbols} {send} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct KeyProps {
    view: Key,
    symbols: Symbols,

    send: Send,
}

#[component]
fn KeyButton(&KeyProps { view, symbols, ref send }: &KeyProps) -> Html {
    let class = classes!((view.left == Some(0)).then_some("spent"), view.noted.then_some("noted"));
    html! {
        <button type="button" {class} data-key={view.value.to_string()}
            data-left={view.left.map(|left| left.to_string())}
            aria-label={symbols.show(view.value)}
            title={view.left.map(|left| format!("{left} to place"))}
            onclick={on(send, Action::Enter(view.value))}>
            {symbols.show(view.value)}
        </button>
    }
}
