//! Tests that run as WebAssembly in headless Chromium.

#![cfg(target_arch = "wasm32")]

mod components;
mod seeds;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
