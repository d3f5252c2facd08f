//! Looks into a failure: finds what it depends on, shrinks it, and sees whether it comes again.

use super::{PlannedFile, Session};
use crate::stress::input_file::{InputFile, LineEnds};
use crate::stress::process::Result;
use crate::stress::referee::{Blame, Difference, JudgedRun, Verdict};
use crate::stress::shrink::{Goal, Oracle, failing_prefix, shrink};
use std::iter;
use std::time::Duration;

/// The budgets, in runs: for shrinking, for shrinking in haste, and for checking what haste found.
const RUNS: usize = 400;
const HASTY_RUNS: usize = 100;
const CHECKING_RUNS: usize = 50;
/// A time-out takes the whole limit twice, so it counts as this many.
const TIME_OUT_COST: usize = 50;
/// Shrinking tries no further input once it has had this much of the program's time.
const BACKSTOP: Duration = Duration::from_secs(300);
/// An endless loop is taken to have shown itself this long after the start-up.
const HASTY_MARGIN: Duration = Duration::from_millis(100);

/// What a failure needs, besides its cases.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Needs {
    Nothing,
    Crlf,
    /// Something else in the way that the user's file is laid out.
    OwnLayout,
    /// It does not come on every run.
    Luck,
}

#[derive(Clone)]
pub struct Failure {
    /// The file that first failed.
    pub origin: PlannedFile,
    /// The least input that is known to fail, and how it did.
    pub input: InputFile,
    pub judged: JudgedRun,
    pub needs: Needs,
    /// The index of the case at which `origin` went wrong, if that is known.
    pub blamed: Option<usize>,
    /// Whether it has two cases, and each was seen to pass by itself.
    pub each_passes_alone: bool,
    /// Its verdict on an ordinary case. That is tried if it crashed, and had answered no input.
    pub on_ordinary: Option<Verdict>,
    /// The slowness that ended the testing, if this is reported in its place for being worse.
    pub outweighed: Option<Box<Failure>>,
}

impl Failure {
    pub(super) fn new(origin: PlannedFile, judged: JudgedRun) -> Failure {
        let blamed = match origin.input.cases.len() {
            1 => Some(0),
            _ => judged.first_wrong_case(),
        };
        Failure {
            input: origin.input.clone(),
            origin,
            judged,
            needs: Needs::Nothing,
            blamed,
            each_passes_alone: false,
            on_ordinary: None,
            outweighed: None,
        }
    }

    fn needing(self, needs: Needs) -> Failure {
        Failure { needs, ..self }
    }

    pub fn difference(&self) -> Difference {
        let problem = self.input.layout.problem;
        self.judged.comparison().difference(problem)
    }
}

impl Session<'_, '_> {
    pub(super) fn investigate(&mut self, failure: Failure) -> Result<Failure> {
        if failure.judged.verdict == Verdict::TooSlow {
            // The hint depends on whether the start-up alone is too slow.
            self.referee.start_up(failure.input.layout)?;
            return Ok(failure);
        }
        let first = self.cleaned(failure)?;
        let blamed_by_output = first.blamed;
        let mut failure = match (first.judged.verdict, first.needs) {
            (_, Needs::Luck) => return Ok(first),
            (_, Needs::OwnLayout) => first,
            (Verdict::TimeOut, _) => self.time_out(first)?,
            _ => self.shrunk(self.goal(&first, RUNS, BACKSTOP), first)?,
        };
        let Failure { input, judged, .. } = &failure;
        // No time-out is believed until it has come twice.
        let repeats = judged.verdict == Verdict::TimeOut || self.referee.repeats(input, judged)?;
        if !repeats || self.referee.history.has_passed(input) {
            failure.needs = Needs::Luck;
            // That a part of the file passed means nothing, if the whole may pass too.
            failure.blamed = blamed_by_output;
        }
        // An output that has never changed means something only if the answers have.
        if failure.judged.verdict == Verdict::WrongAnswer && self.referee.history.has_one_output() {
            let unlike = InputFile::ordinary(2, failure.input.layout);
            self.referee.try_within(&unlike, self.referee.limit())?;
        }
        failure.each_passes_alone = self.each_passes_alone(&failure)?;
        failure.on_ordinary = self.on_ordinary(&failure)?;
        Ok(failure)
    }

    fn each_passes_alone(&mut self, failure: &Failure) -> Result<bool> {
        let InputFile { cases, layout, .. } = &failure.input;
        if cases.len() != 2 || failure.needs != Needs::Nothing {
            return Ok(false);
        }
        for case in cases.chunks(1) {
            let alone = InputFile::clean(case, *layout);
            if self.referee.history.has_passed(&alone) {
                continue;
            }
            let limit = self.referee.limit_for(&failure.judged);
            let judged = self.referee.try_within(&alone, limit)?;
            if judged.verdict != Verdict::Accepted {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// A program that has only crashed may not start at all, or may have had only the least inputs.
    fn on_ordinary(&mut self, failure: &Failure) -> Result<Option<Verdict>> {
        let Failure { input, judged, .. } = failure;
        let has_answered = self.referee.history.has_answered_any() || judged.comparison().is_same();
        if judged.verdict != Verdict::Crash || has_answered {
            return Ok(None);
        }
        let ordinary = InputFile::ordinary(1, input.layout);
        let limit = self.referee.limit_for(judged);
        let judged = self.referee.try_within(&ordinary, limit)?;
        Ok(Some(judged.verdict))
    }

    /// Lays the cases out as cleanly as the failure allows, since only clean ones can be shrunk.
    fn cleaned(&mut self, mut failure: Failure) -> Result<Failure> {
        let mut layouts = vec![(LineEnds::Lf, Needs::Nothing)];
        if failure.input.layout.line_ends == LineEnds::Crlf {
            layouts.push((LineEnds::Crlf, Needs::Crlf));
        }
        for (line_ends, needs) in layouts {
            let clean = failure.input.rewritten(line_ends);
            if clean.text == failure.input.text {
                return Ok(failure.needing(needs));
            }
            let Failure { input, judged, .. } = &failure;
            match self.referee.blame(input, judged, &clean)? {
                Blame::Layout(_) => {}
                // A late answer must not take the place of a wrong one, and is too slow to shrink.
                Blame::Cases(late) if late.verdict == Verdict::TooSlow => break,
                Blame::Cases(judged) => {
                    failure.origin.input = clean;
                    return Ok(Failure::new(failure.origin, judged).needing(needs));
                }
                Blame::Luck => return Ok(failure.needing(Needs::Luck)),
            }
        }
        Ok(failure.needing(Needs::OwnLayout))
    }

    fn shrunk(&mut self, goal: Goal, mut failure: Failure) -> Result<Failure> {
        let mut oracle = Oracle::new(self.referee, &mut self.progress, goal);
        let all = &failure.input.cases;
        let guess = failure.judged.first_wrong_case().map(|index| index + 1);
        let fails = &mut |cases: &[_]| oracle.fails(cases);
        let count = failing_prefix(all, guess, fails);
        let cases = shrink(all[..count].to_vec(), fails);

        failure.blamed = count.checked_sub(1);
        if let Some(judged) = oracle.into_judged(&cases)? {
            failure.input = InputFile::clean(&cases, goal.layout);
            failure.judged = judged;
        }
        Ok(failure)
    }

    /// A time-out is too costly to shrink at the full limit, so it is shrunk in haste. That gives
    /// only suspects: the shrunk input, then each case from the first that haste could not wait
    /// for. The first of them to reach the full limit is the one to report.
    fn time_out(&mut self, mut failure: Failure) -> Result<Failure> {
        if failure.input.is_trivial() {
            return Ok(failure);
        }
        let mut goal = self.goal(&failure, HASTY_RUNS, BACKSTOP / 2);
        let start_up = self.referee.start_up(goal.layout)?;
        goal.limit = goal.limit.min(2 * start_up + HASTY_MARGIN);
        goal.time_out_cost = 1;
        let hasty = self.shrunk(goal, failure.clone())?;

        let all = &failure.input.cases;
        let each_alone = (hasty.blamed.unwrap_or(0)..all.len()).map(|i| (Some(i), &all[i..=i]));
        let mut suspects = iter::once((hasty.blamed, &hasty.input.cases[..])).chain(each_alone);
        let goal = self.goal(&failure, CHECKING_RUNS, BACKSTOP / 2);
        let mut oracle = Oracle::new(self.referee, &mut self.progress, goal);
        let found = suspects.find(|(_, cases)| matches!(oracle.fails(cases), Ok(true)));
        let (blamed, cases) = found.unwrap_or((failure.blamed, all));
        if let Some(judged) = oracle.into_judged(cases)? {
            failure.input = InputFile::clean(cases, goal.layout);
            failure.judged = judged;
            failure.blamed = blamed;
        }
        Ok(failure)
    }

    fn goal(&self, failure: &Failure, runs: usize, backstop: Duration) -> Goal {
        Goal {
            verdict: failure.judged.verdict,
            layout: failure.input.layout,
            limit: self.referee.limit_for(&failure.judged),
            runs,
            time_out_cost: TIME_OUT_COST,
            backstop,
        }
    }
}
