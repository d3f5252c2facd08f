//! Families of maps. In a set of cells to draw from, a repeated character is that much likelier.

use super::random::Random;
use super::{Family, mixture, passages};
use crate::case::{Case, GATES, Point, Problem, STONES, depth, points};

pub const FAMILIES: &[Family] = &[
    Family {
        size: [1, 9, 12],
        ..family(
            "chimp-tiny",
            tiny,
            "bombing the first stones met, and ignoring the bombs left",
        )
    },
    family(
        "chimp-open",
        open,
        "treating free corridor as a step that costs",
    ),
    family(
        "chimp-rubble",
        rubble,
        "choosing the nearest gate, or the fullest",
    ),
    family("chimp-maze", maze, "spending bombs early on a long route"),
    family(
        "chimp-corridor",
        corridor,
        "sums that overflow 8 bits, or at larger sizes 16",
    ),
    Family {
        min_side: 5,
        ..family(
            "chimp-unreachable",
            unreachable,
            "the IMPOSSIBLE line, and the cost of exhausting every state",
        )
    },
    family(
        "chimp-stone",
        stone,
        "a limit of 9 bombs, and queues too small for a Z gate",
    ),
    family(
        "chimp-gates",
        gates,
        "walking over gates, and the cost of a search for each",
    ),
    family(
        "chimp-ties",
        ties,
        "requeueing on equal cost: all stones are alike",
    ),
    family(
        "chimp-extremes",
        extremes,
        "estimates of what a bomb is worth: only 1s and 9s",
    ),
    family(
        "chimp-any",
        any,
        "the edges of every range: any size, any stones, any gates, corners too",
    ),
    family(
        "chimp-longest",
        longest,
        "sums that overflow 16 signed bits, and an infinity that is too small",
    ),
    family(
        "chimp-border",
        border,
        "too little room for gates: the whole border is gates",
    ),
    family(
        "chimp-near",
        near,
        "work on the whole map when the treasure is near, and a gate that leads nowhere",
    ),
    Family {
        cases: 100,
        ..family(
            Problem::Chimp.name(),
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
    let problem = Problem::Chimp;
    Family {
        name,
        exposes,
        problem,
        size: problem.largest_size(),
        cases: 1,
        min_side: problem.least_size()[1],
        make,
    }
}

fn tiny(random: &mut Random, [_, rows, cols]: Point) -> Case {
    let size = [1, random.between(3, rows), random.between(3, cols)];
    let mut case = walled(random, size, b"123456789....****");
    case[inward(random.point(interior(size)))] = b'$';
    with_gates(random, case, 3, &GATES[..4])
}

fn open(random: &mut Random, size: Point) -> Case {
    central_treasure(
        random,
        size,
        b"123456789...............******",
        8,
        &GATES[..3],
    )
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
    points(size)
        .filter(|&point| depth(point, size) == ring)
        .for_each(|point| case[point] = b'*');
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
    let dug: Vec<_> =
        passages::corridor(interior(size), random.pick(&[[0, 1, 2], [0, 2, 1]])).collect();
    tunnels(random, size, &dug, dug[dug.len() - 1], STONES)
}

fn any(random: &mut Random, largest: Point) -> Case {
    let size = mixture::size(random, Problem::Chimp, largest, usize::MAX);
    let mut cells: Vec<u8> = (0..random.pick(&[0, 1, 2, 3, 9, 20]))
        .map(|_| random.pick(STONES))
        .collect();
    cells.extend(b".".repeat(random.between(usize::from(cells.is_empty()), cells.len() + 1)));
    cells.extend(b"*".repeat(random.below(cells.len() / 2 + 1)));
    let mut case = walled(random, size, &cells);
    case[inward(interior(size).map(|side| random.often_extreme(0, side - 1)))] = b'$';

    let gates = &GATES[..random.pick(&[1, 2, 3, 5, 12, GATES.len()])];
    let rim: Vec<_> = points(size)
        .filter(|&point| depth(point, size) == 0)
        .collect();
    for _ in 0..random.pick(&[1, 1, 2, 3, 5, rim.len() / 2]) {
        case[random.pick(&rim)] = random.pick(gates);
    }
    case
}

fn longest(random: &mut Random, size: Point) -> Case {
    let dug = passages::snake(random, interior(size));
    let stones = random.pick(&[&b"9"[..], b"99999998"]);
    let mut case = tunnels(random, size, &dug, dug[dug.len() - 1], stones);
    case[[0, 0, 1]] = GATES[random.often_extreme(0, GATES.len() - 1)];
    case
}

fn border(random: &mut Random, size: Point) -> Case {
    let mut case = central_treasure(random, size, b"123456789.*", 0, GATES);
    let gates = &GATES[..random.often_extreme(1, GATES.len())];
    points(size)
        .filter(|&point| depth(point, size) == 0)
        .for_each(|point| case[point] = random.pick(gates));
    case
}

/// A few stones between a poor gate and the treasure, open ground beyond, and a Z gate in a corner.
fn near(random: &mut Random, size: Point) -> Case {
    let mut case = walled(random, size, b"....12**");
    let col = random.between(1, (size[2] - 2).min(4));
    for col in 1..col {
        (case[[0, 1, col]], case[[0, 2, col]]) = (random.pick(STONES), b'*');
    }
    (
        case[[0, 1, 0]],
        case[[0, 1, col]],
        case[[0, size[1] - 1, 0]],
    ) = (random.pick(&GATES[..2]), b'$', b'Z');
    case
}

fn mixed(random: &mut Random, largest: Point) -> Case {
    mixture::any_scale(random, Problem::Chimp, largest)
}

fn central_treasure(
    random: &mut Random,
    size: Point,
    cells: &[u8],
    count: usize,
    gates: &[u8],
) -> Case {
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
    dug.iter()
        .for_each(|&point| case[inward(point)] = random.pick(cells));
    (case[[0, 0, 1]], case[inward(treasure)]) = (b'Z', b'$');
    case
}

fn walled(random: &mut Random, size: Point, cells: &[u8]) -> Case {
    Case::from_fn(Problem::Chimp, size, |point| {
        if depth(point, size) == 0 {
            b'*'
        } else {
            random.pick(cells)
        }
    })
}

/// Puts up to `count` gates on the border: two may fall on one cell.
fn with_gates(random: &mut Random, mut case: Case, count: usize, gates: &[u8]) -> Case {
    for _ in 0..count {
        let (mut point, axis) = (
            inward(random.point(interior(case.size))),
            random.between(1, 2),
        );
        point[axis] = random.pick(&[0, case.size[axis] - 1]);
        case[point] = random.pick(gates);
    }
    case
}

fn interior([_, rows, cols]: Point) -> Point {
    [1, rows - 2, cols - 2]
}

/// A point of the interior, as a point of the whole map.
fn inward([_, row, col]: Point) -> Point {
    [0, row + 1, col + 1]
}
