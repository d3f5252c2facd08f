//! Advances a dense front all at once: the next front is every unreached cell beside this one.
//!
//! This is bit-parallel breadth-first search. The front is a bitset, and one sweep is one minute,
//! however many cells move. Only the span of words that the front can reach is swept. What earlier
//! sweeps left outside the span is harmless: those cells have had their minute, so they have no
//! neighbour left to reach.
//!
//! Cost: O(1) a cell, since it goes on only while a fixed share of the span is in the front.
//! Gain: 1.5x on `dungeon-caves --size 30x30x64`, and on `dungeon-rubble --size 30x30x1`.
//! Test: `steps_sweeps_and_corridors_can_take_turns_at_random`.

use super::grid::{Dungeon, LANES};
use super::sweep::{Around, sweep};
use super::wave::Wave;
use super::word::Cells;
use std::mem;
use std::ops::Range;

/// Sweeps between two looks at how dense the front still is.
const BURST: usize = 8;
/// The most words that the fastest cache can sweep. Each one more costs three times as much.
const CACHED_WORDS: usize = 2048;
/// In words swept: what starting a sweep costs, and what an entry of the queue does.
const SWEEP_COST: usize = 250;
const ENTRY_COST: usize = 48;

/// The words that hold the front, if it is dense enough to sweep.
#[inline(always)]
pub fn dense_span(wave: &Wave) -> Option<Range<usize>> {
    let words = || wave.front.iter().map(|cells| cells.word as usize);
    let span = words().min()?..words().max()? + 1;
    pays(wave.front.len(), &span, wave.dungeon).then_some(span)
}

/// Whether sweeping from `span`, which will grow, is cheaper than the queue.
#[inline(always)]
fn pays(entries: usize, span: &Range<usize>, dungeon: &Dungeon) -> bool {
    let grown = span.len() + BURST * dungeon.level_words;
    let words = grown.min(dungeon.words().len());
    let uncached = words.saturating_sub(CACHED_WORDS);
    SWEEP_COST + words + 2 * uncached < entries * ENTRY_COST
}

/// Advances until the front thins out, or holds the exit.
#[inline(always)]
pub fn advance(wave: &mut Wave, mut span: Range<usize>) {
    debug_assert!(!wave.has_escaped());
    let dungeon = wave.dungeon;
    let [first_mask, second_mask] = &mut wave.masks;
    let mut front = &mut **first_mask;
    let mut next = &mut **second_mask;
    for cells in wave.front.drain(..) {
        debug_assert!(span.contains(&(cells.word as usize)));
        cells.add_to(front);
    }
    loop {
        for _ in 0..BURST {
            span = widened(span, dungeon);
            sweep(dungeon, span.clone(), front, [next, wave.ahead], enter);
            mem::swap(&mut front, &mut next);
            wave.minutes += 1;
            if !wave.exit.meet(wave.ahead) {
                return;
            }
        }
        let entries = narrow(&mut span, front);
        // The 1 keeps a front that hovers at the threshold from being handed to and fro.
        if !pays(entries + 1, &span, dungeon) {
            break;
        }
    }
    for (word, bits) in (span.start as u32..).zip(&mut front[span]) {
        // Left in the mask, a cell could lead a later sweep into a corridor that has been walked.
        let bits = mem::take(bits);
        if bits != 0 {
            wave.front.push(Cells { word, bits });
        }
    }
}

/// Takes the cells beside the front out of `ahead`, and returns them.
#[inline(always)]
fn enter(front: Around, ahead: &mut u32) -> u32 {
    let [x, y, z] = front.either;
    let entered = *ahead & (x | y | z);
    *ahead ^= entered;
    entered
}

/// A level more each way, starting on a whole vector.
#[inline(always)]
fn widened(span: Range<usize>, dungeon: &Dungeon) -> Range<usize> {
    let all = dungeon.words();
    let start = (span.start - dungeon.level_words) / LANES * LANES;
    let end = span.end + dungeon.level_words;
    start.max(all.start)..end.min(all.end)
}

/// Cuts the empty words off both ends of `span`, and returns how many words are not empty.
#[inline(always)]
fn narrow(span: &mut Range<usize>, front: &[u32]) -> usize {
    let mut entries = 0;
    let mut start = u32::MAX;
    let mut end = 0;
    for (word, &bits) in (span.start as u32..).zip(&front[span.clone()]) {
        // A mask in place of a branch, so that this too becomes vector code.
        let if_filled = if bits != 0 { u32::MAX } else { 0 };
        entries += 1 & if_filled;
        start = start.min(word | !if_filled);
        end = end.max((word + 1) & if_filled);
    }
    *span = start.min(end) as usize..end as usize;
    entries as usize
}
