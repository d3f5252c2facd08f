//! Advances a dense front as a bit mask: one sweep is one minute, however many cells move.
//!
//! Only the span of words that the front can reach is swept. What earlier sweeps left outside the
//! span is harmless: those cells were reached earlier, so nothing is found too soon through them.
//! Sweeping goes on only while a fixed share of the span is in the front, so it costs O(1) a cell.

use super::grid::{Cells, Dungeon, LANES};
use super::sweep::sweep;
use super::wave::Wave;
use std::ops::Range;

/// Sweeps between two looks at how dense the front still is.
const BURST: usize = 8;
/// The most words that the processor's fastest cache can sweep. Each one more costs three times as much.
const CACHED_WORDS: usize = 2048;
/// In words swept: what starting a sweep costs, and what an entry of the queue does.
const SWEEP_COST: usize = 250;
const ENTRY_COST: usize = 48;

/// Whether sweeping from `span`, which will grow, is cheaper than the queue.
#[inline(always)]
fn pays(entries: usize, span: &Range<usize>, dungeon: &Dungeon) -> bool {
    let words = (span.len() + BURST * dungeon.level_words).min(dungeon.words().len());
    entries * ENTRY_COST > SWEEP_COST + words + 2 * words.saturating_sub(CACHED_WORDS)
}

/// The words that hold the front, if it is dense enough to sweep.
#[inline(always)]
pub fn dense_span(wave: &Wave) -> Option<Range<usize>> {
    let words = || wave.front.iter().map(|cells| cells.word as usize);
    Some(words().min()?..words().max()? + 1)
        .filter(|span| pays(wave.front.len(), span, wave.dungeon))
}

/// Advances until the front thins out, or holds the exit.
#[inline(always)]
pub fn advance(wave: &mut Wave, mut span: Range<usize>) {
    let (all, level) = (wave.dungeon.words(), wave.dungeon.level_words);
    let [front, next] = &mut wave.masks;
    let (mut front, mut next) = (&mut **front, &mut **next);
    wave.front.drain(..).for_each(|cells| cells.add_to(front));
    loop {
        for _ in 0..BURST {
            // A level more each way, starting on a whole vector.
            span =
                all.start.max((span.start - level) / LANES * LANES)..all.end.min(span.end + level);
            sweep(
                wave.dungeon,
                span.clone(),
                front,
                [next, wave.ahead],
                |around, ahead| {
                    let entered = *ahead & (around.either[0] | around.either[1] | around.either[2]);
                    *ahead ^= entered;
                    entered
                },
            );
            (front, next, wave.minutes) = (next, front, wave.minutes + 1);
            if !wave.exit.meet(wave.ahead) {
                return;
            }
        }

        // Written without branches, so that it too becomes vector code.
        let (mut entries, mut first, mut end) = (0, u32::MAX, 0);
        for (word, &bits) in (span.start as u32..).zip(&front[span.clone()]) {
            let mask = ((bits != 0) as u32).wrapping_neg();
            entries += mask & 1;
            (first, end) = (first.min(word | !mask), end.max((word + 1) & mask));
        }
        span = first.min(end) as usize..end as usize;
        // The 1 keeps a front that hovers at the threshold from being handed to and fro.
        if !pays(entries as usize + 1, &span, wave.dungeon) {
            let words = span.map(|word| Cells {
                word: word as u32,
                bits: front[word],
            });
            return wave.front.extend(words.filter(|cells| cells.bits != 0));
        }
    }
}
