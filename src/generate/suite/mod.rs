//! The test suite, which `gen --suite` writes and `stress` runs.
//!
//! Most of its files catch by construction: each is built for one kind of mistake, or to reach the
//! extreme of something that a program puts a bound on. The seed varies only the rest. The files
//! of tiny cases come first and the full-size ones last, so the first failure tends to be small.
//!
//! No file is much more work than a judge's, so that a right program in a slow language has time.
//!
//! Unlike a family's, the suite's bytes may change: a later release may make it stronger.

mod chimp;
mod dungeon;
mod part;

pub use part::shapes;

use super::random::Random;
use crate::case::{Case, Problem};

pub struct File {
    /// Its number and what it tests, as in `01-one-minute`.
    pub name: String,
    pub cases: Vec<Case>,
    /// How many of its first pieces must be tried, when `--cases` cuts it up and each costs a run.
    pub essential: usize,
}

/// Each file is made when it is asked for.
pub fn files(problem: Problem, seed: u64) -> impl ExactSizeIterator<Item = File> {
    let parts = match problem {
        Problem::Dungeon => dungeon::PARTS,
        Problem::Chimp => chimp::PARTS,
    };
    let mut random = Random::new(seed);
    parts.iter().enumerate().map(move |(i, part)| File {
        name: format!("{:02}-{}", i + 1, part.name),
        cases: part.cases(problem, &mut random),
        essential: part.essential,
    })
}

/// The least case that a problem has.
pub fn trivial_case(problem: Problem) -> Case {
    match problem {
        Problem::Dungeon => part::sketch(problem, dungeon::TRIVIAL),
        Problem::Chimp => part::sketch(problem, chimp::TRIVIAL),
    }
}

/// A case like a statement's sample: it has a route and each kind of cell, and no side is extreme.
pub fn ordinary_case(problem: Problem) -> Case {
    match problem {
        Problem::Dungeon => part::sketch(problem, dungeon::ORDINARY),
        Problem::Chimp => part::sketch(problem, chimp::ORDINARY),
    }
}
