//! Treasure of the Chimp Island: the fewest days from any gate to `$`, digging or bombing stones.
//!
//! `parse` reads a `map`, and `search` solves it.
//!
//! A judge's data cannot be mended, so a map whose cells break the statement is answered here, as
//! most public solutions answer it. A gate inside is a gate, a border cell can be entered, and a
//! `0` costs nothing. Of several `$` the cheapest counts, and with none the answer is `IMPOSSIBLE`.

pub mod bound;
pub mod cell;
pub mod dijkstra;
pub mod map;
pub mod parse;
pub mod pass;
mod search;
pub mod slot;

use self::map::Map;
use self::search::Search;
use super::cases::Found;
use super::error::Result;
use super::output::Output;
use super::reader::Reader;
use std::io;

/// Keeps its memory from one case to the next.
#[derive(Default)]
pub struct Solver {
    /// Without this, only a blank line, a terminator or the end of the input ends a map.
    pub ends_early: Option<parse::EndsEarly>,
    map: Map,
    search: Search,
}

impl Solver {
    /// Reads the next case, or the terminator.
    pub fn read(&mut self, reader: &mut Reader) -> Result<Found> {
        parse::read(reader, &mut self.map, self.ends_early)
    }

    /// The case just read.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// The levels, rows and columns of the case just read.
    pub fn size(&self) -> [usize; 3] {
        self.map.size()
    }

    /// A character of the case just read.
    pub fn cell(&self, [_, row, col]: [usize; 3]) -> u8 {
        self.map.row(row)[col]
    }

    /// Prints the judge's line for the case just read.
    pub fn answer(&mut self, output: &mut Output) -> io::Result<()> {
        match self.search.fewest_days(&self.map) {
            Some(days) => {
                output.number(days)?;
                output.text(b"\n")
            }
            None => output.text(b"IMPOSSIBLE\n"),
        }
    }
}
