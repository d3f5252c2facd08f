//! Looks into a failure: finds what it depends on, shrinks it, and sees whether it comes again.

use crate::stress::input_file::{InputFile, LineEnds};
use crate::stress::process::program::Result;
use crate::stress::referee::compare::Difference;
use crate::stress::referee::verdict::{JudgedRun, Verdict};
use crate::stress::referee::{Blame, Referee};
use crate::stress::shrink::oracle::{Goal, Oracle};
use crate::stress::shrink::{Oracle as _, failing_prefix, shrink};
use crate::terminal::Progress;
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
pub struct Finding {
    pub input: InputFile,
    pub judged: JudgedRun,
    pub needs: Needs,
    /// The index of the case at which the first input went wrong, if that is known.
    pub blamed: Option<usize>,
    /// Whether it has two cases, and each was seen to pass by itself.
    pub each_passes_alone: bool,
    /// Its verdict on an ordinary case. That is tried if it crashed, and had answered no input.
    pub on_ordinary: Option<Verdict>,
}

impl Finding {
    fn new(input: InputFile, judged: JudgedRun, needs: Needs) -> Finding {
        let blamed = match input.cases.len() {
            1 => Some(0),
            _ => judged.first_wrong_case(),
        };
        Finding {
            input,
            judged,
            needs,
            blamed,
            each_passes_alone: false,
            on_ordinary: None,
        }
    }

    pub fn difference(&self) -> Difference {
        let problem = self.input.layout.problem;
        self.judged.comparison().difference(problem)
    }
}

pub fn investigate(
    referee: &mut Referee,
    progress: &mut Progress,
    input: InputFile,
    judged: JudgedRun,
) -> Result<Finding> {
    if judged.verdict == Verdict::TooSlow {
        // The hint depends on whether the start-up alone is too slow.
        referee.start_up(input.layout)?;
        return Ok(Finding::new(input, judged, Needs::Nothing));
    }
    let mut inquiry = Inquiry { referee, progress };
    let first = inquiry.cleaned(input, judged)?;
    let blamed_by_output = first.blamed;
    let mut finding = match (first.judged.verdict, first.needs) {
        (_, Needs::Luck) => return Ok(first),
        (_, Needs::OwnLayout) => first,
        (Verdict::TimeOut, _) => inquiry.time_out(first)?,
        _ => inquiry.shrunk(inquiry.goal(&first, RUNS, BACKSTOP), first)?,
    };
    let Finding { input, judged, .. } = &finding;
    // No time-out is believed until it has come twice.
    let repeats = judged.verdict == Verdict::TimeOut || referee.repeats(input, judged)?;
    if !repeats || referee.history.has_passed(input) {
        finding.needs = Needs::Luck;
        // That a part of the file passed means nothing, if the whole may pass too.
        finding.blamed = blamed_by_output;
    }
    // An output that has never changed means something only if the answers have.
    if finding.judged.verdict == Verdict::WrongAnswer && referee.history.has_one_output() {
        let unlike = InputFile::ordinary(2, finding.input.layout);
        referee.try_within(&unlike, referee.limit())?;
    }
    finding.each_passes_alone = each_passes_alone(referee, &finding)?;
    finding.on_ordinary = on_ordinary(referee, &finding)?;
    Ok(finding)
}

fn each_passes_alone(referee: &mut Referee, finding: &Finding) -> Result<bool> {
    let InputFile { cases, layout, .. } = &finding.input;
    if cases.len() != 2 || finding.needs != Needs::Nothing {
        return Ok(false);
    }
    for case in cases.chunks(1) {
        let alone = InputFile::clean(case, *layout);
        if referee.history.has_passed(&alone) {
            continue;
        }
        let judged = referee.try_within(&alone, referee.limit_for(&finding.judged))?;
        if judged.verdict != Verdict::Accepted {
            return Ok(false);
        }
    }
    Ok(true)
}

/// A program that has only crashed may not start at all, or may have had only the least inputs.
fn on_ordinary(referee: &mut Referee, finding: &Finding) -> Result<Option<Verdict>> {
    let Finding { input, judged, .. } = finding;
    let has_answered = referee.history.has_answered_any() || judged.comparison().is_same();
    if judged.verdict != Verdict::Crash || has_answered {
        return Ok(None);
    }
    let ordinary = InputFile::ordinary(1, input.layout);
    let judged = referee.try_within(&ordinary, referee.limit_for(judged))?;
    Ok(Some(judged.verdict))
}

struct Inquiry<'i, 'a> {
    referee: &'i mut Referee<'a>,
    progress: &'i mut Progress,
}

impl Inquiry<'_, '_> {
    /// Lays the cases out as cleanly as the failure allows, since only clean ones can be shrunk.
    fn cleaned(&mut self, input: InputFile, judged: JudgedRun) -> Result<Finding> {
        let mut layouts = vec![(LineEnds::Lf, Needs::Nothing)];
        if input.layout.line_ends == LineEnds::Crlf {
            layouts.push((LineEnds::Crlf, Needs::Crlf));
        }
        for (line_ends, needs) in layouts {
            let clean = input.rewritten(line_ends);
            if clean.text == input.text {
                return Ok(Finding::new(input, judged, needs));
            }
            match self.referee.blame(&input, &judged, &clean)? {
                Blame::Layout(_) => {}
                // A late answer must not take the place of a wrong one, and is too slow to shrink.
                Blame::Cases(late) if late.verdict == Verdict::TooSlow => break,
                Blame::Cases(judged) => return Ok(Finding::new(clean, judged, needs)),
                Blame::Luck => return Ok(Finding::new(input, judged, Needs::Luck)),
            }
        }
        Ok(Finding::new(input, judged, Needs::OwnLayout))
    }

    fn shrunk(&mut self, goal: Goal, mut finding: Finding) -> Result<Finding> {
        let mut oracle = Oracle::new(self.referee, self.progress, goal);
        let all = &finding.input.cases;
        let guess = finding.judged.first_wrong_case().map(|index| index + 1);
        let count = failing_prefix(all, guess, &mut oracle);
        let cases = shrink(all[..count].to_vec(), &mut oracle);

        finding.blamed = count.checked_sub(1);
        if let Some(judged) = oracle.into_judged(&cases)? {
            finding.input = InputFile::clean(&cases, goal.layout);
            finding.judged = judged;
        }
        Ok(finding)
    }

    /// A time-out is too costly to shrink at the full limit, so it is shrunk in haste. That gives
    /// only suspects: the shrunk input, then each case from the first that haste could not wait
    /// for. The first of them to reach the full limit is the finding.
    fn time_out(&mut self, mut finding: Finding) -> Result<Finding> {
        if finding.input.is_trivial() {
            return Ok(finding);
        }
        let mut goal = self.goal(&finding, HASTY_RUNS, BACKSTOP / 2);
        let start_up = self.referee.start_up(goal.layout)?;
        goal.limit = goal.limit.min(2 * start_up + HASTY_MARGIN);
        goal.time_out_cost = 1;
        let hasty = self.shrunk(goal, finding.clone())?;

        let all = &finding.input.cases;
        let each_alone = (hasty.blamed.unwrap_or(0)..all.len()).map(|i| (Some(i), &all[i..=i]));
        let mut suspects = iter::once((hasty.blamed, &hasty.input.cases[..])).chain(each_alone);
        let goal = self.goal(&finding, CHECKING_RUNS, BACKSTOP / 2);
        let mut oracle = Oracle::new(self.referee, self.progress, goal);
        let found = suspects.find(|(_, cases)| matches!(oracle.fails(cases), Ok(true)));
        let (blamed, cases) = found.unwrap_or((finding.blamed, all));
        if let Some(judged) = oracle.into_judged(cases)? {
            finding.input = InputFile::clean(cases, goal.layout);
            finding.judged = judged;
            finding.blamed = blamed;
        }
        Ok(finding)
    }

    fn goal(&self, finding: &Finding, runs: usize, backstop: Duration) -> Goal {
        Goal {
            verdict: finding.judged.verdict,
            layout: finding.input.layout,
            limit: self.referee.limit_for(&finding.judged),
            runs,
            time_out_cost: TIME_OUT_COST,
            backstop,
        }
    }
}
