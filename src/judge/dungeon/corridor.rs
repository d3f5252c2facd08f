//! Follows a corridor without a queue.
//!
//! When the front is one cell, every route to the exit passes through it. If it has one way on, the
//! front is that next cell a minute later, and so on to the next fork. A survey makes the runs between
//! forks long and cheap. It fills dead ends, which no shortest route enters, and then marks the cells
//! that have exactly two neighbours, and those of them where the way goes straight on.
//!
//! Cost: O(1) for each cell walked. The survey's sweeps are few enough to cost no more than a plain
//! program takes to read the dungeon.

use super::grid::Cells;
use super::sweep::{Around, sweep};
use super::wave::Wave;

/// Filling stops after this many sweeps, or when one finds too few dead ends for the words swept.
const MOST_FILLS: usize = 32;
const WORDS_PER_DEAD_END: usize = 64;

/// Fills dead ends, and sets `wave.corridor` and `wave.straight`. The front must be one cell.
#[inline(always)]
pub fn survey(wave: &mut Wave) {
    let (dungeon, ends) = (wave.dungeon, [wave.front[0], wave.exit]);
    let (ahead, straight, corridor) = (&mut *wave.ahead, &mut *wave.straight, &mut *wave.corridor);
    // The front counts as a neighbour here, or the way on from it would look like a dead end.
    ends[0].add_to(ahead);
    straight.fill(0);
    // Two neighbours or more: both on one axis, or one on each of two.
    let leads_on =
        |Around {
             here,
             either: [x, y, z],
             both,
             ..
         },
         _: &mut u32| { here & (both[0] | both[1] | both[2] | (x & y) | (z & (x | y))) };
    let mut fill = |from: &[u32], to: &mut [u32]| {
        sweep(dungeon, dungeon.words(), from, [to, corridor], leads_on);
        ends.iter().for_each(|end| end.add_to(to));
    };
    for _ in 0..MOST_FILLS / 2 {
        fill(ahead, straight);
        fill(straight, ahead);
        let filled: u32 = ahead
            .iter()
            .zip(&*straight)
            .map(|(now, before)| (now != before) as u32)
            .sum();
        if filled as usize <= 2 + ahead.len() / WORDS_PER_DEAD_END {
            break;
        }
    }
    sweep(
        dungeon,
        dungeon.words(),
        ahead,
        [straight, corridor],
        |around, corridor| {
            let ([x, y, z], [xx, yy, zz]) = (around.either, around.both);
            let straight = (xx & !(y | z)) | (yy & !(x | z)) | (zz & !(x | y));
            let bend = (x | y | z) & !((x ^ y ^ z) | xx | yy | zz);
            // A step along a row from one word to the next is left to the queue.
            *corridor = (straight | bend) & !around.crossing;
            straight & !around.crossing
        },
    );
    for end in ends {
        end.take_from(straight);
        end.take_from(corridor);
    }
    ends[0].take_from(ahead);
}

/// Moves a front of one cell to the next fork, dead end or exit.
#[inline(always)]
pub fn follow(wave: &mut Wave) {
    let (row, level, start) = (
        wave.dungeon.row_words,
        wave.dungeon.level_words,
        wave.front[0],
    );
    start.add_to(wave.ahead);
    // Slices of one length need one bounds check between them. Their words count from the first level.
    let len = wave.ahead.len() - 2 * level;
    let from = |word: usize| &wave.ahead[word..][..len];
    let (here, north, south) = (from(level), from(level - row), from(level + row));
    let (up, down) = (from(0), from(2 * level));
    let (corridor, straight) = (
        &wave.corridor[level..][..len],
        &wave.straight[level..][..len],
    );
    let (mut word, mut bit, mut minutes) = (start.word as usize - level, start.bits, 0);
    // A step moves by some words or by some bits.
    let (mut words, mut bits) = (0, 0);
    while corridor[word] & bit != 0 {
        // The cells walked stay in `ahead`. So add the steps to both neighbours, and the last step
        // cancels the one back: there is no branch to guess.
        let by = |cells: u32, stride: usize| if cells & bit != 0 { stride as isize } else { 0 };
        words += by(south[word], row) - by(north[word], row) + by(down[word], level)
            - by(up[word], level);
        bits += by(here[word] >> 1, 1) - by(here[word] << 1, 1);
        // The way on has been taken since the survey, as when two fronts meet.
        if words | bits == 0 {
            break;
        }
        loop {
            (word, bit, minutes) = (
                word.wrapping_add(words as usize),
                bit.rotate_left(bits as u32),
                minutes + 1,
            );
            if straight[word] & bit == 0 {
                break;
            }
        }
    }
    let end = Cells {
        word: (word + level) as u32,
        bits: bit,
    };
    let behind = Cells {
        word: end.word.wrapping_sub(words as u32),
        bits: bit.rotate_right(bits as u32),
    };
    // Shutting the corridor at both ends is as good as taking all of it.
    [start, behind, end]
        .iter()
        .for_each(|cell| cell.take_from(wave.ahead));
    (wave.front[0], wave.minutes) = (end, wave.minutes + minutes);
}
