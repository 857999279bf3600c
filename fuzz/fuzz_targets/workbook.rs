//! Workbooks. The input is the members of a ZIP file in plain text, each as a name, a line break,
//! its content and a zero byte, so that changes reach the XML and do not fail at a checksum.
#![no_main]

use std::io::{Cursor, Write};

use ninefold::{Format, ReadOptions};
use zip::CompressionMethod::Stored;
use zip::write::{SimpleFileOptions, ZipWriter};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(Stored);
    for (name, content) in text
        .split('\0')
        .filter_map(|member| member.split_once('\n'))
    {
        if archive.start_file(name, options).is_ok() {
            archive.write_all(content.as_bytes()).unwrap();
        }
    }
    if let Ok(bytes) = archive.finish() {
        ninefold_fuzz::check(&ReadOptions::new(), bytes.get_ref(), Format::Ninefold);
    }
});
