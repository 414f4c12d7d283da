//! The browser: storage, workers, timers, the clipboard, the clock and the address.

mod agent;
mod events;
mod storage;
mod worker;

use std::cell::RefCell;

use gloo::{timers::callback::Timeout, utils::window};
use js_sys::Math;
use sudoku_chart_advisor::Request;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::Callback;

use self::storage::Storage;
pub use self::worker::serve_requests;
pub(crate) use self::{
    agent::{Agent, Report},
    events::listen,
};
use crate::model::{Action, Date, Export, Host, Lane, Timer};

/// The end of the page's address, from its `#`.
pub(crate) fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub(crate) struct Browser {
    send: Callback<Action>,
    storage: Storage,
    /// By [`Lane`].
    agents: [Agent; 2],
    /// By [`Timer`]. Dropping one stops it.
    timers: RefCell<[Option<Timeout>; 3]>,
}

impl Browser {
    pub(crate) fn new(send: &Callback<Action>) -> Self {
        Self {
            send: send.clone(),
            storage: Storage::new(),
            agents: [Lane::Coach, Lane::Supply].map(|lane| {
                Agent::new(send.reform(move |report| match report {
                    Report::Progress(share) => Action::Progress(lane, share),
                    Report::Answered(answer) => Action::Answered(lane, answer),
                }))
            }),
            timers: RefCell::default(),
        }
    }
}

impl Host for Browser {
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

    fn current_game(&self) -> Option<String> {
        self.storage.current_game()
    }

    fn set_current_game(&self, id: &str) {
        self.storage.set_current_game(id);
    }

    fn ask(&self, lane: Lane, request: &Request) {
        self.agents[lane as usize].ask(request);
    }

    fn cancel(&self, lane: Lane) {
        self.agents[lane as usize].cancel();
    }

    fn start_timer(&self, timer: Timer) {
        let send = self.send.clone();
        let timeout = Timeout::new(timer.milliseconds(), move || send.emit(Action::Timeout(timer)));
        self.timers.borrow_mut()[timer as usize] = Some(timeout);
    }

    fn stop_timer(&self, timer: Timer) {
        self.timers.borrow_mut()[timer as usize] = None;
    }

    fn copy(&self, export: Export, text: String) {
        // A page served over plain HTTP has no clipboard at all.
        let clipboard = window().navigator().clipboard();
        let writing =
            (!clipboard.is_undefined()).then(|| JsFuture::from(clipboard.write_text(&text)));
        let send = self.send.clone();
        spawn_local(async move {
            let copied = match writing {
                Some(writing) => writing.await.is_ok(),
                None => false,
            };
            send.emit(Action::Copied(export, if copied { Ok(()) } else { Err(text) }));
        });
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
        (Math::random() * (1u64 << 53) as f64) as u64
    }

    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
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
