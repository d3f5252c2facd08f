//! A file for each command: it opens the files, calls the module that does the work, and prints.

pub mod extract;
pub mod generate;
pub mod solve;
pub mod stress;
pub mod submit;

use crate::files::{Destination, Kind, Source, Work};
use crate::input::{self, Cases, Rules};
use crate::terminal::say;
use crate::text::shown;
use crate::tuned::cases::Ending;
use crate::tuned::error;
use std::io::{self, Write};
use std::path::Path;

const RENAME: &str = "choose another name";
const DELETE_OR_RENAME: &str = "delete it, or choose another name";

/// The exit code.
#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Success = 0,
    /// Bad input, an I/O error, or a failure that `stress` found.
    Failure = 1,
    /// Wrong arguments.
    Misuse = 2,
}

/// A closed pipe is no error: it means that the reader has had enough, as with `| head`.
pub fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

pub fn print(text: &str) -> io::Result<Status> {
    Destination::Stdout.write_all(text.as_bytes())?;
    Ok(Status::Success)
}

/// Has `fill` write a `kind` of file to `to`, unless that is one of the `sources` that it reads, or
/// holds any other kind. Every `-o` comes through here.
fn write(
    to: &Destination,
    kind: Kind,
    sources: &[Source],
    fill: impl FnOnce(&mut dyn Write) -> io::Result<Work>,
) -> io::Result<Status> {
    if let Destination::File(file) = to {
        if sources.iter().any(|source| source.is(file)) {
            return Ok(refuse_output(file, "is an input of this command", RENAME));
        }
        if let Some(reason) = kind.objection(file) {
            return Ok(refuse_output(file, &reason, DELETE_OR_RENAME));
        }
    }
    Ok(match to.write(fill)? {
        Work::Done => Status::Success,
        Work::Failed => Status::Failure,
    })
}

/// Refuses to write to `file`, for a `reason` that follows "which".
fn refuse_output(file: &Path, reason: &str, cure: &str) -> Status {
    let file = shown(file);
    say(&format!(
        "-o will not write to {file}, which {reason}; {cure}"
    ));
    Status::Misuse
}

/// Hands the cases of `source` to `work`, which prints to `out`.
fn read(
    source: &Source,
    mut rules: Rules,
    out: &mut dyn Write,
    work: impl FnOnce(&mut Cases) -> error::Result<()>,
) -> io::Result<Ending> {
    let name = source.name();
    let opened = source.open();
    rules.typed = opened.typed;
    input::read(&name, opened.bytes, rules, out, &mut io::stderr(), work)
}
