//! The game crate, tested through its public items.

mod backup;
mod format_1;
mod moves;
mod random;
mod saves;
mod shelf;
mod support;
mod tabs;
