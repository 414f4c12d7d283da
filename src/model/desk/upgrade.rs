//! Brings what an earlier release stored up to date.

use serde_json::{Map, Value};
use sudoku_chart_game::shelf;

use crate::model::{Host, Settings};

pub(super) fn upgrade(host: &dyn Host) {
    shelf::upgrade(host);
    if let Some(json) = Settings::outdated(host) {
        let mut settings = Settings::default();
        take_fields(&serde_json::from_str(&json).unwrap_or_default(), &mut settings);
        settings.store(host);
    }
}

/// Format 1 has the names of format 2, with some of them in an inner object.
fn take_fields(fields: &Map<String, Value>, settings: &mut Settings) {
    for (name, value) in fields {
        match value {
            Value::Object(inner) => take_fields(inner, settings),
            Value::String(word) => _ = settings.set(name, word),
            other => _ = settings.set(name, &other.to_string()),
        }
    }
}
