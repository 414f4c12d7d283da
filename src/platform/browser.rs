//! The real [`Host`].

use std::cell::{Cell, RefCell};

use gloo::{
    timers::callback::Timeout,
    utils::{document, window},
};
use js_sys::Reflect;
use sudoku_chart_game::Store;
use wasm_bindgen::JsValue;
use yew::Callback;

use super::Storage;
use crate::model::{Date, Host, Timer, play::Action};

const CURRENT: &str = "sudoku-chart.current";
const PAUSED: &str = "sudoku-chart.paused";

pub(crate) struct Browser {
    send: Callback<Action>,
    storage: Storage,
    asked_to_persist: Cell<bool>,
    /// By [`Timer`]. Dropping one stops it.
    timers: RefCell<[Option<Timeout>; Timer::COUNT]>,
}

impl Browser {
    pub(crate) fn new(storage: Storage, send: Callback<Action>) -> Self {
        Self { send, storage, asked_to_persist: Cell::new(false), timers: RefCell::default() }
    }
}

impl Store for Browser {
    fn read(&self, key: &str) -> Option<String> {
        self.storage.read(key)
    }

    fn write(&self, key: &str, text: &str) -> bool {
        self.storage.write(key, text)
    }

    fn remove(&self, key: &str) {
        self.storage.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.storage.keys()
    }
}

impl Host for Browser {
    fn holds_unsaved(&self) -> bool {
        self.storage.holds_unsaved()
    }

    fn yield_key(&self, key: &str) {
        self.storage.release(key);
    }

    fn ask_to_persist(&self) {
        if !self.asked_to_persist.replace(true) {
            // A page served over plain HTTP has no storage manager.
            let manager = window().navigator().storage();
            if Reflect::has(&manager, &"persist".into()) == Ok(true) {
                let _ = manager.persist();
            }
        }
    }

    fn current_game(&self) -> Option<String> {
        self.storage.read_own(CURRENT).or_else(|| self.storage.read_shared(CURRENT))
    }

    fn set_current_game(&self, id: &str) {
        self.storage.write_own(CURRENT, id);
        self.storage.share(CURRENT, id);
    }

    fn paused_game(&self) -> Option<String> {
        self.storage.read_own(PAUSED)
    }

    fn set_paused_game(&self, id: Option<&str>) {
        self.storage.write_own(PAUSED, id.unwrap_or_default());
    }

    fn start_timer(&self, timer: Timer, milliseconds: u32) {
        let send = self.send.clone();
        let timeout = Timeout::new(milliseconds, move || send.emit(Action::Timeout(timer)));
        self.timers.borrow_mut()[timer as usize] = Some(timeout);
    }

    fn stop_timer(&self, timer: Timer) {
        self.timers.borrow_mut()[timer as usize] = None;
    }

    fn is_visible(&self) -> bool {
        !document().hidden()
    }

    fn address(&self) -> String {
        let address = window().location().href().unwrap_or_default();
        address.split('#').next().unwrap_or_default().to_owned()
    }

    fn clear_fragment(&self) {
        // A sandboxed frame may refuse. The fragment then stays, and a reload opens it again.
        let _ = window().history().and_then(|history| {
            history.replace_state_with_url(&JsValue::NULL, "", Some(&self.address()))
        });
    }

    fn seed(&self) -> u64 {
        super::seed()
    }

    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn uptime(&self) -> u64 {
        window().performance().map_or(0, |performance| performance.now() as u64)
    }

    fn date_at(&self, time: u64) -> Date {
        let date = js_sys::Date::new(&JsValue::from(time as f64));
        Date {
            year: date.get_full_year() as u16,
            month: date.get_month() as u8 + 1,
            day: date.get_date() as u8,
        }
    }
}
