//! Dungeon Master: the fewest minutes from `S` to `E` in a block of cells, six ways to step.

mod corridor;
mod direct;
pub mod grid;
pub mod parse;
pub mod search;
mod small;
mod sweep;
mod wave;
mod wide;

use self::grid::Dungeon;
use self::search::Search;
use super::cases::Turn;
use super::error::Result;
use super::output::Output;
use super::reader::Reader;
use std::io;

/// Keeps its memory from one case to the next.
#[derive(Default)]
pub struct Solver {
    pub dungeon: Dungeon,
    search: Search,
}

impl Solver {
    /// Reads the next case, or the terminator.
    pub fn read(&mut self, reader: &mut Reader) -> Result<Turn> {
        parse::read(reader, &mut self.dungeon)
    }

    /// Prints the judge's line for the case just read.
    pub fn answer(&mut self, output: &mut Output) -> io::Result<()> {
        match self.search.fewest_minutes(&self.dungeon) {
            Some(minutes) => {
                output.text(b"Escaped in ")?;
                output.number(minutes)?;
                output.text(b" minute(s).\n")
            }
            None => output.text(b"Trapped!\n"),
        }
    }
}
