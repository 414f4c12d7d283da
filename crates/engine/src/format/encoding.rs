//! From bytes to text: UTF-8, UTF-16 with or without a byte order mark, or Windows-1252.

use std::mem;

use yore::code_pages::CP1252;

use super::error::Cause;

/// How files start that people may take for something a puzzle can be read from.
const SIGNATURES: [(&[u8], &str); 8] = [
    (b"PK\x03\x04", "a workbook or archive; save the cells as CSV, or copy them"),
    (b"\xd0\xcf\x11\xe0", "an Office file; save the cells as CSV, or copy them"),
    (b"%PDF", "a PDF file, not text"),
    (b"\x89PNG", "a picture, not text"),
    (b"\xff\xd8\xff", "a picture, not text"),
    (b"GIF8", "a picture, not text"),
    (b"\x1f\x8b", "a compressed file; unpack it first"),
    (b"\xff\xfe\0\0", "UTF-32; save it as UTF-8"),
];

#[derive(Clone, Copy, Debug)]
enum Encoding {
    /// UTF-8, with Windows-1252 for any byte that is not. The choice can then be made as the bytes
    /// stream by, and a file that two programs have written to reads well.
    Narrow,
    Utf16(fn([u8; 2]) -> u16),
}

#[derive(Debug, Default)]
pub(super) struct Decoder {
    encoding: Option<Encoding>,
    /// The start of a character whose end has yet to come.
    undecoded: Vec<u8>,
}

impl Decoder {
    pub(super) fn decode(&mut self, bytes: &[u8], is_last: bool) -> Result<String, Cause> {
        self.undecoded.extend_from_slice(bytes);
        let encoding = match self.encoding {
            Some(encoding) => encoding,
            None if self.undecoded.len() < 4 && !is_last => return Ok(String::new()),
            None => *self.encoding.insert(sniff(&self.undecoded)?),
        };
        let length = self.undecoded.len();
        let unfinished = match encoding {
            _ if is_last => 0,
            Encoding::Narrow => {
                let mut tail = self.undecoded.iter().rev().take(3).take_while(|it| !it.is_ascii());
                tail.position(|&byte| byte >= 0xc0).map_or(0, |at| at + 1)
            }
            Encoding::Utf16(unit) => {
                let last = self.undecoded.as_chunks().0.last().copied().map(unit);
                length % 2 + if matches!(last, Some(0xd800..0xdc00)) { 2 } else { 0 }
            }
        };
        let rest = self.undecoded.split_off(length - unfinished);
        let whole = mem::replace(&mut self.undecoded, rest);
        Ok(match encoding {
            Encoding::Narrow => String::from_utf8(whole).unwrap_or_else(|it| mixed(it.as_bytes())),
            Encoding::Utf16(unit) => {
                char::decode_utf16(whole.as_chunks().0.iter().copied().map(unit))
                    .map(|symbol| symbol.unwrap_or(char::REPLACEMENT_CHARACTER))
                    .collect()
            }
        })
    }
}

fn sniff(start: &[u8]) -> Result<Encoding, Cause> {
    if let Some((_, kind)) = SIGNATURES.iter().find(|(signature, _)| start.starts_with(signature)) {
        return Err(Cause::NotText(kind));
    }
    Ok(match start {
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => Encoding::Utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => Encoding::Utf16(u16::from_be_bytes),
        _ => Encoding::Narrow,
    })
}

fn mixed(bytes: &[u8]) -> String {
    bytes.utf8_chunks().flat_map(|it| [it.valid().into(), CP1252.decode(it.invalid())]).collect()
}
