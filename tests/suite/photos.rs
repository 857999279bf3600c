//! Reading pictures that the tests draw, in a font that the network was not trained on.

use base64::Engine as _;
use base64::prelude::BASE64_STANDARD;
use ninefold::{Boxes, Budget, Picture, Position, Puzzle, ReadOptions, Record, Shape};
use serde_json::{Value, json};
use tiny_skia::{Color, FilterQuality, Pixmap, PixmapPaint, Transform};

use crate::common::{Rng, ninefold, puzzle};

const CLASSIC: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";

fn drawn(picture: Picture, width: u32) -> Pixmap {
    let printed = picture.rules(false).width(width).to_png().unwrap();
    Pixmap::decode_png(&printed.bytes).unwrap()
}

fn classic() -> Pixmap {
    drawn(Picture::new(&puzzle(CLASSIC)), 450)
}

/// A picture laid on a page of 600 by 600.
fn placed(picture: &Pixmap, transform: Transform) -> Pixmap {
    let mut page = Pixmap::new(600, 600).unwrap();
    page.fill(Color::WHITE);
    let paint = PixmapPaint {
        quality: FilterQuality::Bilinear,
        ..PixmapPaint::default()
    };
    page.draw_pixmap(0, 0, picture.as_ref(), &paint, transform, None);
    page
}

/// Each colour channel changed by `level`, which also gets the pixel's x and y.
fn retouched(mut picture: Pixmap, mut level: impl FnMut(f32, usize, usize) -> f32) -> Pixmap {
    let width = picture.width() as usize;
    for (index, pixel) in picture.data_mut().chunks_mut(4).enumerate() {
        for channel in &mut pixel[..3] {
            *channel = level(f32::from(*channel), index % width, index / width) as u8;
        }
    }
    picture
}

fn read(picture: &Pixmap) -> Result<Record, ninefold::Error> {
    ReadOptions::new().read_one(picture.encode_png().unwrap())
}

fn refusal(picture: &Pixmap) -> String {
    read(picture).unwrap_err().to_string()
}

#[test]
fn a_clean_picture_is_read_without_doubt_light_or_dark() {
    for picture in [
        classic(),
        retouched(classic(), |level, _, _| 250.0 - 0.9 * level),
    ] {
        let record = read(&picture).unwrap();
        assert_eq!(record.puzzle, puzzle(CLASSIC));
        assert_eq!((record.position, record.warnings), (None, Vec::new()));
    }
}

#[test]
fn a_skewed_shadowed_and_grainy_picture_is_read_any_way_up() {
    let (picture, mut rng) = (classic(), Rng::new(1));
    for (degrees, top_left) in [
        (7.0, [0, 0]),
        (84.0, [1, 0]),
        (191.0, [1, 1]),
        (265.0, [0, 1]),
    ] {
        let turned = Transform::from_row(1.0, 0.06, 0.0, 0.92, 75.0, 75.0);
        let page = placed(&picture, turned.post_rotate_at(degrees, 300.0, 300.0));
        let photo = retouched(page, |level, x, y| {
            let light = if x + 2 * y < 700 { 0.3 } else { 0.5 };
            60.0 + light * level + rng.below(9) as f32
        });
        let record = read(&photo).unwrap();
        assert_eq!(record.puzzle, puzzle(CLASSIC), "{degrees}");
        assert_eq!(
            record.photo.unwrap().corners[0].map(|at| at as u32 / 300),
            top_left
        );
    }
}

#[test]
fn other_sizes_are_read_with_their_boxes() {
    let tall = Boxes::Rectangles {
        rows: 3,
        columns: 2,
    };
    for shape in [
        Shape::square(4),
        Shape::square(6),
        Shape::square(6).with_boxes(tall),
        Shape::square(16),
    ] {
        let size = shape.size();
        let empty = Puzzle::new(shape.clone(), Vec::new(), &vec![0; size * size]).unwrap();
        let mut givens = ninefold::solve(&empty).solution.unwrap().digits().to_vec();
        givens.iter_mut().step_by(5).for_each(|digit| *digit = 0);
        let puzzle = Puzzle::new(shape, Vec::new(), &givens).unwrap();
        let picture = drawn(Picture::new(&puzzle), 44 * size as u32);
        assert_eq!(read(&picture).unwrap().puzzle, puzzle);
    }
}

#[test]
fn entries_and_marks_are_read_and_a_mistake_is_kept() {
    let puzzle = puzzle(CLASSIC);
    let (mut entries, mut marks) = (vec![0; 81], vec![Vec::new(); 81]);
    (entries[0], entries[1], entries[3], entries[5], entries[80]) = (4, 8, 9, 1, 3);
    (marks[7], marks[10], marks[40]) = (vec![5, 7, 8], vec![6], vec![1, 2, 3, 4, 9]);
    let position = Position::new(&puzzle)
        .with_entries(&puzzle, &entries)
        .unwrap();
    let position = position.with_marks(&puzzle, &marks).unwrap();
    let record = read(&drawn(
        Picture::new(&puzzle).position(&position).unwrap(),
        700,
    ))
    .unwrap();
    assert_eq!((record.puzzle, record.position), (puzzle, Some(position)));
}

#[test]
fn a_clear_misprint_is_kept_and_pointed_out() {
    let misprinted = puzzle(&CLASSIC.replacen('3', "6", 1));
    let record = read(&drawn(Picture::new(&misprinted), 450)).unwrap();
    assert_eq!(record.puzzle, misprinted);
    assert!(
        record
            .warnings
            .iter()
            .any(|warning| warning.contains("no solution"))
    );
}

#[test]
fn a_smudged_digit_is_settled_by_the_puzzle_and_the_change_is_told() {
    // From a true 3 in r1c3 to a 6, which clashes. On the way it looks like either.
    let other = drawn(Picture::new(&puzzle(&CLASSIC.replacen('3', "6", 1))), 450);
    let picture = classic();
    let changed = (10..20).find_map(|twentieths| {
        let mut mixed = picture.clone();
        for (own, &other) in mixed.data_mut().iter_mut().zip(other.data()) {
            *own =
                ((u16::from(*own) * (20 - twentieths) + u16::from(other) * twentieths) / 20) as u8;
        }
        let record = read(&mixed).unwrap();
        record.photo.as_ref()?.cells[2].changed_from.map(|_| record)
    });
    let record = changed.expect("some mixture is in doubt");
    assert_eq!(record.puzzle, puzzle(CLASSIC));
    assert!(record.warnings[0].starts_with("r1c3 looks most like"));
    assert!(record.photo.unwrap().cells[2].doubtful);
}

#[test]
fn a_picture_without_a_whole_grid_is_refused() {
    let picture = classic();
    assert!(
        refusal(&placed(&picture, Transform::from_translate(600.0, 0.0)))
            .contains("no Sudoku grid")
    );
    for (x, y) in [(215.0, 50.0), (50.0, -140.0), (290.0, 290.0)] {
        let cut = refusal(&placed(&picture, Transform::from_translate(x, y)));
        assert!(cut.contains("cut off"), "{x}, {y}: {cut}");
    }
    for size in [8, 12] {
        let other = Puzzle::from_digits(&vec![0; size * size]).unwrap();
        let page = placed(
            &drawn(Picture::new(&other), 400),
            Transform::from_translate(100.0, 100.0),
        );
        assert!(refusal(&page).contains("not a whole"), "{size}");
    }
}

#[test]
fn drawn_rules_are_never_dropped_in_silence() {
    let sparse = format!("{:.<81}", &CLASSIC[..36]);
    for rules in [
        &["cage 15: r5c2 r5c3 r6c2", "cage 9: r8c8 r8c7"][..],
        &["thermometer: r5c2 r5c3 r5c4 r6c4"],
        &["arrow: r7c1; r7c2 r8c3 r9c4"],
        &["diagonal"],
    ] {
        let options = ReadOptions::new().rules(rules.iter().map(|rule| rule.parse().unwrap()));
        let variant = options.read_one(&sparse).unwrap().puzzle;
        let picture = drawn(Picture::new(&variant), 540);
        assert!(refusal(&picture).contains("may be rules"), "{rules:?}");
        // Once the rules are given, the digits are all that is missing.
        let told = options.read_one(picture.encode_png().unwrap()).unwrap();
        assert_eq!(told.puzzle.rules(), variant.rules());
    }
}

#[test]
fn jigsaw_regions_are_not_taken_for_boxes() {
    let regions =
        "111122233 111222333 112223333 444455566 444555666 445556666 777788899 777888999 778889999";
    let regions = regions.replace(' ', "");
    let options = ReadOptions::new().regions(regions.parse().unwrap());
    let jigsaw = options
        .read_one(format!("{:.<81}", &CLASSIC[..27]))
        .unwrap()
        .puzzle;
    let refusal = refusal(&drawn(Picture::new(&jigsaw), 540));
    assert!(refusal.contains("not the usual boxes"), "{refusal}");
}

#[test]
fn damaged_and_huge_files_are_refused() {
    let refusal = |file: &[u8]| ReadOptions::new().read_one(file).unwrap_err().to_string();
    let file = classic().encode_png().unwrap();
    for length in [9, 40, file.len() / 2] {
        assert!(refusal(&file[..length]).contains("damaged"));
    }
    assert!(refusal(b"\xff\xd8\xff\xe0 and no more").contains("damaged"));
    assert!(refusal(b"RIFF\x20\0\0\0WEBPVP8 ").contains("damaged"));
    assert!(refusal(b"\0\0\0\x18ftypheic").contains("save it as JPEG"));
    for (width, height, cause) in [(60_000, 60_000, "over the limit"), (1, 9000, "too few")] {
        let mut header = Vec::new();
        drop(
            png::Encoder::new(&mut header, width, height)
                .write_header()
                .unwrap(),
        );
        assert!(refusal(&header).contains(cause));
    }
}

#[test]
fn the_command_shows_what_it_read_from_a_webp() {
    let (picture, mut file) = (classic(), Vec::new());
    let (width, height) = (picture.width(), picture.height());
    (image_webp::WebPEncoder::new(&mut file).encode(
        picture.data(),
        width,
        height,
        image_webp::ColorType::Rgba8,
    ))
    .unwrap();
    let run = ninefold(&["unique", "--json"], file);
    assert!(
        run.stderr.contains("read as\n .  .  3  .  2  .  6  .  .\n"),
        "{}",
        run.stderr
    );
    let report = &run.json()[0];
    assert_eq!(
        (&report["puzzle"], &report["status"]),
        (&json!(CLASSIC), &json!("unique"))
    );
    assert!(report["photo"]["cells"][2]["confidence"].as_f64().unwrap() > 0.95);
}

fn job(file: &[u8]) -> Value {
    let request = json!({"image": BASE64_STANDARD.encode(file)}).to_string();
    let report = ninefold::dispatch("photo", &request, &Budget::unlimited(), &|_| ());
    serde_json::from_str(&report.unwrap()).unwrap()
}

#[test]
fn the_job_gives_a_straightened_picture_that_reads_the_same() {
    let turned = Transform::from_translate(75.0, 75.0).post_rotate_at(100.0, 300.0, 300.0);
    let report = job(&placed(&classic(), turned).encode_png().unwrap());
    assert_eq!(report["digits"], CLASSIC);
    let straightened = BASE64_STANDARD.decode(report["straightened"].as_str().unwrap());
    let again = job(&straightened.unwrap());
    assert_eq!(again["definition"], report["definition"]);
    let corner = again["corners"][2].as_array().unwrap();
    assert!(
        corner
            .iter()
            .all(|at| (at.as_f64().unwrap() - 576.0).abs() < 6.0)
    );
}

#[test]
fn a_qr_code_is_read_as_its_link() {
    let picture = |text: &str| {
        let code = qrcode::QrCode::new(text).unwrap();
        let mut page = Pixmap::new(300, 300).unwrap();
        page.fill(Color::WHITE);
        retouched(page, |white, x, y| {
            let [x, y] = [x, y].map(|at| (at / 5).wrapping_sub(6));
            let is_dark = x.max(y) < code.width() && code[(x, y)] == qrcode::Color::Dark;
            if is_dark { 0.0 } else { white }
        })
    };
    let link = format!(
        "https://www.sudokuwiki.org/sudoku.htm?bd={}",
        CLASSIC.replace('.', "0")
    );
    assert_eq!(read(&picture(&link)).unwrap().puzzle, puzzle(CLASSIC));
    let other = picture("https://example.org/");
    assert!(refusal(&other).contains("QR code"));
    assert_eq!(
        job(&other.encode_png().unwrap())["link"],
        "https://example.org/"
    );
}
