//! Unpacks lz-string's Base64 form, up to a limit.
//!
//! The lz-str crate packs for us, but its unpacking has no limit, and output can grow with the
//! square of the input.

use std::ops::Range;

use crate::base::Error;
use crate::formats::limits;

const END: usize = 2;
const FIRST_ENTRY: usize = 3;

fn six_bits(symbol: char) -> Option<u32> {
    match symbol {
        'A'..='Z' => Some(u32::from(symbol) - u32::from('A')),
        'a'..='z' => Some(u32::from(symbol) - u32::from('a') + 26),
        '0'..='9' => Some(u32::from(symbol) - u32::from('0') + 52),
        '+' | ' ' => Some(62),
        '/' | '-' => Some(63),
        _ => None,
    }
}

pub(crate) fn unpack(payload: &str) -> Result<String, Error> {
    let payload = payload.trim_end_matches('=');
    if let Some(symbol) = payload.chars().find(|&symbol| six_bits(symbol).is_none()) {
        return Err(Error::new(format!(
            "the link is damaged: {symbol:?} cannot be in it"
        )));
    }
    let mut bits = payload
        .chars()
        .filter_map(six_bits)
        .flat_map(|value| (0..6).rev().map(move |bit| value as usize >> bit & 1));
    let mut number = |width: u32| {
        let number: Option<usize> = (0..width).map(|place| Some(bits.next()? << place)).sum();
        number.ok_or_else(|| Error::new("the link is cut short"))
    };
    let mut text: Vec<u16> = Vec::new();
    // Every entry of the table is a stretch of the output.
    let mut entries: Vec<Range<usize>> = Vec::new();
    let mut previous: Option<Range<usize>> = None;
    while text.len() <= limits::RECORD {
        let start = text.len();
        match number((FIRST_ENTRY + entries.len()).ilog2() + 1)? {
            END => return Ok(String::from_utf16_lossy(&text)),
            literal @ 0..END => {
                text.push(number(8 << literal)? as u16);
                entries.push(start..start + 1);
            }
            code => match (entries.get(code - FIRST_ENTRY), &previous) {
                (Some(entry), _) => text.extend_from_within(entry.clone()),
                (None, Some(previous)) if code - FIRST_ENTRY == entries.len() => {
                    text.extend_from_within(previous.clone());
                    text.push(text[start]);
                }
                _ => return Err(Error::new("the link is damaged")),
            },
        }
        entries.extend(
            previous
                .replace(start..text.len())
                .map(|previous| previous.start..previous.end + 1),
        );
    }
    Err(limits::exceeded("the unpacked link", limits::RECORD))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unpacks_what_lz_string_packs() {
        assert_eq!(unpack("N4IgHiBcDMC+Q===").unwrap(), r#"{"x":3}"#);
        assert_eq!(unpack("IY3QDwEA").unwrap(), "aaaaaaaπ");
        let text = "数独 🧩 abababab".repeat(50);
        assert_eq!(unpack(&lz_str::compress_to_base64(&text)).unwrap(), text);
    }

    #[test]
    fn refuses_a_bomb_and_a_stump() {
        let bomb = lz_str::compress_to_base64(&"a".repeat(limits::RECORD + 5000));
        assert!(
            unpack(&bomb)
                .unwrap_err()
                .message()
                .contains("limit of 1 MB")
        );
        assert_eq!(
            unpack("N4IgHiBc").unwrap_err().message(),
            "the link is cut short"
        );
    }
}
