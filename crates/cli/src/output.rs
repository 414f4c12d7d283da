//! The text that a command writes about its puzzles, gathered until its turn comes.

use std::{fmt::Display, io::Write};

use serde::Serialize;
use sudoku_chart_engine::{Chart, format};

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

/// A chart as a line that reads back with the same shape: `2x3:..5.2…`, or the cells alone where
/// the regions are square. Even a prime size needs it, as its cells could pass for one row.
pub fn one_line(chart: &Chart) -> String {
    let (shape, cells) = (chart.shape(), format::line(chart));
    let (width, height) = (shape.region_width(), shape.region_height());
    // The cells have no small letter or underscore, so this cannot pass for a game ID of Solo.
    if width == height { cells } else { format!("{shape}:{cells}") }
}
