//! `spelunk submit`: prints a one-file solution.

use super::Status;
use crate::cli::Submit;
use crate::files::Destination;
use crate::submit::{self, Program};
use crate::terminal::say;
use crate::text::shown;
use std::io;
use std::path::Path;

pub fn run(options: &Submit) -> io::Result<Status> {
    let source = submit::source(options.problem, options.program);
    options.to.write_all(source.as_bytes())?;
    if let Destination::File(file) = &options.to
        && let Some(mismatch) = mismatch(options.program, file)
    {
        say(&format!("warning: {} {mismatch}", shown(file)));
    }
    Ok(Status::Success)
}

/// What to say if the file is named for the other language.
fn mismatch(program: Program, file: &Path) -> Option<&'static str> {
    let extension = file.extension()?.to_ascii_lowercase();
    match (program, extension.to_str()?) {
        (Program::PlainC, "rs") => Some("now holds C; for Rust, pass --lang rust"),
        (Program::PlainRust | Program::TunedRust, "c" | "cc" | "cpp" | "cxx" | "c++") => {
            Some("now holds Rust; for C or C++, pass --lang c")
        }
        _ => None,
    }
}
