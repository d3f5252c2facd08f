//! An `InputFile` goes in, and a `JudgedRun` comes out. Only the `Referee` can run the program.
//!
//! The rule: **a wrong answer or a crash stands once it is seen, but slowness is never believed on
//! one run,** since the start may have been cold or the machine busy. So a time-out counts only if
//! the next run is over the limit too, and a slow start-up is timed twice. A run during which
//! spelunk was paused shows no time at all, and is made again. Every run goes through `settle`,
//! which does just that.
//!
//! A layout is blamed only if the cases pass in another, and then fail in this one again.

mod compare;
mod history;
mod verdict;

pub use compare::{
    Comparison, Difference, Miss, has_trailing_blanks, lacks_final_newline, lines,
    most_output_bytes,
};
pub use history::History;
pub use verdict::{JudgedRun, Verdict};

use super::input_file::{InputFile, Layout};
use super::process::{Program, Result};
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
    /// The other layout passes, as this run of it shows.
    Layout(JudgedRun),
    /// The other layout fails too, in this way.
    Cases(JudgedRun),
    /// It passed when it was run again.
    Luck,
}

pub struct Referee<'a> {
    program: &'a mut dyn Program,
    given_limit: Option<Duration>,
    pub history: History,
}

impl<'a> Referee<'a> {
    pub fn new(program: &'a mut dyn Program, given_limit: Option<Duration>) -> Self {
        Referee {
            program,
            given_limit,
            history: History::default(),
        }
    }

    /// How long the user has been waiting.
    pub fn elapsed(&self) -> Duration {
        self.program.elapsed()
    }

    pub fn limit(&self) -> Duration {
        let default = DEFAULT_LIMIT + self.history.start_up.unwrap_or_default();
        self.given_limit.unwrap_or(default)
    }

    /// The time in which to look for `failure` again. One that was slow to come needs longer.
    pub fn limit_for(&self, failure: &JudgedRun) -> Duration {
        match failure.verdict {
            Verdict::TimeOut => self.limit(),
            _ => self.limit().max(2 * failure.run.time),
        }
    }

    /// Does it pass?
    pub fn judge(&mut self, input: &InputFile) -> Result<JudgedRun> {
        let longer = self.limit().saturating_mul(PATIENCE);
        self.settle(input, self.limit(), longer)
    }

    /// What does it do within `limit`? Any later answer is a time-out, which is a shorter wait.
    pub fn try_within(&mut self, input: &InputFile, limit: Duration) -> Result<JudgedRun> {
        self.settle(input, limit, limit)
    }

    /// How long does it take to start? With a given limit, there may have been no need to ask yet.
    pub fn start_up(&mut self, layout: Layout) -> Result<Duration> {
        if self.given_limit.is_some() && self.history.start_up.is_none() {
            self.judge(&InputFile::trivial(layout))?;
        }
        Ok(self.history.start_up.unwrap_or_default())
    }

    /// Does a wrong answer or a crash come every time?
    pub fn repeats(&mut self, input: &InputFile, failure: &JudgedRun) -> Result<bool> {
        for _ in 0..REPEATS {
            if self.try_within(input, self.limit_for(failure))?.verdict != failure.verdict {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Does the `failure` on `input` depend on its layout? `other` has its cases in another.
    pub fn blame(
        &mut self,
        input: &InputFile,
        failure: &JudgedRun,
        other: &InputFile,
    ) -> Result<Blame> {
        let changed = match failure.verdict {
            // Only a pass would be news, so there is no need to wait for a late answer.
            Verdict::TimeOut => self.try_within(other, self.limit())?,
            _ => self.judge(other)?,
        };
        if changed.verdict != Verdict::Accepted {
            return Ok(Blame::Cases(changed));
        }
        let again = self.try_within(input, self.limit_for(failure))?;
        Ok(match again.verdict {
            Verdict::Accepted => Blame::Luck,
            _ => Blame::Layout(changed),
        })
    }

    /// The rule. After a time-out at `limit`, or a late answer, it runs again with `second_limit`.
    fn settle(
        &mut self,
        input: &InputFile,
        limit: Duration,
        second_limit: Duration,
    ) -> Result<JudgedRun> {
        let is_first_start = input.is_trivial() && self.history.start_up.is_none();
        let mut fault = None;
        let mut judged = self.unpaused(input, limit, &mut fault)?;
        let was_slow = judged.verdict == Verdict::TimeOut || self.is_late(&judged);
        if was_slow {
            judged = self.unpaused(input, second_limit, &mut fault)?;
        }
        judged = self.believed(input, judged);

        if is_first_start && self.history.start_up > Some(QUICK_START) {
            // It is stopped once it is no quicker, so a time-out here is no failure.
            let again = self.unpaused(input, judged.run.time, &mut fault)?;
            if again.verdict != Verdict::TimeOut {
                judged = self.believed(input, again);
            }
        }
        judged.had_stall = was_slow && judged.run.time <= limit;
        let judged = fault.unwrap_or(judged);
        if input.is_trivial() && judged.verdict != Verdict::Accepted {
            let failure = (input.clone(), judged.clone());
            self.history.trivial_failures.push(failure);
        }
        Ok(judged)
    }

    /// Records a run whose time is believed, and which is therefore no pass if it is late.
    fn believed(&mut self, input: &InputFile, mut judged: JudgedRun) -> JudgedRun {
        // This comes first, since the default limit includes it.
        if input.is_trivial() && judged.verdict != Verdict::TimeOut {
            self.history.add_start_up(judged.run.time);
        }
        if self.is_late(&judged) {
            judged.verdict = Verdict::TooSlow;
        }
        self.history.add(input, &judged);
        judged
    }

    fn is_late(&self, judged: &JudgedRun) -> bool {
        judged.verdict == Verdict::Accepted && judged.run.time > self.limit()
    }

    /// Runs until a run is not paused. The latest wrong answer or crash is left in `fault`.
    fn unpaused(
        &mut self,
        input: &InputFile,
        limit: Duration,
        fault: &mut Option<JudgedRun>,
    ) -> Result<JudgedRun> {
        let mut pauses = 0;
        loop {
            let judged = self.run_once(input, limit)?;
            if matches!(judged.verdict, Verdict::WrongAnswer | Verdict::Crash) {
                *fault = Some(judged.clone());
            }
            if !judged.run.was_paused || pauses == MOST_PAUSES {
                return Ok(judged);
            }
            pauses += 1;
        }
    }

    fn run_once(&mut self, input: &InputFile, limit: Duration) -> Result<JudgedRun> {
        let expected = input.answers();
        let most_bytes = most_output_bytes(&expected);
        let run = self.program.run(&input.text, limit, most_bytes)?;
        self.history.time += run.time;
        Ok(JudgedRun {
            verdict: Verdict::of(&run, &expected),
            expected,
            run,
            limit,
            had_stall: false,
        })
    }
}
