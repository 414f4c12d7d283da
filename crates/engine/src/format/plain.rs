//! A line without what mail, forums, terminals and word processors add to it.

use super::link;

/// How programming languages write a cell that has no value.
const NOTHINGS: [&str; 5] = ["null", "NULL", "None", "NaN", "nan"];
const MARKUP: [&str; 10] = [
    "[code]", "[/code]", "[CODE]", "[/CODE]", "<pre>", "</pre>", "<code>", "</code>", "&nbsp;",
    "array(",
];
/// How forum writers start a remark beside a row.
const ASIDES: [&str; 4] = [" <-", " <<", " ←", " ED="];
/// The zeros of the Arabic, Persian, Devanagari and Bengali digits.
const ZEROS: [u32; 4] = [0x660, 0x6f0, 0x966, 0x9e6];

pub(super) fn plain(text: &str) -> String {
    // Mail services and search engines put an address inside one of their own.
    let unwrapped = text.contains("%3A%2F%2F").then(|| link::decode(text));
    let text = without_aside(unwrapped.as_deref().unwrap_or(text));
    let is_plain = text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t'));
    let mut text = if is_plain { text.to_owned() } else { plain_characters(text) };
    if text.trim_start().starts_with('>') {
        let marks = text.len() - text.trim_start_matches(['>', ' ']).len();
        let quoted = &text[text[..marks].trim_end().len()..];
        // Any further spaces may be blanks.
        text = quoted.strip_prefix(' ').unwrap_or(quoted).to_owned();
    }
    if !text.bytes().any(|byte| byte.is_ascii_alphabetic()) {
        return text;
    }
    text = without_label(text);
    if text.contains(['[', '<', '&']) {
        text = MARKUP.iter().fold(text, |text, tag| text.replace(tag, ""));
    }
    let mut words = text.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty());
    if text.contains(['n', 'N']) && words.all(|word| NOTHINGS.contains(&word)) {
        // Padding keeps the columns of what follows.
        text = NOTHINGS.iter().fold(text, |text, word| text.replace(word, &".   "[..word.len()]));
    }
    text
}

fn without_aside(text: &str) -> &str {
    let row = ASIDES.iter().find_map(|mark| text.split_once(mark)).map(|(row, _)| row.trim_end());
    let is_row = |row: &&str| {
        row.ends_with('|')
            || (row.len() >= 9 && row.bytes().all(|it| b" .0123456789|".contains(&it)))
    };
    row.filter(is_row).unwrap_or(text)
}

/// `text` without the `board =` of a program or a `Row 3:`. In a table `Row 3` becomes `r3`, which
/// counts as a label and not as a word.
fn without_label(text: String) -> String {
    if let Some((name, value)) = text.split_once('=')
        && value
            .trim_start()
            .trim_start_matches("np.")
            .trim_start_matches("array(")
            .starts_with(['[', '{'])
        && name.len() < 40
    {
        return value.replacen("np.", "", 1);
    }
    let Some((before, rest)) = text.split_once("Row ") else { return text };
    let after = rest.trim_start_matches(|it: char| it.is_ascii_digit());
    match after.as_bytes() {
        _ if after.len() == rest.len() || !before.trim_matches(['|', ' ', '"']).is_empty() => text,
        [b':', ..] => after[1..].to_owned(),
        _ => format!("{before}r{rest}"),
    }
}

/// Unicode's own compatibility forms would not do: they leave rules and bullets as they are, and
/// turn the footnote mark in `5²` into a value.
fn plain_characters(text: &str) -> String {
    let mut plain = String::new();
    let mut symbols = text.chars();
    while let Some(symbol) = symbols.next() {
        match symbol {
            // A terminal's colour code, which a letter ends.
            '\u{1b}' if symbols.as_str().starts_with('[') => {
                _ = symbols.find(char::is_ascii_alphabetic)
            }
            '\0'
            | '\u{c}'
            | '\u{1a}'
            | '\u{ad}'
            | '\u{feff}'
            | '\u{200b}'..='\u{200f}'
            | '\u{2060}' => {}
            '…' => plain.push_str("..."),
            '·' | '•' | '∙' | '⋅' | '□' | '・' | '。' => plain.push('.'),
            '、' => plain.push(','),
            '〇' => plain.push('0'),
            '×' => plain.push('x'),
            '“' | '”' => plain.push('"'),
            '‘' | '’' => plain.push('\''),
            '│' | '┃' | '║' | '┆' | '┊' | '¦' => plain.push('|'),
            '─' | '━' | '═' | '┄' | '┈' | '−' | '\u{2010}'..='\u{2015}' => {
                plain.push('-')
            }
            '\u{2500}'..='\u{257f}' => plain.push('+'),
            '\u{ff01}'..='\u{ff5e}' => plain.push(char::from((symbol as u32 - 0xfee0) as u8)),
            _ if !symbol.is_ascii() && symbol.is_whitespace() => plain.push(' '),
            _ => {
                let digit = |&zero| char::from_digit((symbol as u32).checked_sub(zero)?, 10);
                plain.push(ZEROS.iter().find_map(digit).unwrap_or(symbol));
            }
        }
    }
    plain
}
