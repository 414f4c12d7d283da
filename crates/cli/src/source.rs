//! The puzzles of a file or of standard input, read as they are needed.

use std::{
    collections::VecDeque,
    fs::File,
    io::{self, IsTerminal, Read},
    mem,
    path::Path,
};

use sudoku_chart_engine::{
    Shape,
    format::{Puzzle, Reader},
};

use crate::outcome::Failure;

const CHUNK: usize = 1 << 15;

pub struct Source {
    /// The file's name and a colon, to stand before a complaint.
    label: String,
    bytes: Box<dyn Read + Send>,
    pub length: Option<u64>,
    pub is_typed: bool,
    decoder: Decoder,
    /// `None` once the input has ended or failed.
    reader: Option<Reader>,
    ready: VecDeque<Puzzle>,
    failure: Option<Failure>,
    bytes_read: u64,
    puzzles_taken: u64,
}

pub struct Batch {
    /// How many puzzles came before these.
    pub before: u64,
    pub puzzles: Vec<Puzzle>,
    /// Roughly how many bytes of the input lie behind the last of these.
    pub position: u64,
}

impl Source {
    pub fn open(path: Option<&Path>, shape: Option<Shape>) -> Result<Self, Failure> {
        let path = path.filter(|&path| path != Path::new("-"));
        let label = path.map(|path| format!("{}: ", path.display())).unwrap_or_default();
        let file = path.map(File::open).transpose();
        let file = file.map_err(|error| Failure::Input(format!("{label}{error}")))?;
        let metadata = file.as_ref().and_then(|file| file.metadata().ok());
        Ok(Self {
            label,
            length: metadata.filter(|it| it.is_file()).map(|it| it.len()),
            is_typed: file.is_none() && io::stdin().is_terminal(),
            bytes: match file {
                Some(file) => Box::new(file),
                None => Box::new(io::stdin()),
            },
            decoder: Decoder::default(),
            reader: Some(Reader::new(shape)),
            ready: VecDeque::new(),
            failure: None,
            bytes_read: 0,
            puzzles_taken: 0,
        })
    }

    /// At least one puzzle and at most `most`. A failure comes after the puzzles before it.
    pub fn next(&mut self, most: usize) -> Option<Result<Batch, Failure>> {
        while self.ready.is_empty() {
            let Some(reader) = self.reader.take() else { return self.failure.take().map(Err) };
            let mut puzzles = Vec::from(mem::take(&mut self.ready));
            if let Err(cause) = self.read(reader, &mut puzzles) {
                self.failure = Some(Failure::Input(format!("{}{cause}", self.label)));
            }
            self.ready = puzzles.into();
        }
        let puzzles: Vec<Puzzle> = self.ready.drain(..most.min(self.ready.len())).collect();
        let before = self.puzzles_taken;
        self.puzzles_taken += puzzles.len() as u64;
        let share =
            self.puzzles_taken as f64 / (self.puzzles_taken + self.ready.len() as u64) as f64;
        Some(Ok(Batch { before, puzzles, position: (self.bytes_read as f64 * share) as u64 }))
    }

    fn read(
        &mut self,
        mut reader: Reader,
        puzzles: &mut Vec<Puzzle>,
    ) -> Result<(), Box<dyn std::error::Error>> {
        let mut chunk = [0; CHUNK];
        match self.bytes.read(&mut chunk) {
            Ok(0) => {
                reader.feed(&String::from_utf8_lossy(&self.decoder.undecoded), puzzles)?;
                return Ok(reader.finish(puzzles)?);
            }
            Ok(count) => {
                self.bytes_read += count as u64;
                reader.feed(&self.decoder.decode(&chunk[..count]), puzzles)?;
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error.into()),
        }
        self.reader = Some(reader);
        Ok(())
    }
}

/// Turns bytes into text: UTF-8, or the UTF-16 that Windows writes after a byte order mark.
#[derive(Default)]
struct Decoder {
    mark: Option<[u8; 2]>,
    /// The start of a character whose end is in the next chunk.
    undecoded: Vec<u8>,
}

impl Decoder {
    fn decode(&mut self, chunk: &[u8]) -> String {
        self.undecoded.extend_from_slice(chunk);
        self.mark = self.mark.or_else(|| self.undecoded.first_chunk().copied());
        let unit: fn([u8; 2]) -> u16 = match self.mark {
            None => return String::new(),
            Some([0xff, 0xfe]) => u16::from_le_bytes,
            Some([0xfe, 0xff]) => u16::from_be_bytes,
            Some(_) => {
                let tail = self.undecoded.iter().rev().take(3).position(|&byte| byte >= 0xc0);
                let rest =
                    self.undecoded.split_off(self.undecoded.len() - tail.map_or(0, |it| it + 1));
                return String::from_utf8(mem::replace(&mut self.undecoded, rest))
                    .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into());
            }
        };
        let units: Vec<u16> = self.undecoded.as_chunks().0.iter().copied().map(unit).collect();
        self.undecoded.drain(..units.len() * 2);
        String::from_utf16_lossy(&units)
    }
}
