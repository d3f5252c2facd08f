//! Breadth-first search, done in whichever way is cheapest for the frontier of the moment.
//!
//! Two shortcuts come first: `small` for a dungeon that fits one integer, and `direct` for an exit
//! that needs no detour. Otherwise a `Wave` spreads from the start, and moves
//!
//! - by sweeps of bit masks while its front is dense (`wide`),
//! - along a corridor while its front is one cell (`corridor`),
//! - and a cell at a time between the two (`wave`).
//!
//! All three keep the same state, so they can take turns. Each is used only while it costs a
//! constant for each cell that it settles, so the whole is O(cells) for any shape.

use super::super::vector::with_vectors;
use super::grid::{Dungeon, has};
use super::wave::{Memory, Wave};
use super::{corridor, direct, small, wide};

/// The front is one cell at the start too. Waiting spares most rooms the corridors' set-up.
const MINUTES_BEFORE_CORRIDORS: u32 = 8;

#[derive(Default)]
pub struct Search {
    reached: Vec<u32>,
    memory: Memory,
}

impl Search {
    pub fn fewest_minutes(&mut self, dungeon: &Dungeon) -> Option<u32> {
        with_vectors(
            #[inline(always)]
            |_| {
                if small::fits(dungeon) {
                    return small::fewest_minutes(dungeon);
                }
                match direct::minutes(dungeon, &mut self.reached) {
                    None => spread(Wave::new(dungeon, &mut self.memory)),
                    minutes => minutes,
                }
            },
        )
    }
}

#[inline(always)]
fn spread(mut wave: Wave) -> Option<u32> {
    let mut surveyed = false;
    while !wave.front.is_empty() {
        if wave.front.len() == 1 && wave.minutes > MINUTES_BEFORE_CORRIDORS {
            if !surveyed {
                with_vectors(
                    #[inline(always)]
                    |_| corridor::survey(&mut wave),
                );
                surveyed = true;
            }
            with_vectors(
                #[inline(always)]
                |_| corridor::follow(&mut wave),
            );
        }
        match wide::dense_span(&wave) {
            Some(span) => with_vectors(
                #[inline(always)]
                |_| wide::advance(&mut wave, span),
            ),
            None if has(wave.unseen, wave.exit) => wave.step(),
            None => {}
        };
        if !has(wave.unseen, wave.exit) {
            return Some(wave.minutes);
        }
    }
    None
}
