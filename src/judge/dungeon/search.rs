//! Breadth-first search, done in whichever way is cheapest for the front of the moment.
//!
//! A `Wave` spreads from the start, a minute at a time. It moves
//!
//! - by sweeps of bit masks while its front is dense (`wide`),
//! - along a corridor while its front is one cell (`corridor`),
//! - and by a queue between the two (`wave`).
//!
//! All three keep the invariant stated on `Wave`, so they can take turns. Each is used only while it
//! costs a constant for each cell that it settles, so the whole is O(cells) for any shape.
//!
//! The queue goes first, so a near exit or a shut-in start pays for no preparation. Once the front has
//! fanned out or the search is long, `detour` has one try, which settles it if routes seldom turn back.

use super::grid::{Cells, Dungeon};
use super::{corridor, detour, turn, wave::Wave, wide};
use std::{mem, ops::ControlFlow::Break};

/// A corridor has two ends, so a front of more entries than that has fanned out.
const ENDS: usize = 2;
/// A search is long after this many minutes, and one more for each word.
const LONG: usize = 512;
/// The queue earns a survey by taking this many entries, or if that is more, one for so many words.
const FEWEST_ENTRIES: usize = 64;
const WORDS_PER_ENTRY: usize = 16;
/// Changing from the queue to a corridor and back costs as much as this many entries.
const SWITCH: usize = 12;

#[derive(Default)]
pub struct Memory {
    turned: Dungeon,
    planes: Vec<u32>,
    front: Vec<Cells>,
    ring: Vec<u32>,
}

pub fn fewest_minutes(
    dungeon: &Dungeon,
    Memory {
        turned,
        planes,
        front,
        ring,
    }: &mut Memory,
) -> Option<u32> {
    let dungeon = vectorised!(|_| turn::lengthwise(dungeon, turned));
    let (mut wave, mut tried, mut surveyed, mut spent) =
        (Wave::new(dungeon, planes, front), false, false, 0);
    while wave.exit.meet(wave.ahead) {
        // With no front left, the exit cannot be reached.
        let (first, before) = (*wave.front.first()?, wave.minutes);
        let is_long = wave.minutes as usize > LONG + wave.ahead.len();
        if (wave.front.len() > ENDS || is_long) && !mem::replace(&mut tried, true) {
            if let Break(minutes) = vectorised!(|_| detour::search(dungeon, ring)) {
                return minutes;
            }
        }
        let is_one_cell = wave.front.len() == 1 && first.bits.is_power_of_two();
        if is_one_cell && spent > FEWEST_ENTRIES.max(wave.ahead.len() / WORDS_PER_ENTRY) {
            if !mem::replace(&mut surveyed, true) {
                vectorised!(|_| corridor::survey(&mut wave));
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
