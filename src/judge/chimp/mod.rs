//! Treasure of the Chimp Island: the fewest days from any gate to `$`, digging or bombing stones.
//!
//! `parse` reads a `map`, and `search` solves it.

pub mod bound;
pub mod cell;
pub mod dijkstra;
pub mod map;
pub mod oddity;
pub mod parse;
pub mod pass;
mod search;
pub mod slot;

use self::map::Map;
use self::oddity::Oddity;
use self::search::Search;
use super::cases::Found;
use super::error::Result;
use super::output::Output;
use super::reader::Reader;
use std::io;

/// Keeps its memory from one case to the next.
#[derive(Default)]
pub struct Solver {
    /// If this is set, text straight below a whole map ends it, as a blank line would.
    pub is_text: Option<parse::IsText>,
    map: Map,
    search: Search,
}

impl Solver {
    /// Reads the next case, or the terminator. An irregular map draws a warning.
    pub fn read(&mut self, reader: &mut Reader) -> Result<Found> {
        self.read_with(reader, |oddity, output| {
            Ok(output.report(&oddity.warning())?)
        })
    }

    /// As `read`, but `if_irregular` decides what becomes of such a map.
    pub fn read_with(
        &mut self,
        reader: &mut Reader,
        if_irregular: fn(Oddity, &mut Output) -> Result<()>,
    ) -> Result<Found> {
        let corner = reader.place();
        let found = parse::read(reader, &mut self.map, self.is_text)?;
        if found == Found::Case && !oddity::is_regular(&self.map) {
            if_irregular(Oddity::of(&self.map, corner), &mut reader.output)?;
        }
        Ok(found)
    }

    /// The levels, rows and columns of the case just read. A map has one level.
    pub fn size(&self) -> [usize; 3] {
        [1, self.map.rows, self.map.cols]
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
