//! Families of maps. In a set of cells to draw from, a repeated character is that much likelier.

use super::passages;
use super::random::Random;
use crate::case::{Case, GATES, Point, Problem, STONES, depth, points};

/// The border cell above the first cell of the interior.
pub const FIRST_GATE: Point = [0, 0, 1];

pub fn tiny(random: &mut Random, [_, rows, cols]: Point) -> Case {
    let size = [1, random.between(3, rows), random.between(3, cols)];
    let mut case = walled(random, size, b"123456789....****");
    case[inward(random.point(interior(size)))] = b'$';
    with_gates(random, case, 3, &GATES[..4])
}

pub fn open(random: &mut Random, size: Point) -> Case {
    let case = central_treasure(random, size, b"123456789...............******");
    with_gates(random, case, 8, &GATES[..3])
}

pub fn rubble(random: &mut Random, size: Point) -> Case {
    let case = central_treasure(random, size, b"123456789....****");
    with_gates(random, case, 12, &GATES[..10])
}

pub fn gates(random: &mut Random, size: Point) -> Case {
    let case = central_treasure(random, size, STONES);
    with_gates(random, case, size[1] + size[2], GATES)
}

/// The treasure inside a wide ring of wall.
pub fn unreachable(random: &mut Random, size: Point) -> Case {
    let case = central_treasure(random, size, b"123456789...");
    let mut case = with_gates(random, case, 60, GATES);
    let shorter_side = size[1].min(size[2]);
    for point in ring(size, (shorter_side / 6).max(1)) {
        case[point] = b'*';
    }
    case
}

pub fn stone(random: &mut Random, size: Point) -> Case {
    corner_to_corner(random, size, STONES)
}

pub fn ties(random: &mut Random, size: Point) -> Case {
    let stone = random.pick(STONES);
    corner_to_corner(random, size, &[stone])
}

pub fn extremes(random: &mut Random, size: Point) -> Case {
    corner_to_corner(random, size, b"19")
}

/// A maze with one cell in a hundred knocked through, so that there is a choice of routes.
pub fn maze(random: &mut Random, size: Point) -> Case {
    let (mut dug, farthest) = passages::maze(random, interior(size), [0; 3]);
    for _ in 0..size[1] * size[2] / 100 {
        dug.push(random.point(interior(size)));
    }
    tunnels(random, size, &dug, farthest, b"123456789.........")
}

pub fn corridor(random: &mut Random, size: Point) -> Case {
    let dug = passages::corridor(interior(size), random.pick(&[[0, 1, 2], [0, 2, 1]]));
    tunnels(random, size, &dug, dug[dug.len() - 1], STONES)
}

pub fn any(random: &mut Random, largest: Point) -> Case {
    let size = random.size(Problem::Chimp.least_size(), largest, usize::MAX);
    let stones = random.pick(&[0, 1, 2, 3, 9, 20]);
    let mut cells: Vec<u8> = (0..stones).map(|_| random.pick(STONES)).collect();
    let fewest_corridors = if stones == 0 { 1 } else { 0 };
    cells.extend(b".".repeat(random.between(fewest_corridors, stones + 1)));
    cells.extend(b"*".repeat(random.below(cells.len() / 2 + 1)));
    let mut case = walled(random, size, &cells);
    let treasure = interior(size).map(|side| random.often_extreme(0, side - 1));
    case[inward(treasure)] = b'$';

    let gates = &GATES[..random.pick(&[1, 2, 3, 5, 12, GATES.len()])];
    let border = ring(size, 0);
    for _ in 0..random.pick(&[1, 1, 2, 3, 5, border.len() / 2]) {
        let gate = random.pick(gates);
        case[random.pick(&border)] = gate;
    }
    case
}

pub fn longest(random: &mut Random, size: Point) -> Case {
    let dug = passages::snake(random, interior(size));
    let stones = random.pick(&[&b"9"[..], b"99999998"]);
    let mut case = tunnels(random, size, &dug, dug[dug.len() - 1], stones);
    case[FIRST_GATE] = GATES[random.often_extreme(0, GATES.len() - 1)];
    case
}

pub fn border(random: &mut Random, size: Point) -> Case {
    let mut case = central_treasure(random, size, b"123456789.*");
    let gates = &GATES[..random.often_extreme(1, GATES.len())];
    for point in ring(size, 0) {
        case[point] = random.pick(gates);
    }
    case
}

/// A few stones between a poor gate and the treasure, open ground beyond, and a Z gate in a corner.
pub fn near(random: &mut Random, size: Point) -> Case {
    let [_, rows, cols] = size;
    let mut case = walled(random, size, b"....12**");
    let treasure_col = random.between(1, (cols - 2).min(4));
    for col in 1..treasure_col {
        case[[0, 1, col]] = random.pick(STONES);
        case[[0, 2, col]] = b'*';
    }
    case[[0, 1, 0]] = random.pick(&GATES[..2]);
    case[[0, 1, treasure_col]] = b'$';
    case[[0, rows - 1, 0]] = b'Z';
    case
}

pub fn central_treasure(random: &mut Random, size: Point, cells: &[u8]) -> Case {
    let mut case = walled(random, size, cells);
    let treasure = size.map(|side| {
        let leeway = side / 20;
        random.between(side / 2 - leeway, side / 2 + leeway)
    });
    case[treasure] = b'$';
    case
}

/// A Z gate at one corner and the treasure at the other: the most states that a search can meet.
pub fn corner_to_corner(random: &mut Random, size: Point, cells: &[u8]) -> Case {
    let [_, rows, cols] = size;
    let mut case = walled(random, size, cells);
    case[FIRST_GATE] = b'Z';
    case[[0, rows - 2, cols - 2]] = b'$';
    case
}

/// Solid wall but for `dug`, which starts by the Z gate. The points are those of the interior.
pub fn tunnels(
    random: &mut Random,
    size: Point,
    dug: &[Point],
    treasure: Point,
    cells: &[u8],
) -> Case {
    let mut case = Case::from_fn(Problem::Chimp, size, |_| b'*');
    for &point in dug {
        case[inward(point)] = random.pick(cells);
    }
    case[FIRST_GATE] = b'Z';
    case[inward(treasure)] = b'$';
    case
}

pub fn walled(random: &mut Random, size: Point, cells: &[u8]) -> Case {
    Case::from_fn(Problem::Chimp, size, |point| match depth(point, size) {
        0 => b'*',
        _ => random.pick(cells),
    })
}

/// Puts up to `count` gates on the border: two may fall on one cell.
pub fn with_gates(random: &mut Random, mut case: Case, count: usize, gates: &[u8]) -> Case {
    for _ in 0..count {
        let mut point = inward(random.point(interior(case.size)));
        let axis = random.between(1, 2);
        point[axis] = random.pick(&[0, case.size[axis] - 1]);
        case[point] = random.pick(gates);
    }
    case
}

/// The cells at some distance from the border, in reading order.
pub fn ring(size: Point, distance: usize) -> Vec<Point> {
    let is_on_ring = |&point: &Point| depth(point, size) == distance;
    points(size).filter(is_on_ring).collect()
}

pub fn interior([_, rows, cols]: Point) -> Point {
    [1, rows - 2, cols - 2]
}

/// A point of the interior, as a point of the whole map.
pub fn inward([_, row, col]: Point) -> Point {
    [0, row + 1, col + 1]
}
