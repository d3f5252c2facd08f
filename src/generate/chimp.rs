//! Families of maps. In a set of cells to draw from, a repeated character is that much likelier.

use super::random::Random;
use super::{Family, passages};
use crate::case::{Case, Point, Problem, points};

pub const FAMILIES: &[Family] = &[
    Family {
        size: [1, 9, 12],
        ..family("chimp-tiny", tiny, "bombing the first stones met, and ignoring the bombs left")
    },
    family("chimp-open", open, "treating free corridor as a step that costs"),
    family("chimp-rubble", rubble, "choosing the nearest gate, or the fullest"),
    family("chimp-maze", maze, "spending bombs early on a long route"),
    family("chimp-corridor", corridor, "sums that overflow 8 bits, or at larger sizes 16"),
    Family {
        min_side: 5,
        ..family(
            "chimp-unreachable",
            unreachable,
            "the IMPOSSIBLE line, and the cost of exhausting every state",
        )
    },
    family("chimp-stone", stone, "a limit of 9 bombs, and queues too small for a Z gate"),
    family("chimp-gates", gates, "walking over gates, and the cost of a search for each"),
    family("chimp-ties", ties, "requeueing on equal cost: all stones are alike"),
    family("chimp-extremes", extremes, "estimates of what a bomb is worth: only 1s and 9s"),
];

const STONES: &[u8] = b"123456789";
const GATES: &[u8] = b"#ABCDEFGHIJKLMNOPQRSTUVWXYZ";

const fn family(name: &'static str, make: fn(&mut Random, Point) -> Case, exposes: &'static str) -> Family {
    Family { name, exposes, problem: Problem::Chimp, size: [1, 100, 100], min_side: 3, make }
}

fn tiny(random: &mut Random, [_, rows, cols]: Point) -> Case {
    let size = [1, random.between(3, rows), random.between(3, cols)];
    let mut case = walled(random, size, b"123456789....****");
    case[inward(random.point(interior(size)))] = b'$';
    with_gates(random, case, 3, &GATES[..4])
}

fn open(random: &mut Random, size: Point) -> Case {
    central_treasure(random, size, b"123456789...............******", 8, &GATES[..3])
}

fn rubble(random: &mut Random, size: Point) -> Case {
    central_treasure(random, size, b"123456789....****", 12, &GATES[..10])
}

fn gates(random: &mut Random, size: Point) -> Case {
    central_treasure(random, size, STONES, size[1] + size[2], GATES)
}

/// The treasure inside a wide ring of wall.
fn unreachable(random: &mut Random, size: Point) -> Case {
    let mut case = central_treasure(random, size, b"123456789...", 60, GATES);
    let ring = (size[1].min(size[2]) / 6).max(1);
    points(size).filter(|&point| depth(point, size) == ring).for_each(|point| case[point] = b'*');
    case
}

fn stone(random: &mut Random, size: Point) -> Case {
    corner_to_corner(random, size, STONES)
}

fn ties(random: &mut Random, size: Point) -> Case {
    let stone = random.pick(STONES);
    corner_to_corner(random, size, &[stone])
}

fn extremes(random: &mut Random, size: Point) -> Case {
    corner_to_corner(random, size, b"19")
}

/// A maze with one cell in a hundred knocked through, so that there is a choice of routes.
fn maze(random: &mut Random, size: Point) -> Case {
    let (mut dug, farthest) = passages::maze(random, interior(size), [0; 3]);
    dug.extend((0..size[1] * size[2] / 100).map(|_| random.point(interior(size))));
    tunnels(random, size, &dug, farthest, b"123456789.........")
}

fn corridor(random: &mut Random, size: Point) -> Case {
    let dug: Vec<_> = passages::corridor(interior(size), random.pick(&[[0, 1, 2], [0, 2, 1]])).collect();
    tunnels(random, size, &dug, dug[dug.len() - 1], STONES)
}

fn central_treasure(random: &mut Random, size: Point, cells: &[u8], count: usize, gates: &[u8]) -> Case {
    let mut case = walled(random, size, cells);
    case[size.map(|side| side / 2 - side / 20 + random.below(side / 20 * 2 + 1))] = b'$';
    with_gates(random, case, count, gates)
}

/// A Z gate at one corner and the treasure at the other: the most states that a search can meet.
fn corner_to_corner(random: &mut Random, size: Point, cells: &[u8]) -> Case {
    let mut case = walled(random, size, cells);
    (case[[0, 0, 1]], case[[0, size[1] - 2, size[2] - 2]]) = (b'Z', b'$');
    case
}

/// Solid wall but for `dug`, which starts by the Z gate. The points are those of the interior.
fn tunnels(random: &mut Random, size: Point, dug: &[Point], treasure: Point, cells: &[u8]) -> Case {
    let mut case = Case::from_fn(Problem::Chimp, size, |_| b'*');
    dug.iter().for_each(|&point| case[inward(point)] = random.pick(cells));
    (case[[0, 0, 1]], case[inward(treasure)]) = (b'Z', b'$');
    case
}

fn walled(random: &mut Random, size: Point, cells: &[u8]) -> Case {
    Case::from_fn(
        Problem::Chimp,
        size,
        |point| if depth(point, size) == 0 { b'*' } else { random.pick(cells) },
    )
}

/// Puts up to `count` gates on the border: two may fall on one cell.
fn with_gates(random: &mut Random, mut case: Case, count: usize, gates: &[u8]) -> Case {
    for _ in 0..count {
        let (mut point, axis) = (inward(random.point(interior(case.size))), random.between(1, 2));
        point[axis] = random.pick(&[0, case.size[axis] - 1]);
        case[point] = random.pick(gates);
    }
    case
}

/// How far a cell is from the border.
fn depth([_, row, col]: Point, [_, rows, cols]: Point) -> usize {
    row.min(col).min(rows - 1 - row).min(cols - 1 - col)
}

fn interior([_, rows, cols]: Point) -> Point {
    [1, rows - 2, cols - 2]
}

/// A point of the interior, as a point of the whole map.
fn inward([_, row, col]: Point) -> Point {
    [0, row + 1, col + 1]
}
