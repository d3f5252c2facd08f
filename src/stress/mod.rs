//! `spelunk stress`: finds an input on which someone's program fails, shrinks it, and reports it.
//!
//! `process` runs the program and `referee` gives the verdict. On a failure, `finding` has `shrink`
//! propose smaller inputs to the `oracle`, and `report` puts the result into words, with `hints`.

pub mod command;
pub mod compare;
mod excerpt;
mod finding;
pub mod hints;
mod options;
mod oracle;
mod process;
mod referee;
mod report;
pub mod sample;
pub mod shrink;
mod temporary;

pub use options::Options;
pub use process::Error;

use crate::explain::Style;
use crate::generate::{random::Random, suite};
use crate::terminal::Progress;
use crate::text::counted;
use finding::Needs;
use process::End;
use referee::{Referee, Trial, Verdict};
use report::{Reporter, seconds};
use sample::{LineEnds, Sample, Tally, Test};
use std::io;
use std::time::{Duration, Instant};

/// The exit code with which `env` says that it could not find an interpreter.
const NOT_FOUND: i32 = 127;
/// CRLF is tried on so many cases, of at most so many cells.
const CRLF_CASES: usize = 10;
const CRLF_CELLS: usize = 50;

pub struct Outcome {
    pub report: String,
    /// If the program failed: the input, and the right output for it.
    pub failure: Option<[Vec<u8>; 2]>,
}

/// Tries the program on the `named` files, or if none was named, on the suite.
pub fn run(options: &Options, named: Vec<Test>, style: Style) -> Result<Outcome, Error> {
    let started = Instant::now();
    let mut stress = Stress {
        options,
        style,
        referee: Referee::new(options)?,
        progress: Progress::new(),
    };
    if let Some(outcome) = stress.start_up()? {
        return Ok(outcome);
    }

    let mut files = 0;
    let mut passed = Tally::default();
    let mut slowest = (Duration::ZERO, String::new());
    for test in tests(options, named) {
        stress
            .progress
            .show(&format!("Passed {passed}; trying {}", test.name));
        let trial = stress.referee.judge(&test.sample)?;
        if trial.verdict != Verdict::Accepted {
            return stress.fail(&test, trial);
        }
        files += 1;
        passed.add(&test.sample.cases);
        slowest = slowest.max((trial.run.time, test.name));
    }

    let notes = stress.notes()?;
    let mut report = format!("Passed {passed} in {}", counted(files, "file"));
    if options.uses_suite() {
        report += &format!(", from --seed {}", options.seed);
    }
    report += &format!(", in {:.1} s.\n", started.elapsed().as_secs_f64());
    let (time, name) = slowest;
    let limit = stress.reporter().limit();
    report += &format!(
        "The slowest was {name}: {}, and the limit is {limit}.\n",
        seconds(time)
    );
    Ok(Outcome {
        report: report + &notes,
        failure: None,
    })
}

fn tests(options: &Options, named: Vec<Test>) -> Box<dyn Iterator<Item = Test>> {
    let Options {
        problem,
        seed,
        most_cases,
        ..
    } = *options;
    if options.uses_suite() {
        Box::new(sample::from_suite(problem, seed, most_cases))
    } else {
        Box::new(
            named
                .into_iter()
                .flat_map(move |test| test.split(problem, most_cases)),
        )
    }
}

struct Stress<'a> {
    options: &'a Options,
    style: Style,
    referee: Referee<'a>,
    progress: Progress,
}

impl Stress<'_> {
    /// Measures the start-up, if the limit depends on it. The trivial case that this uses is also
    /// the suite's first, so a failure on it ends a run of the suite.
    fn start_up(&mut self) -> Result<Option<Outcome>, Error> {
        if self.options.time_limit.is_some() {
            return Ok(None);
        }
        let trivial = Sample::trivial(self.options.problem, LineEnds::Lf);
        let trial = self.referee.measure_start_up(&trivial)?;
        if trial.verdict == Verdict::Accepted || !self.options.uses_suite() {
            return Ok(None);
        }
        let test = Test::new("the suite's first file".into(), trivial);
        self.fail(&test, trial).map(Some)
    }

    fn fail(&mut self, test: &Test, trial: Trial) -> Result<Outcome, Error> {
        let is_not_found =
            matches!(trial.run.end, End::Exited(status) if status.code() == Some(NOT_FOUND));
        if is_not_found && self.options.command.is_script_with_cr() {
            return Err(Error::Start(io::ErrorKind::NotFound.into()));
        }
        let sample = test.sample.clone();
        let finding = finding::investigate(&mut self.referee, &mut self.progress, sample, trial)?;
        Ok(Outcome {
            report: self.reporter().failure(&finding, test),
            failure: Some([finding.sample.text, finding.trial.expected]),
        })
    }

    /// What some judges would hold against a program that has passed.
    fn notes(&mut self) -> Result<String, Error> {
        let mut notes = String::new();
        if self.referee.has_trailing_blanks {
            notes +=
                "Note: some lines end in blanks, which strict judges call a presentation error.\n";
        }
        let problem = self.options.problem;
        let mut random = Random::new(self.options.seed);
        let count = CRLF_CASES.min(self.options.most_cases.unwrap_or(usize::MAX));
        let cases = suite::shapes(&mut random, problem, count, CRLF_CELLS);
        let sample = Sample::clean(problem, &cases, LineEnds::Crlf);

        let trial = self.referee.judge(&sample)?;
        if matches!(trial.verdict, Verdict::Accepted | Verdict::TooSlow) {
            return Ok(notes);
        }
        let finding = finding::investigate(&mut self.referee, &mut self.progress, sample, trial)?;
        if finding.needs == Needs::Crlf {
            notes += &self.reporter().crlf_note(&finding);
        } else if !self.options.uses_suite() {
            notes += "Note: it fails on generated cases. Run this again with no FILE to see one.\n";
        }
        Ok(notes)
    }

    fn reporter(&self) -> Reporter<'_> {
        Reporter {
            options: self.options,
            referee: &self.referee,
            style: self.style,
        }
    }
}
