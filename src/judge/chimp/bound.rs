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

/// The prices of a wall or a cell already queued, and of a gate. Every neighbour is put on the list
/// for its price, since a branch could not be predicted, and these two lists are then set aside.
const CLOSED: u8 = 10;
const GATE: u8 = 11;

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
    prices: Vec<u8>,
    marks: Vec<Mark>,
    /// A list holds steps, each as `4 * cell + way`, and this is the next of each. 0 ends a list.
    links: Vec<[u32; 4]>,
}

impl Bound {
    /// A mark for each cell of `map`. They mean nothing until `measure` has been called for it.
    #[inline]
    pub fn marks(&mut self, map: &Map) -> &[Mark] {
        self.marks.resize(map.cells.len(), Mark::FAR);
        &self.marks
    }

    /// Makes a pass with the given cap, knowing of a route that takes `upper` days.
    #[inline(always)]
    pub fn measure(&mut self, map: &Map, cap: u32, upper: u32) -> Bounds {
        let (cells, steps) = (&map.cells[..], map.steps());
        self.prices.clear();
        self.prices.extend(
            cells
                .iter()
                .map(|&cell| if cell == WALL { CLOSED } else { (hardness(cell) as u8).min(cap as u8) }),
        );
        self.marks.clear();
        self.marks.resize(cells.len(), Mark::FAR);
        self.links.resize(self.links.len().max(cells.len()), [0; 4]);
        let (prices, marks, links) =
            (&mut self.prices[..cells.len()], &mut self.marks[..cells.len()], &mut self.links[..cells.len()]);

        let (mut lists, mut most_bombs) = ([0; RING], 0);
        for gate in map.gates.iter().map(|&gate| gate as usize) {
            (prices[gate], most_bombs) = (GATE, most_bombs.max(bombs(cells[gate])));
        }
        for &treasure in &map.treasures {
            // As if by a step east onto it.
            prices[treasure as usize] = CLOSED;
            links[treasure as usize - 1][0] = mem::replace(&mut lists[0], 4 * (treasure - 1));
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
            let list = |price: u8| (day + price as u32) as usize % RING;
            let arrive = |step: usize, marks: &mut [Mark], links: &[[u32; 4]]| {
                let cell = (step / 4).wrapping_add(steps[step % 4]);
                marks[cell] = Mark(4 * day + step as u32 % 4);
                (cell, links[step / 4][step % 4] as usize)
            };
            let mut step = mem::take(&mut lists[list(0)]) as usize;
            while step != 0 {
                let cell;
                (cell, step) = arrive(step, marks, links);
                for way in 0..4 {
                    let price = mem::replace(&mut prices[cell.wrapping_add(steps[way])], CLOSED);
                    links[cell][way] = mem::replace(&mut lists[list(price)], (4 * cell + way) as u32);
                    due |= 1 << price;
                }
            }
            (due, lists[list(CLOSED)]) = (due % (1 << CLOSED), 0);
            step = mem::take(&mut lists[list(GATE)]) as usize;
            while step != 0 {
                let gate;
                (gate, step) = arrive(step, marks, links);
                let lower = day.saturating_sub(cap * bombs(cells[gate]));
                if bombs(cells[gate]) >= bombs_needed && lower < bounds.upper {
                    let (days, hardest_dug) = price_route(map, marks, gate);
                    (bounds.upper, bombs_needed) = (bounds.upper.min(days), bombs(cells[gate]) + 1);
                    if lower < bounds.lower {
                        (bounds.lower, bounds.hardest_dug) = (lower, hardest_dug);
                    }
                }
            }
        }
        bounds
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
