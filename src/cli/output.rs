//! Writes files whole or not at all, and never over an input.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::batch::interrupt;
use super::exit::Failure;
use crate::base::{Error, lock};

/// The files and folders that this run reads.
static INPUTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
static HAS_FAILED: AtomicBool = AtomicBool::new(false);

/// Keeps every output from taking the place of this file, or of one in this folder.
pub(super) fn protect(input: impl AsRef<Path>) {
    lock(&INPUTS).extend(fs::canonicalize(input));
}

/// Notes that the output will lack a puzzle, and so must not take the place of an older one.
pub(super) fn note_failure() {
    HAS_FAILED.store(true, Relaxed);
}

/// Refuses an output file that is also read, since no format holds all that another can.
pub(super) fn spare_inputs(path: &Path) -> Result<(), Error> {
    let output = fs::canonicalize(path).ok().filter(|path| path.is_file());
    match output.is_some_and(|output| lock(&INPUTS).iter().any(|input| output.starts_with(input))) {
        true => Err(Error::new(format!(
            "{} is also an input: write to another file",
            path.display()
        ))),
        false => Ok(()),
    }
}

/// Lets `fill` write a file, which takes the place of any old one only once it is complete.
pub(super) fn write_file<T>(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<T, Failure>,
) -> Result<T, Failure> {
    spare_inputs(path)?;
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
        // A file without a name leaves nothing behind, however the process ends.
        let mut text = tempfile::tempfile_in(folder)?;
        let result = fill_file(&text, fill)?;
        if old.is_some() && (HAS_FAILED.load(Relaxed) || interrupt::has_happened()) {
            return Err(Error::new(format!(
                "{} is left as it was, as the output is incomplete: a new file would get what there is",
                path.display()
            ))
            .into());
        }
        interrupt::listen();
        interrupt::working(|| {
            let mut draft = tempfile::Builder::new()
                .prefix(".ninefold-")
                .make_in(folder, |path| File::create_new(path))?;
            if let Some(old) = old {
                draft.as_file().set_permissions(old.permissions())?;
            }
            text.rewind()?;
            io::copy(&mut text, draft.as_file_mut())?;
            draft.as_file().sync_all()?;
            draft.persist(&target).map_err(|error| error.error)
        })?;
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
