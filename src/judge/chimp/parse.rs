//! Reads a map and checks every byte of it.
//!
//! Rows laid out as judges write them are checked and copied 32 cells at a time (`plain_rows`). A row
//! that is laid out in another way, is wrong, or is not all in the buffer goes to `any_row`, which
//! alone gives errors.

use super::super::cases::Turn;
use super::super::error::{Place, Result};
use super::super::reader::{Reader, Symbol, plain_line_end};
use super::super::vector::{BLOCK, Vectors};
use super::map::{Map, WALL};
use super::oddity;

pub const MIN_SIDE: usize = 3;
pub const MAX_SIDE: usize = 10_000;
pub const MAX_CELLS: usize = 4_000_000;

/// Reads a case into `map`, or reads the terminator.
pub fn read(reader: &mut Reader, map: &mut Map) -> Result<Turn> {
    if at_terminator(reader)? {
        reader.advance(2);
        return Ok(Turn::Stop);
    }
    let (corner, mut cols) = (reader.place(), 0);
    while cols < MAX_SIDE && matches!(reader.symbol(cols)?.0, Symbol::Char(_)) {
        cols += 1;
    }
    map.clear(cols);
    map.starts.push((0, corner.column));
    loop {
        vectorised!(|vectors| plain_rows(vectors, reader, map));
        // Either problem's terminator may come with no blank line before it.
        match reader.skip_blanks()? {
            Symbol::Char(b'-') if at_terminator(reader)? => break,
            Symbol::Char(b'0') if map.rows > 0 && reader.holds(0, b"0 0 0")? => break,
            Symbol::Char(_) => any_row(reader, map)?,
            _ => break,
        }
    }
    if map.rows < MIN_SIDE || map.cols < MIN_SIDE {
        let found = format!("a map of {}x{} cells", map.rows, map.cols);
        return Err(corner.refuse(&found, &format!("at least {MIN_SIDE}x{MIN_SIDE}")));
    }
    map.close();

    if map
        .starts
        .iter()
        .any(|start| map.row(start.0).contains(&b'0'))
        || !oddity::is_regular(map)
    {
        let (row, col, what) = oddity::first(map);
        let column = map
            .starts
            .iter()
            .find(|start| start.0 == row)
            .map_or(1, |start| start.1);
        let place = Place {
            line: corner.line + row as u64,
            column: column + col as u64,
            ..corner
        };
        reader.output.report(&place.warn(what))?;
    }
    Ok(Turn::Case)
}

/// Reads a row and its line end.
fn any_row(reader: &mut Reader, map: &mut Map) -> Result<()> {
    let (place, mut width) = (reader.place(), 0);
    if !has_room(map) {
        let found = format!("row {} of a map {} wide", map.rows + 1, map.cols);
        return Err(place.refuse(
            &found,
            &format!("at most {MAX_SIDE} rows and {MAX_CELLS} cells"),
        ));
    }
    while let Symbol::Char(cell) = reader.peek()? {
        if !matches!(cell, WALL | b'.' | b'0'..=b'9') && !map.note_landmark(cell, map.cells.len()) {
            return Err(reader.unexpected("one of * . 1-9 $ # A-Z"));
        } else if width == map.cols {
            return Err(place.refuse(&format!("a row wider than {width}"), &expected_width(map)));
        }
        map.cells.push(cell);
        reader.advance(1);
        width += 1;
    }
    if let Symbol::Char(_) = reader.skip_blanks()? {
        return Err(reader.unexpected("the line to end: a map's row has no blanks in it"));
    } else if width < map.cols {
        return Err(place.refuse(&format!("a row of width {width}"), &expected_width(map)));
    }
    if let (Symbol::LineEnd, bytes) = reader.symbol(0)? {
        reader.advance_lines(1, bytes);
    }
    map.starts.push((map.rows, place.column));
    map.end_row();
    Ok(())
}

/// Reads rows for as long as each is all cells, none of them a 0, and then a line end.
#[inline(always)]
fn plain_rows(vectors: Vectors, reader: &mut Reader, map: &mut Map) {
    let cols = map.cols;
    while let (Some(text), true) = (reader.buffered().get(..cols + BLOCK), has_room(map)) {
        let gap = plain_line_end(&text[cols..]).len();
        if gap == 0 {
            return;
        }
        let (first, landmarks) = (map.cells.len(), (map.gates.len(), map.treasures.len()));
        let mut col = 0;
        while col < cols {
            let block = &text[col..col + BLOCK];
            let plain = vectors.find(block, WALL, WALL)
                | vectors.find(block, b'.', b'.')
                | vectors.find(block, b'1', b'9');
            let mut others = !plain & (u32::MAX >> (col + BLOCK).saturating_sub(cols));
            while others != 0 {
                let at = col + others.trailing_zeros() as usize;
                if !map.note_landmark(text[at], first + at) {
                    map.cells.truncate(first);
                    map.gates.truncate(landmarks.0);
                    map.treasures.truncate(landmarks.1);
                    return;
                }
                others &= others - 1;
            }
            // A copy of fixed length is one instruction. What it takes too much is cut off below.
            map.cells.extend_from_slice(block);
            col += BLOCK;
        }
        map.cells.truncate(first + cols);
        map.end_row();
        reader.advance_lines(1, cols + gap);
    }
}

/// Whether another row would be within the limits.
#[inline(always)]
fn has_room(map: &Map) -> bool {
    map.rows < MAX_SIDE && (map.rows + 1) * map.cols <= MAX_CELLS
}

#[inline(always)]
pub fn at_terminator(reader: &mut Reader) -> Result<bool> {
    Ok(reader.holds(0, b"--")? && reader.word_ends(2)?)
}

fn expected_width(map: &Map) -> String {
    match map.rows {
        0 => format!("at most {MAX_SIDE} columns"),
        _ => format!("width {}, as the map's first row has", map.cols),
    }
}
