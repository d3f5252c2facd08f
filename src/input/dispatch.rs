//! Decides which problem each case of a stream belongs to, and where the stream ends.
//!
//! A digit begins a dungeon, and anything else a map. A terminator ends its own problem, and reading
//! goes on only if the other problem plainly comes next. So one problem's file gives just what a
//! judge expects, and the two problems' files can be joined with `cat`.

use crate::case::{Case, Point, Problem};
use crate::judge::cases::Turn;
use crate::judge::chimp::map::{TREASURE, WALL, is_gate};
use crate::judge::chimp::parse::{MAX_CELLS, MIN_SIDE, at_terminator};
use crate::judge::error::Result;
use crate::judge::output::Output;
use crate::judge::reader::{Reader, Symbol};
use crate::judge::{chimp, dungeon};
use std::io;

/// Enough for the largest map and its line ends.
const LOOK_AHEAD_BYTES: usize = 2 * MAX_CELLS;

#[derive(Clone, Copy, Default)]
pub struct Rules {
    /// Read every case as this problem, and stop at its terminator.
    pub only: Option<Problem>,
    /// Someone is typing, so stop at either terminator rather than wait for more.
    pub typed: bool,
}

#[derive(Default)]
pub struct Dispatcher {
    rules: Rules,
    ended: Vec<Problem>,
    after_dungeon: bool,
    dungeon: dungeon::Solver,
    chimp: chimp::Solver,
}

impl Dispatcher {
    pub fn new(rules: Rules) -> Self {
        Dispatcher { rules, ..Dispatcher::default() }
    }

    /// Reads the case whose first character is next, passing over a terminator if the rules allow.
    pub fn read(&mut self, reader: &mut Reader) -> Result<Option<Problem>> {
        let mut after_terminator = false;
        loop {
            let problem = self.recognise(reader)?;
            if self.ended.contains(&problem) || (after_terminator && !plainly_starts(problem, reader)?) {
                let text = "ignoring the rest, which follows a terminator (several files can be passed as arguments)";
                reader.output.report(&reader.place().warn(text))?;
                return Ok(None);
            }
            let turn = match problem {
                Problem::Dungeon => self.dungeon.read(reader)?,
                Problem::Chimp => self.chimp.read(reader)?,
            };
            self.after_dungeon = turn == Turn::Case && problem == Problem::Dungeon;
            if turn == Turn::Case {
                return Ok(Some(problem));
            }
            if self.rules.only.is_some() || self.rules.typed || reader.skip_space()? == Symbol::End {
                return Ok(None);
            }
            self.ended.push(problem);
            after_terminator = true;
        }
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

    fn recognise(&self, reader: &mut Reader) -> Result<Problem> {
        if let Some(problem) = self.rules.only {
            return Ok(problem);
        }
        // A signed size and left-over rows are both wrong. The dungeon's parser can best say why.
        let is_dungeon = match reader.byte(0)? {
            Some(b'0'..=b'9') => true,
            Some(b'-' | b'+') => matches!(reader.byte(1)?, Some(b'0'..=b'9')),
            _ => self.after_dungeon && !block_has_wall_or_treasure(reader)?,
        };
        Ok(if is_dungeon { Problem::Dungeon } else { Problem::Chimp })
    }
}

/// Whether a size, a map's top row or a terminator comes next, rather than a note that only begins like one.
fn plainly_starts(problem: Problem, reader: &mut Reader) -> Result<bool> {
    let ahead = &mut 0;
    if problem == Problem::Dungeon {
        for _ in 0..3 {
            pass(reader, ahead, |symbol| matches!(symbol, Symbol::Blank | Symbol::LineEnd))?;
            let digits = pass(reader, ahead, |symbol| matches!(symbol, Symbol::Char(b'0'..=b'9')))?;
            if digits == 0 || !reader.word_ends(*ahead)? {
                return Ok(false);
            }
        }
        return Ok(true);
    }
    let is_cell = |cell: u8| is_gate(cell) || cell.is_ascii_digit() || b"*.$".contains(&cell);
    let width = pass(reader, ahead, |symbol| matches!(symbol, Symbol::Char(cell) if is_cell(cell)))?;
    pass(reader, ahead, |symbol| symbol == Symbol::Blank)?;
    let is_row = width >= MIN_SIDE && !matches!(reader.symbol(*ahead)?.0, Symbol::Char(_));
    Ok(at_terminator(reader)? || (is_row && block_has_wall_or_treasure(reader)?))
}

/// Whether a `*` or a `$` comes before the next blank line.
fn block_has_wall_or_treasure(reader: &mut Reader) -> Result<bool> {
    let ahead = &mut 0;
    loop {
        pass(reader, ahead, |symbol| symbol == Symbol::Blank)?;
        let others =
            pass(reader, ahead, |symbol| !matches!(symbol, Symbol::Char(WALL | TREASURE) | Symbol::LineEnd))?;
        match reader.symbol(*ahead)? {
            (Symbol::LineEnd, bytes) if others > 0 => *ahead += bytes,
            (symbol, _) => return Ok(matches!(symbol, Symbol::Char(WALL | TREASURE))),
        }
    }
}

/// Moves `ahead` past the symbols that are `wanted`, consuming nothing, and returns how many there were.
fn pass(reader: &mut Reader, ahead: &mut usize, wanted: impl Fn(Symbol) -> bool) -> Result<usize> {
    let mut count = 0;
    loop {
        let (symbol, bytes) = reader.symbol(*ahead)?;
        if symbol == Symbol::End || !wanted(symbol) || *ahead >= LOOK_AHEAD_BYTES {
            return Ok(count);
        }
        *ahead += bytes;
        count += 1;
    }
}
