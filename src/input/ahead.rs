//! Questions about what comes next in a stream. None of them consumes anything.

use crate::case::Problem;
use crate::judge::chimp::map::{TREASURE, WALL, is_gate};
use crate::judge::chimp::parse::{MAX_CELLS, MIN_SIDE, at_terminator};
use crate::judge::error::Result;
use crate::judge::reader::{Reader, Symbol};

/// Enough for the largest map and its line ends.
const LOOK_AHEAD_BYTES: usize = 2 * MAX_CELLS;

/// Whether a size starts `ahead` bytes on, rather than a note that only begins like one.
pub fn size_starts(reader: &mut Reader, mut ahead: usize) -> Result<bool> {
    for _ in 0..3 {
        pass_space(reader, &mut ahead)?;
        let digits = pass(reader, &mut ahead, |symbol| {
            matches!(symbol, Symbol::Char(b'0'..=b'9'))
        })?;
        if digits == 0 || !reader.word_ends(ahead)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether a size, a map's top row or a terminator comes next.
#[cold]
pub fn plainly_starts(problem: Problem, reader: &mut Reader) -> Result<bool> {
    if problem == Problem::Dungeon {
        return size_starts(reader, 0);
    }
    let is_row = map_row_width(reader, 0)? >= Some(MIN_SIDE);
    Ok(at_terminator(reader)? || (is_row && block_has(reader, is_only_in_maps)?))
}

pub fn is_map_cell(cell: u8) -> bool {
    is_gate(cell) || cell.is_ascii_digit() || b"*.$".contains(&cell)
}

pub fn is_only_in_maps(cell: u8) -> bool {
    cell == WALL || cell == TREASURE
}

/// Whether a character that is `wanted` comes before the next blank line.
#[cold]
pub fn block_has(reader: &mut Reader, wanted: impl Fn(u8) -> bool) -> Result<bool> {
    let (ahead, is_wanted) = (
        &mut 0,
        |symbol| matches!(symbol, Symbol::Char(cell) if wanted(cell)),
    );
    loop {
        pass(reader, ahead, |symbol| symbol == Symbol::Blank)?;
        let others = pass(reader, ahead, |symbol| {
            !is_wanted(symbol) && symbol != Symbol::LineEnd
        })?;
        match reader.symbol(*ahead)? {
            (Symbol::LineEnd, bytes) if others > 0 => *ahead += bytes,
            (symbol, _) => return Ok(is_wanted(symbol)),
        }
    }
}

/// The width of the line from `ahead` on, if it could be a map's row.
pub fn map_row_width(reader: &mut Reader, ahead: usize) -> Result<Option<usize>> {
    line_of(
        reader,
        ahead,
        |symbol| matches!(symbol, Symbol::Char(cell) if is_map_cell(cell)),
    )
}

/// How many `wanted` symbols the line has from `ahead` on, if only blanks follow them.
pub fn line_of(
    reader: &mut Reader,
    mut ahead: usize,
    wanted: impl Fn(Symbol) -> bool,
) -> Result<Option<usize>> {
    let count = pass(reader, &mut ahead, wanted)?;
    pass(reader, &mut ahead, |symbol| symbol == Symbol::Blank)?;
    Ok((!matches!(reader.symbol(ahead)?.0, Symbol::Char(_))).then_some(count))
}

pub fn pass_space(reader: &mut Reader, ahead: &mut usize) -> Result<usize> {
    pass(reader, ahead, |symbol| {
        matches!(symbol, Symbol::Blank | Symbol::LineEnd)
    })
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
