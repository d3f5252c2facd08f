//! A case as its own characters, and what the statements call legal.
//!
//! This is the form that the generators make, and that the plain searches, the drawings, `--strict`
//! and the shrinker read. The tuned searches have layouts of their own.

use std::ops::{Index, IndexMut};

/// A level, row and column, each counted from 0; or how many there are of each.
pub type Point = [usize; 3];

/// Each gate's place here is the number of bombs that it gives.
pub const GATES: &[u8] = b"#ABCDEFGHIJKLMNOPQRSTUVWXYZ";
pub const STONES: &[u8] = b"123456789";

#[derive(Clone, Copy, Debug, PartialEq)]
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

    pub fn terminator(self) -> &'static [u8] {
        match self {
            Problem::Dungeon => b"0 0 0\n",
            Problem::Chimp => b"--\n",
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

#[derive(Clone)]
pub struct Case {
    pub problem: Problem,
    /// Levels, rows and columns. A map has one level.
    pub size: Point,
    pub cells: Vec<u8>,
}

impl Case {
    pub fn from_fn(problem: Problem, size: Point, cell: impl FnMut(Point) -> u8) -> Case {
        Case {
            problem,
            size,
            cells: points(size).map(cell).collect(),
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
        let (least, largest) = (self.problem.least_size(), self.problem.largest_size());
        (0..3).all(|axis| (least[axis]..=largest[axis]).contains(&self.size[axis]))
            && self.flaw().is_none()
    }

    /// The first thing wrong with the cells, in reading order.
    pub fn flaw(&self) -> Option<Flaw> {
        let mut missing = self.problem.ends().to_vec();
        for point in points(self.size) {
            let cell = self[point];
            let flaw = |found, expected| {
                Some(Flaw {
                    point: Some(point),
                    found,
                    expected,
                })
            };
            let (is_legal, expected) = match self.problem {
                Problem::Dungeon => (b"#.SE".contains(&cell), "one of # . S E"),
                Problem::Chimp if depth(point, self.size) == 0 => (
                    cell == b'*' || GATES.contains(&cell),
                    "one of * # A-Z on the border",
                ),
                Problem::Chimp => (
                    b"*.$".contains(&cell) || STONES.contains(&cell),
                    "one of * . 1-9 $ inside the border",
                ),
            };
            if !is_legal {
                return flaw(format!("\"{}\"", cell.escape_ascii()), expected);
            } else if missing.contains(&cell) {
                missing.retain(|&end| end != cell);
            } else if self.problem.ends().contains(&cell) {
                return flaw(format!("a second {}", char::from(cell)), "exactly one");
            }
        }
        let found = format!("a case with no {}", char::from(*missing.first()?));
        Some(Flaw {
            point: None,
            found,
            expected: "exactly one",
        })
    }
}

/// A whole input file.
pub fn file(problem: Problem, cases: &[Case]) -> Vec<u8> {
    cases
        .iter()
        .flat_map(Case::text)
        .chain(problem.terminator().iter().copied())
        .collect()
}

/// How far a map's cell is from the border.
pub fn depth([_, row, col]: Point, [_, rows, cols]: Point) -> usize {
    row.min(col).min(rows - 1 - row).min(cols - 1 - col)
}

/// How many points of a block come before this one in reading order.
pub fn offset([level, row, col]: Point, [_, rows, cols]: Point) -> usize {
    (level * rows + row) * cols + col
}

/// Every point of a block, in reading order.
pub fn points([levels, rows, cols]: Point) -> impl Iterator<Item = Point> {
    (0..levels).flat_map(move |level| {
        (0..rows).flat_map(move |row| (0..cols).map(move |col| [level, row, col]))
    })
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
