//! Chooses the files of one round: small before large, so that the first failure is nearly minimal.

use crate::case::{Case, Problem};
use crate::generate::{ingredients, mixed_case, random::Random};
use std::iter;

/// A slow program is allowed its time limit for a file, so no file is much larger than a judge's.
const MOST_CASES: usize = 100;
const MOST_CELLS: usize = 20_000;
const FULL_SIZE_CASES: usize = 3;
/// Cases up to this size can be read in a report, so they get the most files.
const SMALL_CELLS: usize = 100;

pub fn round(problem: Problem, seed: u64) -> impl Iterator<Item = Vec<Case>> {
    let largest = problem.largest_size();
    // A dungeon needs room for both of its ends.
    let fewest = problem.least_size().iter().product::<usize>().max(2);
    let growing = iter::successors(Some(fewest), |&cells| {
        Some(
            cells
                + if cells < SMALL_CELLS {
                    cells.div_ceil(5)
                } else {
                    cells
                },
        )
    });
    let scales = growing
        .take_while(move |&cells| cells < 2 * largest.iter().product::<usize>())
        .flat_map(|cells| iter::repeat_n(cells, if cells < SMALL_CELLS { 6 } else { 2 }));

    let mut random = Random::new(seed);
    let mixed = scales.map(move |cells| {
        // Every fourth case is small, to meet whatever a larger one left behind.
        let most = |i| {
            if i % 4 == 1 {
                cells.min(SMALL_CELLS / 4)
            } else {
                cells
            }
        };
        let count = (MOST_CELLS / cells).clamp(4, MOST_CASES);
        (0..count)
            .map(|i| mixed_case(&mut random, problem, largest, most(i)))
            .collect()
    });
    let mut random = Random::new(!seed);
    let full_size = ingredients(problem).map(move |family| {
        (0..FULL_SIZE_CASES)
            .map(|_| (family.make)(&mut random, largest))
            .collect()
    });
    mixed.chain(full_size)
}
