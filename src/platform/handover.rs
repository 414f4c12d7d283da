//! Loading the desk, and what the page gives it. They are two programs, so it goes as JavaScript.

use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;
use web_sys::File;

use super::Storage;

#[wasm_bindgen]
extern "C" {
    /// In `desk_loader.js`.
    #[wasm_bindgen(js_name = loadSudokuDesk)]
    fn load(address: &str, loaded: &JsValue);
}

/// Calls `loaded` with the desk's entry point, or with nothing if it could not be had.
pub(crate) fn load_desk(loaded: impl FnOnce(Option<Function>) + 'static) {
    load(&super::address_of("desk.js"), &Closure::once_into_js(loaded));
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Handover {
    /// From `Play::hand_over`. Empty if the page showed nothing.
    pub(crate) state: String,
    /// The file that was dropped on the page.
    pub(crate) file: Option<File>,
    pub(crate) storage: Storage,
    /// From [`super::focus::position`].
    pub(crate) focus: Option<u32>,
}

impl Handover {
    pub(crate) fn give_to(self, desk: &Function) {
        let Self { state, file, storage, focus } = self;
        let parts = Array::of4(&state.into(), &file.into(), &storage.memory(), &focus.into());
        // A failure in the desk reaches the player as its panic.
        let _ = desk.call1(&JsValue::NULL, &parts);
    }
}

impl From<&Array> for Handover {
    fn from(parts: &Array) -> Self {
        Self {
            state: parts.get(0).as_string().unwrap_or_default(),
            file: parts.get(1).dyn_into().ok(),
            storage: Storage::with_memory(parts.get(2).unchecked_ref()),
            focus: parts.get(3).as_f64().map(|position| position as u32),
        }
    }
}
