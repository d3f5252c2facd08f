//! Gives the program one test after another, until it fails or there are no more.

pub mod failure;
pub mod plan;
pub mod summary;

use crate::stress::input_file::{LineEnds, Sample};
use crate::stress::options::Options;
use crate::stress::process::program::Result;
use crate::stress::referee::verdict::{Trial, Verdict};
use crate::stress::referee::{Blame, Referee};
use crate::stress::session::failure::Finding;
use crate::stress::session::plan::{Role, Test};
use crate::stress::session::summary::Notes;
use crate::terminal::Progress;
use std::mem;
use std::time::Duration;

/// How much of the program's time to spend on the suite's spare pieces.
const SPARE_TIME: Duration = Duration::from_secs(10);

pub enum Outcome {
    Passed(Box<Notes>),
    Failed {
        reported: Box<Failed>,
        /// The slowness that ended the testing, if something worse is reported in its place.
        outweighed: Option<Box<Failed>>,
    },
}

/// A test that failed, and what was found by looking into that.
pub struct Failed {
    pub test: Test,
    pub finding: Finding,
}

/// A test that has failed, if one has.
type Failure = Option<(Test, Trial)>;

/// Tries the program on the `named` files, or if none was named, on the suite.
pub fn run(
    options: &Options,
    named: Vec<Test>,
    referee: &mut Referee,
    progress: Progress,
) -> Result<Outcome> {
    let mut session = Session {
        options,
        referee,
        progress,
        notes: Notes::default(),
    };
    let Some((test, trial)) = session.try_all(named)? else {
        return Ok(Outcome::Passed(Box::new(session.notes)));
    };
    let mut reported = session.investigate(test, trial)?;
    let mut outweighed = None;
    if let Some((test, trial)) = session.worse_on_trivial(&reported.finding) {
        let worse = session.investigate(test, trial)?;
        outweighed = Some(mem::replace(&mut reported, worse));
    }
    Ok(Outcome::Failed {
        reported,
        outweighed,
    })
}

struct Session<'s, 'a> {
    options: &'s Options,
    referee: &'s mut Referee<'a>,
    progress: Progress,
    notes: Notes,
}

impl Session<'_, '_> {
    fn try_all(&mut self, named: Vec<Test>) -> Result<Failure> {
        if let Some(failure) = self.try_trivial()? {
            return Ok(Some(failure));
        }
        let mut spare = Vec::new();
        for test in plan::files(self.options, named) {
            if test.role != Role::Essential {
                spare.push(test);
            } else if let Some(failure) = self.try_file(test)? {
                return Ok(Some(failure));
            }
        }
        spare.sort_by_key(|test| test.role);
        let deadline = self.referee.record.time + SPARE_TIME;
        for test in spare {
            if self.referee.record.time > deadline {
                self.notes.untried_cases += test.sample.cases.len();
            } else if let Some(failure) = self.try_file(test)? {
                return Ok(Some(failure));
            }
        }
        self.try_crlf()
    }

    /// The default limit depends on how this goes. So does the terminator, which some judges that
    /// give one case a file leave out.
    fn try_trivial(&mut self) -> Result<Failure> {
        let is_one_case_a_file = self.options.most_cases == Some(1);
        if self.options.time_limit.is_some() && !is_one_case_a_file {
            return Ok(None);
        }
        let test = plan::first(self.options);
        let mut trial = self.referee.judge(&test.sample)?;
        if trial.verdict != Verdict::Accepted && is_one_case_a_file {
            let mut without = test.sample.clone();
            without.drop_terminator();
            if let Blame::Layout(pass) = self.referee.blame(&test.sample, &trial, &without)? {
                self.notes.is_without_terminator = true;
                trial = pass;
            }
        }
        Ok(self.take(test, trial))
    }

    fn try_file(&mut self, test: Test) -> Result<Failure> {
        let test = self.as_given(test);
        let text = format!("Passed {}; trying {}", self.notes.passed, test.name);
        self.progress.show(&text);
        let trial = self.referee.judge(&test.sample)?;
        Ok(self.take(test, trial))
    }

    /// A failure that needs CRLF line ends is only a note, since the statements do not have them.
    fn try_crlf(&mut self) -> Result<Failure> {
        let lf = self.as_given(plan::last(self.options));
        let mut crlf = lf.clone();
        crlf.sample = lf.sample.rewritten(LineEnds::Crlf);
        let limit = self.referee.limit();
        let trial = self.referee.try_within(&crlf.sample, limit)?;
        if trial.verdict == Verdict::Accepted {
            return Ok(self.take(crlf, trial));
        }
        Ok(
            match self.referee.blame(&crlf.sample, &trial, &lf.sample)? {
                Blame::Layout(with_lf) => {
                    self.notes.with_crlf = Some((crlf.sample, trial.verdict));
                    self.take(lf, with_lf)
                }
                Blame::Cases(with_lf) => self.take(lf, with_lf),
                Blame::Luck => self.take(crlf, trial),
            },
        )
    }

    fn investigate(&mut self, test: Test, trial: Trial) -> Result<Box<Failed>> {
        let sample = test.sample.clone();
        let finding = failure::investigate(self.referee, &mut self.progress, sample, trial)?;
        Ok(Box::new(Failed { test, finding }))
    }

    /// A program is not called merely slow if it did worse on the trivial file.
    fn worse_on_trivial(&self, finding: &Finding) -> Failure {
        let is_worse = |(sample, trial): &&(Sample, Trial)| {
            // A failure that only decided whether to give the terminator is none.
            let is_as_given = sample.layout.has_terminator == finding.sample.layout.has_terminator;
            is_as_given && trial.verdict.outweighs(finding.trial.verdict)
        };
        let (sample, trial) = self.referee.record.trivial_failures.iter().find(is_worse)?;
        let test = Test::new("a trivial file", Role::Probe, sample.clone());
        Some((test, trial.clone()))
    }

    fn as_given(&self, mut test: Test) -> Test {
        if self.notes.is_without_terminator {
            test.sample.drop_terminator();
        }
        test
    }

    /// With named files, a failure on an input that was not asked for is only a note.
    fn take(&mut self, test: Test, trial: Trial) -> Failure {
        let was_asked_for = test.role != Role::Probe || self.options.uses_suite();
        match trial.verdict {
            Verdict::Accepted => self.notes.add(&test, &trial),
            _ if was_asked_for => return Some((test, trial)),
            verdict => self.notes.on_generated = Some(verdict),
        }
        None
    }
}
