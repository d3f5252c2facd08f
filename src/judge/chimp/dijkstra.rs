//! Dijkstra's search over (row, col, bombs), from every gate at once.
//!
//! States wait in Dial's buckets, one list for each day, and within a day those with the most bombs
//! go first. Two rules drop nearly all of them, and neither can drop the best route:
//!
//! - Dominance: a cell is entered again only with more bombs than ever before. Any earlier entry was
//!   no later, so with as many bombs it could do all that this one can.
//! - Branch and bound: a state goes if its days, plus the lower bound on the days left, do not beat
//!   the known route. That stays true under any later bound, so the search can pause for a better one.
//!
//! Cost: O(27 * cells) at worst, and a small part of the map when the bounds are close.

use super::bound::{Bound, RING};
use super::map::{MAX_BOMBS, Map, TREASURE, WALL, bombs, hardness};
use std::mem;

const PACKS: usize = MAX_BOMBS as usize + 1;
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
        self.bombs_needed.clear();
        self.bombs_needed
            .extend(map.cells.iter().map(|&cell| CLOSED * (cell == WALL) as u8));
        for (buckets, filled) in self.queue.buckets.iter_mut().zip(&mut self.queue.filled) {
            let packs = 32 - mem::take(filled).leading_zeros() as usize;
            buckets[..packs].iter_mut().for_each(Vec::clear);
        }
        self.day = 0;
        for gate in map.gates.iter().map(|&gate| gate as usize) {
            self.bombs_needed[gate] = CLOSED;
            self.queue.push(0, bombs(map.cells[gate]), gate);
        }
    }

    /// Looks for a route that beats `upper`. While that is `NEVER`, no mark rules anything out, so
    /// `bound` need not have measured this map.
    #[inline(always)]
    pub fn advance(
        &mut self,
        map: &Map,
        bound: &mut Bound,
        upper: u32,
        mut states: usize,
    ) -> Progress {
        let (marks, cap) = bound.marks(map);
        let (cells, steps, queue) = (&map.cells[..], map.steps(), &mut self.queue);
        let (bombs_needed, marks) = (&mut self.bombs_needed[..cells.len()], &marks[..cells.len()]);
        while self.day < upper && queue.filled != [0; RING] {
            let day = self.day;
            while let Some((pack, cell)) = queue.pop(day) {
                // To beat the known route, the capped days still to come must be under this.
                let allowance = upper - day + cap * pack;
                let mut ways = 0u32;
                for (way, &step) in steps.iter().enumerate() {
                    let next = cell.wrapping_add(step);
                    let is_worth_it =
                        (marks[next].days() < allowance) & (pack >= bombs_needed[next] as u32);
                    ways |= (is_worth_it as u32) << way;
                }
                while ways != 0 {
                    let next = cell.wrapping_add(steps[ways.trailing_zeros() as usize]);
                    ways &= ways - 1;
                    if cells[next] == TREASURE {
                        return Progress::Finished(day);
                    }
                    bombs_needed[next] = pack as u8 + 1;
                    let days = hardness(cells[next]);
                    let rest = marks[next].days().saturating_sub(days.min(cap));
                    if rest + days < allowance {
                        queue.push(day + days, pack, next);
                    }
                    if (days > 0) & (pack > 0) & (rest + cap < allowance) {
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
    fn push(&mut self, day: u32, pack: u32, cell: usize) {
        self.buckets[day as usize % RING][pack as usize].push(cell as u32);
        self.filled[day as usize % RING] |= 1 << pack;
    }

    /// A state of the given day with the most bombs, as (bombs, cell).
    #[inline(always)]
    fn pop(&mut self, day: u32) -> Option<(u32, usize)> {
        let filled = &mut self.filled[day as usize % RING];
        let pack = 31u32.checked_sub(filled.leading_zeros())?;
        let bucket = &mut self.buckets[day as usize % RING][pack as usize];
        let cell = bucket.pop()?;
        *filled ^= (bucket.is_empty() as u32) << pack;
        Some((pack, cell as usize))
    }
}
