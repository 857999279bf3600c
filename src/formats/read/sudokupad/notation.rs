//! SudokuPad's short notation: JSON with bare and shortened keys, single quotes, bare colours, and
//! empty objects left out of lists.

use serde_json::{Map, Value};

use crate::base::Error;
use crate::formats::limits;

#[rustfmt::skip]
const SHORT_KEYS: [(&str, &str); 25] = [
    ("ce", "cells"), ("v", "value"), ("re", "regions"), ("ca", "cages"), ("cs", "cellSize"),
    ("t", "title"), ("vd", "videos"), ("d", "duration"), ("l", "lines"), ("a", "arrows"),
    ("o", "overlays"), ("u", "underlays"), ("wp", "wayPoints"), ("th", "thickness"),
    ("hl", "headLength"), ("ct", "center"), ("c", "color"), ("c1", "borderColor"),
    ("c2", "backgroundColor"), ("r", "rounded"), ("te", "text"), ("fs", "fontSize"),
    ("w", "width"), ("h", "height"), ("d2", "d"),
];

/// Reads plain JSON or the short notation.
pub(in crate::formats) fn parse(text: &str) -> Result<Value, Error> {
    serde_json::from_str(text).or_else(|_| {
        let mut parser = Parser { rest: text };
        let value = parser
            .value("", 0)
            .filter(|_| parser.rest.trim().is_empty());
        value.ok_or_else(|| {
            let read = text[..text.len() - parser.rest.len()].chars().count();
            Error::new(format!(
                "the link is damaged: its SudokuPad data goes wrong after {read} characters"
            ))
        })
    })
}

struct Parser<'a> {
    rest: &'a str,
}

impl<'a> Parser<'a> {
    fn eat(&mut self, symbol: char) -> bool {
        let after = self.rest.trim_start().strip_prefix(symbol);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    fn word(&mut self) -> &'a str {
        let end = self.rest.find([',', ':', ']', '}']);
        let (word, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        self.rest = rest;
        word.trim()
    }

    /// The value of `key`, which is empty in a list.
    fn value(&mut self, key: &str, depth: usize) -> Option<Value> {
        if depth > limits::NESTING {
            None
        } else if self.eat('{') {
            self.object(depth + 1)
        } else if self.eat('[') {
            self.list(depth + 1)
        } else if self.eat('\'') {
            self.string().map(Value::from)
        } else {
            bare(self.word(), key)
        }
    }

    fn object(&mut self, depth: usize) -> Option<Value> {
        let mut object = Map::new();
        while !self.eat('}') {
            (object.is_empty() || self.eat(',')).then_some(())?;
            let key = match self.eat('\'') {
                true => self.string()?,
                false => self.word().into(),
            };
            let long = SHORT_KEYS.iter().find(|(short, _)| *short == key);
            let key = long.map_or(key, |&(_, long)| long.into());
            self.eat(':').then_some(())?;
            let value = self.value(&key, depth)?;
            object.insert(key, value);
        }
        Some(object.into())
    }

    fn list(&mut self, depth: usize) -> Option<Value> {
        let mut items = Vec::new();
        loop {
            items.push(match self.rest.starts_with([',', ']']) {
                true => Map::new().into(),
                false => self.value("", depth)?,
            });
            if self.eat(']') {
                return Some(items.into());
            }
            self.eat(',').then_some(())?;
        }
    }

    /// What follows an opening quote.
    fn string(&mut self) -> Option<String> {
        let mut json = String::from('"');
        let mut symbols = self.rest.chars();
        loop {
            match symbols.next()? {
                '\'' => break,
                '"' => json += "\\\"",
                '\n' => json += "\\n",
                '\\' => match symbols.next()? {
                    '\'' => json.push('\''),
                    escaped => json.extend(['\\', escaped]),
                },
                symbol => json.push(symbol),
            }
        }
        self.rest = symbols.as_str();
        serde_json::from_str(&(json + "\"")).ok()
    }
}

fn bare(word: &str, key: &str) -> Option<Value> {
    let is_hex = word.len() == 6 && word.bytes().all(|byte| byte.is_ascii_hexdigit());
    let is_whole = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    Some(match word {
        "t" => true.into(),
        "f" => false.into(),
        "#0" => "#000000".into(),
        "#F" => "#FFFFFF".into(),
        _ if is_hex && !(is_whole && ["", "value", "text"].contains(&key)) => {
            format!("#{word}").into()
        }
        // A solution is too long for a number.
        _ if is_whole && word.len() > 15 => word.into(),
        _ => serde_json::from_str(word).ok()?,
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn reads_empty_slots_colours_and_quotes() {
        let text = r#"{ce:[[,{v:4},],[]],l:[{c:123456,c1:#0,r:t}],'x-y':'it\'s "so"\n',s:3124243112434312}"#;
        let expected = json!({
            "cells": [[{}, {"value": 4}, {}], [{}]],
            "lines": [{"color": "#123456", "borderColor": "#000000", "rounded": true}],
            "x-y": "it's \"so\"\n",
            "s": "3124243112434312",
        });
        assert_eq!(parse(text).unwrap(), expected);
    }

    #[test]
    fn refuses_stumps_and_deep_nesting() {
        for text in ["{ce:[[,", "{a:'b", "{a:1}}", "{a 1}", &"[".repeat(100_000)] {
            assert!(parse(text).is_err(), "{text}");
        }
    }
}
