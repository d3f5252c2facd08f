//! Dijkstra's search over (row, col, bombs), from every gate at once.
//!
//! States come off a bucket queue by day, and within a day with the most bombs first. Two rules
//! drop nearly all of them, and neither can drop the best route:
//!
//! - A cell is entered again only with more bombs than ever before. Any earlier entry was no later,
//!   so with as many bombs it could do all that this one can.
//! - A state goes if its days, plus the lower bound on the days left, do not beat the known route.
//!
//! Cost: O(27 * cells) at worst, and a small part of the map when the bounds are close.

use super::bound::{Bound, PRICES, RING};
use super::map::{MAX_BOMBS, Map, TREASURE, WALL, bombs, hardness};

const PACKS: usize = MAX_BOMBS as usize + 1;
/// More bombs than anyone has.
const CLOSED: u8 = u8::MAX;

#[derive(Default)]
pub struct Dijkstra {
    /// The fewest bombs with which each cell is still worth entering.
    bombs_needed: Vec<u8>,
    queue: Queue,
}

impl Dijkstra {
    /// The fewest days, or `None` if finding them means expanding more than `budget` states.
    #[inline(always)]
    pub fn fewest_days(&mut self, map: &Map, bound: &Bound, mut budget: usize) -> Option<u32> {
        let (cells, steps, cap, queue) = (&map.cells[..], map.steps(), bound.cap, &mut self.queue);
        self.bombs_needed.resize(cells.len(), 0);
        let (bombs_needed, visits) = (&mut self.bombs_needed[..cells.len()], &bound.visits[..cells.len()]);
        for ((needed, &cell), &untouched) in bombs_needed.iter_mut().zip(cells).zip(&bound.untouched) {
            *needed = CLOSED * ((cell == WALL) | untouched) as u8;
        }
        let prices = &PRICES[cap as usize];
        queue.clear();
        for gate in map.gates.iter().map(|&gate| gate as usize) {
            bombs_needed[gate] = CLOSED;
            queue.push(0, bombs(cells[gate]), gate);
        }

        for day in 0..bound.upper {
            while let Some((pack, cell)) = queue.pop(day) {
                budget = budget.checked_sub(1)?;
                // To beat the known route, the capped days still to come must be under this.
                let allowance = bound.upper - day + cap * pack;
                let mut ways = 0u32;
                for (way, &step) in steps.iter().enumerate() {
                    let next = cell.wrapping_add(step);
                    let promising = visits[next].rest() + (prices[cells[next] as usize] as u32) < allowance;
                    ways |= ((promising & (pack >= bombs_needed[next] as u32)) as u32) << way;
                }
                while ways != 0 {
                    let next = cell.wrapping_add(steps[ways.trailing_zeros() as usize]);
                    ways &= ways - 1;
                    if cells[next] == TREASURE {
                        return Some(day);
                    }
                    bombs_needed[next] = pack as u8 + 1;
                    let (rest, days) = (visits[next].rest(), hardness(cells[next]));
                    if rest + days < allowance {
                        queue.push(day + days, pack, next);
                    }
                    if (days > 0) & (pack > 0) & (rest + cap < allowance) {
                        queue.push(day, pack - 1, next);
                    }
                }
            }
        }
        Some(bound.upper)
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
    fn clear(&mut self) {
        for day in 0..RING as u32 {
            while self.pop(day).is_some() {}
        }
    }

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
