//! What `print` and `explain -o` share: titles, fonts, and saving the result.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::exit::{Failure, warn};
use super::output;
use crate::base::Error;
use crate::publish::{Font, Paper, Picture, Printed};

/// More than the largest collections of Chinese, Japanese and Korean fonts.
const LARGEST_FONT: u64 = 256 << 20;

/// Each option needs an argument named `output`.
#[derive(clap::Args)]
pub(super) struct Lettering {
    /// A title
    #[arg(
        help_heading = "Printing",
        requires = "output",
        long,
        value_name = "TEXT",
        allow_hyphen_values = true
    )]
    pub(super) title: Option<String>,
    /// The author's name
    #[arg(
        help_heading = "Printing",
        requires = "output",
        long,
        value_name = "TEXT"
    )]
    pub(super) author: Option<String>,
    /// A TrueType or OpenType font for scripts beyond Latin, Greek and Cyrillic; may be repeated
    #[arg(
        help_heading = "Printing",
        requires = "output",
        long = "font",
        value_name = "FILE"
    )]
    fonts: Vec<PathBuf>,
    /// The size of a PDF's pages [default: a4]
    #[arg(
        help_heading = "Printing",
        requires = "output",
        long,
        value_enum,
        ignore_case = true
    )]
    pub(super) paper: Option<Paper>,
    /// The width of a PNG [default: 120 for each cell]
    #[arg(
        help_heading = "Printing",
        requires = "output",
        long,
        value_name = "PIXELS"
    )]
    pub(super) width: Option<u32>,
}

impl Lettering {
    /// None of them may be the file that is written.
    pub(super) fn fonts(&self, output: &Path) -> Result<Vec<Font>, Error> {
        let read = |path: &PathBuf| {
            let fault = |cause: &dyn std::fmt::Display| {
                Error::new(format!("--font {}: {cause}", path.display()))
            };
            output::protect(path);
            output::spare_inputs(output)?;
            let mut bytes = Vec::new();
            let read = File::open(path)
                .and_then(|file| file.take(LARGEST_FONT + 1).read_to_end(&mut bytes));
            if read.map_err(|error| fault(&error))? as u64 > LARGEST_FONT {
                return Err(fault(&"the file is too large to be a font"));
            }
            Font::new(bytes).map_err(|error| fault(&error))
        };
        self.fonts.iter().map(read).collect()
    }

    /// A picture as PNG or SVG, with any title and author in place of its own.
    pub(super) fn draw(
        &self,
        picture: Picture,
        fonts: &[Font],
        is_png: bool,
    ) -> Result<Printed, Error> {
        let picture = self
            .title
            .as_deref()
            .into_iter()
            .fold(picture, Picture::title);
        let picture = self
            .author
            .as_deref()
            .into_iter()
            .fold(picture, Picture::author);
        if !is_png {
            return Ok(text(picture.to_svg()));
        }
        let picture = self.width.into_iter().fold(picture, Picture::width);
        fonts.iter().cloned().fold(picture, Picture::font).to_png()
    }
}

/// In lower case, and empty if there is none.
pub(super) fn ending(path: &Path) -> String {
    path.extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

/// Fails at once where a long job would end with nowhere to write.
pub(super) fn check_folder(path: &Path) -> Result<(), Error> {
    match path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty() && !folder.is_dir())
    {
        Some(folder) => Err(Error::new(format!(
            "cannot write {}: there is no folder {}",
            path.display(),
            folder.display()
        ))),
        None => Ok(()),
    }
}

pub(super) fn nothing_to_write(path: &Path) -> Error {
    Error::new(format!(
        "there is no puzzle to draw, so {} is left alone",
        path.display()
    ))
}

pub(super) fn text(text: String) -> Printed {
    Printed {
        bytes: text.into_bytes(),
        warnings: Vec::new(),
    }
}

pub(super) fn report(warnings: impl IntoIterator<Item = impl std::fmt::Display>) {
    warnings
        .into_iter()
        .for_each(|warning| warn(format_args!("warning: {warning}")));
}

pub(super) fn save(path: &Path, printed: &Printed) -> Result<(), Failure> {
    report(&printed.warnings);
    output::write_file(path, |out| Ok(out.write_all(&printed.bytes)?))
}
