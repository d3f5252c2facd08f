//! Makes a failing input small, by delta debugging: try a cut, and keep it if the failure stays.
//!
//! The passes drop cases, then levels, rows and columns, then make cells simpler. Each tries large
//! cuts before small ones, and they are repeated until none helps. Every change leaves fewer cells,
//! a flatter case or simpler cells, so that point is always reached.

use crate::case::{Case, GATES, Problem, STONES, points};
use crate::plain::{self, Outcome};
use std::iter;
use std::ops::Range;

/// `fails` says whether a candidate still fails in the same way, or gives `None` to end the search.
pub fn shrink(cases: Vec<Case>, fails: impl FnMut(&[Case]) -> Option<bool>) -> Vec<Case> {
    let mut shrinker = Shrinker {
        cases,
        fails,
        changed: true,
    };
    while shrinker.changed && shrinker.all_passes().is_some() {}
    shrinker.cases
}

struct Shrinker<F> {
    cases: Vec<Case>,
    fails: F,
    changed: bool,
}

impl<F: FnMut(&[Case]) -> Option<bool>> Shrinker<F> {
    fn all_passes(&mut self) -> Option<()> {
        self.changed = false;
        for range in ranges(self.cases.len()) {
            if range.end <= self.cases.len() && range.len() < self.cases.len() {
                self.attempt([&self.cases[..range.start], &self.cases[range.end..]].concat())?;
            }
        }
        for index in 0..self.cases.len() {
            self.replace(index, laid_flat(&self.cases[index]))?;
            self.cut_slices(index)?;
            self.replace(index, straightened(&self.cases[index]))?;
        }
        // Simpler cells can stand in the way of a cut, so they wait until no cut is left.
        if !self.changed {
            (0..self.cases.len()).try_for_each(|index| self.simplify_cells(index))?;
        }
        Some(())
    }

    fn cut_slices(&mut self, index: usize) -> Option<()> {
        let size = self.cases[index].size;
        let mut cuts: Vec<_> = (0..3)
            .flat_map(|axis| ranges(size[axis]).map(move |range| (axis, range)))
            .collect();
        cuts.sort_by_key(|(axis, range)| size[*axis] / range.len());
        for (axis, range) in cuts {
            for shelter in [range.start.wrapping_sub(1), range.start] {
                self.replace(index, without(&self.cases[index], axis, &range, shelter))?;
            }
        }
        Some(())
    }

    fn simplify_cells(&mut self, index: usize) -> Option<()> {
        let orders: &[&[u8]] = match self.cases[index].problem {
            Problem::Dungeon => &[b"#."],
            Problem::Chimp => &[&[b"*.", STONES].concat(), &[b"*", GATES].concat()],
        };
        for range in ranges(self.cases[index].cells.len()) {
            for order in orders {
                // Only a single cell is worth trying every value for.
                for rank in 0..if range.len() == 1 { order.len() } else { 2 } {
                    let is_harder = |cell: &u8| order[rank + 1..].contains(cell);
                    if self.cases[index].cells[range.clone()].iter().any(is_harder) {
                        let mut case = self.cases[index].clone();
                        case.cells[range.clone()]
                            .iter_mut()
                            .filter(|cell| is_harder(cell))
                            .for_each(|cell| *cell = order[rank]);
                        self.replace(index, Some(case))?;
                    }
                }
            }
        }
        Some(())
    }

    /// Tries `new` in the place of a case. What was legal stays legal, and a map keeps a gate.
    fn replace(&mut self, index: usize, new: Option<Case>) -> Option<()> {
        let has_gate = |case: &Case| {
            case.problem == Problem::Dungeon || case.cells.iter().any(|cell| GATES.contains(cell))
        };
        let old = &self.cases[index];
        if let Some(new) = new
            .filter(|new| (new.is_legal() || !old.is_legal()) && (has_gate(new) || !has_gate(old)))
        {
            self.attempt([&self.cases[..index], &[new], &self.cases[index + 1..]].concat())?;
        }
        Some(())
    }

    fn attempt(&mut self, candidate: Vec<Case>) -> Option<()> {
        if (self.fails)(&candidate)? {
            (self.cases, self.changed) = (candidate, true);
        }
        Some(())
    }
}

/// The halves of `0..length`, then its quarters, and so on down to single items. Each set runs from
/// the back, so that a cut does not move what the next range points to.
fn ranges(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = iter::successors(Some(length.div_ceil(2)), |&size| {
        (size > 1).then(|| size.div_ceil(2))
    });
    sizes.flat_map(move |size| {
        (0..length)
            .step_by(size.max(1))
            .rev()
            .map(move |start| start..length.min(start + size))
    })
}

/// The case without some levels, rows or columns. The ends and gates in them move to the slice that
/// is then at `shelter`.
fn without(case: &Case, axis: usize, cut: &Range<usize>, shelter: usize) -> Option<Case> {
    let (problem, mut size) = (case.problem, case.size);
    size[axis] = size[axis].saturating_sub(cut.len());
    if cut.end > case.size[axis] || size[axis] < problem.least_size()[axis] || shelter >= size[axis]
    {
        return None;
    }
    let mut smaller = Case::from_fn(problem, size, |mut point| {
        point[axis] += if point[axis] >= cut.start {
            cut.len()
        } else {
            0
        };
        case[point]
    });
    for from in points(case.size).filter(|point| cut.contains(&point[axis])) {
        let mut to = from;
        to[axis] = shelter;
        if problem.ends().contains(&case[from]) {
            let free = points(size).filter(|&point| !problem.ends().contains(&smaller[point]));
            let nearest =
                free.min_by_key(|point| (0..3).map(|i| point[i].abs_diff(to[i])).sum::<usize>())?;
            smaller[nearest] = case[from];
        } else if problem == Problem::Chimp && GATES.contains(&case[from]) && smaller[to] == b'*' {
            smaller[to] = case[from];
        }
    }
    Some(smaller)
}

/// A map's best route as one straight corridor, if that is smaller. No cut can undo a bend.
fn straightened(case: &Case) -> Option<Case> {
    if case.problem != Problem::Chimp || !case.is_legal() {
        return None;
    }
    let Outcome::Found(route) = plain::chimp::search(case) else {
        return None;
    };
    let cells = route
        .states
        .iter()
        .map(|state| case[state.point])
        .filter(|&cell| cell != b'.');
    let row: Vec<u8> = cells.chain([b'*']).collect();
    let corridor = Case::from_fn(case.problem, [1, 3, row.len()], |point| {
        if point[1] == 1 { row[point[2]] } else { b'*' }
    });
    (corridor.cells.len() < case.cells.len()).then_some(corridor)
}

/// The case turned so that its sides are in rising order, which takes the fewest lines to print.
fn laid_flat(case: &Case) -> Option<Case> {
    let mut axes = [0, 1, 2];
    axes.sort_by_key(|&axis| case.size[axis]);
    (axes != [0, 1, 2]).then(|| {
        let mut flat = Case {
            size: axes.map(|axis| case.size[axis]),
            ..case.clone()
        };
        points(case.size).for_each(|point| flat[axes.map(|axis| point[axis])] = case[point]);
        flat
    })
}
