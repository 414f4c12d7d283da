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
            self.memory.delete(&key.into());
        } else {
            self.memory.set(&key.into(), &text.into());
        }
        stored
    }

    pub(super) fn remove(&self, key: &str) {
        self.memory.delete(&key.into());
        if let Some(local) = &self.local {
            let _ = local.remove_item(key);
        }
    }

    pub(super) fn holds_unsaved(&self) -> bool {
        self.memory.size() > u32::from(self.memory.has(&JsValue::NULL))
    }

    pub(super) fn keys(&self) -> Vec<String> {
        let texts = |keys: Array| (0..keys.length()).filter_map(move |at| keys.get(at).as_string());
        let stored = self
            .local
            .iter()
            .flat_map(|local| texts(Object::keys(local.unchecked_ref::<Object>())));
        let held = texts(Array::from(&self.memory.keys()));
        stored.chain(held.filter(|key| get(self.local.as_ref(), key).is_none())).collect()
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
