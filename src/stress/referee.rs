//! Answers questions about the program. It alone decides when an input is run again.
//!
//! The rule: **a wrong answer or a crash stands once it is seen, but the clock is never believed on
//! one run,** since the start may have been cold, the machine busy, or spelunk paused. So a time-out
//! is run again with more time, and that run is the verdict. A slow start-up, and a pass that was
//! paused, are timed again. And a change of layout is blamed only if the failure goes with the
//! change, and comes back without it.

use super::program::{Limits, Program, Result};
use super::record::Record;
use super::sample::Sample;
use super::trial::{Trial, Verdict};
use std::time::Duration;

/// What a file may take on top of the program's start-up, unless a limit is given.
pub const DEFAULT_LIMIT: Duration = Duration::from_secs(2);
/// After a time-out, the input is run again with this many times the limit.
const PATIENCE: u32 = 5;
/// A start-up that takes longer than this may have been a cold one.
const QUICK_START: Duration = Duration::from_millis(100);
/// How many more times a wrong answer or a crash is tried, to see that it is no accident.
const REPEATS: usize = 3;
/// How much more than the right output a program may print before it is stopped.
const SPARE_OUTPUT_BYTES: usize = 1 << 20;

/// What a failure depends on.
pub enum Blame {
    /// The answers are right in the other layout, as this trial of it shows.
    Layout(Trial),
    /// The other layout fails too, in this way.
    Cases(Trial),
    /// It passed when it was run again. This is the verdict on the two runs together.
    Luck(Trial),
}

pub struct Referee<'a> {
    pub program: &'a mut dyn Program,
    given_limit: Option<Duration>,
    pub record: Record,
}

impl<'a> Referee<'a> {
    pub fn new(program: &'a mut dyn Program, given_limit: Option<Duration>) -> Self {
        Referee {
            program,
            given_limit,
            record: Record::default(),
        }
    }

    pub fn limit(&self) -> Duration {
        let default = DEFAULT_LIMIT + self.record.start_up.unwrap_or_default();
        self.given_limit.unwrap_or(default)
    }

    /// The time in which to look for `failure` again. One that was slow to come needs longer.
    pub fn limit_for(&self, failure: &Trial) -> Duration {
        match failure.verdict {
            Verdict::TimeOut => self.limit(),
            _ => self.limit().max(2 * failure.run.time),
        }
    }

    /// Does it pass?
    pub fn judge(&mut self, sample: &Sample) -> Result<Trial> {
        let first = self.try_once(sample, self.limit())?;
        let is_paused_pass = first.verdict == Verdict::Accepted && first.run.was_paused;
        if first.verdict != Verdict::TimeOut && !is_paused_pass {
            return Ok(first);
        }
        let second = self.try_once(sample, self.limit().saturating_mul(PATIENCE))?;
        Ok(self.together(first, second))
    }

    /// Does it pass the trivial input, and how long does it take to start?
    pub fn judge_start(&mut self, trivial: &Sample) -> Result<Trial> {
        let mut first = self.judge(trivial)?;
        let may_be_cold = first.verdict != Verdict::TimeOut && first.run.time > QUICK_START;
        if !may_be_cold || self.given_limit.is_some() {
            return Ok(first);
        }
        // It is stopped once it is no quicker than the first, so a time-out here is no failure.
        let second = self.try_once(trivial, first.run.time)?;
        // Nor was the first time-out, if the program always takes that long to start.
        first.follows_time_out &= self.record.start_up < Some(DEFAULT_LIMIT);
        Ok(match (first.verdict, second.verdict) {
            (Verdict::Accepted, Verdict::WrongAnswer | Verdict::Crash) => second,
            _ => first,
        })
    }

    /// Does the failure repeat? Each time-out is a long wait, so that is tried only once more.
    pub fn repeats(&mut self, sample: &Sample, failure: &Trial) -> Result<bool> {
        let repeats = match failure.verdict {
            Verdict::TimeOut => 1,
            _ => REPEATS,
        };
        for _ in 0..repeats {
            if self.try_once(sample, self.limit_for(failure))?.verdict != failure.verdict {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Does the `failure` on `sample` depend on its layout? `other` has its cases in another.
    pub fn blame(&mut self, sample: &Sample, failure: &Trial, other: &Sample) -> Result<Blame> {
        let has_had_patience = failure.verdict == Verdict::TimeOut && failure.follows_time_out;
        let changed = match has_had_patience {
            true => self.try_once(other, self.limit())?,
            false => self.judge(other)?,
        };
        if !matches!(changed.verdict, Verdict::Accepted | Verdict::TooSlow) {
            return Ok(Blame::Cases(changed));
        }
        let again = self.try_once(sample, self.limit_for(failure))?;
        Ok(match again.verdict {
            Verdict::Accepted => Blame::Luck(self.together(failure.clone(), again)),
            _ => Blame::Layout(changed),
        })
    }

    /// The verdict on two runs of one input.
    fn together(&self, first: Trial, mut second: Trial) -> Trial {
        match first.verdict {
            Verdict::Accepted => {}
            Verdict::TimeOut if !first.follows_time_out => second.follows_time_out = true,
            _ => return first,
        }
        if second.verdict == Verdict::Accepted && second.run.time > self.limit() {
            second.verdict = Verdict::TooSlow;
        }
        second
    }

    /// What happens on one run? That is evidence, and by itself no verdict.
    pub fn try_once(&mut self, sample: &Sample, limit: Duration) -> Result<Trial> {
        let expected = sample.answers();
        let limits = Limits {
            time: limit,
            output_bytes: 2 * expected.len() + SPARE_OUTPUT_BYTES,
        };
        let run = self.program.run(&sample.text, limits)?;
        let verdict = Verdict::of(&run, &expected);
        self.record.add(sample, &run, verdict);
        Ok(Trial {
            verdict,
            expected,
            run,
            limit,
            follows_time_out: false,
        })
    }
}
