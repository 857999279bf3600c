//! What an INPUT argument stands for: a puzzle, a file, a folder or standard input.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};

use crate::base::{Arranged, Error};
use crate::cli::exit::warn;
use crate::formats;
use crate::formats::Format;

/// Stands before a puzzle that starts with `-`, so that it does not pass for a flag.
const SHIELD: char = '\u{feff}';

pub(super) enum Source {
    StandardInput,
    Text(String),
    File(PathBuf),
    Unusable(PathBuf, Error),
}

/// The arguments, with each puzzle that starts with `-` kept from the flag parser.
pub(in crate::cli) fn shield(arguments: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    let shield = |argument: OsString| match argument.to_str() {
        Some(text) if text.starts_with('-') && !is_flag(text) && is_cells(text) => {
            format!("{SHIELD}{text}").into()
        }
        _ => argument,
    };
    arguments.into_iter().map(shield).collect()
}

pub(super) fn unshield(text: &str) -> &str {
    text.strip_prefix(SHIELD).unwrap_or(text)
}

/// `--entries=...` and `-o...` may go on with any text.
fn is_flag(text: &str) -> bool {
    let name = text
        .split_once('=')
        .and_then(|(name, _)| name.strip_prefix("--"));
    let is_long = name.is_some_and(|name| {
        name.starts_with(char::is_lowercase)
            && name
                .chars()
                .all(|symbol| symbol.is_lowercase() || symbol == '-')
    });
    is_long || (text.starts_with("-o") && text.len() < 200)
}

/// Whether the text is mostly cells, so that it was meant as a puzzle even if it is a bad one.
fn is_cells(text: &str) -> bool {
    let is_fitting = |&symbol: &char| {
        formats::is_basic(symbol) || " ,|+\t\n".contains(symbol) || !symbol.is_ascii()
    };
    let (length, fitting) = (
        text.chars().count(),
        text.chars().filter(is_fitting).count(),
    );
    (length >= 8 && 10 * fitting >= 7 * length) || (length >= 100 && 4 * fitting >= length)
}

/// Whether an argument that names no file was meant as a puzzle.
pub(super) fn is_text(text: &str) -> bool {
    let extension = text.rsplit_once('.').map(|(_, extension)| extension);
    let is_extension = |word: &str| {
        (2..=10).contains(&word.len())
            && word.chars().all(|symbol| symbol.is_ascii_lowercase())
            && word.contains(|symbol| symbol != 'x')
    };
    let is_file_name = text.len() < 200 && extension.is_some_and(is_extension);
    let has_marks =
        text.contains('\n') || text.starts_with(['{', '[', '<', ':']) || formats::is_link(text);
    has_marks || (!is_file_name && is_cells(text)) || formats::claims(text)
}

/// Whether a word can be an INPUT: a file, a link, or a puzzle good or bad.
pub(in crate::cli) fn is_input(argument: &OsStr) -> bool {
    argument == "-" || Path::new(argument).exists() || argument.to_str().is_some_and(is_text)
}

pub(super) fn sources(argument: OsString) -> Vec<Source> {
    let path = PathBuf::from(&argument);
    match argument.to_str() {
        Some("-") => vec![Source::StandardInput],
        _ if path.is_dir() => match files_in(&path) {
            files if files.is_empty() => vec![Source::Unusable(
                path,
                Error::new("the folder holds no files"),
            )],
            files => files,
        },
        Some(text) if !path.exists() && Path::new(unshield(text)).exists() => {
            sources(unshield(text).into())
        }
        Some(text) if !path.exists() && (is_text(text) || text.trim().is_empty()) => {
            vec![Source::Text(unshield(text).into())]
        }
        _ => vec![Source::File(path)],
    }
}

/// The files in a folder and below it, by name, without hidden ones and without following links
/// to folders, which may run in a circle.
fn files_in(folder: &Path) -> Vec<Source> {
    let entries: Vec<fs::DirEntry> = match fs::read_dir(folder).and_then(Iterator::collect) {
        Ok(entries) => entries,
        Err(error) => {
            return vec![Source::Unusable(
                folder.into(),
                Error::new(cannot_open(&error)),
            )];
        }
    };
    let shown = entries
        .into_iter()
        .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let files = |entry: fs::DirEntry| match entry.path() {
        path if entry.file_type().is_ok_and(|kind| kind.is_dir()) => files_in(&path),
        path if path.is_file() || !path.exists() => vec![Source::File(path)],
        _ => Vec::new(),
    };
    shown
        .arranged_by_key(fs::DirEntry::file_name)
        .flat_map(files)
        .collect()
}

pub(super) fn cannot_open(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "there is no such file, and this is not a puzzle".into(),
        _ => format!("cannot open it: {error}"),
    }
}

impl Source {
    pub(super) fn name(&self) -> String {
        match self {
            Self::StandardInput => "<stdin>".into(),
            Self::Text(_) => "<argument>".into(),
            Self::File(path) | Self::Unusable(path, _) => path.display().to_string(),
        }
    }

    /// A SudoCue game without an entry looks like a pencil-mark grid: only its name tells.
    pub(super) fn usual_format(&self) -> Option<Format> {
        let is_game = matches!(self, Self::File(path) if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("sdx")));
        is_game.then_some(Format::Sdx)
    }

    pub(super) fn open(self) -> Result<Box<dyn Read + Send>, Error> {
        Ok(match self {
            Self::StandardInput => {
                if io::stdin().is_terminal() {
                    let keys = if cfg!(windows) {
                        "Ctrl-Z and Enter"
                    } else {
                        "Ctrl-D"
                    };
                    warn(format_args!(
                        "paste a puzzle and press Enter: 81 cells on a line with . for a blank, a link, \
                         or a grid and then an empty line. {keys} ends."
                    ));
                }
                Box::new(io::stdin())
            }
            Self::Text(text) => Box::new(Cursor::new(text)),
            Self::File(path) => {
                Box::new(File::open(path).map_err(|error| Error::new(cannot_open(&error)))?)
            }
            Self::Unusable(_, error) => return Err(error),
        })
    }
}
