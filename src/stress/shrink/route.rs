//! A case's best route by itself, laid out as one corridor in as few cells as it needs.
//!
//! When a program cannot take a large answer, this is the least input that shows it.

use crate::case::{Case, Point, Problem};
use crate::generate::chimp::{interior, inward};
use crate::generate::passages::snake;
use crate::generate::random::Random;
use crate::plain;

pub struct Route {
    problem: Problem,
    /// `S` or the gate, then the cells between that take time, then `E` or `$`.
    cells: Vec<u8>,
}

impl Route {
    /// Nothing if the case has no route, or none with a cell between its ends.
    pub fn of(case: &Case) -> Option<Route> {
        if !case.is_legal() {
            return None;
        }
        let cells: Vec<u8> = match case.problem {
            Problem::Dungeon => {
                let points = plain::dungeon::search(case).route()?;
                points.iter().map(|&point| case[point]).collect()
            }
            Problem::Chimp => {
                let states = plain::chimp::search(case).route()?.states;
                let cells = states.iter().map(|state| case[state.point]);
                cells.filter(|&cell| cell != b'.').collect()
            }
        };
        let problem = case.problem;
        (cells.len() > 2).then_some(Route { problem, cells })
    }

    /// The same route with every stone the hardest, which reaches a large answer in fewer cells.
    pub fn hardened(&self) -> Route {
        let harden = |&cell: &u8| if cell.is_ascii_digit() { b'9' } else { cell };
        Route {
            problem: self.problem,
            cells: self.cells.iter().map(harden).collect(),
        }
    }

    /// The cells between the ends.
    pub fn len(&self) -> usize {
        self.cells.len() - 2
    }

    /// The corridor with only the first `length` of the cells between the ends, or with as many of
    /// those as a case has room for.
    pub fn corridor(&self, length: usize) -> Case {
        let with_ends = length + 2;
        let (size, path, filling) = match self.problem {
            Problem::Dungeon => {
                let (size, path) = winding(with_ends, self.problem.largest_size());
                (size, path, b'#')
            }
            Problem::Chimp => {
                // The gate is on the border, to the left of the first cell inside.
                let inside = interior(self.problem.largest_size());
                let ([_, rows, cols], inner) = winding(with_ends - 1, inside);
                let mut path = vec![[0, 1, 0]];
                path.extend(inner.into_iter().map(inward));
                ([1, rows + 2, cols + 2], path, b'*')
            }
        };
        let mut cells = self.cells[..with_ends.min(path.len()) - 1].to_vec();
        cells.extend(self.cells.last());
        let mut case = Case::from_fn(self.problem, size, |_| filling);
        for (point, cell) in path.into_iter().zip(cells) {
            case[point] = cell;
        }
        case
    }
}

/// A small block within `largest`, and a path of at least `length` cells through it. The block is
/// one row if that will do, and otherwise one level. If none will do, it is `largest` itself.
fn winding(length: usize, largest: Point) -> (Point, Vec<Point>) {
    let [levels, rows, cols] = largest;
    let one_row = [1, 1, length.min(cols)];
    let one_level = (2..=rows).map(|count| [1, count, cols]);
    let several_levels = (2..=levels).map(|count| [count, rows, cols]);
    let sizes = [one_row].into_iter().chain(one_level).chain(several_levels);
    // Off a single row, no path that keeps clear of itself takes in over three cells of four.
    let may_fit =
        |size: &Point| *size == one_row || 3 * size.iter().product::<usize>() >= 4 * length;
    let with_path = |size| (size, snake(&mut Random::new(0), size));
    let mut blocks = sizes.filter(may_fit).map(with_path);
    let fitting = blocks.find(|(_, path)| path.len() >= length);
    fitting.unwrap_or_else(|| with_path(largest))
}
