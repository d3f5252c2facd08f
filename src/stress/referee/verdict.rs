//! One run of the program, and what a judge would say of it.

use super::compare::Comparison;
use crate::stress::process::{End, Run};
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    Crash,
    /// Right, but only when given longer than the limit.
    TooSlow,
    TimeOut,
}

impl Verdict {
    pub fn of(run: &Run, expected: &[u8]) -> Verdict {
        let is_right = Comparison::new(expected, &run.stdout).is_same();
        match run.end {
            End::OutOfTime => Verdict::TimeOut,
            End::Exited(status) if !status.success() => Verdict::Crash,
            End::Exited(_) if is_right => Verdict::Accepted,
            End::Exited(_) | End::TooMuchOutput => Verdict::WrongAnswer,
        }
    }

    /// Whether this says more against a program than `slow`, a verdict on its time alone.
    pub fn outweighs(self, slow: Verdict) -> bool {
        match self {
            Verdict::WrongAnswer | Verdict::Crash => {
                matches!(slow, Verdict::TooSlow | Verdict::TimeOut)
            }
            Verdict::TimeOut => slow == Verdict::TooSlow,
            Verdict::Accepted | Verdict::TooSlow => false,
        }
    }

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
pub struct JudgedRun {
    pub verdict: Verdict,
    pub expected: Vec<u8>,
    pub run: Run,
    /// The time that the run was allowed.
    pub limit: Duration,
    /// Whether an earlier run of this input ran out of a time that was enough for this one.
    pub had_stall: bool,
}

impl JudgedRun {
    pub fn comparison(&self) -> Comparison<'_> {
        Comparison::new(&self.expected, &self.run.stdout)
    }

    /// The index of the first case answered wrongly. A program that is cut short loses what it had
    /// buffered, so then its output points to no case.
    pub fn first_wrong_case(&self) -> Option<usize> {
        let has_ended_well = matches!(self.run.end, End::Exited(status) if status.success());
        let comparison = self.comparison();
        let has_wrong_case = comparison.right_lines < comparison.expected.len();
        (has_ended_well && has_wrong_case).then_some(comparison.right_lines)
    }
}
