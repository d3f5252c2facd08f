//! Reads a map and checks every byte of it.
//!
//! `any_row` reads a row a character at a time, however it is laid out, and alone gives errors.
//! `plain_row` is its fast path, for rows laid out as judges write them: it checks and copies a
//! block of 32 characters at a time, with vector comparisons. It takes a row only if every byte is
//! as it should be, and leaves any other to `any_row`, so the two cannot disagree.
//!
//! Gain: 3.3x on `chimp-near`.
//! Test: `damaged_input_gives_the_same_answers_and_messages_however_it_arrives`.

use super::super::cases::{DUNGEON_TERMINATOR, Found};
use super::super::error::Result;
use super::super::reader::{Reader, Symbol, plain_line_end};
use super::super::vector::{BLOCK, Vectors, set_bits};
use super::cell::{CORRIDOR, WALL, is_cell};
use super::map::Map;

pub const MIN_SIDE: usize = 3;
pub const MAX_SIDE: usize = 10_000;
pub const MAX_CELLS: usize = 4_000_000;
pub const TERMINATOR: &str = "--";

/// Says whether a map ends above the next line, though that is not blank. It may also refuse that
/// line, in better words than the parser has.
pub type EndsEarly = fn(&mut Reader, &Map) -> Result<bool>;

/// Reads a case into `map`, or reads the terminator.
pub fn read(reader: &mut Reader, map: &mut Map, ends_early: Option<EndsEarly>) -> Result<Found> {
    if is_terminator(reader, 0)? {
        reader.advance(TERMINATOR.len());
        return Ok(Found::Terminator);
    }
    let corner = reader.place();
    map.clear(first_row_width(reader)?);
    loop {
        vectorised!(|vectors| while plain_row(vectors, reader, map) {});
        if is_at_end(reader, map)? {
            break;
        }
        if let Some(ends_early) = ends_early {
            if ends_early(reader, map)? {
                break;
            }
        }
        any_row(reader, map)?;
    }
    if map.rows < MIN_SIDE || map.cols < MIN_SIDE {
        let found = format!("a map of {}x{} cells", map.rows, map.cols);
        let expected = format!("at least {MIN_SIDE}x{MIN_SIDE}");
        return Err(corner.refuse(&found, &expected).about_shape());
    }
    map.close();
    Ok(Found::Case)
}

/// Whether `--` starts `ahead` bytes on. The submissions do not look at the rest of its line.
#[inline(always)]
pub fn is_terminator(reader: &mut Reader, ahead: usize) -> Result<bool> {
    reader.holds(ahead, TERMINATOR.as_bytes())
}

#[inline(always)]
fn first_row_width(reader: &mut Reader) -> Result<usize> {
    let mut width = 0;
    while width < MAX_SIDE && matches!(reader.symbol(width)?, (Symbol::Char(_), _)) {
        width += 1;
    }
    Ok(width)
}

/// A blank line ends a map, and so does either problem's terminator.
#[inline(always)]
fn is_at_end(reader: &mut Reader, map: &Map) -> Result<bool> {
    match reader.skip_blanks()? {
        Symbol::Char(_) if map.rows == 0 => Ok(false),
        Symbol::Char(b'0') => reader.holds(0, DUNGEON_TERMINATOR.as_bytes()),
        Symbol::Char(_) => is_terminator(reader, 0),
        _ => Ok(true),
    }
}

/// Reads a row and its line end.
fn any_row(reader: &mut Reader, map: &mut Map) -> Result<()> {
    let place = reader.place();
    if !has_room(map) {
        let found = format!("row {} of a map {} wide", map.rows + 1, map.cols);
        let expected = format!("at most {MAX_SIDE} rows and {MAX_CELLS} cells");
        return Err(place.refuse(&found, &expected));
    }
    let mut width = 0;
    while let (Symbol::Char(cell), _) = reader.symbol(0)? {
        if !is_cell(cell) {
            return Err(reader.unexpected("one of * . 1-9 $ # A-Z"));
        }
        if width == map.cols {
            return Err(place.refuse(&format!("a row wider than {width}"), &expected_width(map)));
        }
        map.note_landmark(cell, map.cells.len());
        map.has_zero |= cell == b'0';
        map.cells.push(cell);
        reader.advance(1);
        width += 1;
    }
    if let Symbol::Char(_) = reader.skip_blanks()? {
        return Err(reader.unexpected("the line to end: a map's row has no blanks in it"));
    }
    if width < map.cols {
        return Err(place.refuse(&format!("a row of width {width}"), &expected_width(map)));
    }
    if let (Symbol::LineEnd, bytes) = reader.symbol(0)? {
        reader.advance_lines(1, bytes);
    }
    map.end_row();
    Ok(())
}

/// Reads a row if it is all cells, none of them a 0, and then a line end. Otherwise reads nothing.
#[inline(always)]
fn plain_row(vectors: Vectors, reader: &mut Reader, map: &mut Map) -> bool {
    let cols = map.cols;
    let text = match reader.buffered().get(..cols + BLOCK) {
        Some(text) if has_room(map) => text,
        _ => return false,
    };
    let line_end = plain_line_end(&text[cols..]);
    if line_end.is_empty() {
        return false;
    }
    let row_start = map.cells.len();
    let gates_before = map.gates.len();
    let treasures_before = map.treasures.len();
    let mut col = 0;
    while col < cols {
        let block = &text[col..col + BLOCK];
        let past_row = (col + BLOCK).saturating_sub(cols);
        let in_row = u32::MAX >> past_row;
        let stones = vectors.find_range(block, b'1', b'9');
        let common = stones | vectors.find(block, WALL) | vectors.find(block, CORRIDOR);
        for i in set_bits(in_row & !common) {
            if !map.note_landmark(block[i], row_start + col + i) {
                map.cells.truncate(row_start);
                map.gates.truncate(gates_before);
                map.treasures.truncate(treasures_before);
                return false;
            }
        }
        // A copy of fixed length is one instruction. What it takes too much is cut off below.
        map.cells.extend_from_slice(block);
        col += BLOCK;
    }
    map.cells.truncate(row_start + cols);
    map.end_row();
    let bytes = cols + line_end.len();
    reader.advance_lines(1, bytes);
    true
}

/// Whether another row would be within the limits.
#[inline(always)]
fn has_room(map: &Map) -> bool {
    map.rows < MAX_SIDE && (map.rows + 1) * map.cols <= MAX_CELLS
}

fn expected_width(map: &Map) -> String {
    match map.rows {
        0 => format!("at most {MAX_SIDE} columns"),
        _ => format!("width {}, as the map's first row has", map.cols),
    }
}
