//! The desk's two workers.

use sudoku_chart_advisor::Request;
use yew::Callback;

use super::{Agent, Report};
use crate::model::desk::{Command, Lane, Workers};

/// By [`Lane`].
pub(crate) struct Agents([Agent; 2]);

impl Agents {
    pub(crate) fn new(send: &Callback<Command>) -> Self {
        Self([Lane::Coach, Lane::Supply].map(|lane| {
            Agent::new(send.reform(move |report| match report {
                Report::Progress(share) => Command::Progress(lane, share),
                Report::Answered(answer) => Command::Answered(lane, answer),
            }))
        }))
    }
}

impl Workers for Agents {
    fn ask(&self, lane: Lane, request: &Request) {
        self.0[lane as usize].ask(request);
    }

    fn cancel(&self, lane: Lane) {
        self.0[lane as usize].cancel();
    }
}
