//! What must hold for any text at all.

use ninefold::{Format, ReadOptions, Record};

/// Reads the text, and writes each record in `format` and reads it again.
pub fn check(options: &ReadOptions, text: &[u8], format: Format) {
    let mut records = options.read(text).take(8).peekable();
    assert!(records.peek().is_some(), "a text has a record or an error");
    for record in records {
        match record {
            Ok(record) => round_trip(&record, format),
            Err(error) => assert!(error.line().is_some(), "{error} has no line"),
        }
    }
}

fn round_trip(record: &Record, format: Format) {
    let written = ninefold::write(record, format);
    let Some(written) = written.ok().filter(|written| written.warnings.is_empty()) else {
        return;
    };
    let copy: Record = match written.text.parse() {
        Ok(copy) => copy,
        Err(error) => panic!("{error}\n{}", written.text),
    };
    if matches!(format, Format::Ninefold | Format::Json) {
        assert_eq!(
            copy.puzzle.rules(),
            record.puzzle.rules(),
            "{}",
            written.text
        );
        assert_eq!(
            copy.puzzle.givens(),
            record.puzzle.givens(),
            "{}",
            written.text
        );
    }
}
