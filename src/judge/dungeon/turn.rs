//! Turns a narrow dungeon, which changes no distance, so that its longest side lies along the words.
//!
//! Every search pays by the word, and a short row wastes most of one. Turning is a transposition of
//! bits: each lane of a vector collects one column from 32 rows. Cost: O(1) for each row.

use super::grid::{Dungeon, LANES, Point};

/// `dungeon` turned into `spare`, or else as it is.
#[inline(always)]
pub fn lengthwise<'a>(dungeon: &'a Dungeon, spare: &'a mut Dungeon) -> &'a Dungeon {
    let (size, long) = (dungeon.size, (dungeon.size[1] >= dungeon.size[0]) as usize);
    if size[2] > LANES || size[long] < 2 * size[2] {
        return dungeon;
    }
    let turned = |point: Point| {
        if long == 0 {
            [point[2], point[1], point[0]]
        } else {
            [point[0], point[2], point[1]]
        }
    };
    spare.reset(turned(size));
    (spare.start, spare.exit) = (turned(dungeon.start), turned(dungeon.exit));
    let (from, to) = (
        [dungeon.level_words, 1],
        [spare.level_words, spare.row_words],
    );
    for word in 0..spare.row_words {
        for other in 0..size[1 - long] {
            let mut columns = [0u32; LANES];
            for along in (32 * word..size[long].min(32 * word + 32)).rev() {
                let row = dungeon.open[from[0] + other * from[1 - long] + along * from[long]];
                for (col, bits) in columns.iter_mut().enumerate() {
                    *bits = (*bits << 1) + (row & (1 << col) != 0) as u32;
                }
            }
            for (col, &bits) in columns[..size[2]].iter().enumerate() {
                spare.open[to[0] + other * to[1 - long] + col * to[long] + word] = bits;
            }
        }
    }
    spare
}
