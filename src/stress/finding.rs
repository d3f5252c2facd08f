//! Looks into a failure: finds what it depends on, shrinks it, and sees whether it comes again.

use super::oracle::{Goal, Oracle};
use super::process::Error;
use super::referee::{Referee, Trial, Verdict};
use super::sample::{LineEnds, Sample, Tally};
use super::shrink::{Oracle as _, failing_prefix, shrink};
use crate::terminal::Progress;
use std::time::Duration;

/// The budgets, in runs: for a wrong answer or a crash, for an endless loop, and for finding which
/// case of a file is slow.
const RUNS: usize = 400;
const ENDLESS_RUNS: usize = 100;
const SLOW_RUNS: usize = 50;
/// A run that takes the whole time limit counts as this many.
const TIME_OUT_COST: usize = 25;
/// An endless loop is taken to have shown itself this long after the start-up.
const HASTY_MARGIN: Duration = Duration::from_millis(100);
/// How many more times a wrong answer or a crash is tried, to see that it is no accident.
const REPEATS: usize = 3;

/// What a failure needs, besides its cases.
#[derive(Clone, Copy, PartialEq)]
pub enum Needs {
    Nothing,
    Crlf,
    /// Something else in the way that the user's file is laid out.
    OwnLayout,
    /// It does not come on every run.
    Luck,
}

#[derive(Clone)]
pub struct Finding {
    pub sample: Sample,
    pub trial: Trial,
    pub needs: Needs,
    /// The index of the case at which the first input went wrong, if that is known.
    pub blamed: Option<usize>,
    /// What shrinking saw.
    pub smaller_passes: bool,
    pub none_fails_alone: bool,
}

pub fn investigate(
    referee: &mut Referee,
    progress: &mut Progress,
    sample: Sample,
    trial: Trial,
) -> Result<Finding, Error> {
    let is_one_case = sample.cases.len() == 1;
    let mut finding = Finding {
        blamed: if is_one_case {
            Some(0)
        } else {
            trial.first_wrong_case()
        },
        sample,
        trial,
        needs: Needs::Nothing,
        smaller_passes: false,
        none_fails_alone: false,
    };
    let mut inquiry = Inquiry { referee, progress };
    if finding.trial.verdict == Verdict::TooSlow {
        return Ok(finding);
    }
    finding = inquiry.cleaned(finding)?;
    if finding.needs != Needs::OwnLayout {
        if finding.trial.verdict == Verdict::TimeOut {
            return inquiry.time_out(finding);
        }
        let goal = inquiry.goal(&finding, RUNS);
        finding = inquiry.shrunk(finding, goal)?;
    }
    inquiry.confirmed(finding)
}

struct Inquiry<'i, 'a> {
    referee: &'i mut Referee<'a>,
    progress: &'i mut Progress,
}

impl Inquiry<'_, '_> {
    /// Lays the cases out as cleanly as the failure allows, since only clean ones can be shrunk.
    fn cleaned(&mut self, mut finding: Finding) -> Result<Finding, Error> {
        let mut layouts = vec![(LineEnds::Lf, Needs::Nothing)];
        if finding.sample.line_ends() == LineEnds::Crlf {
            layouts.push((LineEnds::Crlf, Needs::Crlf));
        }
        for (line_ends, needs) in layouts {
            let clean = Sample::clean(self.referee.problem, &finding.sample.cases, line_ends);
            if clean.text != finding.sample.text {
                let trial = self.referee.try_once(&clean, self.limit(&finding))?;
                if trial.verdict != finding.trial.verdict {
                    continue;
                }
                finding.sample = clean;
                finding.trial = trial;
            }
            return Ok(Finding { needs, ..finding });
        }
        finding.needs = Needs::OwnLayout;
        Ok(finding)
    }

    fn shrunk(&mut self, mut finding: Finding, goal: Goal) -> Result<Finding, Error> {
        let problem = self.referee.problem;
        let mut oracle = Oracle::new(self.referee, self.progress, goal);
        let all = &finding.sample.cases;
        let guess = finding.trial.first_wrong_case().map(|index| index + 1);
        let count = failing_prefix(all, guess, &mut oracle);
        let cases = shrink(all[..count].to_vec(), &mut oracle);

        finding.blamed = count.checked_sub(1);
        if cases.len() == 2 {
            let is_cleared = |alone| matches!(oracle.fails(alone), Ok(false));
            finding.none_fails_alone = cases.chunks(1).all(is_cleared);
        }
        let cells = Tally::of(&cases).cells;
        finding.smaller_passes = oracle
            .smallest_pass
            .is_some_and(|smallest| smallest < cells);
        if let Some(trial) = oracle.into_trial(&cases)? {
            finding.sample = Sample::clean(problem, &cases, goal.line_ends);
            finding.trial = trial;
        }
        Ok(finding)
    }

    /// An endless loop shows itself long before the limit, so it can be shrunk in haste. A program
    /// that is merely slow passes what that finds, and is too costly to shrink within a case.
    fn time_out(&mut self, finding: Finding) -> Result<Finding, Error> {
        let trivial = Sample::trivial(self.referee.problem, finding.sample.line_ends());
        if finding.sample.cases == trivial.cases {
            return Ok(finding);
        }
        let start_up = match self.referee.start_up {
            Some(start_up) => start_up,
            None => match self.referee.try_once(&trivial, self.referee.limit())? {
                trial if trial.verdict == Verdict::TimeOut => Duration::ZERO,
                trial => trial.run.time,
            },
        };
        let mut goal = self.goal(&finding, ENDLESS_RUNS);
        goal.limit = goal.limit.min(2 * start_up + HASTY_MARGIN);
        goal.time_out_cost = 1;
        let hasty = self.shrunk(finding.clone(), goal)?;
        let hasty = self.confirmed(hasty)?;
        if hasty.needs != Needs::Luck {
            return Ok(hasty);
        }
        self.slow_case_alone(finding)
    }

    /// A pass is quick and a time-out is not, so this is cheaper than halving.
    fn slow_case_alone(&mut self, mut finding: Finding) -> Result<Finding, Error> {
        // Had the hasty search found nothing smaller that passes, it would have been confirmed.
        finding.smaller_passes = true;
        let problem = self.referee.problem;
        let goal = self.goal(&finding, SLOW_RUNS);
        let mut oracle = Oracle::new(self.referee, self.progress, goal);
        let mut cases = finding.sample.cases.chunks(1).enumerate();
        let slow = cases.find(|(_, alone)| matches!(oracle.fails(alone), Ok(true)));
        if let Some((index, alone)) = slow
            && let Some(trial) = oracle.into_trial(alone)?
        {
            finding.sample = Sample::clean(problem, alone, goal.line_ends);
            finding.trial = trial;
            finding.blamed = Some(index);
        }
        Ok(finding)
    }

    fn confirmed(&mut self, mut finding: Finding) -> Result<Finding, Error> {
        let verdict = finding.trial.verdict;
        let repeats = if verdict == Verdict::TimeOut {
            1
        } else {
            REPEATS
        };
        for _ in 0..repeats {
            let trial = self
                .referee
                .try_once(&finding.sample, self.limit(&finding))?;
            if trial.verdict != verdict {
                finding.needs = Needs::Luck;
                break;
            }
            finding.trial = trial;
        }
        Ok(finding)
    }

    fn goal(&self, finding: &Finding, runs: usize) -> Goal {
        Goal {
            verdict: finding.trial.verdict,
            line_ends: finding.sample.line_ends(),
            limit: self.limit(finding),
            runs,
            time_out_cost: TIME_OUT_COST,
        }
    }

    /// A program that is both wrong and slow needs time to be wrong again.
    fn limit(&self, finding: &Finding) -> Duration {
        match finding.trial.verdict {
            Verdict::TimeOut => self.referee.limit(),
            _ => self.referee.limit().max(2 * finding.trial.run.time),
        }
    }
}
