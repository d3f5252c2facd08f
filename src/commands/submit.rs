//! `spelunk submit`: prints a one-file solution.

use super::{RENAME, Status, refuse_output, write};
use crate::cli::Submit;
use crate::files::{Destination, Kind, Work};
use crate::submit::Program::{PlainC, PlainRust, TunedRust};
use crate::submit::{self, Program};
use std::io;
use std::path::Path;

pub fn run(options: &Submit) -> io::Result<Status> {
    if let Destination::File(file) = &options.to
        && let Some(reason) = other_language(options.program, file)
    {
        return Ok(refuse_output(file, reason, RENAME));
    }
    let source = submit::source(options.problem, options.program);
    write(&options.to, Kind::Program, &[], |out| {
        out.write_all(source.as_bytes()).map(|()| Work::Done)
    })
}

/// Why `program` would not build under the name of `file`.
fn other_language(program: Program, file: &Path) -> Option<&'static str> {
    let extension = file.extension()?.to_ascii_lowercase();
    match (program, extension.to_str()?) {
        (PlainC, "rs") => Some("is named for Rust (that takes --lang rust)"),
        (PlainRust | TunedRust, "c" | "cc" | "cpp" | "cxx" | "c++") => {
            Some("is named for C or C++ (those take --lang c)")
        }
        _ => None,
    }
}
