//! The state of the search, and the plain way to advance it: with a queue.
//!
//! The queue holds a word's cells together, so it never has more entries than a queue of cells would.
//! Cost: O(1) for each entry.

use super::grid::{Cells, Dungeon, aligned};
use std::{mem, ops::Range};

/// The invariant, which `step`, `wide::advance` and `corridor` all keep: the answer is `minutes` plus
/// the fewest steps from a cell of `front` to the exit through cells of `ahead`. The exit leaves
/// `ahead` when it is reached, and then the answer is `minutes`.
///
/// So `ahead` need not be all the cells not yet reached. It may lack a dead end, and may keep a
/// corridor that is shut at both ends.
pub struct Wave<'a> {
    pub dungeon: &'a Dungeon,
    pub exit: Cells,
    pub minutes: u32,
    pub front: &'a mut Vec<Cells>,
    /// This and the planes below are laid out as `dungeon.open` is.
    pub ahead: &'a mut [u32],
    /// For `wide`: the front, and room for the next one.
    pub masks: [&'a mut [u32]; 2],
    /// For `corridor`, whose survey sets them.
    pub corridor: &'a mut [u32],
    pub straight: &'a mut [u32],
}

impl<'a> Wave<'a> {
    #[inline(always)]
    pub fn new(dungeon: &'a Dungeon, planes: &'a mut Vec<u32>, front: &'a mut Vec<Cells>) -> Self {
        // The planes are an odd number of KiB apart. At a multiple of 4 KiB, the processor would
        // mistake loads from one for stores to another, and wait.
        let words = dungeon.open.len();
        let stride = ((words + 255) / 256 * 256) | 256;
        let mut planes = aligned(planes, 5 * stride).chunks_exact_mut(stride);
        let mut plane = || &mut planes.next().expect("there is room for five")[..words];
        let (ahead, mut masks, corridor, straight) =
            (plane(), [plane(), plane()], plane(), plane());
        ahead.copy_from_slice(&dungeon.open);
        masks.iter_mut().for_each(|mask| mask.fill(0));
        let (start, exit) = (dungeon.cell(dungeon.start), dungeon.cell(dungeon.exit));
        front.clear();
        front.push(start);
        start.take_from(ahead);
        Wave {
            dungeon,
            exit,
            minutes: 0,
            front,
            ahead,
            masks,
            corridor,
            straight,
        }
    }

    /// Advances by whole minutes and returns how many entries it took from the queue. That is about
    /// `entries.end`, or as few as `entries.start` if the front is down to one, unless the search ends.
    #[inline(never)]
    pub fn step(&mut self, entries: Range<usize>) -> usize {
        let (row, level) = (
            self.dungeon.row_words as u32,
            self.dungeon.level_words as u32,
        );
        let (ahead, exit, mut queue, mut head) =
            (&mut *self.ahead, self.exit, mem::take(self.front), 0);
        loop {
            for i in mem::replace(&mut head, queue.len())..queue.len() {
                let Cells { word, bits } = queue[i];
                let mut enter = |word: u32, bits: u32| {
                    let bits = ahead[word as usize] & bits;
                    if bits != 0 {
                        ahead[word as usize] ^= bits;
                        queue.push(Cells { word, bits });
                    }
                };
                enter(word, (bits << 1) | (bits >> 1));
                for next in [word + row, word - row, word + level, word - level] {
                    enter(next, bits);
                }
                // From either end of a word to the next word of the row.
                if row > 1 && bits & 0x8000_0001 != 0 {
                    enter(word + 1, bits >> 31);
                    enter(word - 1, bits << 31);
                }
            }
            self.minutes += 1;
            let enough = if queue.len() == head + 1 {
                entries.start
            } else {
                entries.end
            };
            if head >= enough || head == queue.len() || !exit.meet(ahead) {
                break;
            }
        }
        queue.drain(..head);
        *self.front = queue;
        head
    }
}
