//! The two tuned solvers side by side, each of which holds the last case that it read.

use super::{check_map, check_swap};
use crate::case::{Point, Problem};
use crate::tuned::cases::Found;
use crate::tuned::error::Result;
use crate::tuned::output::Output;
use crate::tuned::reader::Reader;
use crate::tuned::{chimp, dungeon};
use std::io;

pub struct Solvers {
    dungeon: dungeon::Solver,
    chimp: chimp::Solver,
}

impl Solvers {
    pub fn new() -> Solvers {
        let mut chimp = chimp::Solver::default();
        chimp.ends_early = Some(check_map::ends_early);
        let mut dungeon = dungeon::Solver::default();
        dungeon.check_swap = Some(check_swap::refuse);
        Solvers { dungeon, chimp }
    }

    #[inline(always)]
    pub fn read(&mut self, problem: Problem, reader: &mut Reader) -> Result<Found> {
        match problem {
            Problem::Dungeon => self.dungeon.read(reader),
            Problem::Chimp => check_map::read(reader, &mut self.chimp),
        }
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
