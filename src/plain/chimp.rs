//! Chimp Island by Dijkstra's search, with a binary heap, over every (cell, bombs).
//!
//! Of routes that take the same days it picks one with the fewest steps, which never runs beside
//! itself and so can be followed in a drawing. Cost: O(states * log(states)), with 27 states a cell.

use super::{Outcome, neighbours};
use crate::case::{Case, GATES, Point, points};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter;

const PACKS: usize = GATES.len();

/// A cell, and the bombs left on entering it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct State {
    pub point: Point,
    pub bombs: usize,
}

pub struct Route {
    pub days: u32,
    /// From the gate to the treasure. Where the bombs go down by one, that stone is bombed.
    pub states: Vec<State>,
}

pub fn search(case: &Case) -> Outcome<Route> {
    let index = |state: State| case.offset(state.point) * PACKS + state.bombs;
    let mut best = vec![(u32::MAX, u32::MAX); case.cells.len() * PACKS];
    let mut came_from = vec![None; best.len()];
    let mut heap = BinaryHeap::new();
    for point in points(case.size) {
        if let Some(bombs) = GATES.iter().position(|&gate| gate == case[point]) {
            best[index(State { point, bombs })] = (0, 0);
            heap.push(Reverse(((0, 0), State { point, bombs })));
        }
    }

    while let Some(Reverse(((days, steps), here))) = heap.pop() {
        if (days, steps) != best[index(here)] {
            continue;
        }
        if case[here.point] == b'$' {
            let mut states: Vec<_> =
                iter::successors(Some(here), |&state| came_from[index(state)]).collect();
            states.reverse();
            return Outcome::Found(Route { days, states });
        }
        for point in neighbours(here.point, case.size) {
            let hardness = match case[point] {
                b'.' | b'$' => 0,
                stone @ b'0'..=b'9' => u32::from(stone - b'0'),
                _ => continue,
            };
            let bombed = here
                .bombs
                .checked_sub(1)
                .filter(|_| hardness > 0)
                .map(|bombs| (days, bombs));
            for (days, bombs) in iter::once((days + hardness, here.bombs)).chain(bombed) {
                let (cost, next) = ((days, steps + 1), State { point, bombs });
                if cost < best[index(next)] {
                    (best[index(next)], came_from[index(next)]) = (cost, Some(here));
                    heap.push(Reverse((cost, next)));
                }
            }
        }
    }
    let is_reached =
        |point| (0..PACKS).any(|bombs| best[index(State { point, bombs })].0 < u32::MAX);
    Outcome::Stuck(
        points(case.size)
            .filter(|&point| is_reached(point))
            .collect(),
    )
}
