//! How many pictures are read rightly, and the time beside their decoding. See docs/performance.md.

#[path = "../tests/common/pictures.rs"]
mod pictures;

use std::path::PathBuf;

use clap::Parser;
use cpu_time::ThreadTime;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;

#[derive(Parser)]
struct Args {
    /// A folder of pictures with an `expected.tsv`
    #[arg(long, default_value = "../shared/photos")]
    data: PathBuf,
    /// Also read the photos that the network was trained on
    #[arg(long)]
    all: bool,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args = Args::parse();
    let mut table =
        (csv::ReaderBuilder::new().delimiter(b'\t')).from_path(args.data.join("expected.tsv"))?;
    let (mut count, mut right, mut silent, mut times) = (0, 0, 0, Vec::new());
    for row in table.deserialize() {
        let row: pictures::Row = row?;
        if row["kind"] == "handwritten" || !(args.all || pictures::is_held_out(&row)) {
            continue;
        }
        let file = std::fs::read(args.data.join(&row["file"]))?;
        let start = ThreadTime::now();
        let photo = pictures::read(&file);
        let (reading, start) = (start.elapsed().as_secs_f64(), ThreadTime::now());
        if JpegDecoder::new(ZCursor::new(&file)).decode().is_ok() {
            times.push((reading / start.elapsed().as_secs_f64(), reading));
        }
        count += 1;
        match photo {
            Ok(photo) if pictures::is_right(&photo, &row) => right += 1,
            Ok(photo) => {
                silent += usize::from(photo.cells.iter().all(|cell| !cell.doubtful));
                println!("{} is misread:\n{photo}", row["file"]);
            }
            Err(error) => println!("{} is refused: {error}", row["file"]),
        }
    }
    println!("{right} of {count} are entirely right, and {silent} wrong with no cell flagged");
    times.sort_by(|a, b| a.0.total_cmp(&b.0));
    if let Some((ratio, seconds)) = times.get(times.len() / 2) {
        println!(
            "the median JPEG takes {ratio:.1} times its decoding: {:.0} ms",
            seconds * 1e3
        );
    }
    Ok(())
}
