//! A dungeon as one bit a cell, 32 cells to a word.
//!
//! Each row starts a word and ends in at least one bit of rock, each level ends in a row of rock,
//! and a level of rock lies above and below the whole. So no step needs an edge test.

use std::ops::Range;

/// A level, row and column, each counted from 0; or how many there are of each.
pub type Point = [usize; 3];

/// The words in a vector. A sweep may round its length up to a multiple of this.
pub const LANES: usize = 8;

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
    pub fn reset(&mut self, [levels, rows, cols]: Point) {
        self.size = [levels, rows, cols];
        self.row_words = cols / 32 + 1;
        let words = (rows + 1) * self.row_words;
        // A whole number of vectors, so that the levels line up with each other in the cache.
        self.level_words = if words < 3 * LANES {
            words
        } else {
            (words + LANES - 1) / LANES * LANES
        };
        self.open.clear();
        self.open.resize((levels + 2) * self.level_words + LANES, 0);
    }

    /// The words of `open` between the two levels of rock.
    #[inline]
    pub fn words(&self) -> Range<usize> {
        self.level_words..(self.size[0] + 1) * self.level_words
    }

    #[inline]
    pub fn cell(&self, [level, row, col]: Point) -> Cells {
        let word = (level + 1) * self.level_words + row * self.row_words + col / 32;
        Cells {
            word: word as u32,
            bits: 1 << (col % 32),
        }
    }

    /// The character that the input has at `point`.
    pub fn character(&self, point: Point) -> u8 {
        character(
            point == self.start,
            point == self.exit,
            self.cell(point).meet(&self.open),
        )
    }
}

pub fn character(is_start: bool, is_exit: bool, is_open: bool) -> u8 {
    // The two ends are open too.
    b"#.SE"[is_open as usize + is_start as usize + 2 * is_exit as usize]
}

/// So many words of `memory`, which start on a cache line and may hold anything.
pub fn aligned(memory: &mut Vec<u32>, words: usize) -> &mut [u32] {
    if memory.len() < words + 16 {
        // Unlike `resize`, this takes no memory for words that are never used, so room to grow is free.
        *memory = vec![0; 2 * words + 16];
    }
    let first = memory.as_ptr().align_offset(64).min(16);
    &mut memory[first..][..words]
}

/// Some of the 32 cells of one word.
#[derive(Clone, Copy)]
pub struct Cells {
    pub word: u32,
    pub bits: u32,
}

impl Cells {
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
