//! Decides which problem each case of a stream belongs to, and where the stream ends.
//!
//! A digit begins a dungeon, and anything else a map. A terminator ends its own problem, and reading
//! goes on only if the other problem plainly comes next. So one problem's file gives just what a
//! judge expects, and the two problems' files can be joined with `cat`.

use super::ahead::{block_has, is_only_in_maps, plainly_starts};
use super::{cause, title};
use crate::case::{Case, Point, Problem};
use crate::judge::cases::Turn;
use crate::judge::chimp::map::WALL;
use crate::judge::error::{Error, Result};
use crate::judge::output::Output;
use crate::judge::reader::Reader;
use crate::judge::{chimp, dungeon};
use std::io;

#[derive(Clone, Copy, Default)]
pub struct Rules {
    /// Read every case as this problem, and stop at its terminator.
    pub only: Option<Problem>,
    /// Someone is typing, so stop at either terminator rather than wait for more.
    pub typed: bool,
    /// Refuse whatever the statement does not describe.
    pub strict: bool,
}

impl Rules {
    pub fn only(problem: Problem) -> Rules {
        Rules {
            only: Some(problem),
            ..Rules::default()
        }
    }
}

#[derive(Default)]
pub struct Dispatcher {
    rules: Rules,
    ended: Vec<Problem>,
    /// The problem of the case just read, unless a terminator came after it.
    last: Option<Problem>,
    dungeon: dungeon::Solver,
    chimp: chimp::Solver,
}

impl Dispatcher {
    pub fn new(rules: Rules) -> Self {
        Dispatcher {
            rules,
            ..Dispatcher::default()
        }
    }

    /// Reads the case whose first character is next, passing over a terminator if the rules allow.
    pub fn read(&mut self, reader: &mut Reader) -> Result<Option<Problem>> {
        let mut after_terminator = false;
        if reader.case == 1 {
            title::skip(reader)?;
        }
        while let Some(first) = reader.byte(0)? {
            let problem = self.recognise(reader, first)?;
            if self.ended.contains(&problem)
                || (after_terminator && !plainly_starts(problem, reader)?)
            {
                let text = "ignoring the rest, which follows a terminator (several files can be passed as arguments)";
                reader.output.report(&reader.place().warn(text))?;
                return Ok(None);
            }
            let turn = match problem {
                Problem::Dungeon => self.dungeon.read(reader),
                Problem::Chimp => title::refuse(reader).and_then(|()| self.chimp.read(reader)),
            };
            let turn = match turn {
                Ok(turn) => turn,
                Err(error) => return Err(self.with_cause(error, problem, first, reader)?),
            };
            self.last = Some(problem).filter(|_| turn == Turn::Case);
            if turn == Turn::Case {
                return Ok(Some(problem));
            }
            if self.rules.only.is_some() || self.rules.typed {
                return Ok(None);
            }
            reader.skip_space()?;
            self.ended.push(problem);
            after_terminator = true;
        }
        Ok(None)
    }

    /// Prints the judge's line for the case just read.
    pub fn answer(&mut self, problem: Problem, output: &mut Output) -> io::Result<()> {
        match problem {
            Problem::Dungeon => self.dungeon.answer(output),
            Problem::Chimp => self.chimp.answer(output),
        }
    }

    /// The size of the case just read.
    pub fn size(&self, problem: Problem) -> Point {
        match problem {
            Problem::Dungeon => self.dungeon.size(),
            Problem::Chimp => self.chimp.size(),
        }
    }

    /// A copy of the case just read.
    pub fn case(&self, problem: Problem) -> Case {
        Case::from_fn(problem, self.size(problem), |point| match problem {
            Problem::Dungeon => self.dungeon.cell(point),
            Problem::Chimp => self.chimp.cell(point),
        })
    }

    fn recognise(&self, reader: &mut Reader, first: u8) -> Result<Problem> {
        if let Some(problem) = self.rules.only {
            return Ok(problem);
        }
        // A signed size, left-over rows and rows with no size are all best refused as a bad size.
        let is_dungeon = match (first, self.last) {
            (b'0'..=b'9', _) => true,
            (WALL, _) => false,
            (b'-' | b'+', _) => matches!(reader.byte(1)?, Some(b'0'..=b'9')),
            (_, Some(Problem::Dungeon)) => !block_has(reader, is_only_in_maps)?,
            // The 0 is a terminator's. After a map, gates alone are likelier another map.
            _ => {
                !block_has(reader, |cell| !b"#.SEse0".contains(&cell))?
                    && (reader.case == 1 || block_has(reader, |cell| b"SEse".contains(&cell))?)
            }
        };
        Ok(if is_dungeon {
            Problem::Dungeon
        } else {
            Problem::Chimp
        })
    }

    #[cold]
    fn with_cause(
        &self,
        mut error: Box<Error>,
        problem: Problem,
        first: u8,
        reader: &mut Reader,
    ) -> Result<Box<Error>> {
        if let Error::Refused(remark) = &mut *error
            && !cause::damage(remark, reader)?
        {
            match (problem, self.size(problem)) {
                (Problem::Dungeon, [0, 0, 0]) => {
                    cause::bad_size(remark, reader, first, self.rules.only.is_none())?
                }
                (Problem::Dungeon, _) => {}
                (Problem::Chimp, size) => cause::double_spacing(remark, reader, size)?,
            }
        }
        Ok(error)
    }
}
