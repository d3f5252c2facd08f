//! The textbook searches, which return their routes. Read these first.
//!
//! They work in coordinates and share no movement code with the tuned searches in `judge`, so each
//! is a test of the other.

pub mod chimp;
pub mod dungeon;

use crate::case::Point;

pub enum Outcome<Route> {
    Found(Route),
    /// There is no route. These are the cells that can be reached.
    Stuck(Vec<Point>),
}

/// The points inside `size` that are one step from `point`.
pub fn neighbours(point: Point, size: Point) -> impl Iterator<Item = Point> {
    [(2, 1), (2, -1), (1, 1), (1, -1), (0, 1), (0, -1)]
        .into_iter()
        .filter_map(move |(axis, change)| {
            let mut next = point;
            next[axis] = point[axis]
                .checked_add_signed(change)
                .filter(|&moved| moved < size[axis])?;
            Some(next)
        })
}
