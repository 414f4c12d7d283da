//! The way in for files: bytes in any encoding, and every puzzle or fault that they hold.

use super::{Puzzle, ReadError, Reader, encoding::Decoder};
use crate::Shape;

/// Reads a file piece by piece, in the same memory however long it is. It works out the encoding
/// and the format by itself. A bad puzzle becomes an error with its line, and the rest are kept.
///
/// ```
/// use sudoku_chart_engine::format::Importer;
///
/// let (mut importer, mut found) = (Importer::new(None), Vec::new());
/// importer.feed(b"#chart=3x3\r\n#chart=2x", &mut found);
/// importer.feed(b"2:1", &mut found);
/// importer.finish(&mut found);
/// assert!(found[0].is_ok());
/// assert_eq!(found[1].as_ref().unwrap_err().line(), Some(2));
/// ```
#[derive(Debug)]
pub struct Importer {
    decoder: Decoder,
    reader: Option<Reader>,
}

impl Importer {
    /// An importer at the start of a file. `shape` overrules what the file says about the regions.
    pub fn new(shape: Option<Shape>) -> Self {
        Self { decoder: Decoder::default(), reader: Some(Reader::new(shape)) }
    }

    /// Takes the next bytes, and adds what they complete to `found`.
    pub fn feed(&mut self, bytes: &[u8], found: &mut Vec<Result<Puzzle, ReadError>>) {
        self.take(bytes, false, found);
    }

    /// Ends the file, and adds what is left to `found`. A file with no puzzle gives an error.
    pub fn finish(mut self, found: &mut Vec<Result<Puzzle, ReadError>>) {
        self.take(&[], true, found);
    }

    /// Whether the file has passed a limit, so that the rest of it will be ignored.
    pub fn has_stopped(&self) -> bool {
        self.reader.is_none()
    }

    fn take(&mut self, bytes: &[u8], is_last: bool, found: &mut Vec<Result<Puzzle, ReadError>>) {
        let Some(mut reader) = self.reader.take() else { return };
        let mut puzzles = Vec::new();
        let text = self.decoder.decode(bytes, is_last).map_err(ReadError::from);
        let mut outcome = text.and_then(|text| reader.feed(&text, &mut puzzles));
        match outcome {
            Ok(()) if is_last => outcome = reader.finish(&mut puzzles),
            Ok(()) => self.reader = Some(reader),
            Err(_) => {}
        }
        found.extend(puzzles.into_iter().map(Ok).chain(outcome.err().map(Err)));
    }
}
