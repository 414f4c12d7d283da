//! The worker's end of the line: it answers one request at a time.

use gloo::events::EventListener;
use js_sys::Date;
use sudoku_chart_advisor::{Advisor, Message, PROTOCOL};
use wasm_bindgen::JsCast;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

/// The least time between two reports of progress, in milliseconds.
const REPORT_EVERY: f64 = 80.0;

fn post(scope: &DedicatedWorkerGlobalScope, message: &Message) {
    let json = serde_json::to_string(message).expect("messages are plain data");
    scope.post_message(&json.into()).expect("a string can be posted");
}

/// Answers requests for as long as the worker lives. A panic reaches the page as an error
/// event, and the page starts another worker.
pub fn serve_requests() {
    std::panic::set_hook(Box::new(|panic| gloo::console::error!(panic.to_string())));
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let (line, mut advisor) = (scope.clone(), Advisor::default());
    EventListener::new(&scope, "message", move |event| {
        post(&line, &Message::Progress(0.0));
        let json = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
        let request = serde_json::from_str(&json).expect("the page speaks this protocol");
        let mut reported = Date::now();
        let answer = advisor.answer(&request, &mut |share| {
            if Date::now() - reported >= REPORT_EVERY {
                reported = Date::now();
                post(&line, &Message::Progress(share));
            }
        });
        post(&line, &Message::Answer(Box::new(answer)));
    })
    .forget();
    post(&scope, &Message::Ready(PROTOCOL));
}
