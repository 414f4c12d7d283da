//! The page's end of the line to one worker.
//!
//! A busy worker cannot listen, so it is ended to cancel it, and with it go any stale replies.
//! One that dies or falls silent is replaced and asked again.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use gloo::{events::EventListener, timers::callback::Timeout};
use js_sys::Array;
use sudoku_chart_advisor::{Answer, Message, PROTOCOL, Request};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, MessageEvent, Worker};
use yew::Callback;

/// How many workers may try one request.
const ATTEMPTS: u8 = 3;
/// How long an idle worker may take to acknowledge a request, in milliseconds.
const ACKNOWLEDGE_WITHIN: u32 = 2_000;
/// How long a worker may load, or work without a word, in milliseconds.
const SPEAK_WITHIN: u32 = 45_000;

/// News of the request that an agent was given.
pub(crate) enum Report {
    /// The share of the work done.
    Progress(f32),
    /// The error says why the worker gave no answer.
    Answered(Result<Box<Answer>, String>),
}

/// Dropping it ends its worker.
pub(crate) struct Agent(Rc<RefCell<State>>);

struct State {
    this: Weak<RefCell<State>>,
    send: Callback<Report>,
    line: Option<Line>,
    /// The request that awaits its answer: its JSON, or a pair of that and a `Blob`.
    request: Option<JsValue>,
    attempts: u8,
    watchdog: Option<Timeout>,
}

/// A worker, which ends when this is dropped.
struct Line {
    worker: Worker,
    ready: bool,
    _listeners: [EventListener; 2],
}

impl Drop for Line {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Agent {
    /// No worker starts until the first request.
    pub(crate) fn new(send: Callback<Report>) -> Self {
        Self(Rc::new_cyclic(|this| {
            let this = this.clone();
            RefCell::new(State {
                this,
                send,
                line: None,
                request: None,
                attempts: 0,
                watchdog: None,
            })
        }))
    }

    pub(crate) fn ask(&self, request: &Request) {
        self.ask_with(request, None);
    }

    /// Only a handle to `bytes` is posted, so their number costs the page nothing.
    pub(crate) fn ask_with(&self, request: &Request, bytes: Option<&Blob>) {
        self.cancel();
        let json = serde_json::to_string(request).expect("requests are plain data");
        let request = match bytes {
            Some(bytes) => Array::of2(&json.into(), bytes).into(),
            None => json.into(),
        };
        run(&Rc::downgrade(&self.0), |state| {
            (state.request, state.attempts) = (Some(request), 0);
            state.attempt()
        });
    }

    pub(crate) fn cancel(&self) {
        let mut state = self.0.borrow_mut();
        state.watchdog = None;
        // A worker that is still loading has not been asked yet, and can serve the next request.
        if state.request.take().is_some() {
            state.line.take_if(|line| line.ready);
        }
    }
}

/// Sends the report of `step` once the state is free again, as the model may ask anew at once.
fn run(state: &Weak<RefCell<State>>, step: impl FnOnce(&mut State) -> Option<Report>) {
    let Some(state) = state.upgrade() else { return };
    let report = step(&mut state.borrow_mut());
    let send = state.borrow().send.clone();
    if let Some(report) = report {
        send.emit(report);
    }
}

impl State {
    /// Posts the request if the worker is ready; else starts one if need be, and waits for it.
    fn attempt(&mut self) -> Option<Report> {
        let request = self.request.as_ref()?;
        match &self.line {
            Some(line) if line.ready => {
                // Should this fail, the watchdog tries another worker.
                let _ = line.worker.post_message(request);
                self.expect_word(ACKNOWLEDGE_WITHIN);
            }
            Some(_) => self.expect_word(SPEAK_WITHIN),
            None => match Worker::new(&super::address_of("worker_loader.js")) {
                Ok(worker) => {
                    self.line = Some(self.connect(worker));
                    self.expect_word(SPEAK_WITHIN);
                }
                Err(_) => {
                    return self
                        .finish(Err("this browser does not let the page start a Web Worker"));
                }
            },
        }
        None
    }

    fn connect(&self, worker: Worker) -> Line {
        let (hearing, dying) = (self.this.clone(), self.this.clone());
        let message = EventListener::new(&worker, "message", move |event| {
            let json = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
            run(&hearing, |state| state.hear(&json));
        });
        let error =
            EventListener::new(&worker, "error", move |_| run(&dying, Self::replace_worker));
        Line { worker, ready: false, _listeners: [message, error] }
    }

    fn expect_word(&mut self, within: u32) {
        let this = self.this.clone();
        self.watchdog = Some(Timeout::new(within, move || run(&this, Self::replace_worker)));
    }

    fn hear(&mut self, json: &str) -> Option<Report> {
        match serde_json::from_str(json) {
            Ok(Message::Ready(PROTOCOL)) => {
                self.line.as_mut()?.ready = true;
                self.attempt()
            }
            Ok(Message::Progress(share)) => {
                self.expect_word(SPEAK_WITHIN);
                Some(Report::Progress(share))
            }
            Ok(Message::Answer(answer)) => self.finish(Ok(answer)),
            Ok(Message::Ready(_)) | Err(_) => {
                self.line = None;
                self.finish(Err("the solver is from another version of this site; reload the page"))
            }
        }
    }

    fn replace_worker(&mut self) -> Option<Report> {
        self.line = None;
        self.attempts = self.attempts.saturating_add(1);
        if self.attempts < ATTEMPTS {
            self.attempt()
        } else {
            self.finish(Err(
                "the solver could not be loaded, or keeps stopping; check your connection",
            ))
        }
    }

    fn finish(&mut self, answer: Result<Box<Answer>, &str>) -> Option<Report> {
        self.watchdog = None;
        self.request.take().map(|_| Report::Answered(answer.map_err(String::from)))
    }
}
