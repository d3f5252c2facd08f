//! Turns a narrow dungeon so that its longest side lies along the words.
//!
//! Every search pays by the word, and a short row wastes most of one. Swapping two axes changes no
//! distance. It is a transposition of bit matrices: 32 rows are copied to 32 bytes, and one
//! vector comparison then collects a column of them.
//!
//! Cost: O(1) for each row.
//! Gain: 1.6x on `dungeon-shut-in --size 30x2x2`.
//! Test: `dungeons_with_short_rows_are_turned_cell_for_cell`.

use super::super::vector::{BLOCK, Vectors};
use super::grid::{COL, Dungeon, LEVEL, Point, ROW};
use super::word::{WORD_CELLS, bit};

/// A narrow row fits in a byte.
const MOST_COLS: usize = 8;

/// `dungeon` turned into `spare`, or else as it is.
#[inline(always)]
pub fn lengthwise<'a>(
    vectors: Vectors,
    dungeon: &'a Dungeon,
    spare: &'a mut Dungeon,
) -> &'a Dungeon {
    let size = dungeon.size;
    let long = if size[ROW] >= size[LEVEL] { ROW } else { LEVEL };
    let other = if long == ROW { LEVEL } else { ROW };
    let is_narrow = size[COL] <= MOST_COLS && 2 * size[COL] <= size[long];
    if !is_narrow {
        return dungeon;
    }
    let turned = |[level, row, col]: Point| match long {
        ROW => [level, col, row],
        _ => [col, row, level],
    };
    spare.reset(turned(size));
    spare.start = turned(dungeon.start);
    spare.exit = turned(dungeon.exit);

    // The words from one level to the next, and from one row to the next.
    let old_strides = [dungeon.level_words, dungeon.row_words];
    let new_strides = [spare.level_words, spare.row_words];
    for word in 0..spare.row_words {
        let first = word * WORD_CELLS;
        let end = size[long].min(first + WORD_CELLS);
        for sheet in 0..size[other] {
            let old_sheet = dungeon.words().start + sheet * old_strides[other];
            let new_sheet = spare.words().start + sheet * new_strides[other];
            let mut rows = [0; BLOCK];
            let mut at = old_sheet + first * old_strides[long];
            for row in &mut rows[..end - first] {
                *row = dungeon.open[at] as u8;
                at += old_strides[long];
            }
            for col in 0..size[COL] {
                spare.open[new_sheet + col * new_strides[long] + word] = column(vectors, rows, col);
            }
        }
    }
    spare
}

/// Bit `i` is the cell that `rows[i]` has in the given column.
#[inline(always)]
fn column(vectors: Vectors, mut rows: [u8; BLOCK], col: usize) -> u32 {
    debug_assert!(col < MOST_COLS);
    let cell = bit(col) as u8;
    for row in &mut rows {
        *row &= cell;
    }
    vectors.find(&rows, cell)
}
