//! Dungeon Master by breadth-first search, with a queue. Cost: O(cells).

use super::{Outcome, neighbours, route_to};
use crate::case::{Case, Point, points};
use std::collections::VecDeque;

/// A route is its cells, from `S` to `E`.
pub fn search(case: &Case) -> Outcome<Vec<Point>> {
    let start = points(case.size).find(|&point| case[point] == b'S');
    let mut queue = VecDeque::from_iter(start);
    let mut came_from = vec![None; case.cells.len()];
    let mut reached = Vec::new();
    while let Some(here) = queue.pop_front() {
        if case[here] == b'E' {
            return Outcome::Found(route_to(here, |point| came_from[case.offset(point)]));
        }
        reached.push(here);
        for next in neighbours(here, case.size) {
            let is_open = matches!(case[next], b'.' | b'E');
            let is_new = came_from[case.offset(next)].is_none();
            if is_open && is_new {
                came_from[case.offset(next)] = Some(here);
                queue.push_back(next);
            }
        }
    }
    Outcome::Stuck(reached)
}
