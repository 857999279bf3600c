//! Writes files whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::exit::Failure;
use super::input::Inputs;
use crate::base::Error;

/// Lets `fill` write a file, which takes the place of any old one only once it is complete.
pub(super) fn write_file<T>(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let write = || {
        let old = fs::metadata(path).ok();
        // A pipe or a device cannot be replaced.
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return fill_file(&File::create(path)?, fill);
        }
        if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(io::Error::from(io::ErrorKind::PermissionDenied).into());
        }
        // Through a link, the file that it names is replaced.
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().unwrap_or(&target);
        let draft = tempfile::Builder::new()
            .prefix(".ninefold-")
            .make_in(folder, |path| File::create_new(path))?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        let result = fill_file(draft.as_file(), fill)?;
        draft.as_file().sync_all()?;
        draft.persist(&target).map_err(|error| error.error)?;
        Ok(result)
    };
    write().map_err(|failure| match failure {
        Failure::Output(error) => {
            io::Error::new(error.kind(), format!("{}: {error}", path.display())).into()
        }
        other => other,
    })
}

fn fill_file<T>(
    file: &File,
    fill: impl FnOnce(&mut dyn Write) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let mut out = BufWriter::new(file);
    let result = fill(&mut out)?;
    out.flush()?;
    Ok(result)
}

/// Refuses an output file that is also read, since no format holds all that another can.
pub(super) fn spare_inputs(path: &Path, inputs: &Inputs) -> Result<(), Error> {
    let Some(output) = fs::canonicalize(path).ok().filter(|path| path.is_file()) else {
        return Ok(());
    };
    match inputs
        .paths()
        .filter_map(|input| fs::canonicalize(input).ok())
        .any(|input| output.starts_with(input))
    {
        true => Err(Error::new(format!(
            "{} is also an input: write to another file",
            path.display()
        ))),
        false => Ok(()),
    }
}
