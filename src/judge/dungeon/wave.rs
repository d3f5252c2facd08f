//! The state of the search, and the plain way to advance it: a minute at a time, cell by cell.
//!
//! `front` holds the cells that are exactly `minutes` from the start. Their unseen neighbours are
//! the next front. Cost: O(1) for each cell.

use super::grid::{Dungeon, has, remove};
use std::mem;

#[derive(Default)]
pub struct Memory {
    planes: Vec<u32>,
    lists: [Vec<u32>; 2],
}

pub struct Wave<'a> {
    pub dungeon: &'a Dungeon,
    pub exit: usize,
    pub minutes: u32,
    pub front: &'a mut Vec<u32>,
    next: &'a mut Vec<u32>,
    /// Open cells not yet reached. This and the planes below are laid out as `dungeon.open` is.
    pub unseen: &'a mut [u32],
    /// For `wide`: the front, and room for the next one.
    pub masks: [&'a mut [u32]; 2],
    /// For `corridor`.
    pub straight: &'a mut [u32],
}

impl<'a> Wave<'a> {
    pub fn new(dungeon: &'a Dungeon, memory: &'a mut Memory) -> Self {
        // The planes start on cache lines, an odd number of KiB apart. At a multiple of 4 KiB, the
        // processor would mistake loads from one for stores to another, and wait.
        let words = dungeon.open.len();
        let stride = ((words + 255) / 256 * 256) | 256;
        memory.planes.resize(4 * stride + 16, 0);
        let aligned = memory.planes.as_ptr().align_offset(64).min(16);
        let mut planes = memory.planes[aligned..].chunks_exact_mut(stride);
        let mut plane = || {
            let plane = &mut planes.next().expect("there is room for four")[..words];
            plane.fill(0);
            plane
        };
        let (unseen, masks, straight) = (plane(), [plane(), plane()], plane());
        unseen.copy_from_slice(&dungeon.open);
        remove(unseen, dungeon.cell(dungeon.start));

        let [front, next] = &mut memory.lists;
        front.clear();
        front.push(dungeon.cell(dungeon.start) as u32);
        Wave { dungeon, exit: dungeon.cell(dungeon.exit), minutes: 0, front, next, unseen, masks, straight }
    }

    #[inline(always)]
    pub fn escaped(&self) -> bool {
        !has(self.unseen, self.exit)
    }

    /// Advances one minute. Each neighbour is written down and then kept or not, since a branch
    /// could not be predicted.
    #[inline(always)]
    pub fn step(&mut self) {
        let steps = steps(self.dungeon.row_words, self.dungeon.level_words);
        let unseen = &mut *self.unseen;
        self.next.clear();
        for &cell in self.front.iter() {
            let (mut found, mut kept) = ([0; 6], 0);
            for step in steps {
                let next = cell.wrapping_add(step);
                found[kept] = next;
                kept += has(unseen, next as usize) as usize;
                remove(unseen, next as usize);
            }
            self.next.extend_from_slice(&found);
            self.next.truncate(self.next.len() - found.len() + kept);
        }
        self.minutes += 1;
        mem::swap(&mut self.front, &mut self.next);
    }
}

/// What to add to a cell's index, wrapping, to step east, west, south, north, down and up.
#[inline(always)]
pub fn steps(row_words: usize, level_words: usize) -> [u32; 6] {
    let (row, level) = (32 * row_words as u32, 32 * level_words as u32);
    [1, u32::MAX, row, row.wrapping_neg(), level, level.wrapping_neg()]
}
