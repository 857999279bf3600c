//! What detection costs, and how reading grows with the input. See docs/performance.md.

mod common;

use std::io::Write;
use std::time::Instant;

use clap::Parser;
use common::{Fallible, NINEFOLD, Options, best_of, seconds};
use ninefold::{Format, Record, Writer};
use tempfile::NamedTempFile;

#[derive(Parser)]
struct Args {
    #[command(flatten)]
    options: Options,
}

fn main() -> Fallible<()> {
    let Args { options } = Args::parse();
    let easy = options.set("easy36")?;
    let mut file = NamedTempFile::new()?;
    file.write_all((easy.join("\n") + "\n").repeat(47).as_bytes())?;
    let unique = |flags: &[&str]| {
        seconds(
            NINEFOLD,
            &[&["unique", "--threads", "1"], flags].concat(),
            Some(file.path()),
        )
    };
    let [detected, told] = best_of(
        options.rounds,
        [&|| unique(&[]), &|| unique(&["--from", "line"])],
    )?;
    println!(
        "{} lines: {detected:.3} s detected, {told:.3} s with --from line ({:.2}x)",
        47 * easy.len(),
        detected / told
    );

    let records: Vec<Record> = easy
        .iter()
        .take(1000)
        .map(|line| line.parse())
        .collect::<Result<_, _>>()?;
    for &format in Format::ALL.iter().filter(|format| format.is_writable()) {
        let writer = Writer::new(format)?;
        let mut body = String::new();
        for record in &records {
            body.extend([&writer.write(record)?.text, writer.separator()]);
        }
        let read = |copies: usize| {
            let text = [writer.opening(), &body.repeat(copies), writer.closing()].concat();
            let start = Instant::now();
            let count = ninefold::read(text.as_bytes())
                .try_fold(0, |count, record| record.map(|_| count + 1))?;
            assert_eq!(count, copies * records.len(), "{format}");
            Ok(start.elapsed().as_secs_f64())
        };
        let [few, many] = best_of(options.rounds, [&|| read(1), &|| read(10)])?;
        println!(
            "{format}: {:.1} µs a puzzle; ten times as many take {:.1}x",
            many * 1e6 / (10 * records.len()) as f64,
            many / few
        );
    }
    Ok(())
}
