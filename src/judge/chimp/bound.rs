//! Bounds the answer from both sides, with one search that ignores the bombs.
//!
//! Count every stone as at most `cap` days, and let `rest(cell)` be the cheapest way from a cell to
//! the treasure at those prices. Digging costs no less than that, and a bomb saves at most `cap`. So
//! with `bombs` in the pack, at least `rest(cell) - cap * bombs` days remain, whatever `cap` is: a
//! lower bound. The route found, with its hardest stones bombed, is a real route: an upper bound.
//!
//! The search is Dijkstra's, backward from the treasure. A cell costs the same from every side, so
//! it is settled when first touched and is queued once. Cost: O(cells).

use super::map::{Map, TREASURE, WALL, bombs, hardness, is_gate};
use std::mem;

/// The days of a route that does not exist.
pub const NEVER: u32 = u32::MAX;
/// A queue is a ring of lists, one for each day. It need only be longer than the hardest stone.
pub const RING: usize = 16;

/// A gate's entry in `PRICES`.
const GATE: u8 = u8::MAX;
/// For each cap, each character's capped days. A `min` here would compile to a branch, often mispredicted.
pub static PRICES: [[u8; 256]; 10] = {
    let (mut prices, mut i) = ([[GATE; 256]; 10], 0);
    while i < 10 * 256 {
        let (cap, cell) = (i / 256, i as u8);
        if !is_gate(cell) {
            prices[cap][cell as usize] =
                if hardness(cell) < cap as u32 { hardness(cell) as u8 } else { cap as u8 };
        }
        i += 1;
    }
    prices
};

#[derive(Clone, Copy, Default)]
pub struct Visit {
    /// `4 * rest + way`, where `way` indexes the step that touched this cell.
    mark: u32,
    /// The next cell in the same day's list. Cell 0, a wall, ends the list.
    link: u32,
}

impl Visit {
    /// The capped days from this cell to the treasure, not counting the cell itself.
    #[inline(always)]
    pub fn rest(self) -> u32 {
        self.mark / 4
    }
}

#[derive(Default)]
pub struct Bound {
    pub cap: u32,
    pub lower: u32,
    pub upper: u32,
    /// The hardest stone dug on the route that set `lower`: the cap that is exact for that route.
    pub hardest_dug: u32,
    /// The cells, other than walls, that the search stopped short of. No route through one beats `upper`.
    pub untouched: Vec<bool>,
    /// Meaningful for touched cells only.
    pub visits: Vec<Visit>,
    /// The cells touched in one round, each as `4 * cell + way`.
    touched: Vec<u32>,
}

impl Bound {
    /// Searches with the given cap, knowing of a route that takes `upper` days.
    #[inline(always)]
    pub fn measure(&mut self, map: &Map, cap: u32, upper: u32) {
        (self.cap, self.lower, self.upper) = (cap, NEVER, upper);
        let (cells, prices) = (&map.cells[..], &PRICES[cap as usize]);
        self.untouched.resize(cells.len(), false);
        for (untouched, &cell) in self.untouched.iter_mut().zip(cells) {
            *untouched = cell != WALL;
        }
        if self.visits.len() < cells.len() {
            self.visits.resize(cells.len(), Visit::default());
            self.touched.resize(cells.len(), 0);
        }

        let mut lists = [0; RING];
        for &treasure in &map.treasures {
            self.untouched[treasure as usize] = false;
            self.visits[treasure as usize] = Visit { mark: 0, link: mem::replace(&mut lists[0], treasure) };
        }
        let most_bombs = map.gates.iter().map(|&gate| bombs(cells[gate as usize])).max().unwrap_or(0);
        // Gates come in order of `rest`, so one matters only if it has more bombs than all before it.
        let mut bombs_needed = 0;
        // Bit `i` of `due` says that the list for `day + i` waits.
        let (mut day, mut due) = (0, 1u32);
        while due != 0 {
            day += due.trailing_zeros();
            due = (due >> due.trailing_zeros()) - 1;
            if day.saturating_sub(cap * most_bombs) >= self.upper {
                break;
            }
            let count = self.touch_neighbours(mem::take(&mut lists[day as usize % RING]), map.cols + 1);
            let (visits, mut gate) = (&mut self.visits[..cells.len()], None);
            for &entry in &self.touched[..count] {
                let cell = entry as usize / 4;
                visits[cell].mark = 4 * day + entry % 4;
                let days = prices[cells[cell] as usize] as u32;
                if days != GATE as u32 {
                    visits[cell].link = mem::replace(&mut lists[(day + days) as usize % RING], cell as u32);
                    due |= 1 << days;
                } else if bombs(cells[cell]) >= bombs_needed {
                    (gate, bombs_needed) = (Some(cell), bombs(cells[cell]) + 1);
                }
            }
            if let Some(gate) = gate {
                self.price_route(map, gate);
            }
        }
    }

    /// Fills `touched` with the new neighbours of a list's cells, and returns how many there are.
    /// Each neighbour is written down and then kept or not, since a branch could not be predicted.
    #[inline(always)]
    fn touch_neighbours(&mut self, list: u32, width: usize) -> usize {
        let (untouched, touched) = (&mut self.untouched[..], &mut self.touched[..]);
        let visits = &self.visits[..untouched.len()];
        let (mut cell, mut count) = (list as usize, 0);
        while cell != 0 {
            let around = [cell + 1, cell - 1, cell + width, cell - width];
            // Spelled out, because rustc 1.63 does not inline `around.map` here.
            let mut touch = |way: usize| mem::take(&mut untouched[around[way]]);
            let new = [touch(0), touch(1), touch(2), touch(3)];
            let (slots, mut kept) = (&mut touched[count..count + 4], 0);
            for way in 0..4 {
                slots[kept] = (4 * around[way] + way) as u32;
                kept += new[way] as usize;
            }
            count += kept;
            cell = visits[cell].link as usize;
        }
        count
    }

    /// Tightens the bounds with the route from `gate`.
    fn price_route(&mut self, map: &Map, gate: usize) {
        let mut pack = bombs(map.cells[gate]);
        let lower = self.visits[gate].rest().saturating_sub(self.cap * pack);
        if lower >= self.upper {
            return;
        }
        let (mut cell, mut stones, steps) = (gate, [0; 10], map.steps());
        while map.cells[cell] != TREASURE {
            cell = cell.wrapping_sub(steps[self.visits[cell].mark as usize % 4]);
            stones[hardness(map.cells[cell]) as usize] += 1;
        }
        let (mut days, mut hardest_dug) = (0, 0);
        for hardness in (1..10).rev() {
            let dug = u32::saturating_sub(stones[hardness as usize], pack);
            pack -= stones[hardness as usize] - dug;
            days += dug * hardness;
            hardest_dug = hardest_dug.max(dug.min(1) * hardness);
        }
        self.upper = self.upper.min(days);
        if lower < self.lower {
            (self.lower, self.hardest_dug) = (lower, hardest_dug);
        }
    }
}
