//! A proof's folder: `unique --proof DIR` writes it, and `verify DIR` checks it.

use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use super::batch::Batch;
use super::exit::{Ended, Failure};
use super::output;
use crate::api::{Certificate, Diagnoser, Verification, Verifier};
use crate::base::Error;

pub(super) fn write(batch: &Batch, folder: &Path) -> Ended {
    for name in Certificate::FILE_NAMES {
        batch.inputs.spare(&folder.join(name))?;
    }
    let is_taken = AtomicBool::new(false);
    batch.run_in_turn(|record, budget| {
        if is_taken.swap(true, Ordering::Relaxed) {
            return Err(Error::new(
                "--proof takes one puzzle: the folder holds the proof of the first",
            ));
        }
        let certificate = Diagnoser::new().budget(budget).certify(&record.puzzle);
        store(&certificate, folder).map_err(|error| {
            Error::new(format!("cannot write to {}: {error}", folder.display()))
        })?;
        Ok(certificate)
    })
}

fn store(certificate: &Certificate, folder: &Path) -> Result<(), Failure> {
    if certificate.files.is_empty() {
        return Ok(());
    }
    fs::create_dir_all(folder)?;
    for name in Certificate::FILE_NAMES {
        let path = folder.join(name);
        match certificate.files.iter().find(|(own, _)| own == name) {
            Some((_, text)) => {
                output::write_file(&path, |out| Ok(out.write_all(text.as_bytes())?))?
            }
            // What an earlier proof left must not pass for part of this one.
            None if path.exists() => fs::remove_file(path)?,
            None => {}
        }
    }
    Ok(())
}

pub(super) fn verify(verifier: &Verifier, folder: &Path) -> Result<Verification, Error> {
    verifier.verify_files(|name| match fs::read(folder.join(name)) {
        Ok(bytes) => Ok(String::from_utf8_lossy(&bytes).into_owned()),
        Err(error) => Err(Error::new(format!(
            "cannot read {name}, which `unique --proof` writes: {error}"
        ))),
    })
}
