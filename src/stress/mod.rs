//! `spelunk stress`: finds an input on which someone's program fails, makes it small, and reports it.

mod finding;
mod inputs;
pub mod program;
mod report;
pub mod shrink;
mod tally;
mod trial;

use crate::case::{self, Case, Problem};
use crate::explain::Style;
use crate::generate::{mixed_case, random::Random};
use crate::terminal::Progress;
use crate::text::counted;
use std::ffi::OsString;
use std::io;
use std::time::{Duration, Instant};
use tally::Tally;
use trial::Judge;

pub const DEFAULT_LIMIT: Duration = Duration::from_secs(2);
const FINDING_TIME: Duration = Duration::from_secs(9);

pub struct Options {
    pub problem: Problem,
    /// As it was given, and split into words.
    pub command: String,
    pub words: Vec<String>,
    pub files: Vec<OsString>,
    pub seed: Option<u64>,
    pub limit: Duration,
    pub save: Option<OsString>,
}

/// A whole file's bytes, and the cases in them.
pub struct Input {
    pub text: Vec<u8>,
    pub cases: Vec<Case>,
}

pub struct Outcome {
    pub report: String,
    /// If the program failed: the input, and the right output for it.
    pub sample: Option<[Vec<u8>; 2]>,
}

/// Tries the program on `files`, or if there are none, on inputs made from `seed`. An error means
/// that the program could not be run.
pub fn run(options: &Options, files: Vec<Input>, seed: u64, style: Style) -> io::Result<Outcome> {
    let mut judge = Judge {
        problem: options.problem,
        words: &options.words,
        limit: options.limit,
        quickest: None,
    };
    let (started, mut progress) = (Instant::now(), Progress::default());
    let (mut files_tried, mut tried) = (0, Tally::default());
    let inputs: Box<dyn Iterator<Item = (u64, Input)>> = if files.is_empty() {
        // Each round has a seed of its own, so a repeat does not depend on how far the clock let this run go.
        let rounds = (0..)
            .map(|round| seed.wrapping_add(round))
            .flat_map(|seed| {
                inputs::round(options.problem, seed).map(move |cases| {
                    (
                        seed,
                        Input {
                            text: case::file(options.problem, &cases),
                            cases,
                        },
                    )
                })
            });
        Box::new(rounds.take_while(|&(round, _)| round == seed || started.elapsed() < FINDING_TIME))
    } else {
        Box::new(files.into_iter().map(|file| (seed, file)))
    };
    for (seed, Input { text, cases }) in inputs {
        progress.show(&format!("Passed {tried}"));
        if let Some(failure) = judge.failure(text, options.limit)? {
            let finding = finding::investigate(&mut judge, cases, failure, &mut progress)?;
            let report = report::failure(&finding, options, seed, style);
            return Ok(Outcome {
                report,
                sample: Some([finding.failure.input, finding.failure.expected]),
            });
        }
        (files_tried, tried) = (files_tried + 1, tried.with(&cases));
    }
    let from = if options.files.is_empty() {
        format!(", from --seed {seed}")
    } else {
        String::new()
    };
    let passed = format!(
        "Passed {tried} in {}{from}, in {:.1} s.\n",
        counted(files_tried, "file"),
        started.elapsed().as_secs_f64()
    );
    Ok(Outcome {
        report: passed + &untidy_notes(&mut judge, seed)?,
        sample: None,
    })
}

/// Tries what some judges' files do although the statements do not.
fn untidy_notes(judge: &mut Judge, seed: u64) -> io::Result<String> {
    let (problem, mut random) = (judge.problem, Random::new(seed));
    let cases: Vec<_> = (0..20)
        .map(|_| mixed_case(&mut random, problem, problem.largest_size(), 50))
        .collect();
    let clean = case::file(problem, &cases);
    // With files of the user's own, the program may not have met such cases yet.
    if judge.failure(clean.clone(), judge.limit)?.is_some() {
        return Ok(
            "Note: it fails on generated cases. Run this again with no FILE to see one.\n".into(),
        );
    }
    let crlf = String::from_utf8_lossy(&clean).replace('\n', "\r\n").into();
    let mut notes = String::new();
    for (text, what) in [
        (crlf, "CRLF line ends"),
        (cases.iter().flat_map(Case::text).collect(), "no terminator"),
    ] {
        if let Some(failure) = judge.failure(text, judge.limit)? {
            notes += &format!(
                "Note: a file with {what} gets a {}. Some judges' files are like that.\n",
                failure.verdict.name()
            );
        }
    }
    Ok(notes)
}
