//! Pictures, booklets and walk-throughs.
//!
//! The snapshots are SVG files to look at. `INSTA_UPDATE=always` rewrites them, and docs/step.svg.
//! The ignored tests need poppler-utils, TeX Live and the DejaVu fonts.

use std::fs;
use std::path::Path;
use std::process::Command;

use base64::prelude::{BASE64_STANDARD, Engine};
use itertools::Itertools;
use ninefold::{
    Booklet, Layout, Picture, Position, Puzzle, Record, RuleKind, Shape, Symbols, Walkthrough,
};

use crate::common::{Run, ninefold, puzzle};

const SHORTZ: &str =
    ".395........8...7.....1.9.41..4....3...........7...86...67.82...1..9...5.....1..8";
const SMALL: &str = "1.....2..3.....4";
const CHAINED: &str = "puzzles/chain.txt";
const JIGSAW: &str = "ninefold 1\nsize: 4\nregions: 1112 1322 3324 3444\ngivens: 12.. .... .... ....\ncage 7: r1c3 r1c4\ngreater-than: r2c1 r2c2\n";
const AWKWARD: &str = r#"<b>R&D</b> "50%" $x_1^2$ \input{a} #1 ~ [a](b) *c* -- Жук λόγος"#;

fn records(text: &str) -> Vec<Record> {
    ninefold::ReadOptions::new()
        .mixed(true)
        .read(text.as_bytes())
        .try_collect()
        .unwrap()
}

fn snapshot(name: &str, svg: &str) {
    roxmltree::Document::parse(svg).unwrap();
    insta::assert_binary_snapshot!(format!("{name}.svg").as_str(), svg.as_bytes().to_vec());
}

/// The contents of each `text` element.
fn texts(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let texts = document
        .descendants()
        .filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap().into()).collect()
}

struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().into()
    }

    fn run(&self, name: &str, arguments: &[&str], stdin: &str) -> Run {
        ninefold(&[arguments, &["-o", &self.path(name)]].concat(), stdin)
    }

    /// Runs a command that must succeed, and reads what it wrote.
    fn make(&self, name: &str, arguments: &[&str], stdin: &str) -> String {
        let run = self.run(name, arguments, stdin);
        assert_eq!((run.status, run.stdout.as_str()), (0, ""), "{}", run.stderr);
        String::from_utf8_lossy(&fs::read(self.path(name)).unwrap()).into()
    }

    /// Another program's output and messages.
    fn tool(&self, program: &str, arguments: &[&str]) -> String {
        let output = Command::new(program)
            .args(arguments)
            .current_dir(&self.0)
            .output()
            .expect(program);
        let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        assert!(output.status.success(), "{program}: {text}");
        text
    }
}

fn pages(pdf: &str) -> usize {
    pdf.matches("/MediaBox").count()
}

#[test]
fn every_rule_is_drawn_as_in_its_snapshot() {
    let records = records(include_str!("snapshots/every-rule.txt"));
    let kinds = records
        .iter()
        .flat_map(|record| record.puzzle.rules())
        .map(|rule| rule.kind)
        .collect_vec();
    // Rules that are only told in words, or only get a letter, are all drawn alike.
    let is_drawn = |kind: &RuleKind| {
        let look = serde_json::to_value(kind.form()).unwrap()["look"].take();
        look != "none" && look != "caption"
    };
    let missing = RuleKind::ALL
        .iter()
        .filter(|kind| !kinds.contains(kind) && is_drawn(kind))
        .collect_vec();
    assert!(missing.is_empty(), "every-rule.txt lacks {missing:?}");
    for record in records {
        let name = record.about.title.unwrap().to_lowercase();
        snapshot(&name, &Picture::new(&record.puzzle).to_svg());
    }
}

#[test]
fn every_layout_is_drawn_as_in_its_snapshot() {
    let blank = |layout: &Layout| format!("ninefold 1\ntitle: {layout}\nlayout: {layout}\n");
    let layouts = Layout::ALL.iter().map(blank).join("");
    snapshot(
        "layouts",
        &Folder::new().make("all.svg", &["print", "--no-rules"], &layouts),
    );
}

#[test]
fn letters_colours_and_regions_are_drawn_as_in_their_snapshots() {
    let jigsaw = Picture::new(&puzzle(JIGSAW))
        .candidates(true)
        .symbols(Symbols::Letters);
    snapshot("jigsaw-letters", &jigsaw.to_svg());
    snapshot(
        "colours",
        &Picture::new(&puzzle(SHORTZ))
            .symbols(Symbols::Colours)
            .to_svg(),
    );
}

#[test]
fn the_manual_shows_what_the_command_draws() {
    let arrows = include_str!("../../puzzles/two-arrows.txt");
    for (name, arguments, input) in [
        ("step.svg", &["explain", CHAINED][..], ""),
        ("two-arrows-5.svg", &["explain", "--step", "5"], arrows),
        ("two-arrows-13.svg", &["explain", "--step", "13"], arrows),
    ] {
        let (svg, path) = (
            Folder::new().make(name, arguments, input),
            format!("docs/{name}"),
        );
        if std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
            fs::write(&path, &svg).unwrap();
        }
        assert!(
            svg == fs::read_to_string(&path).unwrap(),
            "{path} is out of date"
        );
    }
}

#[test]
fn every_size_shows_each_given_once() {
    for size in 4..=25 {
        let givens = (0..size * size)
            .map(|cell| if cell < size { cell as u8 + 1 } else { 0 })
            .collect_vec();
        let picture =
            Picture::new(&Puzzle::new(Shape::square(size), vec![], &givens).unwrap()).rules(false);
        assert_eq!(
            texts(&picture.to_svg()).concat(),
            "123456789ABCDEFGHIJKLMNOP"[..size]
        );
        assert_eq!(
            texts(&picture.symbols(Symbols::Letters).to_svg()).concat(),
            "ABCDEFGHIJKLMNOPQRSTUVWXY"[..size]
        );
    }
}

#[test]
fn a_step_shows_the_candidates_before_it_with_its_removals_and_arrows() {
    let explanation = ninefold::explain(&puzzle(&fs::read_to_string(CHAINED).unwrap()));
    let mut arrows = 0;
    for (step, number) in explanation.steps.iter().zip(1..) {
        let svg = Picture::of_step(&explanation, number).unwrap().to_svg();
        assert_eq!(svg.matches("stroke-strike").count(), step.remove.len());
        assert_eq!(svg.matches("fill-tint").count(), step.pattern.cells.len());
        assert_eq!(svg.matches("fill-link").count(), step.pattern.links.len());
        let placed: usize = explanation.steps[..number - 1]
            .iter()
            .map(|step| step.place.len())
            .sum();
        assert_eq!(svg.matches("fill-entry").count(), placed);
        arrows += step.pattern.links.len();
    }
    assert!(arrows > 0);
}

#[test]
fn a_rule_that_its_drawing_cannot_show_is_spelled_out() {
    for (rule, words) in [
        ("cage 5: r1c1 r4c4", "5 at r1c1 r4c4"),
        ("greater-than: r1c1 r3c3", "r1c1 > r3c3"),
        ("thermometer: r1c1 r1c3", "r1c1 r1c3"),
        ("clone: r1c1 r1c2; r3c3 r4c3", "r1c1 r1c2 = r3c3 r4c3"),
        ("little-killer 5: r2c2 r3c3", "5 at r2c2 to r3c3"),
        ("quadruple 1 2: r1c1 r1c2 r1c3", "1,2 at r1c1 r1c2 r1c3"),
    ] {
        let svg = Picture::new(&puzzle(&format!("ninefold 1\nsize: 4\n{rule}"))).to_svg();
        assert!(texts(&svg).join(" ").contains(words), "{rule}");
    }
}

#[test]
fn what_belongs_to_another_puzzle_is_refused() {
    let (small, explanation) = (
        Picture::new(&puzzle(SMALL)),
        ninefold::explain(&puzzle(SHORTZ)),
    );
    assert!(
        small
            .clone()
            .position(&Position::new(&puzzle(SHORTZ)))
            .is_err()
    );
    assert!(
        small
            .clone()
            .solution(explanation.solution.as_ref().unwrap())
            .is_err()
    );
    assert!(small.steps(&explanation.steps).is_err());
    for number in [0, explanation.steps.len() + 1] {
        assert!(Picture::of_step(&explanation, number).is_err());
    }
    assert!(Booklet::new().to_pdf(Vec::<Puzzle>::new()).is_err());
}

#[test]
fn a_sukaku_and_a_players_notes_are_drawn() {
    let sukaku = puzzle(&format!(
        "ninefold 1\nsize: 4\nallowed:\n12 34 1234 1234\n{}",
        "1234 1234 1234 1234\n".repeat(3)
    ));
    let small_digits = |picture: Picture| {
        picture
            .rules(false)
            .to_svg()
            .matches("fill-candidate")
            .count()
    };
    assert_eq!(small_digits(Picture::new(&sukaku)), 60);

    let (small, mut marks) = (puzzle(SMALL), vec![vec![]; 16]);
    marks[1] = vec![1, 2, 3];
    let position = Position::new(&small).with_marks(&small, &marks).unwrap();
    assert_eq!(
        small_digits(Picture::new(&small).position(&position).unwrap()),
        3
    );
}

#[test]
fn a_png_has_ink_in_the_cells_with_givens_and_no_others() {
    let png = Picture::new(&puzzle(SHORTZ)).width(580).to_png().unwrap();
    let image = tiny_skia::Pixmap::decode_png(&png.bytes).unwrap();
    assert_eq!((image.width(), image.height()), (580, 580));
    for (cell, symbol) in (0..).zip(SHORTZ.chars()) {
        let [left, top] = [cell % 9, cell / 9].map(|index| 35 + 60 * index);
        let mut pixels = (left..left + 30).cartesian_product(top..top + 30);
        assert_eq!(
            pixels.any(|(x, y)| image.pixel(x, y).unwrap().red() < 100),
            symbol != '.',
            "cell {cell}"
        );
    }
    for width in [0, 100_000] {
        assert!(Picture::new(&puzzle(SMALL)).width(width).to_png().is_err());
    }
}

#[test]
fn a_booklet_has_the_pages_asked_for_whatever_the_threads() {
    let (folder, input) = (Folder::new(), format!("{SHORTZ}\n").repeat(13));
    let book = |options: &[&str]| folder.make("book.pdf", &[&["print"], options].concat(), &input);
    for (per_page, expected) in [("1", 13), ("2", 7), ("4", 4), ("6", 3)] {
        assert_eq!(
            pages(&book(&["--per-page", per_page, "--no-answers"])),
            expected
        );
    }
    let whole = book(&["--cover", "--paper", "letter", "--threads", "1"]);
    assert_eq!(pages(&whole), 1 + 4 + 2);
    assert!(
        whole.contains("0 0 612 792")
            && whole.contains("/FontFile")
            && !whole.contains("/Subtype/Image")
    );
    assert!(whole == book(&["--cover", "--paper", "letter", "--threads", "3"]));
}

#[test]
fn each_puzzle_can_have_its_own_file() {
    let folder = Folder::new();
    let run = folder.run(
        "p{number}.svg",
        &["print", "--mixed", "--solved"],
        &format!("{SMALL}\n{SHORTZ}\n"),
    );
    assert_eq!(run.status, 0, "{}", run.stderr);
    for (name, line) in [("p1.svg", SMALL), ("p2.svg", SHORTZ)] {
        let solution = ninefold::solve(&puzzle(line)).solution.unwrap();
        assert_eq!(
            texts(&fs::read_to_string(folder.path(name)).unwrap()).concat(),
            solution.to_string()
        );
    }
}

#[test]
fn improper_and_unreadable_puzzles_are_reported_and_the_rest_printed() {
    let folder = Folder::new();
    let run = folder.run(
        "book.pdf",
        &["print", "--json"],
        &format!("{SMALL}\n1..............?x\n1...............\n"),
    );
    assert_eq!(run.status, 2);
    assert!(
        run.stderr.contains("line 2") && run.stderr.contains("puzzle 2 has more than one solution"),
        "{}",
        run.stderr
    );
    let statuses = run
        .json()
        .iter()
        .map(|line| line["status"].to_string())
        .join(" ");
    assert_eq!(statuses, r#""unique" null "multiple""#);
    assert!(Path::new(&folder.path("book.pdf")).exists());
}

#[test]
fn a_failure_names_its_cause_and_leaves_the_old_file_whole() {
    let folder = Folder::new();
    let cases: [(&str, &[&str], &str); 8] = [
        ("a.pdf", &["print"], "left alone"),
        (
            "a.pdf",
            &["print", SMALL, "--per-page", "3"],
            "1, 2, 4 or 6",
        ),
        (
            "a.pdf",
            &["print", SMALL, "--font", "Cargo.toml"],
            "not a TrueType",
        ),
        ("a.doc", &["print", SMALL], ".pdf, .svg or .png"),
        (
            "a.png",
            &["print", SMALL, "--width", "99999"],
            "pixels wide",
        ),
        ("a.svg", &["explain", SMALL, "--step", "99"], "no step 99"),
        ("a.html", &["explain", SMALL, "--step", "1"], "--step"),
        ("a.html", &["explain"], "left alone"),
    ];
    for (name, arguments, cause) in cases {
        fs::write(folder.path(name), "old").unwrap();
        let run = folder.run(name, arguments, "no puzzle\n");
        assert!(
            run.status == 2 && run.stderr.contains(cause),
            "{arguments:?}: {}",
            run.stderr
        );
        assert_eq!(fs::read(folder.path(name)).unwrap(), b"old");
    }
}

#[test]
fn titles_stay_text() {
    let svg = Picture::new(&puzzle(SMALL)).title(AWKWARD).to_svg();
    assert!(texts(&svg).join(" ").starts_with(AWKWARD));
    let book = Walkthrough::new(&ninefold::explain(&puzzle(SMALL)))
        .title(AWKWARD)
        .author("a\n\n# b\0");
    let (html, markdown, latex) = (book.to_html(), book.to_markdown(), book.to_latex());
    assert!(html.contains("&lt;b&gt;R&amp;D") && !html.contains("<b>"));
    assert!(markdown.starts_with("# &lt;b\\>R&amp;D") && markdown.contains("\nby a \\# b\n"));
    assert!(latex.contains("\\$x\\_1\\textasciicircum{}2\\$ \\textbackslash{}input\\{a\\}"));
    assert!(
        [html, markdown, latex]
            .iter()
            .all(|text| text.contains("Жук λόγος"))
    );
}

#[test]
fn only_characters_that_the_font_lacks_are_reported() {
    let folder = Folder::new();
    for (command, name) in [("print", "a.pdf"), ("print", "a.png"), ("explain", "a.pdf")] {
        let run = folder.run(
            name,
            &[command, SMALL, "--title", "Łódź Жук λόγος Việt 数"],
            "",
        );
        assert_eq!(run.status, 0);
        assert!(
            run.stderr.contains("lacks 数 (U+6570), so"),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn a_walk_through_has_every_step_and_a_picture_of_each_that_is_no_single() {
    let explanation = ninefold::explain(&puzzle(SHORTZ));
    let drawn = explanation
        .steps
        .iter()
        .filter(|step| step.family != "singles")
        .collect_vec();
    let book = Walkthrough::new(&explanation);
    let (html, markdown, latex) = (book.to_html(), book.to_markdown(), book.to_latex());
    for (text, picture) in [
        (&html, "<svg"),
        (&markdown, "!["),
        (&latex, "\\begin{sudokupicture}"),
    ] {
        // The puzzle and its solution are drawn too.
        assert_eq!(text.matches(picture).count(), drawn.len() + 2);
        let text = text.replace(['\u{a0}', '~'], " ").replace("&#39;", "'");
        assert!(drawn.iter().all(|step| text.contains(&step.text)));
        assert!(
            explanation
                .steps
                .iter()
                .flat_map(|step| &step.place)
                .all(|placed| text.contains(&placed.cell.to_string()))
        );
    }
    assert!(
        !["src=", "href=", "url(", "<script"]
            .iter()
            .any(|load| html.contains(load))
    );
    let (_, last) = markdown.trim_end().rsplit_once("base64,").unwrap();
    let last = String::from_utf8(BASE64_STANDARD.decode(last).unwrap()).unwrap();
    assert!(
        texts(&last)
            .concat()
            .ends_with(&explanation.solution.unwrap().to_string())
    );
}

#[test]
fn the_terminal_shows_regions_and_rules() {
    let explained = ninefold(&["explain"], JIGSAW).stdout;
    let [start, end] = ["    1   2", "r4c2 is the cell"].map(|text| explained.find(text).unwrap());
    insta::assert_snapshot!("jigsaw-in-a-terminal", &explained[start..end]);
    for command in ["hint", "diagnose"] {
        let told = ninefold(&[command], JIGSAW).stdout;
        assert!(told.contains("The regions' numbers"), "{told}");
    }
    let killer = "ninefold 1\nsize: 4\ncage 3: r1c1 r1c2\ncage 5: r4c3 r4c4\n";
    let hint = ninefold(&["hint", "--marks", &"1234".repeat(16)], killer).stdout;
    assert!(
        hint.contains("3 at r1c1 r1c2") && !hint.contains("5 at r4c3"),
        "{hint}"
    );
}

#[test]
#[ignore = "needs poppler-utils and fonts-dejavu-core"]
fn poppler_reads_the_text_and_finds_the_fonts_embedded() {
    let folder = Folder::new();
    let font = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
    let options = ["--title", AWKWARD, "--author", "Արամ", "--font", font];
    for command in ["print", "explain"] {
        let run = folder.run("a.pdf", &[&[command, SHORTZ], &options[..]].concat(), "");
        assert_eq!((run.status, run.stderr.as_str()), (0, ""));
        let text = folder.tool("pdftotext", &["-raw", "a.pdf", "-"]);
        assert!(
            text.split_whitespace().join(" ").contains(AWKWARD) && text.contains("Արամ"),
            "{text}"
        );
        let solution = ninefold::solve(&puzzle(SHORTZ))
            .solution
            .unwrap()
            .to_string();
        assert!(
            text.split_whitespace().join("").contains(&solution),
            "{text}"
        );
        assert!(folder.tool("pdfinfo", &["a.pdf"]).contains(AWKWARD));
        assert_eq!(
            folder
                .tool("pdffonts", &["a.pdf"])
                .matches("yes yes yes")
                .count(),
            3
        );
        assert_eq!(folder.tool("pdftoppm", &["-r", "20", "a.pdf", "page"]), "");
    }
    folder.make("a.pdf", &["print", SMALL, "--title", "数独数"], "");
    assert!(folder.tool("pdftotext", &["a.pdf", "-"]).contains("数独数"));
}

#[test]
#[ignore = "needs texlive-latex-recommended, texlive-pictures, lmodern and poppler-utils"]
fn the_latex_compiles() {
    let folder = Folder::new();
    folder.make("a.tex", &["explain", "--title", AWKWARD], JIGSAW);
    let log = folder.tool(
        "pdflatex",
        &["-halt-on-error", "-interaction=nonstopmode", "a.tex"],
    );
    assert!(log.contains("U+0416 needs lualatex"), "{log}");
    let text = folder.tool("pdftotext", &["a.pdf", "-"]);
    assert!(
        text.contains(r#"<b>R&D</b> "50%" $x_1^2$ \input{a} #1"#),
        "{text}"
    );
}

/// Puzzles of mixed grades, one to a line.
fn collection(count: u64) -> String {
    let generator = ninefold::Generator::new().graded(false).clues(28).seed(3);
    generator.generate(count).unwrap().join("\n")
}

#[test]
fn a_book_leaves_out_equivalents_and_improper_puzzles_and_is_long_enough_to_bind() {
    let twin = ninefold::shuffle(&puzzle(SHORTZ), 1)
        .unwrap()
        .next()
        .unwrap();
    let input = format!("{SHORTZ}\n{twin}\n{}\n{}", ".".repeat(81), collection(2));
    let folder = Folder::new();
    let run = folder.run("a.pdf", &["print", "--trim", "148x210mm"], &input);
    assert_eq!(run.status, 0, "{}", run.stderr);
    for warning in [
        "puzzle 2 is equivalent",
        "puzzle 3 has more than one",
        "bring it to 24",
    ] {
        assert!(run.stderr.contains(warning), "{}", run.stderr);
    }
    let pdf = fs::read(folder.0.path().join("a.pdf")).unwrap();
    let pdf = String::from_utf8_lossy(&pdf).replace(' ', "");
    assert_eq!(pdf.matches("/MediaBox[00419.53595.28]").count(), 24);
}

#[test]
fn a_books_options_are_checked_before_any_work() {
    let folder = Folder::new();
    for (file, options, cause) in [
        (
            "a.pdf",
            ["--trim", "148x210"],
            "without a unit is in inches",
        ),
        ("a.pdf", ["--trim", "quarto"], "a width by a height"),
        ("a.pdf", ["--qr", "example.org"], "starts with https://"),
        ("a.pdf", ["--qr", "https://example.org/#top"], "{puzzle}"),
        ("a.pdf", ["--book", "--solved"], "cannot be used with"),
        ("a.png", ["--book", "--large-print"], "a book is a PDF"),
    ] {
        let run = folder.run(file, &[&["print", SMALL], &options[..]].concat(), "");
        assert!(
            run.status == 2 && run.stderr.contains(cause),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn no_output_replaces_a_font_a_pattern_or_a_chart_of_nothing() {
    let folder = Folder::new();
    let path = folder.0.path().join("kept.svg");
    fs::write(&path, "keep").unwrap();
    let name = path.to_str().unwrap();
    for arguments in [
        &["print", SMALL, "--font", name, "-o", name][..],
        &["generate", "--pattern", name, "-o", name],
        &["study", "--chart", name, name],
        &["study", "--chart", name, "missing.txt"],
    ] {
        let run = ninefold(arguments, "");
        assert!(
            run.status == 2 && run.stderr.contains("kept.svg is"),
            "{}",
            run.stderr
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), "keep");
    }
}

#[test]
#[ignore = "needs poppler-utils"]
fn poppler_finds_a_books_references_true_its_margins_mirrored_and_its_ink_black() {
    let folder = Folder::new();
    let options = [
        "print",
        "--title",
        "Forty",
        "--key-steps",
        "--qr",
        "https://example.org/",
    ];
    folder.make("a.pdf", &options, &collection(40));
    let text = folder.tool("pdftotext", &["-raw", "a.pdf", "-"]);
    let pages = text
        .split('\u{c}')
        .map(|page| page.split_whitespace().join(" "))
        .collect_vec();
    assert_eq!((pages.len() - 1) % 2, 0);
    let mut references = 0;
    for (page, number) in pages.iter().zip(1..) {
        for (at, phrase) in page.match_indices(" · Answer on page ") {
            let puzzle = page[..at].rsplit(' ').nth(1).unwrap();
            let answer: usize = page[at + phrase.len()..]
                .split(' ')
                .next()
                .unwrap()
                .parse()
                .unwrap();
            assert!(
                pages[answer - 1].contains(&format!("{puzzle} Page {number} ")),
                "{puzzle}"
            );
            references += 1;
        }
    }
    assert_eq!(
        (
            references,
            text.matches("Key step:")
                .chain(text.matches("Forced cells only"))
                .count()
        ),
        (40, 40)
    );
    let answers = pages[2]
        .rsplit(' ')
        .next()
        .unwrap()
        .parse::<usize>()
        .unwrap();
    assert!(pages[answers - 1] == "Answers" && answers % 2 == 1);

    folder.tool("pdftoppm", &["-r", "72", "a.pdf", "page"]);
    for number in 1..pages.len() {
        let image = fs::read(folder.0.path().join(format!("page-{number:02}.ppm"))).unwrap();
        let pixels = image[image.len() - 3 * 432 * 648..].chunks(3);
        let (left, right) = if number % 2 == 1 { (45, 36) } else { (36, 45) };
        for (index, pixel) in pixels.enumerate().filter(|(_, pixel)| *pixel != [255; 3]) {
            assert!(pixel.iter().all_equal(), "page {number} has colour");
            let is_inside = (left - 1..433 - right).contains(&(index % 432))
                && (35..613).contains(&(index / 432));
            assert!(is_inside, "page {number} has ink in its margin");
        }
    }
}
