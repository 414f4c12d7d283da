//! The text that a command writes about its puzzles, gathered until its turn comes.

use std::{fmt::Display, io::Write};

use serde::Serialize;
use sudoku_chart_engine::{
    Chart,
    format::{self, Format},
};

#[derive(Default)]
pub struct Output {
    pub bytes: Vec<u8>,
    /// The place in the input of the puzzle at hand, counted from 1.
    pub number: u64,
}

impl Output {
    pub fn line(&mut self, text: impl Display) {
        writeln!(self.bytes, "{text}").expect("memory takes any write");
    }

    /// Writes one JSON object on a line.
    pub fn json(&mut self, object: &impl Serialize) {
        serde_json::to_writer(&mut self.bytes, object).expect("every key is a string");
        self.bytes.push(b'\n');
    }

    /// Sets an answer of several lines apart from the one before it.
    pub fn paragraph(&mut self) {
        if self.number > 1 {
            self.bytes.push(b'\n');
        }
    }
}

/// A chart as `convert --to line` writes it, which reads back with the same shape.
pub fn one_line(chart: &Chart) -> String {
    let text = format::write(Format::Line, &[chart.clone().into()]);
    text.expect("a line holds any chart").trim_end().into()
}
