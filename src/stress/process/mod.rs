//! Runs the program under test as a judge would: with files for its streams, and a large stack.
//!
//! The program may do anything: never read, never end, print without end, or leave children behind.
//! With files in place of pipes, none of that can block spelunk.

mod delay;
mod stack;
mod watchdog;

pub use stack::STACK_BYTES;

use super::temporary;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::process::{Child, Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};
use watchdog::Watchdog;

/// The program is looked at this often at first, and less often as it goes on.
const SHORTEST_PAUSE: Duration = Duration::from_micros(200);
const LONGEST_PAUSE: Duration = Duration::from_millis(10);
/// Beyond this, what the program has written to stderr is thrown away.
const MOST_STDERR_BYTES: u64 = 1 << 20;
/// However busy the machine, a run ends after this many times its limit by the clock.
const MOST_SLOWDOWN: u32 = 5;

#[derive(Clone, Copy)]
pub enum End {
    Exited(ExitStatus),
    OutOfTime,
    TooMuchOutput,
}

#[derive(Clone)]
pub struct Run {
    pub end: End,
    /// By the clock, less any wait for a processor.
    pub time: Duration,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub output_bytes: u64,
}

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

pub struct Runner<'a> {
    words: &'a [String],
    /// Whether the program gets a stack of `STACK_BYTES`.
    pub has_large_stack: bool,
    /// Stops at the very end whatever slipped out of a run that ended by itself.
    _last_watchdog: Watchdog,
}

impl<'a> Runner<'a> {
    pub fn new(words: &'a [String]) -> io::Result<Self> {
        Ok(Runner {
            words,
            has_large_stack: stack::raise(),
            _last_watchdog: Watchdog::new()?,
        })
    }

    pub fn run(&self, input: &[u8], limits: Limits) -> Result<Run, Error> {
        let stdout = temporary::nameless(b"")?;
        let stderr = temporary::nameless(b"")?;
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        command.stdin(temporary::nameless(input)?);
        command.stdout(stdout.try_clone()?);
        command.stderr(stderr.try_clone()?);

        let mut watchdog = Watchdog::new()?;
        let child = watchdog.start(command).map_err(Error::Start)?;
        let (mut end, time) = wait(child, &stdout, &stderr, limits)?;
        drop(watchdog);

        if stdout.metadata()?.len() > limits.output_bytes {
            end = End::TooMuchOutput;
        }
        Ok(Run {
            end,
            time,
            stdout: contents(stdout, limits.output_bytes)?,
            stderr: contents(stderr, 2 * MOST_STDERR_BYTES)?,
        })
    }
}

fn wait(
    child: &mut Child,
    stdout: &File,
    mut stderr: &File,
    limits: Limits,
) -> io::Result<(End, Duration)> {
    let started = Instant::now();
    let mut delay = Duration::ZERO;
    loop {
        // This is asked first, since it cannot be once the program has been collected.
        delay = delay.max(delay::so_far(child.id()));
        let status = child.try_wait()?;
        let elapsed = started.elapsed();
        let time = elapsed.saturating_sub(delay).max(elapsed / MOST_SLOWDOWN);
        if time > limits.time {
            return Ok((End::OutOfTime, time));
        }
        if let Some(status) = status {
            return Ok((End::Exited(status), time));
        }
        if stdout.metadata()?.len() > limits.output_bytes {
            return Ok((End::TooMuchOutput, time));
        }
        if stderr.metadata()?.len() > MOST_STDERR_BYTES {
            stderr.set_len(0)?;
            stderr.rewind()?;
        }
        thread::sleep((elapsed / 8).clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
    }
}

fn contents(mut file: File, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
