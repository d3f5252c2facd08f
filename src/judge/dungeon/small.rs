//! A dungeon that fits in a `u128` is searched in registers.
//!
//! The cells are packed with a bit of rock after each row and a row of rock after each level, so
//! six shifts give every neighbour of every reached cell. One round of that is one minute, and there
//! are fewer than 128 rounds.

use super::grid::{Dungeon, Point};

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
    level < 64 && dungeon.size[0] * level - row <= 128
}

#[inline(always)]
pub fn fewest_minutes(dungeon: &Dungeon) -> Option<u32> {
    let [levels, rows, _] = dungeon.size;
    let (row, level) = strides(dungeon);
    // No change, but the compiler now knows that it can use the short form of a `u128` shift.
    let (row, level) = (row % 64, level % 64);
    let mut open = 0;
    for words in (1..=levels).rev().map(|i| &dungeon.open[i * dungeon.level_words..][..rows]) {
        open =
            (open << level) | words.iter().rev().fold(0, |bits, &word| (bits << row) | word as u64) as u128;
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
