//! Finds a case in text that is about to be passed over, so that it is not lost unseen.
//!
//! These tests are loose, since a case that a web page has damaged counts too. A badly damaged one
//! is still missed, and is then only warned of, with the text that it is in. None consumes anything.

use crate::input::lookahead::{
    LOOK_AHEAD_BYTES, is_digit, is_dungeon_cell, is_only_in_maps, map_row_width, next_line, pass,
    pass_size, pass_space,
};
use crate::tuned::chimp::parse::MIN_SIDE;
use crate::tuned::error::Result;
use crate::tuned::reader::{Reader, Symbol};

/// What the rest of the input has that must not be passed over, in words.
#[cold]
pub fn in_rest(reader: &mut Reader) -> Result<Option<&'static str>> {
    let mut ahead = 0;
    while reader.byte(ahead)?.is_some() {
        if ahead >= LOOK_AHEAD_BYTES {
            return Ok(Some("too much text to search for a case"));
        }
        if line_has_dungeon(reader, ahead)? || map_starts(reader, ahead)? {
            return Ok(Some("a case"));
        }
        ahead = next_line(reader, ahead)?;
    }
    Ok(None)
}

/// Whether `rest` may be UTF-16 that was read as UTF-8, in which no case can be seen.
pub fn has_text_after_nul(rest: &[u8]) -> bool {
    let is_text = |c: char| !c.is_whitespace() && !c.is_control();
    let rest = String::from_utf8_lossy(rest);
    rest.split('\0').skip(1).any(|s| s.starts_with(is_text))
}

/// Whether a dungeon starts anywhere on the line, from `ahead` on.
pub fn line_has_dungeon(reader: &mut Reader, mut ahead: usize) -> Result<bool> {
    let is_text = |symbol| !is_digit(symbol) && symbol != Symbol::LineEnd;
    loop {
        pass(reader, &mut ahead, is_text)?;
        let number = ahead;
        if pass(reader, &mut ahead, is_digit)? == 0 {
            return Ok(false);
        }
        if dungeon_starts(reader, number)? {
            return Ok(true);
        }
    }
}

/// Whether a size and then cells start `ahead` bytes on. Three numbers alone may be maps' answers.
fn dungeon_starts(reader: &mut Reader, mut ahead: usize) -> Result<bool> {
    if !pass_size(reader, &mut ahead)? {
        return Ok(false);
    }
    pass_space(reader, &mut ahead)?;
    // `## Input` begins with rock, so there the next word decides.
    let is_rock = |symbol| symbol == Symbol::Char(b'#');
    let mut after_rock = ahead;
    pass(reader, &mut after_rock, is_rock)?;
    if let (Symbol::Blank, _) = reader.symbol(after_rock)? {
        ahead = after_rock;
        pass_space(reader, &mut ahead)?;
    }
    let is_cell = |symbol| matches!(symbol, Symbol::Char(cell) if is_dungeon_cell(cell));
    let cells = pass(reader, &mut ahead, is_cell)?;
    // `Sample` and `#*#` only begin as a dungeon's row does.
    let is_in_other_word = |byte: u8| byte.is_ascii_alphanumeric() || is_only_in_maps(byte);
    Ok(cells > 0 && !reader.byte(ahead)?.is_some_and(is_in_other_word))
}

/// Whether two rows of a map start `ahead` bytes on, perhaps with a damaged one between them.
/// One row alone may be a rule, `***`, and rows with no `*` or `$` may be answers.
fn map_starts(reader: &mut Reader, ahead: usize) -> Result<bool> {
    let Some(width @ MIN_SIDE..) = map_row_width(reader, ahead)? else {
        return Ok(false);
    };
    let second = next_line(reader, ahead)?;
    let third = next_line(reader, second)?;
    for below in [second, third] {
        if map_row_width(reader, below)? == Some(width) {
            let rows = &reader.buffered()[ahead..below + width];
            if rows.iter().copied().any(is_only_in_maps) {
                return Ok(true);
            }
        }
    }
    Ok(false)
}
