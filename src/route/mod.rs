//! Plain searches that return their routes, and the drawings that `--explain` makes of them.
//!
//! They work in coordinates and share no movement code with the tuned searches in `judge`, so each
//! is a test of the other.

pub mod chimp;
mod draw;
pub mod dungeon;
mod page;

pub use page::{Style, counted};

use crate::case::{Case, Problem};
use crate::judge::dungeon::grid::Point;

/// More than this is no use to look at, and slow for the plain searches.
const MAX_DRAWN_CELLS: usize = 50_000;

pub enum Outcome<Route> {
    Found(Route),
    /// There is no route. These are the cells that can be reached.
    Stuck(Vec<Point>),
}

/// The text that follows a case's answer line. A case too large to draw is not even copied.
pub fn explain(cells: usize, case: impl FnOnce() -> Case, style: Style) -> String {
    if cells > MAX_DRAWN_CELLS {
        return format!("Too large to draw: {cells} cells, and the limit is {MAX_DRAWN_CELLS}.\n\n");
    }
    let case = case();
    match case.problem {
        Problem::Dungeon => draw::dungeon(&case, &dungeon::search(&case), style),
        Problem::Chimp => draw::map(&case, &chimp::search(&case), style),
    }
}

/// The points inside `size` that are one step from `point`.
fn neighbours(point: Point, size: Point) -> impl Iterator<Item = Point> {
    [(2, 1), (2, -1), (1, 1), (1, -1), (0, 1), (0, -1)].into_iter().filter_map(move |(axis, change)| {
        let mut next = point;
        next[axis] = point[axis].checked_add_signed(change).filter(|&moved| moved < size[axis])?;
        Some(next)
    })
}
