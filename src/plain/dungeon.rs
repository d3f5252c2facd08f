//! Dungeon Master by breadth-first search, with a queue. Cost: O(cells).

use super::{Outcome, neighbours};
use crate::case::{Case, Point, points};
use std::collections::VecDeque;
use std::iter;

/// A route is its cells, from `S` to `E`.
pub fn search(case: &Case) -> Outcome<Vec<Point>> {
    let mut queue: VecDeque<Point> = points(case.size)
        .filter(|&point| case[point] == b'S')
        .collect();
    let mut came_from = vec![None; case.cells.len()];
    let mut reached = Vec::new();
    while let Some(here) = queue.pop_front() {
        if case[here] == b'E' {
            let mut route: Vec<_> =
                iter::successors(Some(here), |&point| came_from[case.offset(point)]).collect();
            route.reverse();
            return Outcome::Found(route);
        }
        reached.push(here);
        for next in neighbours(here, case.size) {
            if matches!(case[next], b'.' | b'E') && came_from[case.offset(next)].is_none() {
                came_from[case.offset(next)] = Some(here);
                queue.push_back(next);
            }
        }
    }
    Outcome::Stuck(reached)
}
