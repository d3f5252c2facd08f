//! Applies one rule to every cell of a set at once, given which of its neighbours are in the set.
//!
//! This is a stencil over bitsets. The neighbours of 32 cells are six words: the cells' own word
//! shifted each way, and the words a row and a level away. The loop over them is plain Rust that
//! the compiler turns into vector code, up to 256 cells to an instruction. `wide` and `corridor`
//! give the rules, and their tests cover it.

use super::grid::{Dungeon, LANES, round_up};
use super::word::{carry_east, carry_west, east, west};
use std::ops::Range;

/// For each of 32 cells: whether it is in the set, and which of its neighbours are.
pub struct Around {
    pub here: u32,
    /// For each axis, the cells with a neighbour along it, and those with both.
    pub either: [u32; 3],
    pub both: [u32; 3],
    /// The cells with a neighbour in the next word of their row, or the one before.
    pub crossing: u32,
}

/// Sets each of `words` in `output`, and a few after them, to what `rule` makes of that word of
/// `set`. `rule` may also change that word of `other`.
#[inline(always)]
pub fn sweep(
    dungeon: &Dungeon,
    words: Range<usize>,
    set: &[u32],
    [output, other]: [&mut [u32]; 2],
    rule: impl Fn(Around, &mut u32) -> u32,
) {
    debug_assert!(dungeon.words().start <= words.start && words.end <= dungeon.words().end);
    let row = dungeon.row_words;
    let level = dungeon.level_words;
    let first = words.start;
    vectorised!(output, other, |_, output, other| {
        // Slices of one length need no bounds checks in the loop.
        let len = round_up(words.len(), LANES);
        let output = &mut output[first..][..len];
        let other = &mut other[first..][..len];
        let from = |word| &set[word..][..len];
        let here = from(first);
        let (before, after) = (from(first - 1), from(first + 1));
        let (north, south) = (from(first - row), from(first + row));
        let (up, down) = (from(first - level), from(first + level));
        for i in 0..len {
            // In rows of one word no bit crosses, which saves a quarter of the loads.
            let from_before = if row > 1 { carry_east(before[i]) } else { 0 };
            let from_after = if row > 1 { carry_west(after[i]) } else { 0 };
            let left = east(here[i]) | from_before;
            let right = west(here[i]) | from_after;
            let around = Around {
                here: here[i],
                either: [left | right, north[i] | south[i], up[i] | down[i]],
                both: [left & right, north[i] & south[i], up[i] & down[i]],
                crossing: from_before | from_after,
            };
            output[i] = rule(around, &mut other[i]);
        }
    })
}
