//! Breadth-first search, done in whichever way is cheapest for the front of the moment.
//!
//! `detour` settles a dungeon whose routes seldom turn back. If it gives up, a `Wave` spreads from the
//! start, a minute at a time. It moves
//!
//! - by sweeps of bit masks while its front is dense (`wide`),
//! - along a corridor while its front is one cell (`corridor`),
//! - and by a queue between the two (`wave`).
//!
//! All three keep the invariant stated on `Wave`, so they can take turns. Each is used only while it
//! costs a constant for each cell that it settles, so the whole is O(cells) for any shape.

use super::grid::Dungeon;
use super::wave::{Memory, Wave};
use super::{corridor, detour, wide};
use std::ops::ControlFlow::Break;

/// The queue earns a survey by taking this many entries, or if that is more, one for so many words.
const FEWEST_ENTRIES: usize = 64;
const WORDS_PER_ENTRY: usize = 16;
/// Changing from the queue to a corridor and back costs as much as this many entries.
const SWITCH: usize = 12;

pub fn fewest_minutes(dungeon: &Dungeon, memory: &mut Memory) -> Option<u32> {
    if let Break(minutes) = vectorised!(|_| detour::search(dungeon, &mut memory.planes)) {
        return minutes;
    }
    let (mut wave, mut surveyed, mut spent) = (Wave::new(dungeon, memory), false, 0);
    while wave.exit.meet(wave.ahead) {
        // With no front left, the exit cannot be reached.
        let (first, before) = (*wave.front.first()?, wave.minutes);
        let is_one_cell = wave.front.len() == 1 && first.bits.is_power_of_two();
        if is_one_cell && spent > FEWEST_ENTRIES.max(wave.ahead.len() / WORDS_PER_ENTRY) {
            if !surveyed {
                vectorised!(|_| corridor::survey(&mut wave));
                surveyed = true;
            }
            vectorised!(|_| corridor::follow(&mut wave));
        }
        if let Some(span) = wide::dense_span(&wave) {
            vectorised!(|_| wide::advance(&mut wave, span));
        } else if wave.exit.meet(wave.ahead) {
            // Looking at the front costs something too, so it is done ever more seldom, and a front
            // of one cell is worth stopping for only if the last corridor was.
            let least = SWITCH.saturating_sub((wave.minutes - before) as usize);
            spent += wave.step(least..SWITCH + (spent / 2).min(4096));
        }
    }
    Some(wave.minutes)
}
