//! The browser: storage, workers, timers, the clipboard, the clock and the address.

mod agent;
mod browser;
mod events;
mod export;
pub(crate) mod focus;
mod handover;
mod lanes;
pub(crate) mod picture;
pub(crate) mod printer;
pub(crate) mod restore;
mod storage;
mod worker;

use gloo::utils::{document, document_element, window};
use js_sys::Math;
use web_sys::{CustomEvent, CustomEventInit, Element};

pub use self::worker::serve_requests;
pub(crate) use self::{
    agent::{Agent, Report},
    browser::Browser,
    events::listen,
    export::{copy, download},
    handover::{Handover, load_desk},
    lanes::Agents,
    storage::Storage,
};

/// The end of the page's address, from its `#`.
pub(crate) fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Where one of this release's files is. The build moves them to a folder named by their content.
pub(crate) fn address_of(file: &str) -> String {
    document_element().get_attribute("data-files").unwrap_or("./".into()) + file
}

pub(crate) fn seed() -> u64 {
    (Math::random() * (1u64 << 53) as f64) as u64
}

/// Clears the screen for an app. Each gets an element of its own, as yew listens on it for good.
pub(crate) fn new_root() -> Element {
    let root = document().create_element("div").expect("div is a name for an element");
    if let Some(screen) = document().get_element_by_id("app") {
        screen.replace_children_with_node_1(&root);
    }
    root
}

/// Lets `boot.js` tell the player of a panic.
pub(crate) fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let init = CustomEventInit::new();
        init.set_detail(&panic.to_string().into());
        if let Ok(event) = CustomEvent::new_with_event_init_dict("sudoku-chart-panic", &init) {
            let _ = window().dispatch_event(&event);
        }
    }));
}
