//! Bounds the answer from both sides, by Lagrangian relaxation.
//!
//! Drop the limit on bombs. Instead, let each bomb used cost `cap` days, and refund `cap` for each
//! bomb in the pack. A real route uses no more bombs than it has, so it costs no more by these rules
//! than it really does, and the cheapest route by them is a lower bound. A stone now costs the lesser
//! of its hardness and `cap`, so one search over cells alone marks each with its cheapest way
//! to the treasure. With `bombs` in the pack, at least the mark less `cap * bombs` days remain.
//! The route found, with its hardest stones bombed, is a real route, and so an upper bound.
//!
//! Take the corridor `B19293$`, whose gate gives 2 bombs. With a cap of 2 the stones cost
//! 1 + 2 + 2 + 2 + 2, so the lower bound is 9 - 2 * 2 = 5. Bombing the 9s and digging the rest gives
//! the upper bound, 1 + 2 + 3 = 6. The gap is there because the 3 is dug but was priced at 2. With a
//! cap of 3 the lower bound is 1 + 3 + 2 + 3 + 3 - 3 * 2 = 6. The bounds meet, and that is the answer.
//!
//! The search is Dijkstra's with Dial's buckets, backward from the treasure. A cell costs the same
//! from every side, so it is settled when first touched and is queued once. Cost: O(cells).

use super::map::{Map, TREASURE, WALL, bombs, hardness};
use std::mem;

/// The days of a route that does not exist. There is room to add to it.
pub const NEVER: u32 = u32::MAX / 2;
/// A queue is a ring of lists, one for each day. It must be longer than any price.
pub const RING: usize = 16;

/// In place of a gate's price.
const GATE: u8 = u8::MAX;

/// The answer is `upper`, which a known route takes, or else it is at least `lower`.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub lower: u32,
    pub upper: u32,
    /// The hardest stone dug on the route that gave `lower`. If that is the cap, the bounds meet.
    pub hardest_dug: u32,
}

/// `4 * days + way`: the capped days from entering a cell to the treasure, and the index of the step
/// by which the search came to it.
#[derive(Clone, Copy)]
pub struct Mark(u32);

impl Mark {
    /// A cell that a pass stopped short of. No route through it beats the upper bound.
    const FAR: Mark = Mark(u32::MAX);

    #[inline(always)]
    pub fn days(self) -> u32 {
        self.0 / 4
    }
}

#[derive(Default)]
pub struct Bound {
    cap: u32,
    prices: Vec<u8>,
    untouched: Vec<bool>,
    marks: Vec<Mark>,
    /// The next cell in the same day's list. Cell 0, a wall, ends a list.
    links: Vec<u32>,
    /// The cells touched in one round, each as `4 * cell + way`.
    touched: Vec<u32>,
}

impl Bound {
    /// A mark for each cell of `map`, and their cap. They mean nothing until it has been measured.
    #[inline]
    pub fn marks(&mut self, map: &Map) -> (&[Mark], u32) {
        self.marks.resize(map.cells.len(), Mark::FAR);
        (&self.marks, self.cap)
    }

    /// Makes a pass with the given cap, knowing of a route that takes `upper` days.
    #[inline(always)]
    pub fn measure(&mut self, map: &Map, cap: u32, upper: u32) -> Bounds {
        let cells = &map.cells[..];
        self.cap = cap;
        self.prices.clear();
        self.prices.extend(cells.iter().map(|&cell| (hardness(cell) as u8).min(cap as u8)));
        self.untouched.clear();
        self.untouched.extend(cells.iter().map(|&cell| cell != WALL));
        self.marks.clear();
        self.marks.resize(cells.len(), Mark::FAR);
        self.links.resize(self.links.len().max(cells.len()), 0);
        self.touched.resize(self.links.len(), 0);

        let (mut lists, mut most_bombs) = ([0; RING], 0);
        for gate in map.gates.iter().map(|&gate| gate as usize) {
            (self.prices[gate], most_bombs) = (GATE, most_bombs.max(bombs(cells[gate])));
        }
        for cell in map.treasures.iter().map(|&treasure| treasure as usize) {
            (self.untouched[cell], self.marks[cell]) = (false, Mark(0));
            self.links[cell] = mem::replace(&mut lists[0], cell as u32);
        }
        // Gates come in order of their days, so one matters only if it has more bombs than all before it.
        let (mut bounds, mut bombs_needed) = (Bounds { lower: NEVER, upper, hardest_dug: 0 }, 0);
        // Bit `i` of `due` says that the list for `day + i` waits.
        let (mut day, mut due) = (0, 1u32);
        while due != 0 {
            day += due.trailing_zeros();
            due = (due >> due.trailing_zeros()) - 1;
            if day.saturating_sub(cap * most_bombs) >= bounds.upper {
                break;
            }
            let count = self.touch_neighbours(mem::take(&mut lists[day as usize % RING]), map.cols + 1);
            let (prices, mut gate) = (&self.prices[..], None);
            let (marks, links) = (&mut self.marks[..prices.len()], &mut self.links[..prices.len()]);
            for &entry in &self.touched[..count] {
                let (cell, price) = (entry as usize / 4, prices[entry as usize / 4] as u32);
                marks[cell] = Mark(4 * (day + price) + entry % 4);
                if price != GATE as u32 {
                    links[cell] = mem::replace(&mut lists[(day + price) as usize % RING], cell as u32);
                    due |= 1 << price;
                } else if bombs(cells[cell]) >= bombs_needed {
                    (gate, bombs_needed) = (Some(cell), bombs(cells[cell]) + 1);
                }
            }
            if let Some(gate) = gate {
                let lower = day.saturating_sub(cap * bombs(cells[gate]));
                let (days, hardest_dug) =
                    if lower < bounds.upper { price_route(map, marks, gate) } else { continue };
                bounds.upper = bounds.upper.min(days);
                if lower < bounds.lower {
                    (bounds.lower, bounds.hardest_dug) = (lower, hardest_dug);
                }
            }
        }
        bounds
    }

    /// Fills `touched` with the new neighbours of a list's cells, and returns how many there are.
    /// Each neighbour is written down and then kept or not, since a branch could not be predicted.
    #[inline(always)]
    fn touch_neighbours(&mut self, list: u32, width: usize) -> usize {
        let (untouched, touched) = (&mut self.untouched[..], &mut self.touched[..]);
        let (links, mut cell, mut count) = (&self.links[..untouched.len()], list as usize, 0u32);
        while cell != 0 {
            let around = [cell + 1, cell - 1, cell + width, cell - width];
            // Spelled out, because rustc 1.63 does not inline `around.map` here.
            let mut touch = |way: usize| mem::take(&mut untouched[around[way]]);
            let new = [touch(0), touch(1), touch(2), touch(3)];
            let (slots, mut kept) = (&mut touched[count as usize..count as usize + 4], 0);
            for way in 0..4 {
                slots[kept] = (4 * around[way] + way) as u32;
                kept += new[way] as usize;
            }
            (count, cell) = (count + kept as u32, links[cell] as usize);
        }
        count as usize
    }
}

/// The real days of the marked route from `gate`, and the hardest stone that it digs.
fn price_route(map: &Map, marks: &[Mark], gate: usize) -> (u32, u32) {
    let (mut cell, mut stones, steps) = (gate, [0u32; 10], map.steps());
    while map.cells[cell] != TREASURE {
        cell = cell.wrapping_sub(steps[marks[cell].0 as usize % 4]);
        stones[hardness(map.cells[cell]) as usize] += 1;
    }
    let (mut pack, mut days, mut hardest_dug) = (bombs(map.cells[gate]), 0, 0);
    for hardness in (1..10).rev() {
        let dug = stones[hardness as usize].saturating_sub(pack);
        pack -= stones[hardness as usize] - dug;
        days += dug * hardness;
        hardest_dug = hardest_dug.max(dug.min(1) * hardness);
    }
    (days, hardest_dug)
}
