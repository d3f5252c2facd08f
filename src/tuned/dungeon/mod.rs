//! Dungeon Master: the fewest minutes from `S` to `E` in a block of cells, with six ways to step.
//!
//! A tiny dungeon goes to `small`. `parse` reads any other into a `grid`, for `search`.

pub mod corridor;
pub mod detour;
pub mod grid;
pub mod parse;
mod ring;
mod search;
pub mod size;
pub mod small;
mod sweep;
pub mod turn;
pub mod wave;
pub mod wide;
mod word;

use self::grid::{Dungeon, Point};
use self::search::Memory;
use self::small::Small;
use super::cases::Found;
use super::error::{Error, Place, Result};
use super::output::Output;
use super::reader::Reader;
use std::io;

/// If there is no memory for a larger dungeon the process aborts, so earlier answers go out first.
const LARGE_CELLS: usize = 100_000;

/// May refuse a swapped size, by looking ahead. `small` needs none: it checks every line end.
pub type CheckSwap = fn(&mut Reader, Point, Place) -> Result<()>;

/// Keeps its memory from one case to the next.
#[derive(Default)]
pub struct Solver {
    pub check_swap: Option<CheckSwap>,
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
    pub fn read(&mut self, reader: &mut Reader) -> Result<Found> {
        let place = reader.place();
        self.size = match size::read(reader).map_err(Error::about_shape)? {
            Some(size) => size,
            None => return Ok(Found::Terminator),
        };
        self.is_small = self.small.read(reader, self.size);
        if !self.is_small {
            if let Some(check_swap) = self.check_swap {
                check_swap(reader, self.size, place)?;
            }
            if self.size.iter().product::<usize>() > LARGE_CELLS {
                reader.output.flush()?;
            }
            parse::cells(reader, self.size, place, &mut self.dungeon)?;
        }
        Ok(Found::Case)
    }

    /// The levels, rows and columns of the case just read.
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
        let minutes = if self.is_small {
            self.small.fewest_minutes()
        } else {
            search::fewest_minutes(&self.dungeon, &mut self.memory)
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
