//! The whole app, which the page loads when it first needs more than the board.

use wasm_bindgen::prelude::wasm_bindgen;

/// Carries on from where the page stopped.
#[wasm_bindgen(js_name = takeOver)]
pub fn take_over(handover: js_sys::Array) {
    sudoku_chart_web::start_desk(&handover);
}

/// Loading starts nothing: the page goes on until it calls [`take_over`].
fn main() {}
