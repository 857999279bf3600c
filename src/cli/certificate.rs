//! A proof's folder: `unique --proof DIR` writes it, and `verify DIR` checks it.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, io};

use super::batch::Batch;
use super::exit::Ended;
use crate::api::{Certificate, Diagnoser, Verification, Verifier};
use crate::base::Error;

pub(super) fn write(batch: &Batch, folder: &Path) -> Ended {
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

fn store(certificate: &Certificate, folder: &Path) -> io::Result<()> {
    if certificate.files.is_empty() {
        return Ok(());
    }
    fs::create_dir_all(folder)?;
    // What an earlier proof left must not pass for part of this one.
    for name in Certificate::FILE_NAMES
        .iter()
        .filter(|name| folder.join(name).exists())
    {
        fs::remove_file(folder.join(name))?;
    }
    (certificate.files.iter()).try_for_each(|(name, text)| fs::write(folder.join(name), text))
}

pub(super) fn verify(verifier: &Verifier, folder: &Path) -> Result<Verification, Error> {
    verifier.verify_files(|name| match fs::read(folder.join(name)) {
        Ok(bytes) => Ok(String::from_utf8_lossy(&bytes).into_owned()),
        Err(error) => Err(Error::new(format!(
            "cannot read {name}, which `unique --proof` writes: {error}"
        ))),
    })
}
