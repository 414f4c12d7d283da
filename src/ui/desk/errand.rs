//! A worker that belongs to one component, and ends with it.

use sudoku_chart_advisor::Request;
use web_sys::Blob;
use yew::prelude::*;

use crate::platform::{Agent, Report};

/// Keeps a worker at `request`. Another request, or none, cancels the one before, so every report
/// is about the latest. The first render's `report` is the one that is kept.
#[hook]
pub(super) fn use_errand(request: Option<Request>, bytes: Option<Blob>, report: Callback<Report>) {
    let agent = use_memo((), |()| Agent::new(report));
    use_effect_with(request, move |request| match request {
        Some(request) => agent.ask_with(request, bytes.as_ref()),
        None => agent.cancel(),
    });
}
