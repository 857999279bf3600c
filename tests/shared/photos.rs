//! Phone photos of puzzles that the network was not trained on.

#[path = "../common/pictures.rs"]
mod pictures;

use crate::data;

#[test]
fn held_out_photos_are_read_or_flagged() {
    let mut rows = data::table("photos/expected.tsv");
    rows.retain(|row| row["kind"] == "printed" && (data::is_full() || pictures::is_held_out(row)));
    let mut wrong = Vec::new();
    for row in &rows {
        let file = std::fs::read(data::path("photos").join(&row["file"])).unwrap();
        match pictures::read(&file) {
            Ok(photo) if pictures::is_right(&photo, row) => continue,
            Ok(photo) => assert!(
                photo.cells.iter().any(|cell| cell.doubtful),
                "{}",
                row["file"]
            ),
            Err(_) => {}
        }
        wrong.push(&row["file"]);
    }
    assert!(
        rows.len() > 30 && wrong.len() * 100 <= 3 * rows.len(),
        "{wrong:?}"
    );
}

#[test]
fn handwriting_becomes_entries() {
    let file = std::fs::read(data::path("photos/image2004.jpg")).unwrap();
    let record = ninefold::ReadOptions::new().read_one(file).unwrap();
    let givens =
        ".25..1...3....94.......851.......23..4.....5..17.......346.......62....4...4..87.";
    assert_eq!(record.puzzle.to_string(), givens);
    assert!(!record.photo.unwrap().digits.digits().contains(&0));
}

#[test]
fn a_jpeg_that_is_cut_short_is_refused() {
    let file = std::fs::read(data::path("photos/image1000.jpg")).unwrap();
    let error = pictures::read(&file[..file.len() / 2]).unwrap_err();
    assert!(error.message().contains("damaged"), "{error}");
}
