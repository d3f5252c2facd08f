//! Tries the program on one input, and gives the verdict that a judge would.

use super::compare::{Comparison, Difference};
use super::crash::Crash;
use super::options::Options;
use super::process::{End, Error, Limits, Run, Runner};
use super::sample::{Sample, Tally};
use crate::case::{Case, Problem};
use crate::input;
use std::time::Duration;

/// What a file may take on top of the program's start-up, unless a limit is given.
pub const DEFAULT_LIMIT: Duration = Duration::from_secs(2);
/// After a time-out, the input is run again with this many times the limit.
const PATIENCE: u32 = 5;
/// A start-up that takes longer than this may have been a cold one, so it is measured again.
const QUICK_START: Duration = Duration::from_millis(100);
/// How much more than the right output a program may print before it is stopped.
const SPARE_OUTPUT_BYTES: usize = 1 << 20;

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
    /// Whether this was a second run, after the first had run out of time.
    pub follows_time_out: bool,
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
        (self.has_ended_well() && has_wrong_case).then_some(comparison.right_lines)
    }

    pub fn has_ended_well(&self) -> bool {
        matches!(self.run.end, End::Exited(status) if status.success())
    }

    pub fn crash(&self) -> Option<Crash> {
        match self.run.end {
            End::Exited(status) if !status.success() => Some(Crash::of(status)),
            _ => None,
        }
    }
}

pub struct Referee<'a> {
    pub problem: Problem,
    pub runner: Runner<'a>,
    given_limit: Option<Duration>,
    /// The program's time on a trivial input, once that has been measured.
    pub start_up: Option<Duration>,
    /// Whether the inputs keep their terminator.
    pub gives_terminator: bool,
    /// What has been seen of the program, for the hints.
    pub has_printed: bool,
    fewest_cells_passed: usize,
}

impl<'a> Referee<'a> {
    pub fn new(options: &'a Options) -> Result<Self, Error> {
        Ok(Referee {
            problem: options.problem,
            runner: Runner::new(&options.command.words)?,
            given_limit: options.time_limit,
            start_up: None,
            gives_terminator: true,
            has_printed: false,
            fewest_cells_passed: usize::MAX,
        })
    }

    pub fn limit(&self) -> Duration {
        let default = DEFAULT_LIMIT + self.start_up.unwrap_or_default();
        self.given_limit.unwrap_or(default)
    }

    /// Judges the trivial input. Unless a limit is given, this also measures the start-up.
    pub fn judge_trivial(&mut self, trivial: &Sample) -> Result<Trial, Error> {
        if self.given_limit.is_some() {
            return self.judge(trivial);
        }
        let first = self.try_once(trivial, self.patient_limit())?;
        if first.verdict == Verdict::TimeOut {
            return Ok(first);
        }
        self.start_up = Some(first.run.time);
        if first.run.time <= QUICK_START {
            return Ok(first);
        }
        // It is stopped once it is no quicker than the first, so a time-out here is no failure.
        let second = self.try_once(trivial, first.run.time)?;
        self.start_up = Some(first.run.time.min(second.run.time));
        Ok(match (first.verdict, second.verdict) {
            (Verdict::Accepted, Verdict::WrongAnswer | Verdict::Crash) => second,
            _ => first,
        })
    }

    /// Some judges that give one case a file leave out the terminator. For a program that has
    /// failed on `trivial`: if it passes only without that, does the same from now on, and gives
    /// the pass.
    pub fn drop_terminator_if_it_helps(
        &mut self,
        trivial: &Sample,
    ) -> Result<Option<Trial>, Error> {
        self.gives_terminator = false;
        let without = self.judge_trivial(trivial)?;
        self.gives_terminator = true;
        if without.verdict != Verdict::Accepted {
            return Ok(None);
        }
        let was_luck = self.try_once(trivial, self.limit())?.verdict == Verdict::Accepted;
        if was_luck {
            return Ok(None);
        }
        self.gives_terminator = false;
        Ok(Some(without))
    }

    /// One time-out may be a cold start or a busy machine, so it is never the verdict by itself.
    pub fn judge(&mut self, sample: &Sample) -> Result<Trial, Error> {
        let first = self.try_once(sample, self.limit())?;
        if first.verdict != Verdict::TimeOut {
            return Ok(first);
        }
        let mut second = self.try_once(sample, self.patient_limit())?;
        second.follows_time_out = true;
        if second.verdict == Verdict::Accepted && second.run.time > self.limit() {
            second.verdict = Verdict::TooSlow;
        }
        Ok(second)
    }

    pub fn try_once(&mut self, sample: &Sample, limit: Duration) -> Result<Trial, Error> {
        let expected = input::answers(self.problem, &sample.text);
        let limits = Limits {
            time: limit,
            output_bytes: 2 * expected.len() + SPARE_OUTPUT_BYTES,
        };
        let run = self.runner.run(self.as_given(&sample.text), limits)?;
        let is_right = Comparison::new(&expected, &run.stdout).difference() == Difference::Same;
        let verdict = match run.end {
            End::OutOfTime => Verdict::TimeOut,
            End::Exited(status) if !status.success() => Verdict::Crash,
            End::Exited(_) if is_right => Verdict::Accepted,
            End::Exited(_) | End::TooMuchOutput => Verdict::WrongAnswer,
        };
        self.has_printed |= !run.stdout.is_empty();
        if verdict == Verdict::Accepted {
            let cells = Tally::of(&sample.cases).cells;
            self.fewest_cells_passed = self.fewest_cells_passed.min(cells);
        }
        Ok(Trial {
            verdict,
            expected,
            run,
            limit,
            follows_time_out: false,
        })
    }

    /// A file's text as the program gets it.
    pub fn as_given<'t>(&self, text: &'t [u8]) -> &'t [u8] {
        if self.gives_terminator {
            return text;
        }
        let terminator = self.problem.terminator();
        let cases = text
            .trim_ascii_end()
            .strip_suffix(terminator.trim_end().as_bytes());
        cases.unwrap_or(text)
    }

    pub fn has_passed_smaller(&self, cases: &[Case]) -> bool {
        self.fewest_cells_passed < Tally::of(cases).cells
    }

    fn patient_limit(&self) -> Duration {
        self.limit().saturating_mul(PATIENCE)
    }
}
