//! A case as its own characters, and what the statements call legal.
//!
//! This is the form that the generators make, and that the plain searches, the drawings, `--strict`
//! and the shrinker read. The tuned searches have layouts of their own. What a map's characters
//! mean is in `tuned/chimp/cell.rs`, since a submission needs that too.

use crate::tuned::cases::DUNGEON_TERMINATOR;
use crate::tuned::chimp::cell::{CORRIDOR, PACKS, TREASURE, WALL, bombs, is_gate};
use crate::tuned::chimp::parse::TERMINATOR;
use std::ops::{Index, IndexMut};

/// A level, row and column, each counted from 0; or how many there are of each.
pub type Point = [usize; 3];

/// The gates, from the one with no bombs to the one with the most.
pub const GATES: &[u8] = &{
    let mut gates = [0; PACKS];
    let mut byte = 0;
    while byte < u8::MAX {
        if is_gate(byte) {
            gates[bombs(byte) as usize] = byte;
        }
        byte += 1;
    }
    gates
};
pub const STONES: &[u8] = b"123456789";
pub const DUNGEON_CELLS: &[u8] = b"#.SE";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Problem {
    Dungeon,
    Chimp,
}

impl Problem {
    pub const ALL: [Problem; 2] = [Problem::Dungeon, Problem::Chimp];

    pub const fn name(self) -> &'static str {
        match self {
            Problem::Dungeon => "dungeon",
            Problem::Chimp => "chimp",
        }
    }

    pub fn other(self) -> Problem {
        match self {
            Problem::Dungeon => Problem::Chimp,
            Problem::Chimp => Problem::Dungeon,
        }
    }

    /// The last line of a file.
    pub fn terminator(self) -> String {
        match self {
            Problem::Dungeon => format!("{DUNGEON_TERMINATOR}\n"),
            Problem::Chimp => format!("{TERMINATOR}\n"),
        }
    }

    pub const fn least_size(self) -> Point {
        match self {
            Problem::Dungeon => [1, 1, 1],
            Problem::Chimp => [1, 3, 3],
        }
    }

    pub const fn largest_size(self) -> Point {
        match self {
            Problem::Dungeon => [30, 30, 30],
            Problem::Chimp => [1, 100, 100],
        }
    }

    /// The characters of which a case has exactly one each.
    pub fn ends(self) -> &'static [u8] {
        match self {
            Problem::Dungeon => b"SE",
            Problem::Chimp => b"$",
        }
    }
}

/// A way in which a case breaks its statement.
pub struct Flaw {
    /// The cell at fault, if it is one cell's.
    pub point: Option<Point>,
    pub found: String,
    pub expected: &'static str,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Case {
    pub problem: Problem,
    /// Levels, rows and columns. A map has one level.
    pub size: Point,
    pub cells: Vec<u8>,
}

impl Case {
    pub fn from_fn(problem: Problem, size: Point, cell: impl FnMut(Point) -> u8) -> Case {
        let cells = points(size).map(cell).collect();
        Case {
            problem,
            size,
            cells,
        }
    }

    /// Where `point` is in `cells`.
    pub fn offset(&self, point: Point) -> usize {
        offset(point, self.size)
    }

    /// The case as a judge's file has it, with the blank line that follows.
    pub fn text(&self) -> Vec<u8> {
        let [levels, rows, cols] = self.size;
        let mut text = match self.problem {
            Problem::Dungeon => format!("{levels} {rows} {cols}\n").into_bytes(),
            Problem::Chimp => Vec::new(),
        };
        for level in self.cells.chunks(rows * cols) {
            for row in level.chunks(cols) {
                text.extend(row);
                text.push(b'\n');
            }
            text.push(b'\n');
        }
        text
    }

    pub fn is_legal(&self) -> bool {
        let least = self.problem.least_size();
        let largest = self.problem.largest_size();
        let is_in_range = |axis: usize| (least[axis]..=largest[axis]).contains(&self.size[axis]);
        (0..3).all(is_in_range) && self.flaw().is_none()
    }

    /// The first thing wrong with the cells, in reading order.
    pub fn flaw(&self) -> Option<Flaw> {
        let ends = self.problem.ends();
        let mut ends_seen = Vec::new();
        for point in points(self.size) {
            let cell = self[point];
            let (found, expected) = if let Some(rule) = self.rule_broken_at(point) {
                (format!("\"{}\"", cell.escape_ascii()), rule)
            } else if ends_seen.contains(&cell) {
                (format!("a second {}", char::from(cell)), "exactly one")
            } else {
                if ends.contains(&cell) {
                    ends_seen.push(cell);
                }
                continue;
            };
            return Some(Flaw {
                point: Some(point),
                found,
                expected,
            });
        }
        let missing = ends.iter().find(|end| !ends_seen.contains(end))?;
        Some(Flaw {
            point: None,
            found: format!("a case with no {}", char::from(*missing)),
            expected: "exactly one",
        })
    }

    /// What the cell at `point` has to be, if it is not that.
    fn rule_broken_at(&self, point: Point) -> Option<&'static str> {
        let cell = self[point];
        let (is_legal, rule) = match self.problem {
            Problem::Dungeon => (DUNGEON_CELLS.contains(&cell), "one of # . S E"),
            Problem::Chimp if depth(point, self.size) == 0 => {
                (is_legal_on_border(cell), "one of * # A-Z on the border")
            }
            Problem::Chimp => (
                matches!(cell, WALL | CORRIDOR | TREASURE | b'1'..=b'9'),
                "one of * . 1-9 $ inside the border",
            ),
        };
        (!is_legal).then_some(rule)
    }
}

/// A whole input file.
pub fn file(problem: Problem, cases: &[Case]) -> Vec<u8> {
    let mut text = Vec::new();
    for case in cases {
        text.extend(case.text());
    }
    text.extend(problem.terminator().bytes());
    text
}

pub fn is_legal_on_border(cell: u8) -> bool {
    cell == WALL || is_gate(cell)
}

/// How far a map's cell is from the border.
pub fn depth([_, row, col]: Point, [_, rows, cols]: Point) -> usize {
    let from_top_or_bottom = row.min(rows - 1 - row);
    let from_side = col.min(cols - 1 - col);
    from_top_or_bottom.min(from_side)
}

/// How many points of a block come before this one in reading order.
pub fn offset([level, row, col]: Point, [_, rows, cols]: Point) -> usize {
    (level * rows + row) * cols + col
}

/// Every point of a block, in reading order.
pub fn points([levels, rows, cols]: Point) -> impl Iterator<Item = Point> {
    let in_row = move |level, row| (0..cols).map(move |col| [level, row, col]);
    let in_level = move |level| (0..rows).flat_map(move |row| in_row(level, row));
    (0..levels).flat_map(in_level)
}

impl Index<Point> for Case {
    type Output = u8;

    fn index(&self, point: Point) -> &u8 {
        &self.cells[self.offset(point)]
    }
}

impl IndexMut<Point> for Case {
    fn index_mut(&mut self, point: Point) -> &mut u8 {
        let offset = self.offset(point);
        &mut self.cells[offset]
    }
}
