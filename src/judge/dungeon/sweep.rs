//! Applies one rule to a whole set of cells at once, up to 256 cells to an instruction.
//!
//! The neighbours of 32 cells are six words: the cells' own word shifted each way, and the words a
//! row and a level away. The loop over them is plain Rust that the compiler turns into vector code.

use super::grid::{Dungeon, SPARE_WORDS};
use std::ops::Range;

/// For each of 32 cells: whether it is in the set, and whether each of its neighbours is.
pub struct Around {
    pub here: u32,
    /// The two neighbours along each axis.
    pub sides: [[u32; 2]; 3],
}

impl Around {
    /// For each axis, the cells with a neighbour along it.
    #[inline(always)]
    pub fn either(&self) -> [u32; 3] {
        let [x, y, z] = self.sides;
        [x[0] | x[1], y[0] | y[1], z[0] | z[1]]
    }

    /// For each axis, the cells with both neighbours along it.
    #[inline(always)]
    pub fn both(&self) -> [u32; 3] {
        let [x, y, z] = self.sides;
        [x[0] & x[1], y[0] & y[1], z[0] & z[1]]
    }
}

/// Calls `rule` for each of `words` in `set`, and a few after them, with that word of each output.
/// Returns the sum of what `rule` returns.
#[inline(always)]
pub fn sweep(
    dungeon: &Dungeon,
    words: Range<usize>,
    set: &[u32],
    outputs: [&mut [u32]; 2],
    rule: impl Fn(Around, &mut u32, &mut u32) -> u32,
) -> u32 {
    let (row, level, first) = (dungeon.row_words, dungeon.level_words, words.start);
    let len = (words.len() + SPARE_WORDS - 1) / SPARE_WORDS * SPARE_WORDS;
    let [a, b] = outputs;
    let (set, a, b) = (&set[first - level..], &mut a[first..][..len], &mut b[first..][..len]);
    match row {
        // No bit crosses from one word to the next, which saves a third of the work.
        1 => apply(set, a, b, 1, level, rule),
        _ => apply(set, a, b, row, level, rule),
    }
}

#[inline(always)]
fn apply(
    set: &[u32],
    a: &mut [u32],
    b: &mut [u32],
    row: usize,
    level: usize,
    rule: impl Fn(Around, &mut u32, &mut u32) -> u32,
) -> u32 {
    let len = a.len();
    let from = |word: usize| &set[word..][..len];
    let (west, here, east) = (from(level - 1), from(level), from(level + 1));
    let (north, south, up, down) = (from(level - row), from(level + row), from(0), from(2 * level));
    let (b, mut sum) = (&mut b[..len], 0);
    for i in 0..len {
        let carry = if row == 1 { [0, 0] } else { [west[i] >> 31, east[i] << 31] };
        let along = [(here[i] << 1) | carry[0], (here[i] >> 1) | carry[1]];
        let sides = [along, [north[i], south[i]], [up[i], down[i]]];
        sum += rule(Around { here: here[i], sides }, &mut a[i], &mut b[i]);
    }
    sum
}
