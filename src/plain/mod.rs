//! The textbook searches, which return their routes. Read these first.
//!
//! They work in coordinates and share no code with the searches in `tuned`, so each is a test
//! of the other.

pub mod chimp;
pub mod dungeon;

use crate::case::Point;

pub enum Outcome<Route> {
    Found(Route),
    /// There is no route. These are the cells that can be reached.
    Stuck(Vec<Point>),
}

impl<Route> Outcome<Route> {
    pub fn route(self) -> Option<Route> {
        match self {
            Outcome::Found(route) => Some(route),
            Outcome::Stuck(_) => None,
        }
    }
}

/// East, west, south, north, down and up: each an axis, and the change along it.
const STEPS: [(usize, isize); 6] = [(2, 1), (2, -1), (1, 1), (1, -1), (0, 1), (0, -1)];

/// The points inside `size` that are one step from `point`.
pub fn neighbours(point: Point, size: Point) -> impl Iterator<Item = Point> {
    STEPS.into_iter().filter_map(move |(axis, change)| {
        let mut next = point;
        next[axis] = point[axis].checked_add_signed(change)?;
        (next[axis] < size[axis]).then_some(next)
    })
}

/// The route that ends at `last`, given what comes before each of its steps.
fn route_to<Step: Copy>(last: Step, came_from: impl Fn(Step) -> Option<Step>) -> Vec<Step> {
    let mut route = vec![last];
    let mut here = last;
    while let Some(before) = came_from(here) {
        route.push(before);
        here = before;
    }
    route.reverse();
    route
}
