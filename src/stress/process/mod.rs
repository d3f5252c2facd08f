//! A `Command` and an input's bytes go in, and a `Run` comes out. It runs as on a judge: with a
//! file as its input, and a large stack.
//!
//! The program may do anything: never read, never end, print without end, or leave children behind.
//! Its output goes to pipes, which cannot fill a disk, and which hold it up if spelunk is paused.

mod capture;
mod clock;
mod command;
mod crash;
mod program;
mod stack_and_core;
pub mod temporary;
mod usage;
mod watchdog;

pub use command::{Command, is_source_code, quoted};
pub use crash::{Crash, has_sanitizer_report};
pub use program::{End, Error, Program, Result, Run};
pub use stack_and_core::STACK_MB;

use capture::Capture;
use clock::Clock;
use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::process::{self, Child, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};
use usage::Usage;
use watchdog::{Strays, Watchdog};

/// How much is kept from each end of stderr.
const STDERR_BYTES: usize = 128 << 10;
/// A pipe that is open this long after the program has ended is likely held by a child of it.
const PROMPT_CLOSE: Duration = Duration::from_millis(20);
/// A child that the watchdog cannot find may hold it for ever, so it is given up after this many
/// such waits. One long wait would not do, since a pause could use it all up.
const MOST_WAITS: usize = 25;
/// The exit code with which `env` says that it could not find an interpreter.
const NOT_FOUND: i32 = 127;
/// For the sanitizers that the hints advise. Left to themselves, one takes a leak for a crash,
/// which to a judge is nothing, and gives no trace for an `abort`. The other carries on after an
/// overrun, which then passes, and names only the line at fault, which may be a library's.
const SANITIZER_OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"),
    ("UBSAN_OPTIONS", "halt_on_error=1:print_stacktrace=1"),
];

pub struct Runner<'a> {
    command: &'a Command,
    watchdog: Watchdog,
    created: Instant,
    /// Whether the program gets a stack of `STACK_MB`.
    pub has_large_stack: bool,
}

impl<'a> Runner<'a> {
    pub fn new(command: &'a Command) -> io::Result<Self> {
        stack_and_core::forbid_core_files();
        Ok(Runner {
            command,
            has_large_stack: stack_and_core::raise_stack(),
            watchdog: Watchdog::new()?,
            created: Instant::now(),
        })
    }

    fn start(&mut self, input: File) -> Result<Child> {
        let mut command = process::Command::new(self.command.program());
        command.args(&self.command.words[1..]);
        command.envs(SANITIZER_OPTIONS.map(with_users_own));
        command.stdin(input);
        command.stdout(Stdio::piped());
        command.stderr(Stdio::piped());
        self.watchdog.start(&mut command).map_err(Error::Start)
    }

    fn lacks_interpreter(&self, end: End) -> bool {
        let is_not_found = matches!(end, End::Exited(status) if status.code() == Some(NOT_FOUND));
        is_not_found && self.command.is_script_with_cr()
    }
}

impl Program for Runner<'_> {
    fn run(&mut self, input: &[u8], limit: Duration, most_bytes: usize) -> Result<Run> {
        let input = temporary::nameless(input)?;
        // Spelunk may be paused at the very moment that the program starts.
        let mut clock = Clock::start();
        let mut child = self.start(input)?;
        let stdout = Capture::start(child.stdout.take().expect("piped"), most_bytes)?;
        let stderr = Capture::start(child.stderr.take().expect("piped"), STDERR_BYTES)?;
        let mut usage = Usage::default();
        let (mut end, time) = wait(&mut child, &mut clock, &mut usage, &stdout, limit)?;

        let pipes_close =
            || stdout.closes_within(PROMPT_CLOSE) && stderr.closes_within(PROMPT_CLOSE);
        let strays = match end {
            End::Exited(_) if pipes_close() => Strays::Unlikely,
            _ => Strays::Likely,
        };
        self.watchdog.stop(child, strays);
        for _ in 0..MOST_WAITS {
            if pipes_close() {
                break;
            }
        }

        if self.lacks_interpreter(end) {
            return Err(Error::Start(io::ErrorKind::NotFound.into()));
        }
        if stdout.has_overflowed() {
            end = End::TooMuchOutput;
        }
        let mut stdout = stdout.into_bytes();
        stdout.truncate(most_bytes);
        Ok(Run {
            end,
            time,
            was_paused: clock.was_paused,
            memory_kb: usage.memory_kb,
            stdout,
            stderr: stderr.into_bytes(),
        })
    }

    fn elapsed(&self) -> Duration {
        self.created.elapsed()
    }
}

/// The user's own options come after, since the last setting wins.
fn with_users_own<'a>((variable, ours): (&'a str, &str)) -> (&'a str, OsString) {
    let mut options = OsString::from(ours);
    if let Some(own) = env::var_os(variable) {
        options.push(":");
        options.push(own);
    }
    (variable, options)
}

fn wait(
    child: &mut Child,
    clock: &mut Clock,
    usage: &mut Usage,
    stdout: &Capture,
    limit: Duration,
) -> io::Result<(End, Duration)> {
    loop {
        // This is asked first, since it cannot be once the program has been collected.
        usage.look_at(child.id().into());
        let status = child.try_wait()?;
        let time = clock.read(usage.delay);
        if time > limit {
            return Ok((End::OutOfTime, time));
        }
        if let Some(status) = status {
            return Ok((End::Exited(status), time));
        }
        if stdout.has_overflowed() {
            return Ok((End::TooMuchOutput, time));
        }
        thread::sleep(clock.interval());
    }
}
