//! The state of the search, and the plain way to advance it: with a queue.
//!
//! This is the textbook breadth-first search, but an entry of the queue is all the cells of one
//! word that were reached together. So it never has more entries than a queue of cells would.
//!
//! Cost: O(1) for each entry. Test: `steps_sweeps_and_corridors_can_take_turns_at_random`.

use super::grid::{Dungeon, aligned, round_up};
use super::word::{Cells, EDGES, carry_east, carry_west, east, west};
use std::mem;

const PLANES: usize = 5;
const KIB_WORDS: usize = 256;

/// The invariant, which `step`, `wide` and `corridor` all keep: the answer is `minutes` plus the
/// fewest steps from a cell of `front` to the exit through cells of `ahead`. The exit leaves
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
    pub fn new(dungeon: &'a Dungeon, memory: &'a mut Vec<u32>, front: &'a mut Vec<Cells>) -> Self {
        let words = dungeon.open.len();
        // The planes are an odd number of KiB apart. At a multiple of 4 KiB, the processor would
        // mistake loads from one for stores to another, and wait.
        let stride = round_up(words + KIB_WORDS, 2 * KIB_WORDS) - KIB_WORDS;
        let mut planes = aligned(memory, PLANES * stride).chunks_exact_mut(stride);
        let mut plane = || &mut planes.next().expect("room for each plane")[..words];
        let wave = Wave {
            dungeon,
            exit: dungeon.cell(dungeon.exit),
            minutes: 0,
            front,
            ahead: plane(),
            masks: [plane(), plane()],
            corridor: plane(),
            straight: plane(),
        };
        wave.ahead.copy_from_slice(&dungeon.open);
        wave.masks[0].fill(0);
        wave.masks[1].fill(0);

        let start = dungeon.cell(dungeon.start);
        start.take_from(wave.ahead);
        wave.front.clear();
        wave.front.push(start);
        wave
    }

    #[inline(always)]
    pub fn has_escaped(&self) -> bool {
        !self.exit.meet(self.ahead)
    }

    #[inline(always)]
    pub fn is_one_cell(&self) -> bool {
        matches!(self.front[..], [only] if only.bits.is_power_of_two())
    }

    /// Advances by whole minutes, and returns how many entries it took from the queue. That is
    /// about `most`, or as few as `least` if the front is down to one, unless the search ends.
    #[inline(never)]
    pub fn step(&mut self, least: usize, most: usize) -> usize {
        let row = self.dungeon.row_words as u32;
        let level = self.dungeon.level_words as u32;
        let exit = self.exit;
        let ahead = &mut *self.ahead;
        // As a local, the queue keeps its length in a register.
        let mut queue = mem::take(self.front);
        let mut taken = 0;
        loop {
            let end_of_minute = queue.len();
            for i in taken..end_of_minute {
                let Cells { word, bits } = queue[i];
                let mut enter = |word: u32, cells: u32| {
                    let bits = ahead[word as usize] & cells;
                    if bits != 0 {
                        ahead[word as usize] ^= bits;
                        queue.push(Cells { word, bits });
                    }
                };
                enter(word, east(bits) | west(bits));
                for next in [word + row, word - row, word + level, word - level] {
                    enter(next, bits);
                }
                if row > 1 && bits & EDGES != 0 {
                    enter(word + 1, carry_east(bits));
                    enter(word - 1, carry_west(bits));
                }
            }
            taken = end_of_minute;
            self.minutes += 1;

            let waiting = queue.len() - taken;
            let enough = if waiting == 1 { least } else { most };
            if taken >= enough || waiting == 0 || !exit.meet(ahead) {
                break;
            }
        }
        queue.drain(..taken);
        *self.front = queue;
        taken
    }
}
