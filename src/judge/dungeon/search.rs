//! Breadth-first search, done in whichever way is cheapest for the front of the moment.
//!
//! If `direct` finds no route without a detour, a `Wave` spreads from the start. It moves
//!
//! - by sweeps of bit masks while its front is dense (`wide`),
//! - along a corridor while its front is one cell (`corridor`),
//! - and a cell at a time between the two (`wave`).
//!
//! All three keep the same state, so they can take turns. Each is used only while it costs a
//! constant for each cell that it settles, so the whole is O(cells) for any shape.

use super::grid::Dungeon;
use super::wave::{Memory, Wave};
use super::{corridor, direct, wide};

/// The front is one cell at the start too. Waiting spares most rooms the corridors' survey.
const MINUTES_BEFORE_CORRIDORS: u32 = 8;

#[derive(Default)]
pub struct Search {
    reached: Vec<u32>,
    memory: Memory,
}

impl Search {
    pub fn fewest_minutes(&mut self, dungeon: &Dungeon) -> Option<u32> {
        vectorised!(|_| direct::minutes(dungeon, &mut self.reached))
            .or_else(|| vectorised!(|_| spread(Wave::new(dungeon, &mut self.memory))))
    }
}

#[inline(always)]
fn spread(mut wave: Wave) -> Option<u32> {
    let mut surveyed = false;
    while !wave.escaped() {
        if wave.front.is_empty() {
            return None;
        }
        if wave.front.len() == 1 && wave.minutes > MINUTES_BEFORE_CORRIDORS {
            if !surveyed {
                vectorised!(|_| corridor::survey(&mut wave));
                surveyed = true;
            }
            vectorised!(|_| corridor::follow(&mut wave));
        }
        if let Some(span) = wide::dense_span(&wave) {
            vectorised!(|_| wide::advance(&mut wave, span));
        } else if !wave.escaped() {
            wave.step();
        }
    }
    Some(wave.minutes)
}
