//! The folders of `stress`, mostly on scripted programs, which start no process and take no real time.

mod process;
mod referee;
mod report;
mod session;
mod shrink;
#[path = "../../../tests/common/words.rs"]
mod words;

use super::parse_all;
use crate::case::Problem;
use crate::cli::{self, Command};
use crate::explain::Style;
use crate::input;
use crate::stress::input_file::InputFile;
use crate::stress::process::{End, Program, Result, Run};
use crate::stress::referee::Referee;
use crate::stress::report::Reporter;
use crate::stress::session::{PlannedFile, Role, run};
use crate::terminal::Progress;
use std::cell::RefCell;
use std::collections::HashMap;
use std::process::ExitStatus;
use std::time::Duration;
use words::assert_has;

const ROOM: &str = "1 2 2\nS.\n#E\n\n";
const TRAP: &str = "1 1 3\nS#E\n\n";
const FOR_EVER: f64 = 1e6;
const PAUSE: Duration = Duration::from_secs(3600);

/// What a program does on one run. A script is given a quick and right one to change.
#[derive(Default)]
struct Act {
    input: String,
    /// The seconds that it is allowed.
    limit: f64,
    stdout: String,
    stderr: &'static str,
    exits_1: bool,
    seconds: f64,
    was_paused: bool,
    memory_kb: u64,
}

struct Scripted<Script> {
    problem: Problem,
    script: Script,
    elapsed: Duration,
}

impl<Script: FnMut(&mut Act)> Program for Scripted<Script> {
    fn run(&mut self, input: &[u8], limit: Duration, _: usize) -> Result<Run> {
        let mut act = Act {
            input: String::from_utf8(input.into()).unwrap(),
            limit: limit.as_secs_f64(),
            stdout: answers(self.problem, input),
            ..Act::default()
        };
        (self.script)(&mut act);
        let needed = Duration::from_secs_f64(act.seconds);
        let time = needed.min(limit);
        self.elapsed += if act.was_paused { PAUSE } else { time };
        let end = match act.exits_1 {
            _ if needed > limit => End::OutOfTime,
            true => End::Exited(status_1()),
            false => End::Exited(ExitStatus::default()),
        };
        Ok(Run {
            end,
            time,
            was_paused: act.was_paused,
            memory_kb: act.memory_kb,
            stdout: act.stdout.into(),
            stderr: act.stderr.into(),
        })
    }

    fn elapsed(&self) -> Duration {
        self.elapsed
    }
}

/// Remembered, since setting up a solver would be most of the sweep's time.
fn answers(problem: Problem, input: &[u8]) -> String {
    thread_local!(static KNOWN: RefCell<HashMap<Vec<u8>, String>> = RefCell::default());
    let solve = || String::from_utf8(input::answers(problem, input)).unwrap();
    KNOWN.with_borrow_mut(|known| known.entry(input.into()).or_insert_with(solve).clone())
}

fn status_1() -> ExitStatus {
    #[cfg(unix)]
    return std::os::unix::process::ExitStatusExt::from_raw(1 << 8);
    #[cfg(windows)]
    return std::os::windows::process::ExitStatusExt::from_raw(1);
}

/// The report of `stress ARGUMENTS`, and the seconds that it took. If the arguments name `a.in`,
/// that holds `file`.
fn stress(arguments: &str, file: &str, script: impl FnMut(&mut Act)) -> (String, f64) {
    let line = format!("stress -c ./sol --seed 7 {arguments}");
    let Ok(Command::Stress(request)) =
        cli::parse(line.split_whitespace().map(Into::into).collect())
    else {
        panic!("{line}");
    };
    let options = &request.options;
    let input = InputFile::given(options.problem, parse_all(file.as_bytes()), file.into());
    let named = vec![PlannedFile::new("a.in", Role::Essential, input)];
    let mut program = Scripted {
        problem: options.problem,
        script,
        elapsed: Duration::ZERO,
    };
    let mut referee = Referee::new(&mut program, options.time_limit);
    let outcome = run(options, named, &mut referee, Progress::new(false)).unwrap();
    let reporter = Reporter {
        options,
        referee: &referee,
        has_large_stack: true,
        style: Style::PLAIN,
    };
    (reporter.report(&outcome), program.elapsed.as_secs_f64())
}

/// The report on the dungeons' suite.
fn on_suite(script: impl FnMut(&mut Act)) -> String {
    stress("dungeon", "", script).0
}

/// The report on a file of these dungeons and the terminator.
fn on_file(dungeons: &str, script: impl FnMut(&mut Act)) -> String {
    stress("dungeon a.in", &format!("{dungeons}0 0 0\n"), script).0
}
