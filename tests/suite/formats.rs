//! Reading: each format, the ways in which files get saved, and what is refused.

use std::io::{Read, Write};

use ninefold::{Format, Layout, Puzzle, ReadOptions, Record, Rule, Shape};
use proptest::prelude::*;

use crate::common::{Rng, ninefold, puzzle};

pub const LINE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// Its first, fifth and last rows are empty, and so are its first and last columns.
const HOLLOW: &str =
    "...........2..5....98....6.....6....................6..6....28....419............";

/// Each record as its line, or as its error.
fn read(text: impl AsRef<[u8]>) -> Vec<String> {
    read_with(&ReadOptions::new(), text)
}

fn read_with(options: &ReadOptions, text: impl AsRef<[u8]>) -> Vec<String> {
    let show = |record: Result<Record, _>| {
        record.map_or_else(
            |error| format!("error: {error}"),
            |record| record.puzzle.to_string(),
        )
    };
    options.read(text.as_ref()).map(show).collect()
}

#[track_caller]
fn assert_refused(text: impl AsRef<[u8]>, cause: &str) {
    let found = read(text);
    assert!(
        found.len() == 1 && found[0].starts_with("error") && found[0].contains(cause),
        "{found:?}"
    );
}

/// The rows of a 9x9, with `blank` for a dot and the cells put into `template` at each `c`.
fn rows(line: &str, template: &str, blank: &str) -> Vec<String> {
    let row = |cells: &[u8]| {
        let mut cells = cells.iter().map(|&cell| {
            if cell == b'.' {
                blank.into()
            } else {
                char::from(cell).to_string()
            }
        });
        template
            .chars()
            .map(|symbol| {
                if symbol == 'c' {
                    cells.next().unwrap()
                } else {
                    symbol.into()
                }
            })
            .collect()
    };
    line.as_bytes().chunks(9).map(row).collect()
}

fn banded(rows: &[String], edge: &str, between: &str) -> String {
    let bands: Vec<String> = rows.chunks(3).map(|band| band.join("\n") + "\n").collect();
    format!("{edge}{}{edge}", bands.join(between))
}

/// One 9x9 in each of the layouts that people use.
fn layouts(line: &str) -> Vec<String> {
    let plain = |template: &str, blank: &str| banded(&rows(line, template, blank), "", "");
    let listed = |template: &str, blank: &str| rows(line, template, blank).join(",\n");
    let frame = "+-------+-------+-------+\n";
    let labelled = |template: &str, blank: &str, labels: &str| -> String {
        labels
            .chars()
            .zip(rows(line, template, blank))
            .map(|(label, row)| row.replace('L', &label.to_string()) + "\n")
            .collect()
    };
    let mut texts = vec![
        format!("{line} ED=7.1/1.2/1.2"),
        format!("Title 2026\n#! puzzle,name\n{line},Golden 9,11.9"),
        format!("{} {} 5.6", "ab12".repeat(16), line.replace('.', "0")),
        format!("ID;\"Puzzle\";Clues\n\n7;\"{line}\";30\n;;\n"),
        format!(
            "My set\nsource\tQUESTION\nset_1\t'{}\n",
            line.replace('.', "0")
        ),
        rows(line, "ccccccccc", ".").join(" "),
        rows(line, "ccccccccc", ".").join("/"),
        rows(line, "c c c c c c c c c", "0").join(" "),
        rows(line, "c,c,c,c,c,c,c,c,c", "").join(","),
        format!("% 12 of 365\n{}", plain("ccccccccc", ".")),
        format!("Sudoku\n2026-12-25\n{}", plain("ccccccccc", "0")),
        format!("Sudoku, easy\n{}", plain("c c c c c c c c c", "_")),
        plain("ccccccccc", "-"),
        plain("c c c c c c c c c", "-"),
        plain("ccccccccc", "x"),
        plain("c,c,c,c,c,c,c,c,c", ""),
        plain("c\tc\tc\tc\tc\tc\tc\tc\tc", ""),
        plain("\"c\";\"c\";\"c\";\"c\";\"c\";\"c\";\"c\";\"c\";\"c\"", ""),
        plain("c,c,c,c,c,c,c,c,c,", "0"),
        plain("[c, c, c, c, c, c, c, c, c]", "0"),
        format!(
            "\\begin{{sudoku-block}}\n{}\\end{{sudoku-block}}",
            plain("|c|c|c|c|c|c|c|c|c|.", " ")
        ),
        format!(
            "\\begin{{tabular}}{{ccccccccc}}\n\\hline\n{}\\end{{tabular}}",
            plain("c & c & c & c & c & c & c & c & c \\\\", "")
        ),
        format!(
            ",A,B,C,D,E,F,G,H,I\n{}",
            labelled("L,c,c,c,c,c,c,c,c,c", "", "123456789")
        ),
        format!(
            "   1 2 3   4 5 6   7 8 9\n{}",
            labelled("L  c c c | c c c | c c c", ".", "ABCDEFGHJ")
        ),
        format!(
            "| | | | | | | | | |\n{}|\n{}",
            "|---".repeat(9),
            plain("| c | c | c | c | c | c | c | c | c |", " ")
        ),
        rows(line, "c c c c c c c c c", ".").join("\n\n"),
        banded(&rows(line, "ccc ccc ccc", "."), "", "\n"),
        banded(&rows(line, "ccc|ccc|ccc", "."), "", "---+---+---\n"),
        banded(&rows(line, "ccc|ccc|ccc", "-"), "", "-----------\n"),
        banded(
            &rows(line, "|ccc|ccc|ccc|", "X"),
            "*-----------*\n",
            "|---+---+---|\n",
        ),
        banded(
            &rows(line, "|ccc|ccc|ccc|", " "),
            "+---+---+---+\n",
            "+---+---+---+\n",
        ),
        banded(&rows(line, "| c c c | c c c | c c c |", "."), frame, frame),
        banded(&rows(line, "| c c c | c c c | c c c |", " "), frame, frame),
        banded(
            &rows(line, "| c c c | c c c | c c c |", "0"),
            &("-".repeat(25) + "\n"),
            &("-".repeat(25) + "\n"),
        ),
        banded(
            &rows(line, "c c c | c c c | c c c", "."),
            "",
            "- - - + - - - + - - -\n",
        ),
        banded(
            &rows(line, "║ c │ c │ c ║ c │ c │ c ║ c │ c │ c ║", " "),
            "╔═══╤═══╦═══╗\n",
            "╠═══╪═══╬═══╣\n",
        ),
        format!("[{}]", listed("[c,c,c,c,c,c,c,c,c]", "null")),
        format!(
            "board = [  # easy\n{},\n]",
            listed("    [c, c, c, c, c, c, c, c, c]", "-1")
        ),
        format!(
            "grid = np.array([{}], dtype=int)",
            listed("(c, c, c, c, c, c, c, c, c)", "None")
        ),
        format!("[{}]", rows(line, "[c c c c c c c c c]", "0").join("\n ")),
        format!(
            "char b[9][9] = {{\n{}\n}};",
            listed("{'c','c','c','c','c','c','c','c','c'}", ".")
        ),
        format!("[{}]", listed("\"ccccccccc\"", ".")),
        format!(
            "{{\"newboard\": {{\"grids\": [{{\"value\": [{}]}}]}}}}",
            listed("[c,c,c,c,c,c,c,c,c]", "0")
        ),
        format!("{{\"id\": 4, \"puzzle\": \"{line}\"}}"),
        format!(
            "<opensudoku>\n<game data=\"{}\"/></opensudoku>",
            line.replace('.', "0")
        ),
        format!("Try https://www.sudokuwiki.org/sudoku.htm?bd={line}"),
        format!(
            "https://sudokuexchange.com/play/?s={}&d=4",
            line.replace('.', "0")
        ),
        format!("[Puzzle]\n{}", plain("ccccccccc", ".")),
    ];
    texts.extend(["0", "x", "X", "_", "*", "-"].map(|blank| line.replace('.', blank)));
    texts
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

#[test]
fn every_layout_reads_the_same_however_it_is_saved() {
    let mut misread = Vec::new();
    for (line, text) in [LINE, HOLLOW]
        .into_iter()
        .flat_map(|line| layouts(line).into_iter().map(move |text| (line, text)))
    {
        let wide = |symbol: char| {
            if symbol.is_ascii_digit() {
                char::from_u32(symbol as u32 + 0xfee0).unwrap()
            } else {
                symbol
            }
        };
        let mut saves = vec![
            text.clone().into_bytes(),
            format!("\u{feff}\r\n{}\r\n\r\n", text.replace('\n', "\r\n")).into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
            utf16(&text, u16::to_be_bytes),
            gzip(text.as_bytes()),
            [gzip(text.as_bytes()), gzip(b"\n"), vec![0; 20]].concat(),
            text.chars().map(wide).collect::<String>().into_bytes(),
        ];
        saves.extend((!text.starts_with('<')).then(|| text.replace(' ', "\u{a0}").into_bytes()));
        let wrong = saves
            .iter()
            .map(read)
            .enumerate()
            .find(|(_, found)| found != &[line]);
        misread.extend(wrong.map(|(save, found)| format!("{text}\nsave {save}: {found:?}")));
    }
    assert!(misread.is_empty(), "{}", misread.join("\n\n"));
}

#[test]
fn a_title_may_be_in_windows_1252() {
    let record = ReadOptions::new().read_one([b"% Caf\xe9\n", LINE.as_bytes()].concat());
    assert_eq!(record.unwrap().about.title.as_deref(), Some("Café"));
}

#[test]
fn a_bad_line_keeps_its_place() {
    let bad = [
        &LINE[..80],
        &format!("{LINE}."),
        &LINE.replace('7', "O"),
        "123",
        "12.45.7",
        "hello world",
        "4.3E+78",
        &"-".repeat(80),
        &format!("{}\t1", &LINE[1..]),
        &format!("{},{SOLUTION}", &LINE[2..]),
        &LINE[..40],
        "1.....2..3.....4",
        "{\"puzzle\": \"12",
    ];
    for bad in bad {
        let found = read(format!("{LINE}\n{bad}\n{bad}\n{HOLLOW}\n"));
        assert_eq!(found.len(), 4, "{bad}: {found:?}");
        assert_eq!([&found[0], &found[3]], [LINE, HOLLOW], "{bad}");
        assert!(
            found[1].starts_with("error: line 2") && found[2].starts_with("error: line 3"),
            "{found:?}"
        );
    }
}

#[test]
fn each_element_of_a_list_is_a_record() {
    let found = read(format!("[\"{LINE}\", \"{}\", \"{HOLLOW}\"]", &LINE[1..]));
    assert!(
        found.len() == 3 && found[1].contains("80 cells") && found[2] == HOLLOW,
        "{found:?}"
    );
    let found = read(format!("{{\"puzzle\":\"{LINE}\"}}").repeat(400));
    assert!(found.last().unwrap().contains("own line"), "{found:?}");
}

#[test]
fn a_spreadsheets_faults_name_their_cell() {
    let sheet = rows(LINE, "c,c,c,c,c,c,c,c,c", "").join("\n");
    assert_refused(sheet.replacen('7', "#N/A", 1), "r1c5");
    assert_refused(
        sheet.replacen("\n6", "\n#DIV/0!", 1),
        "line 2, column 1: \"#DIV/0!\" in r2c1",
    );
    assert_eq!(
        read(format!(
            "Title,,,,,,,,\n,,,,,,,,\n{}",
            sheet.replacen('\n', "\n# note\n", 1)
        )),
        [LINE]
    );
    // An empty row above or below: the grid is not known.
    assert_refused(
        rows(HOLLOW, "c,c,c,c,c,c,c,c,c", "").join("\n") + "\n,,,,,,,,",
        "10 rows",
    );
}

#[test]
fn text_above_a_list_is_a_title_and_is_said_to_be() {
    let record: Record = format!("oops\n{LINE}").parse().unwrap();
    assert_eq!(record.about.title.as_deref(), Some("oops"));
    assert!(record.warnings[0].contains("\"oops\""));
}

#[test]
fn a_bad_grid_keeps_its_place() {
    let good = rows(LINE, "ccccccccc", ".");
    let with_row = |row: &str| [&good[..3], &[row.into()], &good[4..]].concat().join("\n");
    let bad = [
        (good[..8].join("\n"), "8 rows"),
        (good[..6].join("\n"), "6 rows"),
        (good.join("\n") + "\n.........", "10 rows"),
        (with_row("8...6..3"), "line 14: row 4 has 8 cells, not 9"),
        (
            with_row("8.O.6...3"),
            "line 14, column 3: the letter O in r4c3: did you mean a zero?",
        ),
        (with_row("8a.b6.c.3"), "line 14, column 2"),
    ];
    for (bad, cause) in bad {
        let found = read(format!("{0}\n\n{bad}\n\n{0}", good.join("\n")));
        assert!(
            found.len() == 3 && found[1].contains(cause) && found[2] == LINE,
            "{found:?}"
        );
    }
    assert_refused(
        rows(LINE, "c c c c c c c c c", ".")
            .join("\n")
            .replacen('5', "55", 1),
        "r1c1",
    );
    assert_refused(
        rows(LINE, "c c c c c c c c c", ".")
            .join("\n")
            .replacen('5', "12", 1),
        "r1c1",
    );
}

#[test]
fn grids_may_touch_and_a_solution_below_one_is_no_puzzle() {
    let grid = |line| rows(line, "ccccccccc", ".").join("\n") + "\n";
    assert_eq!(
        read([grid(LINE), grid(SOLUTION), grid(HOLLOW)].concat()),
        [LINE, HOLLOW]
    );
    assert_eq!(
        read([grid(LINE), grid(HOLLOW)].concat().repeat(1700)),
        [LINE, HOLLOW].repeat(1700)
    );
    assert_eq!(read(format!("{LINE}\n{SOLUTION}")), [LINE, SOLUTION]);
}

#[test]
fn the_first_good_record_fixes_the_size() {
    let (small, text) = (
        "1.....2..3.....4",
        format!("1....2..3.....4\n1.....2..3.....4\n1.....5..3.....4\n{LINE}\n"),
    );
    let found = read(&text);
    assert!(
        found[0].contains("15 cells, not 16")
            && found[1] == small
            && found[2].contains("column 7")
            && found[3].contains("allow mixed sizes"),
        "{found:?}"
    );
    assert_eq!(read_with(&ReadOptions::new().mixed(true), text)[3], LINE);
    assert_eq!(read(format!("{small}\n").repeat(16)), [small; 16]);
}

#[test]
fn large_grids_come_in_letters_numbers_or_from_zero() {
    let digit = |cell: usize| {
        if cell < 16 || cell.is_multiple_of(3) {
            0
        } else {
            (cell * 7 % 16 + 1) as u8
        }
    };
    let digits: Vec<u8> = (0..256).map(digit).collect();
    let line = Puzzle::from_digits(&digits).unwrap().to_string();
    let grid = |cell: fn(u8) -> String, gap: &str| {
        digits
            .chunks(16)
            .map(|row| {
                row.iter()
                    .map(|&digit| cell(digit))
                    .collect::<Vec<_>>()
                    .join(gap)
                    + "\n"
            })
            .collect::<String>()
    };
    assert_eq!(read(line.replace('.', "0").to_lowercase()), [line.as_str()]);
    assert_eq!(
        read(grid(|digit| format!("{digit:2}"), " ")),
        [line.as_str()]
    );
    assert_eq!(
        read(grid(
            |digit| char::from_digit(digit.into(), 17).unwrap().into(),
            ""
        )),
        [line]
    );
    let from_zero = grid(
        |digit| {
            if digit == 0 {
                ".".into()
            } else {
                format!("{:X}", digit - 1)
            }
        },
        "",
    );
    assert_eq!(puzzle(&from_zero).givens().digits(), digits);
    assert_eq!(puzzle(&from_zero).to_string(), from_zero.replace('\n', ""));
}

#[test]
fn candidates_are_the_puzzle_itself() {
    let cell = |symbol: char| {
        ('1'..='9').map(move |digit| {
            if symbol == '.' || symbol == digit {
                digit
            } else {
                '.'
            }
        })
    };
    let sukaku: String = LINE.chars().flat_map(cell).collect();
    let in_rows: Vec<&str> = (0..9).map(|row| &sukaku[81 * row..][..81]).collect();
    assert_eq!(puzzle(&in_rows.join("\n")), puzzle(LINE));
    let without = |from: usize, to: usize| {
        format!(
            "{}{}{}",
            &sukaku[..from],
            ".".repeat(to - from),
            &sukaku[to..]
        )
    };
    assert_eq!(
        ninefold(
            &[
                "unique",
                &sukaku,
                &without(18, 27),
                &without(21, 22),
                &without(18, 19)
            ],
            ""
        )
        .stdout,
        "unique\nnone\nnone\nunique\n"
    );
    assert_refused(LINE.repeat(9), "9 puzzles");
    assert_refused(&sukaku[1..], "728 characters");
}

#[test]
fn ids_titles_and_comments_reach_the_json() {
    let text = format!("id,Name,puzzle\n7,\"A, \"\"b\"\"\n１ c\",{LINE}\n8,,{LINE}\n");
    let json = ninefold(&["unique", "--json"], text).json();
    assert_eq!(
        [&json[0]["id"], &json[0]["title"], &json[1]["id"]],
        ["7", "A, \"b\"\n１ c", "8"]
    );
    assert_eq!(json[1]["line"], 4);
    let json = ninefold(
        &["count", "--json"],
        format!("{LINE}\n{LINE}\n{LINE} # hard\n# next\n{LINE}\n{LINE}\n"),
    )
    .json();
    let comments: Vec<_> = json
        .iter()
        .map(|object| object["comment"].as_str())
        .collect();
    assert_eq!(comments, [None, None, Some("hard"), Some("next"), None]);
}

#[test]
fn the_fast_path_answers_as_the_full_reader_does() {
    let mut rng = Rng::new(3);
    let tails = [
        "",
        "",
        "",
        "\r",
        "\t1",
        " # x",
        ",\"a",
        ".",
        "\n",
        "\r\r",
        &format!(",{SOLUTION}"),
        &format!(" {LINE}"),
        "\u{a0}",
        "\n#c",
    ];
    let text: String = (0..4000)
        .map(|_| {
            format!(
                "{}{}\n",
                [LINE, SOLUTION, &"1".repeat(81)][rng.below(3)],
                tails[rng.below(tails.len())]
            )
        })
        .collect();
    let status = |record: Result<Record, _>| {
        record.map_or("error".into(), |record| record.puzzle.to_string())
    };
    let expected: Vec<String> = ninefold::read(text.as_bytes()).map(status).collect();
    let run = ninefold(&["convert", "--to", "line"], &text);
    assert_eq!(run.stdout.lines().collect::<Vec<_>>(), expected);
    let lines: Vec<usize> = ninefold::read(text.as_bytes())
        .map(|record| record.map_or_else(|error| error.line().unwrap(), |record| record.line))
        .collect();
    let json = ninefold(&["convert", "--to", "line", "--json"], &text).json();
    assert_eq!(
        json.iter()
            .map(|object| object["line"].as_u64().unwrap() as usize)
            .collect::<Vec<_>>(),
        lines
    );
}

#[test]
fn a_one_line_record_comes_before_the_next_is_asked_for() {
    struct Waiting(Vec<String>);
    impl Read for Waiting {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            self.0
                .pop()
                .expect("the reader asked for a line too many")
                .as_bytes()
                .read(buffer)
        }
    }
    let link = format!("https://www.sudokuwiki.org/sudoku.htm?bd={LINE}");
    for line in [
        LINE,
        &LINE[1..],
        "1.....2..3.....4",
        &link,
        "2x2:d2a1_4_4_1a2d",
        ".Shape~4x4.~R1C1_1",
        &format!("{{\"puzzle\":\"{LINE}\"}}"),
    ] {
        for ending in ["\n", "\r\n", "\r"] {
            assert_eq!(
                ninefold::read(Waiting(vec![format!("{line}{ending}"); 3]))
                    .take(3)
                    .count(),
                3
            );
        }
    }
    let short = ninefold::read(Waiting(vec!["12.45\n".into(), format!("{LINE}\n")])).nth(1);
    assert!(short.unwrap().is_err());
}

#[test]
fn arguments_may_start_with_a_dash_and_a_missing_file_is_named() {
    let dashed = HOLLOW.replace('.', "-");
    for arguments in [["unique", &dashed, "--json"], ["unique", "--json", &dashed]] {
        assert_eq!(ninefold(&arguments, "").json()[0]["puzzle"], HOLLOW);
    }
    for (argument, cause) in [
        ("puzzles.txt", "no such file"),
        ("2026-12-25.sdm", "no such file"),
        (&dashed[1..], "80 cells"),
        ("3x3:a1", "givens cover 2 cells"),
    ] {
        let run = ninefold(&["solve", argument], "");
        assert!(
            run.status == 2 && run.stderr.contains(cause),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn a_folder_is_read_in_order_with_its_packed_files() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("a")).unwrap();
    for (name, bytes) in [
        ("b.txt.gz", gzip(LINE.as_bytes())),
        ("a/z.sdm", HOLLOW.into()),
        (".hidden", "junk".into()),
    ] {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    let run = ninefold(
        &["convert", "--to", "line", folder.path().to_str().unwrap()],
        "",
    );
    assert_eq!((run.status, run.stdout), (0, format!("{HOLLOW}\n{LINE}\n")));
    let packed = gzip(format!("{LINE}\n").repeat(10_000).as_bytes());
    assert!(
        read(&packed[..packed.len() - 20])
            .last()
            .unwrap()
            .contains("cannot read on")
    );
}

#[test]
fn entries_and_marks_are_notes_and_a_misfit_names_its_cell() {
    let record = || LINE.parse::<Record>().unwrap();
    let marks = rows(LINE, "c c c c c c c c c", ".")
        .join("\n")
        .replacen('.', "124", 1)
        .replacen('.', "6", 1);
    let position = record()
        .with_entries(LINE.replacen("7.", "78", 1))
        .unwrap()
        .with_marks(&marks)
        .unwrap()
        .position
        .unwrap();
    assert_eq!(
        position.entries().to_string(),
        format!(".....8{}", ".".repeat(75))
    );
    assert_eq!(
        position.marks()[..5],
        [vec![], vec![], vec![1, 2, 4], vec![6], vec![]]
    );
    let message = |result: Result<Record, ninefold::Error>| result.unwrap_err().to_string();
    assert!(message(record().with_entries(LINE.replacen('3', "4", 1))).contains("r1c2"));
    assert!(message(record().with_marks(marks.replacen('3', "48", 1))).contains("r1c2"));
    assert!(message(record().with_entries(&LINE[1..])).contains("80 cells"));
    let run = ninefold(
        &["solve", LINE, "--entries", &LINE.replacen('.', "1", 1)],
        "",
    );
    assert_eq!(run.stdout.trim(), SOLUTION);
}

#[test]
fn saved_games_keep_givens_entries_and_marks_apart() {
    let cell = |symbol: char| {
        format!(
            "{}|-|{}|",
            symbol.to_digit(10).unwrap_or(0),
            u8::from(symbol == '.')
        )
    };
    // Some versions of the app doubled the separator after a cell's notes.
    let data = LINE
        .chars()
        .map(cell)
        .collect::<String>()
        .replacen("0|-|1|", "4|-|1|", 1)
        .replacen("0|-|1|", "0|2,6,||1|", 1);
    let sdx = rows(LINE, "c c c c c c c c c", "0")
        .join("\n")
        .replacen('0', "u4", 1)
        .replacen('0', "26", 1);
    let opensudoku =
        format!("<opensudoku version=\"2\"><game data=\"version: 1&#10;{data}\"/></opensudoku>");
    for text in [
        opensudoku,
        sdx,
        format!(":0000:x:{}:::", LINE.replacen('.', "+4", 1)),
    ] {
        let record: Record = text.parse().unwrap();
        let position = record.position.unwrap();
        assert_eq!(
            (record.puzzle.to_string(), position.entries().digits()[2]),
            (LINE.into(), 4)
        );
        assert_eq!(position.marks()[3], [2, 6]);
    }
}

#[test]
fn what_is_no_puzzle_is_named() {
    assert_refused("", "empty");
    assert_refused("#Aanon\n", "only comments");
    assert_refused(b"GIF89a\0\0", "this is a picture");
    assert_refused(
        "quizzes,solutions\n5.3E+80,8.6E+80",
        "line 2: a spreadsheet turned this puzzle into the number 5.3E+80",
    );
    assert_refused("https://sudokupad.app/abc123", "does not hold its puzzle");
    assert_refused(
        format!("https://sudokupad.app/scf{}", "N4Ig".repeat(20)),
        "compact links",
    );
    assert_refused("3x3#12345", "seed");
    assert_refused(".Cage~3~R1C1~R1C2.Snail~x", "unsupported rule \"Snail\"");
    assert_refused(".Cage~3~R1C1~RaC2", "r10c2 is off the grid");
    assert_refused("ninefold 2\n", "version \"2\"");
    assert_refused(
        "ninefold 1\ndiagonal\nsnail 3: r1c1",
        "line 3: unknown rule \"snail\"",
    );
    assert_refused(
        "ninefold 1\ndiagonal\ncage 3: r1c1 r1c10\nanti-king",
        "line 3: ",
    );
    assert_refused(
        format!("{{\"puzzle\": \"{LINE}\", \"cages\": [[1]]}}"),
        "cages",
    );
}

#[test]
fn input_past_a_limit_is_refused() {
    let first_error = |input: &mut dyn Read| {
        ninefold::read(input)
            .next()
            .unwrap()
            .unwrap_err()
            .to_string()
    };
    assert!(first_error(&mut std::io::repeat(0)).contains("binary"));
    assert!(first_error(&mut std::io::repeat(b'0')).contains("limit of 16 MB"));
    assert_refused("[".repeat(1_000_000), "nest deeper");
    assert_refused(
        format!("<opensudoku>{}", "<a b='/>'>".repeat(100_000)),
        "limit",
    );
    assert_refused(
        "<?xml version=\"1.0\"?><!DOCTYPE a [<!ENTITY b \"c\">]><opensudoku>&b;</opensudoku>",
        "entities",
    );
}

#[test]
fn a_setter_can_type_a_puzzle() {
    let text = "ninefold 1\nTitle: No. #1\ngivens:\n  1 . . .  # top\n  . . . .\n  . . . .\n  . . . .\n\nregions:\n  aaab\n  cabb\n  ccdb\n  cddd\nrules: anti-king\ncage 7 r2c1-r2c2\narrow: r4c4; r4c3, r4c2\n\nninefold 1\nlayout: samurai\nsize: 6\n";
    let records: Vec<Record> = ninefold::read(text.as_bytes())
        .map(Result::unwrap)
        .collect();
    let rules = ["anti-king", "cage 7: r2c1 r2c2", "arrow: r4c4; r4c3 r4c2"]
        .map(|rule| rule.parse::<Rule>().unwrap());
    let expected = ReadOptions::new()
        .rules(rules)
        .regions("AAAB/CABB/CCDB/CDDD".parse().unwrap())
        .read_one("1...............");
    assert_eq!(records[0].puzzle, expected.unwrap().puzzle);
    assert_eq!(records[0].about.title.as_deref(), Some("No. #1"));
    assert_eq!(
        (records[1].line, records[1].puzzle.shape().layout()),
        (18, Some(Layout::Samurai))
    );
}

#[test]
fn each_notation_of_a_killer_gives_the_same_cages() {
    let own: String = (1..=9)
        .map(|row| format!("cage 10: r{row}c1-r{row}c3\ncage 35: r{row}c4-r{row}c9\n"))
        .collect();
    let numbers: String = (0..81)
        .map(|cell| {
            format!(
                "{}:",
                if cell % 9 < 3 {
                    2560 + cell / 9
                } else {
                    8960 + 9 + cell / 9
                }
            )
        })
        .collect();
    let groups: String = (1..=9)
        .map(|y| format!("10{{1{y},2{y},3{y}}}35{{4{y},5{y},6{y},7{y},8{y},9{y}}}"))
        .collect();
    let iss: String = (1..=9).map(|r| format!("# row {r}\n.Cage~10~R{r}C1~R{r}C2~R{r}C3\n.Cage~35~R{r}C4~R{r}C5~R{r}C6\n  ~R{r}C7~R{r}C8~R{r}C9\n")).collect();
    let save = format!(
        "Sudoku\n{}Diagonal:no\nGroups:{groups}\n",
        ".........\n".repeat(9)
    );
    for text in [
        "A<<>>Z<<<".repeat(9),
        format!("3x3::k:{numbers}"),
        save,
        iss,
    ] {
        assert_eq!(
            puzzle(&text),
            puzzle(&format!("ninefold 1\n{own}")),
            "{text}"
        );
    }
    assert_refused("A<<><Z<<<".repeat(9), "circle");
    // The 5 in r1c1 and the 7 in r2c2 share a cage.
    let lone = puzzle(&format!("C{}`{}", &SOLUTION[1..10], &SOLUTION[11..]));
    assert_eq!(lone.rules().len(), 80);
}

#[test]
fn a_color_sudoku_save_lists_its_marks_column_by_column() {
    let save = "Sudoku 4 Classic\n1...\n....\n....\n....\nGreaterThan:0300200000000000\nConsecutive:0000000000000021\nOddEven:0100000000002000\nLevel:3\n";
    let own = "ninefold 1\ngivens: 1...............\ngreater-than: r1c1 r2c1\ngreater-than: r1c2 r1c1\nnon-consecutive\nconsecutive: r2c4 r3c4\nconsecutive: r4c3 r4c4\neven: r2c1\nodd: r1c4";
    assert_eq!(puzzle(save), puzzle(own));
}

#[test]
fn a_multi_grid_is_known_by_its_outline_or_its_flag() {
    let shape = Shape::square(9).with_layout(Layout::Samurai).unwrap();
    let samurai = Puzzle::new(
        shape,
        Vec::new(),
        &(0..369).map(|cell| (cell % 10) as u8).collect::<Vec<_>>(),
    )
    .unwrap();
    let spaced = ninefold::write(&samurai.clone().into(), Format::Grid)
        .unwrap()
        .text;
    let filled: String = spaced
        .lines()
        .map(|row| {
            format!("{row:41}")
                .chars()
                .step_by(2)
                .map(|symbol| if symbol == ' ' { '.' } else { symbol })
                .collect::<String>()
                + "\n"
        })
        .collect();
    assert_eq!(puzzle(&spaced), samurai);
    for text in [
        &spaced,
        &spaced.replace(' ', ""),
        &filled,
        &filled.replace('\n', ""),
        &samurai.to_string(),
    ] {
        assert_eq!(
            ReadOptions::new()
                .layout(Layout::Samurai)
                .read_one(text)
                .unwrap()
                .puzzle,
            samurai,
            "{text}"
        );
    }
    assert_refused(samurai.to_string(), "choose the layout samurai");
    assert!(filled.parse::<Record>().unwrap().warnings[0].contains("choose the layout samurai"));
    assert!(
        read_with(&ReadOptions::new().layout(Layout::Sohei), filled)[0]
            .contains("r1c2 holds a digit")
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, failure_persistence: None, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn damage_gives_records_or_errors_with_a_line(layout: prop::sample::Index, edits: [(prop::sample::Index, prop::sample::Index, u8); 3]) {
        static LAYOUTS: std::sync::LazyLock<Vec<String>> = std::sync::LazyLock::new(|| layouts(LINE));
        let mut bytes = layout.get(&LAYOUTS).clone().into_bytes();
        for (at, from, byte) in edits {
            let (at, from) = (at.index(bytes.len()), from.index(bytes.len()));
            match byte % 3 {
                0 => bytes[at] = byte,
                1 => bytes.insert(at, bytes[from]),
                _ => drop(bytes.remove(at)),
            }
        }
        let records: Vec<_> = ninefold::read(&bytes[..]).collect();
        prop_assert!(!records.is_empty());
        prop_assert!(records.iter().filter_map(|record| record.as_ref().err()).all(|error| error.line().is_some()));
    }
}

#[test]
fn rows_as_strings_on_one_line_are_one_puzzle() {
    for line in [
        "1.....2..3.....4",
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
    ] {
        let size = line.len().isqrt();
        let rows: Vec<&str> = (0..size).map(|row| &line[row * size..][..size]).collect();
        let json = format!("{rows:?}");
        for text in [json.replace('"', "'"), json.replace(' ', ""), json] {
            assert_eq!(crate::common::puzzle(&text).to_string(), line, "{text}");
        }
    }
}

#[test]
fn a_large_grid_that_may_be_a_samurai_gets_a_warning_however_it_is_spaced() {
    let mut rows = vec![vec!["."; 21]; 21];
    rows[0][0] = "7";
    for (in_row, between_rows) in [("", ""), (" ", " "), (" ", "/"), (" ", "\n")] {
        let rows: Vec<String> = rows.iter().map(|row| row.join(in_row)).collect();
        let record: ninefold::Record = rows.join(between_rows).parse().unwrap();
        assert!(record.warnings[0].contains("choose the layout samurai"));
    }
}

#[test]
fn a_rule_beside_a_plain_grid_is_no_title() {
    let grid = "1 . . .\n. . 2 .\n. 3 . .\n. . . 4\n";
    for rule in [
        "diagonal",
        "cage 3: r1c1 r2c1",
        "rules: anti-knight, windoku",
    ] {
        for text in [format!("{rule}\n{grid}"), format!("{grid}{rule}\n")] {
            let run = crate::common::ninefold(&["solve"], &text);
            assert!(
                run.status == 2 && run.stderr.contains("is a rule"),
                "{text}"
            );
        }
    }
    let titled: ninefold::Record = format!("Diagonal\n{grid}").parse().unwrap();
    assert_eq!(titled.about.title.as_deref(), Some("Diagonal"));
}
