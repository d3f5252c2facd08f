//! Looks into a failure: finds what it depends on, shrinks it, and sees whether it comes again.

use super::oracle::{Goal, Oracle};
use super::process::Error;
use super::referee::{Referee, Trial, Verdict};
use super::sample::{LineEnds, Sample};
use super::shrink::{Oracle as _, failing_prefix, shrink};
use crate::terminal::Progress;
use std::iter;
use std::time::Duration;

/// The budgets, in runs: for shrinking, for shrinking in haste, and for checking what haste found.
const RUNS: usize = 400;
const HASTY_RUNS: usize = 100;
const CHECKING_RUNS: usize = 50;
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
    /// Whether it has two cases, and each was seen to pass by itself.
    pub each_passes_alone: bool,
}

impl Finding {
    fn new(sample: Sample, trial: Trial, needs: Needs) -> Finding {
        let blamed = match sample.cases.len() {
            1 => Some(0),
            _ => trial.first_wrong_case(),
        };
        Finding {
            sample,
            trial,
            needs,
            blamed,
            each_passes_alone: false,
        }
    }
}

pub fn investigate(
    referee: &mut Referee,
    progress: &mut Progress,
    sample: Sample,
    trial: Trial,
) -> Result<Finding, Error> {
    let finding = Finding::new(sample, trial, Needs::Nothing);
    if finding.trial.verdict == Verdict::TooSlow {
        return Ok(finding);
    }
    let mut inquiry = Inquiry { referee, progress };
    let finding = inquiry.cleaned(finding)?;
    match (finding.trial.verdict, finding.needs) {
        (_, Needs::OwnLayout) => inquiry.confirmed(finding),
        (Verdict::TimeOut, _) => inquiry.time_out(finding),
        _ => {
            let blamed_by_output = finding.blamed;
            let goal = inquiry.goal(&finding, RUNS);
            let shrunk = inquiry.shrunk(finding, goal)?;
            let mut finding = inquiry.confirmed(shrunk)?;
            // That a part of the file passed means nothing, if the whole may pass too.
            if finding.needs == Needs::Luck {
                finding.blamed = blamed_by_output;
            }
            Ok(finding)
        }
    }
}

struct Inquiry<'i, 'a> {
    referee: &'i mut Referee<'a>,
    progress: &'i mut Progress,
}

impl Inquiry<'_, '_> {
    /// Lays the cases out as cleanly as the failure allows, since only clean ones can be shrunk.
    fn cleaned(&mut self, finding: Finding) -> Result<Finding, Error> {
        let mut layouts = vec![(LineEnds::Lf, Needs::Nothing)];
        if finding.sample.line_ends() == LineEnds::Crlf {
            layouts.push((LineEnds::Crlf, Needs::Crlf));
        }
        for (line_ends, needs) in layouts {
            let clean = Sample::clean(self.referee.problem, &finding.sample.cases, line_ends);
            if clean.text == finding.sample.text {
                return Ok(Finding { needs, ..finding });
            }
            let trial = match finding.trial.verdict {
                // Patience has been tried already.
                Verdict::TimeOut => self.referee.try_once(&clean, self.referee.limit())?,
                _ => self.referee.judge(&clean)?,
            };
            // A failure of another kind is one too, and is no fault of the layout.
            if !matches!(trial.verdict, Verdict::Accepted | Verdict::TooSlow) {
                return Ok(Finding::new(clean, trial, needs));
            }
        }
        let needs = Needs::OwnLayout;
        Ok(Finding { needs, ..finding })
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
            let passes = |alone| oracle.fails(alone).is_ok() && oracle.has_passed(alone);
            finding.each_passes_alone = cases.chunks(1).all(passes);
        }
        if let Some(trial) = oracle.into_trial(&cases)? {
            finding.sample = Sample::clean(problem, &cases, goal.line_ends);
            finding.trial = trial;
        }
        Ok(finding)
    }

    /// A time-out is too costly to shrink at the full limit, so it is shrunk in haste. That gives
    /// only suspects: the shrunk input, then each case from the first that haste could not wait
    /// for. The first of them to reach the full limit is the finding.
    fn time_out(&mut self, mut finding: Finding) -> Result<Finding, Error> {
        let problem = self.referee.problem;
        let trivial = Sample::trivial(problem, finding.sample.line_ends());
        if finding.sample.cases == trivial.cases {
            return Ok(finding);
        }
        let mut goal = self.goal(&finding, HASTY_RUNS);
        goal.limit = goal.limit.min(2 * self.start_up(&trivial)? + HASTY_MARGIN);
        goal.time_out_cost = 1;
        let hasty = self.shrunk(finding.clone(), goal)?;

        let all = &finding.sample.cases;
        let each_alone = (hasty.blamed.unwrap_or(0)..all.len()).map(|i| (Some(i), &all[i..=i]));
        let mut suspects = iter::once((hasty.blamed, &hasty.sample.cases[..])).chain(each_alone);
        let goal = self.goal(&finding, CHECKING_RUNS);
        let mut oracle = Oracle::new(self.referee, self.progress, goal);
        let found = suspects.find(|(_, cases)| matches!(oracle.fails(cases), Ok(true)));
        let (blamed, cases) = found.unwrap_or((finding.blamed, all));
        if oracle.has_passed(all) {
            finding.needs = Needs::Luck;
        }
        if let Some(trial) = oracle.into_trial(cases)? {
            finding.sample = Sample::clean(problem, cases, goal.line_ends);
            finding.trial = trial;
            finding.blamed = blamed;
        }
        Ok(finding)
    }

    /// The start-up has not been measured yet if a limit was given.
    fn start_up(&mut self, trivial: &Sample) -> Result<Duration, Error> {
        if let Some(start_up) = self.referee.start_up {
            return Ok(start_up);
        }
        let trial = self.referee.try_once(trivial, self.referee.limit())?;
        Ok(match trial.verdict {
            Verdict::TimeOut => Duration::ZERO,
            _ => trial.run.time,
        })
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
