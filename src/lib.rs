//! The web app. `model` holds the state, `ui` draws it, `platform` is the browser, and `app` joins
//! them.
//!
//! This library serves the three binaries and the browser tests. It is not an interface for other
//! programs: that is `sudoku-chart-engine`.

mod app;
mod model;
mod platform;
mod ui;

#[doc(hidden)]
pub use {
    app::{DeskApp, start_desk, start_page},
    platform::serve_requests,
};
