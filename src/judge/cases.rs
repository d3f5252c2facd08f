//! The case loop.

use super::error::{Error, Result};
use super::output::Output;
use super::reader::{Reader, Symbol};
use std::io;

/// What a turn of the loop found.
#[derive(Clone, Copy, PartialEq)]
pub enum Turn {
    Case,
    Stop,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Complete,
    /// The input was bad or unreadable, and a message has said so.
    Refused,
}

/// Calls `turn` at the first character of each case. Fails only if the answers cannot be written.
pub fn run(
    reader: &mut Reader,
    mut turn: impl FnMut(&mut Reader) -> Result<Turn>,
) -> io::Result<Ending> {
    let mut all_cases = || -> Result<()> {
        while reader.skip_space()? != Symbol::End && turn(reader)? == Turn::Case {
            reader.case += 1;
        }
        Ok(reader.output.flush()?)
    };
    match all_cases() {
        Ok(()) => Ok(Ending::Complete),
        Err(error) => fail(&mut reader.output, *error),
    }
}

/// Reports an error in the input, and passes on one in the output.
pub fn fail(output: &mut Output, error: Error) -> io::Result<Ending> {
    match error {
        Error::Refused(remark) => output.report(&remark)?,
        Error::Read(error) => output.report(&format!(": cannot read: {error}"))?,
        Error::Write(error) => return Err(error),
    }
    Ok(Ending::Refused)
}
