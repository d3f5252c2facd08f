//! The state of the search, and the plain way to advance it: with a queue.
//!
//! This is the textbook breadth-first search, but an entry of the queue is all the cells of one
//! word that were reached together. So it never has more entries than a queue of cells would.
//!
//! Cost: O(1) for each entry. Test: `steps_sweeps_and_corridors_can_take_turns_at_random`.

use super::grid::{Dungeon, aligned, round_up};
use super::word::{Cells, EDGES, carry_east, carry_west, east, west};
use std::cell::Cell;

/// An entry leads to its own word, the four across from it, and the two beside it.
const MOST_NEW_ENTRIES: usize = 7;
const PLANES: usize = 5;
const KIB_WORDS: usize = 256;

#[derive(Default)]
pub struct Memory {
    planes: Vec<u32>,
    front: Vec<Cells>,
    queue: Vec<Cells>,
}

/// The invariant, which `step`, `wide` and `corridor` all keep: the answer is `minutes` plus the
/// fewest steps from a cell of `front` to the exit through cells of `ahead`. The exit leaves
/// `ahead` when it is reached, and then the answer is `minutes`.
///
/// So `ahead` need not be all the cells not yet reached. It may lack a dead end, and may keep a
/// walked corridor, which is shut at both ends. Call a cell *live* if the front can get to it through
/// `ahead`. Then no live cell has been reached, and none is beside a cell that the front has left.
pub struct Wave<'a> {
    pub dungeon: &'a Dungeon,
    pub exit: Cells,
    pub minutes: u32,
    pub front: &'a mut Vec<Cells>,
    queue: &'a mut Vec<Cells>,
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
    pub fn new(dungeon: &'a Dungeon, memory: &'a mut Memory) -> Self {
        let words = dungeon.open.len();
        // The planes are an odd number of KiB apart. At a multiple of 4 KiB, the processor would
        // mistake loads from one for stores to another, and wait.
        let stride = round_up(words + KIB_WORDS, 2 * KIB_WORDS) - KIB_WORDS;
        let mut planes = aligned(&mut memory.planes, PLANES * stride).chunks_exact_mut(stride);
        let mut plane = || &mut planes.next().expect("room for each plane")[..words];
        let wave = Wave {
            dungeon,
            exit: dungeon.cell(dungeon.exit),
            minutes: 0,
            front: &mut memory.front,
            queue: &mut memory.queue,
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

    /// Advances by whole minutes, at least one, and returns how many entries that took.
    ///
    /// It stops after the first minute by whose end it has taken `most` entries, or only `least` if
    /// the new front is one entry. It stops sooner if the exit is reached, if the front is empty,
    /// or if one more minute might overflow the queue. So the two numbers never change the answer.
    #[inline(never)]
    pub fn step(&mut self, least: usize, most: usize) -> usize {
        debug_assert!(!self.front.is_empty() && !self.has_escaped());
        debug_assert!(self.front.iter().all(|cells| !cells.meet(self.ahead)));
        let row = self.dungeon.row_words;
        let level = self.dungeon.level_words;

        // The queue has a fixed length, since a call to grow it would cost the loop its registers.
        let mut head = 0;
        let mut tail = self.front.len();
        let room = most + tail + MOST_NEW_ENTRIES * tail;
        if self.queue.len() < room {
            self.queue.resize(room, self.exit);
        }
        let queue = &mut self.queue[..];
        queue[..tail].copy_from_slice(self.front);

        // `ahead` from each of a word's neighbours. These overlap, which `Cell` allows, and being
        // of one length they share one bounds check. Their words count from the first level.
        let ahead = Cell::from_mut(&mut *self.ahead).as_slice_of_cells();
        let from = |word: usize| &ahead[word..][..ahead.len() - 2 * level];
        let here = from(level);
        let (north, south) = (from(level - row), from(level + row));
        let (up, down) = (from(0), from(2 * level));
        let exit = &ahead[self.exit.word as usize];
        loop {
            let end_of_minute = tail;
            while head < end_of_minute {
                let word = queue[head].word as usize;
                let cells = queue[head].bits;
                head += 1;
                let mut enter = |word: usize, open: &Cell<u32>, cells: u32| {
                    let bits = open.get() & cells;
                    if bits != 0 {
                        open.set(open.get() ^ bits);
                        let word = word as u32;
                        queue[tail] = Cells { word, bits };
                        tail += 1;
                    }
                };
                let i = word - level;
                enter(word, &here[i], east(cells) | west(cells));
                enter(word + row, &south[i], cells);
                enter(word - row, &north[i], cells);
                enter(word + level, &down[i], cells);
                enter(word - level, &up[i], cells);
                if row > 1 && cells & EDGES != 0 {
                    enter(word + 1, &ahead[word + 1], carry_east(cells));
                    enter(word - 1, &ahead[word - 1], carry_west(cells));
                }
            }
            self.minutes += 1;

            let waiting = tail - head;
            let enough = if waiting == 1 { least } else { most };
            let is_over = waiting == 0 || exit.get() & self.exit.bits == 0;
            let may_overflow = tail + MOST_NEW_ENTRIES * waiting > queue.len();
            if head >= enough || is_over || may_overflow {
                break;
            }
        }
        self.front.clear();
        self.front.extend_from_slice(&queue[head..tail]);
        head
    }
}
