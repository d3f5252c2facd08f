//! Branch and bound: `dijkstra` searches, and buys bounds from `bound` with the work that it has done.
//!
//! Every cap from 1 to 9 gives true bounds, so the choice of cap affects only the time. If the route
//! of a pass digs a stone harder than the cap, the next cap is higher, and otherwise lower. With
//! several routes or gates, there may be no cap at which the bounds meet. Dijkstra's search, which
//! never starts over, then closes the gap.
//!
//! Cost: the first pass costs about as much as a plain program takes to read the map, and is made
//! only if a short search has not ended. Each further pass waits until the search has spent a fair
//! share of what a pass costs. There are at most nine, and usually one.

use super::bound::{Bound, NEVER};
use super::dijkstra::{Dijkstra, Progress::Finished};
use super::map::Map;
use std::mem;

/// Before the first pass, the search may spend one state for this many cells, and each gate counts as
/// one. So a tiny map goes straight to a pass, which costs it little more than starting the search.
const CELLS_PER_FIRST_STATE: usize = 256;
/// With bounds more days apart than this, another pass is likely to be cheaper than searching on.
const CLOSE_ENOUGH: u32 = 6;

#[derive(Default)]
pub struct Search {
    bound: Bound,
    dijkstra: Dijkstra,
    /// The best cap for the last map. The maps of one file tend to be alike, so it is tried first.
    best_cap: Option<u32>,
}

impl Search {
    /// The fewest days, or `NEVER`.
    pub fn fewest_days(&mut self, map: &Map) -> u32 {
        let (bound, dijkstra) = (&mut self.bound, &mut self.dijkstra);
        let (mut low, mut cap, mut high) = (1, self.best_cap.unwrap_or(6), 9);
        let (mut lower, mut upper, mut started) = (0, NEVER, false);
        let mut states = (map.cells.len() / CELLS_PER_FIRST_STATE).saturating_sub(map.gates.len());
        loop {
            if states > 0 {
                if !mem::replace(&mut started, true) {
                    dijkstra.start(map);
                }
                if let Finished(days) = vectorised!(|_| dijkstra.advance(map, bound, upper, states))
                {
                    return days;
                }
            }
            let bounds = vectorised!(&mut *bound, map, |_, bound, map| bound
                .measure(map, cap, upper));
            upper = bounds.upper;
            if bounds.lower > lower && upper < NEVER {
                (lower, self.best_cap) = (bounds.lower, Some(cap));
            }
            if lower.max(bounds.lower) >= upper {
                return upper;
            }
            (low, high) = if bounds.hardest_dug > cap {
                (cap + 1, high)
            } else {
                (low, cap - 1)
            };
            cap = bounds.hardest_dug.max(low).min(high);
            // A state costs about four times what a pass spends on a cell.
            let share = if upper - lower <= CLOSE_ENOUGH { 1 } else { 16 };
            states = if low > high {
                usize::MAX
            } else {
                map.cells.len() / share
            };
        }
    }
}
