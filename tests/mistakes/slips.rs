//! The textbook programs pass the whole suite, and with any one slip they fail it on every seed.
//!
//! Each slip is tried on the file that was built for it, so it is not caught by luck.

use crate::written::{File, SEEDS, suite};
use crate::{textbook_chimp, textbook_dungeon};
use std::fmt::Debug;

const ROUND_ANSWERS: [u32; 7] = [99, 100, 255, 999, 1000, 9999, 10_000];

fn passes_dungeons(file: &File, slip: textbook_dungeon::Slip) -> bool {
    textbook_dungeon::answers(&file.input, slip).eq(file.output.lines())
}

fn passes_maps(file: &File, slip: textbook_chimp::Slip) -> bool {
    textbook_chimp::answers(&file.input, slip).eq(file.output.lines())
}

fn assert_caught<Slip: Copy + Debug>(
    problem: &str,
    passes: fn(&File, Slip) -> bool,
    slips: &[(Slip, &str)],
) {
    for &(slip, name) in slips {
        let is_named = |file: &&File| file.name[3..] == *name;
        let named = |seed| suite(problem, seed).iter().find(is_named).expect(name);
        let mut files = Vec::from(SEEDS.map(named));
        files.dedup();
        for file in files {
            assert!(!passes(file, slip), "{slip:?} passes {name}");
        }
    }
}

#[test]
fn a_right_dungeon_program_passes() {
    for file in suite("dungeon", 0) {
        assert!(
            passes_dungeons(file, textbook_dungeon::Slip::None),
            "{}",
            file.name
        );
    }
}

#[test]
fn a_right_map_program_passes() {
    for file in suite("chimp", 0) {
        assert!(
            passes_maps(file, textbook_chimp::Slip::None),
            "{}",
            file.name
        );
    }
}

/// So it is the ring's length that fails it, and not its way of searching.
#[test]
fn a_ring_with_a_place_for_each_state_passes_the_widest_front() {
    let is_widest = |file: &&File| file.name.ends_with("widest-front");
    let file = suite("chimp", 0).iter().find(is_widest).unwrap();
    assert!(passes_maps(file, textbook_chimp::Slip::RingQueue(270_001)));
}

/// Each slip, and the file that was built for it.
pub fn in_dungeons() -> Vec<(textbook_dungeon::Slip, &'static str)> {
    use textbook_dungeon::Slip::*;
    let mut slips = vec![
        (Infinity(1000), "longest-corridor"),
        (Infinity(9999), "longest-corridor"),
        (Infinity(10_000), "longest-corridor"),
        (MostCases(100), "many-cases"),
        (MostCases(512), "many-cases"),
        (Queue(10_000), "every-cell-queued"),
        (Queue(25_000), "every-cell-queued"),
        (Queue(26_999), "every-cell-queued"),
        (QueueForTheFile(100_000), "every-cell-queued"),
        (RingQueue(1000), "widest-front"),
        (RingQueue(2048), "widest-front"),
        (RingQueue(4096), "widest-front"),
        (DepthFirst, "shortest-of-two-routes"),
        (Greedy, "random-medium"),
        (MarksLate, "marking-late"),
        (StaleEdges, "state-left-from-last-case"),
        (StaleEdges, "large-then-small"),
        (WrapsAround, "trapped"),
        (Diagonals, "trapped"),
        (ResetsAfterwards, "every-tiny-dungeon"),
        (ResetsAfterwards, "random-small"),
    ];
    slips.extend((0..3).map(|axis| (ShortSide(axis), "each-side-30")));
    slips.extend((0..6).map(|way| (MissingDirection(way), "one-minute")));
    slips.extend(ROUND_ANSWERS.map(|answer| (NoRouteIs(answer), "round-answers")));
    slips
}

pub fn in_maps() -> Vec<(textbook_chimp::Slip, &'static str)> {
    use textbook_chimp::Slip::*;
    let mut slips = vec![
        (Infinity(9999), "largest-answer"),
        (Infinity(32_767), "largest-answer"),
        (Infinity(50_000), "largest-answer"),
        (MostCases(100), "many-cases"),
        (MostCases(512), "many-cases"),
        (MostGates(26), "more-than-26-gates"),
        (MostGates(390), "room-for-396-gates"),
        (Queue(250_000), "most-states"),
        (Heap(30_000), "most-relaxations"),
        (RelaxingQueue(1_000_000), "most-relaxations"),
        (RingQueue(10_005), "widest-front"),
        (ShortSide(0), "each-side-100"),
        (ShortSide(1), "each-side-100"),
        (Bombs26, "all-26-bombs"),
        (BombsForAStraightRoute, "all-26-bombs"),
        (OneBombShort, "every-gate-letter"),
        (WalksOverHashes, "gates-are-not-floor"),
        (WalksOverLetters, "gates-are-not-floor"),
        (PicksUpBombs, "gates-are-not-floor"),
        (BombsWalls, "impossible"),
        (FirstGateOnly, "choice-of-gate"),
        (FullestGateOnly, "choice-of-gate"),
        (StaleGates, "state-left-from-last-case"),
        (MarksOnPush, "later-with-more-bombs"),
        (MarksLate, "marking-late"),
        (BreadthFirst, "long-way-round"),
    ];
    slips.extend(ROUND_ANSWERS.map(|answer| (NoRouteIs(answer), "round-answers")));
    slips
}

#[test]
fn each_dungeon_slip_is_caught() {
    assert_caught("dungeon", passes_dungeons, &in_dungeons());
}

#[test]
fn each_map_slip_is_caught() {
    assert_caught("chimp", passes_maps, &in_maps());
}
