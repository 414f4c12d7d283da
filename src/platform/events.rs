//! Events of the whole window, as actions: keys, pastes, drops, the address and other tabs.

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::{document, window},
};
use wasm_bindgen::JsCast;
use web_sys::{
    ClipboardEvent, DataTransfer, DragEvent, Element, Event, KeyboardEvent, StorageEvent,
};
use yew::Callback;

use crate::model::play::{Action, Focus, KeyPress, Offer, Wish};

const FIELDS: &str =
    "input:not([type=range], [type=checkbox], [type=radio], [type=file]), select, textarea";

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
        on("paste", |event| {
            offer(event, event.unchecked_ref::<ClipboardEvent>().clipboard_data()?)
        }),
        on("drop", |event| offer(event, event.unchecked_ref::<DragEvent>().data_transfer()?)),
        on("dragover", |event| {
            // This is what allows a drop.
            event.prevent_default();
            None
        }),
        on("focusin", |_| {
            super::focus::remember();
            None
        }),
        on("hashchange", |_| Some(Action::Navigate(super::fragment()))),
        on("storage", |event| event.unchecked_ref::<StorageEvent>().key().map(Action::Stored)),
        on("visibilitychange", |_| Some(Action::VisibilityChanged)),
    ]
}

fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.and_then(|target| target.closest(selector).ok()?).is_some()
}

fn is_shown(selector: &str) -> bool {
    document().query_selector(selector).ok().flatten().is_some()
}

/// Dialogs and form fields keep their keys, and the browser keeps those with Alt.
fn key(event: &Event) -> Option<Action> {
    let press = event.dyn_ref::<KeyboardEvent>()?;
    if press.alt_key() || is_shown("dialog[open]") || is_within(event, FIELDS) {
        return None;
    }
    let places = [
        ("[role=grid]", Focus::Board),
        ("button, a, summary", Focus::Control),
        (".card p, pre", Focus::Text),
    ];
    let place = places.into_iter().find(|(selector, _)| is_within(event, selector));
    KeyPress {
        key: &press.key(),
        code: &press.code(),
        shift: press.shift_key(),
        control: press.ctrl_key(),
        meta: press.meta_key(),
        num_lock: press.get_modifier_state("NumLock"),
        focus: place.map_or(Focus::Elsewhere, |(_, focus)| focus),
        selection: is_shown(".cursor"),
        shortcuts: !is_shown("[data-shortcuts=board]"),
    }
    .action()
}

/// A file is taken anywhere, and text anywhere but in a field.
fn offer(event: &Event, data: DataTransfer) -> Option<Action> {
    let text = data.get_data("text/plain").ok().filter(|text| !text.trim().is_empty());
    // A spreadsheet copies its cells as text and as a picture; a file manager, a file and its name.
    let file = data.files().and_then(|files| files.get(0));
    let offer = match file.filter(|file| text.is_none() || !file.type_().starts_with("image/")) {
        Some(file) => Offer::File(file),
        None => Offer::Text(text.filter(|_| !is_within(event, FIELDS))?),
    };
    Some(Action::Wish(Wish::Open(offer)))
}
