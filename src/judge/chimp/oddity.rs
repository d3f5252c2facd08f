//! Finds where a map breaks the statement in a way that still has an agreed answer.
//!
//! A file that was cut off, or two maps with no blank line between them, looks like this, so each
//! such map gets a warning.
//!
//! `first` looks at every cell. `is_regular` spares nearly every map that by a counting argument,
//! which needs only the border and the gates.
//!
//! Gain: 1.6x on `chimp-near`.
//! Test: `maps_that_bend_the_statement_are_answered_with_one_warning`.

use super::super::error::{Place, Remark};
use super::cell::{TREASURE, WALL, depth, is_gate, is_legal_on_border};
use super::map::Map;

/// Whether there is one treasure and no 0, and the gates are the open cells of the border.
#[inline]
pub fn is_regular(map: &Map) -> bool {
    let last_row = map.rows - 1;
    let last_col = map.cols - 1;
    let open = |row, col| (map.cells[map.index(row, col)] != WALL) as usize;
    let mut open_on_border = 0;
    for col in 0..map.cols {
        open_on_border += open(0, col) + open(last_row, col);
    }
    for row in 1..last_row {
        open_on_border += open(row, 0) + open(row, last_col);
    }

    let inner_rows = map.index(1, 0)..map.index(last_row, 0);
    let is_inside = |&gate: &u32| {
        let col = gate as usize % map.stride();
        inner_rows.contains(&(gate as usize)) & (1..last_col).contains(&col)
    };
    // If every gate is on the border and there are as many open cells there, those are the gates.
    let is_walled = open_on_border == map.gates.len() && !map.gates.iter().any(is_inside);
    let mut odd_rows = map.odd_rows.iter().map(|odd| map.row(odd.row));
    let has_zero = odd_rows.any(|row| row.contains(&b'0'));
    is_walled && map.treasures.len() == 1 && !has_zero
}

/// The first thing wrong with an irregular map.
pub struct Oddity {
    pub place: Place,
    pub found: &'static str,
    /// How the map is read in spite of it.
    reading: &'static str,
}

impl Oddity {
    /// The map's first cell is at `corner`.
    #[cold]
    pub fn of(map: &Map, corner: Place) -> Oddity {
        let (row, col, [found, reading]) = first(map);
        let odd_row = map.odd_rows.iter().find(|odd| odd.row == row);
        let place = Place {
            case: corner.case,
            line: corner.line + row as u64,
            column: odd_row.map_or(1, |odd| odd.column) + col as u64,
        };
        Oddity {
            place,
            found,
            reading,
        }
    }

    #[cold]
    pub fn warning(&self) -> Remark {
        let text = format!("{}, {}", self.found, self.reading);
        self.place.warn(&text)
    }
}

/// The row and column of the first thing wrong, what it is, and how it is read.
fn first(map: &Map) -> (usize, usize, [&'static str; 2]) {
    for row in 0..map.rows {
        for (col, &cell) in map.row(row).iter().enumerate() {
            let on_border = depth([row, col], [map.rows, map.cols]) == 0;
            let words = match cell {
                _ if is_gate(cell) && !on_border => [
                    "a gate inside the map",
                    "taken as a gate (is a blank line missing?)",
                ],
                _ if on_border && !is_legal_on_border(cell) => [
                    "an open cell on the border",
                    "which can be entered (is the map cut off?)",
                ],
                TREASURE if map.index(row, col) != map.treasures[0] as usize => [
                    "a second $",
                    "so the cheapest counts (is a blank line missing?)",
                ],
                b'0' => ["a 0", "taken as a stone that costs nothing"],
                _ => continue,
            };
            return (row, col, words);
        }
    }
    (0, 0, ["a map with no $", "so the answer is IMPOSSIBLE"])
}
