//! Web storage that never throws. What the browser refuses is held for the life of the page.

use gloo::utils::window;
use js_sys::{Array, Map, Object};
use wasm_bindgen::JsCast;

/// Its memory is JavaScript's, so that the page can hand it to the desk.
#[derive(Clone, PartialEq)]
pub(crate) struct Storage {
    local: Option<web_sys::Storage>,
    /// This tab's own.
    tab: Option<web_sys::Storage>,
    /// The texts that `local` refused, by key.
    held: Map,
    /// A copy of what is in `tab`, which may be blocked.
    own: Map,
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
        Self::with_memory(&Array::of2(&Map::new(), &Map::new()))
    }
}

impl Storage {
    pub(super) fn memory(&self) -> Array {
        Array::of2(&self.held, &self.own)
    }

    pub(super) fn with_memory(memory: &Array) -> Self {
        Self {
            local: window().local_storage().ok().flatten(),
            tab: window().session_storage().ok().flatten(),
            held: memory.get(0).unchecked_into(),
            own: memory.get(1).unchecked_into(),
        }
    }

    pub(super) fn read(&self, key: &str) -> Option<String> {
        self.held.get(&key.into()).as_string().or_else(|| self.read_shared(key))
    }

    pub(super) fn write(&self, key: &str, text: &str) -> bool {
        let stored = set(self.local.as_ref(), key, text);
        if stored {
            self.release(key);
            self.retry();
        } else {
            self.held.set(&key.into(), &text.into());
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
        self.held.delete(&key.into());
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
        if self.holds_unsaved() { texts(&Array::from(&self.held.keys())) } else { Vec::new() }
    }

    pub(super) fn holds_unsaved(&self) -> bool {
        self.held.size() > 0
    }

    pub(super) fn keys(&self) -> Vec<String> {
        let mut keys = self.held_keys();
        keys.retain(|key| self.read_shared(key).is_none());
        if let Some(local) = &self.local {
            keys.extend(texts(&Object::keys(local.unchecked_ref::<Object>())));
        }
        keys
    }

    /// What is stored, whatever is held.
    pub(super) fn read_shared(&self, key: &str) -> Option<String> {
        get(self.local.as_ref(), key)
    }

    /// Writes something that is no loss if it is refused.
    pub(super) fn share(&self, key: &str, text: &str) {
        if self.read_shared(key).as_deref() != Some(text) {
            set(self.local.as_ref(), key, text);
        }
    }

    /// What this tab wrote for itself.
    pub(super) fn read_own(&self, key: &str) -> Option<String> {
        self.own.get(&key.into()).as_string().or_else(|| get(self.tab.as_ref(), key))
    }

    pub(super) fn write_own(&self, key: &str, text: &str) {
        if self.read_own(key).as_deref() != Some(text) {
            set(self.tab.as_ref(), key, text);
        }
        self.own.set(&key.into(), &text.into());
    }
}
