//! `spelunk stress`: finds an input on which someone's program fails, shrinks it, and reports it.
//!
//! `process` runs the program and `referee` gives the verdict. On a failure, `finding` has `shrink`
//! propose smaller inputs to the `oracle`, and `report` puts the result into words, with `hints`.
//! A program that passes gets `notes` on whatever else was seen.

pub mod command;
pub mod compare;
pub mod crash;
pub mod excerpt;
mod finding;
mod hints;
mod notes;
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
use notes::Notes;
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
        notes: Notes::default(),
    };
    let trivial = stress.try_trivial()?;
    if let Some((test, trial)) = &trivial
        && trial.verdict != Verdict::Accepted
        && options.uses_suite()
    {
        return stress.fail(test, trial.clone());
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
        stress.notes.add(&test.name, &trial);
        files += 1;
        passed.add(&test.sample.cases);
        slowest = slowest.max((trial.run.time, test.name));
    }

    // These inputs were not asked for, so with named files a failure on one is only a note.
    let small_cases = stress.try_crlf()?;
    for (test, trial) in trivial.into_iter().chain([small_cases]) {
        match trial.verdict {
            Verdict::Accepted => stress.notes.add(&test.name, &trial),
            _ if options.uses_suite() => return stress.fail(&test, trial),
            _ => stress.notes.fails_generated = true,
        }
    }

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
    report += stress.reporter().about_terminator();
    report += &stress.notes.text(options.seed);
    Ok(Outcome {
        report,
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
    notes: Notes,
}

impl Stress<'_> {
    /// Tries the suite's first case, if the limit or the terminator depends on how that goes.
    fn try_trivial(&mut self) -> Result<Option<(Test, Trial)>, Error> {
        let is_one_case_a_file = self.options.most_cases == Some(1);
        if self.options.time_limit.is_some() && !is_one_case_a_file {
            return Ok(None);
        }
        let trivial = Sample::trivial(self.options.problem, LineEnds::Lf);
        let mut trial = self.referee.judge_trivial(&trivial)?;
        if trial.verdict != Verdict::Accepted
            && is_one_case_a_file
            && let Some(pass) = self.referee.drop_terminator_if_it_helps(&trivial)?
        {
            trial = pass;
        }
        let test = Test::new("the suite's first file".into(), trivial);
        Ok(Some((test, trial)))
    }

    fn fail(&mut self, test: &Test, trial: Trial) -> Result<Outcome, Error> {
        let is_not_found =
            matches!(trial.run.end, End::Exited(status) if status.code() == Some(NOT_FOUND));
        if is_not_found && self.options.command.is_script_with_cr() {
            return Err(Error::Start(io::ErrorKind::NotFound.into()));
        }
        let sample = test.sample.clone();
        let finding = finding::investigate(&mut self.referee, &mut self.progress, sample, trial)?;
        let input = self.referee.as_given(&finding.sample.text).to_vec();
        Ok(Outcome {
            report: self.reporter().failure(&finding, test),
            failure: Some([input, finding.trial.expected]),
        })
    }

    /// Tries a few small cases with CRLF line ends. A failure that needs those is only a note,
    /// since the statements do not have them. What is returned is a pass, or any other failure.
    fn try_crlf(&mut self) -> Result<(Test, Trial), Error> {
        let problem = self.options.problem;
        let mut random = Random::new(self.options.seed);
        let count = CRLF_CASES.min(self.options.most_cases.unwrap_or(usize::MAX));
        let cases = suite::shapes(&mut random, problem, count, CRLF_CELLS);
        let [crlf, lf] = [LineEnds::Crlf, LineEnds::Lf].map(|line_ends| {
            let sample = Sample::clean(problem, &cases, line_ends);
            Test::new("a last file of small cases".into(), sample)
        });

        let limit = self.referee.limit();
        let first = self.referee.try_once(&crlf.sample, limit)?;
        if first.verdict == Verdict::Accepted {
            return Ok((crlf, first));
        }
        let with_lf = self.referee.judge(&lf.sample)?;
        if with_lf.verdict != Verdict::Accepted {
            return Ok((lf, with_lf));
        }
        let mut second = self.referee.try_once(&crlf.sample, limit)?;
        if second.verdict != Verdict::Accepted {
            self.notes.with_crlf = Some(second.verdict);
            return Ok((lf, with_lf));
        }
        // The line ends were not the cause. As on any file, only a time-out is forgiven.
        if first.verdict != Verdict::TimeOut {
            return Ok((crlf, first));
        }
        second.follows_time_out = true;
        Ok((crlf, second))
    }

    fn reporter(&self) -> Reporter<'_> {
        Reporter {
            options: self.options,
            referee: &self.referee,
            style: self.style,
        }
    }
}
