//! The worker's end of the line: it answers one request at a time.

use std::io::{self, BufReader, Read};

use gloo::events::EventListener;
use js_sys::{Array, Date, Uint8Array};
use sudoku_chart_advisor::{Advisor, Message, PROTOCOL};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, DedicatedWorkerGlobalScope, FileReaderSync, MessageEvent};

/// The least time between two reports of progress, in milliseconds.
const REPORT_EVERY: f64 = 80.0;
/// How many bytes of a file are fetched from the browser at once.
const FETCH: usize = 1 << 20;

/// The bytes that came with a request, if any did.
struct Attachment {
    blob: Option<Blob>,
    read: f64,
}

impl Read for Attachment {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(blob) = &self.blob else { return Ok(0) };
        let fetch = || -> Result<_, JsValue> {
            let slice = blob.slice_with_f64_and_f64(self.read, self.read + buffer.len() as f64)?;
            Ok(Uint8Array::new(&FileReaderSync::new()?.read_as_array_buffer(&slice)?.into()))
        };
        let bytes = fetch().map_err(|_| io::ErrorKind::NotFound)?;
        let length = bytes.length() as usize;
        bytes.copy_to(&mut buffer[..length]);
        self.read += length as f64;
        Ok(length)
    }
}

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
        let data = event.unchecked_ref::<MessageEvent>().data();
        let parts = data.dyn_into().unwrap_or_else(|json| Array::of1(&json));
        let json = parts.get(0).as_string().unwrap_or_default();
        let attachment = Attachment { blob: parts.get(1).dyn_into().ok(), read: 0.0 };
        let mut bytes = BufReader::with_capacity(FETCH, attachment);
        let request = serde_json::from_str(&json).expect("the page speaks this protocol");
        let mut reported = Date::now();
        let answer = advisor.answer_with(&request, &mut bytes, &mut |share| {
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
