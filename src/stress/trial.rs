//! Tries the program on one input, and gives the verdict that a judge would.

use super::program::{self, End, Run};
use crate::case::Problem;
use crate::input;
use std::io;
use std::time::Duration;

/// How much more than the right output a program may print before it is stopped.
const SPARE_OUTPUT_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    Crash,
    TimeOut,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Verdict::WrongAnswer => "wrong answer",
            Verdict::Crash => "crash",
            Verdict::TimeOut => "time-out",
        }
    }
}

#[derive(Clone)]
pub struct Failure {
    pub verdict: Verdict,
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
    pub run: Run,
}

pub struct Judge<'a> {
    pub problem: Problem,
    pub words: &'a [String],
    pub limit: Duration,
    /// The least time in which the program has ended, which is about what it takes to start.
    pub quickest: Option<Duration>,
}

impl Judge<'_> {
    /// Nothing if the program is right, or if `input` has no answer to compare with.
    pub fn failure(&mut self, input: Vec<u8>, limit: Duration) -> io::Result<Option<Failure>> {
        let Some(expected) = input::answers(self.problem, &input) else {
            return Ok(None);
        };
        let run = program::run(
            self.words,
            input.clone(),
            limit,
            2 * expected.len() + SPARE_OUTPUT_BYTES,
        )?;
        if let End::Exited(_) = run.end {
            self.quickest = Some(self.quickest.map_or(run.time, |time| time.min(run.time)));
        }
        let verdict = match run.end {
            End::OutOfTime => Verdict::TimeOut,
            End::Exited(status) if !status.success() => Verdict::Crash,
            End::Exited(_) if lines(&run.stdout) == lines(&expected) => return Ok(None),
            _ => Verdict::WrongAnswer,
        };
        Ok(Some(Failure {
            verdict,
            input,
            expected,
            run,
        }))
    }

    /// A failure on `input`, only if it is of the same kind as an `earlier` one.
    pub fn failure_like(
        &mut self,
        earlier: &Failure,
        input: Vec<u8>,
        limit: Duration,
    ) -> io::Result<Option<Failure>> {
        Ok(self
            .failure(input, limit)?
            .filter(|failure| failure.verdict == earlier.verdict))
    }
}

/// The lines of an output, less the blanks and CRs that end each of them and the whole.
pub fn lines(output: &[u8]) -> Vec<&[u8]> {
    output
        .trim_ascii_end()
        .split_inclusive(|&byte| byte == b'\n')
        .map(<[u8]>::trim_ascii_end)
        .collect()
}
