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

/// Before a cell is touched, its mark is this plus its price, or else `GATE`.
const FAR: u32 = u32::MAX << 5;
const GATE: u32 = u32::MAX;

/// The answer is `upper`, which a known route takes, or else it is at least `lower`.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub lower: u32,
    pub upper: u32,
    /// The hardest stone dug on the route that gave `lower`. If that is the cap, the bounds meet.
    pub hardest_dug: u32,
}

/// `4 * days + way`: the capped days from entering a cell to the treasure, and the index of the step
/// by which the search came to it. While a cell waits in a list, its mark is the link to the next.
///
/// So a cell that a pass stopped short of has a mark that means nothing. That does no harm, because no
/// route through it beats the upper bound.
#[derive(Clone, Copy)]
pub struct Mark(u32);

impl Mark {
    #[inline(always)]
    pub fn days(self) -> u32 {
        self.0 / 4
    }
}

#[derive(Default)]
pub struct Bound {
    cap: u32,
    untouched: Vec<bool>,
    marks: Vec<Mark>,
    /// The cells touched in one round. Here and in the lists, an entry is `4 * cell + way`.
    touched: Vec<u32>,
}

impl Bound {
    /// A mark for each cell of `map`, and their cap. They mean nothing until it has been measured.
    #[inline]
    pub fn marks(&mut self, map: &Map) -> (&[Mark], u32) {
        self.marks.resize(map.cells.len(), Mark(FAR));
        (&self.marks, self.cap)
    }

    /// Makes a pass with the given cap, knowing of a route that takes `upper` days.
    #[inline(always)]
    pub fn measure(&mut self, map: &Map, cap: u32, upper: u32) -> Bounds {
        let cells = &map.cells[..];
        self.cap = cap;
        self.untouched.clear();
        self.untouched
            .extend(cells.iter().map(|&cell| cell != WALL));
        self.marks.clear();
        self.marks.extend(
            cells
                .iter()
                .map(|&cell| Mark(FAR + (hardness(cell) as u8).min(cap as u8) as u32)),
        );
        self.touched.resize(self.touched.len().max(cells.len()), 0);

        let (mut lists, mut most_bombs) = ([0; RING], 0);
        for gate in map.gates.iter().map(|&gate| gate as usize) {
            (self.marks[gate], most_bombs) = (Mark(GATE), most_bombs.max(bombs(cells[gate])));
        }
        for &cell in &map.treasures {
            self.untouched[cell as usize] = false;
            self.marks[cell as usize].0 = mem::replace(&mut lists[0], 4 * cell);
        }
        // For each set of ways, what takes `4 * cell` to the entries of those neighbours.
        let (steps, mut moves) = (map.steps(), [[0; 4]; 16]);
        for ways in 1..16usize {
            let (way, [a, b, c, _]) = (ways.trailing_zeros(), moves[ways & (ways - 1)]);
            moves[ways] = [((steps[way as usize] as u32) << 2) + way, a, b, c];
        }
        // Gates come in order of their days, so one matters only if it has more bombs than all before it.
        let (mut bounds, mut bombs_needed) = (
            Bounds {
                lower: NEVER,
                upper,
                hardest_dug: 0,
            },
            0,
        );
        // Bit `i` of `due` says that the list for `day + i` waits.
        let (mut day, mut due) = (0, 1u32);
        while due != 0 {
            day += due.trailing_zeros();
            due = (due >> due.trailing_zeros()) - 1;
            if day.saturating_sub(cap * most_bombs) >= bounds.upper {
                break;
            }
            let count = self.settle(
                mem::take(&mut lists[day as usize % RING]),
                day,
                steps,
                &moves,
            );
            let (marks, mut gate) = (&mut self.marks[..], None);
            for &entry in &self.touched[..count] {
                let (cell, Mark(price)) = (entry as usize / 4, marks[entry as usize / 4]);
                if price != GATE {
                    // Both remainders drop the `FAR`.
                    marks[cell].0 =
                        mem::replace(&mut lists[day.wrapping_add(price) as usize % RING], entry);
                    due |= 1 << (price % 32);
                } else if bombs(cells[cell]) >= bombs_needed {
                    (gate, bombs_needed) = (Some(entry), bombs(cells[cell]) + 1);
                }
            }
            if let Some(gate) = gate {
                let lower = day.saturating_sub(cap * bombs(cells[gate as usize / 4]));
                let (days, hardest_dug) = if lower < bounds.upper {
                    price_route(map, marks, gate)
                } else {
                    continue;
                };
                bounds.upper = bounds.upper.min(days);
                if lower < bounds.lower {
                    (bounds.lower, bounds.hardest_dug) = (lower, hardest_dug);
                }
            }
        }
        bounds
    }

    /// Marks a list's cells, fills `touched` with their new neighbours, and returns how many those are.
    /// Four are written in one store and only the new ones kept, since a branch could not be predicted.
    #[inline(always)]
    fn settle(
        &mut self,
        mut entry: u32,
        day: u32,
        steps: [usize; 4],
        moves: &[[u32; 4]; 16],
    ) -> usize {
        let (untouched, touched) = (&mut self.untouched[..], &mut self.touched[..]);
        let (marks, mut count) = (&mut self.marks[..untouched.len()], 0u32);
        // Cell 0, a wall, ends a list.
        while entry != 0 {
            let cell = entry as usize / 4;
            entry = mem::replace(&mut marks[cell].0, 4 * day + entry % 4);
            let mut touch =
                |way: usize| mem::take(&mut untouched[cell.wrapping_add(steps[way])]) as usize;
            let ways = touch(0) + 2 * touch(1) + 4 * touch(2) + 8 * touch(3);
            for (slot, step) in touched[count as usize..count as usize + 4]
                .iter_mut()
                .zip(&moves[ways])
            {
                *slot = step.wrapping_add(4 * cell as u32);
            }
            count += ways.count_ones();
        }
        count as usize
    }
}

/// The real days of the marked route from a gate's entry, and the hardest stone that it digs.
fn price_route(map: &Map, marks: &[Mark], gate: u32) -> (u32, u32) {
    let (mut cell, mut way, mut stones, steps) =
        (gate as usize / 4, gate % 4, [0u32; 10], map.steps());
    let (mut pack, mut days, mut hardest_dug) = (bombs(map.cells[cell]), 0, 0);
    while map.cells[cell] != TREASURE {
        cell = cell.wrapping_sub(steps[way as usize]);
        way = marks[cell].0 % 4;
        stones[hardness(map.cells[cell]) as usize] += 1;
    }
    for hardness in (1..10).rev() {
        let dug = stones[hardness as usize].saturating_sub(pack);
        pack -= stones[hardness as usize] - dug;
        days += dug * hardness;
        hardest_dug = hardest_dug.max(dug.min(1) * hardness);
    }
    (days, hardest_dug)
}
