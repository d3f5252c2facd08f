//! Dungeon Master: the fewest minutes from `S` to `E` in a block of cells, with six ways to step.

pub mod corridor;
pub mod direct;
pub mod grid;
pub mod parse;
mod search;
pub mod small;
mod sweep;
pub mod wave;
pub mod wide;

use self::grid::{Dungeon, Point};
use self::search::Search;
use self::small::Small;
use super::cases::Turn;
use super::error::Result;
use super::output::Output;
use super::reader::Reader;
use std::io;

/// Keeps its memory from one case to the next.
#[derive(Default)]
pub struct Solver {
    /// The case just read: its size, and its cells in `small` or else in `dungeon`.
    size: Point,
    small: Option<Small>,
    dungeon: Dungeon,
    search: Search,
}

impl Solver {
    /// Reads the next case, or the terminator.
    pub fn read(&mut self, reader: &mut Reader) -> Result<Turn> {
        let place = reader.place();
        self.size = [0; 3];
        self.size = parse::size(reader)?;
        if self.size == [0; 3] {
            return Ok(Turn::Stop);
        }
        self.small = Small::read(reader, self.size);
        if self.small.is_none() {
            parse::cells(reader, self.size, place, &mut self.dungeon)?;
        }
        Ok(Turn::Case)
    }

    /// The levels, rows and columns of the case just read; all 0 if its size was refused.
    pub fn size(&self) -> Point {
        self.size
    }

    /// A character of the case just read.
    pub fn cell(&self, point: Point) -> u8 {
        self.small.map_or_else(|| self.dungeon.character(point), |small| small.character(point))
    }

    /// Prints the judge's line for the case just read.
    pub fn answer(&mut self, output: &mut Output) -> io::Result<()> {
        let minutes = match &self.small {
            Some(small) => small.fewest_minutes(),
            None => self.search.fewest_minutes(&self.dungeon),
        };
        match minutes {
            Some(minutes) => {
                output.text(b"Escaped in ")?;
                output.number(minutes)?;
                output.text(b" minute(s).\n")
            }
            None => output.text(b"Trapped!\n"),
        }
    }
}
