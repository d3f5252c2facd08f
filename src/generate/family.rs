//! A family of cases, and the sizes at which it can be made.

use super::random::Random;
use crate::case::{Case, Point, Problem};
use crate::tuned::{chimp, dungeon};
use std::io::{self, Write};

pub type Maker = fn(&mut Random, Point) -> Case;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// One shape, at just the size asked for.
    Shaped,
    /// Anything, up to the size asked for.
    Varied,
    /// Cases of the other two kinds.
    Mixture,
}

pub struct Family {
    pub name: &'static str,
    /// The mistake or the cost that it shows up.
    pub exposes: &'static str,
    pub problem: Problem,
    pub kind: Kind,
    /// The default size.
    pub size: Point,
    /// The least that a dungeon's longest side, or a map's shortest, may be.
    min_side: usize,
    pub make: Maker,
}

impl Family {
    pub const fn new(problem: Problem, name: &'static str, make: Maker) -> Family {
        Family {
            name,
            exposes: "",
            problem,
            kind: Kind::Shaped,
            size: problem.largest_size(),
            min_side: match problem {
                // There must be room for both ends.
                Problem::Dungeon => 2,
                Problem::Chimp => problem.least_size()[1],
            },
            make,
        }
    }

    pub const fn exposing(self, exposes: &'static str) -> Family {
        Family { exposes, ..self }
    }

    pub const fn of_kind(self, kind: Kind) -> Family {
        Family { kind, ..self }
    }

    pub const fn with_size(self, size: Point) -> Family {
        Family { size, ..self }
    }

    pub const fn with_min_side(self, min_side: usize) -> Family {
        Family { min_side, ..self }
    }

    pub fn default_cases(&self) -> u64 {
        match self.kind {
            Kind::Shaped | Kind::Varied => 1,
            Kind::Mixture => 100,
        }
    }

    /// Writes a whole input file.
    pub fn write(&self, out: &mut dyn Write, seed: u64, cases: u64, size: Point) -> io::Result<()> {
        let mut random = Random::new(seed);
        for _ in 0..cases {
            let case = (self.make)(&mut random, size);
            out.write_all(&case.text())?;
        }
        out.write_all(self.problem.terminator().as_bytes())
    }

    /// Reads `LxRxC` or `RxC`. The error is a message for the user.
    pub fn parse_size(&self, text: &str) -> Result<Point, String> {
        let sides: Result<Vec<usize>, _> = text.split(['x', 'X']).map(str::parse).collect();
        let unlike = |example| format!("{} takes a size like {example}, not {text:?}", self.name);
        let size = match (self.problem, sides.as_deref()) {
            (Problem::Dungeon, Ok(&[levels, rows, cols])) => [levels, rows, cols],
            (Problem::Chimp, Ok(&[rows, cols])) => [1, rows, cols],
            (Problem::Dungeon, _) => return Err(unlike("3x4x5")),
            (Problem::Chimp, _) => return Err(unlike("8x15")),
        };
        self.check(size)?;
        Ok(size)
    }

    /// Whether the family can be made at this size, and `spelunk` would read it.
    pub fn check(&self, size: Point) -> Result<(), String> {
        let Family { name, min_side, .. } = *self;
        let [levels, rows, cols] = size;
        let longest = levels.max(rows).max(cols);
        let (side, which) = match self.problem {
            Problem::Dungeon => (longest, "one side"),
            Problem::Chimp => (rows.min(cols), "both sides"),
        };
        if size.contains(&0) || side < min_side {
            return Err(format!(
                "{name} needs {which} to be at least {min_side}, and none to be 0"
            ));
        }
        let (max_side, max_cells) = match self.problem {
            Problem::Dungeon => (dungeon::size::MAX_SIDE, dungeon::size::MAX_CELLS),
            Problem::Chimp => (chimp::parse::MAX_SIDE, chimp::parse::MAX_CELLS as u64),
        };
        if longest > max_side || levels as u64 * rows as u64 * cols as u64 > max_cells {
            return Err(format!(
                "{name} allows at most {max_side} cells a side and {max_cells} in all"
            ));
        }
        Ok(())
    }
}
