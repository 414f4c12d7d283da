//! The web app. `model` holds the state, `ui` draws it and `platform` is the browser.
//!
//! This library serves the two binaries and the browser tests. It is not an interface for other
//! programs: that is `sudoku-chart-engine`.

mod app;
mod model;
mod platform;
mod ui;

#[doc(hidden)]
pub use {app::App, platform::serve_requests};
