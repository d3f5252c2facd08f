//! Families of dungeons.

use super::passages;
use super::random::Random;
use super::symmetry::ORDERS;
use crate::case::{Case, Point, Problem, points};
use crate::plain::neighbours;

const CORNER: Point = [0; 3];

pub fn tiny(random: &mut Random, largest: Point) -> Case {
    loop {
        let size = largest.map(|side| random.between(1, side));
        let start = random.point(size);
        let exit = random.point(size);
        if start != exit {
            return with_ends(rock(random, size, 35), [start, exit]);
        }
    }
}

pub fn open(random: &mut Random, size: Point) -> Case {
    with_ends(rock(random, size, 0), far_apart(random, size))
}

pub fn rubble(random: &mut Random, size: Point) -> Case {
    with_ends(rock(random, size, 30), far_apart(random, size))
}

/// Just open enough that most of a cube is connected. Each end gets a chamber, so that it is seldom
/// shut in.
pub fn caves(random: &mut Random, size: Point) -> Case {
    let mut case = rock(random, size, 62);
    let ends = far_apart(random, size);
    for point in points(size) {
        let is_near = |end: Point| (0..3).all(|axis| point[axis].abs_diff(end[axis]) <= 2);
        if ends.into_iter().any(is_near) {
            case[point] = b'.';
        }
    }
    with_ends(case, ends)
}

pub fn maze(random: &mut Random, size: Point) -> Case {
    let first = random.point(size).map(even_below);
    let (dug, farthest) = passages::maze(random, size, first);
    // A block too small for a second room still needs an exit.
    let far_corner = size.map(|side| side - 1);
    let exit = if farthest == first {
        far_corner
    } else {
        farthest
    };
    with_ends(tunnels(random, size, &dug), [first, exit])
}

pub fn corridor(random: &mut Random, size: Point) -> Case {
    let dug = passages::corridor(size, random.pick(&ORDERS));
    let case = tunnels(random, size, &dug);
    match dug[..] {
        [start, .., exit] => with_ends(case, [start, exit]),
        // With a side of 2 the corridor may have no room to start.
        _ => open(random, size),
    }
}

/// A solid wall across the longest side, between the start and the exit.
pub fn unreachable(random: &mut Random, size: Point) -> Case {
    let longest = (0..3).rev().max_by_key(|&axis| size[axis]).unwrap_or(0);
    let mut case = rock(random, size, 20);
    for point in points(size) {
        if point[longest] == size[longest] / 2 {
            case[point] = b'#';
        }
    }
    with_ends(case, far_apart(random, size))
}

pub fn any(random: &mut Random, largest: Point) -> Case {
    loop {
        let size = random.size(Problem::Dungeon.least_size(), largest, usize::MAX);
        let start = size.map(|side| random.often_extreme(0, side - 1));
        let exit = size.map(|side| random.often_extreme(0, side - 1));
        if start != exit {
            let percent = random.below(70);
            return with_ends(rock(random, size, percent), [start, exit]);
        }
    }
}

/// From the middle of an open block, the front grows on every side at once.
pub fn centre(random: &mut Random, size: Point) -> Case {
    let start = size.map(|side| (side - random.below(2)) / 2);
    loop {
        let [exit, _] = far_apart(random, size);
        if exit != start {
            return with_ends(rock(random, size, 0), [start, exit]);
        }
    }
}

pub fn longest(random: &mut Random, size: Point) -> Case {
    let is_mirrored = size.map(|_| random.pick(&[false, true]));
    let mut dug = passages::snake(random, size);
    for axis in (0..3).filter(|&axis| is_mirrored[axis]) {
        for point in &mut dug {
            point[axis] = size[axis] - 1 - point[axis];
        }
    }
    let ends = [dug[0], dug[dug.len() - 1]];
    with_ends(tunnels(random, size, &dug), ends)
}

/// All open, but for the rock that shuts the exit into its corner.
pub fn shut_in(random: &mut Random, size: Point) -> Case {
    let mut case = rock(random, size, 0);
    let [start, exit] = far_apart(random, size);
    for point in neighbours(exit, size) {
        case[point] = b'#';
    }
    with_ends(case, [start, exit])
}

/// A shaft, with a winding corridor off it on each of a few levels. The first leads to the exit.
pub fn forks(random: &mut Random, size: Point) -> Case {
    let [levels, rows, cols] = size;
    let lap = passages::corridor([1, rows, cols], [0, 1, 2]);
    let count = random.between(2, 20);
    let chosen: Vec<_> = (0..count)
        .map(|_| even_below(random.below(levels)))
        .collect();

    let mut dug: Vec<_> = (0..levels).map(|level| [level, 0, 0]).collect();
    for &level in &chosen {
        dug.extend(lap.iter().map(|&[_, row, col]| [level, row, col]));
    }
    let case = tunnels(random, size, &dug);
    let start = [random.below(levels), 0, 0];
    let [_, last_row, last_col] = lap[lap.len() - 1];
    let exit = [chosen[0], last_row, last_col];
    if start == exit {
        return open(random, size);
    }
    with_ends(case, [start, exit])
}

/// The exit just around the first bend of a corridor, whose other levels are cut off.
pub fn near(random: &mut Random, size: Point) -> Case {
    let mut dug = passages::corridor(size, [0, 1, 2]);
    dug.retain(|[level, _, _]| level % 2 == 0);
    let last = dug.len() - 1;
    let bend = last.min(size[2]);
    let reach = random.between(3, 20);
    let start = dug[bend.saturating_sub(reach)];
    let exit = dug[last.min(bend + reach)];
    if start == exit {
        return open(random, size);
    }
    with_ends(tunnels(random, size, &dug), [start, exit])
}

/// Solid rock but for `dug`.
pub fn tunnels(random: &mut Random, size: Point, dug: &[Point]) -> Case {
    let mut case = rock(random, size, 100);
    for &point in dug {
        case[point] = b'.';
    }
    case
}

pub fn rock(random: &mut Random, size: Point, percent: usize) -> Case {
    let cell = |_| {
        if random.below(100) < percent {
            b'#'
        } else {
            b'.'
        }
    };
    Case::from_fn(Problem::Dungeon, size, cell)
}

/// Two cells near opposite corners.
fn far_apart(random: &mut Random, size: Point) -> [Point; 2] {
    let mut start = CORNER;
    let mut exit = CORNER;
    for (axis, side) in size.into_iter().enumerate() {
        let leeway = (side / 3).clamp(1, 3);
        let near = random.below(leeway);
        let far = side - 1 - random.below(leeway);
        [start[axis], exit[axis]] = random.pick(&[[near, far], [far, near]]);
    }
    [start, exit]
}

pub fn with_ends(mut case: Case, [start, exit]: [Point; 2]) -> Case {
    case[start] = b'S';
    case[exit] = b'E';
    case
}

fn even_below(number: usize) -> usize {
    number - number % 2
}
