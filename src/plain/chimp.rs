//! Chimp Island by Dijkstra's search, with a binary heap, over every (cell, bombs).
//!
//! Of routes that take the same days it picks one with the fewest steps, which never runs beside
//! itself and so can be followed in a drawing.
//!
//! Cost: O(states * log(states)), with 27 states a cell.

use super::{Outcome, neighbours, route_to};
use crate::case::{Case, Point, points};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A pack holds 0 to 26 bombs.
const PACKS: usize = 27;

/// A cell, and the bombs left on entering it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct State {
    pub point: Point,
    pub bombs: usize,
}

/// Compared by its days first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    days: u32,
    steps: u32,
}

pub struct Route {
    pub days: u32,
    /// From the gate to the treasure. Where the bombs go down by one, that stone is bombed.
    pub states: Vec<State>,
}

pub fn search(case: &Case) -> Outcome<Route> {
    let index = |state: State| case.offset(state.point) * PACKS + state.bombs;
    let mut best = vec![None; case.cells.len() * PACKS];
    let mut came_from = vec![None; best.len()];
    let mut heap = BinaryHeap::new();
    for gate in gates(case) {
        let free = Cost { days: 0, steps: 0 };
        best[index(gate)] = Some(free);
        heap.push(Reverse((free, gate)));
    }

    while let Some(Reverse((cost, here))) = heap.pop() {
        let is_outdated = best[index(here)] != Some(cost);
        if is_outdated {
            continue;
        }
        if case[here.point] == b'$' {
            let days = cost.days;
            let states = route_to(here, |state| came_from[index(state)]);
            return Outcome::Found(Route { days, states });
        }
        for point in neighbours(here.point, case.size) {
            let hardness = match case[point] {
                b'.' | b'$' => 0,
                stone @ b'0'..=b'9' => u32::from(stone - b'0'),
                _ => continue,
            };
            let mut enter = |days: u32, bombs: usize| {
                let next = State { point, bombs };
                let steps = cost.steps + 1;
                let cost = Cost { days, steps };
                if best[index(next)].is_none_or(|best| cost < best) {
                    best[index(next)] = Some(cost);
                    came_from[index(next)] = Some(here);
                    heap.push(Reverse((cost, next)));
                }
            };
            enter(cost.days + hardness, here.bombs);
            if hardness > 0 && here.bombs > 0 {
                enter(cost.days, here.bombs - 1);
            }
        }
    }
    let is_reached = |&point: &Point| {
        let has_cost = |bombs| best[index(State { point, bombs })].is_some();
        (0..PACKS).any(has_cost)
    };
    Outcome::Stuck(points(case.size).filter(is_reached).collect())
}

/// Each gate, with the bombs that it gives.
fn gates(case: &Case) -> impl Iterator<Item = State> {
    points(case.size).filter_map(|point| {
        let bombs = match case[point] {
            b'#' => 0,
            letter @ b'A'..=b'Z' => usize::from(letter - b'A') + 1,
            _ => return None,
        };
        Some(State { point, bombs })
    })
}
