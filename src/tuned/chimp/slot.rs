//! The two kinds of number that a `pass` keeps, each of which has more than one thing packed in it.

use super::map::WAYS;

/// A cell, and the way by which the search came to it.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Entry(u32);

impl Entry {
    /// Cell 0 is a wall, so it is free to end a list.
    pub const END: Entry = Entry(0);

    #[inline(always)]
    pub fn new(cell: usize, way: usize) -> Entry {
        debug_assert!(way < WAYS);
        Entry((cell.wrapping_mul(WAYS) + way) as u32)
    }

    #[inline(always)]
    pub fn cell(self) -> usize {
        self.0 as usize / WAYS
    }

    #[inline(always)]
    pub fn way(self) -> usize {
        self.0 as usize % WAYS
    }

    /// Turns an entry that was worked out from cell 0 into the one from `cell`.
    #[inline(always)]
    pub fn moved_to(self, cell: usize) -> Entry {
        Entry(self.0.wrapping_add(Entry::new(cell, 0).0))
    }
}

/// A cell's room in a pass. The cell goes through three stages, and the pass always knows which it
/// is in. So the stages share one number, as in a union, which keeps the pass in less memory:
///
/// | Stage     | Made by     | Read by         |
/// |-----------|-------------|-----------------|
/// | untouched | `untouched` | `price`         |
/// | waiting   | `waiting`   | `next_in_list`  |
/// | settled   | `settled`   | `days`, `way`   |
///
/// `dijkstra` also asks for the `days` of cells that a pass stopped short of. Any value will do for
/// those, because no route through one of them beats the upper bound.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Slot(u32);

impl Slot {
    /// A gate is met but never entered, so it stays as this.
    pub const GATE: Slot = Slot(u32::MAX);
    /// A price is kept in the bits below this, and all the others are set. That makes the `days` of
    /// an untouched cell huge, which keeps `dijkstra` out of it.
    const PRICES: u32 = 32;

    #[inline(always)]
    pub fn untouched(price: u8) -> Slot {
        debug_assert!((price as u32) < Slot::PRICES);
        Slot(Slot::PRICES.wrapping_neg() + price as u32)
    }

    #[inline(always)]
    pub fn price(self) -> u32 {
        debug_assert!(self.0 >= Slot::untouched(0).0 && self != Slot::GATE);
        self.0 % Slot::PRICES
    }

    #[inline(always)]
    pub fn waiting(next_in_list: Entry) -> Slot {
        Slot(next_in_list.0)
    }

    #[inline(always)]
    pub fn next_in_list(self) -> Entry {
        Entry(self.0)
    }

    #[inline(always)]
    pub fn settled(days: u32, way: usize) -> Slot {
        Slot(days * WAYS as u32 + way as u32)
    }

    /// The capped days from entering the cell to the treasure.
    #[inline(always)]
    pub fn days(self) -> u32 {
        self.0 / WAYS as u32
    }

    /// The way by which the search came to the cell.
    #[inline(always)]
    pub fn way(self) -> usize {
        self.0 as usize % WAYS
    }
}
