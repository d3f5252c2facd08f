//! Adds the likely cause to a parser's refusal.
//!
//! Each function that takes a `Remark` finds the reader where the refusal left it.

use super::lookahead::{
    begins_like_size, is_digit, is_lone_number, line_of, map_row_width, plainly_starts,
};
use crate::case::{Point, Problem};
use crate::tuned::chimp::parse::MIN_SIDE;
use crate::tuned::error::{Remark, Result};
use crate::tuned::reader::{Reader, Symbol};

const NO_SIZE: &str = "; is the dungeon's size missing?";
const SIZE_IN_TITLE: &str = "; is the dungeon's size missing, or on the title's line?";
const LEFT_OVER: &str = "; is the size missing, or are rows left over because the last dungeon's \
    size is too small? If they are, the answer above may be wrong";
pub const NOT_WHOLE: &str =
    "; unless that is a typing slip, the map may be cut off, or a blank line lost or added";
pub const HEADING_OR_ROW: &str = "; this line may be a heading, or a map's damaged top row";
const DOUBLE_SPACED: &str = "; it looks double-spaced, and a blank line ends a map";
const ON_TITLES_LINE: &str =
    "; the title's line above may hold the case's first line: if so, delete the title";
const MAP_SIZE: &str = "; a map has no size, so delete any numbers above one";
const COUNT: &str = "; the first line may be a count of cases, which neither problem has";

/// How a stream opens, which may be why its first case is refused.
#[derive(Clone, Copy, Default)]
pub struct Opening {
    /// Whether the case is directly below a title that was skipped.
    pub is_below_title: bool,
    /// Whether the case's first line is one number.
    pub is_lone_number: bool,
}

/// Refuses the other problem's input, or a size above a map, rather than have an alphabet blamed.
#[cold]
pub fn refuse_other_problem(reader: &mut Reader, wanted: Problem) -> Result<()> {
    let other = wanted.other();
    let is_in_size = |symbol| is_digit(symbol) || symbol == Symbol::Blank;
    let cause = if plainly_starts(other, reader)? {
        &format!("; it looks like the other problem, {}", other.name())
    } else if line_of(reader, 0, is_in_size)?.is_some() && !is_lone_number(reader)? {
        MAP_SIZE
    } else {
        return Ok(());
    };
    Err(reader.unexpected(&format!("{}{cause}", start_of(wanted))))
}

pub fn start_of(problem: Problem) -> &'static str {
    match problem {
        Problem::Dungeon => "a dungeon's size",
        Problem::Chimp => "a map",
    }
}

/// For a dungeon's size whose `first` byte is no digit.
#[cold]
pub fn bad_size(remark: &mut Remark, first: u8, opening: Opening, is_below_dungeon: bool) {
    remark.text += match first {
        b'-' | b'+' => "",
        _ if is_below_dungeon => LEFT_OVER,
        _ if opening.is_below_title => SIZE_IN_TITLE,
        _ => NO_SIZE,
    };
}

/// For a dungeon's size that broke off. One number alone is likelier a count of cases.
#[cold]
pub fn size_of_map(remark: &mut Remark, reader: &mut Reader, opening: Opening) -> Result<()> {
    let may_be_at_map = !opening.is_lone_number && !begins_like_size(reader, 0)?;
    if may_be_at_map && plainly_starts(Problem::Chimp, reader)? {
        remark.text += MAP_SIZE;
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

/// For a map that is too small, or not whole.
#[cold]
pub fn bad_shape(
    remark: &mut Remark,
    reader: &mut Reader,
    opening: Opening,
    [_, rows, cols]: Point,
) -> Result<()> {
    if cols < MIN_SIDE {
        return Ok(());
    }
    if rows == 1 {
        // A lone row, a blank line and a row of its width is double spacing.
        reader.skip_space()?;
        if map_row_width(reader, 0)? == Some(cols) {
            remark.text += DOUBLE_SPACED;
        }
        return Ok(());
    }
    remark.text += NOT_WHOLE;
    if opening.is_below_title {
        remark.text += ON_TITLES_LINE;
    }
    Ok(())
}

/// For any refusal.
#[cold]
pub fn count_of_cases(remark: &mut Remark, opening: Opening) {
    if opening.is_lone_number {
        remark.text += COUNT;
    }
}
