//! Turns the characters that keyboards, editors and web pages put into a puzzle into ASCII.

use std::borrow::Cow;

const TAGS: [&str; 6] = ["[code]", "[/code]", "<pre>", "</pre>", "<code>", "</code>"];

/// The line with ASCII in place of look-alikes, and without the tags that forums put around grids.
pub(super) fn tidy(raw: &str) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(raw);
    if !raw.is_ascii() {
        let plain = raw.replace('…', "...");
        text = plain.chars().filter_map(ascii).collect();
    }
    for tag in TAGS {
        let is_tag = |part: Option<&str>| part.is_some_and(|part| part.eq_ignore_ascii_case(tag));
        if is_tag(text.get(..tag.len())) {
            text = text[tag.len()..].to_owned().into();
        }
        let start = text.len().saturating_sub(tag.len());
        if is_tag(text.get(start..)) {
            text = text[..start].to_owned().into();
        }
    }
    text
}

fn ascii(symbol: char) -> Option<char> {
    Some(match symbol {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' => return None,
        '！'..='～' => char::from((u32::from(symbol) - 0xfee0) as u8),
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' => '.',
        '‐'..='―' | '−' => '-',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        '\u{2500}'..='\u{257f}' => '=',
        _ if !symbol.is_ascii() && symbol.is_whitespace() => ' ',
        _ => symbol,
    })
}
