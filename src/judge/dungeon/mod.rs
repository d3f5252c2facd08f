//! Dungeon Master: the fewest minutes from `S` to `E` in a block of cells, with six ways to step.
//!
//! A tiny dungeon goes to `small`, and any other to `search`.

pub mod corridor;
pub mod detour;
pub mod grid;
pub mod parse;
mod search;
pub mod small;
mod sweep;
pub mod turn;
pub mod wave;
pub mod wide;

use self::grid::{Dungeon, Point};
use self::search::Memory;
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
    is_small: bool,
    small: Small,
    dungeon: Dungeon,
    memory: Memory,
}

impl Solver {
    /// Reads the next case, or the terminator.
    #[inline(always)]
    pub fn read(&mut self, reader: &mut Reader) -> Result<Turn> {
        let place = reader.place();
        self.size = [0; 3];
        self.size = parse::size(reader)?;
        if self.size[0] == 0 {
            return Ok(Turn::Stop);
        }
        self.is_small = self.small.read(reader, self.size);
        if !self.is_small {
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
        if self.is_small {
            self.small.character(point)
        } else {
            self.dungeon.character(point)
        }
    }

    /// Prints the judge's line for the case just read.
    pub fn answer(&mut self, output: &mut Output) -> io::Result<()> {
        let Solver {
            is_small,
            small,
            dungeon,
            memory,
            ..
        } = self;
        match if *is_small {
            small.fewest_minutes()
        } else {
            search::fewest_minutes(dungeon, memory)
        } {
            Some(minutes) => {
                output.text(b"Escaped in ")?;
                output.number(minutes)?;
                output.text(b" minute(s).\n")
            }
            None => output.text(b"Trapped!\n"),
        }
    }
}
