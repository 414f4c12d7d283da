//! Web storage that never throws. What the browser refuses is held for the life of the page.

use std::{cell::RefCell, collections::BTreeMap};

use gloo::utils::window;

const CURRENT: &str = "sudoku-chart.current";

pub(super) struct Storage {
    local: Option<web_sys::Storage>,
    /// This tab's own.
    tab: Option<web_sys::Storage>,
    refused: RefCell<BTreeMap<String, String>>,
}

fn get(storage: Option<&web_sys::Storage>, key: &str) -> Option<String> {
    storage?.get_item(key).ok()?
}

fn set(storage: Option<&web_sys::Storage>, key: &str, text: &str) -> bool {
    storage.is_some_and(|storage| storage.set_item(key, text).is_ok())
}

impl Storage {
    pub(super) fn new() -> Self {
        Self {
            local: window().local_storage().ok().flatten(),
            tab: window().session_storage().ok().flatten(),
            refused: RefCell::default(),
        }
    }

    pub(super) fn read(&self, key: &str) -> Option<String> {
        self.refused.borrow().get(key).cloned().or_else(|| get(self.local.as_ref(), key))
    }

    pub(super) fn write(&self, key: &str, text: &str) -> bool {
        let stored = set(self.local.as_ref(), key, text);
        if stored {
            self.refused.borrow_mut().remove(key);
        } else {
            self.refused.borrow_mut().insert(key.into(), text.into());
        }
        stored
    }

    pub(super) fn remove(&self, key: &str) {
        self.refused.borrow_mut().remove(key);
        if let Some(local) = &self.local {
            let _ = local.remove_item(key);
        }
    }

    /// A key may be listed twice.
    pub(super) fn keys(&self) -> Vec<String> {
        let stored = self.local.iter().flat_map(|local| {
            (0..local.length().unwrap_or(0)).filter_map(|index| local.key(index).ok()?)
        });
        stored.chain(self.refused.borrow().keys().cloned()).collect()
    }

    pub(super) fn current_game(&self) -> Option<String> {
        get(self.tab.as_ref(), CURRENT).or_else(|| get(self.local.as_ref(), CURRENT))
    }

    pub(super) fn set_current_game(&self, id: &str) {
        set(self.tab.as_ref(), CURRENT, id);
        set(self.local.as_ref(), CURRENT, id);
    }
}
