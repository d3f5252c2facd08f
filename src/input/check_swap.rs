//! Refuses a dungeon whose size has its levels and rows in the wrong order.
//!
//! Such a dungeon has just the rows that its size asks for, so only its blank lines show the slip.
//! They must show the other reading exactly, which no one lost or added blank line does. The gap
//! between the first two rows is the file's spacing, and only a wider one ends a level.
//!
//! Test: `levels_and_rows_swapped`.

use super::lookahead::LOOK_AHEAD_BYTES;
use crate::case::Point;
use crate::tuned::error::{Place, Result};
use crate::tuned::reader::{Reader, Symbol, plain_line_end};

/// The walk stops at more text than this, so that endless blanks are left for the parser to refuse.
const MOST_BYTES_A_CELL: usize = 8;

/// The reader stands between the size, which is at `place`, and the cells.
pub fn refuse(reader: &mut Reader, [levels, rows, cols]: Point, place: Place) -> Result<()> {
    let may_be_swapped = levels != rows && levels > 1 && rows > 1;
    if !may_be_swapped || !blank_lines_show(reader, [rows, levels, cols])? {
        return Ok(());
    }
    let found = format!("blank lines that show {rows} levels of {levels} rows");
    let expected = format!(
        "{levels} levels of {rows} rows, as the size says; \
         write the size as {rows} {levels} {cols}, or move the blank lines"
    );
    Err(place.refuse(&found, &expected))
}

/// Whether there are wide gaps between the levels of this size, and none within a level.
fn blank_lines_show(reader: &mut Reader, [levels, rows, cols]: Point) -> Result<bool> {
    if differs_at_a_glance(reader.buffered(), rows, cols) {
        return Ok(false);
    }
    let all_cells = levels * rows * cols;
    let mut ahead = 0;
    let mut line_ends = 0;
    let mut spacing = 1;
    let mut cells = 0;
    while cells < all_cells && ahead < LOOK_AHEAD_BYTES + MOST_BYTES_A_CELL * cells {
        let (symbol, bytes) = reader.symbol(ahead)?;
        let starts_level = || cells % (rows * cols) == 0;
        match symbol {
            Symbol::End => break,
            Symbol::Blank => {}
            Symbol::LineEnd if cells == cols => {
                line_ends += 1;
                spacing = line_ends;
            }
            Symbol::LineEnd => line_ends += 1,
            Symbol::Char(_) if cells > 0 && starts_level() != (line_ends > spacing) => break,
            Symbol::Char(_) => {
                cells += 1;
                line_ends = 0;
            }
        }
        ahead += bytes;
    }
    Ok(cells == all_cells)
}

/// Spares a tidy file the walk. True if plain lines show that the first level has not `rows` rows.
fn differs_at_a_glance(mut text: &[u8], rows: usize, cols: usize) -> bool {
    let mut spacing = 1;
    for row in 0..=rows {
        let mut gap = 0;
        while !matches!(text, [b'!'..=b'~', ..]) {
            match plain_line_end(text) {
                [] => return false,
                end => text = &text[end.len()..],
            }
            gap += 1;
        }
        match row {
            _ if gap == 0 => return false,
            1 => spacing = gap,
            2.. if gap > spacing => return row < rows,
            _ => {}
        }
        text = text.get(cols..).unwrap_or_default();
    }
    true
}
