//! Looks for a route whose every step is toward the exit.
//!
//! No route beats the Manhattan distance, so finding one settles the case. This is the first round
//! of a 0-1 BFS in which only steps away from the exit cost anything.
//!
//! A cell is reached if it is open and the one before it on any axis is reached. Along a row that
//! is one addition: a carry runs from each entered cell up through the open cells after it. Cost:
//! one pass over the box between start and exit, 32 cells at a time.

use super::grid::Dungeon;

#[inline(always)]
pub fn minutes(dungeon: &Dungeon, reached: &mut Vec<u32>) -> Option<u32> {
    // Carries run east, and a route is as long backward as forward.
    let (start, exit) = (dungeon.start, dungeon.exit);
    let (from, to) = if start[2] <= exit[2] { (start, exit) } else { (exit, start) };
    let span = |axis: usize| from[axis].abs_diff(to[axis]);
    let toward =
        |axis: usize, words: usize| if from[axis] <= to[axis] { words } else { words.wrapping_neg() };
    let (level_step, row_step) = (toward(0, dungeon.level_words), toward(1, dungeon.row_words));

    // One level of the box, as strips one word wide, after an empty strip to the west.
    let (rows, strips) = (span(1) + 1, to[2] / 32 - from[2] / 32 + 1);
    reached.clear();
    reached.resize((strips + 1) * rows, 0);
    reached[rows] = 1 << (from[2] % 32);

    let mut corner = dungeon.cell(from) / 32;
    for _ in 0..span(0) + 1 {
        let mut any = 0;
        for strip in 0..strips {
            let (west, here) = reached[strip * rows..][..2 * rows].split_at_mut(rows);
            let (mut word, mut last_row) = (corner + strip, 0);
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
