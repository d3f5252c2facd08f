//! A map as its own characters, in one array.
//!
//! Each row ends in an extra wall, and a row of wall lies above and below the whole. With these
//! sentinels a step is one addition to a cell's index, and needs no edge test.

use super::cell::{TREASURE, WALL, is_gate};

/// The ways to step from a cell.
pub const WAYS: usize = 4;
/// The cells are padded to a multiple of this, which spares the loops over them a slow tail.
const PADDING: usize = 128;

#[derive(Default)]
pub struct Map {
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) cells: Vec<u8>,
    /// Indices into `cells`, in order.
    pub(super) gates: Vec<u32>,
    pub(super) treasures: Vec<u32>,
    pub(super) has_zero: bool,
}

impl Map {
    /// Starts a new map. Each row's cells are pushed before `end_row`, and all before `close`.
    pub(super) fn clear(&mut self, cols: usize) {
        self.rows = 0;
        self.cols = cols;
        self.cells.clear();
        self.cells.resize(self.stride(), WALL);
        self.gates.clear();
        self.treasures.clear();
        self.has_zero = false;
    }

    /// Notes a gate or a treasure at the given index. False for any other character.
    #[inline(always)]
    pub(super) fn note_landmark(&mut self, cell: u8, index: usize) -> bool {
        match cell {
            TREASURE => self.treasures.push(index as u32),
            _ if is_gate(cell) => self.gates.push(index as u32),
            _ => return false,
        }
        true
    }

    #[inline(always)]
    pub(super) fn end_row(&mut self) {
        debug_assert!(self.cells.len() == self.index(self.rows, self.cols));
        self.cells.push(WALL);
        self.rows += 1;
    }

    pub(super) fn close(&mut self) {
        let with_wall_below = self.cells.len() + self.stride();
        let padded = (with_wall_below + PADDING - 1) / PADDING * PADDING;
        self.cells.resize(padded, WALL);
    }

    /// Its levels, rows and columns. A map has one level.
    pub fn size(&self) -> [usize; 3] {
        [1, self.rows, self.cols]
    }

    pub fn gate_count(&self) -> usize {
        self.gates.len()
    }

    pub fn has_one_treasure_and_no_zero(&self) -> bool {
        self.treasures.len() == 1 && !self.has_zero
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[u8] {
        &self.cells[self.index(row, 0)..][..self.cols]
    }

    /// The index of a cell, from its row and column, both counted from 0.
    #[inline]
    pub fn index(&self, row: usize, col: usize) -> usize {
        (row + 1) * self.stride() + col
    }

    /// How far apart the rows are in `cells`.
    #[inline]
    pub(super) fn stride(&self) -> usize {
        self.cols + 1
    }

    /// What to add to an index, wrapping, to step east, west, south or north.
    #[inline]
    pub(super) fn steps(&self) -> [usize; WAYS] {
        let east = 1usize;
        let south = self.stride();
        [east, east.wrapping_neg(), south, south.wrapping_neg()]
    }
}
