//! The laps of `detour`, a vector of words at a time.
//!
//! In a lap each word waits for its neighbours behind it, so the words of one vector must not be
//! neighbours. The cure is a wavefront schedule, also called loop skewing. The dungeon is cut into
//! slices across its longest axis, and the slices are laid round a ring. A step along that axis is
//! one slice on, and a step along another is `LAG` slices and a little more. So no two words of a
//! slice of the ring are neighbours, and every step forward leads further round.
//!
//! The ring has room for each word once, so the far side of the dungeon runs a few laps behind the
//! near side. `laps_if_direct` says how many.
//!
//! Here the third axis counts a row's words. Within a word, all the steps east are one addition.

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
        Layout {
            len: slice * sides[long].max(LAG + 2),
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
    // Adding a cell's bit starts a carry, which clears the run of open bits above it.
    let cleared = open & !open.wrapping_add(entered);
    entered | cleared
}
