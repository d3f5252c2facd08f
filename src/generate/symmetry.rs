//! Turns and mirrors a case, which changes no answer.

use crate::case::{Case, Problem, points};

/// Every order of the three axes. The first two leave the levels as they are.
pub const ORDERS: [[usize; 3]; 6] = [
    [0, 1, 2],
    [0, 2, 1],
    [1, 0, 2],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
];

/// The case with its axes in the given order.
pub fn turned(case: &Case, axes: [usize; 3]) -> Case {
    let mut turned = case.clone();
    turned.size = axes.map(|axis| case.size[axis]);
    for point in points(case.size) {
        turned[axes.map(|axis| point[axis])] = case[point];
    }
    turned
}

pub fn mirrored(case: &Case, axis: usize) -> Case {
    Case::from_fn(case.problem, case.size, |mut point| {
        point[axis] = case.size[axis] - 1 - point[axis];
        case[point]
    })
}

/// The cases as they are, and then in every other orientation, with none twice.
pub fn every_way(cases: &[Case]) -> Vec<Case> {
    let mut all = cases.to_vec();
    let mut next = 0;
    while let Some(case) = all.get(next).cloned() {
        let orders = match case.problem {
            Problem::Dungeon => &ORDERS[..],
            Problem::Chimp => &ORDERS[..2],
        };
        let turns = orders.iter().map(|&axes| turned(&case, axes));
        for other in [mirrored(&case, 2)].into_iter().chain(turns) {
            if !all.contains(&other) {
                all.push(other);
            }
        }
        next += 1;
    }
    all
}
