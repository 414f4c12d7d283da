//! The state of the page, and the reducers that change it.
//!
//! `play` is a game on the board, and all that the first download holds. `desk` wraps it with
//! everything else. Neither touches the DOM: the browser is reached through [`Host`], so all of it
//! is tested natively.

pub(crate) mod desk;
mod host;
pub(crate) mod play;
mod settings;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub(crate) mod words;

pub(crate) use self::{
    host::{Date, Host, SharedHost, Timer},
    settings::{Choice, Settings, Theme},
};
