//! The `ninefold` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    ExitCode::from(ninefold::cli::run(std::env::args_os()))
}
