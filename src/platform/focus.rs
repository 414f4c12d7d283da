//! Keeps the keyboard's focus when the element that has it is taken away.

use std::cell::RefCell;

use gloo::utils::{body, document};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, NodeList};

thread_local! {
    /// What was last given the focus.
    static LAST: RefCell<Option<Element>> = const { RefCell::new(None) };
}

fn stops() -> Option<NodeList> {
    document().query_selector_all("#app :is(a, button, [tabindex])").ok()
}

/// Which of the page's controls and cells has the focus.
pub(crate) fn position() -> Option<u32> {
    let (stops, focused) = (stops()?, document().active_element()?);
    (0..stops.length()).find(|&at| focused.is_same_node(stops.get(at).as_ref()))
}

/// The inverse of [`position`], on a fresh drawing of the same page.
pub(crate) fn restore(position: Option<u32>) {
    if let Some(stop) = position.and_then(|at| stops()?.get(at)) {
        let _ = stop.unchecked_into::<HtmlElement>().focus();
    }
}

pub(super) fn remember() {
    LAST.set(document().active_element().filter(|focused| *focused != *body()));
}

/// Moves the focus off something that is gone or out of use, to the nearest thing that makes sense.
pub(crate) fn recover() {
    const OUT_OF_USE: &str = "main :disabled, .paused :is(.stage, .side) *";
    let focused = document().active_element().filter(|focused| *focused != *body());
    let gone = |last: &Element| !last.is_connected() || last.matches(OUT_OF_USE) == Ok(true);
    if focused.or(LAST.with_borrow(Clone::clone)).is_some_and(|last| gone(&last)) {
        let havens = [".paused .cover button", ".cursor", ".card .primary", "main"];
        if let Some(haven) = havens.iter().find_map(|at| document().query_selector(at).ok()?) {
            let _ = haven.unchecked_into::<HtmlElement>().focus();
        }
        remember();
    }
}

/// Whether a button or a cell is being held down.
pub(crate) fn is_pressing() -> bool {
    matches!(document().query_selector("#app :active"), Ok(Some(_)))
}
