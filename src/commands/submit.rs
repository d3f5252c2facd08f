//! `spelunk submit`: prints a one-file solution.

use super::{Status, refuse_output};
use crate::case::Problem;
use crate::cli::Submit;
use crate::files::Destination;
use crate::submit::Program::{PlainC, PlainRust, TunedRust};
use crate::submit::{self, Program};
use std::path::Path;
use std::{fs, io};

pub fn run(options: &Submit) -> io::Result<Status> {
    if let Destination::File(file) = &options.to
        && let Some(reason) = objection(options.program, file)
    {
        return Ok(refuse_output(file, reason));
    }
    let source = submit::source(options.problem, options.program);
    options.to.write_all(source.as_bytes())?;
    Ok(Status::Success)
}

/// Why `program` must not go to `file`, which may be the user's own solution.
fn objection(program: Program, file: &Path) -> Option<&'static str> {
    let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
    match (program, extension.to_str()) {
        (PlainC, Some("rs")) => Some("is named for Rust (that takes --lang rust)"),
        (PlainRust | TunedRust, Some("c" | "cc" | "cpp" | "cxx" | "c++")) => {
            Some("is named for C or C++ (those take --lang c)")
        }
        _ if !file.is_file() || is_replaceable(file) => None,
        _ => Some("is not one of submit's programs (to replace it, delete it first)"),
    }
}

/// Whether `file` is empty or is one of the six programs, so that nothing is lost with it.
fn is_replaceable(file: &Path) -> bool {
    let Ok(old) = fs::read(file) else {
        return false;
    };
    let is_old = |problem, program| old == submit::source(problem, program).as_bytes();
    let has_old = |program| Problem::ALL.iter().any(|&problem| is_old(problem, program));
    old.is_empty() || [PlainRust, PlainC, TunedRust].into_iter().any(has_old)
}
