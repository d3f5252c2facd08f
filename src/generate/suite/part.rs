//! What both problems' suites are written with.

use crate::case::{Case, Problem};
use crate::generate::mixed_case;
use crate::generate::random::Random;
use crate::generate::symmetry::every_way;

/// More cases than a program that keeps them all is likely to have room for.
pub const MOST_CASES: usize = 600;

/// What a program may store for "no route". If it tests for that with `==`, only the very same
/// answer shows it.
pub const ROUND_ANSWERS: [usize; 7] = [99, 100, 255, 999, 1000, 9999, 10_000];

/// The recipe for one file.
pub struct Part {
    pub name: &'static str,
    pub essential: usize,
    make: fn(&mut Random) -> Vec<Case>,
    opener: Option<&'static str>,
}

impl Part {
    /// Puts a sketch first. A global is still 0 only on a file's first case, so the small files
    /// open with different kinds of case, whatever the seed.
    pub const fn opening_with(mut self, sketch: &'static str) -> Part {
        self.opener = Some(sketch);
        self
    }

    pub fn cases(&self, problem: Problem, random: &mut Random) -> Vec<Case> {
        let opener = self.opener.map(|text| sketch(problem, text));
        opener.into_iter().chain((self.make)(random)).collect()
    }
}

pub const fn part(
    name: &'static str,
    essential: usize,
    make: fn(&mut Random) -> Vec<Case>,
) -> Part {
    Part {
        name,
        essential,
        make,
        opener: None,
    }
}

/// A case written on one line, with `/` between its rows and `|` between its levels.
pub fn sketch(problem: Problem, text: &str) -> Case {
    let rows: Vec<_> = text.split(['/', '|']).collect();
    let levels = text.split('|').count();
    Case {
        problem,
        size: [levels, rows.len() / levels, rows[0].len()],
        cells: rows.concat().into(),
    }
}

/// Each sketch in every orientation, since a mistake may show in only one.
pub fn sketches(problem: Problem, texts: &[&str]) -> Vec<Case> {
    let cases: Vec<_> = texts.iter().map(|text| sketch(problem, text)).collect();
    every_way(&cases)
}

pub fn times(count: usize, mut make: impl FnMut() -> Case) -> Vec<Case> {
    (0..count).map(|_| make()).collect()
}

/// Cases from the mixture's families, in any shape of at most so many cells.
pub fn shapes(random: &mut Random, problem: Problem, count: usize, most_cells: usize) -> Vec<Case> {
    let largest = problem.largest_size();
    times(count, || mixed_case(random, problem, largest, most_cells))
}

/// Each of `cases`, after a new one from `before`.
pub fn each_after(cases: Vec<Case>, mut before: impl FnMut() -> Case) -> Vec<Case> {
    cases
        .into_iter()
        .flat_map(|case| [before(), case])
        .collect()
}

/// `case` with each `?` replaced by one of `choices`, in every possible way.
pub fn every_filling(case: Case, choices: &[u8]) -> Vec<Case> {
    let Some(blank) = case.cells.iter().position(|&cell| cell == b'?') else {
        return vec![case];
    };
    let mut all = Vec::new();
    for &choice in choices {
        let mut filled = case.clone();
        filled.cells[blank] = choice;
        all.extend(every_filling(filled, choices));
    }
    all
}
