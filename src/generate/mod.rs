//! Seeded families of inputs, for `gen`, `stress`, the tests and the benchmark alike.
//!
//! A family, a seed and a size must give the same bytes in every release, and a test pins them.

mod chimp;
mod dungeon;
pub mod mixture;
mod passages;
pub mod random;

use crate::case::{Case, Point, Problem};
use crate::judge;
use random::Random;
use std::io::{self, Write};

pub struct Family {
    pub name: &'static str,
    /// The mistake or the cost that it shows up.
    pub exposes: &'static str,
    pub problem: Problem,
    /// The default size.
    pub size: Point,
    /// How many cases a file has by default.
    pub cases: u64,
    /// The least that a dungeon's longest side, or a map's shortest, may be.
    min_side: usize,
    pub make: fn(&mut Random, Point) -> Case,
}

pub fn families() -> impl Iterator<Item = &'static Family> {
    dungeon::FAMILIES.iter().chain(chimp::FAMILIES)
}

impl Family {
    /// Writes a whole input file.
    pub fn write(&self, out: &mut dyn Write, seed: u64, cases: u64, size: Point) -> io::Result<()> {
        let mut random = Random::new(seed);
        for _ in 0..cases {
            out.write_all(&(self.make)(&mut random, size).text())?;
        }
        out.write_all(self.problem.terminator())
    }

    /// Reads `LxRxC` or `RxC`. The error is a message for the user.
    pub fn parse_size(&self, text: &str) -> Result<Point, String> {
        let sides: Option<Vec<usize>> = text
            .split(['x', 'X'])
            .map(|side| side.parse().ok())
            .collect();
        let size = match (self.problem, sides.as_deref()) {
            (Problem::Dungeon, Some(&[levels, rows, cols])) => [levels, rows, cols],
            (Problem::Chimp, Some(&[rows, cols])) => [1, rows, cols],
            (Problem::Dungeon, _) => {
                return Err(format!(
                    "{} takes a size like 3x4x5, not {text:?}",
                    self.name
                ));
            }
            (Problem::Chimp, _) => {
                return Err(format!(
                    "{} takes a size like 8x15, not {text:?}",
                    self.name
                ));
            }
        };
        self.check(size).map(|()| size)
    }

    /// Whether the family can be made at this size, and `spelunk` would read it.
    pub fn check(&self, size: Point) -> Result<(), String> {
        let longest = size.into_iter().max().unwrap_or(0);
        let (side, which, max_side, max_cells) = match self.problem {
            Problem::Dungeon => (
                longest,
                "one side",
                judge::dungeon::parse::MAX_SIDE,
                judge::dungeon::parse::MAX_CELLS,
            ),
            Problem::Chimp => (
                size[1].min(size[2]),
                "both sides",
                judge::chimp::parse::MAX_SIDE,
                judge::chimp::parse::MAX_CELLS as u64,
            ),
        };
        if size.contains(&0) || side < self.min_side {
            Err(format!(
                "{} needs {which} to be at least {}, and none to be 0",
                self.name, self.min_side
            ))
        } else if longest > max_side
            || size.iter().map(|&side| side as u64).product::<u64>() > max_cells
        {
            Err(format!(
                "{} allows at most {max_side} cells a side and {max_cells} in all",
                self.name
            ))
        } else {
            Ok(())
        }
    }
}
