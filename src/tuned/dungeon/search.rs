//! Breadth-first search, done in whichever way is cheapest for the front of the moment.
//!
//! The *front* is the cells reached in the last minute, and a `Wave` spreads it from the start:
//!
//! ```text
//! if the rows are short:
//!     turn the dungeon, so that its longest side lies along them     (turn.rs)
//! until the exit is reached, or the front is empty:
//!     if the front has fanned out, or the search is long:
//!         try, once only, to settle it all by counting steps back    (detour.rs)
//!     if the front is one cell:
//!         walk it along its corridor to the next fork                (corridor.rs)
//!     if the front is dense:
//!         spread it by sweeping over bitsets, until it thins out     (wide.rs)
//!     else:
//!         spread it for a few minutes with a queue                   (wave.rs)
//! ```
//!
//! A *word* is 32 cells of one row, as the bits of a `u32`; `grid` has a picture. The front and the
//! queue are lists of *entries*: an entry is the cells of one word that were reached together.
//! Before the first walk comes a *survey*, a few sweeps that mark where the corridors are.
//!
//! The queue, the sweeps and the walks all keep the invariant stated on `Wave`, so they can take
//! turns. Each is used only while it costs a constant for each cell that it settles, so the whole
//! is O(cells) for any shape. The queue goes first, so a near exit or a shut-in start pays for no
//! survey and no `detour`.
//!
//! Test: `steps_sweeps_and_corridors_can_take_turns_at_random`.

use super::detour::{self, Attempt};
use super::grid::Dungeon;
use super::wave::{self, Wave};
use super::{corridor, turn, wide};

/// A corridor has two ends, so a front of more entries than that has fanned out.
const ENDS: usize = 2;
/// A search is long after this many minutes, and one more for each word.
const LONG: usize = 512;
/// The queue earns a survey by taking this many entries, or if that is more, one for so many words.
const FEWEST_ENTRIES: usize = 64;
const WORDS_PER_ENTRY: usize = 16;
/// Changing from the queue to a corridor and back costs as much as this many entries.
const SWITCH: usize = 12;
/// The most entries that the queue may add to that between two looks at the front.
const LONGEST_TURN: usize = 4096;

#[derive(Default)]
pub struct Memory {
    turned: Dungeon,
    wave: wave::Memory,
    ring: Vec<u32>,
}

pub fn fewest_minutes(dungeon: &Dungeon, memory: &mut Memory) -> Option<u32> {
    let turned = &mut memory.turned;
    let ring = &mut memory.ring;
    let dungeon = vectorised!(|vectors| turn::lengthwise(vectors, dungeon, turned));
    let mut wave = Wave::new(dungeon, &mut memory.wave);
    let words = dungeon.open.len();
    let survey_cost = FEWEST_ENTRIES.max(words / WORDS_PER_ENTRY);
    let mut has_tried_detour = false;
    let mut has_surveyed = false;
    // The entries that the queue has taken.
    let mut spent = 0;

    while !wave.has_escaped() {
        if wave.front.is_empty() {
            return None;
        }
        let has_fanned_out = wave.front.len() > ENDS;
        let is_long = wave.minutes as usize > LONG + words;
        if !has_tried_detour && (has_fanned_out || is_long) {
            has_tried_detour = true;
            if let Attempt::Settled(minutes) = vectorised!(|_| detour::search(dungeon, ring)) {
                return minutes;
            }
        }

        let mut walked = 0;
        if wave.is_one_cell() && spent > survey_cost {
            if !has_surveyed {
                has_surveyed = true;
                vectorised!(|_| corridor::survey(&mut wave));
            }
            walked = vectorised!(|_| corridor::follow(&mut wave));
        }

        if let Some(span) = wide::dense_span(&wave) {
            vectorised!(|_| wide::advance(&mut wave, span));
        } else if !wave.has_escaped() {
            // A front of one cell is worth stopping for only if the last corridor was.
            let least = SWITCH.saturating_sub(walked as usize);
            // Looking at the front costs something too, so it is done ever more seldom.
            let most = SWITCH + (spent / 2).min(LONGEST_TURN);
            spent += wave.step(least, most);
        }
    }
    Some(wave.minutes)
}
