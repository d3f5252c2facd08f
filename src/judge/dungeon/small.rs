//! A dungeon whose text fits in 128 bytes is read and searched in registers.
//!
//! Each byte becomes one bit of a `u128`, so a step is a shift by the length of a line or a level,
//! and the line ends are the rock between rows. One round of six shifts is one minute, and there
//! are fewer than 128 rounds. Any other layout, and any mistake, is left to the general parser.

use super::super::reader::Reader;
use super::super::vector::{BLOCK, Vectors};
use super::grid::{Point, character};

#[derive(Clone, Copy)]
pub struct Small {
    open: u128,
    start: u128,
    exit: u128,
    /// The cells with another row after them on their level.
    not_last_row: u128,
    /// How many bits apart the rows are, and the levels. Both are under 64.
    row: usize,
    level: usize,
}

/// `EVERY[n]` has every nth bit set, so multiplying by it repeats a pattern.
static EVERY: [u128; 64] = {
    let (mut every, mut i) = ([0; 64], 0);
    while i < 64 * 128 {
        let (n, multiple) = (i / 128, i % 128);
        if n * multiple < 128 {
            every[n] |= 1 << (n * multiple);
        }
        i += 1;
    }
    every
};

impl Small {
    /// Reads the rows of a dungeon of the given size, or reads nothing.
    #[inline(always)]
    pub fn read(reader: &mut Reader, size: Point) -> Option<Small> {
        vectorised!(|vectors| Small::classify(vectors, reader, size))
    }

    #[inline(always)]
    fn classify(vectors: Vectors, reader: &mut Reader, [levels, rows, cols]: Point) -> Option<Small> {
        let (row, level) = (cols + 1, rows * (cols + 1) + 1);
        if level >= 64 || levels * level > 128 {
            return None;
        }
        // The size's line end comes first, and the last blank line is not needed.
        let (text, length) = (reader.buffered().get(..129)?, levels * level - 1);
        let all = (1 << length) - 1;
        let mut found = [0; 5];
        for (found, &byte) in found.iter_mut().zip(b"\n#.SE") {
            for i in 0..128 / BLOCK {
                *found |= all & (vectors.find(&text[1 + i * BLOCK..], byte, byte) as u128) << (i * BLOCK);
            }
        }
        let [line_ends, rock, floor, start, exit] = found;

        let one_level = (EVERY[row] as u64 & ((1 << (level - 1)) - 1)) * ((1 << cols) - 1);
        let on_each_level = |cells: u64| (EVERY[level] & all).wrapping_mul(cells as u128);
        let (cells, open) = (on_each_level(one_level), floor | start | exit);
        let well_formed = text[0] == b'\n' && rock | open == cells && line_ends == all ^ cells;
        if !well_formed || !start.is_power_of_two() || !exit.is_power_of_two() {
            return None;
        }
        reader.advance_lines(levels * (rows + 1), 1 + length);
        Some(Small { open, start, exit, not_last_row: on_each_level(one_level >> row), row, level })
    }

    pub fn character(&self, [level, row, col]: Point) -> u8 {
        let has = |cells: u128| (cells >> (level * self.level + row * self.row + col)) & 1 == 1;
        character(has(self.start), has(self.exit), has(self.open))
    }

    #[inline(always)]
    pub fn fewest_minutes(&self) -> Option<u32> {
        // No change, but the compiler now knows that it can use the short form of a `u128` shift.
        let (row, level) = (self.row % 64, self.level % 64);
        let (mut reached, mut minutes) = (self.start, 0);
        while reached & self.exit == 0 {
            let along = |stride| (reached << stride) | (reached >> stride);
            let across = ((reached & self.not_last_row) << row) | ((reached >> row) & self.not_last_row);
            let grown = reached | (self.open & (along(1) | across | along(level)));
            if grown == reached {
                return None;
            }
            (reached, minutes) = (grown, minutes + 1);
        }
        Some(minutes)
    }
}
