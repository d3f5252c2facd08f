//! Chooses the cap for `bound`, and runs `dijkstra` between the bounds that it gives.
//!
//! Every cap from 1 to 9 gives the exact answer; a good one gives it a hundred times sooner. The
//! bounds meet when the cap is the hardest stone that the best route digs, so each pass points to a
//! better cap, and rules out those on its other side. Dijkstra gets a budget until no cap is left
//! to try. Cost: at most nine passes, usually one, and one search without a budget.

use super::bound::{Bound, NEVER};
use super::dijkstra::Dijkstra;
use super::map::Map;

/// With bounds more days apart than this, another pass is likely to be cheaper than Dijkstra.
const CLOSE_ENOUGH: u32 = 6;

pub struct Search {
    bound: Bound,
    dijkstra: Dijkstra,
    /// The best cap for the last map. The maps of one file tend to be alike, so it is tried first.
    first_cap: u32,
}

impl Default for Search {
    fn default() -> Self {
        Search { bound: Bound::default(), dijkstra: Dijkstra::default(), first_cap: 6 }
    }
}

impl Search {
    pub fn fewest_days(&mut self, map: &Map) -> Option<u32> {
        let (bound, dijkstra) = (&mut self.bound, &mut self.dijkstra);
        let (mut low, mut cap, mut high) = (1, self.first_cap, 9);
        let (mut lower, mut upper) = (0, NEVER);
        loop {
            vectorised!(|_| bound.measure(map, cap, upper));
            upper = bound.upper;
            if upper == NEVER {
                return None;
            }
            if bound.lower > lower {
                (lower, self.first_cap) = (bound.lower, cap);
            }
            if lower >= upper {
                return Some(upper);
            }

            if bound.hardest_dug > cap {
                low = cap + 1;
            } else {
                high = cap - 1;
            }
            let no_cap_left = low > high;
            if no_cap_left || upper - bound.lower <= CLOSE_ENOUGH {
                let budget = if no_cap_left { usize::MAX } else { map.cells.len() };
                if let Some(days) = vectorised!(|_| dijkstra.fewest_days(map, bound, budget)) {
                    return Some(days);
                }
            }
            cap = bound.hardest_dug.clamp(low, high);
        }
    }
}
