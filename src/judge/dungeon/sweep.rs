//! Applies one rule to a whole set of cells at once, up to 256 cells to an instruction.
//!
//! The neighbours of 32 cells are six words: the cells' own word shifted each way, and the words a
//! row and a level away. The loop over them is plain Rust that the compiler turns into vector code.

use super::grid::{Dungeon, LANES};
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

/// Sets each of `words` in `output`, and a few after them, to what `rule` makes of that word of `set`.
/// `rule` may also change that word of `other`.
#[inline(always)]
pub fn sweep(
    dungeon: &Dungeon,
    words: Range<usize>,
    set: &[u32],
    [output, other]: [&mut [u32]; 2],
    rule: impl Fn(Around, &mut u32) -> u32,
) {
    let (row, level, first) = (dungeon.row_words, dungeon.level_words, words.start);
    vectorised!(
        &mut output[first..],
        &mut other[first..],
        |_, output, other| {
            let len = (words.len() + LANES - 1) / LANES * LANES;
            let (output, other, from) = (&mut output[..len], &mut other[..len], |word| {
                &set[word..][..len]
            });
            let (west, here, east) = (from(first - 1), from(first), from(first + 1));
            let (north, south) = (from(first - row), from(first + row));
            let (up, down) = (from(first - level), from(first + level));
            for i in 0..len {
                // In rows of one word no bit crosses, which saves a quarter of the loads.
                let carry = if row == 1 {
                    [0, 0]
                } else {
                    [west[i] >> 31, east[i] << 31]
                };
                let (left, right) = ((here[i] << 1) | carry[0], (here[i] >> 1) | carry[1]);
                let either = [left | right, north[i] | south[i], up[i] | down[i]];
                let both = [left & right, north[i] & south[i], up[i] & down[i]];
                output[i] = rule(
                    Around {
                        here: here[i],
                        either,
                        both,
                        crossing: carry[0] | carry[1],
                    },
                    &mut other[i],
                );
            }
        }
    )
}
