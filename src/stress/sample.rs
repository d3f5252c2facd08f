//! One input for the program under test, and where it came from.

use crate::case::{self, Case, Problem};
use crate::generate::suite;
use crate::text::counted;
use std::fmt;

#[derive(Clone, Copy, PartialEq)]
pub enum LineEnds {
    Lf,
    Crlf,
}

#[derive(Clone)]
pub struct Sample {
    pub cases: Vec<Case>,
    /// The cases as the program gets them.
    pub text: Vec<u8>,
}

impl Sample {
    /// The cases as the statement lays them out, but for the line ends.
    pub fn clean(problem: Problem, cases: &[Case], line_ends: LineEnds) -> Sample {
        let mut text = case::file(problem, cases);
        if line_ends == LineEnds::Crlf {
            text = String::from_utf8_lossy(&text).replace('\n', "\r\n").into();
        }
        let cases = cases.to_vec();
        Sample { cases, text }
    }

    /// The least input, on which a program does little but start.
    pub fn trivial(problem: Problem, line_ends: LineEnds) -> Sample {
        Sample::clean(problem, &[suite::trivial_case(problem)], line_ends)
    }

    pub fn line_ends(&self) -> LineEnds {
        match self.text.windows(2).any(|pair| pair == b"\r\n") {
            true => LineEnds::Crlf,
            false => LineEnds::Lf,
        }
    }
}

/// A file that was named or is in the suite, or some of its cases.
pub struct Test {
    pub name: String,
    /// How many cases of that file come before these.
    pub skipped: usize,
    pub sample: Sample,
}

impl Test {
    pub fn new(name: String, sample: Sample) -> Test {
        Test {
            name,
            skipped: 0,
            sample,
        }
    }

    /// The test in pieces of at most so many cases.
    pub fn split(self, problem: Problem, most_cases: Option<usize>) -> Vec<Test> {
        let Some(most) = most_cases.filter(|&most| most < self.sample.cases.len()) else {
            return vec![self];
        };
        let line_ends = self.sample.line_ends();
        let piece = |(i, cases)| Test {
            name: self.name.clone(),
            skipped: i * most,
            sample: Sample::clean(problem, cases, line_ends),
        };
        self.sample
            .cases
            .chunks(most)
            .enumerate()
            .map(piece)
            .collect()
    }
}

/// The suite's files. Each piece of a file costs a run, so only the essential ones are kept.
pub fn from_suite(
    problem: Problem,
    seed: u64,
    most_cases: Option<usize>,
) -> impl Iterator<Item = Test> {
    suite::files(problem, seed).flat_map(move |file| {
        let name = format!("the suite's {}", file.name);
        let sample = Sample::clean(problem, &file.cases, LineEnds::Lf);
        let mut pieces = Test::new(name, sample).split(problem, most_cases);
        pieces.truncate(file.essential);
        pieces
    })
}

/// A count of cases and their cells.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub cases: usize,
    pub cells: usize,
}

impl Tally {
    pub fn of(cases: &[Case]) -> Tally {
        let mut tally = Tally::default();
        tally.add(cases);
        tally
    }

    pub fn add(&mut self, cases: &[Case]) {
        self.cases += cases.len();
        self.cells += cases.iter().map(|case| case.cells.len()).sum::<usize>();
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cases = counted(self.cases, "case");
        write!(f, "{cases} ({})", counted(self.cells, "cell"))
    }
}
