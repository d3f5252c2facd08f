//! Shows that the samples bite: a solver with one known mistake fails the sample named for it, and
//! the same solver without the mistake passes.

use super::*;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::fs;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    NineBombs,
    BombsFirstStones,
    WalksOverGates,
    VisitsIgnoreBombs,
    EightBits,
    SixteenBits,
    RowsWrap,
    KeepsVisits,
}
use Mistake::*;

/// Dijkstra's search over (cell, bombs), for either problem: a dungeon's cells each cost 1.
fn solve(case: &Case, mistake: Option<Mistake>, visited: &mut HashSet<(usize, u8)>) -> Option<u32> {
    let makes = |this| mistake == Some(this);
    if !makes(KeepsVisits) {
        visited.clear();
    }
    let pack = |cell| match (case.problem, cell) {
        (Problem::Dungeon, b'S') | (Problem::Chimp, b'#') => Some(0),
        (Problem::Chimp, b'A'..=b'Z') => Some((cell - b'A' + 1).min(if makes(NineBombs) { 9 } else { 26 })),
        _ => None,
    };
    let starts = case.cells.iter().enumerate().filter_map(|(i, &cell)| Some(Reverse((0, i, pack(cell)?))));
    let mut heap: BinaryHeap<_> = starts.collect();
    let [_, rows, cols] = case.size;
    while let Some(Reverse((cost, here, bombs))) = heap.pop() {
        if matches!((case.problem, case.cells[here]), (Problem::Dungeon, b'E') | (_, b'$')) {
            let limit = if makes(EightBits) {
                1 << 8
            } else if makes(SixteenBits) {
                1 << 15
            } else {
                u32::MAX
            };
            return Some(cost % limit);
        }
        if !visited.insert((here, if makes(VisitsIgnoreBombs) { 0 } else { bombs })) {
            continue;
        }
        let row_span = if makes(RowsWrap) { rows * cols } else { cols };
        for (stride, span) in [(1, row_span), (cols, rows * cols), (rows * cols, case.cells.len())] {
            for next in [here + stride, here.wrapping_sub(stride)]
                .into_iter()
                .filter(|next| next / span == here / span)
            {
                let mut go = |more, bombs| heap.push(Reverse((cost + more, next, bombs)));
                match (case.problem, case.cells[next]) {
                    (Problem::Dungeon, b'#') | (_, b'*') => {}
                    (Problem::Dungeon, _) => go(1, 0),
                    (_, stone @ b'1'..=b'9') => {
                        if bombs > 0 {
                            go(0, bombs - 1);
                        }
                        if bombs == 0 || !makes(BombsFirstStones) {
                            go(u32::from(stone - b'0'), bombs);
                        }
                    }
                    (_, cell) if pack(cell).is_none() || makes(WalksOverGates) => go(0, bombs),
                    _ => {}
                }
            }
        }
    }
    None
}

#[test]
fn each_known_mistake_fails_its_sample() {
    for (mistake, sample) in [
        (NineBombs, "chimp-more-than-9-bombs"),
        (BombsFirstStones, "chimp-bomb-hardest-not-first"),
        (WalksOverGates, "chimp-no-walking-over-gates"),
        (VisitsIgnoreBombs, "chimp-visited-depends-on-bombs"),
        (EightBits, "chimp-overflows-8-bits"),
        (EightBits, "dungeon-overflows-8-bits"),
        (SixteenBits, "chimp-overflows-16-bits"),
        (RowsWrap, "dungeon-row-wraps-into-next"),
        (KeepsVisits, "chimp-state-left-from-last-case"),
        (KeepsVisits, "dungeon-state-left-from-last-case"),
    ] {
        let read = |kind| {
            fs::read_to_string(format!("{}/samples/{sample}.{kind}", env!("CARGO_MANIFEST_DIR"))).unwrap()
        };
        let output = |mistake| {
            let mut visited = HashSet::new();
            let line = |case: &Case| answer_line(case.problem, solve(case, mistake, &mut visited)) + "\n";
            parse_all(read("in").as_bytes()).iter().map(line).collect::<String>()
        };
        assert_eq!(output(None), read("out"), "{sample}");
        assert_ne!(output(Some(mistake)), read("out"), "{mistake:?} passes {sample}");
    }
}
