//! The two tuned solvers side by side, each of which holds the last case that it read.

use super::ahead::is_size_line;
use super::{cause, title};
use crate::case::{Point, Problem};
use crate::judge::cases::Found;
use crate::judge::chimp::parse::MIN_SIDE;
use crate::judge::error::Result;
use crate::judge::output::Output;
use crate::judge::reader::Reader;
use crate::judge::{chimp, dungeon};
use std::io;

pub struct Solvers {
    dungeon: dungeon::Solver,
    chimp: chimp::Solver,
}

impl Solvers {
    pub fn new() -> Solvers {
        let mut chimp = chimp::Solver::default();
        chimp.is_text = Some(is_heading_below);
        let dungeon = dungeon::Solver::default();
        Solvers { dungeon, chimp }
    }

    #[inline(always)]
    pub fn read(&mut self, problem: Problem, reader: &mut Reader) -> Result<Found> {
        match problem {
            Problem::Dungeon => self.dungeon.read(reader),
            Problem::Chimp => self.chimp.read(reader),
        }
    }

    /// Reads the map directly below a title. If the title's line held the case's first line, this
    /// is only the rest of a case. So an irregular one is refused: to answer would be a second guess.
    pub fn read_map_below_title(&mut self, reader: &mut Reader) -> Result<Found> {
        self.chimp.read_with(reader, |oddity, _| {
            let expected = format!("a map as the statement has it{}", cause::ON_TITLES_LINE);
            Err(oddity.place.refuse(oddity.found, &expected))
        })
    }

    pub fn answer(&mut self, problem: Problem, output: &mut Output) -> io::Result<()> {
        match problem {
            Problem::Dungeon => self.dungeon.answer(output),
            Problem::Chimp => self.chimp.answer(output),
        }
    }

    pub fn size(&self, problem: Problem) -> Point {
        match problem {
            Problem::Dungeon => self.dungeon.size(),
            Problem::Chimp => self.chimp.size(),
        }
    }

    pub fn cell(&self, problem: Problem, point: Point) -> u8 {
        match problem {
            Problem::Dungeon => self.dungeon.cell(point),
            Problem::Chimp => self.chimp.cell(point),
        }
    }
}

/// A heading below a map must not cost its answer. A web page's damage may be part of the map.
/// A size is refused here, since the parser would read its first number as a row of stones.
fn is_heading_below(reader: &mut Reader, rows: usize) -> Result<bool> {
    if rows > 0 && is_size_line(reader)? {
        let place = reader.place();
        return Err(place.refuse("a dungeon's size", cause::SIZE_BELOW_ROWS));
    }
    let is_text = rows >= MIN_SIDE && title::is_foreign_to_maps(reader)?;
    Ok(is_text && cause::damage_here(reader)?.is_none())
}
