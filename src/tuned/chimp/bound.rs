//! Bounds the answer from both sides, by solving an easier problem in which bombs are for sale.
//!
//! Drop the limit on bombs. Instead, let each bomb used cost `cap` days, and refund `cap` for each
//! bomb in the pack. This is Lagrangian relaxation. A real route uses no more bombs than it has, so
//! it costs no more by these rules than it really does, and the cheapest route by them is a lower
//! bound. A stone now costs the lesser of its hardness and `cap`, so one `pass` over cells alone
//! finds each one's cheapest way to the treasure. With `bombs` in the pack, at least those days
//! less `cap * bombs` remain. The route found, with its hardest stones bombed, is a real route, and
//! so an upper bound.
//!
//! Take the corridor `B19293$`, whose gate gives 2 bombs. With a cap of 2 the stones cost
//! 1 + 2 + 2 + 2 + 2, so the lower bound is 9 - 2 * 2 = 5. Bombing the 9s and digging the rest
//! gives the upper bound, 1 + 2 + 3 = 6. The gap is there because the 3 is dug but was priced at 2.
//! With a cap of 3 the lower bound is 1 + 3 + 2 + 3 + 3 - 3 * 2 = 6. The bounds meet, and that is
//! the answer.
//!
//! Cost: O(cells).
//! Gain: 45x on `chimp-stone`.
//! Test: `every_cap_gives_true_bounds_and_the_exact_answer`.

use super::cell::{HARDEST, TREASURE, bombs, hardness};
use super::map::Map;
use super::pass::{Memory, Pass};
use super::slot::{Entry, Slot};

/// The days of a route that does not exist. There is room to add to it.
pub const NEVER: u32 = u32::MAX / 2;

/// The answer is `upper`, which a known route takes, or else it is at least `lower`.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub lower: u32,
    pub upper: u32,
    /// The hardest stone dug on the route that gave `lower`. If that is the cap, the bounds meet.
    pub hardest_dug: u32,
}

/// Makes a pass with the given cap, knowing of a route that takes `upper` days.
#[inline(always)]
pub fn measure(memory: &mut Memory, map: &Map, cap: u32, upper: u32) -> Bounds {
    debug_assert!((1..=HARDEST).contains(&cap));
    let mut bounds = Bounds {
        lower: NEVER,
        upper,
        hardest_dug: 0,
    };
    let pack = |gate: usize| bombs(map.cells[gate]);
    let fullest_pack = map.gates.iter().map(|&gate| pack(gate as usize)).max();
    let most_refund = cap * fullest_pack.unwrap_or(0);
    // Gates are met in order of their days, so one matters only if it has more bombs than any yet.
    let mut bombs_needed = 0;

    let mut pass = Pass::new(memory, map, cap);
    while let Some(day) = pass.next_day() {
        // Every cell that is left is at least `day` from the treasure, and so is a route through it.
        // If even the largest refund does not bring that under the known route, none can beat it.
        if day.saturating_sub(most_refund) >= bounds.upper {
            break;
        }
        let mut best_gate = None;
        pass.advance(|gate| {
            if pack(gate.cell()) >= bombs_needed {
                bombs_needed = pack(gate.cell()) + 1;
                best_gate = Some(gate);
            }
        });
        if let Some(gate) = best_gate {
            let lower = day.saturating_sub(cap * pack(gate.cell()));
            if lower < bounds.upper {
                let route = real_route(map, pass.slots, gate);
                debug_assert!(lower <= route.days);
                debug_assert!(lower == route.days || route.hardest_dug != cap);
                bounds.upper = bounds.upper.min(route.days);
                if lower < bounds.lower {
                    bounds.lower = lower;
                    bounds.hardest_dug = route.hardest_dug;
                }
            }
        }
    }
    bounds
}

#[derive(Default)]
struct Route {
    days: u32,
    hardest_dug: u32,
}

/// The pass's route from a gate, by the real rules: bomb its hardest stones, and dig the rest.
fn real_route(map: &Map, slots: &[Slot], gate: Entry) -> Route {
    let steps = map.steps();
    let mut stones = [0u32; HARDEST as usize + 1];
    let mut cell = gate.cell();
    let mut way = gate.way();
    while map.cells[cell] != TREASURE {
        cell = cell.wrapping_sub(steps[way]);
        way = slots[cell].way();
        stones[hardness(map.cells[cell]) as usize] += 1;
    }

    let mut route = Route::default();
    let mut pack = bombs(map.cells[gate.cell()]);
    for hardness in (1..HARDEST + 1).rev() {
        let count = stones[hardness as usize];
        let bombed = count.min(pack);
        pack -= bombed;
        route.days += (count - bombed) * hardness;
        let dug = if count > bombed { hardness } else { 0 };
        route.hardest_dug = route.hardest_dug.max(dug);
    }
    route
}
