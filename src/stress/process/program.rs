//! The program under test, as the referee sees it. `Runner` runs a real one, and tests script one.

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

pub type Result<T> = std::result::Result<T, Error>;

pub trait Program {
    /// Stops it at the time `limit`, or once it has printed over `most_bytes`.
    fn run(&mut self, input: &[u8], limit: Duration, most_bytes: usize) -> Result<Run>;

    /// How long the user has been waiting.
    fn elapsed(&self) -> Duration;
}

#[derive(Clone, Copy)]
pub enum End {
    Exited(ExitStatus),
    OutOfTime,
    TooMuchOutput,
}

#[derive(Clone)]
pub struct Run {
    pub end: End,
    /// By the clock, less any wait for a processor, and any pause.
    pub time: Duration,
    /// Whether spelunk was paused, so that the program went on for a time that is not known.
    pub was_paused: bool,
    /// The most that it was seen to have, which is 0 if the system does not tell.
    pub memory_kb: u64,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

#[derive(Debug)]
pub enum Error {
    /// The system would not start the command.
    Start(io::Error),
    /// Something failed that is no fault of the program's.
    Own(io::Error),
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        Error::Own(error)
    }
}
