//! Advances a dense front as a bit mask: one sweep is one minute, however many cells move.
//!
//! Only the span of words that the front can reach is swept. What earlier sweeps left outside the
//! span is harmless: those cells were reached earlier, so nothing is found too soon through them.
//! Sweeping goes on only while a fixed share of the span is in the front, so it costs O(1) a cell.

use super::grid::{has, insert};
use super::sweep::sweep;
use super::wave::Wave;
use std::mem;
use std::ops::Range;

/// Sweeps between two looks at how dense the front still is.
const BURST: usize = 8;
/// Even the shortest sweep costs as much as stepping this many cells.
const FEWEST_CELLS: usize = 12;
/// Sweeping this many more words costs as much as stepping one more cell.
const WORDS_PER_CELL: usize = 128;

/// The size of front at which sweeping `span` costs the same as stepping.
#[inline(always)]
fn break_even(span: &Range<usize>, level_words: usize) -> usize {
    FEWEST_CELLS + (span.len() + BURST * level_words) / WORDS_PER_CELL
}

/// The words that hold the front, if it is dense enough to sweep.
#[inline(always)]
pub fn dense_span(wave: &Wave) -> Option<Range<usize>> {
    if wave.front.len() <= FEWEST_CELLS {
        return None;
    }
    let (first, last) =
        wave.front.iter().fold((u32::MAX, 0), |(first, last), &cell| (first.min(cell), cell.max(last)));
    let span = first as usize / 32..last as usize / 32 + 1;
    (wave.front.len() > break_even(&span, wave.dungeon.level_words)).then_some(span)
}

/// Advances until the front thins out, or holds the exit.
#[inline(always)]
pub fn advance(wave: &mut Wave, mut span: Range<usize>) {
    let (all, level) = (wave.dungeon.words(), wave.dungeon.level_words);
    let [front, next] = &mut wave.masks;
    for cell in wave.front.drain(..) {
        insert(front, cell as usize);
    }
    loop {
        for _ in 0..BURST {
            // A level more each way, starting on a whole vector.
            span = all.start.max(span.start / 8 * 8 - level)..all.end.min(span.end + level);
            sweep(wave.dungeon, span.clone(), front, [next, wave.unseen], |around, next, unseen| {
                let [x, y, z] = around.either();
                let entered = *unseen & (x | y | z);
                (*next, *unseen) = (entered, *unseen ^ entered);
                0
            });
            mem::swap(front, next);
            wave.minutes += 1;
            if !has(wave.unseen, wave.exit) {
                return;
            }
        }

        let live_words = front[span.clone()].iter().map(|&word| (word != 0) as u32).sum::<u32>();
        if 2 * live_words as usize <= break_even(&span, level) {
            for word in span {
                let mut bits = front[word];
                while bits != 0 {
                    wave.front.push(32 * word as u32 + bits.trailing_zeros());
                    bits &= bits - 1;
                }
            }
            return;
        }
        while front[span.start] == 0 {
            span.start += 1;
        }
        while front[span.end - 1] == 0 {
            span.end -= 1;
        }
    }
}
