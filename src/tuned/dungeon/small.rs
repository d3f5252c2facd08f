//! Reads and searches a dungeon in registers, if its text is under 128 bytes, and a level with its
//! blank line is under 64. So 3x5x6 is taken, and 1x8x8 is not.
//!
//! A minute adds every open cell beside those already reached. To do that at once, the text itself
//! is used as a bitboard: each byte becomes one bit of a `u128`. A step is then a shift by 1, or by
//! the length of a line or a level, and the line ends are the rock between rows.
//!
//! It takes a case only if the line ends are just where the size puts them, and every other byte
//! is a cell. Any other layout, and any mistake, is left to the general parser.
//!
//! Cost: fewer than 128 rounds of six shifts. Gain: 3.1x on `dungeon-tiny`.
//! Test: `dungeons_in_registers`.

use super::super::reader::Reader;
use super::super::vector::{BLOCK, Vectors};
use super::grid::{Point, character};

/// The bits of a `u128`, and of its lower half, which is all that the smallest dungeons need.
const WHOLE: usize = 128;
const HALF: usize = 64;

#[derive(Default)]
pub struct Small {
    open: u128,
    start: u128,
    exit: u128,
    /// The cells with another row after them on their level.
    not_last_row: u128,
    /// How many bits apart the rows are, and the levels.
    row: usize,
    level: usize,
    /// The bytes of text, and so the bits in use.
    length: usize,
}

/// `EVERY[n]` has every nth bit set, so multiplying by it repeats a pattern.
static EVERY: [u128; HALF] = {
    let mut every = [0; HALF];
    let mut n = 1;
    while n < HALF {
        let mut bit = 0;
        while bit < WHOLE {
            every[n] |= 1 << bit;
            bit += n;
        }
        n += 1;
    }
    every
};

impl Small {
    /// Reads the rows of a dungeon of the given size, or reads nothing.
    #[inline(always)]
    pub fn read(&mut self, reader: &mut Reader, [levels, rows, cols]: Point) -> bool {
        // A row has its line end, and each level but the last a blank line.
        self.row = cols + 1;
        self.level = rows * self.row + 1;
        self.length = levels * self.level - 1;
        let text = reader.buffered();
        let is_read = if self.fits_half() {
            vectorised!(|vectors| self.classify(vectors, text, HALF))
        } else if self.length < WHOLE && self.level < HALF {
            vectorised!(|vectors| self.classify(vectors, text, WHOLE))
        } else {
            false
        };
        if is_read {
            reader.advance_lines(levels * (rows + 1), 1 + self.length);
        }
        is_read
    }

    #[inline(always)]
    fn fits_half(&self) -> bool {
        self.length + 1 < HALF
    }

    /// `row` and `level`, in a form that shows the compiler that they are short shifts.
    #[inline(always)]
    fn strides(&self) -> (usize, usize) {
        debug_assert!(self.row < HALF && self.level < HALF);
        (self.row % HALF, self.level % HALF)
    }

    /// `text` starts with the size's line end. Given as a constant, `bits` lets the compiler leave
    /// out the upper half of every `u128` when it is not needed.
    #[inline(always)]
    fn classify(&mut self, vectors: Vectors, text: &[u8], bits: usize) -> bool {
        if text.len() <= bits || text[0] != b'\n' {
            return false;
        }
        let text = &text[1..][..bits];
        let in_use = (1 << (self.length % bits)) - 1;
        let line_ends = in_use & find(vectors, text, b'\n');
        let rock = in_use & find(vectors, text, b'#');
        let floor = in_use & find(vectors, text, b'.');
        self.start = in_use & find(vectors, text, b'S');
        self.exit = in_use & find(vectors, text, b'E');
        self.open = floor | self.start | self.exit;

        // Where the size says that the cells are. For 2x2x2, `row` is 3 and `level` is 7. With bit
        // 0 on the left, and / for a line end:
        //
        //     text           S . / # . / / # # / E . /
        //     row_starts     1 . . 1 . . .
        //     one_level      1 1 . 1 1 . .                 a row's 1 1 at each row's start
        //     level_starts   1 . . . . . . 1 . . . . .
        //     cells          1 1 . 1 1 . . 1 1 . 1 1 .     `one_level` at each level's start
        //     not_last_row   1 1 . . . . . 1 1 . . . .
        let (row, level) = self.strides();
        let lowest = |count: usize| (1 << count) - 1;
        let row_starts = EVERY[row] as u64 & lowest(level - 1);
        let one_level = row_starts * lowest(row - 1);
        let level_starts = EVERY[level] & in_use;
        let on_each_level = |cells: u64| level_starts.wrapping_mul(cells as u128) & in_use;
        let cells = on_each_level(one_level);
        self.not_last_row = on_each_level(one_level >> row);

        let is_laid_out = rock | self.open == cells && line_ends == in_use ^ cells;
        is_laid_out && self.start.is_power_of_two() && self.exit.is_power_of_two()
    }

    pub fn character(&self, [level, row, col]: Point) -> u8 {
        let cell = 1 << (level * self.level + row * self.row + col);
        character(cell == self.start, cell == self.exit, cell & self.open != 0)
    }

    #[inline(always)]
    pub fn fewest_minutes(&self) -> Option<u32> {
        if self.fits_half() {
            self.search(u64::MAX as u128)
        } else {
            self.search(u128::MAX)
        }
    }

    /// `in_use` is a constant, as `bits` is above.
    #[inline(always)]
    fn search(&self, in_use: u128) -> Option<u32> {
        let (row, level) = self.strides();
        debug_assert!(self.open & !in_use == 0);
        let open = self.open & in_use;
        let mut reached = self.start & in_use;
        let mut minutes = 0;
        while reached & self.exit == 0 {
            let east_or_west = (reached << 1) | (reached >> 1);
            // A blank line is too short to keep one level's last row from the next one's first: in
            // the picture above, a row south of bit 4 is bit 7.
            let south = (reached & self.not_last_row) << row;
            let north = (reached >> row) & self.not_last_row;
            let up_or_down = (reached << level) | (reached >> level);
            let grown = reached | (open & (east_or_west | south | north | up_or_down));
            if grown == reached {
                return None;
            }
            reached = grown;
            minutes += 1;
        }
        Some(minutes)
    }
}

/// Bit `i` says whether `text[i]` is `byte`.
#[inline(always)]
fn find(vectors: Vectors, text: &[u8], byte: u8) -> u128 {
    let mut found = 0;
    for i in 0..text.len() / BLOCK {
        let in_block = vectors.find(&text[i * BLOCK..], byte) as u128;
        found |= in_block << (i * BLOCK);
    }
    found
}
