//! Dijkstra's search over (row, col, bombs), from every gate at once.
//!
//! States wait in Dial's buckets, one list for each day, and within a day those with the most bombs
//! go first. Two rules drop nearly all of them, and neither can drop the best route:
//!
//! - Dominance: a cell is entered again only with more bombs than ever before. Any earlier entry
//!   was no later, so with as many bombs it could do all that this one can.
//! - Branch and bound: a state goes if its days, plus the lower bound on the days left, do not beat
//!   the known route. That stays true under any later bound, so the search can pause for a better
//!   one.
//!
//! Cost: O(27 * cells) at worst, and a small part of the map when the bounds are close.
//! Test: `the_search_can_pause_for_any_cap_at_any_time`.

use super::super::vector::set_bits;
use super::cell::{PACKS, TREASURE, WALL, bombs, hardness};
use super::map::Map;
use super::pass::{Memory, RING};

/// More bombs than anyone has.
const CLOSED: u8 = u8::MAX;

pub enum Progress {
    /// The fewest days, or `NEVER`.
    Finished(u32),
    /// It has expanded the states that it was allowed.
    Paused,
}

#[derive(Default)]
pub struct Dijkstra {
    /// The fewest bombs with which each cell is still worth entering.
    bombs_needed: Vec<u8>,
    queue: Queue,
    /// No state of an earlier day is left.
    day: u32,
}

impl Dijkstra {
    #[inline(always)]
    pub fn start(&mut self, map: &Map) {
        let needed = |&cell: &u8| if cell == WALL { CLOSED } else { 0 };
        self.bombs_needed.clear();
        self.bombs_needed.extend(map.cells.iter().map(needed));
        self.queue.clear();
        self.day = 0;
        for &gate in &map.gates {
            let gate = gate as usize;
            self.bombs_needed[gate] = CLOSED;
            self.queue.push(0, bombs(map.cells[gate]), gate);
        }
    }

    /// Looks for a route that beats `upper`. While that is `NEVER`, no slot rules anything out, so
    /// this map need not have had a pass.
    #[inline(always)]
    pub fn advance(
        &mut self,
        map: &Map,
        pass: &mut Memory,
        upper: u32,
        mut states: usize,
    ) -> Progress {
        debug_assert!(states > 0);
        pass.cover(map);
        let cap = pass.cap;
        let steps = map.steps();
        let queue = &mut self.queue;
        // Slices of one length share one bounds check.
        let cells = &map.cells[..];
        let slots = &pass.slots[..cells.len()];
        let bombs_needed = &mut self.bombs_needed[..cells.len()];

        while self.day < upper && !queue.is_empty() {
            let day = self.day;
            while let Some((pack, cell)) = queue.pop(day) {
                // To beat the known route, the capped days still to come must be under this.
                let allowance = upper - day + cap * pack;
                // The ways are tested together, since a branch for each could not be predicted.
                let mut good_ways = 0;
                for (way, &step) in steps.iter().enumerate() {
                    let next = cell.wrapping_add(step);
                    let may_win = slots[next].days() < allowance;
                    let has_more_bombs = pack >= bombs_needed[next] as u32;
                    good_ways |= ((may_win & has_more_bombs) as u32) << way;
                }
                for way in set_bits(good_ways) {
                    let next = cell.wrapping_add(steps[way]);
                    if cells[next] == TREASURE {
                        return Progress::Finished(day);
                    }
                    bombs_needed[next] = pack as u8 + 1;
                    let digging = hardness(cells[next]);
                    debug_assert!((digging as usize) < RING);
                    let beyond = slots[next].days().saturating_sub(digging.min(cap));
                    if digging + beyond < allowance {
                        queue.push(day + digging, pack, next);
                    }
                    let can_bomb = (digging > 0) & (pack > 0);
                    if can_bomb & (cap + beyond < allowance) {
                        queue.push(day, pack - 1, next);
                    }
                }
                states -= 1;
                if states == 0 {
                    return Progress::Paused;
                }
            }
            self.day += 1;
        }
        Progress::Finished(upper)
    }
}

/// A bucket of cells for each day in the ring and each count of bombs.
#[derive(Default)]
struct Queue {
    buckets: [[Vec<u32>; PACKS]; RING],
    /// For each day, a bit for each of its buckets that is not empty.
    filled: [u32; RING],
}

impl Queue {
    #[inline(always)]
    fn clear(&mut self) {
        for (buckets, filled) in self.buckets.iter_mut().zip(&mut self.filled) {
            for pack in set_bits(*filled) {
                buckets[pack].clear();
            }
            *filled = 0;
        }
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        self.filled == [0; RING]
    }

    #[inline(always)]
    fn push(&mut self, day: u32, pack: u32, cell: usize) {
        let list = day as usize % RING;
        self.buckets[list][pack as usize].push(cell as u32);
        self.filled[list] |= 1 << pack;
    }

    /// A state of the given day with the most bombs, as (bombs, cell).
    #[inline(always)]
    fn pop(&mut self, day: u32) -> Option<(u32, usize)> {
        let list = day as usize % RING;
        let filled = &mut self.filled[list];
        // The highest set bit, if there is one.
        let pack = (u32::BITS - 1).checked_sub(filled.leading_zeros())?;
        let bucket = &mut self.buckets[list][pack as usize];
        let cell = bucket.pop()?;
        let emptied = (bucket.is_empty() as u32) << pack;
        *filled ^= emptied;
        Some((pack, cell as usize))
    }
}
