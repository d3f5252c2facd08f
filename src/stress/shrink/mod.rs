//! Failing cases go in, and smaller ones come out, by delta debugging: keep a cut if it still fails.
//!
//! The passes drop cases, lay a route out afresh, cut levels, rows and columns, and then make cells
//! simpler. Each tries large cuts before small ones, and they are repeated until none helps. Every
//! change leaves fewer cells, a flatter case or simpler cells, so that point is always reached.
//! They run no program and count no runs: that is the `Oracle`'s job.

mod cuts;
mod oracle;
mod route;

pub use oracle::{Goal, Oracle};

use crate::case::{Case, GATES, Problem, STONES};
use crate::generate::suite::trivial_case;
use cuts::{laid_flat, ranges, without};
use route::Route;

/// An input of more cells than this will not be read, so it is not worth the finest cuts.
const READABLE_CELLS: usize = 150;
const MOST_COARSE_PIECES: usize = 4;
/// With more cases than this, it is likely their number that matters, and not what is in them.
const MANY_CASES: usize = 4;
/// On a route of more cells than this, it is likely their sum that matters.
const LONG_ROUTE: usize = 30;

/// The oracle will answer no more.
pub struct Spent;

/// Says whether some cases still fail in the same way. Outside the tests, an `Oracle` does.
type Fails<'f> = dyn FnMut(&[Case]) -> Result<bool, Spent> + 'f;

/// How many cases it takes to fail, counted from the first. Tries `guess`, then a binary search.
pub fn failing_prefix(cases: &[Case], guess: Option<usize>, fails: &mut Fails) -> usize {
    let mut fails = |count: usize| fails(&cases[..count]);
    match guess {
        Some(count) if count == cases.len() || matches!(fails(count), Ok(true)) => count,
        _ => least(cases.len(), fails),
    }
}

/// The least count from 1 up for which `fails` holds, given that it does for `most`.
fn least(most: usize, mut fails: impl FnMut(usize) -> Result<bool, Spent>) -> usize {
    let mut passing = 0;
    let mut failing = most;
    while passing + 1 < failing {
        let middle = passing.midpoint(failing);
        match fails(middle) {
            Ok(true) => failing = middle,
            Ok(false) => passing = middle,
            Err(Spent) => break,
        }
    }
    failing
}

pub fn shrink(cases: Vec<Case>, fails: &mut Fails) -> Vec<Case> {
    let mut shrinker = Shrinker { cases, fails };
    loop {
        let before = shrinker.cases.clone();
        if shrinker.all_passes().is_err() || shrinker.cases == before {
            return shrinker.cases;
        }
    }
}

struct Shrinker<'f> {
    cases: Vec<Case>,
    fails: &'f mut Fails<'f>,
}

impl Shrinker<'_> {
    fn all_passes(&mut self) -> Result<(), Spent> {
        let before = self.cases.clone();
        self.drop_cases()?;
        if self.cases.len() > MANY_CASES {
            let trivial = trivial_case(self.cases[0].problem);
            return self.attempt(vec![trivial; self.cases.len()]);
        }
        for index in 0..self.cases.len() {
            if let Some(route) = Route::of(&self.cases[index]) {
                if route.len() > LONG_ROUTE {
                    self.lay_afresh(index, &route.hardened())?;
                }
                self.lay_afresh(index, &route)?;
            }
            self.replace(index, laid_flat(&self.cases[index]))?;
            self.cut_slices(index)?;
        }
        // Simpler cells can stand in the way of a cut, so they wait until no cut is left.
        if self.cases == before {
            for index in 0..self.cases.len() {
                self.simplify_cells(index)?;
            }
        }
        Ok(())
    }

    /// The last case is the likeliest to be needed, and then the one before it.
    fn drop_cases(&mut self) -> Result<(), Spent> {
        for kept in [1, 2] {
            if kept < self.cases.len() {
                self.attempt(self.cases[self.cases.len() - kept..].to_vec())?;
            }
        }
        for range in ranges(self.cases.len(), 4 * MOST_COARSE_PIECES) {
            let is_still_there = range.end <= self.cases.len();
            if is_still_there && range.len() < self.cases.len() {
                let mut fewer = self.cases.clone();
                fewer.drain(range);
                self.attempt(fewer)?;
            }
        }
        Ok(())
    }

    /// No cut can undo a bend. So this tries the route alone, as the shortest corridor that fails.
    fn lay_afresh(&mut self, index: usize, route: &Route) -> Result<(), Spent> {
        let mut candidate = self.cases.clone();
        let mut fails = |length: usize| {
            candidate[index] = route.corridor(length);
            (self.fails)(&candidate)
        };
        if !fails(route.len())? {
            return Ok(());
        }
        let corridor = route.corridor(least(route.len(), fails));
        let is_smaller = corridor.cells.len() < self.cases[index].cells.len();
        self.replace(index, is_smaller.then_some(corridor))
    }

    fn cut_slices(&mut self, index: usize) -> Result<(), Spent> {
        let size = self.cases[index].size;
        let mut cuts = Vec::new();
        for (axis, side) in size.into_iter().enumerate() {
            let pieces = ranges(side, self.most_pieces(index));
            // However large the case, a last slice may be all that it can lose.
            cuts.extend(
                pieces
                    .chain([side - 1..side, 0..1])
                    .map(|range| (axis, range)),
            );
        }
        cuts.sort_by_key(|(axis, range)| size[*axis] / range.len());
        for (axis, range) in cuts {
            let before_cut = range.start.checked_sub(1);
            for shelter in before_cut.into_iter().chain([range.start]) {
                self.replace(index, without(&self.cases[index], axis, &range, shelter))?;
            }
        }
        Ok(())
    }

    fn simplify_cells(&mut self, index: usize) -> Result<(), Spent> {
        // Each order runs from the simplest cell to the least simple.
        let orders = match self.cases[index].problem {
            Problem::Dungeon => vec![b"#.".to_vec()],
            Problem::Chimp => vec![[b"*.", STONES].concat(), [b"*", GATES].concat()],
        };
        for range in ranges(self.cases[index].cells.len(), self.most_pieces(index)) {
            for order in &orders {
                // Only a single cell is worth trying every value for.
                let values = if range.len() == 1 { order.len() } else { 2 };
                for rank in 0..values {
                    let mut simpler = self.cases[index].clone();
                    for cell in &mut simpler.cells[range.clone()] {
                        if order[rank + 1..].contains(cell) {
                            *cell = order[rank];
                        }
                    }
                    self.replace(index, Some(simpler))?;
                }
            }
        }
        Ok(())
    }

    fn most_pieces(&self, index: usize) -> usize {
        match self.cases[index].cells.len() {
            0..=READABLE_CELLS => usize::MAX,
            _ => MOST_COARSE_PIECES,
        }
    }

    /// Tries `new` in the place of a case. Its cells must be legal, and a map keeps a gate.
    fn replace(&mut self, index: usize, new: Option<Case>) -> Result<(), Spent> {
        let old = &self.cases[index];
        let Some(new) = new.filter(|new| new != old) else {
            return Ok(());
        };
        let has_gate = |case: &Case| case.cells.iter().any(|cell| GATES.contains(cell));
        let loses_gates = old.problem == Problem::Chimp && has_gate(old) && !has_gate(&new);
        if loses_gates || new.flaw().is_some() {
            return Ok(());
        }
        let mut candidate = self.cases.clone();
        candidate[index] = new;
        self.attempt(candidate)
    }

    fn attempt(&mut self, candidate: Vec<Case>) -> Result<(), Spent> {
        if candidate != self.cases && (self.fails)(&candidate)? {
            self.cases = candidate;
        }
        Ok(())
    }
}
