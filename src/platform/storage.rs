//! Web storage that never throws. What the browser refuses is held for the life of the page.

use gloo::utils::window;
use js_sys::{Array, Map, Object};
use wasm_bindgen::{JsCast, JsValue};

const CURRENT: &str = "sudoku-chart.current";

/// Its memory is JavaScript's, so that the page can hand it to the desk.
#[derive(Clone, PartialEq)]
pub(crate) struct Storage {
    local: Option<web_sys::Storage>,
    /// This tab's own.
    tab: Option<web_sys::Storage>,
    /// The refused texts by key, and the current game under `null`.
    pub(super) memory: Map,
}

fn get(storage: Option<&web_sys::Storage>, key: &str) -> Option<String> {
    storage?.get_item(key).ok()?
}

fn set(storage: Option<&web_sys::Storage>, key: &str, text: &str) -> bool {
    storage.is_some_and(|storage| storage.set_item(key, text).is_ok())
}

fn texts(values: &Array) -> Vec<String> {
    (0..values.length()).filter_map(|at| values.get(at).as_string()).collect()
}

impl Default for Storage {
    fn default() -> Self {
        Self::with_memory(Map::new())
    }
}

impl Storage {
    pub(super) fn with_memory(memory: Map) -> Self {
        Self {
            local: window().local_storage().ok().flatten(),
            tab: window().session_storage().ok().flatten(),
            memory,
        }
    }

    pub(super) fn read(&self, key: &str) -> Option<String> {
        self.memory.get(&key.into()).as_string().or_else(|| get(self.local.as_ref(), key))
    }

    pub(super) fn write(&self, key: &str, text: &str) -> bool {
        let stored = set(self.local.as_ref(), key, text);
        if stored {
            self.release(key);
            self.retry();
        } else {
            self.memory.set(&key.into(), &text.into());
        }
        stored
    }

    pub(super) fn remove(&self, key: &str) {
        self.release(key);
        if let Some(local) = &self.local {
            let _ = local.remove_item(key);
        }
        self.retry();
    }

    /// Drops the text that is held for `key`.
    pub(super) fn release(&self, key: &str) {
        self.memory.delete(&key.into());
    }

    /// There may be room again for what was refused.
    fn retry(&self) {
        for key in self.held_keys() {
            if self.read(&key).is_some_and(|text| set(self.local.as_ref(), &key, &text)) {
                self.release(&key);
            }
        }
    }

    fn held_keys(&self) -> Vec<String> {
        if self.holds_unsaved() { texts(&Array::from(&self.memory.keys())) } else { Vec::new() }
    }

    pub(super) fn holds_unsaved(&self) -> bool {
        self.memory.size() > u32::from(self.memory.has(&JsValue::NULL))
    }

    pub(super) fn keys(&self) -> Vec<String> {
        let mut keys = self.held_keys();
        keys.retain(|key| get(self.local.as_ref(), key).is_none());
        if let Some(local) = &self.local {
            keys.extend(texts(&Object::keys(local.unchecked_ref::<Object>())));
        }
        keys
    }

    pub(super) fn current_game(&self) -> Option<String> {
        (self.memory.get(&JsValue::NULL).as_string())
            .or_else(|| get(self.tab.as_ref(), CURRENT))
            .or_else(|| get(self.local.as_ref(), CURRENT))
    }

    pub(super) fn set_current_game(&self, id: &str) {
        self.memory.set(&JsValue::NULL, &id.into());
        set(self.tab.as_ref(), CURRENT, id);
        set(self.local.as_ref(), CURRENT, id);
    }
}
