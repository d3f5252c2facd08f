//! Reads the three numbers that begin a dungeon.

use super::super::cases::DUNGEON_TERMINATOR;
use super::super::error::Result;
use super::super::reader::Reader;
use super::grid::Point;

pub const MAX_SIDE: usize = 10_000;
pub const MAX_CELLS: u64 = 50_000_000;
/// Leading zeros are allowed, but not without end.
pub const MAX_DIGITS: usize = 20;

/// A size within the limits, or nothing for the terminator's `0 0 0`.
#[inline(always)]
pub fn read(reader: &mut Reader) -> Result<Option<Point>> {
    let place = reader.place();
    let levels = side(reader, "levels", false)?;
    let rows = side(reader, "rows", false)?;
    // Two zeros begin no size, so what is glued to a third only follows the terminator.
    let may_be_glued = levels + rows == 0;
    let cols = side(reader, "columns", may_be_glued)?;
    match levels as u64 * rows as u64 * cols as u64 {
        1..=MAX_CELLS => Ok(Some([levels, rows, cols])),
        _ if levels + rows + cols == 0 => Ok(None),
        _ => {
            let found = format!("the size {levels} {rows} {cols}");
            let expected = format!("1 to {MAX_CELLS} cells, or {DUNGEON_TERMINATOR}");
            Err(place.refuse(&found, &expected))
        }
    }
}

#[inline(always)]
fn side(reader: &mut Reader, name: &str, may_be_glued: bool) -> Result<usize> {
    reader.skip_space()?;
    let mut value = 0;
    let mut digits = 0;
    while let Some(digit @ b'0'..=b'9') = reader.byte(digits)? {
        value = 10 * value + (digit - b'0') as usize;
        digits += 1;
        if value > MAX_SIDE || digits > MAX_DIGITS {
            break;
        }
    }
    let is_side = matches!(digits, 1..=MAX_DIGITS) && value <= MAX_SIDE;
    if !is_side || !(reader.word_ends(digits)? || may_be_glued) {
        return Err(reader.unexpected(&format!("the number of {name}, 1 to {MAX_SIDE}")));
    }
    reader.advance(digits);
    Ok(value)
}
