//! What reading a case can find, and how a run over the cases ends.

use super::error::{Error, Result};
use super::output::Output;
use std::io;

/// Both problems need this one, since it also ends a map above it.
pub const DUNGEON_TERMINATOR: &str = "0 0 0";

#[derive(Clone, Copy, PartialEq)]
pub enum Found {
    Case,
    Terminator,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Complete,
    /// The input was bad or unreadable, and a message has said so.
    Refused,
}

/// Writes out the answers, then any error in the input. Fails only if that cannot be done.
pub fn finish(output: &mut Output, run: Result<()>) -> io::Result<Ending> {
    match run.map_err(|error| *error) {
        Ok(()) => return output.flush().map(|()| Ending::Complete),
        Err(Error::Refused(remark, _)) => output.report(&remark)?,
        Err(Error::Read(error)) => output.report(&format!(": cannot read: {error}"))?,
        Err(Error::Write(error)) => return Err(error),
    }
    Ok(Ending::Refused)
}
