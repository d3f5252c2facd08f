//! Looks into a failure: shrinks it against the real program, and sees whether it comes again.

use super::shrink::shrink;
use super::tally::Tally;
use super::trial::{Failure, Judge, Verdict};
use crate::case::{self, Case};
use crate::terminal::Progress;
use std::collections::HashSet;
use std::hash::BuildHasher;
use std::io;
use std::time::{Duration, Instant};

const SHRINKING_TIME: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, PartialEq)]
pub enum Repeats {
    Always,
    NotAlways,
    /// The user's file fails, but not the same cases written cleanly.
    OnlyAsLaidOut,
}

#[derive(Clone)]
pub struct Finding {
    pub cases: Vec<Case>,
    pub failure: Failure,
    pub repeats: Repeats,
}

pub fn investigate(
    judge: &mut Judge,
    cases: Vec<Case>,
    failure: Failure,
    progress: &mut Progress,
) -> io::Result<Finding> {
    let (verdict, clean) = (failure.verdict, case::file(judge.problem, &cases));
    let first = Finding {
        cases,
        failure,
        repeats: Repeats::Always,
    };
    if clean != first.failure.input && judge.failure(clean, judge.limit)?.is_none() {
        return Finding {
            repeats: Repeats::OnlyAsLaidOut,
            ..first
        }
        .confirmed(judge);
    }
    let deadline = Instant::now() + SHRINKING_TIME;
    let hasty =
        |usual: Duration, limit: Duration| limit.min(4 * usual + Duration::from_millis(100));
    if verdict != Verdict::TimeOut {
        let limit = hasty(first.failure.run.time, judge.limit);
        return first
            .shrunk(judge, limit, deadline, progress)
            .confirmed(judge);
    }

    // An endless loop shows itself long before the limit. A program that is merely slow passes
    // what this finds, and is then shrunk with the real limit.
    judge.failure(judge.problem.terminator().into(), judge.limit)?;
    let limit = hasty(judge.quickest.unwrap_or_default(), judge.limit);
    let finding = first
        .clone()
        .shrunk(judge, limit, deadline - SHRINKING_TIME / 2, progress)
        .confirmed(judge)?;
    if finding.repeats == Repeats::Always {
        return Ok(finding);
    }
    first
        .one_case_alone(judge, deadline)?
        .shrunk(judge, judge.limit, deadline, progress)
        .confirmed(judge)
}

impl Finding {
    fn shrunk(
        mut self,
        judge: &mut Judge,
        limit: Duration,
        deadline: Instant,
        progress: &mut Progress,
    ) -> Finding {
        let mut seen = HashSet::new();
        self.cases = shrink(self.cases, |candidate| {
            let text = case::file(judge.problem, candidate);
            if Instant::now() > deadline {
                return None;
            } else if seen.insert(seen.hasher().hash_one(&text))
                && let Some(failure) = judge.failure_like(&self.failure, text, limit).ok()?
            {
                progress.show(&format!(
                    "Shrinking a {}: {}",
                    failure.verdict.name(),
                    Tally::default().with(candidate)
                ));
                self.failure = failure;
                return Some(true);
            }
            Some(false)
        });
        self
    }

    /// A pass is quick and a time-out is not, so this is cheaper than halving.
    fn one_case_alone(self, judge: &mut Judge, deadline: Instant) -> io::Result<Finding> {
        for alone in self
            .cases
            .chunks(1)
            .take_while(|_| Instant::now() < deadline)
        {
            let text = case::file(judge.problem, alone);
            if let Some(failure) = judge.failure_like(&self.failure, text, judge.limit)? {
                return Ok(Finding {
                    cases: alone.into(),
                    failure,
                    ..self
                });
            }
        }
        Ok(self)
    }

    fn confirmed(mut self, judge: &mut Judge) -> io::Result<Finding> {
        for _ in 0..if self.failure.verdict == Verdict::TimeOut {
            1
        } else {
            5
        } {
            match judge.failure_like(&self.failure, self.failure.input.clone(), judge.limit)? {
                Some(failure) => self.failure = failure,
                None => {
                    return Ok(Finding {
                        repeats: Repeats::NotAlways,
                        ..self
                    });
                }
            }
        }
        Ok(self)
    }
}
