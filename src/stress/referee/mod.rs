//! Answers questions about the program. It alone can run it, and it decides when to do so again.
//!
//! The rule: **a wrong answer or a crash stands once it is seen, but slowness is never believed on
//! one run,** since the start may have been cold or the machine busy. So a time-out counts only if
//! the next run is over the limit too, and a slow start-up is timed twice. A run during which
//! spelunk was paused shows no time at all, and is made again. Every run goes through `settle`,
//! which does just that.
//!
//! A layout is blamed only if the cases pass in another, and then fail in this one again.

pub mod compare;
pub mod history;
pub mod verdict;

use crate::stress::input_file::{Layout, Sample};
use crate::stress::process::program::{Limits, Program, Result};
use crate::stress::referee::compare::most_output_bytes;
use crate::stress::referee::history::Record;
use crate::stress::referee::verdict::{Trial, Verdict};
use std::time::Duration;

/// What a file may take on top of the program's start-up, unless a limit is given.
pub const DEFAULT_LIMIT: Duration = Duration::from_secs(2);
/// To tell a late answer from none, `judge` gives a second run this many times the limit.
const PATIENCE: u32 = 5;
/// A start-up that takes longer than this may have been a cold one.
const QUICK_START: Duration = Duration::from_millis(100);
/// So many paused runs in a row are made again. A machine that pauses every run still gets a report.
const MOST_PAUSES: usize = 3;
/// How many more times a wrong answer or a crash is tried, to see that it is no accident.
const REPEATS: usize = 3;

/// What a failure depends on.
pub enum Blame {
    /// The other layout passes, as this trial of it shows.
    Layout(Trial),
    /// The other layout fails too, in this way.
    Cases(Trial),
    /// It passed when it was run again.
    Luck,
}

pub struct Referee<'a> {
    program: &'a mut dyn Program,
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

    /// How long the user has been waiting.
    pub fn elapsed(&self) -> Duration {
        self.program.elapsed()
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
        let longer = self.limit().saturating_mul(PATIENCE);
        self.settle(sample, self.limit(), longer)
    }

    /// What does it do within `limit`? Any later answer is a time-out, which is a shorter wait.
    pub fn try_within(&mut self, sample: &Sample, limit: Duration) -> Result<Trial> {
        self.settle(sample, limit, limit)
    }

    /// How long does it take to start? With a given limit, there may have been no need to ask yet.
    pub fn start_up(&mut self, layout: Layout) -> Result<Duration> {
        if self.given_limit.is_some() && self.record.start_up.is_none() {
            self.judge(&Sample::trivial(layout))?;
        }
        Ok(self.record.start_up.unwrap_or_default())
    }

    /// Does a wrong answer or a crash come every time?
    pub fn repeats(&mut self, sample: &Sample, failure: &Trial) -> Result<bool> {
        for _ in 0..REPEATS {
            if self.try_within(sample, self.limit_for(failure))?.verdict != failure.verdict {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Does the `failure` on `sample` depend on its layout? `other` has its cases in another.
    pub fn blame(&mut self, sample: &Sample, failure: &Trial, other: &Sample) -> Result<Blame> {
        let changed = match failure.verdict {
            // Only a pass would be news, so there is no need to wait for a late answer.
            Verdict::TimeOut => self.try_within(other, self.limit())?,
            _ => self.judge(other)?,
        };
        if changed.verdict != Verdict::Accepted {
            return Ok(Blame::Cases(changed));
        }
        let again = self.try_within(sample, self.limit_for(failure))?;
        Ok(match again.verdict {
            Verdict::Accepted => Blame::Luck,
            _ => Blame::Layout(changed),
        })
    }

    /// The rule. After a time-out at `limit`, or a late answer, it runs again with `second_limit`.
    fn settle(
        &mut self,
        sample: &Sample,
        limit: Duration,
        second_limit: Duration,
    ) -> Result<Trial> {
        let is_first_start = sample.is_trivial() && self.record.start_up.is_none();
        let mut fault = None;
        let mut trial = self.unpaused(sample, limit, &mut fault)?;
        let was_slow = trial.verdict == Verdict::TimeOut || self.is_late(&trial);
        if was_slow {
            trial = self.unpaused(sample, second_limit, &mut fault)?;
        }
        trial = self.believed(sample, trial);

        if is_first_start && self.record.start_up > Some(QUICK_START) {
            // It is stopped once it is no quicker, so a time-out here is no failure.
            let again = self.unpaused(sample, trial.run.time, &mut fault)?;
            if again.verdict != Verdict::TimeOut {
                trial = self.believed(sample, again);
            }
        }
        trial.had_stall = was_slow && trial.run.time <= limit;
        let trial = fault.unwrap_or(trial);
        if sample.is_trivial() && trial.verdict != Verdict::Accepted {
            let failure = (sample.clone(), trial.clone());
            self.record.trivial_failures.push(failure);
        }
        Ok(trial)
    }

    /// Records a run whose time is believed, and which is therefore no pass if it is late.
    fn believed(&mut self, sample: &Sample, mut trial: Trial) -> Trial {
        // This comes first, since the default limit includes it.
        if sample.is_trivial() && trial.verdict != Verdict::TimeOut {
            self.record.add_start_up(trial.run.time);
        }
        if self.is_late(&trial) {
            trial.verdict = Verdict::TooSlow;
        }
        self.record.add(sample, &trial);
        trial
    }

    fn is_late(&self, trial: &Trial) -> bool {
        trial.verdict == Verdict::Accepted && trial.run.time > self.limit()
    }

    /// Runs until a run is not paused. The latest wrong answer or crash is left in `fault`.
    fn unpaused(
        &mut self,
        sample: &Sample,
        limit: Duration,
        fault: &mut Option<Trial>,
    ) -> Result<Trial> {
        let mut pauses = 0;
        loop {
            let trial = self.run_once(sample, limit)?;
            if matches!(trial.verdict, Verdict::WrongAnswer | Verdict::Crash) {
                *fault = Some(trial.clone());
            }
            if !trial.run.was_paused || pauses == MOST_PAUSES {
                return Ok(trial);
            }
            pauses += 1;
        }
    }

    fn run_once(&mut self, sample: &Sample, limit: Duration) -> Result<Trial> {
        let expected = sample.answers();
        let limits = Limits {
            time: limit,
            output_bytes: most_output_bytes(&expected),
        };
        let run = self.program.run(&sample.text, limits)?;
        self.record.time += run.time;
        Ok(Trial {
            verdict: Verdict::of(&run, &expected),
            expected,
            run,
            limit,
            had_stall: false,
        })
    }
}
