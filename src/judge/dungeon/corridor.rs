//! Follows a corridor without a queue.
//!
//! When the front is one cell, every route to the exit passes through it. If it has one way on, the
//! front is that next cell a minute later, and so on to the next fork. Two sweeps make the runs
//! between forks long and cheap: one fills dead ends, which no shortest route enters, and one marks
//! the cells where a corridor goes straight on. Cost: O(1) for each cell filled or walked.

use super::grid::{has, insert, remove};
use super::sweep::sweep;
use super::wave::{Wave, steps};

/// Filling stops when a sweep finds less than one dead end in this many words.
const WORDS_PER_DEAD_END: usize = 64;

/// Fills dead ends, and sets `wave.straight`. The front must be one cell.
#[inline(always)]
pub fn survey(wave: &mut Wave) {
    let (dungeon, ends) = (wave.dungeon, [wave.front[0] as usize, wave.exit]);
    let (unseen, straight, unused) = (&mut *wave.unseen, &mut *wave.straight, &mut *wave.masks[0]);
    // The front counts as a neighbour here, or the way on from it would look like a dead end.
    insert(unseen, ends[0]);
    loop {
        let filled = sweep(dungeon, dungeon.words(), unseen, [straight, unused], |around, kept, _| {
            let ([x, y, z], [xx, yy, zz]) = (around.either(), around.both());
            // Two neighbours or more: both on one axis, or one on each of two.
            *kept = around.here & (xx | yy | zz | (x & y) | (z & (x | y)));
            (*kept != around.here) as u32
        });
        unseen.copy_from_slice(straight);
        for cell in ends {
            insert(unseen, cell);
        }
        if filled as usize <= ends.len() + unseen.len() / WORDS_PER_DEAD_END {
            break;
        }
    }
    sweep(dungeon, dungeon.words(), unseen, [straight, unused], |around, straight, _| {
        let ([x, y, z], [xx, yy, zz]) = (around.either(), around.both());
        *straight = (xx & !(y | z)) | (yy & !(x | z)) | (zz & !(x | y));
        0
    });
    remove(straight, wave.exit);
    remove(unseen, ends[0]);
}

/// Moves a front of one cell to the next fork, dead end or exit.
#[inline(always)]
pub fn follow(wave: &mut Wave) {
    match wave.dungeon.row_words {
        1 => follow_in(wave, 1),
        row_words => follow_in(wave, row_words),
    }
}

#[inline(always)]
fn follow_in(wave: &mut Wave, row_words: usize) {
    let level_words = wave.dungeon.level_words;
    let [_, _, row, _, level, _] = steps(row_words, level_words);
    let straight = &wave.straight[..wave.unseen.len()];
    let (mut cell, mut step, mut minutes) = (wave.front[0], 0u32, 0);
    insert(wave.unseen, cell as usize);
    while cell as usize != wave.exit {
        // The cells walked stay in `unseen`, so after the first step one neighbour is the way back.
        let [east, west, south, north, down, up] =
            neighbours(wave.unseen, cell as usize, row_words, level_words);
        if east + west + south + north + down + up != 1 + (minutes > 0) as u32 {
            break;
        }
        // The steps to both neighbours, and the last step to cancel the one back: no branch to guess.
        let along = |forward: u32, back: u32, stride: u32| forward.wrapping_sub(back).wrapping_mul(stride);
        step = step
            .wrapping_add(along(east, west, 1))
            .wrapping_add(along(south, north, row))
            .wrapping_add(along(down, up, level));
        loop {
            cell = cell.wrapping_add(step);
            minutes += 1;
            if !has(straight, cell as usize) {
                break;
            }
        }
    }
    if minutes > 0 {
        // Shuts the corridor behind the front.
        remove(wave.unseen, cell.wrapping_sub(step) as usize);
    }
    remove(wave.unseen, cell as usize);
    wave.front[0] = cell;
    wave.minutes += minutes;
}

/// In the order of `steps`, 1 for each neighbour of `cell` that is in `set`.
#[inline(always)]
fn neighbours(set: &[u32], cell: usize, row_words: usize, level_words: usize) -> [u32; 6] {
    let (word, bit) = (cell / 32, cell % 32);
    let pick = |word: u32| (word >> bit) & 1;
    let (east, west) = match row_words {
        1 => (pick(set[word] >> 1), pick(set[word] << 1)),
        _ => (has(set, cell + 1) as u32, has(set, cell - 1) as u32),
    };
    let (south, north) = (pick(set[word + row_words]), pick(set[word - row_words]));
    [east, west, south, north, pick(set[word + level_words]), pick(set[word - level_words])]
}
