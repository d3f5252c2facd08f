//! A map is answered only if it is whole: closed all round, with its one `$` and no stray cell.
//!
//! A map has no size above it, so its cells alone show that it was cut off, or run together with
//! the next. They also show where it may end. Nothing below a closed bottom row can change the
//! answer, so a whole map needs no blank line, unless the next line is a row of its width.
//!
//! `Case::flaw` has the rule, and looks at every cell. `is_whole` spares a good map that walk by a
//! counting argument, which needs only the border and what the parser has counted.
//!
//! Gain: 10x on `chimp-near`.
//! Test: `a_map_is_refused_just_when_its_cells_break_the_statement`.

use super::lookahead::{is_size_line, map_row_width};
use crate::case::{Case, Point, Problem, is_legal_on_border};
use crate::tuned::cases::Found;
use crate::tuned::chimp::Solver;
use crate::tuned::chimp::cell::{WALL, is_gate};
use crate::tuned::chimp::map::Map;
use crate::tuned::chimp::parse::MIN_SIDE;
use crate::tuned::error::{Place, Result};
use crate::tuned::reader::Reader;
use std::iter;

const SIZE_BELOW_ROWS: &str = "a map's row or a blank line; \
    either the rows above are a dungeon that lacks its own size, or a blank line is missing";

/// Reads a whole map, or the terminator.
#[inline]
pub fn read(reader: &mut Reader, solver: &mut Solver) -> Result<Found> {
    let corner = reader.place();
    let found = solver.read(reader)?;
    if found == Found::Case && !is_whole(solver.map()) {
        refuse_flaw(solver, corner)?;
    }
    Ok(found)
}

/// Whether `map` ends above the next line, which is neither blank nor a terminator.
pub fn ends_early(reader: &mut Reader, map: &Map) -> Result<bool> {
    let [_, rows, cols] = map.size();
    if has_closed_bottom(map) && map_row_width(reader, 0)? != Some(cols) && is_whole(map) {
        return Ok(true);
    }
    // The parser would read a size's first number as a row of stones.
    if rows > 0 && is_size_line(reader)? {
        return Err(reader.place().refuse("a dungeon's size", SIZE_BELOW_ROWS));
    }
    Ok(false)
}

/// This fails at once for most rows, and so spares them the other tests.
fn has_closed_bottom(map: &Map) -> bool {
    let [_, rows, _] = map.size();
    let bottom = || map.row(rows - 1).iter().copied();
    rows >= MIN_SIDE && bottom().all(is_legal_on_border)
}

/// Whether there is one treasure and no 0, and the gates are the open cells of the border.
#[inline(always)]
fn is_whole(map: &Map) -> bool {
    let mut open_on_border = 0;
    let mut gates_on_border = 0;
    let mut count = |cell: u8| {
        if cell != WALL {
            open_on_border += 1;
            gates_on_border += usize::from(is_gate(cell));
        }
    };
    let [_, rows, cols] = map.size();
    let last_row = rows - 1;
    for (&top, &bottom) in iter::zip(map.row(0), map.row(last_row)) {
        count(top);
        count(bottom);
    }
    for row in (1..last_row).map(|row| map.row(row)) {
        count(row[0]);
        count(row[cols - 1]);
    }
    let is_closed = open_on_border == gates_on_border;
    let has_gate_inside = gates_on_border < map.gate_count();
    is_closed && !has_gate_inside && map.has_one_treasure_and_no_zero()
}

#[cold]
fn refuse_flaw(solver: &Solver, corner: Place) -> Result<()> {
    let case = Case::from_fn(Problem::Chimp, solver.size(), |point| solver.cell(point));
    let Some(flaw) = case.flaw() else {
        return Ok(());
    };
    let point = flaw.point.unwrap_or_default();
    let place = place_of(point, corner);
    Err(place.refuse(&flaw.found, flaw.expected).about_shape())
}

/// Where a cell is in the file, given its level's first cell, if all the rows are indented alike.
pub fn place_of([_, row, col]: Point, mut corner: Place) -> Place {
    corner.line += row as u64;
    corner.column += col as u64;
    corner
}
