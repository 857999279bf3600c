//! The compiled part of the Python package. Only text and bytes cross the boundary: reports go as
//! their JSON, and NumPy, Arrow and threads are the business of the Python side.

mod block;
mod call;
mod generate;
mod puzzle;
mod question;
mod table;
mod verdicts;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use std::ffi::OsString;
    use std::io::{self, Write};

    use ninefold::Report;
    use pyo3::prelude::*;

    use crate::call::{detached, guarded};

    #[pymodule_export]
    use crate::{
        block::answer_block,
        call::{InternalError, Stop},
        generate::generate,
        puzzle::{Reading, Record, Records},
        question::Question,
        verdicts::{judge_bytes, judge_list, pick, split_lines},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// The cores that this process may use, within any container's quota.
    #[pyfunction]
    fn cores() -> usize {
        std::thread::available_parallelism().map_or(1, usize::from)
    }

    #[pyfunction]
    fn verify(py: Python<'_>, json: &str) -> PyResult<(String, String)> {
        detached(py, None, |_| {
            ninefold::verify(json).map(|report| (report.to_json(), report.to_string()))
        })
    }

    /// Runs the command, and returns its exit status.
    #[pyfunction]
    fn main(py: Python<'_>, arguments: Vec<OsString>) -> PyResult<u8> {
        let status = py.detach(|| guarded(|| ninefold::cli::run(arguments)));
        // A Rust program does this as it ends, and has nobody to tell if it fails.
        let _ = io::stdout().flush();
        status
    }
}
