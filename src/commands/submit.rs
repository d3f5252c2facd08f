//! `spelunk submit`: prints a one-file solution.

use super::Status;
use crate::cli::Submit;
use crate::submit;
use std::io;

pub fn run(options: &Submit) -> io::Result<Status> {
    let source = submit::source(options.problem, options.program);
    options.to.write_all(source.as_bytes())?;
    Ok(Status::Success)
}
