//! Follows a corridor without a queue.
//!
//! When the front is one cell, every route to the exit passes through it. If it has one way on, the
//! front is that next cell a minute later, and so on to the next fork.
//!
//! A survey makes the runs between forks long and cheap. First comes dead-end filling: a cell with
//! one neighbour, unless it is the front or the exit, is on no shortest route and may as well be
//! rock. Then it marks the cells that have exactly two neighbours, and those of them where the way
//! goes straight on.
//!
//! Cost: O(1) for each cell walked. The survey is made once, and sweeps each word at most 33 times.
//! Gain: 2.8x on `dungeon-corridor`.
//! Test: `steps_sweeps_and_corridors_can_take_turns_at_random`.

use super::grid::Dungeon;
use super::sweep::{Around, sweep};
use super::wave::Wave;
use super::word::{Cells, east, west};

/// Filling stops after this many sweeps, or when one finds too few dead ends for the words swept.
const MOST_FILLS: usize = 32;
const WORDS_PER_DEAD_END: usize = 64;

/// Fills dead ends, and sets `wave.corridor` and `wave.straight`. The front must be one cell.
#[inline(always)]
pub fn survey(wave: &mut Wave) {
    debug_assert!(wave.is_one_cell() && !wave.has_escaped());
    let dungeon = wave.dungeon;
    let front = wave.front[0];
    let ends = [front, wave.exit];
    // The front counts as a neighbour here, or the way on from it would look like a dead end.
    front.add_to(wave.ahead);

    // Until they are marked, `straight` is room to work in, and `corridor` is not used.
    wave.straight.fill(0);
    let few = 2 + wave.ahead.len() / WORDS_PER_DEAD_END;
    for _ in 0..MOST_FILLS / 2 {
        fill(dungeon, wave.ahead, [wave.straight, wave.corridor], ends);
        fill(dungeon, wave.straight, [wave.ahead, wave.corridor], ends);
        let pairs = wave.ahead.iter().zip(&*wave.straight);
        let changed: u32 = pairs.map(|(now, before)| (now != before) as u32).sum();
        if changed as usize <= few {
            break;
        }
    }

    let marks = [&mut *wave.straight, &mut *wave.corridor];
    sweep(dungeon, dungeon.words(), wave.ahead, marks, mark);
    for end in ends {
        end.take_from(wave.straight);
        end.take_from(wave.corridor);
    }
    front.take_from(wave.ahead);
}

/// Copies the cells of `open` that are `ends` or have two neighbours or more.
#[inline(always)]
fn fill(dungeon: &Dungeon, open: &[u32], [kept, unused]: [&mut [u32]; 2], ends: [Cells; 2]) {
    sweep(dungeon, dungeon.words(), open, [kept, unused], |open, _| {
        let [x, y, z] = open.either;
        let on_one_axis = open.both[0] | open.both[1] | open.both[2];
        let on_two_axes = (x & y) | (z & (x | y));
        open.here & (on_one_axis | on_two_axes)
    });
    for end in ends {
        end.add_to(kept);
    }
}

/// Sets `corridor` to the cells with exactly two neighbours, and returns the straight ones.
#[inline(always)]
fn mark(open: Around, corridor: &mut u32) -> u32 {
    let [x, y, z] = open.either;
    let [both_x, both_y, both_z] = open.both;
    let straight = (both_x & !(y | z)) | (both_y & !(x | z)) | (both_z & !(x | y));
    let on_exactly_two_axes = (x | y | z) & !(x ^ y ^ z);
    let bend = on_exactly_two_axes & !(both_x | both_y | both_z);
    // A step along a row from one word to the next is left to the queue.
    *corridor = (straight | bend) & !open.crossing;
    straight & !open.crossing
}

/// Moves a front of one cell to the next fork, dead end or exit. Returns the minutes that it took.
#[inline(always)]
pub fn follow(wave: &mut Wave) -> u32 {
    debug_assert!(wave.is_one_cell() && !wave.has_escaped());
    let row = wave.dungeon.row_words;
    let level = wave.dungeon.level_words;
    let start = wave.front[0];
    start.add_to(wave.ahead);

    // Slices of one length share one bounds check. Their words count from the first level.
    let len = wave.ahead.len() - 2 * level;
    let from = |word: usize| &wave.ahead[word..][..len];
    let here = from(level);
    let (north, south) = (from(level - row), from(level + row));
    let (up, down) = (from(0), from(2 * level));
    let corridor = &wave.corridor[level..][..len];
    let straight = &wave.straight[level..][..len];

    let mut word = start.word as usize - level;
    let mut bit = start.bits;
    let mut minutes = 0;
    // A step moves by some words or by some bits.
    let mut word_step = 0;
    let mut bit_step = 0;
    while corridor[word] & bit != 0 {
        // The cells walked stay in `ahead`. So add the steps to both neighbours, and the last step
        // cancels the one back: there is no branch to guess. As (words, bits), at a bend:
        //
        //     the last step, east         (0,   +1)
        //     the neighbour to the west   (0,   -1)
        //     the neighbour to the south  (+row, 0)
        //     their sum, the next step    (+row, 0)
        //
        // The first cell has no last step, and needs none: the cell behind it has left `ahead`.
        let if_open = |cells: u32, step: usize| if cells & bit != 0 { step as isize } else { 0 };
        word_step += if_open(south[word], row) - if_open(north[word], row);
        word_step += if_open(down[word], level) - if_open(up[word], level);
        bit_step += if_open(west(here[word]), 1) - if_open(east(here[word]), 1);
        // The first cell may have lost both its neighbours since the survey, as when fronts meet.
        let has_no_way_on = word_step | bit_step == 0;
        if has_no_way_on {
            break;
        }
        debug_assert!(word_step == 0 || bit_step == 0);
        // No later cell can have been taken, so a straight run need not look at `ahead`. By the
        // rule on `Wave`, the only taken cell beside a live one is the front, which is behind us.
        loop {
            word = word.wrapping_add(word_step as usize);
            bit = bit.rotate_left(bit_step as u32);
            minutes += 1;
            debug_assert!(here[word] & bit != 0);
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
        word: end.word.wrapping_sub(word_step as u32),
        bits: bit.rotate_right(bit_step as u32),
    };
    // Shutting the corridor at both ends is as good as taking all of it.
    for cell in [start, behind, end] {
        cell.take_from(wave.ahead);
    }
    wave.front[0] = end;
    wave.minutes += minutes;
    minutes
}
