//! A word is 32 cells of one row, as a bitset. Its lowest bit is the cell furthest west.
//!
//! So a step along the row is a shift, and moves all of a word's cells at once.

pub const WORD_CELLS: usize = 32;
/// The first cell of a word and the last, from which a step can leave it.
pub const EDGES: u32 = 0x8000_0001;

/// The bit of a column, in the word that holds it.
#[inline(always)]
pub fn bit(col: usize) -> u32 {
    1 << (col % WORD_CELLS)
}

/// Where a step east takes `cells`, within their word.
#[inline(always)]
pub fn east(cells: u32) -> u32 {
    cells << 1
}

#[inline(always)]
pub fn west(cells: u32) -> u32 {
    cells >> 1
}

/// Where a step east takes `cells` in the next word: the last cell becomes the first.
#[inline(always)]
pub fn carry_east(cells: u32) -> u32 {
    cells >> (WORD_CELLS - 1)
}

#[inline(always)]
pub fn carry_west(cells: u32) -> u32 {
    cells << (WORD_CELLS - 1)
}

/// Some of the cells of one word of a plane, which is a bitset of the whole dungeon.
#[derive(Clone, Copy)]
pub struct Cells {
    pub word: u32,
    pub bits: u32,
}

impl Cells {
    /// Whether `plane` has any of them.
    #[inline(always)]
    pub fn meet(self, plane: &[u32]) -> bool {
        plane[self.word as usize] & self.bits != 0
    }

    #[inline(always)]
    pub fn add_to(self, plane: &mut [u32]) {
        plane[self.word as usize] |= self.bits;
    }

    #[inline(always)]
    pub fn take_from(self, plane: &mut [u32]) {
        plane[self.word as usize] &= !self.bits;
    }
}
