//! Buttons and form fields, each made in one way.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

/// A handler that sends `action`.
pub(super) fn on<A: Clone + 'static, E: 'static>(send: &Callback<A>, action: A) -> Callback<E> {
    send.reform(move |_| action.clone())
}

/// Without an action, the button is disabled.
pub(super) fn button<A: Clone + 'static>(
    class: &'static str,
    label: impl Into<AttrValue>,
    action: Option<A>,
    send: &Callback<A>,
) -> Html {
    html! {
        <button type="button" {class} disabled={action.is_none()}
            onclick={action.map(|action| on(send, action))}>
            {label.into()}
        </button>
    }
}

/// A checkbox, and a line on what it does. Without a handler, it is disabled.
pub(super) fn checkbox(
    label: &'static str,
    detail: &'static str,
    checked: bool,
    changed: Option<Callback<bool>>,
) -> Html {
    let is_checked = |event: Event| event.target_unchecked_into::<HtmlInputElement>().checked();
    html! {
        <label class="check">
            <input type="checkbox" {checked} disabled={changed.is_none()}
                onchange={changed.map(|changed| changed.reform(is_checked))} />
            <span>{label}<small>{detail}</small></span>
        </label>
    }
}

/// A labelled drop-down list.
pub(super) fn select<T: Copy + PartialEq + 'static>(
    label: &'static str,
    options: Vec<(T, String)>,
    chosen: T,
    changed: Callback<T>,
) -> Html {
    let items: Html = options
        .iter()
        .map(
            |(option, name)| html! { <option selected={*option == chosen}>{name.clone()}</option> },
        )
        .collect();
    // `selected` is only the default of a list that the player has touched, so each choice
    // gets a fresh set of options.
    let key = options.iter().position(|&(option, _)| option == chosen).unwrap_or(0);
    let onchange = changed.filter_reform(move |event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        options.get(usize::try_from(index).ok()?).map(|&(option, _)| option)
    });
    html! {
        <label class="field">
            <span>{label}</span>
            <select onchange={move |event| { onchange.emit(event); }}>
                {for [html! { <key={key}>{items}</> }]}
            </select>
        </label>
    }
}
