//! Counts a route's steps back rather than its minutes, so a nearly direct route is found at once.
//!
//! On each axis, call forward the way from the start to the exit. Each step back has to be made up
//! for, so a route with `k` of them takes the Manhattan distance plus `2k` minutes, and the best
//! route has the fewest. This is Hadlock's algorithm, a 0-1 breadth-first search.
//!
//! It needs no queue. Imagine a round that visits the cells in forward order, and reaches each open
//! one that has a reached neighbour. The neighbours behind it have had this round and those ahead
//! have not. So the first round finds the direct routes, and each later one adds a step back.
//!
//! `ring` overlaps such rounds, as a pipeline does, to visit many cells at once. Its *lap* visits
//! every word once too, but not in forward order: a round may take several laps to get from the
//! start to the exit, and the next round follows one lap behind it. So a direct route arrives in lap
//! `laps_if_direct`, which need not be the first, and each step back still adds exactly one.
//!
//! Cost: a copy of the words, and up to four laps that together visit no more words than the
//! dungeon has cells, plus 256. After that, each word that a lap changes pays for 24 more visits.
//! A change reaches a new cell, so the whole is O(cells).
//! Gain: 2x on `dungeon-open`.
//! Test: `counting_steps_back_gives_the_answer_or_gives_up`.

use super::grid::{COL, Dungeon};
use super::ring::{Layout, Ring};

/// Costs are in words visited by a lap. The first laps may cost one for each cell, and this for the
/// case itself.
const CASE_COST: usize = 256;
/// The most laps allowed at first, and the further words of a lap that each changed word pays for.
const FREE_LAPS: usize = 4;
const WORDS_PER_CHANGE: usize = 24;

#[derive(Debug, PartialEq)]
pub enum Attempt {
    /// The fewest minutes, if there is a route.
    Settled(Option<u32>),
    GaveUp,
}

#[inline(always)]
pub fn search(dungeon: &Dungeon, memory: &mut Vec<u32>) -> Attempt {
    let layout = Layout::of(dungeon);
    let lap_cost = layout.lap_cost;
    let allowance = CASE_COST + dungeon.size.iter().product::<usize>();
    if allowance < lap_cost {
        return Attempt::GaveUp;
    }
    let mut credit = allowance.min(FREE_LAPS * lap_cost);

    // The ring needs east to be forward, and a route is as long from either end.
    let (from, to) = if dungeon.start[COL] <= dungeon.exit[COL] {
        (dungeon.start, dungeon.exit)
    } else {
        (dungeon.exit, dungeon.start)
    };
    let mut ring = Ring::new(dungeon, layout, from, to, memory);
    let mut laps = 0;
    while !ring.has_reached_goal() {
        if credit < lap_cost {
            return Attempt::GaveUp;
        }
        let changed_words = ring.lap();
        if changed_words == 0 {
            return Attempt::Settled(None);
        }
        laps += 1;
        credit = (credit - lap_cost).saturating_add(changed_words * WORDS_PER_CHANGE);
    }
    let distance: usize = (0..3).map(|axis| from[axis].abs_diff(to[axis])).sum();
    // Each step back costs exactly one lap, as `ring` shows.
    debug_assert!(laps >= ring.laps_if_direct());
    let steps_back = laps - ring.laps_if_direct();
    Attempt::Settled(Some((distance + 2 * steps_back) as u32))
}
