//! Cases of any family and any size.

use super::random::Random;
use super::{Family, families};
use crate::case::{Case, Point, Problem};

/// The families that the mixture draws on: those listed before it. A family added after it
/// therefore leaves the mixture's bytes as they are.
pub fn ingredients(problem: Problem) -> impl Iterator<Item = &'static Family> {
    families()
        .filter(move |family| family.problem == problem)
        .take_while(move |family| family.name != problem.name())
}

/// Small cases are the likeliest, since they are the easiest to learn from.
pub fn any_scale(random: &mut Random, problem: Problem, largest: Point) -> Case {
    let most_cells = random.pick(&[25, 50, 100, 400, 2000, usize::MAX]);
    case(random, problem, largest, most_cells)
}

/// `most_cells` must leave room for some case.
pub fn case(random: &mut Random, problem: Problem, largest: Point, most_cells: usize) -> Case {
    let families: Vec<_> = ingredients(problem).collect();
    // These two vary the most, so they make half of the cases.
    let varied: Vec<_> = ingredients(problem)
        .filter(|family| family.name.ends_with("-any") || family.name.ends_with("-tiny"))
        .collect();
    loop {
        let pool = random.pick(&[&families, &varied]);
        let (family, size) = (
            random.pick(pool),
            size(random, problem, largest, most_cells),
        );
        if family.check(size).is_ok() {
            return (family.make)(random, size);
        }
    }
}

/// A size of any shape: each side is often the least or the most that it can be.
pub fn size(random: &mut Random, problem: Problem, largest: Point, most_cells: usize) -> Point {
    let (mut size, first) = (problem.least_size(), random.below(3));
    for axis in [first, (first + 1) % 3, (first + 2) % 3] {
        let others = size.iter().product::<usize>() / size[axis];
        size[axis] = random.often_extreme(size[axis], largest[axis].min(most_cells / others));
    }
    size
}
