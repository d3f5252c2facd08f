//! Adds the likely cause to a parser's refusal. Each function finds the reader where the refusal left it.

use super::ahead::{block_has, is_only_in_maps};
use crate::case::Point;
use crate::judge::chimp::parse::MIN_SIDE;
use crate::judge::error::{Remark, Result};
use crate::judge::reader::Reader;

/// What web pages leave in a sample. It cannot be undone safely, so the message says what to retype.
const DAMAGE: [(&str, &str); 5] = [
    (
        "…",
        "dots: web pages put it in place of three or four of them, so retype those",
    ),
    ("–", DASHES),
    ("—", DASHES),
    (
        "\\",
        "a cell: web pages put a backslash before $, * or #, so delete it",
    ),
    ("```", "no Markdown fence before the terminator: delete it"),
];
const DASHES: &str = "the terminator: web pages put it in place of --, so retype that";

/// Rewords a refusal that points at a web page's damage, and says whether it did.
pub fn damage(remark: &mut Remark, reader: &mut Reader) -> Result<bool> {
    for (found, expected) in DAMAGE {
        if remark.place == reader.place() && reader.holds(0, found.as_bytes())? {
            remark.text = format!("found \"{found}\", expected {expected}");
            return Ok(true);
        }
    }
    Ok(false)
}

/// For a refused size. `first` is the case's first byte.
pub fn bad_size(
    remark: &mut Remark,
    reader: &mut Reader,
    first: u8,
    may_be_map: bool,
) -> Result<()> {
    if !matches!(first, b'0'..=b'9' | b'-' | b'+') {
        remark.text += match reader.case {
            1 => "; is the dungeon's size missing?",
            _ => {
                "; is the size missing, or are rows left over because the last dungeon's size is too small?"
            }
        };
    } else if may_be_map && block_has(reader, is_only_in_maps)? {
        remark.text += "; if this is a map with a stone in its corner, pass --problem chimp";
    }
    Ok(())
}

/// For a map that was refused at this size: a lone row, a blank line, and another row of its width?
pub fn double_spacing(
    remark: &mut Remark,
    reader: &mut Reader,
    [_, rows, cols]: Point,
) -> Result<()> {
    if rows == 1 && cols >= MIN_SIDE && remark.text.starts_with("found a map of") {
        reader.skip_space()?;
        let mut width = 0;
        while width <= cols && !reader.word_ends(width)? {
            width += 1;
        }
        if width == cols {
            remark.text += "; it looks double-spaced, and a blank line ends a map";
        }
    }
    Ok(())
}
