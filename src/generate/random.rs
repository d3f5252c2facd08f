//! Random numbers that are the same on every platform: SplitMix64 (Steele, Lea and Flood).

use crate::case::Point;
use std::hash::{BuildHasher, RandomState};

/// A new seed each time, short enough to type.
pub fn any_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Random(seed)
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// The next number is taken as a fraction of 2^64, and scaled to `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        let scaled = u128::from(self.next()) * bound as u128;
        (scaled >> u64::BITS) as usize
    }

    /// From `low` to `high`, both included.
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.below(high - low + 1)
    }

    /// As `between`, but half of the time `low` or `high` itself, where mistakes gather.
    pub fn often_extreme(&mut self, low: usize, high: usize) -> usize {
        let any = self.between(low, high);
        self.pick(&[low, high, any, any])
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn point(&mut self, size: Point) -> Point {
        size.map(|side| self.below(side))
    }

    /// A size of any shape: each side is often the least or the most that it can be.
    pub fn size(&mut self, least: Point, largest: Point, most_cells: usize) -> Point {
        let mut size = least;
        let first = self.below(3);
        for axis in [first, (first + 1) % 3, (first + 2) % 3] {
            let cells_across = size.iter().product::<usize>() / size[axis];
            let most = largest[axis].min(most_cells / cells_across);
            size[axis] = self.often_extreme(least[axis], most);
        }
        size
    }
}
