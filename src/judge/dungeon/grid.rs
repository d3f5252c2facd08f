//! A dungeon as one bit a cell, 32 cells to a word.
//!
//! Each row starts a word and ends in at least one bit of rock, each level ends in a row of rock,
//! and a level of rock lies above and below the whole. So a step is one addition to a cell's bit
//! index, and no step needs an edge test.

use std::ops::Range;

/// A level, row and column, each counted from 0; or how many there are of each.
pub type Point = [usize; 3];

/// Rock after the last level, so that a sweep may round its length up to a multiple of this.
pub const SPARE_WORDS: usize = 16;

#[derive(Default)]
pub struct Dungeon {
    pub size: Point,
    pub start: Point,
    pub exit: Point,
    /// Whether every field has the input's rows as columns and its columns as rows. No distance
    /// changes, and a tall, narrow dungeon does not spend a word on every few cells.
    pub transposed: bool,
    /// A set bit is a cell that can be entered.
    pub open: Vec<u32>,
    pub row_words: usize,
    pub level_words: usize,
}

impl Dungeon {
    /// Makes this solid rock, of the size that the input gives.
    #[inline]
    pub fn reset(&mut self, size: Point) {
        self.transposed = size[1] >= 64 && size[2] <= 8;
        self.size = self.orient(size);
        let [levels, rows, cols] = self.size;
        self.row_words = cols / 32 + 1;
        // A whole number of vectors, so that the levels line up with each other in the cache.
        self.level_words = ((rows + 1) * self.row_words + 7) / 8 * 8;
        self.open.clear();
        self.open.resize((levels + 2) * self.level_words + SPARE_WORDS, 0);
    }

    /// Turns the input's coordinates into this grid's, and back.
    #[inline]
    pub fn orient(&self, [level, row, col]: Point) -> Point {
        if self.transposed { [level, col, row] } else { [level, row, col] }
    }

    /// The words of `open` between the two levels of rock.
    #[inline]
    pub fn words(&self) -> Range<usize> {
        self.level_words..(self.size[0] + 1) * self.level_words
    }

    /// The index of a cell's bit.
    #[inline]
    pub fn cell(&self, [level, row, col]: Point) -> usize {
        32 * ((level + 1) * self.level_words + row * self.row_words) + col
    }

    /// The character that the input has at `point`.
    pub fn character(&self, point: Point) -> u8 {
        let point = self.orient(point);
        character(point == self.start, point == self.exit, has(&self.open, self.cell(point)))
    }
}

pub fn character(is_start: bool, is_exit: bool, is_open: bool) -> u8 {
    b"#.SE"[is_open as usize + is_start as usize + 2 * is_exit as usize]
}

#[inline(always)]
pub fn has(bits: &[u32], cell: usize) -> bool {
    (bits[cell / 32] >> (cell % 32)) & 1 == 1
}

#[inline(always)]
pub fn insert(bits: &mut [u32], cell: usize) {
    bits[cell / 32] |= 1 << (cell % 32);
}

#[inline(always)]
pub fn remove(bits: &mut [u32], cell: usize) {
    bits[cell / 32] &= !(1 << (cell % 32));
}
