//! Tries the program on one input, and gives the verdict that a judge would.

use super::compare::{self, Comparison, Difference};
use super::options::Options;
use super::process::{End, Error, Limits, Run, Runner};
use super::sample::Sample;
use crate::case::Problem;
use crate::input;
use std::time::Duration;

/// What a file may take on top of the program's start-up, unless a limit is given.
pub const DEFAULT_LIMIT: Duration = Duration::from_secs(2);
/// After a time-out, the input is run again with this many times the limit.
const PATIENCE: u32 = 5;
/// A start-up that takes longer than this may have been a cold one, so it is measured again.
const QUICK_START: Duration = Duration::from_millis(100);
/// How much more than the right output a program may print before it is stopped.
const SPARE_OUTPUT_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    Crash,
    /// Right, but only when given longer than the limit.
    TooSlow,
    TimeOut,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Accepted => "pass",
            Verdict::WrongAnswer => "wrong answer",
            Verdict::Crash => "crash",
            Verdict::TooSlow => "late answer",
            Verdict::TimeOut => "time-out",
        }
    }
}

#[derive(Clone)]
pub struct Trial {
    pub verdict: Verdict,
    pub expected: Vec<u8>,
    pub run: Run,
    /// The time that the run was allowed.
    pub limit: Duration,
}

impl Trial {
    pub fn comparison(&self) -> Comparison<'_> {
        Comparison::new(&self.expected, &self.run.stdout)
    }

    /// The index of the first case answered wrongly. A program that is cut short loses what it had
    /// buffered, so then its output points to no case.
    pub fn first_wrong_case(&self) -> Option<usize> {
        let comparison = self.comparison();
        let has_wrong_case = comparison.right_lines < comparison.expected.len();
        let is_whole = matches!(self.run.end, End::Exited(status) if status.success());
        (is_whole && has_wrong_case).then_some(comparison.right_lines)
    }
}

pub struct Referee<'a> {
    pub problem: Problem,
    pub runner: Runner<'a>,
    given_limit: Option<Duration>,
    /// The program's time on a trivial input, once that has been measured.
    pub start_up: Option<Duration>,
    /// What has been seen of the program, for the hints and the notes.
    pub has_printed: bool,
    pub has_trailing_blanks: bool,
}

impl<'a> Referee<'a> {
    pub fn new(options: &'a Options) -> Result<Self, Error> {
        Ok(Referee {
            problem: options.problem,
            runner: Runner::new(&options.command.words)?,
            given_limit: options.time_limit,
            start_up: None,
            has_printed: false,
            has_trailing_blanks: false,
        })
    }

    pub fn limit(&self) -> Duration {
        let default = DEFAULT_LIMIT + self.start_up.unwrap_or_default();
        self.given_limit.unwrap_or(default)
    }

    /// Sets `start_up`, unless the program does not end even with patience.
    pub fn measure_start_up(&mut self, trivial: &Sample) -> Result<Trial, Error> {
        let trial = self.try_once(trivial, self.patient_limit())?;
        if trial.verdict != Verdict::TimeOut {
            let mut time = trial.run.time;
            if time > QUICK_START {
                time = time.min(self.try_once(trivial, time)?.run.time);
            }
            self.start_up = Some(time);
        }
        Ok(trial)
    }

    /// One time-out may be a cold start or a busy machine, so it is never the verdict by itself.
    pub fn judge(&mut self, sample: &Sample) -> Result<Trial, Error> {
        let first = self.try_once(sample, self.limit())?;
        if first.verdict != Verdict::TimeOut {
            return Ok(first);
        }
        let mut second = self.try_once(sample, self.patient_limit())?;
        if second.verdict == Verdict::Accepted && second.run.time > self.limit() {
            second.verdict = Verdict::TooSlow;
        }
        Ok(second)
    }

    pub fn try_once(&mut self, sample: &Sample, limit: Duration) -> Result<Trial, Error> {
        let expected = input::answers(self.problem, &sample.text);
        let limits = Limits {
            time: limit,
            output_bytes: 2 * expected.len() as u64 + SPARE_OUTPUT_BYTES,
        };
        let run = self.runner.run(&sample.text, limits)?;
        let is_right = Comparison::new(&expected, &run.stdout).difference() == Difference::Same;
        let verdict = match run.end {
            End::OutOfTime => Verdict::TimeOut,
            End::Exited(status) if !status.success() => Verdict::Crash,
            End::Exited(_) if is_right => Verdict::Accepted,
            End::Exited(_) | End::TooMuchOutput => Verdict::WrongAnswer,
        };
        self.has_printed |= !run.stdout.is_empty();
        self.has_trailing_blanks |= is_right && compare::has_trailing_blanks(&run.stdout);
        Ok(Trial {
            verdict,
            expected,
            run,
            limit,
        })
    }

    fn patient_limit(&self) -> Duration {
        self.limit().saturating_mul(PATIENCE)
    }
}
