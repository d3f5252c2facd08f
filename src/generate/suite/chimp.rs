//! The files of the Chimp Island suite.
//!
//! A search from each gate in turn is right, if slow, so no large map has over four that lead in.

use super::part::{
    self, MOST_CASES, Part, ROUND_ANSWERS, each_after, every_filling, part, shapes, times,
};
use crate::case::{Case, GATES, Point, Problem, STONES};
use crate::generate::chimp::{self as family, FIRST_GATE, interior, inward, ring, tunnels, walled};
use crate::generate::family::Maker;
use crate::generate::passages;
use crate::generate::random::Random;
use crate::generate::symmetry::{every_way, mirrored, turned};
use crate::plain;

pub const TRIVIAL: &str = "***/#$*/***";
pub const ORDINARY: &str = "**#*****/*..3..2*/*.**.*.*/A.5.87$*/*..*..4*/********";
/// Maps with no route, for files to open with. `impossible` opens with both ends shut in.
const GATE_SHUT_IN: &str = "*****/#*.$*/*****";
const TREASURE_SHUT_IN: &str = "*****/#.*$*/*****";
const BOTH_WITH_ROOM: &str = "******/#.*.$*/******";
const BOTH_AMONG_STONES: &str = "******/*$7*7*/*12*3B/******";
const FULL: Point = Problem::Chimp.largest_size();
const SIDE: usize = FULL[1];
const MOST_BOMBS: usize = GATES.len() - 1;

pub const PARTS: &[Part] = &[
    part("one-step", 2, |_| sketches(&[TRIVIAL, "*A*/*$*/***"])),
    part("impossible", 4, impossible),
    part("each-stone", 2, each_stone),
    part("every-2x2", 1, every_small_square),
    part("every-short-corridor", 1, every_short_corridor).opening_with(GATE_SHUT_IN),
    part("gates-are-not-floor", 5, gates_are_not_floor),
    part("bomb-the-hardest", 3, bomb_the_hardest),
    part("choice-of-gate", 4, choice_of_gate),
    part("long-way-round", 2, long_way_round),
    part("later-with-more-bombs", 3, later_with_more_bombs),
    part("many-cases", 1, |random| {
        times(MOST_CASES, || scattered(random, 4, 6, 2))
    })
    .opening_with(TREASURE_SHUT_IN),
    part("state-left-from-last-case", 2, state_left_over),
    part("random-small", 6, |random| {
        times(200, || scattered(random, 5, 9, 4))
    })
    .opening_with(BOTH_WITH_ROOM),
    part("every-gate-letter", 3, every_gate_letter),
    part("all-26-bombs", 3, all_bombs),
    part("random-small-shapes", 3, |random| {
        shapes(random, Problem::Chimp, 100, 100)
    })
    .opening_with(BOTH_AMONG_STONES),
    part("more-than-26-gates", 2, |random| {
        every_way(&[one_way_in(random, [1, 12, 12])])
    }),
    part("each-side-100", 4, long_sides),
    part("marking-late", 1, marking_late),
    part("random-medium", 3, |random| {
        times(12, || scattered(random, 12, 30, 10))
    }),
    part("random-medium-many-bombs", 2, many_bombs),
    part("all-stone", 1, |random| {
        vec![family::stone(random, [1, 64, 64])]
    }),
    part("room-for-396-gates", 2, whole_border),
    part("largest-answer", 2, largest_answer),
    part("full-size-random", 1, |random| {
        times(2, || scattered(random, SIDE, SIDE, 3))
    }),
    part("full-size-maze", 1, |random| {
        vec![family::maze(random, FULL)]
    }),
    part("large-then-small", 1, large_then_small),
    part("full-size-impossible", 1, sealed),
    part("most-states", 1, most_states),
    part("most-relaxations", 1, most_relaxations),
    part("widest-front", 1, widest_front),
    part("round-answers", ROUND_ANSWERS.len(), round_answers),
];

fn sketches(texts: &[&str]) -> Vec<Case> {
    part::sketches(Problem::Chimp, texts)
}

fn sketch(text: &str) -> Case {
    part::sketch(Problem::Chimp, text)
}

/// A straight corridor of `cells`, from the gate to the treasure.
fn corridor(gate: u8, cells: &str) -> Case {
    let gate = char::from(gate);
    let wall = "*".repeat(cells.len() + 3);
    sketch(&format!("{wall}/{gate}{cells}$*/{wall}"))
}

/// No bomb breaks a wall, no step is diagonal, and a gate in a corner leads nowhere.
fn impossible(_: &mut Random) -> Vec<Case> {
    sketches(&[
        "****/Z*$*/****",
        "A**/*$*/***",
        "****/#.**/**$*/****",
        "*****/#.*$*/*****",
    ])
}

fn each_stone(_: &mut Random) -> Vec<Case> {
    let mut all = vec![corridor(b'#', ".9."), corridor(b'A', "9")];
    for gate in *b"#A" {
        all.extend(every_filling(corridor(gate, "?"), STONES));
    }
    all
}

fn every_small_square(_: &mut Random) -> Vec<Case> {
    let blanks = [
        "****/#??*/*?$*/****",
        "****/A??*/*?$*/****",
        "**#*/A??*/*$?*/****",
    ];
    let fillings = |text| every_filling(sketch(text), b".27*");
    blanks.into_iter().flat_map(fillings).collect()
}

fn every_short_corridor(_: &mut Random) -> Vec<Case> {
    let fillings = |gate| every_filling(corridor(gate, "???"), b".159");
    b"#ABC".iter().copied().flat_map(fillings).collect()
}

/// Each answer is smaller if a walker may step on a gate, whether from the border or from inside.
fn gates_are_not_floor(_: &mut Random) -> Vec<Case> {
    sketches(&[
        "*B#*/**7*/**$*/****",
        "*CA*/**7*/**8*/**$*/****",
        "**###**/Z..*7$*/*******",
        "**AAA**/Z..*78*/*****$*/*******",
        "**A**/A.78*/***$*/*****",
    ])
}

/// The stones worth a bomb come last, first and in the middle.
fn bomb_the_hardest(_: &mut Random) -> Vec<Case> {
    let mut all = vec![
        corridor(b'A', "12"),
        corridor(b'B', "19293"),
        corridor(b'B', "9.8.1"),
    ];
    // The route that is cheapest with no bombs is not the one to bomb.
    all.extend(sketches(&["*****/A.9$*/*1*1*/*111*/*****"]));
    all
}

/// The best gate is the far one, the poor one, one of two alike, and the only one that leads in.
fn choice_of_gate(_: &mut Random) -> Vec<Case> {
    sketches(&[
        "*******/#1$999C/*******",
        "*******/#2$999B/*******",
        "*******/A99$19A/*******",
        "*****/Z*$3#/*****",
        "******/#5$*1#/******",
    ])
}

/// The route with the fewest steps is the dearer one.
fn long_way_round(_: &mut Random) -> Vec<Case> {
    sketches(&[
        "*****/#.5$*/*.*.*/*.1.*/*****",
        "******/#.9.3*/*1*1$*/*111**/******",
    ])
}

/// Two routes meet, and the one that wins is the later with more bombs, or the earlier with fewer.
fn later_with_more_bombs(_: &mut Random) -> Vec<Case> {
    sketches(&[
        "**#***/A1.9$*/******",
        "**#****/B9.1.$*/*******",
        "*******/A.1.9$*/*******",
        "***#****/B33.99$*/********",
        "**#***/A9.1$*/******",
    ])
}

/// An open map leaves cells and gates beyond the next case's edges, and a queue that is not empty.
fn state_left_over(_: &mut Random) -> Vec<Case> {
    let open = sketch("*ZZZZZZ*/Z......Z/Z......Z/Z......Z/Z......Z/Z.....$Z/Z......Z/*ZZZZZZ*");
    let later = sketches(&["*****/#*9$*/*****", "******/A987$*/******"]);
    let mut all = each_after(later.clone(), || open.clone());
    all.extend(each_after(later, || sketch("****/Z*$*/****")));
    all
}

/// More stones than any gate has bombs for, so the answer counts the bombs.
fn every_gate_letter(_: &mut Random) -> Vec<Case> {
    let stones = "9".repeat(MOST_BOMBS + 1);
    let gates = GATES.iter().rev();
    gates.map(|&gate| corridor(gate, &stones)).collect()
}

/// The full pack must be carried through cells that a walker with no bombs has reached before it.
/// In an array that is one too short, those two states share a place.
///
/// A winding route needs the full pack too, which is more bombs than its map's rows and columns.
fn all_bombs(_: &mut Random) -> Vec<Case> {
    let mut case = corridor(b'Z', &format!("1...{}", "9".repeat(MOST_BOMBS)));
    case[[0, 0, 3]] = b'#';
    let winding = [
        "*********",
        "Z1111111*",
        "*******.*",
        "*1111111*",
        "*.*******",
        "*1111111*",
        "*******.*",
        "*$.11111*",
        "*********",
    ];
    every_way(&[case, sketch(&winding.join("/"))])
}

/// The whole border is gates, and only one of the last leads in.
fn one_way_in(random: &mut Random, size: Point) -> Case {
    let [_, rows, cols] = size;
    let mut case = walled(random, size, b"*");
    for (point, &gate) in ring(size, 0).into_iter().zip(GATES.iter().cycle()) {
        case[point] = gate;
    }
    case[[0, rows - 1, cols - 3]] = b'A';
    case[[0, rows - 2, cols - 3]] = b'7';
    case[[0, rows - 3, cols - 3]] = b'8';
    case[[0, rows - 4, cols - 3]] = b'$';
    case
}

fn whole_border(random: &mut Random) -> Vec<Case> {
    let last = one_way_in(random, FULL);
    let first = mirrored(&mirrored(&last, 1), 2);
    vec![last, first]
}

/// Each side at its limit, and a route along all of it.
fn long_sides(random: &mut Random) -> Vec<Case> {
    let stones: String = (3..SIDE).map(|_| char::from(random.pick(STONES))).collect();
    let nines = "9".repeat(stones.len());
    let mut all = every_way(&[corridor(b'C', &stones)]);
    all.extend(every_way(&[corridor(b'#', &nines)]));
    all
}

fn marking_late(random: &mut Random) -> Vec<Case> {
    let size = [1, 32, 32];
    let dug = passages::funnel(interior(size));
    let mut case = tunnels(random, size, &dug, dug[dug.len() - 1], b"1");
    case[FIRST_GATE] = b'#';
    every_way(&[case])
}

fn many_bombs(random: &mut Random) -> Vec<Case> {
    let makers: [Maker; 4] = [
        family::extremes,
        family::stone,
        family::ties,
        family::corridor,
    ];
    makers.map(|make| make(random, [1, 28, 40])).into()
}

/// No route can take in much over two cells of three, and diagonal staircases do. All of the
/// hardest stone, they take over 56,000 days. It is tried with no bombs, and with the most.
fn largest_answer(random: &mut Random) -> Vec<Case> {
    let dug = passages::staircases(interior(FULL));
    let mut case = tunnels(random, FULL, &dug, dug[dug.len() - 1], b"9");
    let with_bombs = turned(&case, [0, 2, 1]);
    case[FIRST_GATE] = b'#';
    vec![case, with_bombs]
}

/// As `state_left_over`, for a program that clears only part of its arrays.
fn large_then_small(random: &mut Random) -> Vec<Case> {
    let mut later = vec![scattered(random, 20, 40, 3), sketch("*****/#*9$*/*****")];
    later.push(turned(&corridor(b'A', "987"), [0, 2, 1]));
    each_after(later, || {
        let mut open = family::corner_to_corner(random, FULL, b".....1");
        open[FIRST_GATE] = b'A';
        open
    })
}

/// Every cell can be reached, but for the treasure and its two walls.
fn sealed(random: &mut Random) -> Vec<Case> {
    let mut case = family::corner_to_corner(random, FULL, b"123456789....");
    case[FIRST_GATE] = b'E';
    case[[0, SIDE - 2, SIDE - 3]] = b'*';
    case[[0, SIDE - 3, SIDE - 2]] = b'*';
    vec![case]
}

/// Soft stones lead into an open hall, and hard ones out of it. So each count of bombs crosses the
/// whole hall on a day of its own, over 250,000 states in all, and the last of them wins.
fn most_states(random: &mut Random) -> Vec<Case> {
    let mut case = family::corner_to_corner(random, FULL, b".");
    for i in 1..=MOST_BOMBS + 1 {
        case[[0, 1, i]] = b'1';
        case[[0, 2, i]] = b'*';
        case[[0, SIDE - 2, SIDE - 2 - i]] = b'9';
        case[[0, SIDE - 3, SIDE - 2 - i]] = b'*';
    }
    case[[0, SIDE - 3, SIDE - 2]] = b'*';
    vec![case]
}

/// A free corridor winds through hard stone. Each lap of it improves on a short cut through the
/// stone, so a search that queues a state whenever it improves does so over a million times.
fn most_relaxations(random: &mut Random) -> Vec<Case> {
    // More bombs would add few relaxations, and much work for a right program.
    const BOMBS: usize = 15;
    let mut case = family::corner_to_corner(random, FULL, b"9");
    case[FIRST_GATE] = GATES[BOMBS];
    let [_, rows, cols] = interior(FULL);
    for point in passages::corridor([1, rows - 2, cols], [0, 1, 2]) {
        case[inward(point)] = b'.';
    }
    // A wall leaves one way to the treasure, through more stones than there are bombs.
    for i in 0..=BOMBS {
        case[[0, SIDE - 3, SIDE - 2 - i]] = b'*';
    }
    vec![case]
}

/// Four full packs spread through stone at once. A search that queues a state whenever it improves
/// then has about 15,000 waiting, which is more than the map has cells.
fn widest_front(random: &mut Random) -> Vec<Case> {
    let middle = SIDE / 2;
    let last = SIDE - 1;
    let mut case = walled(random, FULL, STONES);
    case[[0, middle, middle]] = b'$';
    for [row, col] in [[0, middle], [last, middle], [middle, 0], [middle, last]] {
        case[[0, row, col]] = GATES[MOST_BOMBS];
    }
    vec![case]
}

/// A corridor of nines, with no bombs. Its first stone takes the days that are left over.
fn round_answers(random: &mut Random) -> Vec<Case> {
    let size = [1, 50, 50];
    let path = passages::corridor(interior(size), [0, 1, 2]);
    let taking = |days: usize| {
        let stones = days.div_ceil(9);
        let left_over = days - 9 * (stones - 1);
        let mut case = tunnels(random, size, &path[..stones], path[stones], b"9");
        case[FIRST_GATE] = b'#';
        case[inward(path[0])] = STONES[left_over - 1];
        case
    };
    ROUND_ANSWERS.map(taking).into()
}

/// A random map whose sides are within the given range, and whose answer is a number above 0.
fn scattered(random: &mut Random, least: usize, most: usize, most_bombs: usize) -> Case {
    const MIXES: [&[u8]; 4] = [
        b"123456789",
        b"123456789...**",
        b"1199..*",
        b"123456789......***",
    ];
    loop {
        let size = [1, random.between(least, most), random.between(least, most)];
        let cells = random.pick(&MIXES);
        let mut case = walled(random, size, cells);
        case[inward(random.point(interior(size)))] = b'$';
        let count = random.between(1, 4);
        let case = family::with_gates(random, case, count, &GATES[..=most_bombs]);
        let route = plain::chimp::search(&case).route();
        if route.is_some_and(|route| route.days > 0) {
            return case;
        }
    }
}
