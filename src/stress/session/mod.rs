//! The `Options` and any named files go in, and an `Outcome` comes out. The program gets one file
//! after another, until it fails or there are no more.

mod failure;
mod plan;
mod summary;

pub use failure::{Failure, Needs};
pub use plan::{PlannedFile, Role};
pub use summary::Summary;

use super::input_file::{InputFile, LineEnds};
use super::options::Options;
use super::process::Result;
use super::referee::{Blame, JudgedRun, Referee, Verdict};
use crate::terminal::Progress;
use std::time::Duration;

/// How much of the program's time to spend on the suite's spare pieces.
const SPARE_TIME: Duration = Duration::from_secs(10);

pub enum Outcome {
    Passed(Box<Summary>),
    Failed(Box<Failure>),
}

/// Tries the program on the `named` files, or if none was named, on the suite.
pub fn run(
    options: &Options,
    named: Vec<PlannedFile>,
    referee: &mut Referee,
    progress: Progress,
) -> Result<Outcome> {
    let mut session = Session {
        options,
        referee,
        progress,
        summary: Summary::default(),
    };
    let Some(failure) = session.try_all(named)? else {
        return Ok(Outcome::Passed(Box::new(session.summary)));
    };
    let mut reported = session.investigate(failure)?;
    if let Some(worse) = session.worse_on_trivial(&reported) {
        let outweighed = Some(Box::new(reported));
        reported = session.investigate(worse)?;
        reported.outweighed = outweighed;
    }
    Ok(Outcome::Failed(Box::new(reported)))
}

struct Session<'s, 'a> {
    options: &'s Options,
    referee: &'s mut Referee<'a>,
    progress: Progress,
    summary: Summary,
}

impl Session<'_, '_> {
    fn try_all(&mut self, named: Vec<PlannedFile>) -> Result<Option<Failure>> {
        if let Some(failure) = self.try_trivial()? {
            return Ok(Some(failure));
        }
        let mut spare = Vec::new();
        for planned in plan::files(self.options, named) {
            if planned.role != Role::Essential {
                spare.push(planned);
            } else if let Some(failure) = self.try_file(planned)? {
                return Ok(Some(failure));
            }
        }
        spare.sort_by_key(|planned| planned.role);
        let deadline = self.referee.history.time + SPARE_TIME;
        for planned in spare {
            if self.referee.history.time > deadline {
                self.summary.untried_cases += planned.input.cases.len();
            } else if let Some(failure) = self.try_file(planned)? {
                return Ok(Some(failure));
            }
        }
        self.try_crlf()
    }

    /// The default limit depends on how this goes. So does the terminator, which some judges that
    /// give one case a file leave out.
    fn try_trivial(&mut self) -> Result<Option<Failure>> {
        let is_one_case_a_file = self.options.most_cases == Some(1);
        if self.options.time_limit.is_some() && !is_one_case_a_file {
            return Ok(None);
        }
        let planned = plan::first(self.options);
        let mut judged = self.referee.judge(&planned.input)?;
        if judged.verdict != Verdict::Accepted && is_one_case_a_file {
            let mut without = planned.input.clone();
            without.drop_terminator();
            if let Blame::Layout(pass) = self.referee.blame(&planned.input, &judged, &without)? {
                self.summary.is_without_terminator = true;
                judged = pass;
            }
        }
        Ok(self.take(planned, judged))
    }

    fn try_file(&mut self, planned: PlannedFile) -> Result<Option<Failure>> {
        let planned = self.without_unwanted_terminator(planned);
        let text = format!("Passed {}; trying {}", self.summary.passed, planned.name);
        self.progress.show(&text);
        let judged = self.referee.judge(&planned.input)?;
        Ok(self.take(planned, judged))
    }

    /// A failure that needs CRLF line ends is only a note, since the statements do not have them.
    fn try_crlf(&mut self) -> Result<Option<Failure>> {
        let lf = self.without_unwanted_terminator(plan::last(self.options));
        let mut crlf = lf.clone();
        crlf.input = lf.input.rewritten(LineEnds::Crlf);
        let limit = self.referee.limit();
        let judged = self.referee.try_within(&crlf.input, limit)?;
        if judged.verdict == Verdict::Accepted {
            return Ok(self.take(crlf, judged));
        }
        Ok(match self.referee.blame(&crlf.input, &judged, &lf.input)? {
            Blame::Layout(with_lf) => {
                self.summary.with_crlf = Some((crlf.input, judged.verdict));
                self.take(lf, with_lf)
            }
            Blame::Cases(with_lf) => self.take(lf, with_lf),
            Blame::Luck => self.take(crlf, judged),
        })
    }

    /// A program is not called merely slow if it did worse on the trivial file.
    fn worse_on_trivial(&self, slow: &Failure) -> Option<Failure> {
        let is_worse = |(input, judged): &&(InputFile, JudgedRun)| {
            // A failure that only decided whether to give the terminator is none.
            let ends_alike = input.layout.has_terminator == slow.input.layout.has_terminator;
            ends_alike && judged.verdict.outweighs(slow.judged.verdict)
        };
        let failures = &self.referee.history.trivial_failures;
        let (input, judged) = failures.iter().find(is_worse)?;
        let planned = PlannedFile::new("a trivial file", Role::Probe, input.clone());
        Some(Failure::new(planned, judged.clone()))
    }

    fn without_unwanted_terminator(&self, mut planned: PlannedFile) -> PlannedFile {
        if self.summary.is_without_terminator {
            planned.input.drop_terminator();
        }
        planned
    }

    /// With named files, a failure on an input that was not asked for is only a note.
    fn take(&mut self, planned: PlannedFile, judged: JudgedRun) -> Option<Failure> {
        let was_asked_for = planned.role != Role::Probe || self.options.uses_suite();
        match judged.verdict {
            Verdict::Accepted => self.summary.add(&planned, &judged),
            _ if was_asked_for => return Some(Failure::new(planned, judged)),
            verdict => self.summary.on_generated = Some(verdict),
        }
        None
    }
}
