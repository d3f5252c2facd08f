//! A map as its own characters, in one array.
//!
//! Each row ends in an extra wall, and a row of wall lies above and below the whole. So a step is
//! one addition to a cell's index, and no step needs an edge test.

pub const WALL: u8 = b'*';
pub const TREASURE: u8 = b'$';
pub const MAX_BOMBS: u32 = 26;

#[derive(Default)]
pub struct Map {
    pub rows: usize,
    pub cols: usize,
    pub cells: Vec<u8>,
    /// Indices into `cells`, in order.
    pub gates: Vec<u32>,
    pub treasures: Vec<u32>,
    /// The first row and those that were not plain, with the column of the input where each starts. The
    /// others start in column 1, and hold no 0.
    pub starts: Vec<(usize, u64)>,
}

impl Map {
    /// Starts a new map. Its cells are pushed a row at a time, then `end_row`; and at last `close`.
    pub fn clear(&mut self, cols: usize) {
        (self.rows, self.cols) = (0, cols);
        self.cells.clear();
        self.cells.resize(cols + 1, WALL);
        self.gates.clear();
        self.treasures.clear();
        self.starts.clear();
    }

    /// Notes a gate or a treasure at the given index. False for any other character.
    #[inline(always)]
    pub fn note_landmark(&mut self, cell: u8, index: usize) -> bool {
        match cell {
            TREASURE => self.treasures.push(index as u32),
            _ if is_gate(cell) => self.gates.push(index as u32),
            _ => return false,
        }
        true
    }

    #[inline(always)]
    pub fn end_row(&mut self) {
        self.cells.push(WALL);
        self.rows += 1;
    }

    pub fn close(&mut self) {
        // Whole vectors spare the loops over all cells a slow tail.
        self.cells
            .resize((self.cell(self.rows + 1, 0) + 127) / 128 * 128, WALL);
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[u8] {
        &self.cells[self.cell(row, 0)..][..self.cols]
    }

    /// The index of a cell, from its row and column, both counted from 0.
    #[inline]
    pub fn cell(&self, row: usize, col: usize) -> usize {
        (row + 1) * (self.cols + 1) + col
    }

    /// What to add to an index, wrapping, to step east, west, south or north.
    #[inline]
    pub fn steps(&self) -> [usize; 4] {
        [1, usize::MAX, self.cols + 1, (self.cols + 1).wrapping_neg()]
    }
}

#[inline]
pub fn is_gate(cell: u8) -> bool {
    cell == b'#' || cell.is_ascii_uppercase()
}

/// The bombs that a gate gives.
#[inline]
pub fn bombs(gate: u8) -> u32 {
    gate.saturating_sub(b'A' - 1) as u32
}

/// The days that it takes to dig through a stone; 0 for a corridor or the treasure.
#[inline]
pub fn hardness(cell: u8) -> u32 {
    cell.saturating_sub(b'0') as u32
}
