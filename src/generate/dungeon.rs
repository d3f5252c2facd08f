//! Families of dungeons.

use super::random::Random;
use super::{Family, mixture, passages};
use crate::case::{Case, Point, Problem, points};
use crate::plain::neighbours;

pub const FAMILIES: &[Family] = &[
    Family {
        size: [4, 5, 6],
        ..family(
            "dungeon-tiny",
            tiny,
            "edges, rows that wrap, and state left from the last case",
        )
    },
    family(
        "dungeon-open",
        open,
        "marking cells too late, so that the queue explodes",
    ),
    family(
        "dungeon-rubble",
        rubble,
        "depth-first search, which finds a route but not the shortest",
    ),
    family(
        "dungeon-caves",
        caves,
        "greedy searches: the route has to wander, if there is one",
    ),
    family(
        "dungeon-maze",
        maze,
        "a missing direction, and recursion that runs out of stack",
    ),
    family(
        "dungeon-corridor",
        corridor,
        "small distance types, and a pass over the grid for each minute",
    ),
    Family {
        min_side: 3,
        ..family(
            "dungeon-unreachable",
            unreachable,
            "the Trapped! line, and the cost of exhausting a region",
        )
    },
    family(
        "dungeon-any",
        any,
        "the edges of every range: any size, any amount of rock, the ends anywhere",
    ),
    family(
        "dungeon-centre",
        centre,
        "a ring queue too small for the widest front",
    ),
    family(
        "dungeon-longest",
        longest,
        "an infinity that is too small: at full size, over 10,000 minutes",
    ),
    Family {
        min_side: 3,
        ..family(
            "dungeon-shut-in",
            shut_in,
            "a queue too small to take every cell",
        )
    },
    family(
        "dungeon-forks",
        forks,
        "a cost for each minute, when few cells are reached in it",
    ),
    family(
        "dungeon-near",
        near,
        "work on the whole dungeon when the exit is near",
    ),
    Family {
        cases: 100,
        ..family(
            Problem::Dungeon.name(),
            mixed,
            "a mixture of the families above, at all sizes",
        )
    },
];

const fn family(
    name: &'static str,
    make: fn(&mut Random, Point) -> Case,
    exposes: &'static str,
) -> Family {
    let problem = Problem::Dungeon;
    Family {
        name,
        exposes,
        problem,
        size: problem.largest_size(),
        cases: 1,
        min_side: 2,
        make,
    }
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
        if ends
            .iter()
            .any(|end| (0..3).all(|axis| point[axis].abs_diff(end[axis]) <= 2))
        {
            case[point] = b'.';
        }
    }
    with_ends(case, ends)
}

fn maze(random: &mut Random, size: Point) -> Case {
    let first = random.point(size).map(|place| place / 2 * 2);
    let (dug, farthest) = passages::maze(random, size, first);
    // A block too small for a second room still needs an exit.
    let exit = if farthest == first {
        size.map(|side| side - 1)
    } else {
        farthest
    };
    with_ends(tunnels(random, size, dug), [first, exit])
}

fn corridor(random: &mut Random, size: Point) -> Case {
    let axes = random.pick(&[
        [0, 1, 2],
        [0, 2, 1],
        [1, 0, 2],
        [1, 2, 0],
        [2, 0, 1],
        [2, 1, 0],
    ]);
    let mut last = [0; 3];
    let case = tunnels(
        random,
        size,
        passages::corridor(size, axes).inspect(|&point| last = point),
    );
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
    points(size)
        .filter(|point| point[axis] == size[axis] / 2)
        .for_each(|point| case[point] = b'#');
    with_ends(case, far_apart(random, size))
}

fn any(random: &mut Random, largest: Point) -> Case {
    loop {
        let size = mixture::size(random, Problem::Dungeon, largest, usize::MAX);
        let ends = [0; 2].map(|_| size.map(|side| random.often_extreme(0, side - 1)));
        if ends[0] != ends[1] {
            let percent = random.below(70);
            return with_ends(rock(random, size, percent), ends);
        }
    }
}

/// From the middle of an open block, the front grows on every side at once.
fn centre(random: &mut Random, size: Point) -> Case {
    let start = size.map(|side| (side - random.below(2)) / 2);
    loop {
        let exit = far_apart(random, size)[0];
        if exit != start {
            return with_ends(rock(random, size, 0), [start, exit]);
        }
    }
}

fn longest(random: &mut Random, size: Point) -> Case {
    let mirrors = [0; 3].map(|_| random.pick(&[false, true]));
    let mirror = |point: Point| {
        [0, 1, 2].map(|i| {
            if mirrors[i] {
                size[i] - 1 - point[i]
            } else {
                point[i]
            }
        })
    };
    let dug: Vec<_> = passages::snake(random, size)
        .into_iter()
        .map(mirror)
        .collect();
    let ends = [dug[0], dug[dug.len() - 1]];
    with_ends(tunnels(random, size, dug), ends)
}

/// All open, but for the rock that shuts the exit into its corner.
fn shut_in(random: &mut Random, size: Point) -> Case {
    let (mut case, ends) = (rock(random, size, 0), far_apart(random, size));
    neighbours(ends[1], size).for_each(|point| case[point] = b'#');
    with_ends(case, ends)
}

/// A shaft, with a winding corridor off it on each of a few levels. The first leads to the exit.
fn forks(random: &mut Random, size: Point) -> Case {
    let lap: Vec<_> = passages::corridor([1, size[1], size[2]], [0, 1, 2]).collect();
    let levels: Vec<_> = (0..random.between(2, 20))
        .map(|_| random.below(size[0]) / 2 * 2)
        .collect();
    let laps = levels
        .iter()
        .flat_map(|&level| lap.iter().map(move |&[_, row, col]| [level, row, col]));
    let case = tunnels(
        random,
        size,
        laps.chain((0..size[0]).map(|level| [level, 0, 0])),
    );
    let ([_, row, col], start) = (lap[lap.len() - 1], [random.below(size[0]), 0, 0]);
    let exit = [levels[0], row, col];
    if start == exit {
        open(random, size)
    } else {
        with_ends(case, [start, exit])
    }
}

/// The exit just around the first bend of a corridor, whose other levels are cut off.
fn near(random: &mut Random, size: Point) -> Case {
    let dug: Vec<_> = passages::corridor(size, [0, 1, 2])
        .filter(|point| point[0] % 2 == 0)
        .collect();
    let (bend, reach) = (size[2].min(dug.len() - 1), random.between(3, 20));
    let ends = [
        dug[bend.saturating_sub(reach)],
        dug[(bend + reach).min(dug.len() - 1)],
    ];
    if ends[0] == ends[1] {
        open(random, size)
    } else {
        with_ends(tunnels(random, size, dug), ends)
    }
}

fn mixed(random: &mut Random, largest: Point) -> Case {
    mixture::any_scale(random, Problem::Dungeon, largest)
}

/// Solid rock but for `dug`.
fn tunnels(random: &mut Random, size: Point, dug: impl IntoIterator<Item = Point>) -> Case {
    let mut case = rock(random, size, 100);
    dug.into_iter().for_each(|point| case[point] = b'.');
    case
}

fn rock(random: &mut Random, size: Point, percent: usize) -> Case {
    Case::from_fn(Problem::Dungeon, size, |_| {
        if random.below(100) < percent {
            b'#'
        } else {
            b'.'
        }
    })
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
