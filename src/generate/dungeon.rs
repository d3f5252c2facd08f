//! Families of dungeons.

use super::random::Random;
use super::{Family, passages};
use crate::case::{Case, Point, Problem, points};

pub const FAMILIES: &[Family] = &[
    Family {
        size: [4, 5, 6],
        ..family("dungeon-tiny", tiny, "edges, rows that wrap, and state left from the last case")
    },
    family("dungeon-open", open, "marking cells too late, so that the queue explodes"),
    family("dungeon-rubble", rubble, "depth-first search, which finds a route but not the shortest"),
    family("dungeon-caves", caves, "greedy searches: the route has to wander, if there is one"),
    family("dungeon-maze", maze, "a missing direction, and recursion that runs out of stack"),
    family("dungeon-corridor", corridor, "small distance types, and a pass over the grid for each minute"),
    Family {
        min_side: 3,
        ..family("dungeon-unreachable", unreachable, "the Trapped! line, and the cost of exhausting a region")
    },
];

const fn family(name: &'static str, make: fn(&mut Random, Point) -> Case, exposes: &'static str) -> Family {
    Family { name, exposes, problem: Problem::Dungeon, size: [30, 30, 30], min_side: 2, make }
}

fn tiny(random: &mut Random, largest: Point) -> Case {
    loop {
        let size = largest.map(|side| random.between(1, side));
        let ends = [random.point(size), random.point(size)];
        if ends[0] != ends[1] {
            return with_ends(rock(random, size, 35), ends);
        }
    }
}

fn open(random: &mut Random, size: Point) -> Case {
    with_ends(rock(random, size, 0), far_apart(random, size))
}

fn rubble(random: &mut Random, size: Point) -> Case {
    with_ends(rock(random, size, 30), far_apart(random, size))
}

/// Just open enough that most of a cube is connected. Each end gets a chamber, so it is seldom shut in.
fn caves(random: &mut Random, size: Point) -> Case {
    let (mut case, ends) = (rock(random, size, 62), far_apart(random, size));
    for point in points(size) {
        if ends.iter().any(|end| (0..3).all(|axis| point[axis].abs_diff(end[axis]) <= 2)) {
            case[point] = b'.';
        }
    }
    with_ends(case, ends)
}

fn maze(random: &mut Random, size: Point) -> Case {
    let first = random.point(size).map(|place| place / 2 * 2);
    let (dug, farthest) = passages::maze(random, size, first);
    // A block too small for a second room still needs an exit.
    let exit = if farthest == first { size.map(|side| side - 1) } else { farthest };
    let mut case = rock(random, size, 100);
    dug.into_iter().for_each(|point| case[point] = b'.');
    with_ends(case, [first, exit])
}

fn corridor(random: &mut Random, size: Point) -> Case {
    let axes = random.pick(&[[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]]);
    let (mut case, mut last) = (rock(random, size, 100), [0; 3]);
    for point in passages::corridor(size, axes) {
        (case[point], last) = (b'.', point);
    }
    // With a side of 2 the corridor may have no room to start.
    if last == [0; 3] {
        return open(random, size);
    }
    with_ends(case, [[0; 3], last])
}

/// A solid wall across the longest side, between the start and the exit.
fn unreachable(random: &mut Random, size: Point) -> Case {
    let axis = (0..3).rev().max_by_key(|&axis| size[axis]).unwrap_or(0);
    let mut case = rock(random, size, 20);
    points(size).filter(|point| point[axis] == size[axis] / 2).for_each(|point| case[point] = b'#');
    with_ends(case, far_apart(random, size))
}

fn rock(random: &mut Random, size: Point, percent: usize) -> Case {
    Case::from_fn(Problem::Dungeon, size, |_| if random.below(100) < percent { b'#' } else { b'.' })
}

/// Two cells near opposite corners.
fn far_apart(random: &mut Random, size: Point) -> [Point; 2] {
    let pairs = size.map(|side| {
        let leeway = (side / 3).clamp(1, 3);
        let (near, far) = (random.below(leeway), side - 1 - random.below(leeway));
        random.pick(&[[near, far], [far, near]])
    });
    [0, 1].map(|end| pairs.map(|pair| pair[end]))
}

fn with_ends(mut case: Case, [start, exit]: [Point; 2]) -> Case {
    (case[start], case[exit]) = (b'S', b'E');
    case
}
