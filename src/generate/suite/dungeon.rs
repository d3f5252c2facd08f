//! The files of the Dungeon Master suite.

use super::part::{
    self, MOST_CASES, Part, ROUND_ANSWERS, each_after, every_filling, part, shapes, times,
};
use crate::case::{Case, Point, Problem, points};
use crate::generate::dungeon::{self as family, rock, tunnels, with_ends};
use crate::generate::passages;
use crate::generate::random::Random;
use crate::generate::symmetry::{ORDERS, every_way, mirrored, turned};
use crate::plain::neighbours;

pub const TRIVIAL: &str = "SE";
pub const ORDINARY: &str =
    "S..../.##.#/.#..#/##.##|#####/#..##/##.##/##..#|#####/#####/#.#../###.E";
/// Dungeons with no route, for files to open with. `trapped` opens with both ends shut in.
const START_SHUT_IN: &str = "S#.E";
const EXIT_SHUT_IN: &str = "S.#E";
const BOTH_WITH_ROOM: &str = "S.#.E";
const OFF_THE_CORNER: &str = "..#./..#.|..#./.E#S";
const FULL: Point = Problem::Dungeon.largest_size();
const SIDE: usize = FULL[0];
const LAST: usize = SIDE - 1;
const LONGEST_SEED: u64 = 34;

pub const PARTS: &[Part] = &[
    part("one-minute", 6, |_| sketches(&[TRIVIAL])),
    part("trapped", 4, |_| sketches(&["S#E", "S#/#E", "S#/##|##/#E"])),
    part("every-tiny-dungeon", 1, every_tiny_dungeon).opening_with(START_SHUT_IN),
    part("no-wrapping-at-edges", 6, no_wrapping),
    part("every-2x2x2", 1, every_small_cube),
    part("shortest-of-two-routes", 4, two_routes),
    part("detours", 3, detours),
    part("many-cases", 1, |random| {
        times(MOST_CASES, || family::tiny(random, [3, 3, 3]))
    })
    .opening_with(EXIT_SHUT_IN),
    part("state-left-from-last-case", 2, state_left_over),
    part("random-small", 6, |random| {
        times(200, || scattered(random, 2, 5))
    })
    .opening_with(BOTH_WITH_ROOM),
    part("random-small-shapes", 3, |random| {
        shapes(random, Problem::Dungeon, 200, 120)
    })
    .opening_with(OFF_THE_CORNER),
    part("each-side-30", 6, long_sides),
    part("marking-late", 1, marking_late),
    part("flat-and-wide", 3, flat),
    part("random-medium", 4, |random| {
        times(40, || scattered(random, 6, 14))
    }),
    part("random-medium-shapes", 2, |random| {
        shapes(random, Problem::Dungeon, 60, 3000)
    }),
    part("random-large", 2, |random| {
        times(8, || scattered(random, 15, SIDE))
    }),
    part("far-edges", 2, far_edges),
    part("every-cell-queued", 3, every_cell_queued),
    part("widest-front", 3, widest_front),
    part("longest-corridor", 1, longest_corridor),
    part("full-size-rubble", 1, |random| {
        times(4, || family::rubble(random, FULL))
    }),
    part("full-size-caves", 2, |random| {
        times(6, || family::caves(random, FULL))
    }),
    part("full-size-mazes", 2, mazes),
    part("full-size-trapped", 1, trapped),
    part("large-then-small", 1, large_then_small),
    part("round-answers", ROUND_ANSWERS.len(), round_answers),
];

fn sketches(texts: &[&str]) -> Vec<Case> {
    part::sketches(Problem::Dungeon, texts)
}

/// Every dungeon of three or four cells.
fn every_tiny_dungeon(_: &mut Random) -> Vec<Case> {
    let mut all = Vec::new();
    for size in points([5; 3]) {
        if matches!(size.iter().product(), 3..=4usize) {
            for start in points(size) {
                all.extend(every_dungeon_from(start, size));
            }
        }
    }
    all
}

fn every_small_cube(random: &mut Random) -> Vec<Case> {
    let size = [2; 3];
    every_dungeon_from(random.point(size), size)
}

fn every_dungeon_from(start: Point, size: Point) -> Vec<Case> {
    let blank = Case::from_fn(Problem::Dungeon, size, |_| b'?');
    let exits = points(size).filter(|&exit| exit != start);
    let blanks = exits.map(|exit| with_ends(blank.clone(), [start, exit]));
    blanks.flat_map(|case| every_filling(case, b".#")).collect()
}

/// The ends are neighbours only in a flat array: across the end of a row, or of a level.
fn no_wrapping(_: &mut Random) -> Vec<Case> {
    sketches(&[
        "##S/E##",
        "##E/S##",
        "#/#/S|E/#/#",
        "#/#/E|S/#/#",
        "##/#S|E#/##",
        "..S/E..",
    ])
}

/// Whichever way a depth-first search tries first, in some orientation that is the long way round.
fn two_routes(_: &mut Random) -> Vec<Case> {
    sketches(&[
        "S.E/.#./...",
        "S../.#./E..",
        ".../.#./E.S",
        "..E/.#./..S",
        ".../.S./..E",
    ])
}

/// The only route starts by going away from the exit. The last two need all six directions.
fn detours(_: &mut Random) -> Vec<Case> {
    sketches(&[
        "S#E/...",
        "S../##./...|###/###/.##|.#E/.##/.##|.../###/###",
        "S../##./E#.|###/###/.#.|###/###/...",
    ])
}

/// An open room leaves open cells beyond the next case's edges, and a queue that is not empty.
fn state_left_over(random: &mut Random) -> Vec<Case> {
    let small = sketches(&["S#E", "S..E", "S#E/...", "S#/#E"]);
    each_after(small, || with_random_ends(random, [4; 3], 0))
}

/// Each side at its limit, and a route along all of it.
fn long_sides(random: &mut Random) -> Vec<Case> {
    let line = with_ends(rock(random, [1, 1, SIDE], 0), [[0; 3], [0, 0, LAST]]);
    let shaft = with_ends(rock(random, [2, 2, SIDE], 0), [[0; 3], [1, 1, LAST]]);
    [every_way(&[line]), every_way(&[shaft])].concat()
}

fn marking_late(random: &mut Random) -> Vec<Case> {
    let size = [1, SIDE, SIDE];
    let dug = passages::funnel(size);
    let ends = [dug[0], dug[dug.len() - 1]];
    every_way(&[with_ends(tunnels(random, size, &dug), ends)])
}

/// Two sides at their limit, with routes too long for a byte.
fn flat(random: &mut Random) -> Vec<Case> {
    let mut all = Vec::new();
    for make in [
        family::longest,
        family::maze,
        family::rubble,
        family::shut_in,
    ] {
        for axes in ORDERS {
            all.push(turned(&make(random, [1, SIDE, SIDE]), axes));
        }
    }
    all
}

/// The only route runs along three edges of the block, at the first or last index of each axis.
fn far_edges(random: &mut Random) -> Vec<Case> {
    let edges = |i| [[i, 0, 0], [LAST, i, 0], [LAST, LAST, i]];
    let dug: Vec<_> = (0..SIDE).flat_map(edges).collect();
    let [outward, back] = between_corners(tunnels(random, FULL, &dug));
    let turns = [turned(&outward, [1, 2, 0]), turned(&back, [2, 0, 1])];
    [[outward, back], turns].concat()
}

/// No rock, and the exit is the last of all 27,000 cells to be reached.
fn every_cell_queued(random: &mut Random) -> Vec<Case> {
    let [outward, back] = between_corners(rock(random, FULL, 0));
    let across = [mirrored(&outward, 1), mirrored(&back, 2)];
    [[outward, back], across].concat()
}

/// A full-size block, crossed from its first cell to its last, and the other way.
fn between_corners(block: Case) -> [Case; 2] {
    let outward = with_ends(block.clone(), [[0; 3], [LAST; 3]]);
    let back = with_ends(block, [[LAST; 3], [0; 3]]);
    [outward, back]
}

/// An open block's front is at most 1,350 cells. Here walled tunnels of one length lead from the
/// start to 64 places at once, and the front spreads from each: over 4,096 cells in all.
fn widest_front(random: &mut Random) -> Vec<Case> {
    let centre = [SIDE / 2; 3];
    let tree = passages::h_tree(centre, &[8, 4]);
    let mut block = rock(random, FULL, 0);
    for wall in tree
        .branches
        .iter()
        .flat_map(|&cell| neighbours(cell, FULL))
    {
        block[wall] = b'#';
    }
    for &cell in tree.branches.iter().chain(&tree.leaves) {
        block[cell] = b'.';
    }
    let exits = [[0; 3], [LAST; 3], [0, LAST, 0], [LAST, 0, 0], [0, 0, LAST]];
    let with_exit = |exit| with_ends(block.clone(), [centre, exit]);
    exits.map(with_exit).into()
}

/// Over 10,000 minutes. How long a snake grows is partly luck, so this one has a seed of its own.
fn longest_corridor(random: &mut Random) -> Vec<Case> {
    let longest = family::longest(&mut Random::new(LONGEST_SEED), FULL);
    let turned = turned(&longest, [2, 0, 1]);
    vec![longest, turned, family::corridor(random, FULL)]
}

fn mazes(random: &mut Random) -> Vec<Case> {
    let makers = [family::maze, family::forks, family::maze, family::near];
    makers.map(|make| make(random, FULL)).into()
}

fn trapped(random: &mut Random) -> Vec<Case> {
    vec![
        family::shut_in(random, FULL),
        family::unreachable(random, FULL),
    ]
}

/// As `state_left_over`, for a program that clears only part of its arrays.
fn large_then_small(random: &mut Random) -> Vec<Case> {
    let mut later = sketches(&["S#E"]);
    later.truncate(3);
    later.push(family::maze(random, [9; 3]));
    each_after(later, || family::centre(random, FULL))
}

/// One snake, cut off after so many minutes, in as many levels as that takes.
fn round_answers(random: &mut Random) -> Vec<Case> {
    let snake = passages::snake(&mut Random::new(LONGEST_SEED), FULL);
    let taking = |minutes: usize| {
        let dug = &snake[..=minutes];
        let last_level = dug.iter().map(|&[level, ..]| level).fold(0, usize::max);
        let block = tunnels(random, [last_level + 1, SIDE, SIDE], dug);
        with_ends(block, [dug[0], dug[minutes]])
    };
    ROUND_ANSWERS.map(taking).into()
}

/// Random rock, in a block whose sides are all within the given range.
fn scattered(random: &mut Random, least: usize, most: usize) -> Case {
    let size = FULL.map(|_| random.between(least, most));
    let percent = random.between(15, 60);
    with_random_ends(random, size, percent)
}

fn with_random_ends(random: &mut Random, size: Point, percent: usize) -> Case {
    loop {
        let ends = [random.point(size), random.point(size)];
        if ends[0] != ends[1] {
            return with_ends(rock(random, size, percent), ends);
        }
    }
}
