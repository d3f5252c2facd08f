//! The files that a program is given, and what a report calls each.

use crate::generate::{random::Random, suite};
use crate::stress::input_file::{InputFile, Layout};
use crate::stress::options::Options;
use std::iter;

/// The last file has so many cases: an ordinary one, and others of at most so many cells.
const SMALL_CASES: usize = 10;
const SMALL_CELLS: usize = 50;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Essential,
    /// A later piece of a suite file, which is tried if there is time. The files take turns.
    Spare {
        turn: usize,
    },
    /// A small input of spelunk's own, which a pass does not count among its files.
    Probe,
}

/// A file, or some of its cases.
#[derive(Clone)]
pub struct PlannedFile {
    pub name: String,
    pub role: Role,
    /// How many cases of that file come before these.
    pub skipped: usize,
    pub input: InputFile,
}

impl PlannedFile {
    pub fn new(name: &str, role: Role, input: InputFile) -> PlannedFile {
        PlannedFile {
            name: name.into(),
            role,
            skipped: 0,
            input,
        }
    }

    /// The file in pieces of at most so many cases, which are made as they are needed.
    fn split(self, most_cases: Option<usize>) -> Box<dyn Iterator<Item = PlannedFile>> {
        let count = self.input.cases.len();
        let Some(most) = most_cases.filter(|&most| most < count) else {
            return Box::new(iter::once(self));
        };
        Box::new((0..count).step_by(most).map(move |skipped| {
            let cases = &self.input.cases[skipped..count.min(skipped + most)];
            let input = InputFile::clean(cases, self.input.layout);
            let piece = PlannedFile::new(&self.name, self.role, input);
            PlannedFile { skipped, ..piece }
        }))
    }
}

pub fn first(options: &Options) -> PlannedFile {
    let trivial = InputFile::trivial(Layout::of(options.problem));
    PlannedFile::new("a first, trivial file", Role::Probe, trivial)
}

/// The `named` files, or if none was named, the suite's, which are made as they are needed.
pub fn files(options: &Options, named: Vec<PlannedFile>) -> Box<dyn Iterator<Item = PlannedFile>> {
    let most_cases = options.most_cases;
    if !options.uses_suite() {
        let pieces = move |planned: PlannedFile| planned.split(most_cases);
        return Box::new(named.into_iter().flat_map(pieces));
    }
    let layout = Layout::of(options.problem);
    let pieces = move |(number, file): (usize, suite::File)| {
        // Its name says which mistake it was built for, and would be read as a diagnosis.
        let name = format!("the suite's file {number}");
        let input = InputFile::clean(&file.cases, layout);
        let whole = PlannedFile::new(&name, Role::Essential, input);
        let mut pieces: Vec<_> = whole.split(most_cases).collect();
        for (turn, piece) in pieces.iter_mut().skip(file.essential).enumerate() {
            piece.role = Role::Spare { turn };
        }
        pieces
    };
    let files = suite::files(options.problem, options.seed);
    Box::new((1..).zip(files).flat_map(pieces))
}

/// What CRLF line ends are tried on. It takes no `--seed`, so that to save it again adds no file.
pub fn last(options: &Options) -> PlannedFile {
    let problem = options.problem;
    let mut random = Random::new(1);
    let count = SMALL_CASES.min(options.most_cases.unwrap_or(usize::MAX));
    let mut cases = vec![suite::ordinary_case(problem)];
    cases.extend(suite::shapes(&mut random, problem, count - 1, SMALL_CELLS));
    let input = InputFile::clean(&cases, Layout::of(problem));
    PlannedFile::new("a last file of small cases", Role::Probe, input)
}
