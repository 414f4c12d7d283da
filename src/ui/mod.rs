//! Components that draw the model and send actions. They know nothing of rules or storage.

mod controls;
pub(crate) mod desk;
mod icon;
pub(crate) mod play;
#[cfg(all(test, target_arch = "wasm32"))]
mod tests;
