//! A dungeon that fits in a `u128` is searched in registers.
//!
//! The cells are packed with a bit of rock after each row and a row of rock after each level, so
//! six shifts give every neighbour of every reached cell. One round of that is one minute, and there
//! are fewer than 128 rounds.

use super::grid::{Dungeon, Point};

/// Up to seven rows. A fixed count spares the packing loop a branch that could not be predicted.
const LEVEL_WORDS: usize = 8;

/// How many bits apart the packed rows are, and the packed levels.
#[inline(always)]
fn strides(dungeon: &Dungeon) -> (usize, usize) {
    let [_, rows, cols] = dungeon.size;
    (cols + 1, (rows + 1) * (cols + 1))
}

#[inline(always)]
pub fn fits(dungeon: &Dungeon) -> bool {
    let (row, level) = strides(dungeon);
    // The last level needs no row of rock.
    dungeon.level_words == LEVEL_WORDS && level < 64 && dungeon.size[0] * level - row <= 128
}

#[inline(always)]
pub fn fewest_minutes(dungeon: &Dungeon) -> Option<u32> {
    let (row, level) = strides(dungeon);
    // No change, but the compiler now knows that it can use the short form of a `u128` shift.
    let (row, level) = (row % 64, level % 64);
    let mut open = 0;
    for words in dungeon.open[dungeon.words()].chunks_exact(LEVEL_WORDS).rev() {
        let packed = words[..LEVEL_WORDS - 1].iter().rev().fold(0, |bits, &word| (bits << row) | word as u64);
        open = (open << level) | packed as u128;
    }

    let bit = |point: Point| 1u128 << (point[0] * level + point[1] * row + point[2]);
    let (mut reached, exit, mut minutes) = (bit(dungeon.start), bit(dungeon.exit), 0);
    while reached & exit == 0 {
        let along = |stride| (reached << stride) | (reached >> stride);
        let grown = reached | (open & (along(1) | along(row) | along(level)));
        if grown == reached {
            return None;
        }
        (reached, minutes) = (grown, minutes + 1);
    }
    Some(minutes)
}
