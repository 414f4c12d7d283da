//! Events of the whole window, as actions: keys, pastes, the address and other tabs.

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::{document, window},
};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, Event, KeyboardEvent, StorageEvent};
use yew::Callback;

use crate::model::{Action, KeyPress, Start};

/// Listens until the result is dropped.
pub(crate) fn listen(send: &Callback<Action>) -> Vec<EventListener> {
    let on = |name: &'static str, action: fn(&Event) -> Option<Action>| {
        let send = send.clone();
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&window(), name, options, move |event| {
            if let Some(action) = action(event) {
                event.prevent_default();
                send.emit(action);
            }
        })
    };
    vec![
        on("keydown", key),
        on("paste", paste),
        on("hashchange", |_| Some(Action::Navigate(super::fragment()))),
        on("storage", |event| event.dyn_ref::<StorageEvent>()?.key().map(Action::Stored)),
    ]
}

fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.and_then(|target| target.closest(selector).ok()?).is_some()
}

/// Dialogs and form fields keep their keys and pastes.
fn is_for_the_board(event: &Event) -> bool {
    let dialog = document().query_selector("dialog[open]").ok().flatten();
    dialog.is_none() && !is_within(event, "input:not([type=range]), select, textarea")
}

fn key(event: &Event) -> Option<Action> {
    let press = event
        .dyn_ref::<KeyboardEvent>()
        .filter(|press| !press.alt_key() && is_for_the_board(event))?;
    KeyPress {
        key: &press.key(),
        code: &press.code(),
        shift: press.shift_key(),
        command: press.ctrl_key() || press.meta_key(),
        on_control: is_within(event, "button, a, summary"),
    }
    .action()
}

fn paste(event: &Event) -> Option<Action> {
    let text = event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?.get_data("text/plain").ok()?;
    (is_for_the_board(event) && !text.trim().is_empty())
        .then_some(Action::Start(Start::Pasted(text, None)))
}
