//! A case in its plainest form: its own characters. This is what the generators make and what the
//! plain searches and the drawings read. The tuned searches have layouts of their own.

use std::ops::{Index, IndexMut};

/// A level, row and column, each counted from 0; or how many there are of each.
pub type Point = [usize; 3];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Problem {
    Dungeon,
    Chimp,
}

impl Problem {
    pub const ALL: [Problem; 2] = [Problem::Dungeon, Problem::Chimp];

    pub fn name(self) -> &'static str {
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
        Case { problem, size, cells: points(size).map(cell).collect() }
    }

    /// Where `point` is in `cells`.
    pub fn offset(&self, [level, row, col]: Point) -> usize {
        (level * self.size[1] + row) * self.size[2] + col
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
}

/// Every point of a block, in reading order.
pub fn points([levels, rows, cols]: Point) -> impl Iterator<Item = Point> {
    (0..levels)
        .flat_map(move |level| (0..rows).flat_map(move |row| (0..cols).map(move |col| [level, row, col])))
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
