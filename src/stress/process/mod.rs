//! Runs the program under test as a judge would: with a file as its input, and a large stack.
//!
//! The program may do anything: never read, never end, print without end, or leave children behind.
//! Its output goes to pipes, which cannot fill a disk, and which hold it up if spelunk is paused.

mod capture;
mod delay;
mod stack;
mod watchdog;

use super::temporary;
use crate::generate::random::any_seed;
use capture::Capture;
use std::io;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};
use watchdog::Watchdog;

/// The program is looked at this often at first, and less often as it goes on.
const SHORTEST_PAUSE: Duration = Duration::from_micros(200);
const LONGEST_PAUSE: Duration = Duration::from_millis(10);
/// How much is kept from each end of stderr.
const STDERR_BYTES: usize = 128 << 10;
/// However busy the machine, a run ends after this many times its limit by the clock.
const MOST_SLOWDOWN: u32 = 5;
/// A pipe that is open this long after the program has ended is likely held by a child of it.
const PROMPT_CLOSE: Duration = Duration::from_millis(20);
/// A child that the watchdog cannot find may hold it for ever, so it is given up after this long.
const LATEST_CLOSE: Duration = Duration::from_millis(500);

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
    pub output_bytes: usize,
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
    /// Whether the program gets the stack that `stack` asks for.
    pub has_large_stack: bool,
    /// Tells this runner's programs from those of any other.
    token: u64,
    /// Stops at the very end whatever slipped out of a run that ended by itself.
    _last_watchdog: Watchdog,
}

impl<'a> Runner<'a> {
    pub fn new(words: &'a [String]) -> io::Result<Self> {
        let token = any_seed();
        Ok(Runner {
            words,
            has_large_stack: stack::raise(),
            token,
            _last_watchdog: Watchdog::new(token)?,
        })
    }

    pub fn run(&self, input: &[u8], limits: Limits) -> Result<Run, Error> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        command.stdin(temporary::nameless(input)?);
        command.stdout(Stdio::piped());
        command.stderr(Stdio::piped());

        let mut watchdog = Watchdog::new(self.token)?;
        let child = watchdog.start(command).map_err(Error::Start)?;
        let stdout = Capture::start(child.stdout.take().expect("piped"), limits.output_bytes)?;
        let stderr = Capture::start(child.stderr.take().expect("piped"), STDERR_BYTES)?;
        let (mut end, time) = wait(child, &stdout, limits.time)?;

        let close_within = |wait: Duration| {
            let deadline = Instant::now() + wait;
            stdout.closes_by(deadline) && stderr.closes_by(deadline)
        };
        if matches!(end, End::Exited(_)) && close_within(PROMPT_CLOSE) {
            watchdog.spare_search();
        }
        drop(watchdog);
        close_within(LATEST_CLOSE);

        if stdout.has_overflowed() {
            end = End::TooMuchOutput;
        }
        let mut stdout = stdout.into_bytes();
        stdout.truncate(limits.output_bytes);
        Ok(Run {
            end,
            time,
            stdout,
            stderr: stderr.into_bytes(),
        })
    }
}

fn wait(child: &mut Child, stdout: &Capture, limit: Duration) -> io::Result<(End, Duration)> {
    let started = Instant::now();
    let mut delay = Duration::ZERO;
    loop {
        // This is asked first, since it cannot be once the program has been collected.
        delay = delay.max(delay::so_far(child.id()));
        let status = child.try_wait()?;
        let elapsed = started.elapsed();
        let time = elapsed.saturating_sub(delay).max(elapsed / MOST_SLOWDOWN);
        if time > limit {
            return Ok((End::OutOfTime, time));
        }
        if let Some(status) = status {
            return Ok((End::Exited(status), time));
        }
        if stdout.has_overflowed() {
            return Ok((End::TooMuchOutput, time));
        }
        thread::sleep((elapsed / 8).clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
    }
}
