//! Finds each cell's days to the treasure, when no stone costs more than a cap.
//!
//! This is Dijkstra's search backward from the treasure, with Dial's buckets in place of a heap:
//! prices are small, so the cells wait in one list for each of the next few days. A cell costs the
//! same from every side, so the first neighbour to touch it is its best, and it is queued once.
//!
//! Cost: O(cells). `bound` is its only user, and gives its gain and its test.

use super::cell::{WALL, hardness};
use super::map::{Map, WAYS};
use super::slot::{Entry, Slot};
use std::mem;

/// The days that have a list. They are used in a ring, so it must be longer than any price.
pub const RING: usize = 16;

/// For each set of ways, as bits, the entries that they lead to from cell 0.
///
/// In a map 5 cells wide, ways 0 to 3 step by +1, -1, +6 and -6. Say that cell 20 is settled, and
/// its new neighbours are to the west and the south: ways 1 and 2, which is the set 0b0110.
///
/// ```text
/// moves[0b0110]        (-1, way 1)   (+6, way 2)   END     END
/// each moved_to(20)    (19, way 1)   (26, way 2)   junk    junk
/// ```
///
/// All four are stored, but `WAY_COUNTS[0b0110]` is 2, so the next store overwrites the junk.
type Moves = [[Entry; WAYS]; 1 << WAYS];

/// How many ways each set has. Many processors have no quick instruction to count bits.
const WAY_COUNTS: [u8; 1 << WAYS] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];

/// Is kept from one pass to the next, and holds what the last one found.
#[derive(Default)]
pub struct Memory {
    pub cap: u32,
    pub slots: Vec<Slot>,
    untouched: Vec<bool>,
    touched: Vec<Entry>,
    lists: [Entry; RING],
    moves: Moves,
}

impl Memory {
    /// Gives each cell of `map` a slot, which means nothing until the map has had a pass.
    #[inline]
    pub fn cover(&mut self, map: &Map) {
        self.slots.resize(map.cells.len(), Slot::untouched(0));
    }

    #[inline(always)]
    fn reset(&mut self, map: &Map, cap: u32) {
        let cells = &map.cells[..];
        self.cap = cap;
        let priced = |&cell: &u8| Slot::untouched((hardness(cell) as u8).min(cap as u8));
        self.slots.clear();
        self.slots.extend(cells.iter().map(priced));
        for &gate in &map.gates {
            self.slots[gate as usize] = Slot::GATE;
        }
        let is_open = |&cell: &u8| cell != WALL;
        self.untouched.clear();
        self.untouched.extend(cells.iter().map(is_open));
        if self.touched.len() < cells.len() {
            self.touched.resize(cells.len(), Entry::END);
        }
        self.lists = [Entry::END; RING];
        self.moves = moves(map.steps());
    }
}

pub struct Pass<'a> {
    pub slots: &'a mut [Slot],
    untouched: &'a mut [bool],
    /// The new neighbours of one list's cells.
    touched: &'a mut [Entry],
    /// The first entry of each day's list. The rest are linked to it through their cells' slots.
    lists: &'a mut [Entry; RING],
    moves: &'a Moves,
    steps: [usize; WAYS],
    day: u32,
    /// Bit `i` says that the list for `day + i` is not empty.
    due: u32,
}

impl<'a> Pass<'a> {
    #[inline(always)]
    pub fn new(memory: &'a mut Memory, map: &Map, cap: u32) -> Self {
        memory.reset(map, cap);
        // Slices of one length share one bounds check.
        let cells = map.cells.len();
        let pass = Pass {
            slots: &mut memory.slots[..cells],
            untouched: &mut memory.untouched[..cells],
            touched: &mut memory.touched[..cells],
            lists: &mut memory.lists,
            moves: &memory.moves,
            steps: map.steps(),
            day: 0,
            due: 1,
        };
        for &treasure in &map.treasures {
            let cell = treasure as usize;
            pass.untouched[cell] = false;
            push(
                &mut pass.lists[0],
                Entry::new(cell, 0),
                &mut pass.slots[cell],
            );
        }
        pass
    }

    /// Moves on to the first day whose list is not empty, which may be the same day again.
    #[inline(always)]
    pub fn next_day(&mut self) -> Option<u32> {
        if self.due == 0 {
            return None;
        }
        let wait = self.due.trailing_zeros();
        self.day += wait;
        self.due >>= wait;
        Some(self.day)
    }

    /// Settles today's list and queues its new neighbours, but for the gates, which go to `meet`.
    #[inline(always)]
    pub fn advance(&mut self, mut meet: impl FnMut(Entry)) {
        let count = self.settle();
        let mut newly_due = 0;
        for &entry in &self.touched[..count] {
            let slot = &mut self.slots[entry.cell()];
            if *slot == Slot::GATE {
                meet(entry);
                continue;
            }
            let price = slot.price();
            debug_assert!((price as usize) < RING);
            push(
                &mut self.lists[(self.day + price) as usize % RING],
                entry,
                slot,
            );
            newly_due |= 1 << price;
        }
        self.due |= newly_due;
    }

    /// Empties today's list, fills `touched` with its new neighbours, and returns their number.
    #[inline(always)]
    fn settle(&mut self) -> usize {
        let mut entry = mem::replace(&mut self.lists[self.day as usize % RING], Entry::END);
        debug_assert!(self.due & 1 == 1);
        self.due -= 1;
        let mut count = 0u32;
        while entry != Entry::END {
            let cell = entry.cell();
            let next_in_list = self.slots[cell].next_in_list();
            self.slots[cell] = Slot::settled(self.day, entry.way());

            let mut touch = |way: usize| {
                let neighbour = cell.wrapping_add(self.steps[way]);
                let is_new = mem::take(&mut self.untouched[neighbour]);
                (is_new as usize) << way
            };
            let new_ways = touch(0) + touch(1) + touch(2) + touch(3);
            // A branch for each way could not be predicted. So four entries are written in one
            // store, the new ones first, and only those are counted.
            let room = &mut self.touched[count as usize..count as usize + WAYS];
            for (neighbour, step) in room.iter_mut().zip(self.moves[new_ways]) {
                *neighbour = step.moved_to(cell);
            }
            count += WAY_COUNTS[new_ways] as u32;
            entry = next_in_list;
        }
        count as usize
    }
}

/// Puts `entry`, whose cell has `slot`, first in a list.
#[inline(always)]
fn push(list: &mut Entry, entry: Entry, slot: &mut Slot) {
    *slot = Slot::waiting(*list);
    *list = entry;
}

/// A row is the entry of its lowest way, and then the row of its other ways, which is made already.
/// So that of 0b0110 is the step west, and then that of 0b0100.
#[inline(always)]
fn moves(steps: [usize; WAYS]) -> Moves {
    let mut moves = [[Entry::END; WAYS]; 1 << WAYS];
    for ways in 1..moves.len() {
        let first_way = ways.trailing_zeros() as usize;
        let other_ways = ways ^ (1 << first_way);
        let [second, third, fourth, _] = moves[other_ways];
        let first = Entry::new(steps[first_way], first_way);
        moves[ways] = [first, second, third, fourth];
    }
    moves
}
