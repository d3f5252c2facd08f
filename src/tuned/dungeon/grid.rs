//! A dungeon as one bit a cell, row after row and level after level.
//!
//! Each row starts a word and ends in at least one bit of rock, each level ends in a row of rock,
//! and a level of rock lies above and below the whole. With these sentinels no step needs an edge
//! test. Here are the words of `open` for 2 levels of 2 rows of 40 cells:
//!
//! ```text
//!             words    first word        second word
//!              0..6    a level of rock
//!   level 0    6  7    columns 0 to 31   columns 32 to 39, then 24 bits of rock    row 0
//!              8  9    columns 0 to 31   columns 32 to 39, then 24 bits of rock    row 1
//!             10 11    a row of rock
//!   level 1   12 13    columns 0 to 31   columns 32 to 39, then 24 bits of rock    row 0
//!             14 15    columns 0 to 31   columns 32 to 39, then 24 bits of rock    row 1
//!             16 17    a row of rock
//!            18..24    a level of rock
//!            24..32    padding, for a sweep that is rounded up to a whole vector
//! ```
//!
//! So `row_words` is 2, `level_words` is 6, and the point [1, 0, 35] is bit 3 of word 13. A level
//! of 24 words or more is also padded to whole vectors: one of 30 by 30 cells has 31 words, and
//! gets 32.

use super::word::{Cells, WORD_CELLS, bit};
use std::ops::Range;

/// A level, row and column, each counted from 0; or how many there are of each.
pub type Point = [usize; 3];

/// The axes, as indices into a `Point`.
pub const LEVEL: usize = 0;
pub const ROW: usize = 1;
pub const COL: usize = 2;

/// The words in a vector. A sweep may round its length up to a multiple of this.
pub const LANES: usize = 8;
const CACHE_LINE_WORDS: usize = 16;

#[derive(Default)]
pub struct Dungeon {
    pub size: Point,
    pub start: Point,
    pub exit: Point,
    /// A set bit is a cell that can be entered.
    pub open: Vec<u32>,
    pub row_words: usize,
    pub level_words: usize,
}

impl Dungeon {
    /// Makes this solid rock, of the given size.
    #[inline(always)]
    pub fn reset(&mut self, size: Point) {
        let [levels, rows, cols] = size;
        self.size = size;
        self.row_words = cols / WORD_CELLS + 1;
        self.level_words = (rows + 1) * self.row_words;
        // Levels of whole vectors line up in the cache, but a small one would be mostly padding.
        if self.level_words >= 3 * LANES {
            self.level_words = round_up(self.level_words, LANES);
        }
        self.open.clear();
        self.open.resize((levels + 2) * self.level_words + LANES, 0);
    }

    /// The words of `open` between the two levels of rock.
    #[inline]
    pub fn words(&self) -> Range<usize> {
        self.level_words..(self.size[LEVEL] + 1) * self.level_words
    }

    #[inline]
    pub fn cell(&self, [level, row, col]: Point) -> Cells {
        debug_assert!(level < self.size[LEVEL] && row < self.size[ROW] && col < self.size[COL]);
        let row_start = (level + 1) * self.level_words + row * self.row_words;
        let word = (row_start + col / WORD_CELLS) as u32;
        let bits = bit(col);
        Cells { word, bits }
    }

    /// The character that the input has at `point`.
    pub fn character(&self, point: Point) -> u8 {
        let is_open = self.cell(point).meet(&self.open);
        character(point == self.start, point == self.exit, is_open)
    }
}

pub fn character(is_start: bool, is_exit: bool, is_open: bool) -> u8 {
    match (is_start, is_exit, is_open) {
        (true, _, _) => b'S',
        (_, true, _) => b'E',
        (_, _, true) => b'.',
        _ => b'#',
    }
}

#[inline(always)]
pub fn round_up(count: usize, unit: usize) -> usize {
    (count + unit - 1) / unit * unit
}

/// So many words of `memory`, which start on a cache line and may hold anything.
pub fn aligned(memory: &mut Vec<u32>, words: usize) -> &mut [u32] {
    if memory.len() < words + CACHE_LINE_WORDS {
        // Unlike `resize`, this takes no memory for words never used, so room to grow is free.
        *memory = vec![0; 2 * words + CACHE_LINE_WORDS];
    }
    let first = memory.as_ptr().align_offset(4 * CACHE_LINE_WORDS);
    &mut memory[first.min(CACHE_LINE_WORDS)..][..words]
}
