//! Any backup is restored or refused, and whatever it leaves in the store can be listed and opened.

#![no_main]

use std::{cell::RefCell, collections::BTreeMap};

use libfuzzer_sys::fuzz_target;
use sudoku_chart_game::{Store, shelf};

#[derive(Default)]
struct Memory(RefCell<BTreeMap<String, String>>);

impl Store for Memory {
    fn read(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn write(&self, key: &str, text: &str) -> bool {
        self.0.borrow_mut().insert(key.into(), text.into());
        true
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }
}

fuzz_target!(|file: &[u8]| {
    let store = Memory::default();
    if shelf::restore(&store, file).is_err() {
        return assert!(store.keys().is_empty());
    }
    // The second time, every game meets one that is already there.
    assert!(shelf::restore(&store, file).is_ok());
    shelf::upgrade(&store);
    shelf::statistics(&store);
    for listed in shelf::list(&store) {
        _ = shelf::open(&store, &listed.id, 1);
    }
    assert!(shelf::restore(&Memory::default(), shelf::backup(&store).as_bytes()).is_ok());
});
