//! The player's preferences, which outlast any game. See `docs/storage.md`.

use serde::{Deserialize, Serialize};
use sudoku_chart_engine::{Shape, Symbols, generate::Symmetry, logic::Level};

use super::Host;

pub(super) const KEY: &str = "sudoku-chart.settings";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    version: u32,
    pub(crate) theme: Theme,
    /// Whether the selected cell's units are green, yellow and red, or all grey.
    pub(crate) colours: bool,
    /// Whether the page shows what is forbidden and allowed.
    pub(crate) help: bool,
    pub(crate) symbols: Symbols,
    pub(crate) choice: Choice,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Theme {
    System,
    Light,
    Dark,
}

/// What was last picked under "New game".
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Choice {
    pub(crate) shape: Shape,
    pub(crate) level: Level,
    pub(crate) symmetry: Symmetry,
    pub(crate) pen: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: 1,
            theme: Theme::System,
            colours: true,
            help: true,
            symbols: Symbols::Numbers,
            choice: Choice {
                shape: Shape::CLASSIC,
                level: Level::Easy,
                symmetry: Symmetry::default(),
                pen: false,
            },
        }
    }
}

impl Settings {
    /// These settings, after `change`.
    pub(crate) fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }

    pub(super) fn load(host: &dyn Host) -> Self {
        host.read(KEY).and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default()
    }

    pub(super) fn store(&self, host: &dyn Host) {
        host.write(KEY, &serde_json::to_string(self).expect("settings are plain data"));
    }
}
