//! A dungeon whose text fits in 128 bytes is read and searched in registers.
//!
//! Each byte becomes one bit of a `u128`, so a step is a shift by the length of a line or a level,
//! and the line ends are the rock between rows. One round of six shifts is one minute, and there
//! are fewer than 128 rounds. Any other layout, and any mistake, is left to the general parser.

use super::super::reader::Reader;
use super::super::vector::{BLOCK, Vectors};
use super::grid::{Point, character};

#[derive(Default)]
pub struct Small {
    open: u128,
    start: u128,
    exit: u128,
    /// The cells with another row after them on their level.
    not_last_row: u128,
    /// How many bits apart the rows are, and the levels. Both are under 64.
    row: usize,
    level: usize,
    /// The bytes of text, and so the bits in use.
    length: usize,
}

/// `EVERY[n]` has every nth bit set, so multiplying by it repeats a pattern.
static EVERY: [u128; 64] = {
    let (mut every, mut n) = ([0; 64], 1);
    while n < 64 {
        every[n] = (((u128::MAX >> (128 % n)) / ((1 << n) - 1)) << n) | 1;
        n += 1;
    }
    every
};

impl Small {
    /// Reads the rows of a dungeon of the given size, or reads nothing.
    #[inline(always)]
    pub fn read(&mut self, reader: &mut Reader, [levels, rows, cols]: Point) -> bool {
        (self.row, self.level) = (cols + 1, rows * (cols + 1) + 1);
        // The last blank line is not needed.
        self.length = levels * self.level - 1;
        let is_read = match self.length {
            0..=62 => vectorised!(|vectors| self.classify(vectors, reader.buffered(), 64)),
            63..=127 if self.level < 64 => {
                vectorised!(|vectors| self.classify(vectors, reader.buffered(), 128))
            }
            _ => false,
        };
        if is_read {
            reader.advance_lines(levels * (rows + 1), 1 + self.length);
        }
        is_read
    }

    /// `text` starts with the size's line end. Given as a constant, `bits` lets the compiler leave
    /// out the upper half of every `u128` when it is not needed.
    #[inline(always)]
    fn classify(&mut self, vectors: Vectors, text: &[u8], bits: usize) -> bool {
        if text.len() <= bits || text[0] != b'\n' {
            return false;
        }
        let (row, level, all) = (
            self.row % 64,
            self.level % 64,
            (1 << (self.length % bits)) - 1,
        );
        let mut found = [0; 5];
        for (found, &byte) in found.iter_mut().zip(b"\n#.SE") {
            for i in 0..bits / BLOCK {
                *found |=
                    all & (vectors.find(&text[1 + i * BLOCK..], byte, byte) as u128) << (i * BLOCK);
            }
        }
        let [line_ends, rock, floor, start, exit] = found;

        let one_level = (EVERY[row] as u64 & ((1 << (level - 1)) - 1)) * ((1 << (row - 1)) - 1);
        let on_each_level = |cells: u64| (EVERY[level] & all).wrapping_mul(cells as u128) & all;
        (self.open, self.start, self.exit) = (floor | start | exit, start, exit);
        self.not_last_row = on_each_level(one_level >> row);
        let cells = on_each_level(one_level);
        rock | self.open == cells
            && line_ends == all ^ cells
            && start.is_power_of_two()
            && exit.is_power_of_two()
    }

    pub fn character(&self, [level, row, col]: Point) -> u8 {
        let has = |cells: u128| (cells >> (level * self.level + row * self.row + col)) & 1 == 1;
        character(has(self.start), has(self.exit), has(self.open))
    }

    #[inline(always)]
    pub fn fewest_minutes(&self) -> Option<u32> {
        if self.length < 63 {
            self.search(u64::MAX as u128)
        } else {
            self.search(u128::MAX)
        }
    }

    #[inline(always)]
    fn search(&self, all: u128) -> Option<u32> {
        // No change, but the compiler now knows that it can use the short form of a `u128` shift.
        let (row, level, open) = (self.row % 64, self.level % 64, self.open & all);
        let (mut reached, mut minutes) = (self.start & all, 0);
        while reached & self.exit == 0 {
            let along = |stride| (reached << stride) | (reached >> stride);
            let across =
                ((reached & self.not_last_row) << row) | ((reached >> row) & self.not_last_row);
            let grown = reached | (open & (along(1) | across | along(level)));
            if grown == reached {
                return None;
            }
            (reached, minutes) = (grown, minutes + 1);
        }
        Some(minutes)
    }
}
