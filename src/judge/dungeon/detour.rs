//! Counts a route's steps back rather than its minutes, so a nearly direct route is found at once.
//!
//! On each axis, call forward the way from the start to the exit. A route with `k` steps back takes the
//! Manhattan distance plus `2k` minutes, so the best has the fewest: this is a 0-1 breadth-first search.
//! A lap visits the words in forward order, and reaches each open cell that has a reached neighbour. The
//! neighbours behind it have had this lap and those ahead have not, so a lap adds one step back and then
//! any number forward. Within a word, all the steps east are one addition.
//!
//! Each word waits for those behind it, so the words of a vector must not be neighbours. They are
//! copied into a skewed ring, as in a wavefront schedule. The longest axis is cut into slices. A step
//! along it is one slice on, and a step along another axis is `LAG` slices and a little more. The ring
//! has room for each word once, so the far side of the dungeon runs a few laps behind the near side.
//!
//! Cost: a copy and a few laps, but no more than a plain program takes to read the dungeon. There are
//! more laps only while they reach new cells for less than a queue would spend on them.

use super::grid::{Dungeon, LANES, aligned};
use std::ops::ControlFlow::{self, Break, Continue};

/// With only one slice between them, a load would wait for the two stores that it straddles.
const LAG: usize = 2;
/// Each slice waits for the one before it, so a thin one takes as long as this many words.
const SLICE_COST: usize = 24;
/// A lap spends about as much on a word as a plain program does on reading a cell, and on a case this many.
const CASE_COST: usize = 256;
/// The most laps allowed at first, and the further words of a lap that each changed word pays for.
const FREE_LAPS: usize = 4;
const WORDS_PER_CHANGE: usize = 24;

/// Breaks with the fewest minutes, or with `None` if there is no route. Continues if it has given up.
#[inline(always)]
pub fn search(dungeon: &Dungeon, memory: &mut Vec<u32>) -> ControlFlow<Option<u32>> {
    // Carries run east, and a route is as long backward as forward.
    let Dungeon {
        size: [levels, rows, cols],
        start,
        exit,
        row_words,
        ..
    } = *dungeon;
    let (from, to) = if start[2] <= exit[2] {
        (start, exit)
    } else {
        (exit, start)
    };
    let (span, words_east) = (
        |axis: usize| from[axis].abs_diff(to[axis]),
        to[2] / 32 - from[2] / 32,
    );

    // The third axis is a row's words. The other two have room for the rock that ends them.
    let (sides, mut axes) = ([levels + 1, rows + 1, row_words], [0, 1, 2]);
    axes.sort_by_key(|&axis| sides[axis]);
    let slice = (sides[axes[0]] * sides[axes[1]] + LANES - 1) / LANES * LANES;
    let cost = slice.max(SLICE_COST) * (sides[axes[2]] - 1);
    let mut credit = (FREE_LAPS * cost).min(levels * rows * cols + CASE_COST);
    if credit < cost {
        return Continue(());
    }
    let (len, mut strides) = (slice * sides[axes[2]].max(LAG + 2), [slice; 3]);
    (strides[axes[0]], strides[axes[1]]) = (LAG * slice + 1, LAG * slice + sides[axes[0]]);

    // The start's word comes last in the ring, as the only one reached by a lap before the first.
    let (open, reached) = aligned(memory, 3 * len).split_at_mut(len);
    let step = |axis: usize| {
        if from[axis] <= to[axis] {
            strides[axis]
        } else {
            len - strides[axis]
        }
    };
    let to_start = |axis: usize, words: usize| words as u64 * step(axis) as u64;
    let corner =
        (to_start(0, from[0]) + to_start(1, from[1]) + to_start(2, from[2] / 32)) % len as u64;
    skew(
        dungeon,
        open,
        len - 1 - corner as usize,
        [step(0), step(1), step(2)],
    );
    reached[..len].fill(0);
    reached[len - 1] = run_east(open[len - 1], 1 << (from[2] % 32));

    // The exit's place, in the lap that reaches it if no step is back.
    let goal = len - 1 + span(0) * strides[0] + span(1) * strides[1] + words_east * strides[2];
    let mut laps = 0;
    while (reached[goal % len] >> (to[2] % 32)) & 1 == 0 {
        credit = if credit >= cost {
            credit - cost
        } else {
            return Continue(());
        };
        match lap(open, reached, strides, row_words > 1) {
            0 => return Break(None),
            changed => {
                (laps, credit) = (laps + 1, credit.saturating_add(changed * WORDS_PER_CHANGE))
            }
        }
    }
    Break(Some(
        (span(0) + span(1) + span(2) + 2 * (laps - goal / len)) as u32,
    ))
}

/// Copies the dungeon's first word to `corner`, and each other a step round from the one before it.
#[inline(always)]
fn skew(dungeon: &Dungeon, ring: &mut [u32], mut corner: usize, steps: [usize; 3]) {
    let len = ring.len();
    let next = |at: usize, axis: usize| {
        at.checked_sub(len - steps[axis])
            .unwrap_or(at + steps[axis])
    };
    ring.fill(0);
    for level in dungeon.open[dungeon.words()].chunks_exact(dungeon.level_words) {
        let mut top = corner;
        for word in 0..dungeon.row_words {
            let mut at = top;
            for row in 0..dungeon.size[1] {
                (ring[at], at) = (level[row * dungeon.row_words + word], next(at, 1));
            }
            top = next(top, 2);
        }
        corner = next(corner, 0);
    }
}

/// A carry runs from each entered cell up through the open cells after it.
#[inline(always)]
fn run_east(open: u32, entered: u32) -> u32 {
    entered | (open & !open.wrapping_add(entered))
}

/// Returns how many words changed. `reached` holds the ring twice, so no index has to wrap.
#[inline(always)]
fn lap(
    open: &[u32],
    reached: &mut [u32],
    [level, row, word]: [usize; 3],
    has_carries: bool,
) -> usize {
    let (len, mut same, near, far) = (open.len(), [0u32; LANES], level.min(row), level.max(row));
    for (vector, open) in open.chunks_exact(LANES).enumerate() {
        // From these words' last values to the words just before them.
        let (past, now) = reached[vector * LANES..][..len + LANES].split_at_mut(len);
        let mut new = [0; LANES];
        for i in 0..LANES {
            let at = |word: usize| past[word..][..LANES][i];
            let carry = if has_carries {
                (at(len - word) >> 31) | (at(word) << 31)
            } else {
                0
            };
            // The word stored most lately comes last, so that the others need not wait for it.
            let around =
                at(0) | (at(0) >> 1) | carry | at(near) | at(far) | at(len - far) | at(len - near);
            new[i] = run_east(open[i], open[i] & around);
            same[i] += (new[i] == at(0)) as u32;
        }
        now.copy_from_slice(&new);
        past[..LANES].copy_from_slice(&new);
    }
    len - same.iter().sum::<u32>() as usize
}
