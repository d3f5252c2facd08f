//! Looks for a route whose every step is toward the exit.
//!
//! No route beats the Manhattan distance, so finding one settles the case. Finding none settles
//! nothing, so it is enough to look in a band of rows that slides from the start's to the exit's.
//!
//! A cell is reached if it is open and the one before it on any axis is reached. Along a row that
//! is one addition: a carry runs from each entered cell up through the open cells after it. Cost:
//! one pass over part of the box between start and exit, 32 cells at a time.

use super::grid::Dungeon;

/// How many more rows the band has than it slides from one level to the next.
const SPARE_ROWS: usize = 9;

#[inline(always)]
pub fn minutes(dungeon: &Dungeon, reached: &mut Vec<u32>) -> Option<u32> {
    // Carries run east, and a route is as long backward as forward.
    let (start, exit) = (dungeon.start, dungeon.exit);
    let (from, to) = if start[2] <= exit[2] { (start, exit) } else { (exit, start) };
    let span = |axis: usize| from[axis].abs_diff(to[axis]);
    let toward =
        |axis: usize, words: usize| if from[axis] <= to[axis] { words } else { words.wrapping_neg() };
    // Levels and rows are alike here, so the one with further to go gets the inner loop.
    let (a, b) = ((span(0) + 1, toward(0, dungeon.level_words)), (span(1) + 1, toward(1, dungeon.row_words)));
    let ((levels, level_step), (rows, row_step)) = (a.min(b), a.max(b));

    // One level of the box, as strips one word wide, after an empty strip to the west.
    let (strips, band) = (to[2] / 32 - from[2] / 32 + 1, rows.min(rows / levels + SPARE_ROWS));
    reached.clear();
    reached.resize((strips + 1) * rows, 0);
    reached[rows] = 1 << (from[2] % 32);

    let mut corner = dungeon.cell(from).word as usize;
    for level in 0..levels {
        let (first, mut any) = (level * (rows - band) / (levels - 1).max(1), 0);
        for strip in 0..strips {
            let (west, here) = reached[strip * rows + first..][..rows + band].split_at_mut(rows);
            let (mut word, mut last_row) = ((corner + strip).wrapping_add(row_step.wrapping_mul(first)), 0);
            for (here, west) in here.iter_mut().zip(west) {
                let open = dungeon.open[word];
                let entered = open & (*here | (*west >> 31) | last_row);
                last_row = entered | (open & !open.wrapping_add(entered));
                *here = last_row;
                any |= last_row;
                word = word.wrapping_add(row_step);
            }
        }
        if any == 0 {
            return None;
        }
        corner = corner.wrapping_add(level_step);
    }
    let arrived = (reached[reached.len() - 1] >> (to[2] % 32)) & 1 == 1;
    arrived.then_some((span(0) + span(1) + span(2)) as u32)
}
