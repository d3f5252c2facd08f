//! `spelunk submit`: prints a one-file solution.

use super::{Status, refuse_output};
use crate::cli::Submit;
use crate::files::Destination;
use crate::submit::{self, Program};
use std::io;
use std::path::Path;

pub fn run(options: &Submit) -> io::Result<Status> {
    if let Destination::File(file) = &options.to
        && let Some(mismatch) = mismatch(options.program, file)
    {
        return Ok(refuse_output(file, mismatch));
    }
    let source = submit::source(options.problem, options.program);
    options.to.write_all(source.as_bytes())?;
    Ok(Status::Success)
}

/// What to say if the file is named for another language, as the user's own solution may be.
fn mismatch(program: Program, file: &Path) -> Option<&'static str> {
    let extension = file.extension()?.to_ascii_lowercase();
    match (program, extension.to_str()?) {
        (Program::PlainC, "rs") => Some("named for Rust (that takes --lang rust)"),
        (Program::PlainRust | Program::TunedRust, "c" | "cc" | "cpp" | "cxx" | "c++") => {
            Some("named for C or C++ (those take --lang c)")
        }
        (_, "java" | "js" | "py") => Some("named for a language other than Rust or C"),
        _ => None,
    }
}
