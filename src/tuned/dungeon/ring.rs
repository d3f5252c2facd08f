//! The laps of `detour`, a vector of words at a time.
//!
//! In a lap each word waits for its neighbours behind it, so the words of one vector must not be
//! neighbours. The cure is a wavefront schedule, also called loop skewing. The dungeon is cut into
//! slices across its longest axis, and the slices are laid round a ring. A step along that axis is
//! one slice on, and a step along another is `LAG` slices and a little more. So no two words of a
//! slice of the ring are neighbours, and every step forward leads further round.
//!
//! Here the third axis counts a row's words. Within a word, all the steps east are one addition.
//!
//! # An example
//!
//! Take 3 levels, `a` to `c`, of 4 rows that are one word each. The start is in `a0` and the exit
//! in `c3`. With the rock that ends each side, marked `#`, that is 4 by 5 words:
//!
//! ```text
//!   a0 a1 a2 a3 a#        The rows are the longest axis, so there are 5 slices, of one vector.
//!   b0 b1 b2 b3 b#        The ring has 5 * 8 = 40 places, and the start takes the last.
//!   c0 c1 c2 c3 c#        The next row is 1 slice on:          +8
//!   #0 #1 #2 #3 ##        The next level is 2 slices and 1 on: +17
//!
//!   places  0..8     b3 c1 ## .  .  .  .  a1
//!           8..16    b# c2 #0 .  .  .  .  a2
//!          16..24    b0 c3 #1 .  .  .  .  a3        a dot is padding, which is rock too
//!          24..32    b1 c# #2 .  .  .  .  a#
//!          32..40    b2 c0 #3 .  .  .  .  a0
//! ```
//!
//! A vector is one line of this. Neighbours are 8 or 17 places apart, and so never share a line.
//! No step needs an edge test. `a#` at 31 is both the row after `a3` and the row before `a0`. A
//! level after `c0` is `#0`, at 33 + 17 - 40 = 10, and a level before `a0` is the padding at 22.
//!
//! # An axis that runs backwards
//!
//! Now put the start in `c0` and the exit in `a3`. Forward is from `c` to `a`, and must still lead
//! 17 places on. So the next level of the dungeon is 17 places back, which is 40 - 17 = 23 on:
//!
//! ```text
//!   places  0..8     b3 a1 .  .  .  .  #3 c1
//!           8..16    b# a2 .  .  .  .  ## c2
//!          16..24    b0 a3 .  .  .  .  #0 c3
//!          24..32    b1 a# .  .  .  .  #1 c#
//!          32..40    b2 a0 .  .  .  .  #2 c0
//! ```
//!
//! Only the copying knows of this. A lap looks both ways along each stride, and is the same.
//!
//! # Why laps count steps back
//!
//! Number the visits without wrapping, so that lap `n` makes visits `40 * n` to `40 * n + 39`, and
//! the start is reached at visit 39. A step forward arrives its stride later, when that word's turn
//! comes. A step back goes to a word whose turn has just passed, so it arrives a whole lap less its
//! stride later. (Within a word the stride is 0: east is at once, and west takes a lap.)
//!
//! The strides of any route add up to the same, here 2 * 17 + 3 * 8 = 58. So a route with `k` steps
//! back reaches the exit at visit 39 + 58 + 40 * k, which is in lap 2 + k. The 2 is
//! `laps_if_direct`, and the first lap to reach the exit has the least `k`.

use super::grid::{COL, Dungeon, LANES, LEVEL, Point, ROW, aligned, round_up};
use super::word::{WORD_CELLS, bit, carry_east, carry_west, west};

/// With only one slice between them, a load would wait for the two stores that it straddles.
const LAG: usize = 2;
/// Each slice waits for the one before it, so a thin one takes as long as this many words.
const SLICE_COST: usize = 24;

pub struct Layout {
    /// The words in the ring, and how far round it a step forward along each axis goes.
    len: usize,
    strides: Point,
    has_carries: bool,
    /// In words.
    pub lap_cost: usize,
}

impl Layout {
    #[inline(always)]
    pub fn of(dungeon: &Dungeon) -> Layout {
        let [levels, rows, _] = dungeon.size;
        // Each side has room for the rock that ends it.
        let sides = [levels + 1, rows + 1, dungeon.row_words];
        let mut axes = [LEVEL, ROW, COL];
        axes.sort_by_key(|&axis| sides[axis]);
        let [short, middle, long] = axes;

        let slice = round_up(sides[short] * sides[middle], LANES);
        let mut strides = [slice; 3];
        strides[short] = LAG * slice + 1;
        strides[middle] = LAG * slice + sides[short];
        // A stride is at most `LAG + 1` slices. The ring needs one slice more than that, or a step
        // would come right round to the vector that it left. Any extra slices are rock.
        let len = slice * sides[long].max(LAG + 2);
        debug_assert!(
            strides
                .iter()
                .all(|&stride| LANES <= stride && stride + LANES <= len)
        );
        Layout {
            len,
            strides,
            has_carries: dungeon.row_words > 1,
            lap_cost: slice.max(SLICE_COST) * (sides[long] - 1),
        }
    }
}

pub struct Ring<'a> {
    layout: Layout,
    open: &'a [u32],
    /// Holds the ring twice over, so that no index has to wrap.
    reached: &'a mut [u32],
    /// The goal's place, counted on round the ring without wrapping, and its bit there.
    goal: usize,
    goal_bit: u32,
}

impl<'a> Ring<'a> {
    /// `to` must not be west of `from`.
    #[inline(always)]
    pub fn new(
        dungeon: &Dungeon,
        layout: Layout,
        from: Point,
        to: Point,
        memory: &'a mut Vec<u32>,
    ) -> Self {
        debug_assert!(from[COL] <= to[COL]);
        let Layout { len, strides, .. } = layout;
        let in_words = |[level, row, col]: Point| [level, row, col / WORD_CELLS];
        let (first, last) = (in_words(from), in_words(to));

        // The start's word comes last in the ring, as the only one reached before the first lap.
        let start = len - 1;
        let mut goal = start;
        // How far round the next level, row or word is. Where that is back, it is nearly a turn.
        let mut steps = strides;
        let mut corner_to_start = 0;
        for axis in 0..3 {
            goal += first[axis].abs_diff(last[axis]) * strides[axis];
            if last[axis] < first[axis] {
                steps[axis] = len - strides[axis];
            }
            corner_to_start += first[axis] as u64 * steps[axis] as u64;
        }
        let corner = start - (corner_to_start % len as u64) as usize;

        let (open, reached) = aligned(memory, 3 * len).split_at_mut(len);
        skew(dungeon, open, corner, steps);
        reached[..len].fill(0);
        reached[start] = run_east(open[start], bit(from[COL]));
        Ring {
            layout,
            open,
            reached,
            goal,
            goal_bit: bit(to[COL]),
        }
    }

    #[inline(always)]
    pub fn has_reached_goal(&self) -> bool {
        self.reached[self.goal % self.layout.len] & self.goal_bit != 0
    }

    /// The laps in which a route with no step back reaches the goal.
    #[inline(always)]
    pub fn laps_if_direct(&self) -> usize {
        self.goal / self.layout.len
    }

    /// Returns how many words changed.
    #[inline(always)]
    pub fn lap(&mut self) -> usize {
        let len = self.open.len();
        let [level, row, word] = self.layout.strides;
        let (near, far) = (level.min(row), level.max(row));
        let mut unchanged = [0u32; LANES];
        for (vector, open) in self.open.chunks_exact(LANES).enumerate() {
            // `past` runs once round, from these words' last values to the words just before them.
            let (past, now) = self.reached[vector * LANES..][..len + LANES].split_at_mut(len);
            let mut new = [0; LANES];
            for lane in 0..LANES {
                let ahead = |stride: usize| past[stride..][..LANES][lane];
                let behind = |stride: usize| ahead(len - stride);
                let old = ahead(0);
                let mut beside = old | west(old);
                if self.layout.has_carries {
                    beside |= carry_east(behind(word)) | carry_west(ahead(word));
                }
                // The word stored most lately comes last, so that the others need not wait for it.
                beside = beside | ahead(near) | ahead(far) | behind(far) | behind(near);
                new[lane] = run_east(open[lane], open[lane] & beside);
                unchanged[lane] += (new[lane] == old) as u32;
            }
            now.copy_from_slice(&new);
            past[..LANES].copy_from_slice(&new);
        }
        len - unchanged.iter().sum::<u32>() as usize
    }
}

/// Copies the dungeon's first word to `corner`, and each other a step round from the one before it.
#[inline(always)]
fn skew(dungeon: &Dungeon, ring: &mut [u32], mut corner: usize, steps: Point) {
    let len = ring.len();
    let next = |at: usize, axis: usize| {
        let wrapped = at.checked_sub(len - steps[axis]);
        wrapped.unwrap_or(at + steps[axis])
    };
    ring.fill(0);
    for level in dungeon.open[dungeon.words()].chunks_exact(dungeon.level_words) {
        let mut top = corner;
        for word in 0..dungeon.row_words {
            let mut at = top;
            for row in 0..dungeon.size[ROW] {
                ring[at] = level[row * dungeon.row_words + word];
                at = next(at, ROW);
            }
            top = next(top, COL);
        }
        corner = next(corner, LEVEL);
    }
}

/// The entered cells, and the open ones that they lead to by going east.
#[inline(always)]
fn run_east(open: u32, entered: u32) -> u32 {
    debug_assert!(entered & !open == 0);
    // Adding a cell's bit starts a carry, which clears the run of open bits above it.
    let cleared = open & !open.wrapping_add(entered);
    entered | cleared
}
