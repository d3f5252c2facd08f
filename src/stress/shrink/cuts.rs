//! Ways to cut a case down.

use crate::case::{Case, GATES, Point, Problem, points};
use crate::generate::symmetry::turned;
use std::ops::Range;

/// The halves of `0..length`, then its quarters, and so on, down to single items or to
/// `most_pieces`. Each set runs from the back, so that a cut moves nothing that is still to come.
pub fn ranges(length: usize, most_pieces: usize) -> impl Iterator<Item = Range<usize>> {
    let mut all = Vec::new();
    let mut size = length;
    while size > 1 && length.div_ceil(size.div_ceil(2)) <= most_pieces {
        size = size.div_ceil(2);
        let starts = (0..length).step_by(size).rev();
        all.extend(starts.map(|start| start..length.min(start + size)));
    }
    all.into_iter()
}

/// The case without some levels, rows or columns. The ends and gates in them move to the slice that
/// is then at `shelter`.
pub fn without(case: &Case, axis: usize, cut: &Range<usize>, shelter: usize) -> Option<Case> {
    let problem = case.problem;
    let mut size = case.size;
    size[axis] = size[axis].saturating_sub(cut.len());
    let is_still_there = cut.end <= case.size[axis];
    let leaves_enough = size[axis] >= problem.least_size()[axis] && shelter < size[axis];
    if !is_still_there || !leaves_enough {
        return None;
    }
    let mut smaller = Case::from_fn(problem, size, |mut point| {
        if point[axis] >= cut.start {
            point[axis] += cut.len();
        }
        case[point]
    });
    for from in points(case.size).filter(|point| cut.contains(&point[axis])) {
        let cell = case[from];
        let mut to = from;
        to[axis] = shelter;
        let is_gate = problem == Problem::Chimp && GATES.contains(&cell);
        if problem.ends().contains(&cell) {
            let free = points(size).filter(|&point| !problem.ends().contains(&smaller[point]));
            let nearest = free.min_by_key(|&point| distance(point, to))?;
            smaller[nearest] = cell;
        } else if is_gate && smaller[to] == b'*' {
            smaller[to] = cell;
        }
    }
    Some(smaller)
}

fn distance(from: Point, to: Point) -> usize {
    (0..3).map(|axis| from[axis].abs_diff(to[axis])).sum()
}

/// The case turned so that its sides are in rising order, which takes the fewest lines to print.
pub fn laid_flat(case: &Case) -> Option<Case> {
    let mut axes = [0, 1, 2];
    axes.sort_by_key(|&axis| case.size[axis]);
    (axes != [0, 1, 2]).then(|| turned(case, axes))
}
