//! Questions about what comes next in a stream. None of them consumes anything.

use crate::case::{DUNGEON_CELLS, Problem};
use crate::tuned::cases::DUNGEON_TERMINATOR;
use crate::tuned::chimp::cell::{TREASURE, WALL, is_cell};
use crate::tuned::chimp::parse::{MAX_CELLS, MIN_SIDE, TERMINATOR, is_terminator};
use crate::tuned::error::Result;
use crate::tuned::reader::{Reader, Symbol};

/// Enough for the largest map and its line ends.
pub const LOOK_AHEAD_BYTES: usize = 2 * MAX_CELLS;

pub fn is_dungeon_cell(cell: u8) -> bool {
    DUNGEON_CELLS.contains(&cell.to_ascii_uppercase())
}

pub fn is_dungeon_end(cell: u8) -> bool {
    Problem::Dungeon.ends().contains(&cell.to_ascii_uppercase())
}

pub fn is_only_in_maps(cell: u8) -> bool {
    cell == WALL || cell == TREASURE
}

pub fn is_digit(symbol: Symbol) -> bool {
    matches!(symbol, Symbol::Char(b'0'..=b'9'))
}

/// Whether a digit starts `ahead` bytes on, with or without a sign.
#[inline]
pub fn begins_like_size(reader: &mut Reader, ahead: usize) -> Result<bool> {
    let unsigned = match reader.byte(ahead)? {
        Some(b'-' | b'+') => reader.byte(ahead + 1)?,
        first => first,
    };
    Ok(matches!(unsigned, Some(b'0'..=b'9')))
}

/// Whether a size starts `ahead` bytes on, rather than a note that only begins like one.
pub fn size_starts(reader: &mut Reader, mut ahead: usize) -> Result<bool> {
    pass_size(reader, &mut ahead)
}

/// Whether a size starts on the next line, and that line could not be a map's row of stones.
pub fn is_size_line(reader: &mut Reader) -> Result<bool> {
    if !begins_like_size(reader, 0)? {
        return Ok(false);
    }
    let could_be_row = map_row_width(reader, 0)?.is_some();
    Ok(!could_be_row && size_starts(reader, 0)?)
}

/// Whether the next line is one number.
pub fn is_lone_number(reader: &mut Reader) -> Result<bool> {
    Ok(line_of(reader, 0, is_digit)?.is_some_and(|digits| digits > 0))
}

/// Whether the line from `ahead` on is `--` and nothing else.
pub fn is_bare_terminator(reader: &mut Reader, ahead: usize) -> Result<bool> {
    Ok(is_terminator(reader, ahead)? && line_ends(reader, ahead + TERMINATOR.len())?)
}

/// Whether the line has only blanks from `ahead` on.
pub fn line_ends(reader: &mut Reader, ahead: usize) -> Result<bool> {
    // `line_of` would wait to see what follows a CR.
    Ok(reader.holds(ahead, b"\r")? || line_of(reader, ahead, |_| false)?.is_some())
}

/// Whether a size, a map's top row or a terminator comes next.
#[cold]
pub fn plainly_starts(problem: Problem, reader: &mut Reader) -> Result<bool> {
    if problem == Problem::Dungeon {
        return size_starts(reader, 0);
    }
    let is_row = map_row_width(reader, 0)?.is_some_and(|width| width >= MIN_SIDE);
    let is_map = is_row && block_has(reader, is_only_in_maps)?;
    Ok(is_map || is_bare_terminator(reader, 0)?)
}

/// Whether a character that is `wanted` comes before the next blank line or terminator.
#[cold]
pub fn block_has(reader: &mut Reader, wanted: impl Fn(u8) -> bool) -> Result<bool> {
    let is_wanted = |symbol| matches!(symbol, Symbol::Char(cell) if wanted(cell));
    let is_other = |symbol| !is_wanted(symbol) && symbol != Symbol::LineEnd;
    let mut ahead = 0;
    loop {
        pass_blanks(reader, &mut ahead)?;
        if is_terminator(reader, ahead)? || reader.holds(ahead, DUNGEON_TERMINATOR.as_bytes())? {
            return Ok(false);
        }
        let others = pass(reader, &mut ahead, is_other)?;
        match reader.symbol(ahead)? {
            (Symbol::LineEnd, bytes) if others > 0 => ahead += bytes,
            (symbol, _) => return Ok(is_wanted(symbol)),
        }
    }
}

/// The width of the line from `ahead` on, if it could be a map's row.
pub fn map_row_width(reader: &mut Reader, ahead: usize) -> Result<Option<usize>> {
    let is_in_maps = |symbol| matches!(symbol, Symbol::Char(cell) if is_cell(cell));
    line_of(reader, ahead, is_in_maps)
}

/// How far on the line ends, or has something other than a dungeon's cells and blanks.
pub fn after_dungeon_cells(reader: &mut Reader, mut ahead: usize) -> Result<usize> {
    let is_in_rows = |symbol| match symbol {
        Symbol::Char(cell) => is_dungeon_cell(cell),
        other => other == Symbol::Blank,
    };
    pass(reader, &mut ahead, is_in_rows)?;
    Ok(ahead)
}

/// How many `wanted` symbols the line has from `ahead` on, if only blanks follow them.
pub fn line_of(
    reader: &mut Reader,
    mut ahead: usize,
    wanted: impl Fn(Symbol) -> bool,
) -> Result<Option<usize>> {
    let count = pass(reader, &mut ahead, wanted)?;
    pass_blanks(reader, &mut ahead)?;
    match reader.symbol(ahead)? {
        (Symbol::Char(_), _) => Ok(None),
        _ => Ok(Some(count)),
    }
}

/// How far on the next line that is not blank has its first character.
pub fn next_line(reader: &mut Reader, mut ahead: usize) -> Result<usize> {
    pass(reader, &mut ahead, |symbol| symbol != Symbol::LineEnd)?;
    pass_space(reader, &mut ahead)?;
    Ok(ahead)
}

/// Moves `ahead` past a size. False if there is none.
pub fn pass_size(reader: &mut Reader, ahead: &mut usize) -> Result<bool> {
    for _ in 0..3 {
        pass_space(reader, ahead)?;
        let digits = pass(reader, ahead, is_digit)?;
        if digits == 0 || !reader.word_ends(*ahead)? {
            return Ok(false);
        }
    }
    Ok(true)
}

pub fn pass_space(reader: &mut Reader, ahead: &mut usize) -> Result<usize> {
    let is_space = |symbol| matches!(symbol, Symbol::Blank | Symbol::LineEnd);
    pass(reader, ahead, is_space)
}

fn pass_blanks(reader: &mut Reader, ahead: &mut usize) -> Result<usize> {
    pass(reader, ahead, |symbol| symbol == Symbol::Blank)
}

/// Moves `ahead` past the symbols that are `wanted`, and returns how many there were.
pub fn pass(
    reader: &mut Reader,
    ahead: &mut usize,
    wanted: impl Fn(Symbol) -> bool,
) -> Result<usize> {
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
