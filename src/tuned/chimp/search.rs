//! Finds a good route cheaply, then searches only where a better one could still be.
//!
//! This is branch and bound. `dijkstra` searches every (cell, bombs), and `bound` gives it a known
//! route and a lower bound on the days left from each cell. Often the two bounds meet, and there is
//! nothing to search.
//!
//! `bound` caps the price of a stone. Every cap from 1 to 9 gives true bounds, so the choice
//! affects only the time. If the route of a pass digs a stone harder than the cap, the next cap is
//! higher, and otherwise lower. With several routes or gates, there may be no cap at which the
//! bounds meet. Dijkstra's search, which never starts over, then closes the gap.
//!
//! Cost: a pass prices every cell, and settles each at most once. The first is made only if a short
//! search has not ended. Each further pass waits until the search has spent a fair share of what a
//! pass costs. There are at most nine, and usually one.
//! Gain of `best_cap`: 1.8x on `chimp-extremes`, for a loss of up to a tenth where `FIRST_CAP`
//! suits every map.
//! Test: `the_search_can_pause_for_any_cap_at_any_time`.

use super::bound::{self, NEVER};
use super::cell::HARDEST;
use super::dijkstra::{Dijkstra, Progress};
use super::map::Map;
use super::pass::Memory;

/// The cap to try on a file's first map.
const FIRST_CAP: u32 = 6;
/// Before the first pass, the search may spend one state for this many cells, and each gate counts
/// as one. So a tiny map goes straight to a pass, which costs little more than starting the search.
const CELLS_PER_FIRST_STATE: usize = 256;
/// With bounds more days apart than this, another pass is likely to be cheaper than searching on.
/// The search then gets one state for so many cells, in place of one for each.
const CLOSE_ENOUGH: u32 = 6;
const CELLS_PER_DOUBTFUL_STATE: usize = 16;

#[derive(Default)]
pub struct Search {
    pass: Memory,
    dijkstra: Dijkstra,
    /// The best cap for the last map. The maps of one file tend to be alike, so it is tried first.
    best_cap: Option<u32>,
}

impl Search {
    pub fn fewest_days(&mut self, map: &Map) -> Option<u32> {
        Some(self.days_or_never(map)).filter(|&days| days < NEVER)
    }

    fn days_or_never(&mut self, map: &Map) -> u32 {
        let pass = &mut self.pass;
        let dijkstra = &mut self.dijkstra;
        let cells = map.cells.len();
        let mut cap = self.best_cap.unwrap_or(FIRST_CAP);
        // The caps still worth a try, and the best bounds so far.
        let (mut low_cap, mut high_cap) = (1, HARDEST);
        let (mut lower, mut upper) = (0, NEVER);
        let mut states = (cells / CELLS_PER_FIRST_STATE).saturating_sub(map.gates.len());
        let mut has_started = false;
        loop {
            if states > 0 {
                if !has_started {
                    has_started = true;
                    dijkstra.start(map);
                }
                let progress = vectorised!(|_| dijkstra.advance(map, pass, upper, states));
                if let Progress::Finished(days) = progress {
                    return days;
                }
            }

            let bounds = vectorised!(&mut *pass, map, |_, pass, map| {
                bound::measure(pass, map, cap, upper)
            });
            upper = bounds.upper;
            if bounds.lower > lower && upper < NEVER {
                self.best_cap = Some(cap);
            }
            lower = lower.max(bounds.lower);
            if lower >= upper {
                return upper;
            }

            if bounds.hardest_dug > cap {
                low_cap = cap + 1;
            } else {
                high_cap = cap - 1;
            }
            cap = bounds.hardest_dug.max(low_cap).min(high_cap);
            states = if low_cap > high_cap {
                usize::MAX
            } else if upper - lower <= CLOSE_ENOUGH {
                cells
            } else {
                cells / CELLS_PER_DOUBTFUL_STATE
            };
        }
    }
}
