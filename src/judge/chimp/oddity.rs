//! Finds where a map breaks the statement in a way that still has an agreed answer.
//!
//! A file that was cut off, or two maps with no blank line between them, looks like this, so each
//! such map gets a warning.

use super::map::{Map, TREASURE, WALL, is_gate};

/// Whether there is one treasure, the border is all wall and gate, and it has every gate.
#[inline]
pub fn is_regular(map: &Map) -> bool {
    let (width, top, bottom) = (map.cols + 1, map.cell(0, 0), map.cell(map.rows - 1, 0));
    let open = |cell: usize| (map.cells[cell] != WALL) as usize;
    let across: usize = (0..map.cols)
        .map(|col| open(top + col) + open(bottom + col))
        .sum();
    let down: usize = (2..map.rows)
        .map(|row| open(row * width) + open(row * width + map.cols - 1))
        .sum();
    // If every gate is on the border and there are as many open cells there, those are the gates.
    let is_inside = |gate: usize| {
        (top + width < gate) & (gate < bottom) & (1..map.cols - 1).contains(&(gate % width))
    };
    map.treasures.len() == 1
        && across + down == map.gates.len()
        && !map.gates.iter().any(|&gate| is_inside(gate as usize))
}

/// The row and column of the first thing wrong with a map, and what it is.
#[cold]
pub fn first(map: &Map) -> (usize, usize, &'static str) {
    for row in 0..map.rows {
        for (col, &cell) in map.row(row).iter().enumerate() {
            let on_border = row == 0 || col == 0 || row + 1 == map.rows || col + 1 == map.cols;
            let what = match cell {
                _ if is_gate(cell) && !on_border => {
                    "a gate inside the map, taken as a gate (is a blank line missing?)"
                }
                _ if on_border && cell != WALL && !is_gate(cell) => {
                    "an open cell on the border, which can be entered (is the map cut off?)"
                }
                TREASURE if map.cell(row, col) != map.treasures[0] as usize => {
                    "a second $, so the cheapest counts (is a blank line missing?)"
                }
                b'0' => "a 0, taken as a stone that costs nothing",
                _ => continue,
            };
            return (row, col, what);
        }
    }
    (0, 0, "a map with no $, so the answer is IMPOSSIBLE")
}
