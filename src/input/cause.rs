//! Adds the likely cause to a parser's refusal.
//!
//! Each function finds the reader where the refusal left it.

use super::ahead::{block_has, is_only_in_maps, map_row_width};
use crate::case::Point;
use crate::judge::chimp::parse::MIN_SIDE;
use crate::judge::error::{Remark, Result};
use crate::judge::reader::Reader;

const DOTS: &str = "dots: web pages put it in place of three or four of them, so retype those";
const DASHES: &str = "the terminator: web pages put it in place of --, so retype that";
const BACKSLASH: &str = "a cell: web pages put a backslash before $, * or #, so delete it";
const FENCE: &str = "no Markdown fence before the terminator: delete it";
/// What web pages leave in a sample. It cannot be undone safely, so the message says what to do.
const DAMAGE: [(&str, &str); 5] = [
    ("…", DOTS),
    ("–", DASHES),
    ("—", DASHES),
    ("\\", BACKSLASH),
    ("```", FENCE),
];

const NO_SIZE: &str = "; is the dungeon's size missing?";
const SIZE_IN_TITLE: &str = "; is the dungeon's size missing, or on the title's line?";
const LEFT_OVER: &str =
    "; is the size missing, or are rows left over because the last dungeon's size is too small?";
const STONE_IN_CORNER: &str = "; if this is a map with a stone in its corner, pass --problem chimp";
pub const HEADING_OR_ROW: &str = "; this line may be a heading, or a map's damaged top row";
const DOUBLE_SPACED: &str = "; it looks double-spaced, and a blank line ends a map";
pub const ON_TITLES_LINE: &str =
    "; the title's line above may hold the case's first line: if so, delete the title";
pub const SIZE_BELOW_ROWS: &str = "a map's row or a blank line; \
    either the rows above are a dungeon that lacks its own size, or a blank line is missing";
const COUNT: &str = "; the first line may be a count of cases, which neither problem has";

/// How a stream opens, which may be why its first case is refused.
#[derive(Clone, Copy, Default)]
pub struct Opening {
    /// Whether the case is directly below a title that was skipped.
    pub is_below_title: bool,
    /// How many digits the case's first line has, if it is one number.
    pub lone_number: Option<usize>,
}

/// Rewords a refusal that points at a web page's damage, and says whether it did.
#[cold]
pub fn damage(remark: &mut Remark, reader: &mut Reader) -> Result<bool> {
    if remark.place == reader.place()
        && let Some((found, expected)) = damage_here(reader)?
    {
        remark.text = format!("found \"{found}\", expected {expected}");
        return Ok(true);
    }
    Ok(false)
}

pub fn damage_here(reader: &mut Reader) -> Result<Option<(&'static str, &'static str)>> {
    for (found, expected) in DAMAGE {
        if reader.holds(0, found.as_bytes())? {
            return Ok(Some((found, expected)));
        }
    }
    Ok(None)
}

/// For a dungeon's size. `first` is the case's first byte.
#[cold]
pub fn bad_size(
    remark: &mut Remark,
    reader: &mut Reader,
    first: u8,
    opening: Opening,
    maps_are_read: bool,
) -> Result<()> {
    let is_number = matches!(first, b'0'..=b'9' | b'-' | b'+');
    if !is_number {
        remark.text += match reader.case {
            1 if opening.is_below_title => SIZE_IN_TITLE,
            1 => NO_SIZE,
            _ => LEFT_OVER,
        };
        return Ok(());
    }
    // A number is a map's top row only if the line that was refused is as wide.
    let is_count =
        opening.lone_number.is_some() && opening.lone_number != map_row_width(reader, 0)?;
    if maps_are_read && !is_count && block_has(reader, is_only_in_maps)? {
        remark.text += STONE_IN_CORNER;
    }
    Ok(())
}

/// For a character that does not belong in a map. `first` is the case's first byte.
#[cold]
pub fn heading(remark: &mut Remark, reader: &Reader, first: u8, [_, rows_read, _]: Point) {
    let is_in_top_row = rows_read == 0 && remark.place == reader.place();
    if is_in_top_row && !first.is_ascii_digit() {
        remark.text += HEADING_OR_ROW;
    }
}

/// For a map that is too small. A lone row, a blank line and a row of its width is double spacing.
#[cold]
pub fn small_map(
    remark: &mut Remark,
    reader: &mut Reader,
    opening: Opening,
    [_, rows, cols]: Point,
) -> Result<()> {
    if rows == 1 && cols >= MIN_SIDE {
        reader.skip_space()?;
        if map_row_width(reader, 0)? == Some(cols) {
            remark.text += DOUBLE_SPACED;
        }
    } else if opening.is_below_title && cols >= MIN_SIDE {
        remark.text += ON_TITLES_LINE;
    }
    Ok(())
}

/// For any refusal.
#[cold]
pub fn count_of_cases(remark: &mut Remark, opening: Opening) {
    if opening.lone_number.is_some() {
        remark.text += COUNT;
    }
}
