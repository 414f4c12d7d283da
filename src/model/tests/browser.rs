//! A browser made of plain data.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use sudoku_chart_advisor::Request;
use sudoku_chart_game::Store;

use crate::model::{
    Date, Host, Timer,
    desk::{Lane, Workers},
};

/// A day in 2026.
const START: u64 = 1_772_841_600_000;

#[derive(Default)]
pub(super) struct World {
    storage: BTreeMap<String, String>,
    pub(super) full: bool,
    refused: bool,
    current: Option<String>,
    paused: Option<String>,
    pub(super) requests: [Option<Request>; 2],
    pub(super) timers: Vec<Timer>,
    pub(super) hidden: bool,
    /// The time of day, which moves on whenever it is read.
    pub(super) now: u64,
    pub(super) uptime: u64,
}

#[derive(Clone, Default)]
pub(super) struct FakeBrowser(pub(super) Rc<RefCell<World>>);

impl Store for FakeBrowser {
    fn read(&self, key: &str) -> Option<String> {
        self.0.borrow().storage.get(key).cloned()
    }

    fn write(&self, key: &str, text: &str) -> bool {
        let mut world = self.0.borrow_mut();
        world.refused = world.full;
        if !world.full {
            world.storage.insert(key.into(), text.into());
        }
        !world.full
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().storage.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().storage.keys().cloned().collect()
    }
}

impl Workers for FakeBrowser {
    fn ask(&self, lane: Lane, request: &Request) {
        self.0.borrow_mut().requests[lane as usize] = Some(request.clone());
    }

    fn cancel(&self, lane: Lane) {
        self.0.borrow_mut().requests[lane as usize] = None;
    }
}

impl Host for FakeBrowser {
    fn holds_unsaved(&self) -> bool {
        self.0.borrow().refused
    }

    fn yield_key(&self, _: &str) {}

    fn ask_to_persist(&self) {}

    fn current_game(&self) -> Option<String> {
        self.0.borrow().current.clone()
    }

    fn set_current_game(&self, id: &str) {
        self.0.borrow_mut().current = Some(id.into());
    }

    fn paused_game(&self) -> Option<String> {
        self.0.borrow().paused.clone()
    }

    fn set_paused_game(&self, id: Option<&str>) {
        self.0.borrow_mut().paused = id.map(String::from);
    }

    fn start_timer(&self, timer: Timer, _: u32) {
        self.stop_timer(timer);
        self.0.borrow_mut().timers.push(timer);
    }

    fn stop_timer(&self, timer: Timer) {
        self.0.borrow_mut().timers.retain(|&running| running != timer);
    }

    fn is_visible(&self) -> bool {
        !self.0.borrow().hidden
    }

    fn address(&self) -> String {
        "https://example.org/play/".into()
    }

    fn clear_fragment(&self) {}

    fn seed(&self) -> u64 {
        self.now() << 8
    }

    fn now(&self) -> u64 {
        self.0.borrow_mut().now += 1;
        START + self.0.borrow().now
    }

    fn uptime(&self) -> u64 {
        self.0.borrow().uptime
    }

    fn date_at(&self, _: u64) -> Date {
        Date { year: 2026, month: 3, day: 7 }
    }
}
